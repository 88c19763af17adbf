// What lies open on the table, for the phone's screens.
import { Badge, Die } from "../../shared/art.js";
import { classes, html } from "../../shared/ui.js";
import { phrases, signed } from "../../shared/words.js";
import { Coin } from "./game.js";

const say = phrases("LotteryText");

const ROUNDS = 3;

/**
 * The round and its prizes, with the tokens that have been seen to land.
 * @param {{board: LotteryBoard, tokens?: Token[]}} props
 */
export function RoundLine({ board, tokens = [] }) {
  const cardsInPlay = board.round.stage === "playing" && !board.companion;
  return html`<div class="round-line">
    <p>
      <b>${say("ROUND_OF_ROUNDS", board.round.index + 1, ROUNDS)}</b
      >${cardsInPlay && html`<small>${say("DECK", board.deckSize)}</small>`}
    </p>
    ${board.prizes.map(
      (prize, index) =>
        html`<b class="prize">
          ${tokens[index] ? html`<${Coin} token=${tokens[index]} />` : html`<small>${say("PRIZE", index + 1)}</small>`}${signed(prize)}
        </b>`,
    )}
  </div>`;
}

/** @param {{faces: number[], label?: string, gold?: (die: number) => boolean}} props */
export function DiceRow({ faces, label, gold }) {
  return html`<div class="dice-row" role="group" aria-label=${label}>
    ${faces.map((face, die) => html`<${Die} face=${face} gold=${gold?.(die)} />`)}
  </div>`;
}

/** @param {{board: LotteryBoard}} props */
export function Pool({ board }) {
  return html`<div class="pool">
    <small aria-hidden="true">${say("DICE_TO_EARN")}</small
    ><${DiceRow} faces=${board.round.dice.pool} label=${say("DICE_TO_EARN")} />
  </div>`;
}

/**
 * Dice to tap. `chosen` holds places in `faces`.
 * @param {{faces: number[], chosen?: number[], onTap: (die: number) => void}} props
 */
export function DiceKeys({ faces, chosen, onTap }) {
  return html`<div class="dice-keys">
    ${faces.map(
      (face, die) =>
        html`<button aria-pressed=${chosen?.includes(die)} onClick=${() => onTap(die)}>
          <${Die} face=${face} gold=${chosen?.includes(die)} />
        </button>`,
    )}
  </div>`;
}

/**
 * A panel for each player, this guest's own first.
 * @param {{state: LotteryState, onTurn?: number | null, aside: (seat: number) => Markup, below?: (seat: number) => Markup}} props
 */
export function Seats({ state: { players, you }, onTurn, aside, below }) {
  const seats = players.map((_, step) => ((you.seat ?? 0) + step) % players.length);
  return html`<ol class="seats">
    ${seats.map((seat) => {
      const { name, colour, shape } = players[seat];
      return html`<li key=${seat} class=${classes(colour, seat === onTurn && "on-turn", seat === you.seat && "mine")}>
        <header><${Badge} player=${{ colour, shape }} /><b class="name">${name}</b>${aside(seat)}</header>
        ${below?.(seat)}
      </li>`;
    })}
  </ol>`;
}

/**
 * Each player's dice, beside their name.
 * @param {LotteryBoard} board
 * @param {number} seat
 * @param {(die: number) => boolean} [gold]
 */
export function heldDice(board, seat, gold) {
  const faces = board.round.dice.held[seat];
  return faces.length > 0 ? html`<${DiceRow} faces=${faces} gold=${gold} />` : html`<small>${say("NO_DICE")}</small>`;
}

/**
 * Adds the item, or takes it out.
 * @template T
 * @param {T[]} items
 * @param {T} item
 */
export function toggled(items, item) {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

// Before the lottery, each player may roll any of their dice once more.
import { awaitsMove, Onlooker, RollKey } from "../../phone/game-dock.js";
import { Screen, TurnBar } from "../../phone/screen.js";
import { act } from "../../phone/table.js";
import { html } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";
import { Guide } from "./phone-guide.js";
import { DiceKeys, heldDice, RoundLine, Seats, toggled } from "./phone-table.js";

const say = phrases("LotteryText");

const ENDINGS = {
  "empty-hand": "ENDED_HAND",
  "empty-deck": "ENDED_DECK",
  "last-die": "ENDED_DIE",
  called: "ENDED_CALLED",
};

/** @param {{state: LotteryState}} props */
export function Rerolling({ state }) {
  const { board, players, you } = state;
  const { turn, end, picked, dice } = board.round;
  const chosen = placesOf(picked, dice.held[turn]);
  let dock = html`<p class="note">${say("REROLLING", players[turn].name)}</p>`;
  if (you.seat === turn || you.seat === null) {
    dock = html`<${you.seat === null ? Onlooker : MyDice} state=${state} chosen=${chosen} />`;
  }
  /** @param {number} seat */
  const diceOf = (seat) => heldDice(board, seat, (die) => seat === turn && chosen.includes(die));
  return html`<${Screen} kind="lottery" bar=${html`<${TurnBar} state=${state} seat=${turn} />`} dock=${dock}>
    ${you.seat === turn && html`<${Guide} state=${state} />`}
    <${RoundLine} board=${board} />
    ${end && html`<p class="hint">${say(ENDINGS[end.cause], players[end.seat].name)}</p>`}
    <${Seats} state=${state} onTurn=${turn} aside=${diceOf} />
  <//>`;
}

/** @param {{state: LotteryState, chosen: number[]}} props */
function MyDice({ state, chosen }) {
  const { match, board } = state;
  const faces = board.round.dice.held[board.round.turn];
  const ready = awaitsMove(match);
  /** @param {number} die */
  const pick = (die) =>
    ready && act(match, "move", { move: "pick", dice: toggled(chosen, die).map((place) => faces[place]) });
  return html`<p class="hint">${say("REROLL_HINT")}</p>
    <${DiceKeys} faces=${faces} chosen=${chosen} onTap=${pick} />
    <div class="keys">
      <button
        class="key wide ${chosen.length === 0 ? "main" : ""}"
        disabled=${!ready}
        onClick=${() => act(match, "move", { move: "keep" })}
      >
        ${say("KEEP")}
      </button>
      ${chosen.length > 0 && html`<${RollKey} state=${state} disabled=${!ready}>${say("REROLL", chosen.length)}<//>`}
    </div>`;
}

/**
 * Where those faces lie among the dice held. Both lists are sorted.
 * @param {number[]} picked
 * @param {number[]} held
 */
function placesOf(picked, held) {
  return picked.map((face, index) => held.indexOf(face) + index - picked.indexOf(face));
}

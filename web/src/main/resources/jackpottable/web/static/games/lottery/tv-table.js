// What lies open during a round, and the scores after it.
import { Die } from "../../shared/art.js";
import { classes, html } from "../../shared/ui.js";
import { figure, phrases, signed } from "../../shared/words.js";
import { Fit } from "../../tv/fit.js";
import { SeatBadge, soleLeader } from "../../tv/match-parts.js";
import { Block } from "./game.js";

const say = phrases("LotteryText");

/** The room for all players' blocks, in rem, as tv.css lays it out. */
const BLOCKS_WIDTH = 30;
const LANES_HEIGHT = 18.4;
const WIDEST_CARD = 4;
const CARD_SHAPE = 1.4;
const GAP_IN_CARDS = 0.3;

/** @param {{state: TvMatch<LotteryBoard>, turn: number | null}} props */
export function CardTable({ state, turn }) {
  const { round, prizes, deckSize, companion, blocks, seats, latest } = state.board;
  const play = latest?.move.play;
  const changed = play && (play.kind === "lay" ? blocks.length - 1 : play.block);
  return html`<div class="card-table">
    <div class="stakes">
      <div class="pool panel">
        <p>${say("DICE_TO_EARN")}</p>
        ${round.dice.pool.map((face) => html`<${Die} face=${face} />`)}
      </div>
      <div class="panel">
        <p>${say("WINNINGS")}</p>
        ${prizes.map((prize) => html`<b class="prize">${prize}</b>`)}
      </div>
      ${
        !companion &&
        html`<div class="panel">
          <p>${say("THE_DECK")}</p>
          <b>${deckSize}</b>
        </div>`
      }
    </div>
    <ol class=${classes("lanes", companion && "no-cards")} style=${{ "--rows": seats.length }}>
      ${seats.map(({ count, total }, seat) => {
        const own = blocks.filter((block) => block.owner === seat);
        const picked = seat === turn ? round.picked : [];
        return html`<${Lane} state=${state} seat=${seat} lit=${seat === turn} note=${count && say("CARDS", count.hand)}>
          <div class="laid" style=${{ fontSize: `${cardWidth(own, seats.length)}rem` }}>
            ${own.map(
              (block) =>
                html`<div class=${classes(block === blocks[changed ?? -1] && "changed")}>
                  <${Block} block=${block} />
                </div>`,
            )}
          </div>
          <${HeldDice} faces=${round.dice.held[seat]} gold=${placesOf(picked, round.dice.held[seat])} />
          <b class="total">${figure(total)}</b>
        <//>`;
      })}
    </ol>
  </div>`;
}

/** @param {{state: TvMatch<LotteryBoard>}} props */
export function ScoreSheet({ state }) {
  const { seats } = state.board;
  const order = seats.map((_, seat) => seat).sort((one, other) => seats[other].total - seats[one].total);
  const headings = [say("BLOCKS"), say("DICE"), say("WINNINGS"), say("HAND"), say("THIS_ROUND"), say("TOTAL")];
  return html`<div class="score-sheet">
    <div class="headings muted">${headings.map((heading) => html`<${Fit} text=${heading} />`)}</div>
    <ol class="lanes" style=${{ "--rows": seats.length }}>
      ${order.map((seat) => {
        const [{ parts, total }] = seats[seat].rounds.slice(-1);
        return html`<${Lane} state=${state} seat=${seat}>
          ${[parts.blocks, parts.dice, parts.lottery, -Math.abs(parts.hand)].map((part) => html`<span>${figure(part)}</span>`)}
          <span class="gained">${signed(total)}</span>
          <b class="total">${figure(seats[seat].total)}</b>
        <//>`;
      })}
    </ol>
  </div>`;
}

/**
 * One player's row.
 * @param {{state: TvMatch<LotteryBoard>, seat: number, lit?: boolean, note?: string | null, children: Markup}} props
 */
export function Lane({ state, seat, lit, note, children }) {
  const { seats } = state.board;
  const leader = soleLeader(seats.map(({ total, left }) => (left ? -Infinity : total)));
  const { name, colour } = state.players[seat];
  return html`<li class=${classes("panel", colour, lit && "lit", seats[seat].left && "gone")}>
    <${SeatBadge} state=${state} seat=${seat} leader=${seat === leader} />
    <div class="who">
      <${Fit} text=${name} least=${0.7} />
      ${note && html`<p class="muted">${note}</p>`}
    </div>
    ${children}
  </li>`;
}

/** @param {{faces: number[], gold: number[], inOneLine?: number}} props `gold` holds places among the faces */
export function HeldDice({ faces, gold, inOneLine = 6 }) {
  return html`<div class=${classes("held-dice", faces.length > inOneLine && "many")}>
    ${faces.map((face, place) => html`<${Die} face=${face} gold=${gold.includes(place)} />`)}
  </div>`;
}

/**
 * Where some dice lie among a player's.
 * @param {number[]} some
 * @param {number[]} all
 */
function placesOf(some, all) {
  /** @type {number[]} */
  const places = [];
  some.forEach((face) => places.push(all.findIndex((each, place) => each === face && !places.includes(place))));
  return places;
}

/**
 * The widest card, in rem, at which a player's blocks fit their lane with none of them split.
 * @param {OpenBlock[]} blocks
 * @param {number} lanes
 */
function cardWidth(blocks, lanes) {
  const height = LANES_HEIGHT / lanes - 0.6;
  const widths = blocks.map((block) => block.cards.length + GAP_IN_CARDS);
  let card = WIDEST_CARD;
  while (linesFor(widths, BLOCKS_WIDTH / card) * card * (CARD_SHAPE + 0.1) > height) {
    card *= 0.96;
  }
  return card;
}

/**
 * @param {number[]} widths
 * @param {number} room
 */
function linesFor(widths, room) {
  let lines = 1;
  let used = 0;
  for (const width of widths) {
    if (used + width > room) {
      lines += Math.ceil(width / room);
      used = 0;
    }
    used += width;
  }
  return lines;
}

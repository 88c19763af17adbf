// Who is winning, for 2 players or 32. Rows slide to their new places.
import { classes, html, useRef } from "../shared/ui.js";
import { phrases, signed } from "../shared/words.js";
import { Fit } from "./fit.js";
import { SeatBadge } from "./match-parts.js";

const say = phrases("TvText");

const MOST_IN_CARDS = 3;
const MOST_IN_TALL_ROWS = 7;
const MOST_IN_ONE_COLUMN = 14;

/**
 * Whether the standings take two columns, so that a game must leave them half the screen.
 * @param {TvState} state
 */
export const isCrowd = (state) => state.players.length > MOST_IN_ONE_COLUMN;

/**
 * The selector of a seat's score, for things that fly to it.
 * @param {number} seat
 */
export const scoreOf = (seat) => `.standings [data-seat="${seat}"] .score`;

/**
 * While a move is `revealing`, the chances from before it stay, so that they do not give its result away.
 * @param {{state: TvMatch, rows: StandingsRow[], turn: number | null, revealing: boolean}} props
 */
export function Standings({ state, rows, turn, revealing }) {
  const shownChances = useRef(state.chances);
  if (!revealing) {
    shownChances.current = state.chances;
  }
  const columns = isCrowd(state) ? 2 : 1;
  const perColumn = Math.ceil(rows.length / columns);
  const tall = rows.length <= MOST_IN_TALL_ROWS;
  const order = rows.map((_, seat) => seat).sort((one, other) => rows[other].merit - rows[one].merit || one - other);
  return html`<ol
    class=${classes("standings", tall ? "tall" : "flat", rows.length <= MOST_IN_CARDS && "cards")}
    style=${{ "--rows": perColumn, "--columns": columns }}
  >
    ${rows.map((row, seat) => {
      const place = order.indexOf(seat);
      const chance = row.gone ? undefined : shownChances.current?.[seat];
      const percent = chance === undefined ? "" : inPercent(chance);
      return html`<li
        key=${seat}
        data-seat=${seat}
        class=${classes(state.players[seat].colour, seat === turn && "on-turn", row.gone && "gone", row.warning && "in-danger")}
        style=${{ transform: `translate(${Math.floor(place / perColumn) * 100}%, ${(place % perColumn) * 100}%)` }}
      >
        <div class="row">
          <i class="chance-bar" style=${{ transform: `scaleX(${chance ?? 0})` }}></i>
          <${SeatBadge} state=${state} seat=${seat} leader=${row.leader} />
          <div class="who">
            <${Fit} class="rows-${perColumn}" text=${state.players[seat].name} least=${tall ? 0.62 : 0.85} />
            <${Fit}
              class="note"
              text=${tall ? row.warning || (percent && say("TO_WIN", percent)) : percent}
              least=${0.76}
            />
          </div>
          <b class="score">${row.score}</b>
          ${!!row.change && html`<b class="change ${row.change > 0 ? "gain" : "loss"}">${signed(row.change)}</b>`}
        </div>
      </li>`;
    })}
  </ol>`;
}

/**
 * Sampling cannot show that something is certain or impossible.
 * @param {number} chance
 */
function inPercent(chance) {
  const percent = Math.round(chance * 100);
  return percent % 100 === 0 ? say(percent === 0 ? "LONG_SHOT" : "NEAR_CERTAIN") : say("PERCENT", percent);
}

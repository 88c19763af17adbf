// The score sheet between two rounds.
import { awaitsMove, Onlooker, RollKey } from "../../phone/game-dock.js";
import { Bar, Screen } from "../../phone/screen.js";
import { html } from "../../shared/ui.js";
import { phrases, signed } from "../../shared/words.js";
import { score } from "./game.js";
import { Seats } from "./phone-table.js";

const say = phrases("LotteryText");

/** @param {{state: LotteryState}} props */
export function Scores({ state }) {
  const { board, match, you } = state;
  const round = board.round.index + 1;

  /** @param {number} seat */
  const total = (seat) => html`<b class="points">${score(board.seats[seat].total)}</b>`;

  /** @param {number} seat */
  function parts(seat) {
    const { blocks, dice, lottery, hand } = board.seats[seat].rounds[board.round.index].parts;
    /** @type {[string, number][]} */
    const amounts = [
      [say("BLOCKS"), blocks],
      [say("DICE"), dice],
      [say("WINNINGS"), lottery],
      [say("HAND"), -hand],
    ];
    return html`<dl class="parts">
      ${amounts.map(
        ([part, amount]) =>
          html`<div>
            <dt>${part}</dt>
            <dd>${signed(amount)}</dd>
          </div>`,
      )}
    </dl>`;
  }

  const dock =
    you.seat === null
      ? html`<${Onlooker} state=${state} />`
      : match.phase !== "over" &&
        html`<${RollKey} state=${state} disabled=${!awaitsMove(match)}>${say("NEXT_ROUND", round + 1)}<//>`;
  return html`<${Screen} kind="lottery" bar=${html`<${Bar}>${say("AFTER_ROUND", round)}<//>`} dock=${dock}>
    <${Seats} state=${state} aside=${total} below=${parts} />
  <//>`;
}

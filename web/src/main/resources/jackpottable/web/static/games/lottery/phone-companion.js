// Companion mode: the cards are real, and each phone enters its own player's dice and counts.
import { Sheet, Stepper } from "../../phone/controls.js";
import { awaitsMove, Onlooker, RollKey, UndoKey } from "../../phone/game-dock.js";
import { Bar, Screen } from "../../phone/screen.js";
import { act } from "../../phone/table.js";
import { html, range, useState } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";
import { DiceKeys, heldDice, Pool, RoundLine, Seats } from "./phone-table.js";

const say = phrases("LotteryText");

const MOST_CARDS = 99;
const SMALLEST_BLOCK = 3;

/** @param {{state: LotteryState}} props */
export function OwnCards({ state }) {
  const { board, match } = state;
  const { seat } = state.you;
  const [ending, setEnding] = useState(false);
  const { pool } = board.round.dice;
  const faces = [...new Set(pool)];
  /** @param {number} die */
  const take = (die) => act(match, "move", { move: "take", seat, face: faces[die] });
  const dock = html`<p class="hint">${say("TAP_YOUR_DIE")}</p>
    <${DiceKeys} faces=${faces} onTap=${take} />
    <div class="keys">
      <${UndoKey} match=${match} /><button class="key wide" onClick=${() => setEnding(true)}>
        ${say("END_ROUND")}
      </button>
    </div>`;
  return html`<${Screen}
      kind="lottery"
      bar=${html`<${Bar}>${say("OWN_CARDS")}<//>`}
      dock=${seat === null ? html`<${Onlooker} state=${state} />` : dock}
    >
      <${RoundLine} board=${board} /><${Pool} board=${board} />
      <${Seats} state=${state} aside=${(/** @type {number} */ each) => heldDice(board, each)} />
    <//>
    ${
      ending &&
      html`<${Sheet} title=${say("END_ROUND")} onClose=${() => setEnding(false)}>
        <p>${say("END_ROUND_WHY")}</p>
        <button class="key main" onClick=${() => act(match, "move", { move: "end-round", seat })}>
          ${say("END_ROUND")}
        </button>
      <//>`
    }`;
}

/** @param {{state: LotteryState}} props */
export function Counting({ state }) {
  const { board, match, players } = state;
  const { seat } = state.you;
  const entered = seat === null ? null : board.seats[seat].count;
  const [count, setCount] = useState(entered ?? { blocks: 0, hand: 0 });
  const waitingFor = players.filter((_, each) => !board.seats[each].count && !board.seats[each].left);

  let dock = html`<${RollKey} state=${state} disabled=${!awaitsMove(match)}>${say("SCORE_ROUND")}<//>`;
  if (seat === null) {
    dock = html`<${Onlooker} state=${state} />`;
  } else if (entered?.blocks !== count.blocks || entered.hand !== count.hand) {
    dock = html`<button class="key main wide" onClick=${() => act(match, "move", { move: "count", seat, count })}>
      ${say("COUNTED")}
    </button>`;
  } else if (waitingFor.length > 0) {
    dock = html`<p class="note">
      ${say(
        "STILL_COUNTING",
        waitingFor.map((player) => player.name),
      )}
    </p>`;
  }
  return html`<${Screen} kind="lottery" bar=${html`<${Bar}>${say("COUNT_UP")}<//>`} dock=${dock}>
    <${RoundLine} board=${board} tokens=${board.round.tokens} />
    ${
      seat !== null &&
      html`<${Stepper}
          label=${say("COUNT_BLOCKS")}
          value=${count.blocks}
          steps=${[0, ...range(SMALLEST_BLOCK, MOST_CARDS)]}
          onChange=${(/** @type {number} */ blocks) => setCount({ ...count, blocks })}
        />
        <${Stepper}
          label=${say("COUNT_HAND")}
          value=${count.hand}
          steps=${range(0, MOST_CARDS)}
          onChange=${(/** @type {number} */ hand) => setCount({ ...count, hand })}
        />`
    }
  <//>`;
}

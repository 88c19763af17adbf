// Thanks a Lottery on a phone: a screen for each stage of a round.
import { Choice } from "../../phone/controls.js";
import { table } from "../../phone/table.js";
import { useCountdown } from "../../shared/show-time.js";
import { html } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";
import { Card, WILD } from "./game.js";
import { CardPlay } from "./phone-cards.js";
import { Counting, OwnCards } from "./phone-companion.js";
import { Drawing } from "./phone-draw.js";
import { Rerolling } from "./phone-reroll.js";
import { Scores } from "./phone-scores.js";

export { score, tagline, title } from "./game.js";

const say = phrases("LotteryText");

export const rules = () =>
  ["GOAL", "RULE_LAY", "RULE_HELP", "RULE_WILD", "RULE_DRAW", "RULE_SCORE"].map((key) => say(key));

export function Poster() {
  return html`<div class="poster fan" aria-hidden="true">
    ${[6, 7, WILD].map((card) => html`<${Card} card=${card} />`)}
  </div>`;
}

/** @param {{options: {companion: boolean}, onChange: (options: object) => void}} props */
export function Options({ options, onChange }) {
  const modes = [
    [false, say("ON_PHONES")],
    [true, say("COMPANION")],
  ];
  /** @param {boolean} companion */
  const choose = (companion) => onChange({ ...options, companion });
  return html`<${Choice} label=${say("MODE")} value=${options.companion} choices=${modes} onChange=${choose} />`;
}

/** @param {{state: LotteryState}} props */
export function Play({ state }) {
  const { board, match, venue } = state;
  const drawEnds = board.draw && match.revealedAtMillis + (board.draw.millis * venue.pacePercent) / 100;
  const stillDrawing = Boolean(useCountdown(table, drawEnds));
  const screens = {
    playing: board.companion ? OwnCards : CardPlay,
    rerolling: Rerolling,
    drawing: Drawing,
    counting: board.companion && !stillDrawing ? Counting : Drawing,
    scored: Scores,
  };
  return html`<${screens[board.round.stage]} key=${board.round.index} state=${state} />`;
}

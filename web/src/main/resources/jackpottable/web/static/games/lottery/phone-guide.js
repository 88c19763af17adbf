// The guide to the first round: the goal, and then what can be done now and why.
import { recall, remember } from "../../phone/memory.js";
import { html, useState } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";
import { cardName } from "./game.js";

const say = phrases("LotteryText");
const advise = phrases("GuideText");

/** Holds "" until the guest asks for the guide, then "goal" until that is read, and then "tips". */
const STORED_AS = "guide";

/** @param {{state: LotteryState}} props */
export function Guide({ state: { board, hand, you } }) {
  const [step, setStep] = useState(() => recall(STORED_AS));
  /** @param {string} next */
  const goTo = (next) => () => {
    remember(STORED_AS, next);
    setStep(next);
  };
  if (board.round.index > 0 || board.companion || you.seat === null) {
    return null;
  }
  if (!step) {
    return (
      board.round.stage === "playing" &&
      !board.blocks.some((block) => block.owner === you.seat) &&
      html`<aside class="guide offer">
        <p>${say("GOAL")}</p>
        <button class="key" onClick=${goTo("goal")}>${say("TEACH_ME")}</button>
      </aside>`
    );
  }
  if (step === "goal") {
    return html`<aside class="guide">
      <p>${advise("GOAL")}</p>
      <button class="key main" onClick=${goTo("tips")}>${say("GOT_IT")}</button>
    </aside>`;
  }
  const advice = hand?.advice ?? board.advice;
  return (
    advice &&
    html`<aside class="guide" aria-live="polite">
      <p>
        ${advise(
          advice.text.toUpperCase().replace("-", "_"),
          advice.cards.map((card) => cardName(card, null)),
        )}
      </p>
      <button class="key" onClick=${goTo("")}>${say("NO_MORE_TIPS")}</button>
    </aside>`
  );
}

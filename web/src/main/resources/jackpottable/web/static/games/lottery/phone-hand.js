// The guest's own cards: their order, which of them are chosen, and where those could go.
import { recall, remember } from "../../phone/memory.js";
import { table } from "../../phone/table.js";
import { classes, html, useEffect, useState } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";
import { Card, WILD } from "./game.js";
import { toggled } from "./phone-table.js";

const say = phrases("LotteryText");

/** @type {Ways} */
const NO_WAYS = { laying: [], onBlocks: [] };

/** @typedef {{key: string, card: number}} HeldCard a key lasts while other cards come and go */

/**
 * A choice made out of turn is still there when the turn comes.
 * @param {LotteryState} state
 */
export function useHand({ hand, match }) {
  const [setsFirst, setSetsFirst] = useState(recall("sort") === "sets");
  const [chosenKeys, setChosenKeys] = useState(/** @type {string[]} */ ([]));
  const held = sorted(hand?.cards ?? [], setsFirst);
  const chosen = held.filter(({ key }) => chosenKeys.includes(key));
  const cards = chosen.map(({ card }) => card);
  return {
    held,
    chosen,
    cards,
    ways: useWays(cards, match.stamp),
    nothingPlayable: hand?.playable.length === 0,
    setsFirst,
    /** @param {HeldCard} card */
    tap: (card) =>
      setChosenKeys(
        toggled(
          chosen.map(({ key }) => key),
          card.key,
        ),
      ),
    clear: () => setChosenKeys([]),
    sortOtherWay() {
      remember("sort", setsFirst ? "runs" : "sets");
      setSetsFirst(!setsFirst);
    },
  };
}

/**
 * The table sends the cards from low to high, with Wilds last.
 * @param {number[]} cards
 * @param {boolean} setsFirst
 * @returns {HeldCard[]}
 */
function sorted(cards, setsFirst) {
  const held = cards.map((card, place) => ({ key: `${card}/${place - cards.indexOf(card)}`, card }));
  /** @param {HeldCard} one */
  const alike = ({ card }) => (card === WILD ? 0 : cards.filter((other) => other === card).length);
  return setsFirst ? held.sort((one, other) => alike(other) - alike(one)) : held;
}

/**
 * The rules are the table's, so it is asked. Null until it has answered for these very cards.
 * @param {number[]} cards
 * @param {number} stamp
 */
function useWays(cards, stamp) {
  const question = `${stamp}: ${cards}`;
  const [answer, setAnswer] = useState({ question: "", ways: NO_WAYS });
  useEffect(() => {
    if (cards.length > 0) {
      table.call("advise", { cards }).then(
        (ways) => setAnswer({ question, ways }),
        () => {},
      );
    }
  }, [question, table.online]);
  if (cards.length === 0) {
    return NO_WAYS;
  }
  return answer.question === question ? answer.ways : null;
}

/** @param {{hand: SeatHand, choice: ReturnType<typeof useHand>}} props */
export function Hand({ hand, choice }) {
  const drawn = choice.held.filter(({ card }) => card === hand.drawn).pop();
  return html`<div class="hand" role="group" aria-label=${say("YOUR_HAND")}>
    ${choice.held.map(
      (held) =>
        html`<button
          key=${held.key}
          class=${classes(hand.playable.includes(held.card) && "playable")}
          aria-pressed=${choice.chosen.includes(held)}
          onClick=${() => choice.tap(held)}
        >
          <${Card} card=${held.card} />${held === drawn && html`<small>${say("NEW")}</small>`}
        </button>`,
    )}
  </div>`;
}

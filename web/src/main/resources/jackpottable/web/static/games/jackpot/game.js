// What every page that shows Jackpot needs.
import { Chip } from "../../shared/art.js";
import { classes, html, range } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";

const say = phrases("JackpotText");

const LOWEST_SPACE = 3;
const FULL = 3;

export const title = () => phrases("JackpotSettingText")("TITLE");
export const tagline = () => say("TAGLINE");

/** @param {number} chips */
export const score = (chips) => say("CHIPS", chips);

/**
 * The spaces and purses as they stand that far into the latest roll's reveal.
 * @param {JackpotBoard} board
 * @param {number} millis
 */
export function chipsAt(board, millis) {
  const spaces = [...board.spaces];
  const purses = board.purses.map((purse) => ({ ...purse }));
  const roll = board.latest;
  if (roll) {
    for (const { direction, space, leavesAt, landsAt } of roll.chips) {
      const notLeft = Number(millis < leavesAt);
      const notLanded = Number(millis < landsAt);
      spaces[space - LOWEST_SPACE] += direction === "pay" ? -notLanded : notLeft;
      purses[roll.seat].chips += direction === "pay" ? notLeft : -notLanded;
    }
    purses[roll.seat].out = roll.wentOut && millis >= roll.timeline.outAt;
    if (millis < roll.timeline.finaleAt) {
      roll.marksBefore.forEach((mark, seat) => (purses[seat].mark = mark));
    }
  }
  return { spaces, purses };
}

/**
 * @param {ShownRoll} roll
 * @param {"pay" | "take"} direction
 */
export function chipsMoved(roll, direction) {
  return roll.chips.filter((chip) => chip.direction === direction).length;
}

/**
 * The records learn of a game only at its end, so the roll must also be this game's best.
 * @param {MatchState} match
 * @param {ShownRoll} roll
 */
export function breaksRecord({ jackpotToBeat }, roll) {
  return jackpotToBeat > 0 && roll.bestJackpot && !roll.disaster && roll.chips.length > jackpotToBeat;
}

/**
 * A roll as somebody would tell it.
 * @param {ShownRoll} roll
 * @param {string} name
 */
export function rollInWords(roll, name) {
  const paid = chipsMoved(roll, "pay");
  const taken = chipsMoved(roll, "take");
  if (roll.wentOut) {
    return say("GOES_OUT", name);
  }
  switch (roll.kind) {
    case "pay":
      return say(roll.chips[0].slot === FULL - 1 ? "FILLS" : "PAYS", name, roll.total);
    case "take":
      return say("TAKES", name, taken, roll.total);
    case "jackpot":
      return say(roll.disaster ? "JACKPOT_DISASTER" : taken > 0 ? "JACKPOT_TAKES" : "JACKPOT_EMPTY", name, taken);
    case "snake-eyes":
      return paid === 0
        ? say(taken === 0 ? "SNAKE_NOTHING" : "SNAKE_TAKES", name, taken)
        : say(taken === 0 ? "SNAKE_PAYS" : "SNAKE_TRADES", name, paid, taken);
  }
}

/** @param {JackpotBoard["purses"][number]} purse */
export function purseInShort({ chips, out, left }) {
  return out || left ? say(out ? "OUT" : "LEFT") : String(chips);
}

/**
 * The nine spaces. `hit` is the one that was just rolled.
 * @param {{spaces: number[], hit: number | null}} props
 */
export function Spaces({ spaces, hit }) {
  return html`<div class="spaces">
    ${spaces.map((chips, index) => {
      const space = LOWEST_SPACE + index;
      return html`<div
        class=${classes("space", chips === FULL && "full", space === hit && "hit")}
        role="img"
        aria-label=${say("SPACE", space, chips)}
      >
        <b>${space}</b>
        <div class="slots">
          ${range(1, FULL).map((slot) => html`<span>${slot <= chips && html`<${Chip} />`}</span>`)}
        </div>
      </div>`;
    })}
  </div>`;
}

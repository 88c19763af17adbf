// The rolls that deserve more than a caption.
import { Chip, Icon } from "../../shared/art.js";
import { html } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";
import { Fit } from "../../tv/fit.js";
import { Moment, Shower } from "../../tv/moment.js";
import { breaksRecord, chipsMoved } from "./game.js";

const say = phrases("JackpotText");

const STAGES = /** @type {const} */ ({ empty: "card", small: "card", medium: "band", big: "screen", full: "screen" });

/** Long enough to see the dice. */
const DICE_MILLIS = 400;

/** @param {{state: TvMatch<JackpotBoard>, roll: ShownRoll, millis: number}} props */
export function RollMoment({ state, roll, millis }) {
  const { name, colour } = state.players[roll.seat];
  if (roll.wentOut && millis >= roll.timeline.outAt) {
    return html`<${Moment} key="out" size="band" mood=${state.board.loseToWin ? "player" : "grim"} colour=${colour}>
      <${Fit} class="headline" text=${say("IS_OUT", name)} least=${0.3} />
    <//>`;
  }
  if (roll.kind === "snake-eyes" && millis < roll.timeline.chipsAt) {
    return html`<${Moment} key="snake" size="card" mood="grim"
      ><${Fit} class="headline" text=${say("BIG_SNAKE")}
    /><//>`;
  }
  return roll.kind === "jackpot" && roll.chips.length > 0 && html`<${JackpotMoment} ...${{ state, roll, millis }} />`;
}

/**
 * The amount counts up as the chips land. A small jackpot waits until they have, so as not to hide them.
 * @param {{state: TvMatch<JackpotBoard>, roll: ShownRoll, millis: number}} props
 */
function JackpotMoment({ state, roll, millis }) {
  const chips = chipsMoved(roll, "take");
  const size = STAGES[roll.size];
  const landed = millis >= roll.timeline.finaleAt;
  if (millis < DICE_MILLIS || (size === "card" && !landed)) {
    return null;
  }
  const counted = roll.chips.filter((chip) => millis >= chip.landsAt).length;
  return html`<${Moment}
    size=${size}
    mood=${state.board.loseToWin ? "grim" : "gold"}
    behind=${size !== "card" && html`<${Shower} of="chips" pieces=${chips * (size === "screen" ? 2 : 1)} />`}
  >
    <${Fit}
      class="headline"
      text=${say(roll.disaster ? "BIG_DISASTER" : roll.size === "full" ? "BIG_FULL" : "BIG_JACKPOT")}
    />
    <${Fit} class="detail" text=${state.players[roll.seat].name} />
    <p class="amount ${landed ? "landed" : ""}"><${Chip} />${counted}</p>
    ${landed && breaksRecord(state.match, roll) && html`<p class="ribbon"><${Icon} name="trophy" />${say("NEW_RECORD")}</p>`}
  <//>`;
}

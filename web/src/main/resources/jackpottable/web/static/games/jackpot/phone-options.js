// The host's choices for Jackpot.
import { Choice, Stepper, Switch } from "../../phone/controls.js";
import { html } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";

const say = phrases("JackpotSettingText");

const CHIPS = [3, 5, 8, 10, 13, 15, 20, 25, 30, 40, 50];
const MINUTES = [2, 5, 10, 15, 20, 30, 45, 60];
const USUAL_TIME = "10m";

/** @typedef {{chips: number, ending: string, variants: string[], realDice: boolean}} JackpotOptions */

/** @param {{options: JackpotOptions, onChange: (options: JackpotOptions) => void}} props */
export function Options({ options, onChange }) {
  /** @param {Partial<JackpotOptions>} changes */
  const change = (changes) => onChange({ ...options, ...changes });
  const minutes = minutesOf(options.ending);
  const endings = [
    ["first-out", say("FIRST_OUT")],
    ["last-standing", say("LAST_STANDING")],
    [minutes ? options.ending : USUAL_TIME, say("TIMED")],
  ];

  /**
   * @param {string} variant
   * @param {string} label
   * @param {string} hint
   */
  function variantSwitch(variant, label, hint) {
    const others = options.variants.filter((each) => each !== variant);
    /** @param {boolean} on */
    const set = (on) => change({ variants: on ? [...others, variant] : others });
    return html`<${Switch} label=${label} hint=${hint} on=${options.variants.includes(variant)} onChange=${set} />`;
  }

  return html`<${Stepper}
      label=${say("CHIPS_EACH")}
      value=${options.chips}
      steps=${CHIPS}
      onChange=${(/** @type {number} */ chips) => change({ chips })}
    />
    <${Choice}
      label=${say("ENDING")}
      value=${options.ending}
      choices=${endings}
      onChange=${(/** @type {string} */ ending) => change({ ending })}
    />
    ${minutes > 0 && html`<${Stepper} label=${say("MINUTES_TO_PLAY")} value=${minutes} steps=${MINUTES} onChange=${(/** @type {number} */ limit) => change({ ending: `${limit}m` })} />`}
    ${variantSwitch("lucky-snake-eyes", say("LUCKY"), say("LUCKY_HINT"))}
    ${variantSwitch("lose-to-win", say("LOSE"), say("LOSE_HINT"))}
    <${Switch}
      label=${say("REAL_DICE")}
      hint=${say("REAL_DICE_HINT")}
      on=${options.realDice}
      onChange=${(/** @type {boolean} */ realDice) => change({ realDice })}
    />`;
}

/**
 * 0 unless the ending is a length of time, such as `30m` or `1h30m`.
 * @param {string} ending
 */
function minutesOf(ending) {
  /** @param {string} unit */
  const count = (unit) => Number(ending.match(`(\\d+)${unit}`)?.[1] ?? 0);
  return Math.ceil(count("h") * 60 + count("m") + count("s") / 60);
}

// What every page that shows Thanks a Lottery needs.
import { Die, Icon } from "../../shared/art.js";
import { html } from "../../shared/ui.js";
import { figure, phrases } from "../../shared/words.js";

const say = phrases("LotteryText");

export const WILD = 0;

/** @type {Token[]} */
const FACE_TOKENS = ["one", "two", "three", "four", "five", "six"];

/**
 * The tokens as they lie on the table's board, in reading order, around the prize in the middle.
 * @type {(Token | null)[]}
 */
export const WHEEL = ["one", "two", "three", "nobody", null, "everybody", "six", "five", "four"];

const INKS = 4;

export const title = () => phrases("LotterySettingText")("TITLE");
export const tagline = () => say("TAGLINE");

/** @param {number} points */
export const score = (points) => say("POINTS", points, figure(points));

/**
 * @param {number} card
 * @param {number | null} standsFor
 */
export function cardName(card, standsFor = null) {
  if (card !== WILD) {
    return String(card);
  }
  return standsFor === null ? say("WILD") : say("WILD_SPOKEN", standsFor);
}

/**
 * The face that a token pays, or 0 if it is not for one face.
 * @param {Token} token
 */
export const faceOf = (token) => FACE_TOKENS.indexOf(token) + 1;

/** @param {Token} token */
export function tokenMeaning(token) {
  return faceOf(token)
    ? say("FACE_SPOKEN", faceOf(token))
    : say(token === "everybody" ? "EVERYBODY_SPOKEN" : "NOBODY_SPOKEN");
}

/**
 * Where the light is, that far into a token's reveal.
 * @param {Draw} draw
 * @param {number} millis
 */
export function chasing(draw, millis) {
  return draw.chase.filter((stop) => stop.at <= millis).slice(-1)[0].token;
}

/**
 * Neighbouring numbers have different inks, so that a set looks plain and a run looks striped.
 * @param {{card: number, standsFor?: number | null}} props
 */
export function Card({ card, standsFor = null }) {
  return html`<span
    class="card ${card === WILD ? "wild" : `ink-${card % INKS}`}"
    role="img"
    aria-label=${cardName(card, standsFor)}
  >
    ${card === WILD ? html`<i>★</i>${standsFor && html`<b>${standsFor}</b>`}` : html`<b>${card}</b>`}
  </span>`;
}

/** @param {{block: OpenBlock}} props */
export function Block({ block }) {
  return html`<span class="block"
    >${block.cards.map((card) => html`<${Card} card=${card} standsFor=${block.wild} />`)}</span
  >`;
}

/** @param {{token: Token}} props */
export function Coin({ token }) {
  return html`<span class="coin ${token}" role="img" aria-label=${tokenMeaning(token)}>
    ${faceOf(token) ? html`<${Die} face=${faceOf(token)} />` : html`<${Icon} name=${token === "everybody" ? "people" : "close"} />`}
  </span>`;
}

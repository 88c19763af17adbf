// The key that switches this phone's language.
import { Icon } from "../shared/art.js";
import { html } from "../shared/ui.js";
import { languages, phrases } from "../shared/words.js";
import { remember } from "./memory.js";
import { table } from "./table.js";

const say = phrases("PageText");

/** The browser's own list lies unseen over the key. */
export function LanguageKey() {
  const { current, spoken } = languages();
  /** @param {Event & {currentTarget: HTMLSelectElement}} event */
  function choose(event) {
    remember("language", event.currentTarget.value);
    table.reconnect();
  }
  return html`<div class="key language">
    <${Icon} name="globe" /><span aria-hidden="true"
      >${spoken.find(({ language }) => language === current)?.ownName}</span
    >
    <select aria-label=${say("LANGUAGE")} value=${current} onChange=${choose}>
      ${spoken.map(({ language, ownName }) => html`<option value=${language} lang=${language}>${ownName}</option>`)}
    </select>
  </div>`;
}

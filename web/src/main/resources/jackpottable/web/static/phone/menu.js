// The key in the corner, and what lies behind it.
import { html, useState } from "../shared/ui.js";
import { phrases } from "../shared/words.js";
import { IconKey, Sheet } from "./controls.js";
import { GuestList } from "./guests.js";
import { LanguageKey } from "./language.js";
import { guestOf, send } from "./table.js";

const say = phrases("PhoneText");

/** @param {{state: PhoneState, games: PhoneGames}} props */
export function Menu({ state, games }) {
  const [open, setOpen] = useState(/** @type {"nothing" | "menu" | "leaving" | PhoneGame} */ ("nothing"));
  const guest = guestOf(state);
  const close = () => setOpen("nothing");
  /** @param {string} type */
  const sending = (type) => () => send(type).then(close);
  const explained = state.match?.phase === "playing" ? [games[state.match.game]] : Object.values(games);

  return html`<div class="corner"><${IconKey} icon="menu" label=${say("MENU")} onClick=${() => setOpen("menu")} /></div>
    ${
      open === "menu" &&
      html`<${Sheet} title=${state.venue.name} onClose=${close}>
        ${guest && html`<${GuestList} state=${state} />`}
        ${explained.map((game) => html`<button class="key" onClick=${() => setOpen(game)}>${say("HOW_TO_PLAY", game.title())}</button>`)}
        <${LanguageKey} />
        ${
          guest &&
          html`<button class="key" onClick=${sending(guest.wantsSeat ? "sit-out" : "want-seat")}>
              ${say(guest.wantsSeat ? "SIT_OUT" : "WANT_SEAT")}
            </button>
            <button class="key danger" onClick=${() => setOpen("leaving")}>${say("GO_HOME")}</button>`
        }
      <//>`
    }
    ${
      open === "leaving" &&
      html`<${Sheet} title=${say("GO_HOME_QUESTION")} onClose=${close}>
        <p>${say("GO_HOME_WHY")}</p>
        <div class="keys">
          <button class="key danger wide" onClick=${sending("go-home")}>${say("GO_HOME_YES")}</button>
          <button class="key main wide" onClick=${close}>${say("STAY")}</button>
        </div>
      <//>`
    }
    ${typeof open === "object" && html`<${HowToPlay} game=${open} onClose=${close} />`}`;
}

/** @param {{game: PhoneGame, onClose: () => void}} props */
export function HowToPlay({ game, onClose }) {
  return html`<${Sheet} title=${game.title()} onClose=${onClose}>
    <ol class="rules">
      ${game.rules().map((rule) => html`<li>${rule}</li>`)}
    </ol>
  <//>`;
}

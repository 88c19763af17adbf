import { Badge, Icon } from "../shared/art.js";
import { classes, html } from "../shared/ui.js";
import { phrases } from "../shared/words.js";

const say = phrases("PhoneText");

/** @param {{state: PhoneState}} props */
export function GuestList({ state }) {
  const guests = state.guests.all;
  return html`<section>
    <h2>${say("HERE_TONIGHT", guests.length)}</h2>
    <ul class="guests">
      ${guests.map(
        (guest) =>
          html`<li key=${guest.storedName} class=${classes(guest.colour, !guest.wantsSeat && "resting")}>
            <${Badge} player=${guest} /><b class="name">${guest.name}</b>
            ${guest.host && html`<span role="img" aria-label=${say("HOST")}><${Icon} name="crown" /></span>`}
            <small>${remark(guest, state)}</small>
          </li>`,
      )}
    </ul>
  </section>`;
}

/**
 * @param {PresentGuest} guest
 * @param {PhoneState} state
 */
function remark(guest, state) {
  if (guest.storedName === state.you.name) {
    return say("YOU");
  }
  return guest.wantsSeat ? guest.phone === "away" && say("AWAY") : say("NOT_PLAYING");
}

/**
 * Who starts the next game, in words.
 * @param {PhoneState} state
 */
export function whoStarts({ guests, venue }) {
  const host = guests.all.find((guest) => guest.host);
  if (venue.doing === "in-menu") {
    return say("MENU_OPEN");
  }
  return host ? say("HOST_CHOOSES", host.name) : say("TABLE_CHOOSES");
}

// Between games: pages take turns on the left, and how to join stays on the right.
import { Badge, Qr } from "../shared/art.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { phrases } from "../shared/words.js";
import { betweenPages } from "./between-pages.js";
import { Fit } from "./fit.js";
import { linkTrouble } from "./table.js";

const say = phrases("TvText");

const MOST_GUESTS_NAMED = 4;

/** @param {{state: TvState, games: TvGames}} props */
export function Between({ state, games }) {
  const { logo } = state.pictures;
  const all = betweenPages(state, games);
  const pages = all.some((page) => page.urgent) ? all.filter((page) => page.urgent) : all;
  const [turn, setTurn] = useState(0);
  const page = pages[turn % pages.length];
  useEffect(() => {
    const timer = setTimeout(() => setTurn(turn + 1), page.seconds * 1000);
    return () => clearTimeout(timer);
  }, [turn, page.key]);
  return html`<section class="between">
    <h1 class=${logo && "with-logo"}>
      ${logo && html`<img class="logo" src=${logo} alt="" />`}<${Fit} text=${state.venue.name} least=${0.4} />
    </h1>
    <article key=${page.key} class="page">${page.content}</article>
    <${Party} guests=${state.guests.all} />
    <aside class="invitation panel"><${HowToJoin} state=${state} /></aside>
  </section>`;
}

/** @param {{state: TvState}} props */
function HowToJoin({ state: { invitation, guests } }) {
  if (guests.locked) {
    return html`<h2>${say("LOCKED")}</h2>
      <p class="muted">${say("LOCKED_ASK")}</p>`;
  }
  if (!invitation) {
    return html`<h2>${say("COME_AND_PLAY")}</h2>
      <p>${say("JOIN_AT_TABLE")}</p>
      ${linkTrouble && html`<p class="trouble">${linkTrouble}</p>`}`;
  }
  return html`<h2><${Fit} text=${say("SCAN_TO_PLAY")} /></h2>
    <${Qr} code=${invitation.qr} link=${invitation.link} />
    <p class="muted">${say("OR_TYPE")}</p>
    <${Fit} class="address" text=${invitation.address} />
    <b class="code">${invitation.code}</b>`;
}

/**
 * The newest come first, so that whoever has just joined sees their name.
 * @param {{guests: PresentGuest[]}} props
 */
function Party({ guests }) {
  const named = guests.slice(-MOST_GUESTS_NAMED).reverse();
  return html`<ul class="party">
    ${named.map(
      (guest) =>
        html`<li key=${guest.storedName} class="panel">
          <${Badge} player=${guest} /><span class="name">${guest.name}</span>
        </li>`,
    )}
    ${guests.length > named.length && html`<li class="others muted">${say("MORE_GUESTS", guests.length - named.length)}</li>`}
  </ul>`;
}

// The owner's page: a way in, then a menu and one section of it.
import { Toast } from "../phone/toast.js";
import { useTable } from "../shared/connection.js";
import { classes, html, render, useEffect, useState } from "../shared/ui.js";
import { useVenueLook } from "../shared/venue.js";
import { phrases } from "../shared/words.js";
import { Card, LineForm, useWork } from "./controls.js";
import { Audits, PastGames } from "./history.js";
import { MenuIcon } from "./icons.js";
import { Party, PhonesAndTv } from "./joining.js";
import { VenueAndPictures } from "./pictures.js";
import { Records } from "./records.js";
import { Settings } from "./settings.js";
import { signIn, table } from "./table.js";
import { Backups, DateAndZone, Health, Power, Tests } from "./upkeep.js";

const say = phrases("OwnerText");
const sayOnPage = phrases("PageText");

/** @type {Partial<Record<OwnerSection, (props: any) => Markup>>} any other section is only settings */
const SECTIONS = {
  health: Health,
  guests: Party,
  phones: PhonesAndTv,
  "past-games": PastGames,
  records: Records,
  audits: Audits,
  venue: VenueAndPictures,
  date: DateAndZone,
  tests: Tests,
  backup: Backups,
  power: Power,
};

function App() {
  const state = useTable(table);
  useVenueLook(state?.venue);
  if (!state) {
    return html`<main class="door" role="status">${table.dismissal || sayOnPage("CONNECTING")}</main>`;
  }
  return html`${state.signIn ? html`<${Door} venue=${state.venue} ...${state.signIn} />` : html`<${Office} state=${state} />`}
    <${Toast} />
    <div role="status">
      ${!table.online && html`<p class="offline">${table.dismissal || sayOnPage("RECONNECTING")}</p>`}
    </div>`;
}

/** @param {SignIn & {venue: Venue}} props */
function Door({ venue, takesSecret, shortestSecret, notice }) {
  const [busy, run] = useWork();
  const secretForm = html`<p>${say("SIGN_IN_WITH_SECRET")}</p>
    ${notice && html`<p class="warning">${notice}</p>`}
    <${LineForm}
      type="password"
      autocomplete="current-password"
      minlength=${shortestSecret}
      label=${say("SECRET")}
      text=""
      action=${busy ? say("WORKING") : say("SIGN_IN")}
      onSubmit=${(/** @type {string} */ secret) => run(() => signIn(secret))}
    />
    <p class="muted">${say("NO_SECRET_YET", shortestSecret)}</p>`;
  return html`<main class="door">
    <h1>${venue.name}</h1>
    <${Card} title=${say("TITLE")}>${takesSecret ? secretForm : html`<p>${say("SIGN_IN_WITH_LINK")}</p>`}<//>
  </main>`;
}

/**
 * A narrow screen shows the menu or a section, and a wide one both.
 * @param {{state: OwnerState}} props
 */
function Office({ state }) {
  const [wanted, go] = useAddress();
  const chosen = state.menu.find(({ section }) => section === wanted);
  const { section, title } = chosen ?? state.menu[0];
  const view = state.section?.section === section ? state.section : null;
  // After a new connection the table has forgotten what is open. If this one is lost, so is the call.
  useEffect(() => {
    if (!view && table.online) {
      table.call("open", { section }).catch(() => {});
    }
  }, [section, state.section?.section, table.online]);
  return html`<div class=${classes("office", chosen && "in-section")}>
    <nav>
      <header>
        <h1 class="name">${state.venue.name}</h1>
        <p class="muted">${say("TITLE")}</p>
      </header>
      ${state.menu.map(
        (tile) =>
          html`<button
            class=${classes("tile", tile.alarming && "alarming")}
            aria-current=${tile.section === section}
            onClick=${() => go(tile.section)}
          >
            <${MenuIcon} name=${tile.section} /><b>${tile.title}</b><small>${tile.summary}</small>
          </button>`,
      )}
    </nav>
    <main class="stack">
      <header>
        <button class="key back" aria-label=${say("BACK")} onClick=${() => go("")}><${MenuIcon} name="back" /></button>
        <h2>${title}</h2>
      </header>
      ${view && html`<${SECTIONS[section] ?? Settings} key=${section} state=${state} view=${view} />`}
    </main>
  </div>`;
}

/**
 * The section is in the address, so that it outlasts a reload and the back key leaves it.
 * @returns {[string, (section: string) => void]}
 */
function useAddress() {
  const [search, setSearch] = useState(location.search);
  useEffect(() => {
    const follow = () => setSearch(location.search);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return [
    search.slice(1),
    (section) => {
      history.pushState(null, "", section ? `?${section}` : location.pathname);
      setSearch(location.search);
      scrollTo(0, 0);
    },
  ];
}

table.start().then(() => render(html`<${App} />`, document.body));

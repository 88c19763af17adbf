// Chooses the phone's screen.
import { useTable } from "../shared/connection.js";
import { useGames } from "../shared/games.js";
import { html, render, useEffect, useState } from "../shared/ui.js";
import { useVenueLook } from "../shared/venue.js";
import { phrases } from "../shared/words.js";
import { Join } from "./join.js";
import { Lobby } from "./lobby.js";
import { Match } from "./match.js";
import { Menu } from "./menu.js";
import { guestOf, table } from "./table.js";
import { Toast } from "./toast.js";

const say = phrases("PageText");

function App() {
  const state = useTable(table);
  /** @type {PhoneGames | null} */
  const games = useGames(state?.venue.games, "phone");
  useVenueLook(state?.venue);
  if (!state || !games) {
    return html`<main class="connecting" role="status">${table.dismissal || say("CONNECTING")}</main>`;
  }
  return html`<${Seat} state=${state} games=${games} />
    <${Toast} />
    <div role="status">
      ${!table.online && html`<p class="offline">${table.dismissal || say("RECONNECTING")}</p>`}
    </div>`;
}

/** @param {{state: PhoneState, games: PhoneGames}} props */
function Seat({ state, games }) {
  const watching = useWatching();
  const guest = guestOf(state);
  const match = state.venue.doing === "playing" ? state.match : null;
  if (!guest && !(watching && match)) {
    return html`<${Join} state=${state} />`;
  }
  const screen = match
    ? html`<${Match} key=${match.number} state=${state} games=${games} />`
    : html`<${Lobby} state=${state} guest=${guest} games=${games} />`;
  return html`${screen}<${Menu} state=${state} games=${games} />`;
}

/** It is in the address, so that it outlasts a reload and the back key ends it. */
function useWatching() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash === "#watch";
}

table.start().then(() => render(html`<${App} />`, document.body));

// Chooses what the TV shows.
import { useTable } from "../shared/connection.js";
import { useGames } from "../shared/games.js";
import { useCountdown, useRedrawAfter } from "../shared/show-time.js";
import { html, render } from "../shared/ui.js";
import { useVenueLook } from "../shared/venue.js";
import { phrases } from "../shared/words.js";
import { Between } from "./between.js";
import { Notices } from "./notices.js";
import { Results } from "./results.js";
import { Sound } from "./sound.js";
import { table } from "./table.js";
import { BracketStage, PodiumStage, RollOffStage, UpNextTag } from "./tournament.js";

const say = phrases("PageText");

function App() {
  const state = useTable(table);
  /** @type {TvGames | null} */
  const games = useGames(state?.venue.games, "tv");
  useVenueLook(state?.venue);
  if (!state || !games) {
    return html`<main class="stage connecting" role="status">${table.dismissal || say("CONNECTING")}</main>`;
  }
  return html`<main class="stage">
    ${
      state.venue.doing === "playing" && state.match
        ? html`<${Match} key=${state.match.number} state=${state} game=${games[state.match.game]} />`
        : html`<${Between} state=${state} games=${games} />`
    }
    <${Notices} state=${state} />
    <${Sound} tune=${state.tune} />
  </main>`;
}

/**
 * The winners appear when the lamps take their colours, and not before the last move has been shown.
 * @param {{state: TvMatch, game: TvGame}} props
 */
function Match({ state, game }) {
  const { phase, celebrateAtMillis, rollOff } = state.match;
  const wait = phase === "over" ? (celebrateAtMillis ?? 0) - table.now() : Infinity;
  useRedrawAfter(wait > 0 && wait < Infinity ? wait + 1 : null);
  const { tournament, podium } = state;
  const rollingOff = useCountdown(table, rollOff?.fromMillis ?? null) === 0;
  if (wait > 0) {
    return html`<${rollingOff ? RollOffStage : game.Play} state=${state} rollOff=${rollOff} />
      ${tournament && html`<${UpNextTag} tournament=${tournament} />`}`;
  }
  if (tournament) {
    return html`<${BracketStage} state=${state} tournament=${tournament} />`;
  }
  return podium ? html`<${PodiumStage} podium=${podium} />` : html`<${Results} state=${state} game=${game} />`;
}

table.start().then(() => render(html`<${App} />`, document.body));

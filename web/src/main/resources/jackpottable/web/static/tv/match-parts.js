// The parts of the screen that every game has.
import { Badge, Icon, Qr } from "../shared/art.js";
import { useCountdown } from "../shared/show-time.js";
import { classes, html } from "../shared/ui.js";
import { clockFace, phrases } from "../shared/words.js";
import { Fit } from "./fit.js";
import { table } from "./table.js";

const say = phrases("TvText");

const LAST_SECONDS = 10;

/**
 * The bar along the top: in a player's colour if it is about one, with the turn timer as it runs out.
 * @param {{state: TvMatch, seat: number | null, text: string}} props
 */
export function Banner({ state, seat, text }) {
  const player = seat === null ? null : state.players[seat];
  const timer = useCountdown(table, seat === state.match.turn ? state.match.standInAtMillis : null);
  const seconds = Math.ceil((timer ?? Infinity) / 1000);
  return html`<header class="banner ${player ? player.colour : "house"}">
    ${player && html`<${Badge} player=${player} />`}
    <${Fit} class="banner-text" text=${text} />
    ${player && isAtTable(state, player) && html`<p class="tag">${say("AT_TABLE")}</p>`}
    ${seconds > 0 && seconds <= LAST_SECONDS && html`<b class="turn-timer">${seconds}</b>`}
  </header>`;
}

/**
 * A timed game's clock, and the game's number in a series.
 * @param {{match: MatchState}} props
 */
export function GameClock({ match }) {
  const left = useCountdown(table, match.endsAtMillis) ?? match.remainingMillis;
  const { games, finished } = match.series;
  const series = games > 1 && say("SERIES", finished + Number(match.phase !== "over"), games);
  if (left === null) {
    return series && html`<div class="game-clock panel"><p>${series}</p></div>`;
  }
  const seconds = Math.ceil(left / 1000);
  const ending = seconds <= LAST_SECONDS && match.endsAtMillis !== null;
  return html`<div class=${classes("game-clock panel", ending && "ending")} role="timer">
      ${series && !ending && html`<p>${series}</p>`}
      <b key=${ending && seconds}>${ending ? seconds : clockFace(left)}</b>
    </div>
    ${ending && html`<div class="last-seconds"></div>`}`;
}

/**
 * What has just happened, and how a latecomer gets in.
 * @param {{state: TvMatch, text: string, children?: Markup}} props
 */
export function Caption({ state, text, children }) {
  const invitation = state.guests.locked ? null : state.invitation;
  return html`<footer class="caption">
    <div class="panel">${children}<${Fit} key=${text} class="caption-text" text=${text} /></div>
    ${invitation && html`<${Qr} code=${invitation.qr} link=${invitation.link} />`}
  </footer>`;
}

/**
 * A player's badge, crowned if they lead, and crossed by a phone if their seat is being played at the table.
 * @param {{state: TvState, seat: number, leader?: boolean}} props
 */
export function SeatBadge({ state, seat, leader }) {
  const player = state.players[seat];
  return html`<span class="seat-badge">
    <${Badge} player=${player} />
    ${leader && html`<span class="crown" role="img" aria-label=${say("LEADER")}><${Icon} name="crown" /></span>`}
    ${
      isAtTable(state, player) &&
      html`<span class="no-phone" role="img" aria-label=${say("AT_TABLE")}><${Icon} name="phone" /></span>`
    }
  </span>`;
}

/**
 * @param {TvState} state
 * @param {SeatedPlayer} player
 */
function isAtTable(state, player) {
  return state.guests.all.some((guest) => guest.storedName === player.storedName && guest.phone === "at-table");
}

/**
 * The one seat that is ahead of all the others, or -1.
 * @param {number[]} merits
 */
export function soleLeader(merits) {
  const best = Math.max(...merits);
  return merits.indexOf(best) === merits.lastIndexOf(best) ? merits.indexOf(best) : -1;
}

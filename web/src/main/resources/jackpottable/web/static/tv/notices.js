// What interrupts any screen: a lost table, a claim on a seat, a pause, somebody arriving.
import { Badge, Icon } from "../shared/art.js";
import { useRedrawAfter } from "../shared/show-time.js";
import { html, useRef } from "../shared/ui.js";
import { phrases } from "../shared/words.js";
import { table } from "./table.js";

const say = phrases("TvText");
const sayOnPage = phrases("PageText");

const NEWS_MILLIS = 5000;

/** @param {{state: TvState}} props */
export function Notices({ state }) {
  const news = useSeatNews(state);
  const { claim } = state.guests;
  if (!table.online) {
    return html`<p class="strip offline" role="alert">${table.dismissal || sayOnPage("RECONNECTING")}</p>`;
  }
  if (claim) {
    return html`<${Held}
      icon="phone"
      title=${say("CLAIM", claim.claimant, claim.seat.name)}
      text=${say("CLAIM_ANSWER")}
    />`;
  }
  if (state.venue.doing === "playing" && state.match?.phase === "paused") {
    return html`<${Held} icon="pause" title=${say("PAUSED")} text=${say("PAUSED_RESUME")} />`;
  }
  return (
    news &&
    html`<p key=${news.until} class="strip ${news.colour}" role="status">
      <${Badge} player=${news} /><span class="name">${say(news.key, news.name)}</span>
    </p>`
  );
}

/** @param {{icon: "phone" | "pause", title: string, text: string}} props */
function Held({ icon, title, text }) {
  return html`<div class="held" role="alert">
    <div class="panel">
      <${Icon} name=${icon} />
      <h2>${title}</h2>
      <p class="muted">${text}</p>
    </div>
  </div>`;
}

/**
 * The latest change of who plays a seat, for a few seconds after it.
 * @param {TvState} state
 */
function useSeatNews(state) {
  const before = useRef(state);
  const latest = useRef(
    /** @type {{key: string, name: string, colour: Colour, shape: Shape, until: number} | null} */ (null),
  );
  const news = seatNews(before.current, state);
  before.current = state;
  if (news) {
    latest.current = { ...news, until: performance.now() + NEWS_MILLIS };
  }
  const left = (latest.current?.until ?? 0) - performance.now();
  useRedrawAfter(left > 0 ? left + 1 : null);
  return left > 0 ? latest.current : null;
}

/**
 * @param {TvState} before
 * @param {TvState} now
 */
function seatNews(before, now) {
  const earlier = before.match;
  if (!earlier || now.match?.number !== earlier.number || now.match.phase === "over") {
    return null;
  }
  const { left } = now.match;
  const about = (/** @type {SeatedPlayer | PresentGuest | undefined} */ who, /** @type {string} */ key) =>
    who && { key, name: who.name, colour: who.colour, shape: who.shape };
  const wasAtTable = before.guests.all.filter((guest) => guest.phone === "at-table").map((guest) => guest.storedName);
  const arrived = now.players.find(
    (_, seat) => seat >= before.players.length || (earlier.left.includes(seat) && !left.includes(seat)),
  );
  const gone = now.players.find((_, seat) => left.includes(seat) && !earlier.left.includes(seat));
  const moved = now.guests.all.find((guest) => guest.phone === "at-table" && !wasAtTable.includes(guest.storedName));
  return about(arrived, "JOINS") ?? about(gone, "LEAVES") ?? about(moved, "NOW_AT_TABLE");
}

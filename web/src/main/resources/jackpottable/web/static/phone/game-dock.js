// What the docks of all games have in common.
import { upNext } from "../shared/tournament.js";
import { classes, html, useEffect } from "../shared/ui.js";
import { phrases } from "../shared/words.js";
import { IconKey } from "./controls.js";
import { buzz } from "./screen.js";
import { act, guestOf, send } from "./table.js";

const say = phrases("PhoneText");
const sayOfTournament = phrases("TournamentText");

/**
 * Whether the table waits for a move, as far as all games agree.
 * @param {MatchState} match
 */
export const awaitsMove = (match) => match.phase === "playing" && match.suspenseSinceMillis === null;

/**
 * Stands for the table's big button, unless the house insists on the real one.
 * @param {{state: InGame, disabled?: boolean, children: Markup}} props
 */
export function RollKey({ state, disabled, children }) {
  if (state.venue.realButtonOnly && !disabled) {
    return html`<p class="note press"><i />${say("PRESS_BUTTON")}</p>`;
  }
  return html`<button class="key main wide" disabled=${disabled} onClick=${() => act(state.match, "roll")}>
    ${children}
  </button>`;
}

/** @param {{match: MatchState}} props */
export function UndoKey({ match }) {
  return match.canUndo && html`<${IconKey} icon="undo" label=${say("UNDO")} onClick=${() => act(match, "undo")} />`;
}

/**
 * The dock of someone who has no seat in this game.
 * @param {{state: PhoneState}} props
 */
export function Onlooker({ state }) {
  const guest = guestOf(state);
  if (!guest) {
    return html`<a class="key main wide" href="#">${say("JOIN_IN")}</a>`;
  }
  if (state.tournament) {
    return html`<${TournamentPlace} state=${state} tournament=${state.tournament} />`;
  }
  if (state.match?.takesLatecomers) {
    return html`<button class="key main wide" onClick=${() => send("join-game")}>${say("JOIN_GAME")}</button>`;
  }
  return guest.wantsSeat
    ? html`<p class="note">${say("WAITING_FOR_NEXT")}</p>`
    : html`<button class="key main wide" onClick=${() => send("want-seat")}>${say("WANT_SEAT")}</button>`;
}

/**
 * Where this guest stands in the tournament. The phone buzzes when their heat is the next.
 * @param {{state: PhoneState, tournament: TournamentState}} props
 */
export function TournamentPlace({ state, tournament }) {
  const name = state.you.name ?? "";
  const called = upNext(tournament).some((player) => player.storedName === name);
  useEffect(() => {
    if (called) {
      buzz();
    }
  }, [called]);
  const standing = tournament.stillIn.includes(name) ? "STILL_IN" : "WATCHING";
  return html`<p class=${classes("note", called && "called")} role="status">
    ${sayOfTournament(called ? "YOU_ARE_NEXT" : standing)}
  </p>`;
}

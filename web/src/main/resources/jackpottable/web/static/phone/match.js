// A game on the table: its own screen, whatever holds it up, and then its results.
import { useCountdown } from "../shared/show-time.js";
import { html, useState } from "../shared/ui.js";
import { phrases } from "../shared/words.js";
import { Sheet } from "./controls.js";
import { Lobby } from "./lobby.js";
import { Results } from "./results.js";
import { guestOf, send, table } from "./table.js";
import { BetweenHeats, PodiumScreen, RollOffScreen } from "./tournament.js";

const say = phrases("PhoneText");

/** @param {{state: InGame, games: PhoneGames}} props */
export function Match({ state, games }) {
  const [choosing, setChoosing] = useState(false);
  const game = games[state.match.game];
  const guest = guestOf(state);
  // The last move is shown to its end before the results give it away.
  const celebrating = useCountdown(table, state.match.celebrateAtMillis) === 0;
  const { rollOff } = state.match;
  const rollingOff = useCountdown(table, rollOff?.fromMillis ?? null) === 0;
  if (!celebrating) {
    return html`<${rollingOff ? RollOffScreen : game.Play} state=${state} rollOff=${rollOff} /><${HoldUp}
        state=${state}
      />`;
  }
  if (state.tournament) {
    return html`<${BetweenHeats} state=${state} tournament=${state.tournament} />`;
  }
  if (choosing && guest) {
    return html`<${Lobby} state=${state} guest=${guest} games=${games} />`;
  }
  return html`<${state.podium ? PodiumScreen : Results}
    state=${state}
    game=${game}
    podium=${state.podium}
    onOtherGame=${() => setChoosing(true)}
  />`;
}

/** @param {{state: InGame}} props */
function HoldUp({ state }) {
  const { match, guests, you } = state;
  if (guestOf(state)?.phone === "at-table") {
    return html`<${Sheet} title=${say("AT_TABLE")}>
      <p>${say("AT_TABLE_WHY")}</p>
      <button class="key main" onClick=${() => send("take-seat-back")}>${say("TAKE_SEAT_BACK")}</button>
    <//>`;
  }
  return (
    match.phase === "paused" &&
    html`<${Sheet} title=${say("PAUSED")}>
      ${
        guests.claim
          ? html`<p>${say("OTHERS_CLAIM", guests.claim.claimant, guests.claim.seat.name)}</p>`
          : you.seat !== null &&
            html`<button class="key main" onClick=${() => send("resume")}>${say("RESUME")}</button>`
      }
    <//>`
  );
}

import { html } from "../../shared/ui.js";
import { figure, phrases } from "../../shared/words.js";
import { Fit } from "../fit.js";

const say = phrases("TvText");

const PLACES = 5;

/**
 * @param {TvState} state
 * @param {TvGames} games
 * @returns {BetweenPage[]}
 */
export function leaderboardPages({ boards }, games) {
  return boards.map(({ title, game, places }) => ({
    key: `${title} ${game}`,
    seconds: 8,
    content: html`<${Leaderboard} title=${say(title, games[game].title())} places=${places} />`,
  }));
}

/**
 * Equals share a place.
 * @param {{title: string, places: {name: string, value: number}[]}} props
 */
export function Leaderboard({ title, places }) {
  return html`<div class="leaderboard">
    <h2><${Fit} text=${title} /></h2>
    <ol>
      ${places.slice(0, PLACES).map(({ name, value }) => {
        const place = places.findIndex((other) => other.value === value) + 1;
        return html`<li class="panel place-${place}">
          <span class="medal">${place}</span><${Fit} text=${name} /><b>${figure(value)}</b>
        </li>`;
      })}
    </ol>
  </div>`;
}

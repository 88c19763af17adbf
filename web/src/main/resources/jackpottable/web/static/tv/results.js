// The end of any game: the winners, and where everybody else came.
import { Badge, Icon } from "../shared/art.js";
import { classes, html } from "../shared/ui.js";
import { figure, phrases } from "../shared/words.js";
import { Fit } from "./fit.js";
import { Rays, Shower } from "./moment.js";

const say = phrases("TvText");

const MOST_NAMED = 3;
const MOST_IN_ONE_COLUMN = 10;

/** @param {{state: TvMatch, game: TvGame}} props */
export function Results({ state, game }) {
  const { standings, series, left } = state.match;
  const finishers = state.players
    .map((player, seat) => ({ ...player, ...standings[seat], wins: series.wins[seat], left: left.includes(seat) }))
    .sort((one, other) => one.place - other.place);
  const winners = finishers.filter((player) => player.won);
  const names = winners.map((winner) => winner.name);
  const columns = finishers.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  return html`<section class="results columns-${columns}">
    <div class="winners ${winners[0]?.colour}">
      <${Rays} />
      <p class="muted">${series.games > 1 ? say("SERIES", series.finished, series.games) : game.title()}</p>
      <${Icon} name="trophy" />
      <h2>${say("WINNERS", names.length)}</h2>
      ${
        names.length > MOST_NAMED
          ? html`<${Fit} class="winner" text=${say("MANY_WINNERS", names.length)} least=${0.3} />`
          : winners.map(
              (winner) =>
                html`<${Fit} class="winner of-${names.length} ${winner.colour}" text=${winner.name} least=${0.2} />`,
            )
      }
      <p class="tally">${winners[0] && game.score(winners[0].score)}</p>
    </div>
    ${game.Story && html`<${game.Story} state=${state} />`}
    <ol class="finishers" style=${{ "--rows": Math.ceil(finishers.length / columns) }}>
      ${finishers.map(
        (player) =>
          html`<li class=${classes("panel", player.colour, player.won && "won")}>
            <span class="place muted">${player.place}</span>
            <${Badge} player=${player} />
            <${Fit} text=${player.name} least=${0.75} />
            ${series.games > 1 && player.wins > 0 && html`<span class="wins"><${Icon} name="trophy" />${player.wins}</span>`}
            <b>${player.left ? say("HAS_LEFT") : figure(player.score)}</b>
          </li>`,
      )}
    </ol>
    <${Shower} of="confetti" pieces=${70} />
  </section>`;
}

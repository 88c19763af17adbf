// What has been played: the list of games, and the audits' charts.
import { Badge, Icon } from "../shared/art.js";
import { classes, html, useEffect, useState } from "../shared/ui.js";
import { figure, phrases } from "../shared/words.js";
import { AskingKey, Card, WorkKey } from "./controls.js";
import { complain, download, request, send } from "./table.js";

const say = phrases("OwnerText");
const sayRecords = phrases("RecordsText");

/** @param {SectionProps<VoidableGame[]>} props */
export function PastGames({ state, view }) {
  const [games, setGames] = useState(/** @type {PastGameView[] | null} */ (null));
  useEffect(() => {
    gamesBefore("").then(setGames, complain);
  }, [view.details[0]?.id, state.language]);
  if (!games?.length) {
    return html`<p class="muted">${games ? say("NO_GAMES") : say("WORKING")}</p>`;
  }
  const oldest = games[games.length - 1].number;
  const showOlder = async () => setGames([...games, ...(await gamesBefore(oldest))]);
  return html`<${WorkKey} main label=${say("DOWNLOAD_CSV")} work=${() => download("games.csv")} />
    ${games.map((game) => html`<${PastGame} key=${game.id} game=${game} voidable=${view.details.find(({ id }) => id === game.id)} />`)}
    ${oldest > 1 && html`<${WorkKey} label=${say("OLDER")} work=${showOlder} />`}`;
}

/**
 * @param {number | ""} number empty for the newest
 * @returns {Promise<PastGameView[]>}
 */
async function gamesBefore(number) {
  return (await request(`games?before=${number}`)).json();
}

/** @param {{game: PastGameView, voidable?: VoidableGame}} props */
function PastGame({ game: { id, number, title, finished, minutes, seats }, voidable }) {
  /** @param {boolean} voided */
  const setVoid = (voided) => send("void-game", { game: id, voided });
  const key = voidable?.voided
    ? html`<button class="key" onClick=${() => setVoid(false)}>${sayRecords("COUNT_AGAIN")}</button>`
    : html`<${AskingKey}
        label=${sayRecords("VOID")}
        question=${sayRecords("VOID_QUESTION")}
        means=${sayRecords("VOID_MEANS")}
        yes=${sayRecords("VOID")}
        onYes=${() => setVoid(true)}
      />`;
  return html`<article class="panel card">
    <header class="row">
      <span
        ><b>${title}</b><small>${say("GAME_DETAILS", number, finished ?? sayRecords("UNDATED"), minutes)}</small></span
      >
      ${voidable && key}
    </header>
    ${voidable?.voided && html`<p class="warning">${sayRecords("VOIDED")}</p>`}
    <ul class="seats">
      ${[...seats]
        .sort((one, other) => Number(other.won) - Number(one.won) || other.score - one.score)
        .map(
          ({ name, colour, shape, score, won }) =>
            html`<li class=${classes(won && "won")}>
              <${Badge} player=${{ colour, shape }} /><span class="name">${name}</span><b>${figure(score)}</b>
              ${won && html`<span role="img" aria-label=${sayRecords("WON_BY", name)}><${Icon} name="crown" /></span>`}
            </li>`,
        )}
    </ul>
  </article>`;
}

/** @param {SectionProps<AuditsView>} props */
export function Audits({ view: { details } }) {
  return html`<p class="total">${details.total}</p>
    ${details.charts.map((chart) => html`<${Chart} ...${chart} />`)}`;
}

/** @param {ChartView} chart */
function Chart({ title, bars, caption, warning }) {
  const most = Math.max(1, ...bars.map((bar) => bar.count));
  return html`<${Card} title=${title}>
    <ol class=${classes("chart", bars.length > 8 && "crowded")}>
      ${bars.map(
        ({ label, count, emphasised }) =>
          html`<li class=${classes(emphasised && "emphasised", count === 0 && "none")}>
            <span>${label}</span><i style=${{ "--share": count / most }} /><b>${figure(count)}</b>
          </li>`,
      )}
    </ol>
    <p class="muted">${caption}</p>
    ${warning && html`<p class="warning">${warning}</p>`}
  <//>`;
}

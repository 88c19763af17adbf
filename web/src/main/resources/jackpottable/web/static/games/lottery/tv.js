// Thanks a Lottery on the TV. It is sent no hand, so it can show none.
import { Die } from "../../shared/art.js";
import { useShowMillis } from "../../shared/show-time.js";
import { html } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";
import { Fit } from "../../tv/fit.js";
import { Banner, Caption, GameClock } from "../../tv/match-parts.js";
import { Moment } from "../../tv/moment.js";
import { table } from "../../tv/table.js";
import { Card, Coin, tagline, WILD } from "./game.js";
import { Lottery } from "./tv-draw.js";
import { CardTable, ScoreSheet } from "./tv-table.js";

export { score, tagline, title } from "./game.js";

const say = phrases("LotteryText");

const ROUNDS = 3;
const ROUND_END_MILLIS = 2400;

const ENDINGS = {
  "empty-hand": "ENDED_HAND",
  "empty-deck": "ENDED_DECK",
  "last-die": "ENDED_DIE",
  called: "ENDED_CALLED",
};

/** @param {{state: TvMatch<LotteryBoard>}} props */
export function Play({ state }) {
  const { match, board, players } = state;
  const { round, draw, latest } = board;
  const justEnded = round.end !== null && endsRound(latest);
  const length = draw ? draw.millis : justEnded ? ROUND_END_MILLIS : 0;
  const millis = useShowMillis(table, state.venue, match.revealedAtMillis, length);
  const drawing = round.stage === "drawing" || (draw !== null && (millis < draw.millis || !board.companion));
  if (drawing && !(justEnded && millis < length)) {
    return html`<${Lottery} state=${state} millis=${millis} />`;
  }
  const seat = round.stage === "rerolling" || (round.stage === "playing" && !board.companion) ? round.turn : null;
  return html`<section class="lottery-tv">
    <div class="top">
      <${Banner} state=${state} seat=${seat} text=${headline(state, seat)} />
      <div class="game-clock panel">
        <p>${say("THIS_ROUND")}</p>
        <b>${say("ROUND_OF", round.index + 1, ROUNDS)}</b>
      </div>
      <${GameClock} match=${match} />
    </div>
    ${round.stage === "scored" ? html`<${ScoreSheet} state=${state} />` : html`<${CardTable} state=${state} turn=${seat} />`}
    <${Caption} state=${state} text=${news(state)} />
    ${
      round.end &&
      justEnded &&
      millis < length &&
      html`<${Moment} size="band" mood="player" colour=${players[round.end.seat].colour}>
        <${Fit} class="headline" text=${say("ROUND_OVER")} />
        <${Fit} class="detail" text=${say(ENDINGS[round.end.cause], players[round.end.seat].name)} />
      <//>`
    }
  </section>`;
}

/**
 * Once a round has ended, a move of the card play can only be the one that ended it.
 * @param {LotteryBoard["latest"]} latest
 */
function endsRound(latest) {
  return ["play", "pass", "take", "end-round"].includes(latest?.move.move ?? "");
}

export function Poster() {
  return html`<div class="lottery-poster">
    <${Coin} token="everybody" />
    <div class="fan">${[6, 7, WILD, 9].map((card) => html`<${Card} card=${card} />`)}</div>
    <${Die} face=${5} gold />
  </div>`;
}

/**
 * @param {TvMatch<LotteryBoard>} state
 * @param {number | null} seat
 */
function headline({ board: { round, lastTurn }, players }, seat) {
  if (seat !== null) {
    return say(round.stage === "playing" ? (lastTurn ? "LAST_TURN" : "HAND_OVER") : "REROLLING", players[seat].name);
  }
  if (round.stage === "scored") {
    return say("AFTER_ROUND", round.index + 1);
  }
  return say(round.stage === "counting" ? "COUNT_UP" : round.stage === "drawing" ? "LOTTERY" : "OWN_CARDS");
}

/**
 * The latest move as somebody would tell it, or else what the game is about.
 * @param {TvMatch<LotteryBoard>} state
 */
function news({ board: { latest, blocks, round }, players }) {
  if (round.stage === "scored") {
    return say("HOW_SCORED");
  }
  if (!latest) {
    return tagline();
  }
  if (round.end && endsRound(latest)) {
    return say(ENDINGS[round.end.cause], players[round.end.seat].name);
  }
  const name = players[latest.seat].name;
  const { move, play } = latest.move;
  if (!play) {
    const key = { pass: "PASSES", keep: "KEEPS", reroll: "NAMED_REROLLED" }[move];
    return key ? say(key, name) : say("DICE_ARE_TICKETS");
  }
  if (play.kind === "lay") {
    return say("NAMED_LAYS", name);
  }
  const { owner } = blocks[play.block];
  if (owner === latest.seat) {
    return say("NAMED_ADDS", name);
  }
  return say(play.kind === "swap" ? "NAMED_SWAPS" : "NAMED_HELPS", name, players[owner].name, play.dice.length);
}

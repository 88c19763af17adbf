// The lottery: a light runs round the tokens as it does on the lamps, and then the winning dice pay one by one.
import { useRedrawAfter } from "../../shared/show-time.js";
import { classes, html } from "../../shared/ui.js";
import { phrases, signed } from "../../shared/words.js";
import { Banner } from "../../tv/match-parts.js";
import { Shower } from "../../tv/moment.js";
import { isStill } from "../../tv/motion.js";
import { table } from "../../tv/table.js";
import { chasing, Coin, tokenMeaning, WHEEL } from "./game.js";
import { HeldDice, Lane } from "./tv-table.js";

const say = phrases("LotteryText");

/** @param {{state: TvMatch<LotteryBoard>, millis: number}} props */
export function Lottery({ state, millis }) {
  const { round, prizes, seats } = state.board;
  const spun = useSpin(state);
  const spinning = state.match.suspenseSinceMillis !== null;
  const draw = spinning ? null : state.board.draw;
  const landed = draw !== null && millis >= draw.landsAt;
  const number = round.tokens.length - Number(draw !== null);
  const prize = prizes[number];
  const known = round.tokens.slice(0, number + Number(landed));
  const light = isStill() && !landed ? null : draw ? chasing(draw, millis) : spun;
  const paid = draw?.payouts.filter((payout) => millis >= payout.at) ?? [];
  const owed = draw?.payouts.filter((payout) => millis < payout.at) ?? [];
  const headline = round.dice.held.every((faces) => faces.length === 0)
    ? say("NO_DICE_NO_PRIZES")
    : landed
      ? tokenMeaning(round.tokens[number])
      : say(draw || spinning ? "SPINNING" : "DRAW", number + 1);
  return html`<section class="lottery-draw">
    <div class="top"><${Banner} state=${state} seat=${null} text=${headline} /></div>
    <div class=${classes("wheel", landed && "landed")}>
      ${WHEEL.map((token) =>
        token
          ? html`<div class=${classes(token === light && "lit", known.slice(0, number).includes(token) && "drawn")}>
              <${Coin} token=${token} />
            </div>`
          : html`<div class="hub">
              <b>${signed(prize)}</b>
              <p>${say("PER_DIE")}</p>
            </div>`,
      )}
    </div>
    <ol class="prizes">
      ${prizes.map(
        (points, index) =>
          html`<li class=${classes("panel", index === number && "lit")}>
            <b>${signed(points)}</b>${known[index] ? html`<${Coin} token=${known[index]} />` : html`<i></i>`}
          </li>`,
      )}
    </ol>
    <ol class="lanes" style=${{ "--rows": seats.length }}>
      ${seats.map(({ winnings }, seat) => {
        const won = paid.filter((payout) => payout.seat === seat).map((payout) => payout.die);
        const soFar = winnings - prize * owed.filter((payout) => payout.seat === seat).length;
        return html`<${Lane} state=${state} seat=${seat} lit=${won.length > 0}>
          <${HeldDice} faces=${round.dice.held[seat]} gold=${won} inOneLine=${4} />
          <b key=${soFar} class="total gained">${soFar > 0 && signed(soFar)}</b>
        <//>`;
      })}
    </ol>
    ${landed && light === "everybody" && millis < draw.millis && html`<${Shower} of="confetti" pieces=${60} />`}
  </section>`;
}

/**
 * Where the light is while the token is still a secret.
 * @param {TvMatch<LotteryBoard>} state
 */
function useSpin({ match, board, venue }) {
  const step = Math.max(1, (board.spinStepMillis * venue.pacePercent) / 100);
  const since = match.suspenseSinceMillis === null ? null : Math.max(0, table.now() - match.suspenseSinceMillis);
  useRedrawAfter(since === null ? null : step - (since % step));
  return since === null ? null : board.bag[Math.floor(since / step) % board.bag.length];
}

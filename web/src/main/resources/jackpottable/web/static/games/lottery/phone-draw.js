// The lottery: a light runs round the tokens, in step with the table's lamps.
import { awaitsMove, Onlooker, RollKey } from "../../phone/game-dock.js";
import { Bar, Screen } from "../../phone/screen.js";
import { act, table } from "../../phone/table.js";
import { useShowMillis } from "../../shared/show-time.js";
import { classes, html } from "../../shared/ui.js";
import { phrases, signed } from "../../shared/words.js";
import { chasing, Coin, tokenMeaning, WHEEL } from "./game.js";
import { Guide } from "./phone-guide.js";
import { heldDice, RoundLine, Seats } from "./phone-table.js";

const say = phrases("LotteryText");

/** @param {{state: LotteryState}} props */
export function Drawing({ state }) {
  const { board, match, you, players } = state;
  const { light, landed, seen, moving, announced, paid, unpaid } = useWheel(state);
  const prize = Math.min(landed ? seen.length - 1 : seen.length, board.prizes.length - 1);
  /** @param {number} seat */
  const winsOf = (seat) => paid.filter((payout) => payout.seat === seat);
  const myWin = you.seat === null ? 0 : winsOf(you.seat).length * board.prizes[prize];

  const noDice = board.round.dice.held.every((faces) => faces.length === 0);

  let bar = html`<${Bar}>${noDice ? say("NO_DICE_NO_PRIZES") : landed ? tokenMeaning(landed) : say("LOTTERY")}<//>`;
  if (you.seat !== null && myWin > 0) {
    bar = html`<${Bar} player=${players[you.seat]} strong>${say("YOU_WON", myWin)}<//>`;
  }

  /** @param {number} seat */
  function diceAndWinnings(seat) {
    const stillToCome = unpaid.filter((payout) => payout.seat === seat).length * board.prizes[prize];
    return html`${heldDice(board, seat, (die) => winsOf(seat).some((payout) => payout.die === die))}
      <b class="points">${signed(board.seats[seat].winnings - stillToCome)}</b>`;
  }

  const ready = board.round.stage === "drawing" && announced && awaitsMove(match);
  const goOn = noDice
    ? html`<button class="key main wide" onClick=${() => act(match, "move", { move: "skip-draw" })}>
        ${say("SKIP_DRAW")}
      </button>`
    : html`<${RollKey} state=${state}>${say("DRAW", seen.length + 1)}<//>`;
  const key = ready ? goOn : html`<p class="note">${moving && say("SPINNING")}</p>`;
  const dock = html`<${Seats}
      state=${state}
      aside=${diceAndWinnings}
    />${you.seat === null ? html`<${Onlooker} state=${state} />` : key}`;

  return html`<${Screen} kind="lottery drawing" bar=${bar} dock=${dock}>
    ${!moving && html`<${Guide} state=${state} />`}
    <${RoundLine} board=${board} tokens=${seen} />
    <div class="wheel">
      ${WHEEL.map((token) =>
        token
          ? html`<div
              class=${classes(token === light && "lit", token === landed && "landed", token !== landed && seen.includes(token) && "drawn")}
            >
              <${Coin} token=${token} />
            </div>`
          : html`<p><b>${signed(board.prizes[prize])}</b><small>${say("PER_DIE")}</small></p>`,
      )}
    </div>
  <//>`;
}

/**
 * The draw as far as it has been shown. The table already knows the token, and the page must not give it away.
 * @param {LotteryState} state
 */
function useWheel({ board, match, venue }) {
  const { tokens } = board.round;
  const spinning = match.suspenseSinceMillis !== null && board.round.stage === "drawing";
  const draw = spinning ? null : board.draw;
  const start = spinning ? (match.suspenseSinceMillis ?? 0) : match.revealedAtMillis;
  const millis = useShowMillis(table, venue, start, spinning ? Infinity : (draw?.millis ?? 0));
  const slowing = draw !== null && millis < draw.landsAt;
  const landed = draw && !slowing ? tokens[tokens.length - 1] : null;
  const running = draw
    ? chasing(draw, millis)
    : spinning && board.bag[Math.floor(millis / board.spinStepMillis) % board.bag.length];
  return {
    light: venue.style.reducedMotion ? landed : running,
    landed,
    seen: slowing ? tokens.slice(0, -1) : tokens,
    moving: spinning || slowing,
    announced: !draw || millis >= draw.announcedAt,
    paid: draw?.payouts.filter((payout) => payout.at <= millis) ?? [],
    unpaid: draw?.payouts.filter((payout) => payout.at > millis) ?? [],
  };
}

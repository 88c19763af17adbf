// Jackpot on the TV.
import { Chip, Die } from "../../shared/art.js";
import { useShowMillis } from "../../shared/show-time.js";
import { classes, html, range } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";
import { Banner, Caption, GameClock, soleLeader } from "../../tv/match-parts.js";
import { Flight } from "../../tv/motion.js";
import { isCrowd, scoreOf, Standings } from "../../tv/standings.js";
import { table } from "../../tv/table.js";
import { DiceTray } from "../../tv/dice-tray.js";
import { chipsAt, chipsMoved, purseInShort, rollInWords, Spaces } from "./game.js";
import { RollMoment } from "./tv-moments.js";

export { score, tagline, title } from "./game.js";

const say = phrases("JackpotText");

const LOWEST_SPACE = 3;
const LAST_CHIPS = 3;
const FULL_BOARD = 27;

/** The pot's chips go to the middle stacks first, so that it grows as a heap. */
const STACK_OF_CHIP = [2, 2, 1, 3, 2, 1, 3, 2, 0, 4, 1, 3, 2, 0, 4, 1, 3, 2, 0, 4, 1, 3, 2, 0, 4, 1, 3];

/** @param {{state: TvMatch<JackpotBoard>}} props */
export function Play({ state }) {
  const { match, board, players } = state;
  const rolling = match.suspenseSinceMillis !== null;
  const roll = board.latest;
  const sinceReveal = useShowMillis(table, state.venue, match.revealedAtMillis, roll?.timeline.millis ?? 0);
  const millis = rolling ? Infinity : sinceReveal;
  const shown = roll && millis < roll.timeline.handOverAt ? roll : null;
  const moving = shown !== null && millis < shown.timeline.finaleAt;
  const seat = shown ? shown.seat : match.turn;
  const { spaces, purses } = chipsAt(board, millis);
  const rows = standingsRows(board, purses, moving ? chipsAt(board, 0).purses : purses);
  if (shown && !moving) {
    rows[shown.seat].change = chipsMoved(shown, "take") - chipsMoved(shown, "pay");
  }
  return html`<section class=${classes("jackpot-tv", isCrowd(state) && "crowd")}>
    <div class="top">
      <${Banner} state=${state} seat=${seat} text=${headline(state, shown)} />
      <${GameClock} match=${match} />
    </div>
    <${Pot} chips=${spaces.reduce((sum, chips) => sum + chips)} loseToWin=${board.loseToWin} />
    <${DiceTray}
      rolling=${rolling && !board.realDice}
      faces=${roll?.dice ? [roll.dice.first, roll.dice.second] : []}
      total=${roll?.total}
      landed=${shown !== null}
    />
    <div class="board ${seat === null ? "" : players[seat].colour}">
      <${Spaces} spaces=${spaces} hit=${shown?.total ?? null} />
    </div>
    <${Standings} state=${state} rows=${rows} turn=${seat} revealing=${moving} />
    <${Caption} state=${state} text=${caption(state, moving)} />
    ${shown && html`<${ChipsInFlight} state=${state} roll=${shown} millis=${millis} />`}
    ${shown && html`<${RollMoment} state=${state} roll=${shown} millis=${millis} />`}
  </section>`;
}

export function Poster() {
  return html`<div class="jackpot-poster">
    <${Die} face=${6} /><${Heap} chips=${FULL_BOARD} /><${Die} face=${6} />
  </div>`;
}

/**
 * @param {TvMatch<JackpotBoard>} state
 * @param {ShownRoll | null} shown
 */
function headline({ match, players }, shown) {
  if (shown) {
    return say("ROLLED", players[shown.seat].name, shown.total);
  }
  if (match.turn === null) {
    return say("GAME_OVER");
  }
  return say(match.suspenseSinceMillis === null ? "TO_ROLL" : "ROLLING", players[match.turn].name);
}

/**
 * @param {TvMatch<JackpotBoard>} state
 * @param {boolean} moving
 */
function caption({ board: { latest, loseToWin }, players }, moving) {
  if (!latest) {
    return say(loseToWin ? "OPENING_LOSE" : "OPENING");
  }
  // A jackpot's amount lands with its chips.
  return moving && latest.kind === "jackpot" ? say("BIG_JACKPOT") : rollInWords(latest, players[latest.seat].name);
}

/**
 * Scores count chip by chip, but places and marks wait until all the chips have landed.
 * @param {JackpotBoard} board
 * @param {JackpotBoard["purses"]} purses
 * @param {JackpotBoard["purses"]} settled
 * @returns {StandingsRow[]}
 */
function standingsRows({ loseToWin }, purses, settled) {
  const merits = settled.map(({ chips, left }) => (left ? -Number.MAX_VALUE : loseToWin ? -chips : chips));
  const leader = soleLeader(merits);
  return purses.map((purse, seat) => {
    const { chips } = settled[seat];
    const gone = purse.out || purse.left;
    return {
      merit: merits[seat],
      score: purseInShort(purse),
      gone,
      leader: seat === leader,
      warning: !gone && !loseToWin && chips <= LAST_CHIPS ? say("LAST_CHIPS_COUNT", chips) : undefined,
    };
  });
}

/** @param {{chips: number, loseToWin: boolean}} props */
function Pot({ chips, loseToWin }) {
  return html`<div class="pot" style=${{ "--fullness": chips / FULL_BOARD }}>
    <h2>${say("THE_POT")}</h2>
    <b key=${chips}>${chips}</b>
    <${Heap} chips=${chips} />
    <p>${say(loseToWin ? "POT_ALL_FEARED" : "POT_ALL_WON")}</p>
  </div>`;
}

/** @param {{chips: number}} props */
function Heap({ chips }) {
  const stacks = STACK_OF_CHIP.slice(0, chips);
  return html`<div class="heap">
    ${range(0, 4).map((stack) => html`<div>${stacks.filter((each) => each === stack).map(() => html`<i></i>`)}</div>`)}
  </div>`;
}

/** @param {{state: TvMatch, roll: ShownRoll, millis: number}} props */
function ChipsInFlight({ state, roll, millis }) {
  return roll.chips.map(({ direction, space, slot, leavesAt, landsAt }, index) => {
    const place = `.board .space:nth-child(${space - LOWEST_SPACE + 1}) .slots span:nth-child(${slot + 1})`;
    const [from, to] = direction === "pay" ? [scoreOf(roll.seat), place] : [place, scoreOf(roll.seat)];
    return (
      millis >= leavesAt &&
      millis < landsAt &&
      html`<${Flight} key=${index} from=${from} to=${to} millis=${((landsAt - millis) * state.venue.pacePercent) / 100}>
        <${Chip} />
      <//>`
    );
  });
}

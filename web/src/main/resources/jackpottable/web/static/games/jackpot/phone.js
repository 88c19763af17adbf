// Jackpot on a phone.
import { awaitsMove, Onlooker, RollKey } from "../../phone/game-dock.js";
import { Bar, Screen, TurnBar } from "../../phone/screen.js";
import { act, table } from "../../phone/table.js";
import { Badge, Chip, Die, Icon } from "../../shared/art.js";
import { useCountdown, useShowMillis } from "../../shared/show-time.js";
import { classes, html, range, useEffect, useRef } from "../../shared/ui.js";
import { clockFace, phrases, signed } from "../../shared/words.js";
import { breaksRecord, chipsAt, chipsMoved, purseInShort, rollInWords, Spaces } from "./game.js";

export { score, tagline, title } from "./game.js";
export { Options } from "./phone-options.js";

const say = phrases("JackpotText");

const LAST_SECONDS_MILLIS = 10000;
const TUMBLE_FACES = [5, 2, 6, 1, 4, 3];
const TUMBLE_FACE_MILLIS = 180;

/** @typedef {InGame<JackpotBoard>} JackpotState */

export const rules = () => ["RULE_GOAL", "RULE_PAY", "RULE_TAKE", "RULE_SNAKE", "RULE_JACKPOT"].map((key) => say(key));

export function Poster() {
  return html`<div class="poster" aria-hidden="true"><${Chip} /><${Die} face=${5} /><${Die} face=${6} /></div>`;
}

/** @param {{state: JackpotState}} props */
export function Play({ state }) {
  const { match, board, players, you } = state;
  const rolling = match.suspenseSinceMillis !== null && !board.realDice;
  const roll = rolling ? null : board.latest;
  const millis = useShowMillis(table, state.venue, match.revealedAtMillis, roll?.timeline.handOverAt ?? 0);
  const { spaces, purses } = chipsAt(board, rolling ? Infinity : millis);
  const revealing = roll && millis < roll.timeline.handOverAt ? roll : null;
  const seat = revealing ? revealing.seat : match.turn;

  let bar = html`<${Bar}>${say("GAME_OVER")}<//>`;
  if (seat !== null) {
    const mine = seat === you.seat;
    bar =
      rolling || revealing
        ? html`<${Bar} player=${players[seat]} strong=${mine}
            >${mine ? say("YOU_ROLL") : say("ROLLING", players[seat].name)}<//
          >`
        : html`<${TurnBar} state=${state} seat=${seat} />`;
  }
  const myMove = seat !== null && seat === you.seat && !revealing && awaitsMove(match);
  const dock = html`<${Commentary} state=${state} roll=${roll} millis=${millis} rolling=${rolling} />
    ${you.seat === null ? html`<${Onlooker} state=${state} />` : html`<${MyMove} state=${state} ready=${myMove} />`}`;

  return html`<${Screen} kind="jackpot" bar=${bar} dock=${dock}>
    <${Purses} state=${state} purses=${purses} onTurn=${seat} />
    <div class=${classes("board", seat !== null && players[seat].colour)}>
      <${Spaces} spaces=${spaces} hit=${revealing?.total ?? null} />
      ${revealing && html`<${BigMoment} state=${state} roll=${revealing} millis=${millis} />`}
    </div>
    <${Stakes} state=${state} pot=${spaces.reduce((sum, chips) => sum + chips)} />
  <//>`;
}

/**
 * This guest's own comes first, and stays in view while the others scroll to whoever is to play.
 * @param {{state: JackpotState, purses: JackpotBoard["purses"], onTurn: number | null}} props
 */
function Purses({ state: { players, you }, purses, onTurn }) {
  const strip = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(
    () => strip.current?.querySelector(".on-turn")?.scrollIntoView({ block: "nearest", inline: "end" }),
    [onTurn],
  );
  const seats = players.map((_, step) => ((you.seat ?? 0) + step) % players.length);
  return html`<ol class="purses" ref=${strip}>
    ${seats.map((seat) => {
      const { name, colour, shape } = players[seat];
      const purse = purses[seat];
      return html`<li
        class=${classes(colour, seat === onTurn && "on-turn", seat === you.seat && "mine", (purse.out || purse.left) && "gone")}
      >
        <span class="name">${name}</span>
        <b class=${purse.mark}
          ><${Badge} player=${{ colour, shape }} />${purseInShort(purse)}<${Mark} mark=${purse.mark}
        /></b>
      </li>`;
    })}
  </ol>`;
}

/** @param {{mark: SeatMark}} props */
function Mark({ mark }) {
  return (
    mark !== "none" &&
    html`<span class="mark" role="img" aria-label=${say(mark === "leader" ? "LEADER" : "LAST_CHIPS")}
      >${mark === "leader" ? html`<${Icon} name="crown" />` : "!"}</span
    >`
  );
}

/** @param {{state: JackpotState, pot: number}} props */
function Stakes({ state: { match, board }, pot }) {
  const remaining = useCountdown(table, match.endsAtMillis) ?? match.remainingMillis;
  const urgent = remaining !== null && remaining <= LAST_SECONDS_MILLIS;
  return html`<p class=${classes("stakes", board.loseToWin && "feared")}>
    <span>${say(board.loseToWin ? "POT_THREAT" : "POT")}<${Chip} /><strong key=${pot}>${pot}</strong></span>
    ${remaining !== null && html`<b class=${classes(urgent && "urgent")} role="timer" aria-label=${say("TIME_LEFT")}>${clockFace(remaining)}</b>`}
  </p>`;
}

/** @param {{state: JackpotState, roll: ShownRoll, millis: number}} props */
function BigMoment({ state, roll, millis }) {
  if (roll.wentOut) {
    return millis >= roll.timeline.outAt && html`<b class="big-moment out" aria-hidden="true">${say("BIG_OUT")}</b>`;
  }
  if (roll.size === "empty" || millis < roll.timeline.finaleAt) {
    return null;
  }
  const title = roll.disaster ? "BIG_DISASTER" : roll.size === "full" ? "BIG_FULL" : "BIG_JACKPOT";
  return html`<b class=${classes("big-moment", `size-${roll.size}`, roll.disaster && "disaster")} aria-hidden="true">
    ${say(title)}<span>${signed(roll.chips.length)}</span><small>${state.players[roll.seat].name}</small>
    ${breaksRecord(state.match, roll) && html`<small class="record">${say("BIG_RECORD")}</small>`}
  </b>`;
}

/** @param {JackpotState} state */
function ending({ match, board }) {
  if (board.loseToWin) {
    return "ENDS_FIRST_OUT";
  }
  const timed = (match.endsAtMillis ?? match.remainingMillis) !== null;
  return timed ? "ENDS_ON_TIME" : board.lastStanding ? "ENDS_LAST_STANDING" : "ENDS_FIRST_OUT";
}

/** @param {{state: JackpotState, roll: ShownRoll | null, millis: number, rolling: boolean}} props */
function Commentary({ state, roll, millis, rolling }) {
  let told = html`<p class="opening">${say(state.board.loseToWin ? "GOAL_LOSE" : "GOAL")} ${say(ending(state))}</p>`;
  if (rolling) {
    told = html`<${TumblingDice} state=${state} />`;
  } else if (roll) {
    const { name, colour } = state.players[roll.seat];
    const gain = chipsMoved(roll, "take") - chipsMoved(roll, "pay");
    const counting = millis < roll.timeline.finaleAt && ["jackpot", "snake-eyes"].includes(roll.kind);
    told = html`<div class="dice">
        ${roll.dice ? html`<${Die} face=${roll.dice.first} /><${Die} face=${roll.dice.second} />` : html`<b class="total ${colour}">${roll.total}</b>`}
      </div>
      <p class=${classes(gain > 0 && !state.board.loseToWin && "gain")}>
        ${counting ? say("ROLLED", name, roll.total) : rollInWords(roll, name)}
      </p>`;
  }
  return html`<div class="commentary" aria-live="polite">${told}</div>`;
}

/** @param {{state: JackpotState}} props */
function TumblingDice({ state: { venue, match } }) {
  const millis = useShowMillis(table, venue, match.suspenseSinceMillis ?? 0, Infinity);
  const step = Number.isFinite(millis) && !venue.style.reducedMotion ? Math.floor(millis / TUMBLE_FACE_MILLIS) : 0;
  return html`<div class="dice tumbling" aria-hidden="true">
    ${[step, step + 2].map((turn) => html`<${Die} face=${TUMBLE_FACES[turn % TUMBLE_FACES.length]} />`)}
  </div>`;
}

/** @param {{state: JackpotState, ready: boolean}} props */
function MyMove({ state, ready }) {
  if (!ready) {
    return html`<p class="note">${waitingWords(state)}</p>`;
  }
  if (!state.board.realDice) {
    return html`<${RollKey} state=${state}>${say("ROLL")}<//>`;
  }
  return html`<p class="hint">${say("TAP_TOTAL")}</p>
    <div class="totals">
      ${range(2, 12).map((total) => html`<button class="key" onClick=${() => act(state.match, "move", { total })}>${total}</button>`)}
    </div>`;
}

/** @param {JackpotState} state */
function waitingWords({ match, board: { purses }, you }) {
  const seat = you.seat ?? 0;
  if (match.turn === null || match.phase === "over") {
    return "";
  }
  if (purses[seat].out) {
    return say("YOU_ARE_OUT");
  }
  let turns = 0;
  for (let next = match.turn; next !== seat; next = (next + 1) % purses.length) {
    turns += Number(!purses[next].out && !purses[next].left);
  }
  if (turns === 0 && match.suspenseSinceMillis !== null) {
    return "";
  }
  return turns <= 1 ? say("YOU_ARE_NEXT") : say("TURNS_UNTIL", turns);
}

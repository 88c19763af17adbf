// The card play: choose cards, and then where they go.
import { IconKey, Sheet } from "../../phone/controls.js";
import { awaitsMove, Onlooker, UndoKey } from "../../phone/game-dock.js";
import { Screen, TurnBar } from "../../phone/screen.js";
import { act } from "../../phone/table.js";
import { classes, html, useEffect, useState } from "../../shared/ui.js";
import { phrases } from "../../shared/words.js";
import { Block, Card, cardName, score } from "./game.js";
import { Guide } from "./phone-guide.js";
import { Hand, useHand } from "./phone-hand.js";
import { DiceKeys, DiceRow, Pool, RoundLine, Seats, toggled } from "./phone-table.js";

const say = phrases("LotteryText");

/** @typedef {ReturnType<typeof useHand>} HandChoice */

/** @param {{state: LotteryState}} props */
export function CardPlay({ state }) {
  const { board, match, hand, you, players } = state;
  const choice = useHand(state);
  const [asked, setAsked] = useState({ stamp: -1, plays: /** @type {Play[]} */ ([]) });
  const myTurn = board.round.turn === you.seat;
  const lit = (choice.ways?.onBlocks ?? []).map((plays) => plays.length > 0);
  useEffect(() => document.querySelector(".seats .lit")?.scrollIntoView({ block: "nearest" }), [lit.indexOf(true)]);

  /** @param {Play} play */
  async function make(play) {
    setAsked({ stamp: -1, plays: [] });
    if (await act(match, "move", { move: "play", play })) {
      choice.clear();
    }
  }

  /** @param {Play[]} plays */
  function offer(plays) {
    if (plays.length === 1 && diceEarned(plays[0]) === 0) {
      make(plays[0]);
    } else {
      setAsked({ stamp: match.stamp, plays });
    }
  }

  /** @param {number} block */
  function playOn(block) {
    // Where the cards do not fit, the table's refusal says why.
    offer(
      lit[block] && choice.ways
        ? choice.ways.onBlocks[block]
        : [{ kind: "add", block, cards: choice.cards, wildAs: null, dice: [] }],
    );
  }

  /** @param {number} seat */
  const blocksOf = (seat) =>
    html`<div class="blocks">
      ${board.blocks.map(
        (block, index) =>
          block.owner === seat &&
          html`<button
            class=${classes(lit[index] && "lit")}
            aria-label=${say(
              "BLOCK_OF",
              players[seat].name,
              block.cards.map((card) => cardName(card, block.wild)),
            )}
            disabled=${!myTurn || choice.cards.length === 0 || !choice.ways}
            onClick=${() => playOn(index)}
          >
            <${Block} block=${block} />
          </button>`,
      )}
      ${board.round.dice.held[seat].length > 0 && html`<${DiceRow} faces=${board.round.dice.held[seat]} />`}
    </div>`;
  /** @param {number} seat */
  const counts = (seat) =>
    html`<small>${say("CARDS", board.seats[seat].count?.hand ?? 0)}</small>
      ${board.round.index > 0 && html`<small class="points">${score(board.seats[seat].total)}</small>`}`;

  const dock = hand
    ? html`${board.lastTurn && html`<p class="last-turn" role="status">${say("LAST_TURN_WARNING")}</p>`}
        <p class="hint" aria-live="polite">${hint(state, hand, choice)}</p>
        <${Hand} hand=${hand} choice=${choice} />
        <${TurnKeys} match=${match} myTurn=${myTurn} choice=${choice} onLay=${offer} />`
    : html`<p class="hint">${news(state)}</p>
        ${you.seat === null && html`<${Onlooker} state=${state} />`}`;

  return html`<${Screen}
      kind="lottery"
      bar=${html`<${TurnBar} state=${state} seat=${board.round.turn} />`}
      dock=${dock}
    >
      <${Guide} state=${state} />
      <${RoundLine} board=${board} />
      <${Pool} board=${board} />
      <${Seats} state=${state} onTurn=${board.round.turn} aside=${counts} below=${blocksOf} />
    <//>
    ${
      asked.stamp === match.stamp &&
      html`<${Question}
        plays=${asked.plays}
        pool=${board.round.dice.pool}
        onNarrow=${offer}
        onAnswer=${make}
        onClose=${() => setAsked({ stamp: -1, plays: [] })}
      />`
    }`;
}

/** @param {{match: MatchState, myTurn: boolean, choice: HandChoice, onLay: (plays: Play[]) => void}} props */
function TurnKeys({ match, myTurn, choice, onLay }) {
  const laying = choice.ways?.laying ?? [];
  const ready = myTurn && awaitsMove(match);
  const pass = () => act(match, "move", { move: "pass" });
  // Both keys keep their places, so that a second tap on one cannot land on the other.
  return html`<div class="keys">
    <${IconKey} icon="sort" label=${say(choice.setsFirst ? "SORT_RUNS" : "SORT_SETS")} onClick=${choice.sortOtherWay} />
    ${
      myTurn
        ? html`<${UndoKey} match=${match} />
            <button class="key main wide" disabled=${!ready || laying.length === 0} onClick=${() => onLay(laying)}>
              ${say("LAY")}
            </button>
            <button class=${classes("key wide", choice.nothingPlayable && "main")} disabled=${!ready} onClick=${pass}>
              ${say("END_TURN")}
            </button>`
        : html`<p class="note">${say("WAITING")}</p>`
    }
  </div>`;
}

/**
 * What is still to be settled once the cards and their place are known.
 * @param {{plays: Play[], pool: number[], onNarrow: (plays: Play[]) => void, onAnswer: (play: Play) => void, onClose: () => void}} props
 */
function Question({ plays, pool, onNarrow, onAnswer, onClose }) {
  const [taken, setTaken] = useState(/** @type {number[]} */ ([]));
  if (plays.length > 1) {
    const swap = plays.some((play) => play.kind === "swap");
    return html`<${Sheet} title=${say(swap ? "ADD_OR_SWAP" : "WHICH_NUMBER")} onClose=${onClose}>
      <div class="keys">
        ${plays.map(
          (play) =>
            html`<button class=${classes("key wide", !swap && "wild-as")} onClick=${() => onNarrow([play])}>
              ${play.kind === "swap" ? say("SWAP_IT") : swap ? say("ADD_IT") : html`<${Card} card=${play.wildAs} />`}
            </button>`,
        )}
      </div>
    <//>`;
  }
  const [play] = plays;
  /** @param {number} die */
  function take(die) {
    const dice = toggled(taken, die);
    setTaken(dice);
    if (play.kind !== "lay" && dice.length === diceEarned(play)) {
      onAnswer({ ...play, dice: dice.map((place) => pool[place]) });
    }
  }
  return html`<${Sheet} title=${say("TAKE_DICE", diceEarned(play))} onClose=${onClose}>
    <${DiceKeys} faces=${pool} chosen=${taken} onTap=${take} />
  <//>`;
}

/** @param {Play} play */
const diceEarned = (play) => (play.kind === "lay" ? 0 : play.dice.length);

/**
 * @param {LotteryState} state
 * @param {SeatHand} hand
 * @param {HandChoice} choice
 */
function hint(state, hand, { cards, ways }) {
  const { board, you } = state;
  const fitsBlock = ways?.onBlocks.some((plays) => plays.length > 0);
  const makesBlock = Boolean(ways?.laying.length);
  if (board.round.turn !== you.seat) {
    return fitsBlock || makesBlock ? say("HINT_PLANNED") : news(state) || say("HINT_PLAN");
  }
  if (hand.justOpened || hand.playable.length === 0) {
    return say(hand.justOpened ? "HINT_OPENED" : "HINT_DONE");
  }
  if (fitsBlock || makesBlock) {
    return say(fitsBlock ? "HINT_PLACE" : "HINT_LAY");
  }
  if (!board.blocks.some((block) => block.owner === you.seat)) {
    return say("HINT_OPEN");
  }
  return say(cards.length > 0 && ways ? "HINT_MORE" : "HINT_PLAY");
}

/**
 * The play that was just made, in words; empty after any other move.
 * @param {LotteryState} state
 */
function news({ board: { latest, blocks }, players }) {
  const play = latest?.move.play;
  if (!play) {
    return "";
  }
  const { name } = players[latest.seat];
  if (play.kind === "lay") {
    return say("NAMED_LAYS", name);
  }
  const { owner } = blocks[play.block];
  if (owner === latest.seat) {
    return say("NAMED_ADDS", name);
  }
  return say(play.kind === "swap" ? "NAMED_SWAPS" : "NAMED_HELPS", name, players[owner].name, play.dice.length);
}

// A page's socket to the table. It keeps the table's state, and comes back by itself.
import { withNames } from "./names.js";
import { useEffect, useReducer } from "./ui.js";
import { askingFor, languages, loadWords, phrases } from "./words.js";

const say = phrases("PageText");

const FIRST_RETRY_MILLIS = 300;
const LONGEST_RETRY_MILLIS = 4000;
const ANSWER_MILLIS = 4000;
const SILENCE_MILLIS = 60000;
const DRIFT_MILLIS = 5;

/** The table's reason for not doing something, ready to show. */
export class Refusal extends Error {
  /** @param {Refused} refused */
  constructor({ reason, text }) {
    super(text);
    this.reason = reason;
  }
}

/** @typedef {{reason: string, text: string}} Refused the reason is a phrase's name, such as `wrong-code` */

const notSent = () => new Refusal({ reason: "not-sent", text: say("NOT_SENT") });

/** @template {TableState} State */
export class Connection {
  /** @param {string} page */
  constructor(page) {
    /** @private */
    this.page = page;
    /** @type {() => readonly string[]} the page's own languages, best first; without any it follows the table's */
    this.wantedLanguages = () => [];
    /** @private the language whose words are here, or on their way */
    this.language = "";
    /** @type {State | null} null until the table has been heard; afterwards the last that was heard */
    this.state = null;
    this.online = false;
    /** Why the table turned this page away, if it said. */
    this.dismissal = "";
    /** @type {() => Promise<unknown>} what the page says first on each new socket; its state shows once that is done */
    this.greet = () => Promise.resolve();
    /** @private @type {WebSocket | null} */
    this.socket = null;
    /** @private @type {Map<number, {resolve: (answer: any) => void, reject: (why: Refusal) => void}>} */
    this.waiting = new Map();
    /** @private @type {Set<() => void>} */
    this.listeners = new Set();
    /** @private @type {Partial<State>} */
    this.parts = {};
    /** @private @type {Partial<State>} the same, with names in the page's language */
    this.named = {};
    /** @private */
    this.greeted = false;
    /** @private */
    this.lastId = 0;
    /** @private */
    this.clockOffset = 0;
    /** @private */
    this.clockKnown = false;
    /** @private */
    this.retryMillis = FIRST_RETRY_MILLIS;
    /** @private */
    this.timer = 0;
  }

  /** Resolves once the page has its words. */
  async start() {
    await loadWords(this.page, this.wantedLanguages());
    this.language = languages().current;
    // A phone that was locked holds a dead socket, and is told nothing of it.
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect());
    addEventListener("pageshow", (event) => event.persisted && this.reconnect());
    addEventListener("online", () => this.reconnect());
    this.reconnect();
  }

  /** The table's clock, in milliseconds. */
  now() {
    return performance.now() + this.clockOffset;
  }

  /**
   * Rejects with a {@link Refusal}. Nothing is kept for later: a move that comes late is a wrong move.
   * @param {string} type
   * @param {object} body
   * @returns {Promise<any>}
   */
  call(type, body = {}) {
    return new Promise((resolve, reject) => {
      if (this.socket?.readyState !== WebSocket.OPEN) {
        throw notSent();
      }
      this.socket.send(JSON.stringify({ id: ++this.lastId, type, body }));
      if (this.waiting.size === 0) {
        this.giveUpAfter(ANSWER_MILLIS);
      }
      this.waiting.set(this.lastId, { resolve, reject });
    });
  }

  /**
   * @param {() => void} listener
   * @returns {() => void} what removes it
   */
  listen(listener) {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  reconnect() {
    this.hangUp();
    const socket = new WebSocket(`ws://${location.host}/socket/${this.page}${askingFor(this.wantedLanguages())}`);
    this.socket = socket;
    this.parts = {};
    this.named = {};
    this.clockKnown = false;

    socket.onopen = async () => {
      await this.greet().catch(() => {});
      if (this.socket === socket) {
        this.greeted = true;
        this.publish();
      }
    };
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.lost();
    this.giveUpAfter(ANSWER_MILLIS);
  }

  /**
   * @private
   * @param {{now?: number, parts?: Partial<State>, reply?: {id: number, answer: unknown, refusal: Refused | null}}} frame
   */
  hear({ now, parts, reply }) {
    if (now !== undefined) {
      // The frame that travelled fastest tells the time best, but clocks drift, so an old one fades.
      const offset = now - performance.now();
      this.clockOffset = this.clockKnown ? Math.max(this.clockOffset - DRIFT_MILLIS, offset) : offset;
      this.clockKnown = true;
      this.parts = { ...this.parts, ...parts };
      this.named = { ...this.named, ...withNames(parts) };
      this.follow(this.parts.language ?? this.language);
      this.publish();
    }
    if (reply) {
      this.settle(reply.id, reply.answer, reply.refusal);
    }
    this.giveUpAfter(this.waiting.size > 0 ? ANSWER_MILLIS : SILENCE_MILLIS);
  }

  /**
   * @private
   * @param {number} id
   * @param {unknown} answer
   * @param {Refused | null} refusal
   */
  settle(id, answer, refusal) {
    const call = this.waiting.get(id);
    this.waiting.delete(id);
    if (refusal === null) {
      call?.resolve(answer);
    } else if (call) {
      call.reject(new Refusal(refusal));
    } else {
      this.dismissal = refusal.text;
    }
  }

  /**
   * Play goes on in the old words until the new ones are here.
   * @private
   * @param {string} language
   */
  async follow(language) {
    if (language !== this.language) {
      this.language = language;
      await loadWords(this.page, [language]);
      this.named = withNames(this.parts);
      this.publish();
    }
  }

  /** @private */
  publish() {
    if (this.greeted && this.named.venue) {
      this.state = /** @type {State} */ (this.named);
      this.online = true;
      this.dismissal = "";
      this.retryMillis = FIRST_RETRY_MILLIS;
      this.listeners.forEach((listener) => listener());
    }
  }

  /** @private */
  lost() {
    this.hangUp();
    this.online = false;
    this.listeners.forEach((listener) => listener());
    // A room of phones must not all come back in the same instant.
    this.timer = setTimeout(() => this.reconnect(), this.retryMillis * (0.5 + Math.random() / 2));
    this.retryMillis = Math.min(LONGEST_RETRY_MILLIS, this.retryMillis * 2);
  }

  /** @private */
  hangUp() {
    clearTimeout(this.timer);
    this.greeted = false;
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    this.waiting.forEach((call) => call.reject(notSent()));
    this.waiting.clear();
  }

  /**
   * @private
   * @param {number} millis
   */
  giveUpAfter(millis) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(), millis);
  }
}

/**
 * Draws the component again whenever the table's state or the connection changes.
 * @template {TableState} State
 * @param {Connection<State>} connection
 */
export function useTable(connection) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useEffect(() => {
    redraw(undefined);
    return connection.listen(() => redraw(undefined));
  }, [connection]);
  return connection.state;
}

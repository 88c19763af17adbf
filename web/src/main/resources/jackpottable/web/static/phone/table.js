// The table, as this phone speaks to it.
import { Connection, Refusal } from "../shared/connection.js";
import { recall, remember } from "./memory.js";
import { toast } from "./toast.js";

const TOKEN_BYTES = 16;

/** @type {Connection<PhoneState>} */
export const table = new Connection("phone");

table.greet = () => table.call("hello", { token: recall("token") });

table.wantedLanguages = () => [recall("language"), ...navigator.languages].filter(Boolean);
// Another tab has joined or switched, and this one shares its seat and language.
addEventListener("storage", ({ key }) => (key === "token" || key === "language") && table.reconnect());

let moving = false;

/**
 * Shows the reason if the table refuses. Resolves to whether it agreed.
 * @param {string} type
 * @param {object} [body]
 */
export async function send(type, body) {
  try {
    await table.call(type, body);
    return true;
  } catch (problem) {
    if (!(problem instanceof Refusal)) {
      throw problem;
    }
    toast(problem.message);
    return false;
  }
}

/**
 * A move in the state that is on show. A second tap before the table has answered is dropped.
 * @param {MatchState} match
 * @param {"roll" | "undo" | "move"} type
 * @param {object} move
 */
export async function act(match, type, move = {}) {
  if (moving) {
    return false;
  }
  moving = true;
  const accepted = await send(type, { stamp: match.stamp, move });
  moving = false;
  return accepted;
}

/**
 * Joins, or with `seat` asks for the seat of that name. Rejects with a Refusal.
 * @param {{name: string, code: string, seat: string}} request
 */
export async function askForSeat(request) {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Offline, the token in hand may be that of a join whose answer was lost, and the call is refused anyway.
  if (table.online) {
    remember("token", token);
  }
  await table.call(request.seat ? "claim" : "join", { ...request, token });
}

/**
 * This phone's guest, if it has joined.
 * @param {PhoneState} state
 */
export function guestOf(state) {
  return state.guests.all.find((guest) => guest.storedName === state.you.name);
}

// Someone who gave no name goes by their colour, which each page says in its own language.
import { phrases } from "./words.js";

const sayColour = phrases("PlayerColour");
const say = phrases("GameText");

/** @param {Pick<Named, "name" | "guestName">} player as the table sent them */
function called({ name, guestName }) {
  if (!guestName) {
    return name;
  }
  const colour = sayColour(guestName.colour.toUpperCase());
  return guestName.number === 1 ? colour : say("NUMBERED_GUEST", colour, guestName.number);
}

/**
 * A copy of what the table sent, in which every player's name is ready to show.
 * @template Sent
 * @param {Sent} sent
 * @returns {Sent}
 */
export function withNames(sent) {
  if (Array.isArray(sent)) {
    return /** @type {Sent} */ (sent.map(withNames));
  }
  if (sent === null || typeof sent !== "object") {
    return sent;
  }
  if ("guestName" in sent) {
    const player = /** @type {Sent & Named} */ (sent);
    return { ...player, name: called(player), storedName: player.name };
  }
  return /** @type {Sent} */ (Object.fromEntries(Object.entries(sent).map(([key, part]) => [key, withNames(part)])));
}

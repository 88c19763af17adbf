// What the phone remembers between visits. Where the browser allows no storage, that lasts until a reload.

/** @type {Map<string, string>} */
const withoutStorage = new Map();

/** @typedef {"token" | "owner" | "name" | "sort" | "guide" | "language"} Memory */

/** @param {Memory} key */
export function recall(key) {
  try {
    return withoutStorage.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Memory} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    withoutStorage.set(key, value);
  }
}

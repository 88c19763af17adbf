// Every word on a page comes from one of the table's resource bundles.
import { format } from "./message-format.js";

const RETRY_MILLIS = 2000;

/** @type {Words} */
let words = { language: "", locale: "en", spoken: [], bundles: {} };
let latestRequest = 0;

/**
 * The end of an address that asks for the first of these languages that the table has, or else for the table's own.
 * @param {readonly string[]} languages
 */
export const askingFor = (languages) =>
  languages.length > 0 ? `?languages=${encodeURIComponent(languages.join())}` : "";

/**
 * Resolves once the words are there, however long the table takes to answer. A later call takes over.
 * @param {string} page
 * @param {readonly string[]} languages
 */
export async function loadWords(page, languages) {
  const request = ++latestRequest;
  while (request === latestRequest) {
    try {
      const loaded = await (await fetch(`/words/${page}${askingFor(languages)}`)).json();
      if (request === latestRequest) {
        words = loaded;
        document.documentElement.lang = words.locale;
      }
      return;
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY_MILLIS));
    }
  }
}

/** The language that the page is in, and all that the table has. */
export const languages = () => ({ current: words.language, spoken: words.spoken });

/**
 * The phrases of one Java enum. PageWordsTest checks the keys, so write each one out in full.
 * @param {string} bundle the enum's name
 * @returns {(key: string, ...values: import("./message-format.js").Value[]) => string}
 */
export function phrases(bundle) {
  return (key, ...values) => format(words.bundles[bundle][key], values, words.locale);
}

/**
 * A number on its own, with a proper minus sign.
 * @param {number} amount
 */
export function figure(amount) {
  return (amount < 0 ? "−" : "") + Math.abs(amount).toLocaleString(words.locale);
}

/**
 * A change of score: +3, or −2.
 * @param {number} amount
 */
export function signed(amount) {
  return (amount < 0 ? "" : "+") + figure(amount);
}

/**
 * Minutes and seconds, as on a clock that counts down.
 * @param {number} millis
 */
export function clockFace(millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

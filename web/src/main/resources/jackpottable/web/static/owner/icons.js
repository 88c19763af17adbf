// The menu's pictures, which are those of the touchscreen.
import { html } from "../shared/ui.js";

const PATHS = {
  back: "M15 5L8 12L15 19",
  health: "M2 12H7L10 5L14 19L17 12H22",
  guests: "M9 5A3.2 3.2 0 1 0 9.01 5M3 20Q3 14.5 9 14.5Q15 14.5 15 20M16 5.5A3 3 0 0 1 16 11.3M18 14.8Q21.5 16 21.5 20",
  phones: "M7 2.5H17V21.5H7ZM11 18H13",
  "past-games": "M7 4H17V10A5 5 0 0 1 7 10ZM7 6H3.5Q3.5 11 7 11.5M17 6H20.5Q20.5 11 17 11.5M12 15V20M8 20H16",
  records: "M12 4A3.7 3.7 0 1 0 12.01 4M5 20Q5 14.5 12 14.5Q19 14.5 19 20",
  audits: "M4 4V20H21M9 16V12M13.5 16V6M18 16V10",
  language: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  venue: "M3 5H21V19H3ZM3 16L9 10.5L14 15.5L17 13L21 16.5M16 9V9.1",
  games: "M4 18L3 7L8.5 11.5L12 5L15.5 11.5L21 7L20 18Z",
  rules: "M4 7H20M4 17H20M9 4V10M15 14V20",
  play: "M8 5L19 12L8 19Z",
  look: "M12 8A4 4 0 1 0 12.01 8M12 2V4M12 20V22M2 12H4M20 12H22M5 5L6.4 6.4M17.6 17.6L19 19M5 19L6.4 17.6M17.6 6.4L19 5",
  sound: "M3 9.5H7L12 5V19L7 14.5H3ZM15.5 9Q17.5 12 15.5 15M18.5 6Q23 12 18.5 18",
  date: "M12 3A9 9 0 1 0 12.01 3M12 7V12L15.5 14",
  tests: "M5 13L10 18L19 7",
  backup: "M12 4V15M7 10.5L12 15.5L17 10.5M5 20H19",
  power: "M12 3V11M7.5 6.5A7.8 7.8 0 1 0 16.5 6.5",
  ok: "M5 13L10 18L19 7",
  warning: "M12 3.5L22 20.5H2ZM12 10V14M12 17.3V17.4",
  failed: "M6 6L18 18M18 6L6 18",
};

/** @param {{name: keyof PATHS}} props */
export function MenuIcon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

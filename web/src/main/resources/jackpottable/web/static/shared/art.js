// Small pictures that all pages and games share. Each is 1em across, so font-size scales it.
import { classes, html } from "./ui.js";
import { phrases } from "./words.js";

const say = phrases("PageText");

/** The same shapes as on the touchscreen, for those who cannot tell the colours apart. */
const SHAPES = {
  heart: "M0 7C-12 -1 -4.5 -9.5 0 -3.5C4.5 -9.5 12 -1 0 7Z",
  diamond: "M0 -8L6.5 0L0 8L-6.5 0Z",
  triangle: "M0 -7.5L7 5H-7Z",
  star: "M0 -8L2.2 -2.9L7.7 -2.4L3.5 1.3L4.8 6.7L0 3.8L-4.8 6.7L-3.5 1.3L-7.7 -2.4L-2.2 -2.9Z",
  square: "M-5 -5H5V5H-5Z",
  moon: "M1.5 -6.8A7 7 0 1 0 6.6 2.4A5.5 5.5 0 0 1 1.5 -6.8Z",
  plus: "M-2.3 -7H2.3V-2.3H7V2.3H2.3V7H-2.3V2.3H-7V-2.3H-2.3Z",
  bolt: "M2.5 -8.5L-5.5 1.5H-1L-2.5 8.5L5.5 -1.5H1Z",
  ring: "M0 -7A7 7 0 0 0 0 7A7 7 0 0 0 0 -7ZM0 -3.6A3.6 3.6 0 0 1 0 3.6A3.6 3.6 0 0 1 0 -3.6Z",
  hourglass: "M-5.5 -6.5H5.5L1 0L5.5 6.5H-5.5L-1 0Z",
  bars: "M-6.5 -5H6.5V-1.5H-6.5ZM-6.5 1.5H6.5V5H-6.5Z",
  arrow: "M-7 -2.2H0V-6.5L8 0L0 6.5V2.2H-7Z",
};

/** For each face, the cells of a three by three grid that have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const ICONS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18h16l1-11-5.5 4L12 4.5 8.5 11 3 7z",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  pause: "M9 5v14M15 5v14",
  people:
    "M12 5a2.5 2.5 0 1 0 .01 0M7.5 19a4.5 5 0 0 1 9 0M4.5 9a1.5 1.5 0 1 0 .01 0M19.5 9a1.5 1.5 0 1 0 .01 0M1.5 18a3 3 0 0 1 3-3M22.5 18a3 3 0 0 0-3-3",
  phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11.5 17.5h1",
  plus: "M5 12h14M12 5v14",
  sort: "M8 19V5L4 9M16 5v14l4-4",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v6M8 20h8",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

const QR_MARGIN = 4;

/** @param {{player: {colour: Colour, shape: Shape}}} props */
export function Badge({ player: { colour, shape } }) {
  return html`<svg class="badge ${colour}" viewBox="-12 -12 24 24" aria-hidden="true">
    <circle r="12" />
    <path d=${SHAPES[shape]} />
  </svg>`;
}

/** @param {{face: number, gold?: boolean}} props */
export function Die({ face, gold }) {
  return html`<svg
    class=${classes("die", gold && "gold")}
    viewBox="0 0 40 40"
    role="img"
    aria-label=${say("DIE", face)}
  >
    <rect class="edge" y="2" width="40" height="38" rx="8" />
    <rect width="40" height="38" rx="8" />
    ${PIPS[face].map((cell) => html`<circle cx=${10.5 + (cell % 3) * 9.5} cy=${9.5 + Math.floor(cell / 3) * 9.5} r="3.6" />`)}
  </svg>`;
}

export function Chip() {
  return html`<svg class="chip" viewBox="-12 -12 24 24" aria-hidden="true">
    <circle r="11.5" />
    <circle class="rim" r="9.55" />
    <circle class="middle" r="6.2" />
  </svg>`;
}

/** @param {{name: keyof ICONS}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** @param {{code: QrPath, link: string}} props */
export function Qr({ code, link }) {
  const side = code.size + 2 * QR_MARGIN;
  return html`<svg
    class="qr"
    viewBox="${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}"
    role="img"
    aria-label=${say("QR_CODE", link)}
  >
    <rect x=${-QR_MARGIN} y=${-QR_MARGIN} width=${side} height=${side} />
    <path d=${code.path} />
  </svg>`;
}

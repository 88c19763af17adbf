// What the server sends to every page. Each type follows the Java record of the same name in jackpottable.web.views.

type Markup = import("preact").ComponentChildren;

type Shape =
  | "heart"
  | "diamond"
  | "triangle"
  | "star"
  | "square"
  | "moon"
  | "plus"
  | "bolt"
  | "ring"
  | "hourglass"
  | "bars"
  | "arrow";

type Colour = "red" | "blue" | "green" | "purple" | "orange" | "cyan" | "pink" | "lime";

/** PublicView. A page extends it with the parts that its Visit adds. */
interface TableState<Board = unknown> {
  /** What this page is to read. */
  language: string;
  venue: Venue;
  pictures: { logo: string | null; slides: string[] };
  leaderboards: { tonight: Leaderboards };
  guests: Guests;
  players: SeatedPlayer[];
  match: MatchState | null;
  tournament: TournamentState | null;
  podium: PodiumState | null;
  board: Board | null;
}

interface Venue {
  name: string;
  style: { theme: "felt" | "neon" | "ocean"; reducedMotion: boolean; colourBlindSafe: boolean };
  pacePercent: number;
  odds: boolean;
  realButtonOnly: boolean;
  games: string[];
  offered: string[];
  doing: "waiting" | "in-menu" | "joining" | "playing";
}

type Leaderboards = Record<"wins" | "jackpots" | "comebacks", (Named & { value: number })[]>;

interface Guests {
  all: PresentGuest[];
  locked: boolean;
  claim: { seat: SeatedPlayer; claimant: string } | null;
}

/** Anyone with a `guestName` field, once names.js has seen to them. */
interface Named {
  /** Ready to show. */
  name: string;
  /** What the table knows them by, in any language. */
  storedName: string;
  guestName: { colour: Colour; number: number } | null;
}

interface PresentGuest extends Named {
  colour: Colour;
  shape: Shape;
  wantsSeat: boolean;
  phone: "none" | "connected" | "away" | "at-table";
  host: boolean;
}

interface SeatedPlayer extends Named {
  colour: Colour;
  shape: Shape;
  bot: boolean;
}

interface MatchState {
  game: string;
  number: number;
  stamp: number;
  phase: "playing" | "paused" | "over";
  turn: number | null;
  left: number[];
  canUndo: boolean;
  takesLatecomers: boolean;
  rollOff: RollOffState | null;
  revealedAtMillis: number;
  suspenseSinceMillis: number | null;
  throwing: boolean;
  celebrateAtMillis: number | null;
  standInAtMillis: number | null;
  countdown: { startsAtMillis: number; endsAtMillis: number } | null;
  endsAtMillis: number | null;
  remainingMillis: number | null;
  jackpotToBeat: number;
  standings: { score: number; won: boolean; place: number }[];
  series: { games: number; finished: number; wins: number[] };
}

interface RollOffState {
  fromMillis: number;
  seats: number[];
  thrown: { seat: number; first: number; second: number }[];
  levelAgain: boolean;
}

interface TournamentState {
  round: number;
  isFinal: boolean;
  heats: { players: SeatedPlayer[]; state: "waiting" | "playing" | "played" | "unplayed" }[];
  upNext: number | null;
  stillIn: string[];
  gamesLeft: number;
  minutesLeft: number;
}

interface PodiumState {
  headline: string;
  steps: { players: SeatedPlayer[]; wins: number | null }[];
}

/** In jackpottable.web.page. */
interface Words {
  language: string;
  locale: string;
  spoken: { language: string; ownName: string }[];
  bundles: Record<string, Record<string, string>>;
}

interface QrPath {
  size: number;
  path: string;
}

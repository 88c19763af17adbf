// What the server sends to the owner's page. Each type follows the Java record of the same name in jackpottable.web.owner.

interface OwnerState extends TableState {
  signIn: SignIn | null;
  menu: MenuTile[];
  section: SectionView<unknown> | null;
}

type OwnerSection =
  | "health"
  | "guests"
  | "phones"
  | "past-games"
  | "records"
  | "audits"
  | "language"
  | "venue"
  | "games"
  | "rules"
  | "play"
  | "look"
  | "sound"
  | "date"
  | "tests"
  | "backup"
  | "power";

/** What each section's component is given. */
interface SectionProps<Details = null> {
  state: OwnerState;
  view: SectionView<Details>;
}

interface SignIn {
  takesSecret: boolean;
  shortestSecret: number;
  notice: string | null;
}

interface MenuTile {
  section: OwnerSection;
  title: string;
  summary: string;
  alarming: boolean;
}

interface SectionView<Details> {
  section: OwnerSection;
  groups: GroupView[];
  remark: RemarkView | null;
  details: Details;
}

interface RemarkView {
  text: string;
  warning: boolean;
}

interface GroupView {
  game: string | null;
  title: string | null;
  settings: SettingView[];
}

type SettingView = { key: string; name: string; hint: string } & (
  | { kind: "on-off"; control: { on: boolean } }
  | { kind: "steps"; control: StepsState<number> }
  | { kind: "time-of-day"; control: StepsState<string> }
  | { kind: "one-of"; control: { names: string[]; chosen: number } }
  | { kind: "line"; control: { text: string; maxLength: number } }
);

interface StepsState<Stop> {
  shown: string;
  less: Stop | null;
  more: Stop | null;
}

interface HealthView {
  verdict: "ok" | "warning" | "failed";
  title: string;
  lines: string[];
  dismissal: string | null;
}

interface LinkView {
  link: string;
  code: QrPath;
}

interface JoiningView {
  address: string;
  code: string;
  printed: boolean;
  join: LinkView;
  tv: string;
  visitors: { role: "guest" | "spectator" | "tv" | "owner"; name: string | null; address: string }[];
}

interface VoidableGame {
  id: string;
  voided: boolean;
}

interface PastGameView {
  number: number;
  id: string;
  title: string;
  finished: string | null;
  minutes: number;
  seats: { name: string; colour: Colour; shape: Shape; score: number; won: boolean }[];
}

interface RegularView {
  name: string;
  colour: Colour;
  shape: Shape;
  banned: boolean;
}

interface RegularsView {
  players: RegularView[];
  season: string;
  nextSeason: number;
}

interface AuditsView {
  total: string;
  charts: ChartView[];
}

interface ChartView {
  title: string;
  bars: { label: string; count: number; emphasised: boolean }[];
  caption: string;
  warning: string | null;
}

interface PicturesView {
  slots: SlotView[];
  maxBytes: number;
  tooHeavy: string;
}

interface SlotView {
  slot: string;
  title: string;
  link: string | null;
}

interface ZonesView {
  chosen: ZoneView;
  regions: { name: string; zones: ZoneView[] }[];
}

interface ZoneView {
  id: string;
  city: string;
}

interface ButtonView {
  name: string;
  pin: string;
  held: boolean;
  presses: number;
}

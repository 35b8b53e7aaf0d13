// What Python tells the page: `facts.py` and `pictures.py` at the build, and `inside/running.py` during play.

type Value = boolean | number | string;
type Values = Record<string, Value>;
/** The files of a data folder by name, in base64. */
type Folder = Record<string, string>;

interface Field {
  name: string;
  default: Value;
  isHardware: boolean;
  game: string;
  choices: Value[];
}

interface Facts {
  version: string;
  seats: { emblem: string; colour: string }[];
  deal: number;
  menu: number;
  languages: Record<string, { name: string; words: Record<string, string> }>;
  keys: string[];
  steadyUs: number;
  releaseUs: number;
  /** In mm: a card, one of its spaces, and the step from one space to the next. */
  card: [number, number];
  space: [number, number];
  spacePitch: [number, number];
  pathUnits: number;
  pictures: string[];
  groups: number;
  levels: number[];
  /** The files beside a hosted page that hold its part for grown-ups. */
  beside: Record<string, { file: string; integrity: string } | undefined>;
  schema: Record<"settings" | "player" | "seat" | "group", Field[]>;
  formerDefaults: Values;
  link: {
    protocol: number;
    maxReply: number;
    usb: [number, number];
  };
  voice: { language: string; steps: number[]; loudness: number[] };
  savedFile: { megabytes: number };
}

interface Card {
  face: number;
  spaces: number[][];
  covered: number;
  /** The spaces to draw the eye to, as a mask. */
  marked: number;
}

/** `zinger.games.mats.Mat` says what each part means. */
interface Player {
  seat: number;
  computer: boolean;
  picture: string;
  cards: Card[];
  event: string;
  state: string;
  pips: number;
  labels: (string | number)[];
  colours: number[];
  pointAt: number[];
}

interface Table {
  scene: string;
  language: string;
  /** The seats of the people, in the order in which they joined. */
  joined: number[];
  /** Those that anyone may take. While a game is on, there are none. */
  freeSeats: number[];
  /** By seat, the animal of the child who is to sit there, or "". */
  expected: string[];
  canLeave: boolean;
  playing: boolean;
  turned: boolean;
  secret: boolean;
  /** Whether the screen asks for Deal, and whether a hand is to point at it. */
  deal: "" | "ready" | "pointed";
  players: Player[];
}

/** A part of the screen, in its own pixels, and the button that it stands for. */
interface Spot extends Box {
  button: number;
}

type Figure = [path: string, ink: boolean][];
type Stroke =
  | ["paint", figure: number, x: number, y: number, colour: string | string[], edge: number, ground: string]
  | ["words", text: string, x: number, baseline: number, size: number, colour: string, align: number]
  | ["thing", x: number, y: number, scale: number];

interface CardParts {
  origins: [number, number][];
  /** The frame's colour, by the card's face. */
  grounds: string[];
  frames: Stroke[][][];
  styles: [thing: string, tint: number][][];
  things: Record<string, Stroke[]>;
  spaces: Record<string, Stroke[]>;
  covers: Stroke[][];
  words: Record<string, Record<string, [text: string, baseline: number, size: number]>>;
  figures: Figure[];
}

interface Size {
  width: number;
  height: number;
}

interface Box extends Size {
  x: number;
  y: number;
}

interface Navigator {
  /** Only Safari has this. */
  audioSession?: { type: string };
  /** Only Chromium has this. */
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

// Only Safari has this.
interface Navigator {
  standalone?: boolean;
}

interface Uint8ArrayConstructor {
  /** Only the browsers of 2025 and later have this. */
  fromBase64?(base64: string): Uint8Array<ArrayBuffer>;
}

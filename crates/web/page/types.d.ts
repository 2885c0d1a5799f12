// What passes between the page and the Rust side: see `face.rs`, `session.rs` and `view.rs`.

/** How a story presents itself. */
export interface Face {
  title: string;
  language: string;
  labels: Record<string, string>;
  stylesheet: string;
  cover: string | null;
}

export interface Contents {
  face: Face;
  /** Keeps this story's saves apart from those of others. */
  identity: string;
  /** A served page has none. */
  packed: Packed | null;
}

/** Each is as `packing.rs` makes it. */
export interface Packed {
  engine: string;
  story: string;
}

/** What the server knows of the story's files. */
export interface Draft {
  revision: string;
  /** Changes only when a new version of the story compiles. */
  build: string;
  face: Face;
  errors: string | null;
}

export type Saves = Record<string, string>;

export type Move =
  | { input: string }
  | { examine: string }
  | { choose: { index: number; label: string } }
  | { cancel: true }
  | { timeout: true }
  | { restore: string };

export interface Request {
  seed?: number;
  moves: Move[];
  saves: Saves;
}

export interface Reply {
  entries: Entry[];
  scene: Scene;
  save: string;
  written: Saves;
}

export interface Engine {
  /** Whether a game is resumed by playing its moves again, rather than from a save. */
  replays: boolean;
  /** Gives null if it no longer has the game. */
  ask(request: Request): Promise<Reply | null>;
}

export interface Run {
  text: string;
  styles?: string[];
}

export interface Mark {
  kind: "fault" | "repair";
  line: string;
  position: number;
  length: number;
}

export interface Entry {
  typed: string | null;
  marks: Mark[];
  runs: Run[];
  spoken: string;
  transcript: string;
  quit: boolean;
  restarted: boolean;
  troubled: boolean;
}

export interface Query {
  id: number;
  type: string;
  options: string[];
  candidates?: { metadata: { hint: string | null } }[];
  groups?: { heading: string; options: number[] }[];
  numbered: boolean;
  interruptible: boolean;
  timeout_ms: number | null;
}

export interface Suggestions {
  exits: string[];
  names: string[];
  verbs: string[];
}

export interface Scene {
  room: string;
  figures: string[];
  query: Query | null;
  time_limit: string | null;
  /** The story has begun and not ended, and is not asking whether to quit or the like. */
  under_way: boolean;
  /** Once the story has ended, the commands that still work. */
  after_ending: string[];
  suggestions: Suggestions;
}

/** What is kept between visits. */
export interface Progress {
  /** Starts the game again, as it was. */
  request: Request;
  /** The end of the log, where `request` will not write it again. */
  entries?: Entry[];
  transcript?: string;
}

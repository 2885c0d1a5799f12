// What passes between the page and the Rust side: see `face.rs`, `session.rs` and `view.rs`.

/** How a story presents itself. */
export interface Face {
  title: string;
  language: string;
  labels: Record<string, string>;
  /** The address of each picture and sound. */
  media: Record<string, string>;
  stylesheet: string;
  cover: string | null;
}

export interface Contents {
  face: Face;
  /** Keeps the lines that were typed in this story apart from those of others. */
  identity: string;
  /** The IFID that the story was first published with, if its source had none. */
  published_as: string | null;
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
  warnings: string[];
}

export type Move =
  | { input: string }
  | { examine: string }
  | { thing: { id: string; name: string } }
  | { meant: { line: string; ids: string[] } }
  | { topic: string }
  | { choose: { index: number; label: string } }
  | { cancel: true }
  | { timeout: true }
  | { elapse: number };

export type Action =
  | { open: object }
  | { play: Move }
  | { restart: number }
  | { import: { text: string; is_sure: boolean } }
  | { extend: { line: string; id: string; name: string } }
  | { map: null }
  | { surroundings: null }
  | { menu: string }
  | { list: null }
  | { export: string | null }
  | { transcript: null };

/** A key and its text, or null to remove it. */
export type Write = [string, string | null];
export type Fault = "full" | "denied";

export interface Request {
  action: Action;
  /** What has changed in the browser's storage, or all that it holds. */
  stored: Record<string, string | null>;
  is_whole: boolean;
  now: number;
  /** If there are any, this is the last request again, and these of its writes fail. */
  refused: [number, Fault][];
}

export interface Reply {
  entries: Entry[];
  /** The entries replace the log. */
  is_fresh: boolean;
  scene: Scene;
  writes: Write[];
  bookmark: string | null;
  story: string;
  is_losing: boolean;
  answer: unknown;
}

export interface Engine {
  /** Gives null if it no longer has the game. */
  ask(request: Request): Promise<Reply | null>;
}

export interface Run {
  text: string;
  styles?: string[];
  /** A turn that an earlier release kept has styles, but none of these. */
  thing?: string;
  topic?: string;
  exit?: string;
  command?: string;
  picture?: string;
  named_styles?: string[];
  lists_map?: boolean;
  screen?: "pause" | "clear";
  sound?: string;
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
  /** The printed names of the things that it named. */
  names?: string[];
  spoken: string;
  quit: boolean;
  /** It came of time passing, and not of anything that the player did. */
  is_timed?: boolean;
}

export interface Query {
  id: number;
  type: string;
  options: string[];
  candidates?: { id: string; hint_position?: number }[];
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
  music: string | null;
  has_map: boolean;
  /** The story's own. */
  prompt: string | null;
  /** How long there is until the story's next event. */
  due_ms: number | null;
  /** Until the game has begun, some lines to try. */
  examples: string[];
  query: Query | null;
  time_limit: string | null;
  /** Once the story has ended, the commands that still work. */
  after_ending: string[];
  suggestions: Suggestions;
}

export interface MapExit {
  direction: string;
  heading: [number, number] | null;
  rise: number;
  /** A position among the rooms, unless it is untried. */
  to: number | null;
  has_door: boolean;
}

export interface MapRoom {
  place: { id: string; column: number; row: number; level: number; is_here: boolean; exits: MapExit[] };
  label: string;
  /** Its level, in words. */
  floor: string;
  /** What goes there. */
  line: string | null;
}

export interface Named {
  id: string;
  /** As it is printed, and with what tells it from its namesakes. */
  name: string;
  label: string;
  is_carried: boolean;
}

export interface Surroundings {
  things: Named[];
  /** Lines that name nothing. */
  lines: string[];
}

export interface MenuItem {
  line: string;
  ids: string[];
  /** The other thing that it names, and the line with a gap in that one's place. */
  other: Named | null;
  pattern: string;
  /** It is offered for every thing alike. */
  is_general: boolean;
}

// The player's map, as a picture in which a room can be tapped.

/** @import { MapExit, LabelledRoom } from "./types.js" */
import { find } from "./dom.js";
import { label } from "./face.js";
import { Store } from "./store.js";

/** @typedef {[number, number]} Point */

/** Half the size of a room, and the distance from one to the next. */
const [HALF_X, HALF_Y, PITCH_X, PITCH_Y] = [50, 23, 130, 78];
const MARGIN = 34;
const STUB = 13;
const LETTERS_TO_A_LINE = 14;
const WIDE = "(min-width: 72rem)";

const preferences = new Store("");
const pane = find("map", HTMLElement);
const toggle = find("open-map", HTMLButtonElement);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(room: LabelledRoom) => Point} */
const centre = ({ place }) => [MARGIN + HALF_X + place.column * PITCH_X, MARGIN + HALF_Y + place.row * PITCH_Y];

/**
 * Where an exit leaves its room, and which way. Stairs and the like have places of their own, beside the compass's.
 * @param {LabelledRoom} room
 * @param {MapExit} exit
 * @returns {[Point, Point]}
 */
function port(room, exit) {
  const [x, y] = centre(room);
  if (exit.heading) return [[x + exit.heading[0] * HALF_X, y + exit.heading[1] * HALF_Y], exit.heading];
  const isFirst = room.place.exits.find((other) => !other.heading && other.rise === 0) === exit;
  const [side, edge] = exit.rise === 0 ? (isFirst ? [1, 1] : [-1, -1]) : [exit.rise, -exit.rise];
  return [[x + side * HALF_X * 0.5, y + edge * HALF_Y], [0, edge]];
}

/** @type {(from: Point, way: Point, length: number) => Point} */
const along = ([x, y], [dx, dy], length) => [x + dx * length, y + dy * length];

/**
 * @param {LabelledRoom[]} rooms
 * @param {number} from
 * @param {MapExit} exit
 */
function line(rooms, from, exit) {
  const [room, goal] = [/** @type {LabelledRoom} */ (rooms[from]), rooms[exit.to ?? -1]];
  const [start, way] = port(room, exit);
  const drawn = [];
  const isFar = [room, goal ?? room].every((it) => it.place.level !== levelOf(rooms));
  const classes = ["way", exit.heading ? "" : "stairs", goal ? "" : "untried"].join(" ");
  if (goal) {
    const backs = shownExits(goal).filter((back) => back.to === from && back !== exit);
    const back = backs.find((it) => it.rise === -exit.rise && !it.heading === !exit.heading) ?? backs[0];
    const [end, out] = port(goal, back ?? { ...exit, heading: exit.heading && [-exit.heading[0], -exit.heading[1]], rise: -exit.rise });
    const pull = Math.min(40, Math.hypot(end[0] - start[0], end[1] - start[1]) / 3) || 30;
    const path = `M${start} C${along(start, way, pull)} ${along(end, out, pull)} ${end}`;
    // Two exits that face each other share a line.
    const isShared = backs.length === 1 && shownExits(room).filter((it) => it.to === exit.to).length === 1;
    if (!isShared || from <= (exit.to ?? 0)) drawn.push(shape("path", { class: classes, d: path }));
    const [tail, wing] = [along(end, out, 8), /** @type {Point} */ ([-out[1], out[0]])];
    if (!back) drawn.push(shape("path", { class: "arrow", d: `M${end} L${along(tail, wing, 4)} L${along(tail, wing, -4)}Z` }));
  } else {
    const [cx, cy] = along(start, way, STUB + 2);
    drawn.push(shape("path", { class: classes, d: `M${start} L${along(start, way, STUB)}` }), shape("circle", { class: "untried", cx, cy, r: 3.5 }));
  }
  const [at, across] = [along(start, way, 6), /** @type {Point} */ ([-way[1], way[0]])];
  if (exit.has_door) drawn.push(shape("path", { class: "door", d: `M${along(at, across, 6)} L${along(at, across, -6)}` }));
  if (!exit.heading) {
    const [x, y] = along(start, way, 9);
    drawn.push(shape("text", { class: "direction", x: x + 6, y: y + 3 }, [exit.direction]));
  }
  return shape("g", { class: isFar ? "far" : "" }, drawn);
}

/** @param {LabelledRoom} room IN or UP is often only another word for a way that the compass has. */
function shownExits({ place: { exits } }) {
  return exits.filter((exit) => exit.heading || exit.to === null || !exits.some((it) => it.heading && it.to === exit.to));
}

/** @param {LabelledRoom[]} rooms */
function levelOf(rooms) {
  return rooms.find((room) => room.place.is_here)?.place.level ?? 0;
}

/** @param {string} name */
function wrapped(name) {
  /** @type {string[]} */
  const lines = [];
  for (const word of name.split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= LETTERS_TO_A_LINE) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  const cut = (/** @type {string} */ line) => ([...line].length > LETTERS_TO_A_LINE ? `${[...line].slice(0, LETTERS_TO_A_LINE - 1).join("")}…` : line);
  return [...lines.slice(0, 2), lines.slice(2).join(" ")].filter(Boolean).map(cut);
}

/**
 * @param {LabelledRoom} room
 * @param {LabelledRoom[]} rooms
 * @param {(room: LabelledRoom) => void} walk
 */
function box(room, rooms, walk) {
  const [[x, y], lines, { is_here, level }] = [centre(room), wrapped(room.label), room.place];
  const words = lines.map((line, at) => shape("text", { x, y: y + 4 + 13 * (at - (lines.length - 1) / 2) }, [line]));
  const frame = shape("rect", { x: x - HALF_X, y: y - HALF_Y, width: HALF_X * 2, height: HALF_Y * 2, rx: 7 });
  const isFar = level !== levelOf(rooms);
  const name = [room.label, is_here && label("here"), isFar && room.floor].filter(Boolean).join(", ");
  const classes = ["room", is_here && "here", isFar && "far"].filter(Boolean).join(" ");
  const group = shape("g", { class: classes, role: room.line ? "link" : "img" }, [shape("title", {}, [name]), frame, ...words]);
  if (room.line) {
    group.setAttribute("tabindex", "0");
    group.addEventListener("click", () => walk(room));
    group.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), walk(room)));
  }
  return group;
}

export class MapPane {
  #fetch;
  #walk;
  #drawn = "";
  #isWanted = matchMedia(WIDE).matches && preferences.read("map") !== false;

  /**
   * @param {() => Promise<unknown>} fetch
   * @param {(room: LabelledRoom) => void} walk
   */
  constructor(fetch, walk) {
    this.#fetch = fetch;
    this.#walk = walk;
    toggle.addEventListener("click", () => {
      this.#isWanted = !this.#isWanted;
      if (matchMedia(WIDE).matches) preferences.write("map", this.#isWanted);
      this.update(true, false);
    });
  }

  /**
   * @param {boolean} hasMap
   * @param {boolean} isAskedFor
   */
  async update(hasMap, isAskedFor) {
    this.#isWanted ||= isAskedFor;
    toggle.hidden = !hasMap;
    pane.hidden = !hasMap || !this.#isWanted;
    toggle.setAttribute("aria-expanded", String(!pane.hidden));
    const rooms = /** @type {LabelledRoom[] | undefined} */ (pane.hidden ? undefined : await this.#fetch());
    const before = this.#drawn;
    this.#drawn = JSON.stringify(rooms) ?? "";
    if (rooms && this.#drawn !== before) this.#draw(rooms);
  }

  /** @param {LabelledRoom[]} rooms */
  #draw(rooms) {
    const far = (/** @type {0 | 1} */ axis) => rooms.reduce((most, room) => Math.max(most, centre(room)[axis]), 0) + MARGIN;
    const lines = rooms.flatMap((room, at) => shownExits(room).map((exit) => line(rooms, at, exit)));
    const size = { width: far(0) + HALF_X, height: far(1) + HALF_Y };
    const ways = shape("g", { "aria-hidden": "true" }, lines);
    pane.replaceChildren(shape("svg", size, [ways, ...rooms.map((room) => box(room, rooms, this.#walk))]));
    const here = rooms.find((room) => room.place.is_here);
    if (here) pane.scrollTo(centre(here)[0] - pane.clientWidth / 2, centre(here)[1] - pane.clientHeight / 2);
  }
}

/** @import { Fit, Quality, Query, Slot, Step } from "./generated.js" */
import { Instance } from "./instance.js";

/**
 * @typedef {object} Action
 * @property {Record<string, Slot | `${Slot}?`>} [slots] By name, in order. A `?` makes one optional.
 * @property {string[]} [patterns] In a story's notation, such as `kick|punt <item>`.
 * @property {string[]} [borrow] Library actions whose patterns it takes. Its slots must have their names.
 * @property {("risky" | "glance" | "examines")[]} [marks]
 */

/**
 * @typedef {object} ParserThing
 * @property {string} name Its printed name.
 * @property {string[]} [also] Its other names.
 * @property {number | null} [within] What it is in, on or held by.
 * @property {string[]} [states] Words that players can type and questions can show, such as `closed|shut`.
 * @property {Quality[]} [qualities]
 */

/**
 * Your game's world, whose things go by whole numbers. It is looked at afresh for each command.
 * @typedef {object} World
 * @property {() => number} player
 * @property {() => Iterable<number>} scope All that the player can perceive.
 * @property {(thing: number) => ParserThing} describe
 * @property {(action: string, slot: string, thing: number) => Fit} [fit] The best fit is chosen without a question.
 * @property {(action: string, slot: string) => number | null} [defaultFor] What fills a slot that was left out.
 */

/** The parser alone, for a game that keeps its own world and rules. */
export class Parser {
  #instance;

  /**
   * @private
   * @param {Instance} instance
   */
  constructor(instance) {
    this.#instance = instance;
  }

  /** @param {{ actions: Record<string, Action>, directions?: Record<string, string[]>, language?: string }} grammar */
  static async create({ actions, directions = {}, language = "english" }) {
    /** @param {[string, string]} slot */
    const given = ([name, kind]) => [name, kind.replace(/\?$/, ""), kind.endsWith("?")];
    const all = Object.entries(actions).map(([id, it]) => ({ ...it, id, slots: Object.entries(it.slots ?? {}).map(given) }));
    const parser = new Parser(await Instance.start());
    parser.#send({ create: { language, directions: Object.entries(directions), actions: all } });
    return parser;
  }

  /** The question that awaits an answer. @returns {Query | null} */
  get query() {
    return this.#send("query");
  }

  /** Takes a typed line, for `steps` to work through. @param {string} line */
  input(line) {
    this.#send({ input: line });
  }

  /** Answers the question with one of its options. @param {number} index Counted from 0. */
  choose(index) {
    this.#send({ choose: index });
  }

  /** Ends the question without an answer. */
  cancel() {
    this.#send("cancel");
  }

  /**
   * What to do, say and ask. Each command is understood in the world as the last one left it.
   * @param {World} world
   * @returns {Generator<Step, void>}
   */
  *steps(world) {
    /** @param {[keyof World, any[]]} question */
    const answer = ([method, values]) =>
      method === "scope" ? [...world.scope()] : /** @type {Function | undefined} */ (world[method])?.apply(world, values);
    for (let step; (step = this.#instance.send("parse", "step", answer).reply); ) yield step;
  }

  /** Drops the rest of the line, as when one of its commands has failed. */
  stop() {
    this.#send("stop");
  }

  /** Forgets a thing that is gone for good. @param {number} thing */
  forget(thing) {
    this.#send({ forget: thing });
  }

  /** JSON with the pronouns, learnt choices, things seen and any open question. @returns {string} */
  save() {
    return this.#send("save");
  }

  /** @param {string} save */
  restore(save) {
    this.#send({ restore: save });
  }

  /** @param {unknown} request */
  #send(request) {
    return this.#instance.send("parse", request).reply;
  }
}

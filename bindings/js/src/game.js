/** @import { Answer, Query, Request, SettingChanges, Subject, Turn } from "./generated.js" */
/** @import { Instance } from "./instance.js" */
import { PritheeError } from "./errors.js";

/**
 * A story's value. Things, directions and named values go by their ids, and `nothing` is null.
 * @typedef {any} Value
 */
/** @typedef {(...values: any[]) => unknown} HostFunction */
/** @typedef {(values: Record<string, any>) => void} CueHandler */
/** @typedef {(now: any, before: any) => void} Watcher */

/**
 * @typedef {object} StartOptions
 * @property {number} [seed] The same story, seed and input give the same game everywhere. The default is random.
 * @property {SettingChanges} [settings] How the parser converses, where that is not to be as the story has it.
 * @property {unknown} [lasting] What an earlier game gave as its `lasting()`.
 * @property {Record<string, HostFunction>} [functions] As for `supply`, but in time for the opening.
 * @property {Record<string, CueHandler>} [cues] As for `on`, but in time for the opening.
 */

/** @type {FinalizationRegistry<[Instance, number]>} */
const unreachable = new FinalizationRegistry(([instance, game]) => instance.send("play", { game, close: true }));

/** Listeners that go on answering changes with changes would never let the call return. */
const MOST_ECHOES = 10_000;

/** One playing of a story. */
export class Game {
  #instance;
  #id;
  #functions;
  /** @type {Set<[string, CueHandler]>} */
  #handlers = new Set();
  /** @type {Set<[string, Watcher]>} */
  #watchers = new Set();
  /** The listeners' calls that are being made, in order. @type {(() => unknown)[]} */
  #calls = [];

  /**
   * Use `story.start`.
   * @param {Instance} instance
   * @param {Request} request
   * @param {Record<string, HostFunction>} functions
   * @param {Record<string, CueHandler>} cues
   */
  constructor(instance, request, functions, cues) {
    this.#instance = instance;
    this.#functions = new Map(Object.entries(functions));
    const { reply, thrown } = this.#send(request);
    this.#id = /** @type {number} */ (reply.game);
    unreachable.register(this, [instance, this.#id], this);
    /** The latest reply, which at first is the opening. @type {Turn} */
    this.lastTurn = reply;
    for (const [cue, handler] of Object.entries(cues)) this.on(cue, handler);
    this.#take(reply, thrown);
  }

  /** The question that awaits an answer. @returns {Query | null} */
  get query() {
    return this.lastTurn.query;
  }

  /** Plays a typed line: commands, or the answer to a question. @param {string} line */
  input(line) {
    return this.#play({ input: line });
  }

  /** Answers the question with one of its options. @param {number} index Counted from 0. */
  choose(index) {
    return this.#play({ choose: { query: this.#queryId(), index } });
  }

  /** Ends the question without an answer. */
  cancel() {
    return this.#play({ cancel: this.#queryId() });
  }

  /** Reports that the question has run out of time. A game has no clock of its own. */
  timeout() {
    return this.#play({ timeout: this.#queryId() });
  }

  /** Reports that time has passed, for the story's timers in seconds. @param {number} milliseconds */
  elapse(milliseconds) {
    return this.#play({ elapse: Math.round(milliseconds) });
  }

  /**
   * A variable, or a thing's property, trait, exit, `holder` or `room`, such as `gold`, `lamp.lit` or `fares[inn].price`.
   * @param {string} name
   * @returns {Value}
   */
  get(name) {
    return this.#ask({ get: name }).value;
  }

  /**
   * Changes what `get` reads. It runs no rule and takes no turn.
   * @param {string} name
   * @param {Value} value
   */
  set(name, value) {
    return this.setAll({ [name]: value });
  }

  /** Makes all of these changes, or none. @param {Record<string, Value>} values */
  setAll(values) {
    const missing = Object.keys(values).find((name) => values[name] === undefined);
    if (missing !== undefined) throw new PritheeError(`cannot set \`${missing}\` to undefined; \`nothing\` is null`);
    return this.#play({ assign: values });
  }

  /**
   * @param {string} thing
   * @param {string | null} holder Null takes it off stage.
   */
  move(thing, holder) {
    return this.set(`${thing}.holder`, holder);
  }

  /**
   * Calls one of the story's functions. The turn has whatever it printed, and its result as `value`.
   * @param {string} name
   * @param {Value[]} values
   */
  call(name, ...values) {
    return this.#play({ call: { function: name, values } });
  }

  /**
   * Has the player attempt an action, with no parsing. The turn's `value` is whether it was done.
   * @param {string} action
   * @param {Value[]} values For its slots, in order.
   */
  try(action, ...values) {
    return this.#play({ try: { action, values } });
  }

  /**
   * The same, for another character.
   * @param {string} actor
   * @param {string} action
   * @param {Value[]} values
   */
  tryBy(actor, action, ...values) {
    if (typeof actor !== "string") throw new PritheeError(`the actor must be a thing's id, not ${String(actor)}`);
    return this.#play({ try: { action, values, actor } });
  }

  /**
   * Calls back after each turn that leaves something changed.
   * @param {string} name As for `get`.
   * @param {Watcher} watcher
   * @returns {() => void} Stops it.
   */
  watch(name, watcher) {
    /** @type {[string, Watcher]} */
    const entry = [name, watcher];
    this.#ask({ watch: name });
    this.#watchers.add(entry);
    return () => {
      if (this.#watchers.delete(entry) && ![...this.#watchers].some(([own]) => own === name)) this.#ask({ unwatch: name });
    };
  }

  /**
   * Calls back for each time that the story sends a cue, once its turn is over.
   * @param {string} cue
   * @param {CueHandler} handler
   * @returns {() => void} Stops it.
   */
  on(cue, handler) {
    const { cues } = this.#inspect("bridge", "bridge");
    if (!Object.hasOwn(cues, cue)) {
      throw new PritheeError(`\`${cue}\` is not a cue; the story has ${Object.keys(cues).join(", ") || "none"}`);
    }
    /** @type {[string, CueHandler]} */
    const entry = [cue, handler];
    this.#handlers.add(entry);
    return () => void this.#handlers.delete(entry);
  }

  /**
   * Answers for one of the story's `host function`s. If it throws, the command is taken back and the error is thrown on.
   * @param {string} name
   * @param {HostFunction} supplied It must return at once, and cannot use any game of this story.
   */
  supply(name, supplied) {
    this.#ask({ supply: name });
    this.#functions.set(name, supplied);
  }

  /**
   * What the story's `word` declarations give a narrator to know of a word.
   * @param {string} word
   * @returns {Record<string, string>}
   */
  context(word) {
    return this.#ask({ context: word }).context;
  }

  /** The lines that make sense now. */
  commands() {
    return this.#inspect("commands", "lines");
  }

  /** Every thing and room by its id, hidden ones too. */
  things() {
    return this.#inspect("world", "things");
  }

  /** The values of the story's lasting variables, to be stored and given to the next `start`. */
  lasting() {
    return this.#inspect("lasting", "lasting");
  }

  /** The whole game but for its undo history, as the JSON of a save's file. */
  save() {
    return JSON.stringify(this.#ask({ save: true }).saved);
  }

  /** Returns to a save of this story, even one made before the story was edited. @param {string} save */
  restore(save) {
    let saved;
    try {
      saved = JSON.parse(save);
    } catch (error) {
      throw new PritheeError(`this is no save: ${/** @type {Error} */ (error).message}`);
    }
    return this.#play({ restore: saved });
  }

  /** A cheap copy that plays on by itself. It has the supplied functions, but no undo history, watchers or handlers. */
  fork() {
    return new Game(this.#instance, { game: this.#id, fork: true }, Object.fromEntries(this.#functions), {});
  }

  /** Starts the random generator afresh, so that forks of one game can meet different luck. @param {number} seed */
  reseed(seed) {
    this.#ask({ reseed: seed });
  }

  /** Starts to write down all that happens, for `recording`. */
  record() {
    this.#ask({ record: true });
  }

  /** A transcript from the call of `record` on, which `story.replay` plays again. */
  recording() {
    return this.#inspect("recording", "recording");
  }

  /** Frees the game now. That also happens, in time, once nothing refers to it. */
  close() {
    if (unreachable.unregister(this)) this.#ask({ close: true });
  }

  #queryId() {
    if (!this.query) throw new PritheeError("no question awaits an answer");
    return this.query.id;
  }

  /** @param {Request} request */
  #send(request) {
    /** @param {{ host_call: { function: string, values: unknown[] } }} question */
    const answer = ({ host_call: { function: name, values } }) => ({ return: this.#functions.get(name)?.(...values) ?? null });
    const sent = this.#instance.send("play", request, answer);
    if (sent.reply.error) throw sent.thrown.length > 0 ? sent.thrown[0] : new PritheeError(sent.reply.error.message);
    return sent;
  }

  /** @param {Request} request */
  #ask(request) {
    return this.#send({ game: this.#id, ...request }).reply;
  }

  /**
   * @template {string} Field
   * @param {Subject} subject
   * @param {Field} field
   * @returns {Extract<Answer, Record<Field, unknown>>[Field]}
   */
  #inspect(subject, field) {
    return this.#ask({ inspect: subject })[field];
  }

  /** @param {Request} request */
  #play(request) {
    const { reply, thrown } = this.#send({ game: this.#id, ...request });
    return this.#take(reply, thrown);
  }

  /**
   * The events of a listener's own calls wait their turn. All are told before the first error is thrown on.
   * @param {Turn} turn
   * @param {unknown[]} thrown
   */
  #take(turn, thrown) {
    this.lastTurn = turn;
    const isNested = this.#calls.length > 0;
    for (const event of turn.events) {
      if (event.type === "cue") this.#queue(this.#handlers, event.name, (handler) => handler(event.values));
      if (event.type === "changed") this.#queue(this.#watchers, event.name, (watcher) => watcher(event.new, event.old));
    }
    const errors = isNested ? thrown : [...thrown, ...this.#tell()];
    if (errors.length > 0) throw errors[0];
    return turn;
  }

  /**
   * @template Listener
   * @param {Set<[string, Listener]>} listeners
   * @param {string} name
   * @param {(listener: Listener) => void} call
   */
  #queue(listeners, name, call) {
    for (const entry of listeners) if (entry[0] === name) this.#calls.push(() => listeners.has(entry) && call(entry[1]));
  }

  /** Gives what the listeners threw. */
  #tell() {
    const thrown = [];
    let echoes = 0;
    for (const call of this.#calls) {
      const queued = this.#calls.length;
      try {
        call();
      } catch (error) {
        thrown.push(error);
      }
      if (this.#calls.length > queued && ++echoes > MOST_ECHOES) {
        thrown.push(new RangeError("watchers and handlers keep setting each other off"));
        break;
      }
    }
    this.#calls = [];
    return thrown;
  }
}

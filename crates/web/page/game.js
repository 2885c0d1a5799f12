// The game in progress: it sends moves to the engine one at a time, and keeps the player's place.

/** @import { Engine, Entry, Move, Progress, Query, Reply, Request, Scene } from "./types.js" */
/** @import { Store } from "./store.js" */

/** How much of the log comes back after a reload. */
const KEPT_ENTRIES = 100;
/** The slot for a game that was replaced, or could not be resumed. */
const PREVIOUS = "previous-autosave";

/**
 * @typedef {object} Audience
 * @property {(entries: Entry[], scene: Scene, isFresh: boolean) => void} show `isFresh`: these replace the log.
 * @property {(isBusy: boolean) => void} busy
 * @property {(error: unknown) => void} fail
 */

export class Game {
  /** The whole game, in the terminal's formats. */
  save = "";
  transcript = "";
  /** @type {Query | null} */
  query = null;
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Request | null} Every move since the start. */
  #journal = null;
  /** @type {Move[]} A save and, if the story has ended, the move that ended it, so that UNDO outlives a reload. */
  #place = [];
  #hasEnded = false;
  /** The latest save that the player could want back after starting again. */
  #worthKeeping = "";
  #queue = Promise.resolve();
  #waiting = 0;
  #engine;
  #store;
  #audience;

  /**
   * @param {Engine} engine
   * @param {Store} store
   * @param {Audience} audience
   */
  constructor(engine, store, audience) {
    this.#engine = engine;
    this.#store = store;
    this.#audience = audience;
  }

  /** Goes on from where the player was, in the story as it is now. */
  resume() {
    return this.#enqueue(async () => {
      const kept = this.#journal ? { request: this.#journal } : this.#store.read("progress");
      try {
        if (kept) return await this.#begin(/** @type {Progress} */ (kept));
      } catch (error) {
        // Only what came from storage can be of the wrong shape.
        if (this.#journal) throw error;
      }
      await this.#begin({ request: this.#opening([]) });
    });
  }

  /** @param {string[]} commands To play at once. */
  restart(commands = []) {
    return this.#enqueue(async () => {
      this.#setAside();
      await this.#begin({ request: this.#opening(commands.map((input) => ({ input }))) });
      this.#keep();
    });
  }

  /**
   * @param {Move} move
   * @param {number} [query] The move is dropped unless this query is still the active one.
   */
  play(move, query) {
    return this.#enqueue(async () => {
      const journal = this.#journal;
      if (!journal || (query !== undefined && query !== this.query?.id)) return;
      const request = { moves: [move], saves: this.#store.saves };
      let reply = await this.#engine.ask(request);
      if (!reply) {
        await this.#begin({ request: journal });
        reply = await this.#ask(request);
      }
      journal.moves.push(move);
      this.#store.addSaves(reply.written);
      if (reply.entries.some((entry) => entry.restarted)) this.#setAside();
      if (!this.#hasEnded) this.#place.push(move);
      this.#record(reply, false);
      this.#keep();
    });
  }

  /** @param {Move[]} moves */
  #opening(moves) {
    const asked = new URLSearchParams(location.search).get("seed") ?? "";
    const seed = /^\d{1,15}$/.test(asked) ? Number(asked) : Math.floor(Math.random() * 2 ** 32);
    return { seed, moves, saves: this.#store.saves };
  }

  /** @param {Progress} progress */
  async #begin({ request, entries, transcript }) {
    const reply = await this.#ask(request);
    const isTroubled = reply.entries.some((entry) => entry.troubled);
    const [first] = request.moves;
    if (isTroubled && first && "restore" in first) this.#store.addSaves({ [PREVIOUS]: first.restore });
    const isAsItWas = entries && !isTroubled;
    this.#place = [...request.moves];
    this.#record(isAsItWas ? { ...reply, entries } : reply, true);
    if (isAsItWas) this.transcript = transcript ?? "";
    this.#journal = request;
  }

  /** @param {Request} request */
  async #ask(request) {
    const reply = await this.#engine.ask(request);
    if (!reply) throw new Error("the engine has lost the game");
    return reply;
  }

  /**
   * @param {Reply} reply
   * @param {boolean} isFresh
   */
  #record({ entries, scene, save }, isFresh) {
    this.#entries = (isFresh ? entries : this.#entries.concat(entries)).slice(-KEPT_ENTRIES);
    this.transcript = (isFresh ? "" : this.transcript) + entries.map((entry) => entry.transcript).join("");
    this.save = save;
    this.query = scene.query;
    this.#hasEnded = scene.after_ending.length > 0;
    if (!this.#hasEnded) this.#place = [{ restore: save }];
    if (scene.under_way) this.#worthKeeping = save;
    this.#audience.show(entries, scene, isFresh);
  }

  #setAside() {
    if (this.#worthKeeping) this.#store.addSaves({ [PREVIOUS]: this.#worthKeeping });
  }

  #keep() {
    if (this.#engine.replays) return this.#store.write("progress", { request: this.#journal });
    // A save outlives a new release of the story, where the same moves might go another way.
    const request = { seed: this.#journal?.seed, moves: this.#place, saves: {} };
    this.#store.write("progress", { request, entries: this.#entries, transcript: this.transcript });
    if (this.#store.isLosing) this.#store.write("progress", { request });
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    this.#audience.busy(++this.#waiting > 0);
    this.#queue = this.#queue
      .then(task)
      .catch(this.#audience.fail)
      .finally(() => this.#audience.busy(--this.#waiting > 0));
    return this.#queue;
  }
}

// The game in progress. It sends the engine one thing at a time, and stores what the engine says to store.

/** @import { Action, Engine, Entry, Fault, PageMove as Move, Query, Reply, Scene } from "./types.js" */
import { Clock } from "./clock.js";
import { Shelf, bookmark, released } from "./shelf.js";

/**
 * @typedef {object} Audience
 * @property {(entries: Entry[], scene: Scene, isFresh: boolean) => void} show `isFresh`: these replace the log.
 * @property {(isBusy: boolean) => void} busy
 * @property {(error: unknown) => void} fail
 */

function seed() {
  const asked = new URLSearchParams(location.search).get("seed") ?? "";
  return /^\d{1,15}$/.test(asked) ? Number(asked) : Math.floor(Math.random() * 2 ** 32);
}

export class Game {
  /** @type {Query | null} */
  query = null;
  /** Whether closing the page would lose anything. */
  isLosing = false;
  #story = "";
  #shelf = new Shelf();
  clock = new Clock(() => this.#enqueue(() => this.#playEvent()));
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #engine;
  #publishedAs;
  #audience;

  /**
   * @param {Engine} engine
   * @param {string | null} publishedAs
   * @param {Audience} audience
   */
  constructor(engine, publishedAs, audience) {
    this.#engine = engine;
    this.#publishedAs = publishedAs;
    this.#audience = audience;
  }

  /** Goes on from where the player was, in the story as it is now. */
  resume() {
    return this.#enqueue(() => this.#open());
  }

  /**
   * @param {Move} move
   * @param {number} [query] The move is dropped unless this query is still the active one.
   * @returns {Promise<unknown>} The line that it came to, if it was one.
   */
  play(move, query) {
    return this.#enqueue(async () => {
      if (query !== undefined && query !== this.query?.id) return undefined;
      if (this.clock.waited > 0) await this.#act({ play: { elapse: this.clock.waited } });
      return (await this.#act({ play: move }))?.entries[0]?.typed;
    });
  }

  /** A move that was made first may have put the event off. */
  async #playEvent() {
    const elapse = this.clock.arrived;
    if (elapse !== null) await this.#act({ play: { elapse } });
  }

  restart() {
    return this.ask({ restart: seed() });
  }

  /**
   * @param {Action} action
   * @returns {Promise<unknown>} The engine's answer, if it has one.
   */
  ask(action) {
    return this.#enqueue(async () => (await this.#act(action))?.answer);
  }

  async #open() {
    const [entropy = 0] = crypto.getRandomValues(new Uint32Array(1));
    const open = { seed: seed(), entropy, bookmark: bookmark.read(), published_as: this.#publishedAs, released: released() };
    this.#shelf.forgetCopy();
    if (!(await this.#exchange({ open }))) throw new Error("the engine has lost the game");
  }

  /** @param {Action} action */
  async #act(action) {
    const story = this.#story;
    if (!story) return null;
    const reply = await this.#exchange(action);
    if (reply) return reply;
    // The server has been started again, perhaps with another story.
    await this.#open();
    return this.#story === story ? this.#exchange(action) : null;
  }

  /**
   * Shows nothing until all that the reply rests on has been stored.
   * @param {Action} action
   * @returns {Promise<Reply | null>} Null if the engine no longer has the game.
   */
  async #exchange(action) {
    /** @type {[number, Fault][]} */
    const refused = [];
    let request = { action, now: Date.now(), refused, ...this.#shelf.changes() };
    for (;;) {
      const reply = await this.#engine.ask(request).catch((error) => {
        this.#shelf.forgetCopy();
        throw error;
      });
      if (!reply) return null;
      const refusal = this.#shelf.store(reply.writes, (refused.at(-1)?.[0] ?? -1) + 1);
      if (!refusal) return this.#show(reply, "play" in action);
      refused.push(refusal);
      request = { ...request, stored: {} };
    }
  }

  /**
   * @param {Reply} reply
   * @param {boolean} isMove
   */
  #show(reply, isMove) {
    [this.query, this.isLosing, this.#story] = [reply.scene.query, reply.is_losing, reply.story];
    if (reply.bookmark) bookmark.write(reply.bookmark);
    if (isMove || reply.entries.length > 0) {
      this.#audience.show(reply.entries, reply.scene, reply.is_fresh);
      this.clock.set(reply.scene.due_ms);
    }
    return reply;
  }

  /** @param {() => Promise<unknown>} task */
  #enqueue(task) {
    this.#audience.busy(++this.#waiting > 0);
    this.#queue = this.#queue
      .then(task)
      .catch(this.#audience.fail)
      .finally(() => this.#audience.busy(--this.#waiting > 0));
    return this.#queue;
  }
}

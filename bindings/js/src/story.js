/** @import { Diagnostic } from "./generated.js" */
/** @import { StartOptions } from "./game.js" */
import { PritheeError, StoryError } from "./errors.js";
import { Game } from "./game.js";
import { Instance } from "./instance.js";

/** @type {WeakMap<Story, Instance>} */
export const instances = new WeakMap();

/** A compiled story. It never changes, and any number of games can be played of it. */
export class Story {
  #instance;

  /**
   * @private
   * @param {Instance} instance
   * @param {{ title: string, author: string | null, diagnostics: Diagnostic[] }} about
   */
  constructor(instance, { title, author, diagnostics }) {
    this.#instance = instance;
    instances.set(this, instance);
    /** @readonly */
    this.title = title;
    /** @readonly */
    this.author = author;
    /** What the compiler found doubtful. @readonly */
    this.warnings = diagnostics;
  }

  /**
   * Compiles a story of one file.
   * @param {string} source
   * @throws {StoryError}
   */
  static fromSource(source) {
    return Story.fromSources({ "main.story": source });
  }

  /**
   * Compiles a story from the text of each of its files, by name and in order. Any packages and language pack come
   * after the story's own files, under names such as `packages/weather/rain.story` and `french/forms.toml`.
   * @param {Record<string, string>} files
   * @throws {StoryError}
   */
  static async fromSources(files) {
    const misfit = Object.keys(files).find((name) => typeof files[name] !== "string");
    if (misfit !== undefined) throw new PritheeError(`the source of ${misfit} must be a string`);
    const instance = await Instance.start();
    const { reply } = instance.send("compile", Object.entries(files));
    if (reply.failure) throw new StoryError(reply.failure, reply.diagnostics);
    return new Story(instance, reply);
  }

  /**
   * Fetches a story's files and compiles them.
   * @param {(string | URL)[]} urls
   * @throws {StoryError}
   */
  static async fromUrls(...urls) {
    /** @param {string | URL} url */
    async function fetchFile(url) {
      const response = await fetch(url);
      if (!response.ok) throw new PritheeError(`cannot fetch ${url}: the server says ${response.status}`);
      const bytes = await response.arrayBuffer();
      try {
        return [new URL(response.url).pathname, new TextDecoder("utf-8", { fatal: true }).decode(bytes)];
      } catch {
        throw new PritheeError(`${url} is not text in UTF-8; save it as that`);
      }
    }
    return Story.fromSources(Object.fromEntries(await Promise.all(urls.map(fetchFile))));
  }

  /** @param {StartOptions} [options] */
  start({ seed = Math.floor(Math.random() * 2 ** 32), settings, lasting, functions = {}, cues = {} } = {}) {
    return new Game(this.#instance, { new: { seed, settings, lasting, supply: Object.keys(functions) } }, functions, cues);
  }

  /**
   * Plays a game's `recording` again. What its host's functions returned comes from that.
   * @param {string} recording
   */
  replay(recording) {
    return new Game(this.#instance, { replay: recording }, {}, {});
  }
}

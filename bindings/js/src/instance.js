// One instance of the WebAssembly engine. When nothing refers to it any more, all of its memory is freed.

import { instantiate } from "./client/instantiate.js";
import { PritheeError } from "./errors.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** The engine is inside a module, so that no bundler or server need be told of a second file. */
async function compile() {
  const { default: packed } = await import("./packed-engine.js");
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * JSON would turn some values into others without a word.
 * @param {unknown} whole
 */
function toJson(whole) {
  return JSON.stringify(whole, (_, value) => {
    if (value instanceof Promise) throw new PritheeError("the story cannot wait for a promise");
    if (value instanceof Map) return Object.fromEntries(value);
    if (value instanceof Set) return [...value];
    if (typeof value === "number" && !Number.isFinite(value)) throw new PritheeError(`a story has no number ${value}`);
    if (typeof value === "function" || typeof value === "bigint" || typeof value === "symbol") {
      throw new PritheeError(`a story cannot be given a ${typeof value}`);
    }
    return typeof value === "string" ? value.toWellFormed() : value;
  });
}

export class Instance {
  /** @type {(entry: string, json: string) => string} */
  #enter = () => "";
  /** @type {((question: any) => unknown) | null} */
  #answerer = null;
  /** @type {unknown[]} */
  #thrown = [];

  static async start() {
    const instance = new Instance();
    compiled ??= compile();
    const module = await compiled.catch((error) => {
      compiled = undefined;
      throw error;
    });
    instance.#enter = await instantiate(module, { prithee: { answer: () => instance.#answer() } });
    return instance;
  }

  /**
   * @param {string} entry
   * @param {unknown} request
   * @param {(question: any) => unknown} answerer For whatever the engine asks meanwhile.
   * @returns {{ reply: any, thrown: unknown[] }} With what the answerer threw, which must not unwind the engine.
   */
  send(entry, request, answerer = () => null) {
    if (this.#answerer) throw new PritheeError("a function that the engine has called cannot call it in turn");
    const json = toJson(request);
    [this.#answerer, this.#thrown] = [answerer, []];
    try {
      return { reply: JSON.parse(this.#enter(entry, json)), thrown: this.#thrown };
    } catch (error) {
      if (this.#thrown.length > 0) throw this.#thrown[0];
      throw error instanceof WebAssembly.RuntimeError ? error : new PritheeError(/** @type {Error} */ (error).message);
    } finally {
      this.#answerer = null;
    }
  }

  #answer() {
    let answer;
    try {
      answer = toJson(this.#answerer?.(JSON.parse(this.#enter("exchange", ""))) ?? null);
    } catch (error) {
      this.#thrown.push(error);
      answer = toJson({ fail: error instanceof Error ? error.message : "it threw" });
    }
    this.#enter("exchange", answer);
  }
}

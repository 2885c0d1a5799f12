// The browser's storage. What it refuses is held until the page closes.

/** @import { Saves } from "./types.js" */

export class Store {
  /** @type {Map<string, string>} */
  #unstored = new Map();
  #prefix;

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `prithee:${encodeURIComponent(name)}:`;
  }

  /**
   * @param {string} key
   * @returns {unknown} Null if there is nothing, or it is damaged.
   */
  read(key) {
    try {
      return JSON.parse(this.#unstored.get(key) ?? localStorage.getItem(this.#prefix + key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    // This may make room for what was refused before.
    if (this.#put(key, JSON.stringify(value))) this.#unstored.forEach((text, other) => this.#put(other, text));
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #put(key, text) {
    try {
      localStorage.setItem(this.#prefix + key, text);
      this.#unstored.delete(key);
      return true;
    } catch {
      this.#unstored.set(key, text);
      return false;
    }
  }

  /** Whether closing the page would lose anything that was written. */
  get isLosing() {
    return this.#unstored.size > 0;
  }

  /**
   * Read afresh each time, since another tab may have saved.
   * @returns {Saves}
   */
  get saves() {
    return Object.fromEntries(Object.entries(this.read("saves") ?? {}).filter(([, save]) => typeof save === "string"));
  }

  /** @param {Saves} written */
  addSaves(written) {
    if (Object.keys(written).length > 0) this.write("saves", { ...this.saves, ...written });
  }
}

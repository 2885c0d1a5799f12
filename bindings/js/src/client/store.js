// The player's preferences, and the lines that they have typed. Where the browser refuses these, they are not kept.

export class Store {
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
      return JSON.parse(localStorage.getItem(this.#prefix + key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
    } catch {
      // The game's own notice says that storage is failing.
    }
  }
}

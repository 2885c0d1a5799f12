// The games in the browser's storage. The engine works on a copy, which this keeps in step: see `shelf.rs`.

/** @import { Fault, Write } from "./types.js" */

const PREFIX = "prithee/";
const FIRST_RELEASE = /^prithee:(.*:(?:saves|progress))$/;

/** @returns {[string, string][]} Nothing where storage is denied. */
function everything() {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}

/** What the first release stored, for any story. */
export function released() {
  return Object.fromEntries(
    everything().flatMap(([key, text]) => {
      try {
        const name = FIRST_RELEASE.exec(key)?.[1];
        return name ? [[decodeURIComponent(name), text]] : [];
      } catch {
        return [];
      }
    }),
  );
}

export class Shelf {
  /** @type {Map<string, string> | null} What the engine's copy holds, if that is known. */
  #copy = null;

  forgetCopy() {
    this.#copy = null;
  }

  /** What the copy lacks. Storage is read afresh each time, since another tab may have written. */
  changes() {
    const ours = everything().filter(([key]) => key.startsWith(PREFIX));
    const [before, now] = [this.#copy, new Map(ours.map(([key, text]) => [key.slice(PREFIX.length), text]))];
    const keys = [...now.keys(), ...(before?.keys() ?? [])].filter((key) => now.get(key) !== before?.get(key));
    this.#copy = now;
    return { stored: Object.fromEntries(keys.map((key) => [key, now.get(key) ?? null])), is_whole: !before };
  }

  /**
   * @param {Write[]} writes
   * @param {number} from How many have been tried already.
   * @returns {[number, Fault] | null} The first that the browser refuses. No later one is tried.
   */
  store(writes, from) {
    for (const [at, [key, text]] of [...writes.entries()].slice(from)) {
      try {
        if (text === null) localStorage.removeItem(PREFIX + key);
        else localStorage.setItem(PREFIX + key, text);
      } catch (error) {
        return [at, error instanceof Error && error.name === "QuotaExceededError" ? "full" : "denied"];
      }
      if (text === null) this.#copy?.delete(key);
      else this.#copy?.set(key, text);
    }
    return null;
  }
}

/** Which game this tab is playing, so that a reload does not take up another tab's. */
export const bookmark = {
  read() {
    try {
      return sessionStorage.getItem(`${PREFIX}bookmark`);
    } catch {
      return null;
    }
  },
  /** @param {string} name */
  write(name) {
    try {
      sessionStorage.setItem(`${PREFIX}bookmark`, name);
    } catch {
      // A reload then takes up the latest game.
    }
  },
};

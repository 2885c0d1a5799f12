// Finishes the word being typed, without giving anything away.

/** @import { Entry, Suggestions } from "./types.js" */

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)*/gu;
const MOST_COMPLETIONS = 6;

/** @param {string} text */
function wordsOf(text) {
  return text.toLowerCase().match(WORD) ?? [];
}

/** @param {string} word */
function unaccented(word) {
  return word.normalize("NFD").replace(/\p{M}/gu, "");
}

export class Completer {
  /** @type {Set<string>} */
  #read = new Set();
  /** @type {Suggestions} */
  #suggestions = { exits: [], names: [], verbs: [] };

  /**
   * @param {Entry[]} entries
   * @param {Suggestions} suggestions
   * @param {boolean} isFresh
   */
  update(entries, suggestions, isFresh) {
    if (isFresh) this.#read.clear();
    // A refusal may quote the player's own guess.
    for (const entry of entries.filter(({ marks }) => marks.every((mark) => mark.kind !== "fault"))) {
      // A name is known in whatever form it was printed. One that is written out in prose has only its words.
      const read = [...(entry.names ?? []), entry.runs.map((run) => run.text).join("")];
      for (const word of read.flatMap(wordsOf)) this.#read.add(word);
    }
    this.#suggestions = suggestions;
  }

  /** @param {string} name A thing that is here, but that the story has not named yet, is for the player to find. */
  knows(name) {
    return wordsOf(name).every((word) => this.#read.has(word));
  }

  /**
   * @param {string} line
   * @returns {{ word: string, line: string }[]} The likeliest first.
   */
  complete(line) {
    const last = [...line.matchAll(WORD)].at(-1);
    if (!last || last.index + last[0].length < line.length) return [];
    const before = line.slice(0, last.index);
    const { exits, names, verbs } = this.#suggestions;
    const nouns = names.filter((name) => this.knows(name)).flatMap(wordsOf);
    const startsCommand = /(^|[.,;!?])\s*$/.test(before);
    const words = new Set(startsCommand ? [...verbs, ...exits, ...nouns] : [...nouns, ...exits]);
    const start = unaccented(last[0].toLowerCase());
    const fitting = [...words].filter((word) => unaccented(word.toLowerCase()).startsWith(start));
    return fitting.slice(0, MOST_COMPLETIONS).map((word) => ({ word, line: `${before}${word} ` }));
  }
}

// The line that the player types, with its history and completions.

/** @import { Completer } from "./completion.js" */
/** @import { Store } from "./store.js" */
import { button, find } from "./dom.js";

const MOST_REMEMBERED = 200;

export class Prompt {
  #input = find("line", HTMLInputElement);
  /** @type {string[]} */
  #history;
  /** How many lines back the player has gone, and what they had typed before that. */
  #back = 0;
  #unsent = "";
  #store;
  #completer;
  #send;

  /**
   * @param {Store} store
   * @param {Completer} completer
   * @param {(line: string) => void} send
   */
  constructor(store, completer, send) {
    this.#store = store;
    this.#completer = completer;
    this.#send = send;
    const kept = store.read("history");
    this.#history = Array.isArray(kept) ? kept.map(String) : [];
    // There is no form, since a sandboxed frame may forbid submitting one.
    this.#input.addEventListener("keydown", (event) => this.#press(event));
    this.#input.addEventListener("input", () => this.#offerCompletions());
    find("send", HTMLButtonElement).addEventListener("click", () => {
      this.#submit();
      this.focus();
    });
    document.addEventListener("keydown", (event) => this.#catchTyping(event));
  }

  /** On a touch screen, that would cover the story with a keyboard. */
  focus() {
    if (!matchMedia("(pointer: coarse)").matches) this.#input.focus({ preventScroll: true });
  }

  /** @param {string} words */
  set placeholder(words) {
    this.#input.placeholder = words;
  }

  get isBegun() {
    return this.#input.value.trim() !== "";
  }

  /** @param {string} words */
  extend(words) {
    this.#set(`${this.#input.value.trim()} ${words} `.trimStart());
    this.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    const [completion] = this.#completer.complete(this.#input.value);
    if (event.key === "Enter") this.#submit();
    else if (event.key === "ArrowUp") this.#recall(1);
    else if (event.key === "ArrowDown") this.#recall(-1);
    else if (event.key === "Tab" && completion) this.#set(completion.line);
    else return;
    event.preventDefault();
  }

  /**
   * A letter typed anywhere goes to the prompt.
   * @param {KeyboardEvent} event
   */
  #catchTyping({ key, ctrlKey, metaKey, altKey }) {
    if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey) this.#input.focus({ preventScroll: true });
  }

  #submit() {
    const line = this.#input.value.toWellFormed();
    if (line.trim() && line !== this.#history.at(-1)) {
      this.#history = [...this.#history, line].slice(-MOST_REMEMBERED);
      this.#store.write("history", this.#history);
    }
    this.#back = 0;
    this.#set("");
    this.#send(line);
  }

  /** @param {number} step */
  #recall(step) {
    if (this.#back === 0) this.#unsent = this.#input.value;
    this.#back = Math.max(0, Math.min(this.#history.length, this.#back + step));
    this.#set(this.#history[this.#history.length - this.#back] ?? this.#unsent);
  }

  /** @param {string} line */
  #set(line) {
    this.#input.value = line;
    this.#offerCompletions();
  }

  #offerCompletions() {
    const chips = this.#completer.complete(this.#input.value).map(({ word, line }) =>
      button("", [word], () => {
        this.#set(line);
        this.#input.focus();
      }),
    );
    const row = find("completions", HTMLElement);
    row.replaceChildren(...chips);
    row.hidden = chips.length === 0;
    find("exits", HTMLElement).hidden = !row.hidden;
  }
}

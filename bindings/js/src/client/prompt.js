// The line that the player types, with its history and completions.

/** @import { Completer } from "./completion.js" */
/** @import { Store } from "./store.js" */
import { button, find } from "./dom.js";
import { turnPage } from "./scrolling.js";

const MOST_REMEMBERED = 200;

export class Prompt {
  #input = find("line", HTMLInputElement);
  /** @type {string[]} */
  #history;
  /** How many lines back the player has gone, and what they had typed before that. */
  #back = 0;
  #unsent = "";
  /** @type {string[] | null} The completions that Tab has yet to offer. */
  #untried = null;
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
    this.#input.addEventListener("input", () => {
      this.#back = 0;
      this.#offerCompletions();
    });
    find("send", HTMLButtonElement).addEventListener("click", () => {
      this.#submit();
      this.focus();
    });
    document.addEventListener("keydown", (event) => this.#catchTyping(event));
    document.addEventListener("click", ({ target }) => {
      const isOnNothing = target instanceof Element && target.isConnected && !target.closest("button, input, dialog, .link");
      if (isOnNothing && getSelection()?.isCollapsed) this.focus();
    });
  }

  /** On a touch screen, that would cover the story with a keyboard. */
  focus() {
    if (!matchMedia("(pointer: coarse)").matches) this.#input.focus({ preventScroll: true });
  }

  /** @param {string} words */
  set placeholder(words) {
    this.#input.placeholder = words;
  }

  /** @param {string | null} words The story's own prompt. */
  set lead(words) {
    const lead = find("lead", HTMLElement);
    lead.hidden = words === null;
    if (lead.textContent !== (words ?? "")) lead.textContent = words;
  }

  /** What the player has begun to type. A recalled line is a whole one already. */
  get begun() {
    return this.#back === 0 ? this.#input.value.trim() : "";
  }

  /** @param {string} line */
  continueFrom(line) {
    this.#back = 0;
    this.#set(`${line} `.trimStart());
    this.focus();
  }

  /** @param {string} line */
  remember(line) {
    if (!line.trim() || line === this.#history.at(-1)) return;
    this.#history = [...this.#history, line].slice(-MOST_REMEMBERED);
    this.#store.write("history", this.#history);
    if (this.#back > 0) this.#back += 1;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter") this.#submit();
    else if (event.key === "ArrowUp") this.#recall(1);
    else if (event.key === "ArrowDown") this.#recall(-1);
    else if (event.key !== "Tab" || !this.#completeNext()) return;
    event.preventDefault();
  }

  /** False once each completion has been offered, so that Tab can still leave the line. */
  #completeNext() {
    const [line, ...rest] = this.#untried ?? this.#completer.complete(this.#input.value).map((it) => it.line);
    if (line === undefined) return false;
    this.#input.value = line;
    if (rest.length === 0) this.#offerCompletions();
    this.#untried = rest;
    return true;
  }

  /**
   * A letter typed anywhere goes to the prompt, and so do the prompt's own keys where nothing has the focus.
   * @param {KeyboardEvent} event
   */
  #catchTyping(event) {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
    if (key === "PageUp" || key === "PageDown") {
      turnPage(key === "PageUp" ? -1 : 1);
      event.preventDefault();
    } else if (/^\S$/u.test(key)) {
      this.#input.focus({ preventScroll: true });
    } else if (target === document.body && ["Enter", "ArrowUp", "ArrowDown"].includes(key)) {
      this.#input.focus({ preventScroll: true });
      this.#press(event);
    }
  }

  #submit() {
    const line = this.#input.value.toWellFormed();
    this.remember(line);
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
    this.#untried = null;
    const chips = this.#completer.complete(this.#input.value).map(({ word, line }) =>
      button("", [word], () => {
        this.#set(line);
        this.#input.focus();
      }),
    );
    const row = find("completions", HTMLElement);
    row.replaceChildren(...chips);
    row.hidden = chips.length === 0;
  }
}

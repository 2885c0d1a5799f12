// The buttons by which a game is played without typing: what is here, what is carried, and what can be done with each.

/** @import { Completer } from "./completion.js" */
/** @import { Game } from "./game.js" */
/** @import { MenuItem, PageMove as Move, Named, Surroundings } from "./types.js" */
import { button, find, make } from "./dom.js";
import { label } from "./face.js";

const area = find("sheet", HTMLElement);
const tools = { things: find("open-things", HTMLButtonElement), carried: find("open-carried", HTMLButtonElement) };

export class Sheet {
  #game;
  #completer;
  #play;

  /**
   * @param {Game} game
   * @param {Completer} completer
   * @param {(move: Move) => void} play
   */
  constructor(game, completer, play) {
    this.#game = game;
    this.#completer = completer;
    this.#play = play;
    for (const id of /** @type {const} */ (["things", "carried"])) {
      tools[id].addEventListener("click", () => (tools[id].ariaExpanded === "true" ? this.close() : this.#list(id)));
    }
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  close() {
    const opener = Object.values(tools).find((tool) => tool.ariaExpanded === "true");
    if (area.contains(document.activeElement)) (opener ?? tools.things).focus();
    area.hidden = true;
    for (const tool of Object.values(tools)) tool.ariaExpanded = "false";
  }

  /**
   * Offers what can be done with a thing. False if it is not at hand.
   * @param {string} id
   * @param {string} name
   */
  async offer(id, name) {
    const all = /** @type {MenuItem[] | undefined} */ (await this.#game.ask({ menu: id })) ?? [];
    const items = all.filter(({ other }) => !other || this.#isKnown(other));
    const [evident, general] = [items.filter((it) => !it.is_general), items.filter((it) => it.is_general)];
    const more = button("quiet", [label("other_verbs")], () => this.#show(name, this.#choices(general)));
    if (items.length > 0) this.#show(name, [...this.#choices(evident), ...(general.length > 0 ? [more] : [])]);
    return items.length > 0;
  }

  /** @param {Named} thing */
  #isKnown({ name, is_carried }) {
    return is_carried || this.#completer.knows(name);
  }

  /** @param {"things" | "carried"} id */
  async #list(id) {
    const found = /** @type {Surroundings | undefined} */ (await this.#game.ask({ surroundings: null }));
    if (!found) return;
    const things = found.things.filter((thing) => thing.is_carried === (id === "carried") && this.#isKnown(thing));
    const names = things.map((thing) => button("", [thing.label], () => this.offer(thing.id, thing.label)));
    const lines = id === "things" ? found.lines.map((input) => button("quiet", [input], () => this.#play({ input }))) : [];
    this.close();
    this.#show(label(id), names.length + lines.length > 0 ? [...names, ...lines] : [label("nothing_at_hand")]);
    tools[id].ariaExpanded = "true";
  }

  /**
   * Lines that differ only in their other thing share a button, which leads to those things.
   * @param {MenuItem[]} items
   */
  #choices(items) {
    /** @type {(words: string, item: MenuItem) => HTMLElement} */
    const doing = (words, { line, ids }) => button("", [words], () => this.#play({ meant: { line, ids } }));
    return [...new Set(items.map((item) => item.pattern))].map((pattern) => {
      const [first, ...rest] = items.filter((item) => item.pattern === pattern);
      if (first && rest.length === 0) return doing(first.line, first);
      const others = [first ?? [], rest].flat().map((item) => doing(item.other?.label ?? item.line, item));
      return button("", [pattern], () => this.#show(pattern, others));
    });
  }

  /**
   * @param {string} title
   * @param {(HTMLElement | string)[]} choices
   */
  #show(title, choices) {
    const hadFocus = area.contains(document.activeElement);
    const close = button("quiet", ["×"], () => this.close());
    close.ariaLabel = label("close");
    area.ariaLabel = title;
    area.replaceChildren(make("div", "top", [make("span", "", [title]), close]), make("div", "choices", choices));
    area.hidden = false;
    if (hadFocus) area.querySelector(".choices")?.querySelector("button")?.focus();
  }
}

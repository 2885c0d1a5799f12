// <prithee-story src="cloak.story">. It shows the player that published pages have, in a frame.

import { frameFor } from "./client/frame.js";
import { Story, instances } from "./story.js";

const STYLE = `
  :host { display: block; height: min(36rem, 90vh); }
  :host([hidden]) { display: none; }
  iframe { width: 100%; height: 100%; border: 0; display: block; }
  pre { height: 100%; margin: 0; overflow: auto; white-space: pre-wrap; }
`;

/** A playable story. `src` holds the address of each of its files. It sends `load` once it is shown, or else `error`. */
export class PritheeStory extends HTMLElement {
  static observedAttributes = ["src"];
  #root = this.attachShadow({ mode: "open" });
  /** @type {string | null} */
  #shown = null;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
  }

  connectedCallback() {
    this.#follow();
  }

  attributeChangedCallback() {
    this.#follow();
  }

  async #follow() {
    const src = this.getAttribute("src");
    if (!this.isConnected || !src?.trim() || src === this.#shown) return;
    this.#shown = src;
    try {
      const story = await Story.fromUrls(...src.trim().split(/\s+/));
      if (src === this.#shown) this.#show(story);
    } catch (error) {
      if (src === this.#shown) this.#fail(error);
    }
  }

  /** @param {Story} story */
  #show(story) {
    const instance = instances.get(story);
    const engine = { ask: async (/** @type {unknown} */ request) => instance?.send("respond", request).reply };
    const frame = frameFor(instance?.send("page", null).reply, story.title, engine);
    frame.addEventListener("load", () => this.dispatchEvent(new Event("load")));
    this.#root.replaceChildren(frame);
  }

  /** @param {unknown} error */
  #fail(error) {
    const message = error instanceof Error ? error.message : String(error);
    this.#root.replaceChildren(Object.assign(document.createElement("pre"), { role: "alert", textContent: message }));
    this.dispatchEvent(new ErrorEvent("error", { error, message }));
  }
}

if (!customElements.get("prithee-story")) customElements.define("prithee-story", PritheeStory);

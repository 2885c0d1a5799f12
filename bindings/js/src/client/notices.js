// What the page itself has to tell the player, apart from the story.

import { find, make } from "./dom.js";
import { label } from "./face.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} id Its label.
 * @param {string} [detail]
 * @param {boolean} [isFolded] Whether the detail waits to be asked for.
 */
export function notify(id, detail, isFolded) {
  const more = detail ? make("pre", "", [detail]) : "";
  const notice = isFolded ? make("details", "notice", [make("summary", "", [label(id)]), more]) : make("div", "notice", [label(id), more]);
  if (isFolded) notice.toggleAttribute("open", shown.get(id)?.hasAttribute("open") ?? false);
  // Left alone, it is not read out again.
  if (shown.get(id)?.textContent === notice.textContent) return;
  if (detail && !isFolded) notice.tabIndex = 0;
  dismiss(id);
  shown.set(id, notice);
  find("notices", HTMLElement).append(notice);
}

/** @param {string[]} ids */
export function dismiss(...ids) {
  for (const id of ids) {
    shown.get(id)?.remove();
    shown.delete(id);
  }
}

// The story's title, language, labels, stylesheet and cover.

/** @import { Face } from "./types.js" */
import { find } from "./dom.js";

/** @type {Record<string, string>} */
let labels = {};

/** @param {string} id A message's id in the language pack, without `web_`. */
export function label(id) {
  return labels[id] ?? id;
}

/** @param {Face} face */
export function showFace(face) {
  labels = face.labels;
  document.title = find("title", HTMLElement).textContent = face.title;
  document.documentElement.lang = face.language;
  find("author-style", HTMLStyleElement).textContent = face.stylesheet;
  const cover = find("cover", HTMLImageElement);
  cover.hidden = !face.cover;
  cover.alt = label("cover");
  if (face.cover) cover.src = face.cover;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = label(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-name]")) {
    element.setAttribute("aria-label", label(element.getAttribute("data-name") ?? ""));
  }
}

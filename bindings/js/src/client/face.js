// The story's title, language, labels, stylesheet and cover.

/** @import { Face } from "./types.js" */
import { find } from "./dom.js";

/** @type {Record<string, string>} */
let labels = {};
/** @type {Map<string, string>} */
let media = new Map();

/** @param {string} id A message's id in the language pack, without `web_`. */
export function label(id) {
  return labels[id] ?? id;
}

/** @param {string} name Of a picture or a sound. One that was not published with the page has no address. */
export function addressOf(name) {
  return media.get(name);
}

/** @param {Face} face */
export function showFace(face) {
  labels = face.labels;
  media = new Map(Object.entries(face.media));
  find("sound-choice", HTMLElement).hidden = [...media.keys()].every((name) => !/\.(mp3|ogg|opus|wav|flac|m4a)$/i.test(name));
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

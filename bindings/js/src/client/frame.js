// A player in a frame, which gives it a document of its own. Its engine stays in the page around it.

/** @import { Engine } from "./types.js" */

/** @type {(html: string, title: string, engine: Engine) => HTMLIFrameElement} */
export function frameFor(html, title, engine) {
  return Object.assign(document.createElement("iframe"), { engine, title, srcdoc: html });
}

/** The engine that was given to `frameFor`, if this document is in such a frame. */
export function engineOfFrame() {
  return /** @type {{ engine?: Engine } | null} */ (frameElement)?.engine;
}

export { PritheeError, StoryError } from "./errors.js";
export { Game } from "./game.js";
export { Parser } from "./parser.js";
export { Story } from "./story.js";

/** @typedef {import("./game.js").StartOptions} StartOptions */
/** @typedef {import("./generated.js").Diagnostic} Diagnostic */
/** @typedef {import("./generated.js").Event} Event */
/** @typedef {import("./generated.js").Query} Query */
/** @typedef {import("./generated.js").Run} Run */
/** @typedef {import("./generated.js").Status} Status */
/** @typedef {import("./generated.js").Step} Step */
/** @typedef {import("./generated.js").Turn} Turn */
/** @typedef {import("./parser.js").World} World */

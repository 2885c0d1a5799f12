/** @import { Diagnostic } from "./generated.js" */

/** A request that was refused. Nothing has changed. */
export class PritheeError extends Error {
  /** @override */
  name = "PritheeError";
}

/** A story that does not compile. Its message has each diagnostic, as the `prithee` command prints them. */
export class StoryError extends PritheeError {
  /** @override */
  name = "StoryError";

  /**
   * @param {string} message
   * @param {Diagnostic[]} diagnostics
   */
  constructor(message, diagnostics) {
    super(message);
    this.diagnostics = diagnostics;
  }
}

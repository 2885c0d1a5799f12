// Every release that says `"version": 1` must pass this with `version1.jsonl` and `tour.story` as they are.

import assert from "node:assert/strict";
import { test } from "node:test";
import { VERSION_1, gameFor } from "./support.js";

/** Wording, rankings and the library's words may change, and so may a save. Only the type of these fields is fixed. */
const FREE = new Set([
  ...["text", "runs", "message", "params", "room", "description", "hint", "heading", "spoken", "file", "saved"],
  ...["confidence", "pattern", "alternatives", "senses", "synonyms", "is", "verbs"],
]);

/** @param {unknown} value */
const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/**
 * @param {any} actual May have fields and types of event that `fixed` lacks.
 * @param {any} fixed
 * @param {string[]} path
 */
function assertKeeps(actual, fixed, path) {
  const [place, field] = [path.join(" > "), path.at(-1) ?? ""];
  assert.equal(typeOf(actual), typeOf(fixed), `${place} has changed its type`);
  const isLabel = typeof fixed === "string" && path.at(-2) === "options";
  if (FREE.has(field) || isLabel || place.endsWith("metadata > score")) return;
  if (typeof fixed !== "object" || fixed === null) return assert.equal(actual, fixed, `${place} has changed`);
  if (field === "events") {
    // Which messages are said is wording too, so the fixture has no `message` events.
    const types = new Set(VERSION_1.flatMap(({ reply }) => reply.events ?? []).map((event) => event.type));
    actual = actual.filter((/** @type {any} */ event) => types.has(event.type));
  }
  if (Array.isArray(fixed)) assert.equal(actual.length, fixed.length, `${place} has changed its length`);
  for (const key of Object.keys(fixed)) assertKeeps(actual[key], fixed[key], [...path, key]);
}

test("the replies of version 1 keep their fixed fields", async (context) => {
  const game = await gameFor(context);
  for (const [at, { request, reply }] of VERSION_1.entries()) {
    assertKeeps(request === null ? game.opening : await game.send(request), reply, [`version1.jsonl:${at + 1}`]);
  }
});

test("a field may be added or reworded, but not dropped or changed", () => {
  const fixed = { text: "Hi", status: { score: 1 } };
  assertKeeps({ text: "Hello", status: { score: 1, lives: 3 } }, fixed, []);
  assert.throws(() => assertKeeps({ status: { score: 1 } }, fixed, []), /text has changed its type/);
  assert.throws(() => assertKeeps({ text: "Hi", status: { score: 2 } }, fixed, []), /status > score has changed/);
});

// Writes the TypeScript types of the JavaScript package and of its client. Their schemas come from the Rust types.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { compile } from "json-schema-to-typescript";

const ROOT = resolve(import.meta.dirname, "..");

/**
 * The generator would copy a type that a field describes, and take a value of any sort for an object.
 * @param {string} _
 * @param {any} schema
 */
function plainer(_, schema) {
  if (typeof schema?.description !== "string" && !(schema && Object.hasOwn(schema, "default"))) return schema;
  const { $ref, ...rest } = schema;
  if ($ref) return { ...rest, allOf: [{ $ref }] };
  return Object.keys(rest).every((key) => ["description", "default"].includes(key)) ? { ...rest, tsType: "any" } : rest;
}

/**
 * @param {string} output
 * @param {string[]} schemas
 */
async function generate(output, schemas) {
  const read = (/** @type {string} */ path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"), plainer).$defs;
  const $defs = Object.assign({}, ...schemas.map(read));
  const all = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
  const bannerComment = "// Generated from the engine's Rust types.";
  writeFileSync(join(ROOT, output), await compile({ $defs, anyOf: all }, "Generated", { bannerComment, unknownAny: false }));
}

await generate("bindings/js/src/generated.d.ts", ["protocol/schema.json", "bindings/js/schema.json"]);
await generate("bindings/js/src/generated-client.d.ts", ["crates/web/tests/types/schema.json"]);

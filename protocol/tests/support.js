// Runs the real command through the client. `scripts/test` builds it first.

/** @import { TestContext } from "node:test" */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { start } from "../client.js";

export const ROOT = resolve(import.meta.dirname, "../..");
export const TOUR = join(import.meta.dirname, "tour.story");
export const PRITHEE = resolve(ROOT, process.env["CARGO_TARGET_DIR"] ?? "target", "debug/prithee");

/**
 * A session of `tour.story` as version 1 first played it. The opening has no request.
 * @type {{ request: any, reply: any }[]}
 */
export const VERSION_1 = readFileSync(join(import.meta.dirname, "version1.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** @param {TestContext} context A game that ends with this test. */
export async function gameFor(context, story = TOUR) {
  const saves = mkdtempSync(join(tmpdir(), "prithee-"));
  const game = await start(story, ["--seed", "0", "--saves", saves], PRITHEE);
  context.after(async () => {
    await game.close();
    rmSync(saves, { recursive: true });
  });
  return game;
}

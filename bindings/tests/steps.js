// Plays `bridge.json` through something that is driven from JavaScript.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

export const STORY = join(import.meta.dirname, "bridge.story");

/** @typedef {{ value?: unknown, text?: string, cues?: unknown[], changed?: unknown[] }} Outcome */

/** @param {(context: import("node:test").TestContext) => Promise<(step: string, given: any) => Promise<Outcome>>} start */
export function testBridge(start) {
  /** @type {Record<string, any[]>} */
  const tests = JSON.parse(readFileSync(join(import.meta.dirname, "bridge.json"), "utf8"));
  for (const [title, steps] of Object.entries(tests)) {
    test(`bridge: ${title}`, async (context) => {
      const perform = await start(context);
      for (const step of steps) {
        const [[name, given] = ["", null]] = Object.entries(step);
        const place = JSON.stringify(step);
        if (step.error) {
          await assert.rejects(perform(name, given), (/** @type {Error} */ error) => error.message.includes(step.error), place);
          continue;
        }
        const { value, text = "", cues = [], changed = [] } = await perform(name, given);
        if ("gives" in step) assert.deepEqual(value, step.gives, place);
        assert.ok(text.includes(step.says ?? ""), `${place} said: ${text}`);
        assert.deepEqual([cues, changed], [step.cues ?? [], step.changed ?? []], place);
      }
    });
  }
}

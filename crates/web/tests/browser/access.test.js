// The keyboard alone, and axe-core's rules at each size and in each colour scheme.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GALLERY, findings, play, publish } from "./support.js";

const gallery = publish(GALLERY);

test("the keyboard alone can complete, recall, choose and use the menu", async (t) => {
  const player = await play(t, gallery);
  const { keyboard } = player.page;
  /** @param {string[]} keys */
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
    return player.reply();
  };
  const focused = () => player.page.evaluate(() => document.activeElement?.id);

  await keyboard.type("take tor");
  assert.match(await press("Tab", "Enter"), /Which do you mean/);
  // Back past the two lists, the exit and "Never mind".
  assert.match(await press(...Array(5).fill("Shift+Tab"), "Enter"), /take the iron torch/);
  assert.equal(await focused(), "line");
  assert.match(await press("ArrowUp", "Enter"), /take the brass torch/);
  await press("Tab");
  assert.equal(await focused(), "send");
  await keyboard.type("i");
  assert.match(await press("Enter"), /carrying/);
  while ((await focused()) !== "open-menu") await press("Shift+Tab");
  await press("Enter", "Tab", "ArrowDown", "ArrowDown", "Escape");
  assert.equal(await player.page.locator("html").getAttribute("data-theme"), "dark");
  assert.equal(await focused(), "line");
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  for (const viewport of [{ width: 1200, height: 800 }, { width: 320, height: 640 }]) {
    test(`axe-core finds nothing in ${colorScheme} at ${viewport.width} pixels`, async (t) => {
      const player = await play(t, gallery, { colorScheme, viewport });
      for (const line of ["take caskte", "w".repeat(100), "grouping 1", "x torch"]) await player.type(line);
      await player.line.fill("b");
      assert.deepEqual(await findings(player.page), []);
      assert.ok(await player.page.locator("#scroller").evaluate((story) => story.scrollWidth <= story.clientWidth));
      await player.click("Menu");
      assert.deepEqual(await findings(player.page), []);
    });
  }
}

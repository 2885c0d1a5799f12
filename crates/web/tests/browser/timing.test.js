// Events that come by the clock, variables that outlast a game, and a story's own prompt.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Player, ROOT, folderOf, newPage, play, publish } from "./support.js";

/** @param {string} name A copy is published, since that writes an IFID beside the source. */
function recipe(name) {
  return publish(folderOf({ "main.story": readFileSync(join(ROOT, "stories/recipes", `${name}.story`)) }));
}

test("an event leaves a half-typed line alone, and no command puts it off", async (t) => {
  const page = await newPage(t);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const player = await new Player(page).open(recipe("timed_input"));
  await page.clock.runFor(5000);
  await player.type("x milk");
  await page.keyboard.type("switch off ra");
  await page.clock.runFor(2900);
  assert.match(await player.reply(), /Nothing is happening/);
  await page.clock.runFor(100);
  assert.equal(await player.reply(), "The milk begins to tick.");
  assert.deepEqual(await player.texts(".typed"), ["x milk"]);
  assert.deepEqual(await player.texts("#lead"), ["Quickly!"]);
  await page.keyboard.type("nge");
  assert.equal(await player.line.inputValue(), "switch off range");

  await player.reload();
  await page.clock.runFor(6000);
  assert.equal(await player.reply(), "The milk puts up a dome.");
});

test("what lasts is shared by tabs, and a reload is no new game", async (t) => {
  const player = await play(t, recipe("achievements"));
  await player.type("jump");
  const other = await player.newTab();
  await other.typeAll(["undo", "enter ferry"]);
  await player.reload();
  assert.match(await player.type("endings"), /2 of 3/);
  await player.click("Menu");
  await player.click("Start again");
  await player.page.locator("#confirm-yes").click();
  await player.page.getByText("seen you two times").waitFor();
  assert.match(await player.type("wait"), /tide goes out/);
});

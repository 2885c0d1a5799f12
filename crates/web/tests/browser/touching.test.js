// Play with no keyboard.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, findings, folderOf, play, publish } from "./support.js";

const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };

/** @type {(player: import("./support.js").Player, ...names: (string | RegExp)[]) => Promise<string>} */
async function tap(player, ...names) {
  for (const name of names) {
    // Any sooner, and a second tap on one spot is half of a double one.
    await player.page.waitForTimeout(400);
    await player.page.locator("#controls, #question").getByRole("button", { name, exact: true }).tap();
    await player.reply();
  }
  return player.reply();
}

test("Errand can be won on a phone by taps alone", async (t) => {
  const player = await play(t, publish(join(ROOT, "stories/errand")), PHONE);
  assert.deepEqual(await player.texts("#exits button"), ["north", "east"]);
  await player.page.locator(".link", { hasText: "umbrella stand" }).first().tap();
  assert.equal(await player.turns(), 0);
  await tap(player, /^(enter|get on|stand on) umbrella stand$/);
  assert.match(await tap(player, "Here", "black umbrella", "take black umbrella"), /You take/);
  await tap(player, "Here", "iron key", "take iron key", "north", "Here", "cupboard", "unlock cupboard with …");
  assert.deepEqual((await player.texts("#sheet .choices button")).sort(), ["black umbrella", "brass key", "iron key"]);
  assert.deepEqual(await findings(player.page), []);
  await tap(player, "iron key", "Here", "cupboard", "open cupboard", "Here", "full candle box", "take full candle box");
  await tap(player, "south", "east", "east", "up", "Carried", "candle box");
  assert.match(await tap(player, "give candle box to keeper"), /quarter of an hour/);
});

test("a menu is the same whatever the story's rules would make of it", async (t) => {
  const world = `story "Secrets"
room hall
  "A rug, and a guard."
  thing rug is scenery
  thing trapdoor is scenery, openable
  thing guard is person
    topic password "the password"
      "Swordfish."
  player
    thing coin
`;
  const rules = `instead look_under rug: win "Found."
instead give coin, guard: win "Bribed."
before drop coin: refuse "Never."
action zorble
  grammar "zorble <item>"
  do: win "Magic."
`;
  /** @param {string} source */
  const menus = async (source) => {
    const player = await play(t, publish(folderOf({ "main.story": source })), PHONE);
    /** @type {string[]} */
    const seen = [];
    for (const names of [["Here"], ["rug"], ["Other verbs"], ["Carried", "coin"], ["Here", "guard"]]) {
      await tap(player, ...names);
      seen.push(...(await player.texts("#sheet .choices button")));
    }
    return seen;
  };
  const offered = await menus(world + rules);
  assert.deepEqual(offered, await menus(world));
  assert.ok(["look under rug", "give coin to guard", "drop coin"].every((line) => offered.includes(line)), offered.join());
  assert.doesNotMatch(offered.join(), /trapdoor|password|zorble/);
});

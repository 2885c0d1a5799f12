// The map, pictures, sound, styles and pauses.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { Player, ROOT, findings, folderOf, newPage, play, prithee, publish, startServer } from "./support.js";

const FILES = {
  "main.story": `story "Show"
replace function status_line() gives list of text = ["<b>Left</b>", "Air: {9 - turn_count}"]
room hall
  north to study through oak_door
  up to attic
  thing poster
    "{picture("Art/a door #1.svg", "A <door>.")}{styled("red", "Hot")} {link("Leave", "go north")}"
  instead wait
    play_sound("tick.wav", "a tick")
    play_music("tick.wav", "")
    styled("boxed centred", "One\\n\\nTwo")
    pause()
    clear_screen()
    "Later."
room study
  east to hall_two
room hall_two "Hall"
room attic
thing oak_door is door
`,
  "art/a door #1.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>',
  "tick.wav": readFileSync(join(ROOT, "stories/unclaimed/media/strike.wav")),
};
const show = publish(folderOf(FILES));

/** @param {Player} player */
async function assertShowsMedia(player) {
  await player.page.evaluate(`window.played = [];
    const play = Audio.prototype.play;
    Audio.prototype.play = function () { return play.call(this).then(() => played.push(this.loop)); };0`);
  assert.equal(await player.type("x poster"), "Hot Leave");
  await player.page.waitForFunction(() => document.querySelector("img.picture")?.getBoundingClientRect().width === 40);
  assert.equal(await player.page.locator(".picture").getAttribute("alt"), "A <door>.");
  await player.type("wait");
  await player.click("Continue");
  await player.page.waitForFunction(() => [true, false].every((isMusic) => Reflect.get(window, "played").includes(isMusic)));
}

test("a page shows pictures, styles and links, and plays sound", async (t) => {
  const player = await play(t, show);
  assert.deepEqual(await player.texts("#status span:not(#figures)"), ["<b>Left</b>", "Air: 9"]);
  await assertShowsMedia(player);
  assert.deepEqual(await player.texts(".style-red"), ["Hot"]);
  await player.type("x poster");
  assert.deepEqual(await findings(player.page), []);
  await player.page.getByRole("link", { name: "Leave" }).click();
  assert.match(await player.reply(), /Study/);
});

test("a pause takes one key, and is not made again by a reload", async (t) => {
  const player = await play(t, show);
  assert.doesNotMatch(await player.type("wait"), /Later/);
  assert.deepEqual(await player.texts(".frame.style-boxed.style-centred p"), ["One", "Two"]);
  await player.page.keyboard.press("x");
  assert.equal(await player.line.inputValue(), "");
  assert.equal(await player.page.locator("#log").innerText(), "Later.");
  await player.reload();
  assert.equal(await player.page.locator("#log").innerText(), "Later.");
});

test("the map grows with the game, and a tap walks to that very room", async (t) => {
  const player = await play(t, show, { viewport: { width: 390, height: 800 } });
  assert.ok(await player.page.locator("#map").isHidden());
  await player.typeAll(["u", "d", "n", "e", "w", "map"]);
  const labels = () => player.texts("#map .room title");
  assert.deepEqual(await labels(), ["Hall", "Study, You are here", "Hall", "Attic, Level 1"]);
  assert.deepEqual(await findings(player.page), []);
  await player.page.locator("#map .room").nth(2).click();
  await player.reply();
  assert.deepEqual(await labels(), ["Hall", "Study", "Hall, You are here", "Attic, Level 1"]);
});

test("large media go in a zip, which replaces no other", async (t) => {
  const folder = folderOf({ ...FILES, "media/long.wav": Buffer.concat([FILES["tick.wav"], Buffer.alloc(9 << 20)]) });
  const [page, zip] = [join(folder, "game.html"), join(folder, "game.zip")];
  prithee(["publish", folder, "-o", page]);
  assert.ok(!existsSync(page));
  const unpacked = folderOf(unzipSync(readFileSync(zip)));
  await assertShowsMedia(await play(t, join(unpacked, "index.html")));
  writeFileSync(zip, "my backup");
  assert.throws(() => prithee(["publish", folder, "-o", zip]), /is not a game that was published/);
});

test("a served story has its media and its warnings, and keeps the lines typed while its server was away", async (t) => {
  const folder = folderOf({ ...FILES, "more.story": "room lost\n", "private.svg": FILES["art/a door #1.svg"] });
  const { address, stop } = await startServer(t, folder);
  const player = await new Player(await newPage(t, {}, address)).visit(address);
  assert.match(await player.notices(), /has warnings[^]*unreachable-room/);
  await assertShowsMedia(player);
  assert.equal((await fetch(`${address}media/private.svg`)).status, 404);
  await stop();
  await player.line.fill("take poster");
  await player.line.press("Enter");
  writeFileSync(join(folder, "more.story"), "");
  await startServer(t, folder, new URL(address).port);
  await player.page.locator(".notice").first().waitFor({ state: "detached" });
  await player.reply();
  assert.deepEqual(await player.texts(".typed"), ["x poster", "wait", "take poster"]);
});

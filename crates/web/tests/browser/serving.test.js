// `prithee serve`, while the story is edited.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GALLERY, Player, folderOf, newPage, startServer } from "./support.js";

const SOURCE = readFileSync(GALLERY, "utf8");

/** @param {TestContext} t */
async function serve(t) {
  const story = join(folderOf({ "main.story": SOURCE }), "main.story");
  const server = await startServer(t, story);
  const page = await newPage(t, {}, server.address);
  const player = await new Player(page).visit(server.address);

  /** @type {(source: string, outcome: string) => Promise<string>} */
  const edit = async (source, outcome) => {
    writeFileSync(`${story}.new`, source);
    renameSync(`${story}.new`, story);
    await page.getByText(outcome).first().waitFor();
    return player.reply();
  };
  return { player, edit, server, story };
}

test("an edit plays the commands so far again, even where it moves a chosen option", async (t) => {
  const { player, edit } = await serve(t);
  const roll = await player.type("x die");
  await player.type("save");
  await player.type("take torch");
  await player.click(/iron torch/);
  await player.type("listen");
  await player.line.fill("half a li");

  const edited = SOURCE.replace("Paintings", "Mirrors").replace("  thing wall", "  thing oak_torch\n  thing wall");
  assert.equal(await edit(edited, "Mirrors"), "Which tune?");
  const log = (await player.texts(".turn")).join("\n");
  assert.ok(log.includes(roll) && log.includes("take the iron torch") && !/Paintings|Replace/.test(log), log);
  assert.equal(await player.line.inputValue(), "half a li");
  await player.reload();
  assert.equal(await player.click(/A reel/), "You dance.");
});

test("errors are shown in the page while the game goes on, and so is a stopped server", async (t) => {
  const { player, edit, server } = await serve(t);
  await player.type("take die");
  await edit(SOURCE.replace("north to cellar", "north to celar # <b>"), "The story has errors");
  assert.match(await player.notices(), /main\.story:\d+[^]*celar # <b>/);
  assert.match(await player.type("drop die"), /drop the die/);
  assert.match(await player.reload(), /drop the die/);
  assert.match(await edit(SOURCE.replace("The Gallery", "The Arcade").replace("Paintings", "Mirrors"), "Mirrors"), /drop the die/);
  assert.equal(await player.notices(), "");
  assert.equal(await player.page.title(), "The Arcade");

  await server.stop();
  await player.page.getByText("The server has stopped").waitFor();
});

test("an edit replays RESTORE against what the save held then, and does not save again", async (t) => {
  const { player, edit } = await serve(t);
  await player.typeAll(["take die", "save", "drop die", "restore game", "take iron torch", "save", "yes", "drop all"]);
  await edit(SOURCE.replace("Paintings", "Mirrors"), "Mirrors");
  const log = (await player.texts(".turn")).join("\n");
  assert.ok(log.includes("You take the iron torch") && !log.includes("Saved as"), log);
  await player.type("restore game");
  assert.match(await player.type("i"), /iron torch/);
});

test("a game that an edit sends another way is kept as it was", async (t) => {
  const { player, edit } = await serve(t);
  await player.typeAll(["take die", "north"]);
  await edit(SOURCE.replace("north to cellar", 'north "Bricked up."\n  south to cellar'), "Bricked up");
  assert.deepEqual(await player.texts("#room"), ["Gallery"]);
  await player.type("restore previous autosave");
  assert.deepEqual(await player.texts("#room"), ["Darkness"]);
});

test("stories served in turn on one port keep their own games, even in a tab left open", async (t) => {
  const { player, server, story } = await serve(t);
  const { port } = new URL(server.address);
  await player.typeAll(["take die", "save mine"]);
  await server.stop();

  const other = await startServer(t, folderOf({ "main.story": 'story "The Gallery"\nroom quay\n  thing die\n' }), port);
  await player.page.locator("#room", { hasText: "Quay" }).waitFor();
  assert.doesNotMatch(await player.type("saves"), /mine/);
  assert.match(await player.type("i"), /nothing|empty/);
  assert.match(await player.type("save mine"), /Saved as/);
  await other.stop();

  await startServer(t, story, port);
  await player.page.locator("#room", { hasText: "Gallery" }).waitFor();
  assert.match(await player.type("drop die"), /drop the die/);
  await player.type("restore mine");
  assert.match(await player.type("i"), /die/);
});

// `prithee serve`, while the story is edited.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GALLERY, PRITHEE, Player, folderOf, newPage } from "./support.js";

const SOURCE = readFileSync(GALLERY, "utf8");

/** @param {TestContext} t */
async function serve(t) {
  const story = join(folderOf({ "main.story": SOURCE }), "main.story");
  const server = spawn(PRITHEE, ["serve", story, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const address = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const page = await newPage(t, {}, address);
  await page.goto(address);
  const player = new Player(page);
  await player.reply();

  /** @type {(source: string, outcome: string) => Promise<string>} */
  const edit = async (source, outcome) => {
    writeFileSync(`${story}.new`, source);
    renameSync(`${story}.new`, story);
    await page.getByText(outcome).first().waitFor();
    return player.reply();
  };
  return { player, edit, server };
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

  server.kill();
  await player.page.getByText("The server has stopped").waitFor();
});

// A published page's storage and files. `losing.test.js` has what holds of a served page too.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { GALLERY, Player, folderOf, newPage, play, prithee, publish } from "./support.js";

const gallery = publish(GALLERY);

test("a reload in mid-question keeps the log, the question, the history and the saves", async (t) => {
  const player = await play(t, gallery);
  await player.type("save early");
  await player.type("take die");
  await player.type("take torch");
  const log = await player.texts(".turn");
  await player.reload();
  assert.deepEqual(await player.texts(".turn"), log);
  assert.match(await player.click(/brass torch/), /take the brass torch/);
  await player.line.press("ArrowUp");
  assert.equal(await player.line.inputValue(), "take torch");
  assert.match(await player.type("i"), /die/);
  assert.match(await player.type("save early"), /Replace it/);
  await player.type("restore early");
  assert.doesNotMatch(await player.type("i"), /die/);
});

test("damaged storage starts afresh", async (t) => {
  const player = await play(t, gallery);
  await player.type("take die");
  for (const damage of ["{", "7", '{"request": {"moves": 3}}']) {
    await player.page.evaluate((text) => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, text)), damage);
    assert.match(await player.reload(), /Paintings/);
    assert.match(await player.type("take die"), /take the die/);
  }
});

test("a game that RESTART replaced can be restored", async (t) => {
  const player = await play(t, gallery);
  for (const line of ["take die", "restart", "yes", "restart", "yes", "take ruby"]) await player.type(line);
  assert.doesNotMatch(await player.type("restore previous autosave"), /start again/);
  assert.match(await player.type("i"), /die/);
});

test("an ending can be undone after a reload", async (t) => {
  const source = 'story "Pit"\nroom ledge\n  thing rope\n  instead jump: lose "You fall."\n';
  const player = await play(t, publish(join(folderOf({ "pit.story": source }), "pit.story")));
  for (const line of ["take rope", "jump", "look"]) await player.type(line);
  await player.reload();
  await player.reload();
  assert.match(await player.type("drop rope"), /has ended/);
  await player.type("undo");
  assert.match(await player.type("drop rope"), /drop the rope/);
});

test("a small sandboxed frame, which is denied storage, plays and saves", async (t) => {
  const frame = `<iframe sandbox="allow-scripts" width="300" height="260" src="game.html"></iframe>`;
  const page = await newPage(t);
  await page.goto(pathToFileURL(join(folderOf({ "host.html": frame, "game.html": readFileSync(gallery) }), "host.html")).href);
  const player = new Player(page, page.frameLocator("iframe"));
  await player.reply();
  assert.match(await player.type("save"), /not saved: this browser does not allow storage/);
  assert.match(await player.notices(), /not keeping your progress/);
  await player.type("take die");
  await player.type("restore game");
  assert.doesNotMatch(await player.type("i"), /die/);
  const size = await player.view.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
  assert.deepEqual(size, [300, 260]);
});

test("saves pass to the terminal and back, with their question", async (t) => {
  const player = await play(t, gallery);
  await player.typeAll(["take die", "take torch"]);
  const saves = dirname(await player.download("Export a save"));
  const played = prithee(["play", GALLERY, "--saves", saves], "restore the gallery\niron\nlisten\nsave back\n");
  assert.match(played, /take the iron torch/);
  await player.import(join(saves, "save-back.json"), "Which tune?", true);
  assert.equal(await player.click(/A reel/), "You dance.");

  const bad = folderOf({ "cut.json": '{"prithee_save": 1, "ga', "letter.txt": "Dear Ann" });
  await player.import(join(bad, "cut.json"), "The game is as it was");
  await player.import(join(bad, "letter.txt"), "neither a save nor a transcript");
  assert.match(await player.type("i"), /iron torch/);
});

test("a transcript is the terminal's, and can be played again", async (t) => {
  const commands = ["x die", "take torch", "2", "take zog", "i"];
  const saves = folderOf();
  prithee(["play", GALLERY, "--saves", saves], ["transcript", ...commands].join("\n"));
  const terminals = readFileSync(join(saves, "transcript-1.txt"), "utf8");

  const player = await play(t, gallery);
  assert.match(await player.import(join(saves, "transcript-1.txt"), "You are carrying"), /iron torch/);
  await player.reload();
  const pages = readFileSync(await player.download("Export the transcript"), "utf8");
  assert.equal(pages.slice(pages.indexOf("> x die")), terminals.slice(terminals.indexOf("> x die")));
});

test("pages of one title keep their own games, and a page keeps its games when it gains an IFID", async (t) => {
  const source = 'story "Twin"\nroom hall\n  thing lamp\n';
  const [first, second] = [folderOf({ "main.story": source }), folderOf({ "main.story": source })];
  const player = await play(t, publish(first));
  await player.typeAll(["take lamp", "save mine"]);
  await player.open(publish(second));
  assert.match(await player.type("saves"), /no saves/);

  const suggested = readFileSync(join(first, "main.ifid"), "utf8").trim();
  for (const line of ["", `  ifid "${suggested}"\n`, '  ifid "AAAAAAAA-0000"\n']) {
    writeFileSync(join(first, "main.story"), source.replace("room", `${line}room`));
    await player.open(publish(first));
    assert.match(await player.type("saves"), /mine: Hall/);
    assert.match(await player.type("i"), /lamp/);
  }
});

test("a story has one IFID, whether it is published by its file or by its folder as that grows", () => {
  const folder = folderOf({ "tower.story": "room hall\n" });
  /** @type {(story: string) => string | undefined} */
  const ifidOf = (story) => /ifiction:ifid" content="([^"]+)/.exec(readFileSync(publish(story), "utf8"))?.[1];
  const first = ifidOf(folder) ?? assert.fail("the page has no IFID");
  assert.equal(ifidOf(join(folder, "tower.story")), first);
  writeFileSync(join(folder, "annex.story"), "room annex\n");
  assert.equal(ifidOf(folder), first);
});

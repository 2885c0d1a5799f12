// The ordinary acts that could cost a player a game, in a published page and in a served one.

/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { cpSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { GALLERY, Player, ROOT, folderOf, newPage, publish, startServer } from "./support.js";

const UNCLAIMED = join(ROOT, "stories/unclaimed");
const WALKTHROUGH = readFileSync(join(UNCLAIMED, "walkthrough.regtest"), "utf8").match(/(?<=^> ).*/gm) ?? [];
const RELEASED = join(ROOT, "crates/cli/tests/cli/released");
const FIXTURES = join(ROOT, "crates/engine/tests/play/fixtures");
const CELLAR = readFileSync(join(RELEASED, "cellar.story"), "utf8");

/** @param {string} story Gives a copy that has the usual status line. */
function withTurnsShown(story) {
  const main = join(folderOf(), "story.story");
  cpSync(story, dirname(main), { recursive: true });
  writeFileSync(main, readFileSync(main, "utf8").replace(/^replace function status_line.*/m, ""));
  return dirname(main);
}

/** @type {(source: string) => string} */
const storyOf = (source) => join(folderOf({ "a.story": source }), "a.story");

/** @type {Record<string, (t: TestContext, story: string) => Promise<string>>} */
const PLATFORMS = {
  published: async (_, story) => pathToFileURL(publish(story)).href,
  served: async (t, story) => (await startServer(t, story)).address,
};

for (const [platform, addressOf] of Object.entries(PLATFORMS)) {
  /** @type {(t: TestContext, story: string, query?: string) => Promise<Player>} */
  const play = async (t, story, query = "") => {
    const address = await addressOf(t, story);
    return new Player(await newPage(t, {}, address)).visit(address + query);
  };

  /** @type {(t: TestContext, story: string, fixture: string) => Promise<Player>} */
  const playOver = async (t, story, fixture) => {
    const player = await play(t, story);
    const text = readFileSync(resolve(RELEASED, fixture), "utf8");
    const stored = JSON.parse(text.replaceAll("%2Ftmp%2Fstories%2Fcellar.story", encodeURIComponent(realpathSync(story))));
    await player.page.evaluate((stored) => {
      [localStorage, sessionStorage].forEach((storage) => storage.clear());
      Object.assign(localStorage, stored);
    }, stored);
    await player.reload();
    return player;
  };

  describe(`a ${platform} page`, () => {
    test("a stale tab of Unclaimed catches up or branches, and a reload keeps 100 turns of UNDO", async (t) => {
      const idle = await play(t, withTurnsShown(UNCLAIMED), "?seed=0");
      await idle.typeAll(WALKTHROUGH.slice(0, 3));
      const [typed, live, early] = [await idle.newTab(), await idle.newTab(), await idle.turns()];
      await live.typeAll([...WALKTHROUGH.slice(3, 45), ...Array(70).fill("wait")]);
      const late = await live.turns();
      assert.ok(late > early + 100);

      assert.match(await idle.type(""), /caught up/);
      assert.equal(await idle.turns(), late);
      assert.match(await typed.type("wait"), /a game of its own/);
      await Promise.all([typed.reload(), live.reload()]);
      assert.deepEqual([await typed.turns(), await live.turns()], [early + 1, late]);
      assert.match(await typed.type("saves"), new RegExp(`autosave-1: .*, score \\d+, ${late} turns, `));
      assert.match(await live.typeAll(Array(100).fill("undo")), /Undone/);
      assert.ok((await live.turns()) <= late - 95);
    });

    test("a timed question that runs out in a stale tab costs nothing", async (t) => {
      const stale = await play(t, GALLERY);
      await stale.page.clock.install();
      await stale.type("wait");
      const live = await stale.newTab();
      await live.typeAll(["no", "take die", "north"]);
      await live.page.close();
      await stale.page.clock.fastForward(21_000);
      await stale.page.getByText("caught up").waitFor();
      await stale.reload();
      assert.deepEqual([await stale.turns(), await stale.texts("#room")], [3, ["Darkness"]]);
    });

    test("a double click does not start again, and a game that is replaced can be exported", async (t) => {
      const player = await play(t, GALLERY);
      await player.type("take die");
      await player.click("Menu");
      await player.page.locator("#new-game").dblclick();
      assert.ok(await player.page.locator("#confirm").isVisible());
      assert.match(await player.click("Go on playing"), /take the die/);

      await player.click("Menu");
      await player.click("Start again");
      await player.page.locator("#confirm-yes").click();
      await player.page.getByText("take the die").waitFor({ state: "detached" });
      await player.reload();
      assert.equal(await player.turns(), 0);
      const file = await player.download("Export autosave-1");
      const elsewhere = await play(t, GALLERY);
      await elsewhere.import(file, "Restored");
      assert.match(await elsewhere.type("undo"), /Undone: “take die”/);
    });

    test("an import asks, keeps the game that it replaces, and rolls the same dice", async (t) => {
      const player = await play(t, GALLERY);
      await player.typeAll(["x die", "save one", "take torch"]);
      await player.click(/iron torch/);
      const roll = await player.type("x die");
      const transcript = await player.download("Export the transcript");
      const next = await player.type("x die");

      const other = await play(t, GALLERY);
      await other.type("north");
      const letter = join(folderOf({ "letter.txt": "Dear Ann,\n> look\nI did.\n" }), "letter.txt");
      await other.import(letter, "neither a save nor a transcript");
      await other.import(transcript, "in place of yours");
      await other.click("Go on playing");
      assert.deepEqual(await other.texts("#room"), ["Darkness"]);

      assert.equal(await other.import(transcript, roll, true), roll);
      assert.doesNotMatch((await other.texts(".turn")).join(), /Saved as/);
      assert.equal(await other.type("x die"), next);
      assert.doesNotMatch(await other.type("saves"), /one:/);
      await other.type("restore previous autosave");
      assert.deepEqual(await other.texts("#room"), ["Darkness"]);
    });

    test("an ending's button offers the saves, and a reload comes back to a won game that was restored", async (t) => {
      const player = await play(t, storyOf('story "End"\nroom hall\n  north to yard\nroom yard\n  instead jump: win "Up."\n'));
      await player.typeAll(["north", "save yard", "jump", "save won", "restart", "restore won"]);
      await player.reload();
      assert.deepEqual(await player.texts("#room, .option"), ["Yard", "undo", "restore", "restart"]);
      await player.click("restore");
      assert.match((await player.texts(".option")).join("\n"), /won \(won\): Yard, score 0, 2 turns, just now/);
      await player.click(/yard: Yard, score 0, 1 turn/);
      assert.match(await player.type("south"), /Hall/);
    });

    test("with storage full nothing claims a save, and all is kept once there is room", async (t) => {
      const player = await play(t, GALLERY);
      await player.typeAll(["take die", "save early"]);
      await player.page.evaluate(() => {
        Object.keys(localStorage).forEach((key) => key.includes("/log-") && localStorage.removeItem(key));
        for (let [size, count] = [2 ** 22, 0]; size >= 1; count++) {
          try {
            localStorage.setItem(`filler${count}`, "x".repeat(size));
          } catch {
            size /= 2;
          }
        }
      });
      await player.type("north");
      assert.match(await player.notices(), /not keeping your progress/);
      assert.match(await player.type("save late"), /not saved: this browser's storage is full/);
      assert.match(await player.typeAll(["save early", "yes"]), /not saved/);
      assert.equal(await (await player.newTab()).turns(), 1);

      await player.page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
      await player.type("drop die");
      assert.equal(await player.notices(), "");
      await player.reload();
      assert.equal(await player.turns(), 3);
      assert.match(await player.type("saves"), /late: Darkness[^]*early: Gallery/);
    });

    test("storage in format 2 opens whole", async (t) => {
      const player = await playOver(t, join(FIXTURES, "fixture.story"), join(FIXTURES, "format-2-storage.json"));
      assert.match((await player.texts(".turn")).join(), /Tea, visit 1, with a smile/);
      assert.match(await player.click(/red ball/), /take the red ball/);
      assert.match(await player.type("saves"), /early: Hall[^]*autosave-1: Yard/);
    });

    test("what the first release stored opens whole", async (t) => {
      if (platform === "served") {
        const player = await playOver(t, storyOf(CELLAR), "served.json");
        assert.deepEqual(await player.texts("#room, #figures span"), ["Cellar", "Score: 3 of 3", "Turns: 4"]);
        return assert.match(await player.typeAll(["restore early", "i"]), /a lamp\./);
      }
      const byTitle = await playOver(t, storyOf(CELLAR), "page-by-title.json");
      assert.match((await byTitle.texts(".turn")).join(), /It shows 664601/);
      assert.match(await byTitle.click(/blue ball/), /take the blue ball/);
      await byTitle.reload();
      assert.match(await byTitle.type("i"), /lamp and a blue ball/);
      assert.match(await byTitle.typeAll(["restore early", "i"]), /a red ball\./);
      assert.match(await byTitle.type("restore previous autosave"), /Cellar/);
      await byTitle.import(join(RELEASED, "exports/transcript-the-cellar.txt"), "may have gone another way", true);
      assert.match(await byTitle.click(/red ball/), /take the red ball/);

      const withIfid = CELLAR.replace("  max_score", '  ifid "7C0B5F0A-5C1E-4C59-9B55-0D3A6E1F2B78"\n  max_score');
      const byIfid = await playOver(t, storyOf(withIfid), "page-by-ifid.json");
      assert.match(await byIfid.reply(), /hit your head/);
      assert.match(await byIfid.typeAll(["undo", "take coin"]), /take the coin/);
      const stranger = await playOver(t, storyOf('story "The Cellar"\nroom vault\n'), "page-by-title.json");
      assert.match(await stranger.type("saves"), /no saves/);
    });
  });
}

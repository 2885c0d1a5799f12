// What a published file holds, and that it plays as the native engine does.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unpack, unpackEngine } from "../../page/packing.js";
import { GALLERY, PRITHEE, ROOT, folderOf, newPage, play, prithee, publish } from "./support.js";

const STORIES = join(ROOT, "stories");

/** @param {string} script */
function longestTest(script) {
  const tests = script.split(/^\* /m).map((test) => test.match(/(?<=^> ).*/gm) ?? []);
  return tests.toSorted((a, b) => b.length - a.length)[0] ?? [];
}

for (const name of readdirSync(STORIES)) {
  const story = join(STORIES, name);
  if (!statSync(join(story, "walkthrough.regtest"), { throwIfNoEntry: false })) continue;
  test(`the walkthrough of ${name} reads as it does natively`, async (t) => {
    const commands = longestTest(readFileSync(join(story, "walkthrough.regtest"), "utf8"));
    assert.ok(commands.length > 0);
    const native = prithee(["play", "--echo", "--seed", "0", "--saves", folderOf(), story], commands.join("\n"));

    const player = await play(t, publish(story));
    await player.typeAll(commands);
    const [download] = await Promise.all([
      player.page.waitForEvent("download"),
      player.page.locator("#export-transcript").dispatchEvent("click"),
    ]);
    assert.equal(`${readFileSync(await download.path(), "utf8").replace(/^#prithee .*\n\n/m, "")}>\n`, native);
    let read = 0;
    for (const shown of await player.texts(".turn > *")) {
      read = native.indexOf(shown, read);
      assert.ok(read >= 0, shown);
    }
  });
}

/** @param {string} html */
function unpacked(html) {
  const { packed } = JSON.parse(/"application\/json">(.*?)<\/script>/.exec(html)?.[1] ?? "");
  return { engine: Buffer.from(unpackEngine(packed.engine)), story: Buffer.from(unpack(packed.story)) };
}

test("a page holds none of the source's comments", async (t) => {
  const source = '# SECRET\nstory "Ten" # SECRET\nroom hall\n  # SECRET\n  "No. #10." #SECRET\n';
  const file = publish(folderOf({ "main.story": source, "more.story": "room yard\r\n# SECRET", "style.css": "/* SECRET */" }));
  const html = readFileSync(file, "utf8");
  assert.doesNotMatch(html + unpacked(html).story, /SECRET/);
  assert.match(await (await play(t, file)).reply(), /No\. #10\./);
});

test("Cloak of Darkness fits in 1.1 MB, and names none of the author's folders", async () => {
  const html = readFileSync(publish(join(STORIES, "cloak")), "utf8");
  assert.ok(Buffer.byteLength(html) <= 1_100_000, `${Buffer.byteLength(html)} bytes`);
  const { engine, story } = unpacked(html);
  assert.ok(story.includes("cloak.story") && !story.includes(STORIES));
  assert.ok(engine.equals(readFileSync(join(dirname(PRITHEE), "prithee-engine.wasm")).subarray(0, engine.length)));
  assert.ok(!engine.includes(join(homedir(), ".cargo")));
});

test("a page is valid text, and plays from a server that names the wrong encoding", async (t) => {
  const bytes = readFileSync(publish(GALLERY));
  assert.doesNotMatch(new TextDecoder("utf-8", { fatal: true }).decode(bytes), /[^\P{Cc}\n]|\p{Noncharacter_Code_Point}/u);
  const server = createServer((_, reply) => reply.writeHead(200, { "Content-Type": "text/html; charset=iso-8859-1" }).end(bytes));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
  const page = await newPage(t, {}, address);
  await page.goto(address);
  await page.locator("#log .turn, #notices > :not([hidden]) pre").first().waitFor();
  assert.equal(await page.locator("#log .turn").count(), 1);
});

test("a page carries the notice of its list of words", () => {
  assert.match(readFileSync(publish(GALLERY), "utf8"), /<template id="licences">[^<]*Permission to use, copy/);
});

test("a full disk leaves the earlier page, and nothing else", { skip: process.platform === "win32" }, () => {
  const folder = folderOf({ "index.html": "old" });
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 100 && exec "$0" publish "$1"', PRITHEE, GALLERY], { cwd: folder });
  assert.match(String(stderr), /cannot write index.html: File too large/);
  assert.deepEqual([status, readdirSync(folder), readFileSync(join(folder, "index.html"), "utf8")], [1, ["index.html"], "old"]);
});

test("the IFID is in the page, and the iFiction record beside it", async (t) => {
  const file = publish(GALLERY, "--ifiction");
  const { page } = await play(t, file);
  const ifid = "0A1B2C3D-0000-4000-8000-123456789ABC";
  assert.equal(await page.locator('html[prefix^="ifiction:"] meta[property="ifiction:ifid"]').getAttribute("content"), ifid);
  const fields = await page.evaluate((xml) => {
    const leaves = new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("story > * > *");
    return Object.fromEntries([...leaves].map((leaf) => [leaf.tagName, [...leaf.childNodes].map((it) => it.nodeValue ?? "/").join("")]));
  }, readFileSync(file.replace(/html$/, "iFiction"), "utf8"));
  const details = { title: "The Gallery", author: "A & B <Anon>", language: "en", firstpublished: "2031" };
  assert.deepEqual(fields, { ifid, format: "html", ...details, description: "Torches & marbles./And a bell." });
});

test("markup in a title, a name, prose, a label, a stylesheet or a command stays text", async (t) => {
  const markup = "</title></script></style><script>window.ran=1</script><img src=x><!--";
  const story = `story "${markup}"
  author "\\"><b id=bold>"
message web_send "<b>Go</b>"
message web_needs_script "</noscript><b>"
room hall "${markup}"
  "${markup}"
  thing red "<b>red</b> ball"
  thing blue "<b>blue</b> ball"
`;
  const player = await play(t, publish(folderOf({ "main.story": story, "style.css": `/*! ${markup} */` })));
  await player.type(markup);
  await player.type("take ball");
  await player.reload();
  assert.equal(await player.page.title(), markup);
  assert.deepEqual(await player.texts("#room, .turn:nth-child(2) .typed, #send"), [markup, markup, "<b>Go</b>"]);
  assert.match((await player.texts(".option")).join(), /<b>blue<\/b> ball/);
  assert.equal(await player.page.locator("b, img:not(#cover), #log script").count(), 0);
  assert.equal(await player.page.evaluate("window.ran"), undefined);
});

test("a stylesheet and a cover beside the story go into the page", async (t) => {
  const folder = folderOf({
    "main.story": readFileSync(GALLERY),
    "style.css": "@import 'art/colours.css' screen;",
    "art/colours.css": ":root { --paper: rgb(250, 240, 255) } #cover { background: url(../cover.svg) }",
    "cover.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40"/>',
  });
  const { page } = await play(t, publish(folder));
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(250, 240, 255)");
  const cover = page.getByAltText("Cover picture");
  assert.equal(await cover.evaluate((/** @type {HTMLImageElement} */ it) => it.decode().then(() => it.naturalWidth)), 60);
});

test("a language pack beside the story goes into the page, and gives it its labels", async (t) => {
  const english = join(ROOT, "crates/language/packs/english");
  /** @type {(file: string, from: RegExp, to: string) => [string, string]} */
  const edited = (file, from, to) => [`pirate/${file}`, readFileSync(join(english, file), "utf8").replace(from, to)];
  const folder = folderOf(
    Object.fromEntries([
      ["main.story", 'story "Aboard"\n  language pirate\nroom deck\n'],
      edited("forms.toml", /^tag = .*/m, 'tag = "en-x-pirate"'),
      edited("messages/web.ftl", /^web_send = .*/m, "web_send = Heave"),
      edited("messages/engine.ftl", /^undo_none = .*/m, "undo_none = No going back, matey."),
    ]),
  );
  cpSync(english, join(folder, "pirate"), { recursive: true, force: false });
  const player = await play(t, publish(join(folder, "main.story")));
  await player.line.fill("undo");
  assert.equal(await player.click("Heave"), "No going back, matey.");
  assert.equal(await player.page.locator("html").getAttribute("lang"), "en-x-pirate");
});

for (const [name, undo] of Object.entries({ english: "undo", spanish: "deshacer", german: "rückgängig" })) {
  test(`an ending in ${name} offers what can still be done`, async (t) => {
    const story = `story "End"\n  language ${name}\nroom hall\n  north to pit\nroom pit\nafter go\n  lose "Fell."\n`;
    const player = await play(t, publish(folderOf({ "main.story": story })));
    await player.type("n");
    assert.equal((await player.texts(".option")).length, 3);
    await player.click(new RegExp(undo, "i"));
    assert.deepEqual(await player.texts("#room, .option"), ["Hall"]);
  });
}

test("a runaway rule meets the engine's limits before the browser's", async (t) => {
  const deep = `${"(1 + ".repeat(12)}descend(depth + 1)${")".repeat(12)}`;
  const story = `function descend(depth: number) gives number = ${deep}
room pit
  instead jump: "{descend(0)}"
  instead wait: try wait
`;
  const player = await play(t, publish(folderOf({ "main.story": story })));
  assert.match(await player.type("jump"), /went wrong at main\.story, line \d/);
  assert.match(await player.type("wait"), /went wrong/);
  assert.match(await player.type("look"), /Pit/);
});

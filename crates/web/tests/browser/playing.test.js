// Commands, questions and help with typing, in a published page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GALLERY, Player, folderOf, newPage, play, publish } from "./support.js";

const gallery = publish(GALLERY);

test("an option can be clicked or typed, and shows its hint and group", async (t) => {
  const player = await play(t, gallery);
  await player.type("take torch");
  assert.deepEqual(await player.texts(".option"), ["1 the brass torch (on the wall)", "2 the iron torch (here)"]);
  assert.match(await player.click(/iron torch/), /take the iron torch/);
  assert.deepEqual(await player.texts(".option"), []);

  await player.type("grouping 1");
  assert.equal(await player.type("touch torch"), "Which do you mean?");
  assert.deepEqual(await player.texts(".options h3"), ["You can see:", "You are carrying:"]);
  assert.deepEqual(await player.texts(".hint"), ["(on the wall)", "(carried)"]);
  assert.match(await player.type("9"), /from 1 to 2/);
  assert.equal((await player.texts(".option")).length, 2);
  await player.type("brass");
  assert.deepEqual(await player.texts(".option"), []);
});

test("every type of question can be answered or put aside", async (t) => {
  const player = await play(t, gallery);
  await player.type("listen");
  assert.equal(await player.click(/A dirge/), "You weep.");
  await player.type("jump");
  assert.equal(await player.type("12"), "You are 12.");
  await player.type("sleep");
  assert.equal(await player.type("Ann"), "Hello, Ann.");
  await player.type("listen");
  assert.equal(await player.click("Never mind"), "Never mind.");
});

test("a timed question runs out once, and a wrong answer does not put that off", async (t) => {
  const page = await newPage(t);
  await page.clock.install({ time: 0 });
  const player = await new Player(page).open(gallery);
  await page.clock.pauseAt(3_600_000);
  await player.type("wait");
  assert.deepEqual(await player.texts(".time-limit"), ["You have 20 seconds to answer."]);
  await page.clock.runFor(15_000);
  assert.doesNotMatch(await player.type("qqqq"), /Too slow/);
  await page.clock.runFor(5_000);
  assert.equal(await player.reply(), "Too slow.");

  await player.type("wait");
  await player.click(/^no$/i);
  await page.clock.runFor(60_000);
  assert.equal(await player.reply(), "You stay.");
});

test("the faulty word is underlined, and a repair is shown", async (t) => {
  const player = await play(t, gallery);
  await player.type("take 🙂 zog");
  await player.type("take zog");
  assert.equal((await player.texts("mark.fault")).at(-1), "zog");
  assert.match(await player.type("take caskte"), /casket/);
  assert.deepEqual(await player.texts("mark.repair"), ["caskte"]);
});

test("names and exits can be clicked, and no hidden exit is offered", async (t) => {
  const player = await play(t, gallery);
  assert.deepEqual(await player.texts("#exits button"), ["north"]);
  await player.page.locator(".link", { hasText: "butler" }).click();
  assert.match(await player.reply(), /never heard/);
  await player.line.fill("take");
  await player.page.locator(".link", { hasText: "casket" }).click();
  await player.reply();
  assert.equal(await player.line.inputValue(), "take casket ");
  assert.match(await player.click("Enter"), /take the casket/);
  assert.match(await player.click("north"), /dark/i);
  assert.deepEqual(await player.texts("#exits button"), []);
  assert.deepEqual(await player.texts("#figures span"), ["Score: 0 of 1", "Turns: 3"]);
});

test("a clicked name picks an option, but is not sent as free text", async (t) => {
  const player = await play(t, gallery);
  const name = player.page.locator(".link", { hasText: "iron torch" }).first();
  await player.type("take torch");
  await name.click();
  assert.match(await player.reply(), /take the iron torch/);
  await player.type("sleep");
  await name.click();
  assert.equal(await player.reply(), "What is your name?");
  assert.equal(await player.line.inputValue(), "iron torch ");
});

test("a click goes by what the words stand for, however they are worded", async (t) => {
  const story = `story "Ids"
message exits_are "Ways abound."
room hall
  north to yard
  thing shelf is supporter, fixed
    thing high_jar "jar"
      "The high one."
  thing crate is container, open, fixed
    thing low_jar "jar"
      "The low one."
  thing cook is person
    topic weather is suggested
      "Rain, she says."
room yard
`;
  const player = await play(t, publish(folderOf({ "ids.story": story })));
  const link = (/** @type {string} */ words) => player.page.locator(".link", { hasText: words });
  assert.deepEqual(await player.texts("#exits button"), ["north"]);
  await link("jar").nth(1).click();
  assert.match(await player.reply(), /The low one/);
  await player.type("take jar");
  await link("jar").first().click();
  assert.match(await player.type("x shelf"), /^(?!.*jar)/s);
  await link("jar").first().click();
  assert.match(await player.reply(), /The high one/);
  await player.type("talk to cook");
  await link("weather").click();
  assert.match(await player.reply(), /Rain, she says/);
});

test("completion offers what the player knows to be here, and no secret", async (t) => {
  const player = await play(t, gallery);
  /** @param {string} line */
  const offered = async (line) => {
    await player.line.fill(line);
    return player.texts("#completions button");
  };
  await player.type("x butler");
  assert.deepEqual(await offered("take b"), ["brass", "butler"]);
  assert.deepEqual(await offered("exa"), ["examine"]);
  for (const secret of ["x mur", "x tra", "x ru", "x pan", "x vau", "zor"]) assert.deepEqual(await offered(secret), []);
  await player.type("open casket");
  assert.deepEqual(await offered("x ru"), ["ruby"]);
  await player.type("north");
  assert.deepEqual(await offered("x but"), []);
});

test("replies and options are read aloud in spoken form", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    speechSynthesis.getVoices = () => [/** @type {SpeechSynthesisVoice} */ ({ lang: "de", localService: true })];
    speechSynthesis.cancel = () => (document.body.dataset["heard"] = "");
    speechSynthesis.speak = ({ text, lang }) => (document.body.dataset["heard"] += `${lang} ${text}\n`);
  });
  const heard = async () => (await page.locator("body").getAttribute("data-heard")) ?? "";
  const player = await new Player(page).open(gallery);
  assert.equal(await heard(), "");
  await player.click("Menu");
  await page.getByLabel("Read aloud").check();
  assert.match(await heard(), /Paintings line the walls/);
  await player.click("Close");
  await player.type("take torch");
  assert.match(await heard(), /\nen One: the brass torch, on the wall\.\nen Two: the iron torch, here\.\n$/);
  await player.type("Number two.");
  assert.equal(await heard(), "en You take the iron torch.\n");
});

test("reading aloud waits for the browser's voices, and takes a local one", async (t) => {
  const page = await newPage(t);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.addInitScript(`
    window.voices = [];
    window.heard = [];
    window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => heard.push([voice?.name ?? "none", text]);`);
  const player = await new Player(page).open(gallery);
  await player.click("Menu");
  await page.getByLabel("Read aloud").check();
  await player.click("Close");
  await player.type("take iron torch");
  assert.deepEqual(await page.evaluate("heard"), []);
  await page.evaluate(`
    voices = [{ name: "remote", lang: "en-US", default: true }, { name: "local", lang: "en_GB", localService: true }];
    speechSynthesis.dispatchEvent(new Event("voiceschanged"))`);
  assert.deepEqual(await page.evaluate("heard"), [["local", "You take the iron torch."]]);

  await player.reload();
  assert.deepEqual(await page.evaluate("heard"), []);
  await page.clock.runFor(3000);
  assert.equal(await page.evaluate("heard[0][0]"), "none");
});

// How the page answers to a mouse, a finger and the keys around the prompt.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf, play, publish } from "./support.js";

const folder = folderOf({
  "main.story": `story "Corridor"
room hub
  west to a
  down to b
  southeast to c
  northwest to d
  northeast to e
  north to middle
  thing lamp
  thing ladle
  thing basket is container, open
  thing scroll
    "{repeated("Word upon word. ", 300)}"
room middle
  north to far
room far
room a
room b
room c
room d
room e
`,
  "style.css": ".title { font-size: 10px } .typed { color: rgb(1, 2, 3) }",
});
const corridor = publish(folder);
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

test("exits keep their order, all fit, and a double tap moves once", async (t) => {
  const player = await play(t, corridor, PHONE);
  assert.deepEqual(await player.texts("#exits button"), ["north", "west", "northeast", "northwest", "southeast", "down"]);
  for (const button of await player.page.locator("button:visible").all()) {
    const { x, width, height } = (await button.boundingBox()) ?? assert.fail();
    assert.ok(x >= 0 && x + width <= 320 && height >= 44, String(await button.textContent()));
  }
  await player.page.locator("#exits button").first().dblclick();
  await player.reply();
  assert.equal(await player.turns(), 1);
  assert.deepEqual(await player.texts("#exits button"), ["north", "south"]);
});

test("a clicked name joins only a line that is waiting for it, and clicks are in the history", async (t) => {
  const player = await play(t, corridor);
  const click = async (/** @type {string} */ line, /** @type {string} */ name) => {
    if (line) await player.line.fill(line);
    await player.page.locator(".link", { hasText: name }).first().click();
    await player.reply();
    return player.line.inputValue();
  };
  assert.equal(await click("put lamp in", "basket"), "put lamp in basket ");
  assert.equal(await click("take la", "ladle"), "take ladle ");
  assert.equal(await click("take lamp", "basket"), "take lamp");
  assert.equal(await click("inv", "lamp"), "inv");
  await player.type("look");
  await player.line.press("ArrowUp");
  assert.equal(await click("", "ladle"), "look");
  assert.deepEqual(await player.texts(".typed"), ["examine basket", "examine lamp", "look", "examine ladle"]);
  await player.line.fill("");
  await player.line.press("ArrowUp");
  assert.equal(await player.line.inputValue(), "examine ladle");
});

test("the keys work after a click in the margin, and reach each completion and name", async (t) => {
  const player = await play(t, corridor);
  const { keyboard, mouse } = player.page;
  await player.type("wait");
  await mouse.click(5, 300);
  await keyboard.press("ArrowUp");
  await keyboard.press("Enter");
  await player.reply();
  assert.equal(await player.turns(), 2);
  await keyboard.type("x la");
  for (const line of ["x ladle ", "x lamp "]) {
    await keyboard.press("Tab");
    assert.equal(await player.line.inputValue(), line);
  }
  await player.line.fill("");
  while (!(await player.page.evaluate("document.activeElement.textContent == 'basket'"))) await keyboard.press("Shift+Tab");
  await keyboard.press("Enter");
  await player.reply();
  assert.equal((await player.texts(".typed")).at(-1), "examine basket");
});

test("a long reply has a cue, and the page keys scroll it", async (t) => {
  const player = await play(t, corridor);
  const [more, top] = [player.page.locator("#more"), () => player.page.locator("#scroller").evaluate((it) => it.scrollTop)];
  assert.ok(await more.isHidden());
  await player.type("x scroll");
  const start = await top();
  await more.click();
  assert.ok((await top()) > start);
  await player.page.keyboard.press("PageUp");
  assert.ok((await top()) <= start);
  for (let page = 0; page < 10; page++) await player.page.keyboard.press("PageDown");
  assert.ok(await more.isHidden());
});

test("a newcomer is shown a first line once, and each repair is marked", async (t) => {
  const player = await play(t, corridor);
  assert.deepEqual(await player.texts("#welcome button"), ["examine lamp", "inventory", "help"]);
  await player.type("put laddle in baskte");
  assert.deepEqual(await player.texts("mark.repair"), ["laddle", "baskte"]);
  await player.typeAll(["restart", "yes"]);
  assert.ok(await player.page.locator("#welcome").isHidden());
});

test("the author's styles win, the text can grow, and a click outside the menu closes it", async (t) => {
  const player = await play(t, corridor);
  const style = (/** @type {string} */ selector, /** @type {string} */ name) =>
    player.page.locator(selector).first().evaluate((it, name) => getComputedStyle(it).getPropertyValue(name), name);
  await player.type("look");
  assert.deepEqual([await style(".title", "font-size"), await style(".typed", "color")], ["10px", "rgb(1, 2, 3)"]);
  const size = parseFloat(await style("#log", "font-size"));
  await player.click("Menu");
  await player.page.getByLabel("Text size").selectOption("large");
  await player.page.mouse.click(5, 5);
  assert.ok(await player.page.locator("#menu").isHidden());
  await player.reload();
  assert.ok(parseFloat(await style("#log", "font-size")) > size);
});

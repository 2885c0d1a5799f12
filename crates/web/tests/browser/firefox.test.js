// A published page in Firefox, through WebDriver, and in both browsers in a frame from another site.

/** @import { AddressInfo } from "node:net" */
/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { Player, ROOT, findProgram, newPage, ordinaryPage, publish } from "./support.js";

const PATIENCE_MS = 120_000;
const [ENTER, UP] = ["\uE007", "\uE013"];
const unclaimed = publish(join(ROOT, "stories/unclaimed"));
const geckodriver = process.env["PRITHEE_GECKODRIVER"] ?? findProgram(["geckodriver"]);

/** @param {TestContext} t Gives the address of a page on one site that has the game in a frame from another. */
async function framed(t) {
  const server = createServer((request, response) => {
    const frame = `<iframe title="Game" width="700" height="600" src="http://127.0.0.1:${port}/game"></iframe>`;
    response.setHeader("Content-Type", "text/html").end(request.url === "/game" ? readFileSync(unclaimed) : frame);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  t.after(() => server.close().closeAllConnections());
  return `http://localhost:${port}/`;
}

/** @param {TestContext} t Gives a function that sends one command to a new Firefox. */
async function firefox(t) {
  const driver = spawn(geckodriver ?? "", ["--port", "0", "--websocket-port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(createInterface(driver.stdout), "line");
  let address = `http://${/127\S+/.exec(line)?.[0]}/session`;
  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  const send = async (path, body = {}, method = "POST") => {
    const headers = { "Content-Type": "application/json" };
    const { value } = await (await fetch(address + path, { method, headers, body: JSON.stringify(body) })).json();
    assert.ok(!value?.error, `${path}: ${value?.message}`);
    return value;
  };
  t.after(() => send("", {}, "DELETE").finally(() => driver.kill()));
  const wanted = { "moz:firefoxOptions": { args: ["-headless"] }, timeouts: { implicit: PATIENCE_MS, script: PATIENCE_MS } };
  address += `/${(await send("", { capabilities: { alwaysMatch: wanted } })).sessionId}`;
  return send;
}

test("Firefox plays and keeps a game, from a file and in a frame", { skip: !geckodriver && "needs geckodriver" }, async (t) => {
  const send = await firefox(t);
  const find = async (/** @type {string} */ value) => Object.values(await send("/element", { using: "css selector", value }))[0];
  const run = (/** @type {string} */ script) => send("/execute/sync", { script, args: [] });
  const reply = async () => {
    await find('#log[aria-busy="false"]');
    return run('return document.querySelector(".turn:last-child").innerText');
  };
  const type = async (/** @type {string} */ text) => send(`/element/${await find("#line")}/value`, { text }).then(reply);
  const click = async (/** @type {string} */ selector) => send(`/element/${await find(selector)}/click`).then(reply);
  for (const url of [String(pathToFileURL(unclaimed)), await framed(t)]) {
    const open = async () => {
      await send("/url", { url });
      if (url.startsWith("http")) await send("/frame", { id: 0 });
      return reply();
    };
    assert.match(await open(), /Lost Property Office/);
    assert.equal(await run('return document.querySelector(".picture").naturalWidth'), 640);
    assert.match(await type(`x ledger${ENTER}`), /weight of a goose/);
    assert.match(await type(UP + ENTER), /weight of a goose/);
    await click("#open-carried");
    await click("#sheet .choices button");
    assert.match(await click("#sheet .choices button"), /examine/);
    const elsewhere = await click("#exits button");
    await type(`map${ENTER}`);
    assert.deepEqual(await run(`${axe.source}; return axe.run().then((found) => found.violations.map((it) => it.id))`), []);
    assert.match(await click('#map .room[role="link"] text'), /Lost Property Office/);
    await open();
    assert.ok((await run('return document.querySelector("#log").innerText')).includes(elsewhere));
  }
});

test("in a private window of Chromium, a frame from another site plays and says that it keeps nothing", async (t) => {
  const page = await newPage(t, {}, "http://");
  const player = await new Player(page, page.frameLocator("iframe")).visit(await framed(t));
  assert.match(await player.type("x ledger"), /weight of a goose/);
  assert.match(await player.notices(), /not keeping your progress/);
});

test("Chromium plays and keeps a game in a frame from another site", async (t) => {
  const page = await ordinaryPage(t);
  const player = await new Player(page, page.frameLocator("iframe")).visit(await framed(t));
  await player.type("x ledger");
  assert.match(await player.reload(), /weight of a goose/);
  await page.frames()[1]?.evaluate(axe.source);
  assert.deepEqual(await page.frames()[1]?.evaluate("axe.run().then((found) => found.violations.map((it) => it.id))"), []);
});

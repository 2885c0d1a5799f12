import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, preview } from "vite";
import { newPage } from "../../../crates/web/tests/browser/support.js";
import { PROJECT, ROOT } from "./support.js";

/**
 * Serves a folder's `dist`, and opens it.
 * @param {import("node:test").TestContext} context
 * @param {string} root
 */
async function open(context, root, outDir = "dist") {
  const server = await preview({ root, logLevel: "error", appType: "mpa", build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  const address = server.resolvedUrls?.local[0] ?? assert.fail();
  const page = await newPage(context, {}, address);
  await page.goto(address);
  return page;
}

test("bundled by Vite, the picture and the story drive each other", async (context) => {
  const root = join(PROJECT, "example");
  cpSync(join(ROOT, "bindings/js/example"), root, { recursive: true });
  await build({ root, logLevel: "error", build: { assetsInlineLimit: 0 } });
  const page = await open(context, root);
  const [log, line] = [page.getByRole("log"), page.getByLabel("Your command")];
  await log.getByText("Lantern Room").waitFor();

  await line.fill("turn on the lamp");
  await line.press("Enter");
  assert.match(await log.innerText(), /the Marigold comes on/);
  assert.equal(await page.locator("#beam").evaluate((beam) => beam.style.opacity), "0.35");

  await page.getByLabel("Fog").fill("9");
  await line.fill("look");
  await line.press("Enter");
  assert.match(await log.innerText(), /nothing beyond it but white/);
  for (let turn = 0; turn < 3; turn++) await page.getByLabel("Sound the horn").dispatchEvent("click");
  assert.match(await log.innerText(), /dips her flag/);
});

test("two lines of HTML play a story, and keep it across a reload", async (context) => {
  writeFileSync(join(PROJECT, "one.story"), 'story "One"\nroom hall\n  thing lamp\n');
  writeFileSync(join(PROJECT, "bad.story"), "room hall\n  thing <b> is contaner\n");
  const lines = [
    '<!doctype html><link rel="icon" href="data:,">',
    '<script type="module" src="node_modules/prithee/dist/element.js"></script>',
    '<prithee-story id="one" src="one.story"></prithee-story>',
    '<prithee-story id="bad" src="bad.story"></prithee-story>',
  ];
  writeFileSync(join(PROJECT, "index.html"), lines.join("\n"));
  const page = await open(context, PROJECT, ".");
  const frame = page.locator("#one").frameLocator("iframe");
  await frame.getByRole("log").getByText("Hall").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement?.tagName), "BODY");
  await frame.locator("#line").fill("take lamp");
  await frame.locator("#line").press("Enter");
  await frame.getByText("You take the").waitFor();
  assert.match(await page.locator("#bad").getByRole("alert").innerText(), /bad\.story:2[^]*<b>/);
  await page.reload();
  await frame.getByText("You take the").waitFor();
});

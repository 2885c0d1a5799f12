// Runs the real command and a real browser. `scripts/test` sets up both.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../../../..");
export const GALLERY = join(import.meta.dirname, "gallery.story");
export const PRITHEE = resolve(ROOT, process.env["CARGO_TARGET_DIR"] ?? "target", "debug/prithee");

/** Only so that a failure does not hang. */
const PATIENCE_MS = 120_000;

const scratch = mkdtempSync(join(tmpdir(), "prithee-"));
const browser = await chromium.launch({ executablePath: findBrowser(), timeout: PATIENCE_MS });
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** @param {string[]} names Gives the path of the first that is installed. */
export function findProgram(names) {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
}

function findBrowser() {
  const found = process.env["PRITHEE_BROWSER"] ?? findProgram(["chromium", "chromium-browser", "google-chrome"]);
  return found ?? assert.fail("install Chromium, or set PRITHEE_BROWSER");
}

/** @param {Record<string, string | Uint8Array>} files Written to a new folder, whose path is returned. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(scratch, "a café "));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** @type {(args: string[], input?: string) => string} */
export function prithee(args, input = "") {
  return execFileSync(PRITHEE, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

/** @type {(story: string, ...flags: string[]) => string} */
export function publish(story, ...flags) {
  const output = join(folderOf(), "game.html");
  prithee(["publish", story, "-o", output, ...flags]);
  return output;
}

/**
 * @param {TestContext} test
 * @param {string} story
 * @param {string} port
 */
export async function startServer(test, story, port = "0") {
  const server = spawn(PRITHEE, ["serve", story, "--port", port], { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  const stop = () => (server.kill(), ended);
  test.after(stop);
  return { address: /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "", stop };
}

/**
 * A new browser profile. The test fails if its pages throw, or ask for anything from outside `allowed`.
 * @param {TestContext} test
 * @param {BrowserContextOptions} options
 * @param {string} allowed The start of an address.
 */
export async function newPage(test, options = {}, allowed = "file:") {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on("request", (request) => {
    if (![allowed, "data:", "blob:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** @param {TestContext} test A page in an ordinary profile. Those of `newPage` are private, which denies a frame storage. */
export async function ordinaryPage(test) {
  // Chrome's own default, which some builds of Chromium change.
  const profile = folderOf({ "Default/Preferences": JSON.stringify({ profile: { cookie_controls_mode: 0 } }) });
  const context = await chromium.launchPersistentContext(profile, { executablePath: findBrowser(), timeout: PATIENCE_MS });
  context.setDefaultTimeout(PATIENCE_MS);
  test.after(() => context.close());
  return context.newPage();
}

/** @type {(test: TestContext, file: string, options?: BrowserContextOptions) => Promise<Player>} */
export async function play(test, file, options = {}) {
  return new Player(await newPage(test, options)).open(file);
}

export class Player {
  /**
   * @param {Page} page
   * @param {Pick<Page, "locator" | "getByRole">} view The page, or a frame in it.
   */
  constructor(page, view = page) {
    this.page = page;
    this.view = view;
    this.line = view.locator("#line");
  }

  /** @param {string} file */
  open(file) {
    return this.visit(`${pathToFileURL(file)}?seed=0`);
  }

  /** @param {string} address */
  async visit(address) {
    await this.page.goto(address);
    await this.reply();
    return this;
  }

  /** The same address, in another tab of the same browser. */
  async newTab() {
    return new Player(await this.page.context().newPage()).visit(this.page.url());
  }

  /** @param {string[]} lines Typed without waiting. Gives the last reply. */
  async typeAll(lines) {
    await this.line.evaluate((/** @type {HTMLInputElement} */ input, lines) => {
      for (input.value of lines) input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    }, lines);
    return this.reply();
  }

  async turns() {
    return Number(/\d+/.exec((await this.texts("#figures span")).at(-1) ?? "")?.[0]);
  }

  /** The latest reply, once the game has nothing left to do. */
  async reply() {
    await this.view.locator('#log[aria-busy="false"]').waitFor({ state: "attached" });
    assert.doesNotMatch(await this.notices(), /could not go on/);
    return (await this.view.locator(".turn:last-child > :not(.typed)").allTextContents()).join("\n");
  }

  /** @param {string} line */
  async type(line) {
    await this.line.fill(line);
    await this.line.press("Enter");
    return this.reply();
  }

  /** @param {string | RegExp} name */
  async click(name) {
    await this.view.getByRole("button", { name }).click();
    return this.reply();
  }

  async reload() {
    await this.page.reload();
    return this.reply();
  }

  /** @param {string} selector */
  texts(selector) {
    return this.view.locator(selector).allTextContents();
  }

  async notices() {
    return (await this.texts(".notice")).join("\n");
  }

  /** @param {string} name An item of the menu. Gives the path of the file that it writes. */
  async download(name) {
    await this.click("Menu");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    const path = join(folderOf(), download.suggestedFilename());
    await download.saveAs(path);
    await this.click("Close");
    return path;
  }

  /**
   * @param {string} file
   * @param {string | RegExp} outcome Text that the page will then show.
   * @param {boolean} isAsked Whether the page first asks about replacing the game.
   */
  async import(file, outcome, isAsked = false) {
    await this.click("Menu");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click("Import")]);
    await chooser.setFiles(file);
    if (isAsked) await this.view.locator("#confirm-yes").click();
    await this.page.getByText(outcome).first().waitFor();
    return this.reply();
  }
}

/** @param {Page} page What axe-core finds wrong with it. */
export async function findings(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run()");
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}

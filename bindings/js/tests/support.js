// Packs the package, and installs the tarball in a folder outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const PROJECT = mkdtempSync(join(tmpdir(), "prithee-"));
after(() => rmSync(PROJECT, { recursive: true }));

/** @type {(...args: string[]) => void} */
const npm = (...args) => void execFileSync("npm", [...args, "--silent"], { cwd: PROJECT, stdio: ["ignore", "ignore", "inherit"] });

writeFileSync(join(PROJECT, "package.json"), '{ "type": "module" }');
// `scripts/test` has built it already.
npm("pack", "--ignore-scripts", join(ROOT, "bindings/js"));
npm("install", "--offline", "--no-audit", `./${readdirSync(PROJECT).find((name) => name.endsWith(".tgz"))}`);
writeFileSync(join(PROJECT, "all.js"), 'export * from "prithee";');

/** @type {typeof import("../src/index.js")} */
export const prithee = await import(pathToFileURL(join(PROJECT, "all.js")).href);

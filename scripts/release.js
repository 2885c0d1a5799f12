#!/usr/bin/env node
// Builds the release archive for this system, tries it, and writes it to target/dist with its checksum.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";

const ROOT = dirname(import.meta.dirname);
const IS_WINDOWS = process.platform === "win32";
const PROGRAM = IS_WINDOWS ? "prithee.exe" : "prithee";
/** Git's `tar`, which may come first on Windows, cannot write a zip. */
const TAR = IS_WINDOWS ? join(process.env["SystemRoot"] ?? "", "System32", "tar.exe") : "tar";
const MANUAL = ["README.md", "LICENSE-*", "docs", "stories", "crates/library/modules"];
const SHIPPED = [...MANUAL, "protocol/client.js", "protocol/schema.json"];
const NOTICE = "crates/language/SCOWL-COPYRIGHT";
const COMPLETIONS = { bash: "prithee.bash", fish: "prithee.fish", powershell: "_prithee.ps1", zsh: "_prithee" };
const LICENCE_FILE = /^((un)?licen[cs]e|copying|copyright|notice)/i;

/** @typedef {{ name: string, version: string, license: string, source: string | null, manifest_path: string }} Package */

/** @type {(program: string, args: string[], options?: { cwd?: string, env?: object, input?: string }) => string} */
function run(program, args, { cwd = ROOT, env = {}, input = "" } = {}) {
  const options = { cwd, input, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
  return execFileSync(program, args, { ...options, encoding: "utf8", stdio: ["pipe", "pipe", "inherit"] });
}

/**
 * A first program builds the browser engine, and the second has it built in.
 * @param {string} target Cargo's folder.
 */
function build(target) {
  const engine = join(target, "dist", "prithee-engine.wasm");
  const command = ["--locked", "--package", "prithee-cli"];
  run("cargo", ["run", ...command, "--", "build-engine", "--install"], { env: { PRITHEE_ENGINE: engine } });
  const env = {
    PRITHEE_BUILT_IN_ENGINE: engine,
    CARGO_PROFILE_RELEASE_STRIP: "true",
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${homedir()}=~`,
  };
  // Other flags would cost the usual folder all that it has built.
  const own = join(target, "dist", "build");
  run("cargo", ["build", ...command, "--release", "--target-dir", own], { env });
  return join(own, "release", PROGRAM);
}

/**
 * The licence files of every library in the program or its browser engine. Each text stands once.
 * @param {Package[]} packages
 */
function thirdPartyLicences(packages) {
  const tree = ["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const roots = [["--package", "prithee-cli"], ["--package", "prithee-web", "--target", "wasm32-unknown-unknown"]];
  const lines = roots.flatMap((root) => run("cargo", [...tree, ...root]).split("\n"));
  const used = new Set(lines.map((line) => line.split(" ", 2).join(" ")));
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const { name, version, license, source, manifest_path } of packages) {
    if (!source || !used.has(`${name} v${version}`)) continue;
    const folder = dirname(manifest_path);
    const files = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile() && LICENCE_FILE.test(it.name));
    const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    for (const text of texts.length > 0 ? texts : ["These packages name their licence, and hold no copy of it."]) {
      holders.set(text, [...(holders.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  return [...holders].map(([text, names]) => `${"=".repeat(80)}\n${names.join("\n")}\n\n${text}\n`).join("\n");
}

/** @type {(folder: string, program: string, packages: Package[]) => void} */
function gather(folder, program, packages) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "completions"), { recursive: true });
  cpSync(program, join(folder, PROGRAM));
  for (const file of run("git", ["ls-files", "-z", "--", NOTICE, ...SHIPPED]).split("\0").filter(Boolean)) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  for (const [shell, file] of Object.entries(COMPLETIONS)) {
    writeFileSync(join(folder, "completions", file), run(program, ["completions", shell]));
  }
  writeFileSync(join(folder, "THIRD-PARTY-LICENSES"), thirdPartyLicences(packages));
}

/**
 * Uses it as someone would who has nothing else installed.
 * @param {string} archive
 * @param {string} name The folder in it.
 */
function tryOut(archive, name) {
  const cwd = mkdtempSync(join(tmpdir(), "prithee-"));
  /** @type {(args: string[], input?: string) => string} */
  const prithee = (args, input = "") =>
    run(join(cwd, name, PROGRAM), args, { cwd, input, env: { PATH: "", PRITHEE_ENGINE: "absent.wasm" } });
  try {
    run(TAR, ["-xf", archive], { cwd });
    prithee(["new", "tower"]);
    assert.match(prithee(["play", "tower"], "look\n"), /Porch/);
    assert.match(prithee(["test", "tower"]), / 0 failed/);
    assert.match(prithee(["test", join(name, "stories", "cloak")]), / 0 failed/);
    assert.match(prithee(["publish", "tower"]), /Wrote index\.html/);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** @type {{ packages: Package[], target_directory: string }} */
const { packages, target_directory } = JSON.parse(run("cargo", ["metadata", "--locked", "--format-version", "1"]));
const version = packages.find((it) => it.name === "prithee-cli")?.version;
const name = `prithee-${version}-${run("rustc", ["--print", "host-tuple"]).trim()}`;
const [dist, file] = [join(target_directory, "dist"), `${name}.${IS_WINDOWS ? "zip" : "tar.gz"}`];

gather(join(dist, name), build(target_directory), packages);
run(TAR, ["-caf", file, name], { cwd: dist });
tryOut(join(dist, file), name);
const checksum = createHash("sha256").update(readFileSync(join(dist, file))).digest("hex");
writeFileSync(join(dist, `${file}.sha256`), `${checksum}  ${file}\n`);
console.log(`Wrote ${join(dist, file)}`);

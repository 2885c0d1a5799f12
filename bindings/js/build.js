// Makes `dist`, which is all that the package holds. `--types` stops once `src` can be type-checked.
// It fetches the project's npm packages if it lacks them. Rust's WebAssembly target is installed only with `--install`.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const [HERE, ROOT] = [import.meta.dirname, resolve(import.meta.dirname, "../..")];
const TARGET = "wasm32-unknown-unknown";
const CONDA_VERSION = "1.96.0";

/** Standard output is left to `npm pack`. @type {(program: string, args: string[], env?: NodeJS.ProcessEnv) => boolean} */
const succeeds = (program, args, env) =>
  spawnSync(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2], env: { ...process.env, ...env } }).status === 0;

/** @type {(...args: Parameters<typeof succeeds>) => void} */
function run(program, args, env) {
  if (!succeeds(program, args, env)) throw new Error(`${program} ${args.join(" ")} failed`);
}

/** @param {string} path */
function hasTarget(path) {
  try {
    const options = { env: { ...process.env, PATH: path }, stdio: /** @type {const} */ ("pipe") };
    return existsSync(String(execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET], options)).trim());
  } catch {
    return false;
  }
}

/** A PATH whose Rust compiles to WebAssembly: the user's own, or else conda-forge's. */
function toolchain() {
  const conda = join(process.env["XDG_CACHE_HOME"] ?? join(homedir(), ".cache"), "prithee", `rust-${CONDA_VERSION}`);
  const own = process.env["PATH"] ?? "";
  const find = () => [own, join(conda, "bin") + delimiter + own].find(hasTarget);
  const packages = [`rust=${CONDA_VERSION}`, `rust-std-${TARGET}=${CONDA_VERSION}`];
  const create = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", conda];
  if (!find() && !process.argv.includes("--install")) {
    const remedy = `run \`rustup target add ${TARGET}\`, or \`node build.js --install\``;
    console.error(`error: the engine needs Rust's ${TARGET} target, and nothing was installed; ${remedy}`);
    process.exit(1);
  }
  if (!find()) succeeds("rustup", ["target", "add", TARGET]);
  if (!find()) ["micromamba", "mamba", "conda"].some((client) => succeeds(client, [...create, ...packages]));
  const path = find();
  if (!path) throw new Error(`Rust's ${TARGET} target could not be installed: it needs rustup, micromamba or conda`);
  return path;
}

function buildEngine() {
  const folder = resolve(ROOT, process.env["CARGO_TARGET_DIR"] ?? "target", "js");
  const profile = process.env["PRITHEE_JS_PROFILE"] ?? "small";
  // As much stack as a native main thread has. The places of panics must not name the builder's folders.
  const flags = ["-Clink-arg=-zstack-size=8388608", ...[homedir(), ROOT].map((it) => `--remap-path-prefix=${it}=~`)];
  const args = ["build", "--locked", "--package", "prithee-js", "--profile", profile, "--target", TARGET];
  run("cargo", [...args, "--target-dir", folder], { PATH: toolchain(), CARGO_ENCODED_RUSTFLAGS: flags.join("\x1F") });
  return readFileSync(join(folder, TARGET, profile, "prithee_js.wasm"));
}

if (!existsSync(join(ROOT, "node_modules/json-schema-to-typescript"))) {
  run(process.platform === "win32" ? "npm.cmd" : "npm", ["ci", "--no-audit", "--no-fund", "--prefix", ROOT]);
}
const [source, dist] = [join(HERE, "src"), join(HERE, "dist")];
run(process.execPath, [join(ROOT, "scripts/generate-types.js")]);

if (!process.argv.includes("--types")) {
  rmSync(dist, { recursive: true, force: true });
  cpSync(source, dist, { recursive: true });
  const packed = gzipSync(buildEngine(), { level: 9 }).toString("base64");
  writeFileSync(join(dist, "packed-engine.js"), `export default "${packed}";\n`);
  for (const name of ["SCOWL-COPYRIGHT", "WORDNET-COPYRIGHT"]) cpSync(join(ROOT, "crates/language", name), join(dist, name));
  run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "--project", join(HERE, "tsconfig.json")]);
}

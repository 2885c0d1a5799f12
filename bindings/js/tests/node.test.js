import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PRITHEE } from "../../../protocol/tests/support.js";
import { STORY, testBridge } from "../../tests/steps.js";
import { PROJECT, ROOT, prithee } from "./support.js";

const { Parser, PritheeError, Story, StoryError } = prithee;
const story = await Story.fromSource(readFileSync(STORY, "utf8"));

testBridge(async () => {
  /** @type {{ cues: unknown[], changed: unknown[] }} */
  let heard;
  /** @param {import("../src/index.js").Game} game */
  function listenTo(game) {
    for (const cue of ["shake", "fanfare"]) game.on(cue, (values) => heard.cues.push([cue, values]));
    return game;
  }
  let game = listenTo(story.start({ seed: 0 }));
  game.record();
  /** @type {Record<string, (given: any) => any>} */
  const steps = {
    input: (line) => game.input(line),
    get: (name) => ({ value: game.get(name) }),
    context: (word) => ({ value: game.context(word) }),
    set: ([name, value]) => game.set(name, value),
    set_all: (values) => game.setAll(values),
    move: ([thing, holder]) => game.move(thing, holder),
    call: ([name, values]) => game.call(name, ...values),
    try: ([action, values]) => game.try(action, ...values),
    try_by: ([actor, action, values]) => game.tryBy(actor, action, ...values),
    watch: (name) => void game.watch(name, (now, before) => heard.changed.push([name, before, now])),
    supply: ([name, values]) => game.supply(name, () => values.shift()),
    fork: () => void (game = listenTo(game.fork())),
    replay: () => void (game = listenTo(story.replay(game.recording() ?? ""))),
    reload() {
      const save = game.save();
      (game = listenTo(story.start())).restore(save);
    },
  };
  return async (name, given) => {
    heard = { cues: [], changed: [] };
    return { ...steps[name]?.(given), ...heard };
  };
});

test("a story with errors says where they are", async () => {
  await assert.rejects(Story.fromSource("room hall\n  thing box is contaner\n"), (error) => {
    assert.ok(error instanceof StoryError);
    assert.deepEqual(error.diagnostics.map(({ code, line }) => [code, line]), [["unknown-name", 2]]);
    return /did you mean `container`/.test(error.message);
  });
  await assert.rejects(Story.fromSource(/** @type {any} */ (Buffer.from("room hall"))), /must be a string/);
});

test("a whole game, loose words and another language come out as they do from the command", async () => {
  const folder = join(ROOT, "stories/unclaimed");
  const names = readdirSync(folder).filter((name) => name.endsWith(".story")).sort();
  const walkthrough = readFileSync(join(folder, "walkthrough.regtest"), "utf8").match(/(?<=^> ).*/gm) ?? assert.fail();
  const [spanish, loose] = [join(PROJECT, "es.story"), join(PROJECT, "loose.story")];
  writeFileSync(spanish, 'story "S"\n  language spanish\nroom sala "la sala"\n  thing llave "la llave"\n');
  writeFileSync(loose, '\uFEFFstory "L"\r\nroom hall\r\n  thing sofa\r\n');
  /** @type {[string, string[], string[]][]} */
  const games = [
    [folder, names.map((name) => join(folder, name)), walkthrough],
    [spanish, [spanish], ["coge la llave"]],
    [loose, [loose], ["x couch"]],
  ];
  for (const [path, files, lines] of games) {
    const game = (await Story.fromSources(Object.fromEntries(files.map((it) => [it, readFileSync(it, "utf8")])))).start({ seed: 0 });
    const input = lines.map((line) => JSON.stringify({ input: line })).join("\n");
    const native = execFileSync(PRITHEE, ["play", "--json", "--saves", PROJECT, path], { input, encoding: "utf8" });
    const texts = [game.lastTurn.text, ...lines.map((line) => game.input(line).text)];
    assert.deepEqual(texts, native.trim().split("\n").map((line) => JSON.parse(line).text));
  }
});

test("what JSON would change without a word is refused", () => {
  const game = story.start();
  for (const value of [undefined, NaN, Infinity, () => 1, 1n, Promise.resolve(1)]) {
    assert.throws(() => game.set("favourite", value), PritheeError);
  }
  assert.equal(game.get("favourite"), "lamp");
  game.set("tallies", new Map([["ink", 2]]));
  assert.deepEqual(game.get("tallies"), { ink: 2 });
  assert.throws(() => game.on("shak", () => {}), /the story has fanfare, shake/);
  assert.throws(() => story.start({ cues: { shak() {} } }), /the story has fanfare, shake/);
  assert.throws(() => game.tryBy(/** @type {any} */ (undefined), "take", "lamp"), /the actor must be/);
  assert.throws(() => game.restore("{"), PritheeError);
  assert.throws(() => game.choose(0), /no question/);
});

test("a supplied function that throws, waits or uses the game leaves the game as it was", () => {
  const game = story.start();
  /** @type {[() => unknown, RegExp][]} */
  const faulty = [[() => assert.fail("no dice"), /no dice/], [async () => 1, /promise/], [() => game.get("gold"), /cannot call it in turn/]];
  for (const [roll, message] of faulty) {
    game.supply("roll", roll);
    assert.throws(() => game.input("jump"), message);
    assert.deepEqual([game.get("gold"), game.lastTurn.status.turns], [3, 0]);
  }
});

test("functions and cues are in time for the opening, and a handler may use the game", async () => {
  const source = 'cue ready\nvar n = 0\nhost function guest() = "you"\nroom hall\non start\n  ready()\n  "Hi, {guest()}."\n';
  let count = 0;
  const game = (await Story.fromSource(source)).start({ functions: { guest: () => "Ann" }, cues: { ready: () => count++ } });
  assert.match(game.lastTurn.text, /Hi, Ann\./);
  const stop = game.watch("n", (now) => now < 3 && game.set("n", now + 1));
  game.set("n", 1);
  stop();
  game.set("n", game.get("n") - 3);
  assert.deepEqual([count, game.get("n")], [1, 0]);
  game.close();
  assert.throws(() => game.input("look"), /there is no game/);
});

test("changes are heard in order when a listener writes, and though one throws", () => {
  const game = story.start();
  /** @type {number[]} */
  const seen = [];
  game.watch("gold", (now) => now > 5 && game.set("gold", 5));
  game.watch("gold", (now) => seen.push(now));
  game.set("gold", 9);
  game.on("shake", () => assert.fail("no screen"));
  assert.throws(() => game.input("jump"), /no screen/);
  assert.deepEqual(seen, [9, 5, 11, 5]);
  const stop = game.watch("gold", (now) => game.set("gold", now - 1));
  assert.throws(() => game.set("gold", 0), /setting each other off/);
  stop();
  game.set("gold", 2);
  assert.equal(seen.at(-1), 2);
});

test("the parser alone asks which, and outlives a fault in its world", async () => {
  const names = ["", "red ball", "blue ball"];
  const world = { player: () => 0, scope: () => names.keys(), describe: (/** @type {number} */ id) => ({ name: names[id] ?? "" }) };
  const parser = await Parser.create({ actions: { kick: { slots: { item: "thing" }, patterns: ["kick|punt <item>"] } } });
  parser.input("punt the ball");
  assert.throws(() => [...parser.steps({ ...world, describe: () => assert.fail("no such thing") })], /no such thing/);
  assert.equal([...parser.steps(world)].length, 1);
  assert.deepEqual(parser.query?.options, ["the red ball", "the blue ball"]);
  parser.input("the second one");
  assert.deepEqual([...parser.steps(world)], [{ do: { action: "kick", actor: 0, slots: { item: { things: [2] } } } }]);
  parser.input("kick ball");
  const steps = [...parser.steps({ ...world, fit: (_, __, id) => (id === 1 ? "likely" : "absurd") })];
  assert.deepEqual(steps.at(-1), { do: { action: "kick", actor: 0, slots: { item: { things: [1] } } } });
  await assert.rejects(Parser.create({ actions: { kick: { patterns: ["kick <item>"] } } }), /item/);
});

test("its types catch a mistake, and pass what is right", () => {
  const lines = [
    'import { Story, type Turn } from "prithee";',
    'const turn: Turn = (await Story.fromSource("")).start({ seed: 0, settings: { learning: false } }).input("look");',
    'for (const event of turn.events) if (event.type === "action") event.things[0]?.trim();',
    "turn.status.score.trim();",
  ];
  writeFileSync(join(PROJECT, "use.ts"), lines.join("\n"));
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: PROJECT, encoding: "utf8" });
  assert.match(stdout, /^use\.ts\(4,\d+\): error TS2339: Property 'trim' does not exist on type 'number'\.\n$/);
});

test("the manual's example runs", () => {
  const manual = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  for (const [at, [, code]] of [...manual.matchAll(/```js\n(import \{ \w+ \} from "prithee";[^]*?)```/g)].entries()) {
    writeFileSync(join(PROJECT, `manual${at}.js`), code ?? "");
    const printed = execFileSync(process.execPath, [`manual${at}.js`], { cwd: PROJECT, encoding: "utf8" });
    assert.deepEqual(printed.trim().split("\n"), code?.match(/(?<=\/\/ → ).*/g));
  }
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Ajv2020 } from "ajv/dist/2020.js";
import { STORY } from "../../bindings/tests/steps.js";
import { PRITHEE, ROOT, TOUR, VERSION_1, gameFor } from "./support.js";

/** With those of `version1.jsonl`, these must draw out every kind of request and event. */
const MORE_REQUESTS = [
  { parse: "porter, put all but the porter's hat and the ball in the box on the dial. xyzzq. again" },
  ...["save", "save", "no", "restart", "yes"].map((input) => ({ input })),
  { elapse: 10 },
];
const BRIDGE_REQUESTS = [
  ...[{ record: true }, { watch: "gold" }, { supply: "roll" }, { input: "jump" }, { unwatch: "gold" }, { get: "fares" }],
  ...[{ assign: { gold: 1 } }, { call: { function: "halve", values: [2] } }, { try: { action: "wait" } }],
  ...[{ context: "whisper" }, { reseed: 3 }, { fork: true }, { game: 1, close: true }, { replay: "" }],
  { new: { seed: 1, settings: { learning: false }, supply: ["roll"] } },
];

const schema = JSON.parse(readFileSync(join(ROOT, "protocol/schema.json"), "utf8"));
const ajv = new Ajv2020({ allowUnionTypes: true, allErrors: true }).addSchema(schema, "protocol");

/** @param {"request" | "reply"} kind @param {unknown} value */
const fits = (kind, value) => ajv.validate(`protocol#/$defs/${kind}`, value);

/** @param {"request" | "reply"} kind @param {unknown} value */
function check(kind, value) {
  assert.ok(fits(kind, value), `this ${kind} does not fit: ${JSON.stringify(value).slice(0, 500)}`);
}

/** @param {string} what @param {string[]} declared @param {string[]} met */
function assertAllMet(what, declared, met) {
  const unmet = declared.filter((name) => !met.includes(name));
  assert.deepEqual(unmet, [], `Add to MORE_REQUESTS, so that the test meets each ${what}: ${unmet.join(", ")}`);
}

test("every kind of request, reply, event and query fits the schema", async (context) => {
  const game = await gameFor(context);
  const hosted = await gameFor(context, STORY);
  hosted.functions.set("roll", () => 1);
  const own = [...VERSION_1.slice(1).map(({ request }) => request), ...MORE_REQUESTS];
  const replies = [game.opening, ...(await Promise.all([...own.map(game.send), ...BRIDGE_REQUESTS.map(hosted.send)]))];
  const requests = [...own, ...BRIDGE_REQUESTS];
  requests.forEach((request) => check("request", request));
  replies.forEach((reply) => check("reply", reply));

  /** @type {(name: string, pick: (alternative: any) => string) => string[]} */
  const each = (name, pick) => schema.$defs[name].oneOf.flatMap(pick);
  const queries = replies.flatMap((it) => it.query ?? []);
  assertAllMet("request", each("request", (it) => it.required), requests.flatMap(Object.keys));
  assertAllMet("event", each("Event", (it) => it.properties.type.const), replies.flatMap((it) => it.events ?? []).map((it) => it.type));
  assertAllMet("field of a query", Object.keys(schema.$defs.Query.properties), queries.flatMap(Object.keys));
  assertAllMet("type of query", each("QueryType", (it) => it.const), queries.map((it) => it.type));
});

test("a whole number may be written with a point, as the schema allows", () => {
  const input = '{"input": "take ball"}\n{"game": 0.0, "choose": {"query": 1.0, "index": 1e0}}\n{"set": {"grouping": 8.0}}\n';
  const replies = execFileSync(PRITHEE, ["play", "--json", TOUR], { input, encoding: "utf8" }).trim().split("\n");
  assert.match(JSON.parse(replies[2] ?? "").text, /take the blue ball/);
  assert.equal(JSON.parse(replies[3] ?? "").settings.grouping, 8);
});

test("a whole game fits the schema", async (context) => {
  const folder = join(ROOT, "stories/unclaimed");
  const game = await gameFor(context, folder);
  for (const line of readFileSync(join(folder, "walkthrough.regtest"), "utf8").match(/(?<=^> ).*/gm) ?? assert.fail()) {
    check("reply", await game.send({ parse: line }));
    check("reply", await game.input(line));
  }
  for (const inspect of schema.$defs.Subject.enum) check("reply", await game.send({ inspect }));
});

test("the schema and the game refuse the same bad requests", async (context) => {
  const game = await gameFor(context);
  const bad = [{}, [], { input: 3 }, { input: "i", save: true }, { save: false }, { cancel: -1 }, { restore: {} }];
  for (const request of [...bad, { choose: { query: 1 } }, { inspect: "all" }, { set: { learning: 2 } }]) {
    const reply = await game.send(request);
    check("reply", reply);
    assert.ok(reply.error && !fits("request", request), JSON.stringify(request));
  }
});

test("a field that is added, dropped or of the wrong type is caught at any depth", async (context) => {
  const reply = await (await gameFor(context)).input("open box then take ball");
  /** @param {any} value */
  function spoil(value) {
    if (typeof value !== "object" || value === null) return;
    for (const [key, own] of Object.entries(value).filter(([key]) => key !== "params")) {
      const isOptional = Array.isArray(value) || ["styles", "thing", "candidates", "hint_position"].includes(key);
      const changes = [{ [key]: [[]] }, ...(isOptional ? [] : [{ [key]: undefined }, { stray: 1 }])];
      for (const change of changes) {
        Object.assign(value, change);
        assert.ok(!fits("reply", JSON.parse(JSON.stringify(reply))), `${key}: ${JSON.stringify(change)}`);
        delete value.stray;
        value[key] = own;
      }
      spoil(own);
    }
  }
  assert.ok(reply.query);
  spoil(reply);
  check("reply", reply);
  assert.throws(() => check("reply", { ...reply, mood: "glad" }), /does not fit/);
});

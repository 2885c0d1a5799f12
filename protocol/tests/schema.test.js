import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Ajv2020 } from "ajv/dist/2020.js";
import { ROOT, VERSION_1, gameFor } from "./support.js";

/** With those of `version1.jsonl`, these must draw out every kind of reply, event and query. */
const MORE_REQUESTS = [
  { parse: "porter, put all but the porter's hat and the ball in the box on the dial. xyzzq. again" },
  { input: "save" },
  { input: "save" },
  { input: "no" },
  { inspect: "commands" },
  { input: "restart" },
  { input: "yes" },
];

const schema = JSON.parse(readFileSync(join(ROOT, "protocol/schema.json"), "utf8"));
const ajv = new Ajv2020({ discriminator: true, allowUnionTypes: true, allErrors: true }).addSchema(schema, "protocol");

/** @param {"request" | "reply"} kind @param {unknown} value */
const fits = (kind, value) => ajv.validate(`protocol#/$defs/${kind}`, value);

/** @param {"request" | "reply"} kind @param {unknown} value */
function check(kind, value) {
  if (fits(kind, value)) return;
  const faults = (ajv.errors ?? []).map(({ instancePath, message, params }) => {
    const extra = params["additionalProperty"] ?? params["tagValue"];
    return `  at ${instancePath || "the top"}: ${extra ? `add "${extra}"` : `${message} ${JSON.stringify(params)}`}`;
  });
  const shown = JSON.stringify(value).slice(0, 500);
  assert.fail(`Mend this ${kind}, or bring protocol/schema.json up to date:\n${faults.slice(0, 8).join("\n")}\n${shown}`);
}

/** @param {string} what @param {string[]} declared @param {string[]} met */
function assertAllMet(what, declared, met) {
  const unmet = declared.filter((name) => !met.includes(name));
  assert.deepEqual(unmet, [], `Add to MORE_REQUESTS, so that the test meets each ${what}: ${unmet.join(", ")}`);
}

test("every kind of request, reply, event and query fits the schema", async (context) => {
  const game = await gameFor(context);
  const requests = [...VERSION_1.slice(1).map(({ request }) => request), ...MORE_REQUESTS];
  const replies = [game.opening, ...(await Promise.all(requests.map(game.send)))];
  requests.forEach((request) => check("request", request));
  replies.forEach((reply) => check("reply", reply));

  const { request, reply, event, query, query_type, query_source } = schema.$defs;
  const eventTypes = event.oneOf.flatMap((/** @type {any} */ { properties: { type } }) => type.enum ?? type.const);
  const queries = replies.flatMap((it) => it.query ?? []);
  assertAllMet("request", Object.keys(request.properties), requests.flatMap(Object.keys));
  assertAllMet("subject of inspect", request.properties.inspect.enum, requests.map((it) => it.inspect));
  assertAllMet("field of a reply", Object.keys(reply.properties), replies.flatMap(Object.keys));
  assertAllMet("event", eventTypes, replies.flatMap((it) => it.events ?? []).map((it) => it.type));
  assertAllMet("field of a query", Object.keys(query.properties), queries.flatMap(Object.keys));
  assertAllMet("type of query", query_type.enum, queries.map((it) => it.type));
  assertAllMet("source of query", query_source.enum, queries.map((it) => it.source));
});

test("the schema has every request that the game knows", async (context) => {
  const game = await gameFor(context);
  const { properties } = schema.$defs.request;
  const lists = [
    { probe: { unknown: true }, declared: Object.keys(properties), place: "the properties of `request`" },
    { probe: { inspect: "unknown" }, declared: properties.inspect.enum, place: "the subjects of `inspect`" },
  ];
  for (const { probe, declared, place } of lists) {
    const known = (await game.send(probe)).error.message.split("expected one of")[1].match(/\w+/g);
    assert.deepEqual(declared.toSorted(), known.toSorted(), `In protocol/schema.json, make ${place}: ${known}`);
  }
});

test("a whole game fits the schema", async (context) => {
  const folder = join(ROOT, "stories/unclaimed");
  const game = await gameFor(context, folder);
  for (const line of readFileSync(join(folder, "walkthrough.regtest"), "utf8").match(/(?<=^> ).*/gm) ?? assert.fail()) {
    check("reply", await game.send({ parse: line }));
    check("reply", await game.input(line));
  }
  for (const inspect of schema.$defs.request.properties.inspect.enum) check("reply", await game.send({ inspect }));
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
  assert.throws(() => check("reply", { ...reply, mood: "glad" }), /at the top: add "mood"/);
});

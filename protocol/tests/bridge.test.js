import assert from "node:assert/strict";
import { test } from "node:test";
import { STORY, testBridge } from "../../bindings/tests/steps.js";
import { gameFor } from "./support.js";

testBridge(async (context) => {
  const client = await gameFor(context, STORY);
  let game = 0;
  /** @param {object} request */
  async function send(request) {
    const reply = await client.send({ game, ...request });
    if (reply.error) throw new Error(reply.error.message);
    game = reply.game ?? game;
    return reply;
  }
  /** @type {Record<string, (given: any) => Promise<any>>} */
  const steps = {
    set: ([name, value]) => send({ assign: { [name]: value } }),
    set_all: (assign) => send({ assign }),
    move: ([thing, holder]) => send({ assign: { [`${thing}.holder`]: holder } }),
    call: ([name, values]) => send({ call: { function: name, values } }),
    try: ([action, values]) => send({ try: { action, values } }),
    try_by: ([actor, action, values]) => send({ try: { actor, action, values } }),
    supply([name, values]) {
      client.functions.set(name, () => values.shift());
      return send({ supply: name });
    },
    async reload() {
      const { saved } = await send({ save: true });
      await send({ new: {} });
      return send({ restore: saved });
    },
    async replay() {
      await send({ replay: (await send({ inspect: "recording" })).recording });
      return {};
    },
  };
  await send({ record: true });
  return async (name, given) => {
    const reply = await (steps[name]?.(given) ?? send({ [name]: given }));
    const events = (/** @type {string} */ type) => /** @type {any[]} */ (reply.events ?? []).filter((it) => it.type === type);
    const [cues, changed] = [events("cue").map((it) => [it.name, it.values]), events("changed").map((it) => [it.name, it.old, it.new])];
    return { value: reply.context ?? reply.value, text: reply.text, cues, changed };
  };
});

test("games of one process are apart, and a closed one is gone", async (context) => {
  const client = await gameFor(context, STORY);
  const [{ game: fork }, { game: other }] = [await client.send({ fork: true }), await client.send({ new: { seed: 5 } })];
  await client.send({ game: fork, assign: { gold: 1 } });
  await client.send({ assign: { gold: 2 } });
  const gold = async (/** @type {number} */ game) => (await client.send({ game, get: "gold" })).value;
  assert.deepEqual([await gold(fork), await gold(0), await gold(other)], [1, 2, 3]);
  await client.send({ game: fork, close: true });
  assert.match((await client.send({ game: fork, input: "look" })).error.message, /there is no game 1/);
});

test("a function that fails takes its command back", async (context) => {
  const client = await gameFor(context, STORY);
  client.functions.set("roll", () => assert.fail("no dice"));
  await client.send({ supply: "roll" });
  assert.match((await client.input("jump")).text, /`roll` failed: no dice/);
  assert.equal((await client.send({ get: "gold" })).value, 3);
});

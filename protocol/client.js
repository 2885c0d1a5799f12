// A client of the JSON protocol for Node, with no dependencies. Copy it, or play with it: node client.js STORY

import { spawn } from "node:child_process";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createInterface } from "node:readline";

/** @typedef {{ id: number, type: string, message: string, options: string[], listed: boolean }} Query */
/** @typedef {{ type: string, [field: string]: unknown }} Event */
/** @typedef {{ version: number, text: string, events: Event[], query: Query | null }} Turn */

/**
 * Starts a game. Requests may overlap, and are sent in order.
 * @param {string} story A story's file or folder.
 * @param {string[]} flags For `prithee play`, such as `--seed 7`.
 */
export async function start(story, flags = [], command = process.env["PRITHEE"] ?? "prithee") {
  const child = spawn(command, ["play", "--json", ...flags, "--", story], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  // Writing to a game that has stopped fails, and `receive` reports that.
  child.stdin.on("error", () => {});
  await once(child, "spawn");
  const closed = once(child, "close");

  /** What answers for each `host function` that has been supplied. @type {Map<string, (...values: any[]) => unknown>} */
  const functions = new Map();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {unknown} line */
  function exchange(line) {
    child.stdin.write(`${JSON.stringify(line)}\n`);
    return receive();
  }

  /** @param {{ function: string, values: unknown[] }} call */
  async function answer({ function: name, values }) {
    try {
      return { return: (await functions.get(name)?.(...values)) ?? null };
    } catch (error) {
      return { fail: error instanceof Error ? error.message : String(error) };
    }
  }

  /** @returns {Promise<any>} */
  async function receive() {
    const line = await lines.next();
    if (line.done) throw new Error(`${command} has stopped`);
    const reply = JSON.parse(line.value);
    if (reply.version !== 1) throw new Error(`this client speaks version 1, not ${reply.version}`);
    return reply.host_call ? exchange(await answer(reply.host_call)) : reply;
  }

  /** @param {unknown} request Any request. Its reply may be an `error`. */
  function send(request) {
    // A request that was sent early could be taken for the answer to a `host_call`.
    const reply = queue.then(() => exchange(request));
    queue = reply.catch(() => {});
    return reply;
  }

  /** @param {Promise<any>} awaited @returns {Promise<Turn>} */
  async function turn(awaited) {
    const reply = await awaited;
    if (reply.error) throw new Error(reply.error.message);
    return reply;
  }

  return {
    opening: await turn(receive()),
    send,
    functions,
    input: (/** @type {string} */ line) => turn(send({ input: line })),
    choose: (/** @type {Query} */ query, /** @type {number} */ index) =>
      turn(send({ choose: { query: query.id, index } })),
    async close() {
      await queue;
      child.stdin.end();
      await closed;
    },
  };
}

if (process.argv[1] && realpathSync(process.argv[1]) === import.meta.filename) {
  const game = await start(process.argv[2] ?? ".");
  console.log(game.opening.text);
  for await (const line of createInterface({ input: process.stdin })) {
    const { text, query, events } = await game.input(line);
    console.log([text, ...(query && !query.listed ? query.options : [])].join("\n"));
    if (events.some((event) => event.type === "quit")) break;
  }
  process.stdin.destroy();
  await game.close();
}

// A client of the JSON protocol for Node, with no dependencies. Copy it, or play with it: node client.js STORY

import { spawn } from "node:child_process";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createInterface } from "node:readline";

/** @typedef {{ id: number, type: string, message: string, options: string[], listed: boolean }} Query */
/** @typedef {{ type: string, [field: string]: unknown }} Event */
/** @typedef {{ version: number, text: string, events: Event[], query: Query | null }} Turn */

/**
 * Starts a game. Requests may overlap, and are answered in order.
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

  /** @returns {Promise<any>} */
  async function receive() {
    const line = await lines.next();
    if (line.done) throw new Error(`${command} has stopped`);
    const reply = JSON.parse(line.value);
    if (reply.version !== 1) throw new Error(`this client speaks version 1, not ${reply.version}`);
    return reply;
  }

  /** @param {unknown} request Any request. Its reply may be an `error`. */
  function send(request) {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    return receive();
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
    input: (/** @type {string} */ line) => turn(send({ input: line })),
    choose: (/** @type {Query} */ query, /** @type {number} */ index) =>
      turn(send({ choose: { query: query.id, index } })),
    async close() {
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

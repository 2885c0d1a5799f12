// The engine of a published page: WebAssembly.

/** @import { Engine, Packed } from "./types.js" */
import { instantiate } from "./instantiate.js";
import { unpack, unpackEngine } from "./packing.js";

/**
 * @param {Packed} packed
 * @returns {Engine}
 */
export function wasmEngine(packed) {
  const loading = load(packed);
  return { ask: async (request) => JSON.parse((await loading)(JSON.stringify(request))) };
}

/**
 * @param {Packed} packed
 * @returns {Promise<(request: string) => string>}
 */
async function load(packed) {
  // Unpacking the story first lets the browser show the page before the engine keeps it busy.
  const story = new Uint8Array(await unpack(packed.story));
  const call = await instantiate(await WebAssembly.compile(unpackEngine(packed.engine)));
  call("load", story);
  return (request) => call("respond", request);
}

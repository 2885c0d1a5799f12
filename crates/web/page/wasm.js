// The engine of a published page: WebAssembly.

/** @import { Engine, Packed } from "./types.js" */
import { instantiate } from "./instantiate.js";
import { unpack } from "./packing.js";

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
  const call = await instantiate(await WebAssembly.compile(unpack(packed.engine)));
  call("load", unpack(packed.story));
  return (request) => call("respond", request);
}

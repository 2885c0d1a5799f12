// The engine of a published page: WebAssembly.

/** @import { Engine } from "./types.js" */
import { instantiate } from "./instantiate.js";

/** @typedef {() => { engine: Uint8Array<ArrayBuffer>, story: Uint8Array }} Unpack Gives the engine's code and the story's image. */

/** @type {(unpack: Unpack) => Engine} If it cannot start, each request fails with the reason. */
export function wasmEngine(unpack) {
  const loading = load(unpack);
  return { ask: async (request) => JSON.parse((await loading)(JSON.stringify(request))) };
}

/** @type {(unpack: Unpack) => Promise<(request: string) => string>} */
async function load(unpack) {
  const { engine, story } = unpack();
  const call = await instantiate(await WebAssembly.compile(engine));
  call("load", story);
  return (request) => call("respond", request);
}

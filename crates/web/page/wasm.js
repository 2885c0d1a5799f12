// The engine of a published page: WebAssembly, behind the ABI of the `wasm-minimal-protocol` crate.

/** @import { Engine, Packed } from "./types.js" */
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
  /** @type {Uint8Array} */
  let argument;
  let result = "";
  /** @type {(address: number, length: number) => Uint8Array} */
  const memory = (address, length) =>
    new Uint8Array(/** @type {WebAssembly.Memory} */ (instance.exports["memory"]).buffer, address >>> 0, length);
  // Unpacking the story first lets the browser show the page before the engine keeps it busy.
  const story = new Uint8Array(await unpack(packed.story));
  const { instance } = await WebAssembly.instantiate(unpackEngine(packed.engine), {
    typst_env: {
      /** @type {(address: number) => void} */
      wasm_minimal_protocol_write_args_to_buffer: (address) => memory(address, argument.length).set(argument),
      /** @type {(address: number, length: number) => void} */
      wasm_minimal_protocol_send_result_to_host: (address, length) => {
        result = new TextDecoder().decode(memory(address, length));
      },
    },
  });

  /** @type {(name: string, bytes: Uint8Array) => string} */
  const call = (name, bytes) => {
    argument = bytes;
    const entry = /** @type {(length: number) => number} */ (instance.exports[name]);
    if (entry(bytes.length) !== 0) throw new Error(result);
    return result;
  };

  call("load", story);
  return (request) => call("respond", new TextEncoder().encode(request));
}

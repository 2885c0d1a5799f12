// Starts the WebAssembly engine, behind the ABI of the `wasm-minimal-protocol` crate.

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports Any that the ABI does not cover.
 * @returns {Promise<(entry: string, argument: string | Uint8Array) => string>} It throws the entry's error, if it has one.
 */
export async function instantiate(module, imports = {}) {
  /** @type {Uint8Array} */
  let argument;
  let result = "";
  /** @type {(address: number, length: number) => Uint8Array} */
  const memory = (address, length) =>
    new Uint8Array(/** @type {WebAssembly.Memory} */ (instance.exports["memory"]).buffer, address >>> 0, length);
  const instance = await WebAssembly.instantiate(module, {
    ...imports,
    typst_env: {
      /** @type {(address: number) => void} */
      wasm_minimal_protocol_write_args_to_buffer: (address) => memory(address, argument.length).set(argument),
      /** @type {(address: number, length: number) => void} */
      wasm_minimal_protocol_send_result_to_host: (address, length) => {
        result = new TextDecoder().decode(memory(address, length));
      },
    },
  });
  return (name, given) => {
    argument = typeof given === "string" ? new TextEncoder().encode(given) : given;
    const entry = /** @type {(length: number) => number} */ (instance.exports[name]);
    if (entry(argument.length) !== 0) throw new Error(result);
    return result;
  };
}

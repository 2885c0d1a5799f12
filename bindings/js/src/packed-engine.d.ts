/** The WebAssembly engine, gzipped and in base 64. `build.js` makes the module. */
declare const packed: string;
export default packed;

// Undoes `code_streams.rs`.

/** Set in every byte of a number but its last. */
const MORE = 0x80;
/** The first two streams are empty. A piece of the second holds a place for the size of the function after it. */
const FUNCTION_SIZE = 1;

/** @param {Uint8Array} bytes */
export function joinStreams(bytes) {
  let at = 0;
  function number() {
    let value = 0;
    for (let shift = 0, byte = MORE; byte & MORE; shift += 7) {
      byte = bytes[at++] ?? 0;
      value |= (byte & ~MORE) << shift;
    }
    return value;
  }
  /** Passes over a list of bytes, and says where it is. */
  function stretch() {
    const length = number();
    return { start: at, end: (at += length) };
  }
  const module = new Uint8Array(number());
  const shapes = Array.from({ length: number() }, () => ({ fixed: stretch(), stream: number() }));
  const streams = Array.from({ length: number() }, stretch);
  let place = { start: 0, end: 0 };
  for (let pieces = number(), filled = 0; pieces > 0; pieces--) {
    const { fixed, stream } = /** @type {(typeof shapes)[number]} */ (shapes[number()]);
    if (stream === FUNCTION_SIZE) {
      for (let to = place.start, size = filled - place.end; to < place.end; to++, size >>= 7) {
        module[to] = (size & ~MORE) | (to + 1 < place.end ? MORE : 0);
      }
      place = { start: filled, end: filled + fixed.end - fixed.start };
    }
    for (let from = fixed.start; from < fixed.end; from++) module[filled++] = bytes[from] ?? 0;
    const numbers = stream > FUNCTION_SIZE && streams[stream];
    if (numbers) while ((module[filled++] = bytes[numbers.start++] ?? 0) & MORE);
  }
  return module;
}

// Undoes `packing.rs`.

import { fromLzma } from "./lzma.js";

const BASE = 91;
const FIRST_DIGIT = "$".charCodeAt(0);
const PAIR_BITS = 13;

/** @param {string} packed */
function bytesOf(packed) {
  const text = packed.replaceAll("!", "<").replaceAll("#", "\\");
  const bytes = new Uint8Array(((text.length / 2) * PAIR_BITS) >> 3);
  for (let at = 0, filled = 0, waiting = 0, bits = 0; at < text.length; at += 2) {
    waiting |= ((text.charCodeAt(at) - FIRST_DIGIT) * BASE + text.charCodeAt(at + 1) - FIRST_DIGIT) << bits;
    for (bits += PAIR_BITS; bits >= 8; bits -= 8, waiting >>= 8) bytes[filled++] = waiting & 0xff;
  }
  return bytes.buffer;
}

/** @param {string} packed */
export function unpack(packed) {
  return fromLzma(new DataView(bytesOf(packed)));
}

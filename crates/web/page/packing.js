// Undoes `packing.rs`.

import { joinStreams } from "./code-streams.js";
import { fromLzma } from "./lzma.js";

const NARROW = " !#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
const BASE = 109;
const FIRST_WIDE = 0xa0;
const FULL = 1 << 16;
const NARROW_DIGITS = Uint8Array.from({ length: FIRST_WIDE }, (_, code) => NARROW.indexOf(String.fromCharCode(code)));

/** @param {string} packed */
function bytesOf(packed) {
  const bytes = new Uint8Array(packed.length * 2);
  let [number, filled] = [0, 0];
  /** @param {number} digit */
  function add(digit) {
    for (number = number * BASE + digit; number >= FULL; number >>= 8) bytes[filled++] = number & 0xff;
  }
  for (let at = 0; at < packed.length; at++) {
    const code = packed.charCodeAt(at);
    if (code < FIRST_WIDE) add(NARROW_DIGITS[code] ?? 0);
    else {
      add(NARROW.length + Math.floor((code - FIRST_WIDE) / BASE));
      add((code - FIRST_WIDE) % BASE);
    }
  }
  return new DataView(bytes.buffer, 0, filled);
}

/** @param {string} packed */
export function unpack(packed) {
  return fromLzma(bytesOf(packed));
}

/** @param {string} packed */
export function unpackEngine(packed) {
  return joinStreams(unpack(packed));
}

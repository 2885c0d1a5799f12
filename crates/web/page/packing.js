// Undoes `packing.rs`.

import { fromLzma } from "./lzma.js";

const BASE = 85;
const FIRST_DIGIT = "(".charCodeAt(0);

/** @param {string} packed */
function bytesOf(packed) {
  const text = packed.replaceAll("!", "<").replaceAll("#", "\\");
  const groups = Math.ceil(text.length / 5);
  const numbers = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let number = 0;
    for (let at = group * 5; at < group * 5 + 5; at++) {
      number = number * BASE + (at < text.length ? text.charCodeAt(at) - FIRST_DIGIT : BASE - 1);
    }
    numbers.setUint32(group * 4, number);
  }
  return numbers.buffer.slice(0, text.length - groups);
}

/** @param {string} packed */
export function unpack(packed) {
  return fromLzma(new DataView(bytesOf(packed)));
}

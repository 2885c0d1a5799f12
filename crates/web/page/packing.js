// Undoes `packing.rs`.

const BASE = 85;
const FIRST_DIGIT = "(".charCodeAt(0);

/** @param {string} packed */
export async function unpack(packed) {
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
  const deflated = new Blob([numbers.buffer.slice(0, text.length - groups)]);
  return new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

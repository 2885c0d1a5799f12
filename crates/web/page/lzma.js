// Reads an `.lzma` file that states its size. Browsers can undo only deflate, which leaves the engine 40% larger.

/** A probability has this many bits, and moves by this share of what is left each time that it is used. */
const [PRECISION, ADAPTATION] = [11, 5];
const HEADER_BYTES = 13;
/** A state stands for the last few packets. In those below this, the last was a literal. */
const [STATES, AFTER_MATCH] = [12, 7];
const SHORTEST_MATCH = 2;

/** @type {(count: number) => Uint16Array} */
const evenOdds = (count) => new Uint16Array(count).fill(1 << (PRECISION - 1));

class RangeDecoder {
  /** These two are unsigned, but are kept as signed 32-bit numbers, which are far quicker. */
  #range = -1;
  #code;
  #bytes;
  #at = HEADER_BYTES + 5;

  /** @param {DataView} bytes Reading past their end throws, so a page that has been cut short says so. */
  constructor(bytes) {
    this.#bytes = bytes;
    this.#code = bytes.getInt32(HEADER_BYTES + 1);
  }

  /**
   * @param {number} bound The part of the range that stands for 0.
   * @param {number} rest The part that stands for 1.
   */
  #split(bound, rest) {
    const bit = this.#code >>> 0 < bound >>> 0 ? 0 : 1;
    const range = bit ? rest : bound;
    const code = bit ? (this.#code - bound) | 0 : this.#code;
    const isNarrow = range >>> 24 === 0;
    this.#range = isNarrow ? range << 8 : range;
    this.#code = isNarrow ? (code << 8) | this.#bytes.getUint8(this.#at++) : code;
    return bit;
  }

  /** @type {(odds: Uint16Array, index: number) => number} */
  bit(odds, index) {
    const chance = odds[index] ?? 0;
    const bound = Math.imul(this.#range >>> PRECISION, chance);
    const bit = this.#split(bound, (this.#range - bound) | 0);
    odds[index] = bit ? chance - (chance >> ADAPTATION) : chance + (((1 << PRECISION) - chance) >> ADAPTATION);
    return bit;
  }

  /** @type {(bits: number) => number} Each bit is as likely to be 0 as 1. */
  plain(bits) {
    let number = 0;
    for (let bit = 0; bit < bits; bit++) number = (number << 1) | this.#split(this.#range >>> 1, this.#range >>> 1);
    return number;
  }

  /** @type {(odds: Uint16Array, root: number, bits: number) => number} The highest bit comes first. */
  tree(odds, root, bits) {
    let node = 1;
    for (let bit = 0; bit < bits; bit++) node = (node << 1) | this.bit(odds, root + node);
    return node - (1 << bits);
  }

  /** @type {(odds: Uint16Array, root: number, bits: number) => number} The lowest bit comes first. */
  reversed(odds, root, bits) {
    const forward = this.tree(odds, root, bits);
    let number = 0;
    for (let bit = 0; bit < bits; bit++) number = (number << 1) | ((forward >> bit) & 1);
    return number;
  }
}

/** @param {RangeDecoder} input */
function lengthReader(input) {
  const [choices, short, medium, long] = [evenOdds(2), evenOdds(8), evenOdds(8), evenOdds(256)];
  return () => {
    if (!input.bit(choices, 0)) return SHORTEST_MATCH + input.tree(short, 0, 3);
    return SHORTEST_MATCH + (input.bit(choices, 1) ? 16 + input.tree(long, 0, 8) : 8 + input.tree(medium, 0, 3));
  };
}

/** @type {(input: RangeDecoder) => (length: number) => number} */
function distanceReader(input) {
  const [slots, near, lowest] = [evenOdds(4 * 64), evenOdds(128), evenOdds(16)];
  return (length) => {
    const slot = input.tree(slots, Math.min(length - SHORTEST_MATCH, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + input.reversed(near, base - slot, bits) + 1;
    return base + (input.plain(bits - 4) << 4) + input.reversed(lowest, 0, 4) + 1;
  };
}

/** @type {(input: RangeDecoder) => (previous: number, expected: number) => number} `expected` is -1 if no byte is. */
function literalReader(input) {
  const odds = evenOdds(4 * 0x300);
  return (previous, expected) => {
    const root = (previous >> 6) * 0x300;
    let node = 1;
    let isAsExpected = expected >= 0;
    for (let place = 7; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const bit = input.bit(odds, root + (isAsExpected ? (1 + guess) << 8 : 0) + node);
      isAsExpected &&= bit === guess;
      node = (node << 1) | bit;
    }
    return node & 0xff;
  };
}

/** @param {DataView} bytes Made with the settings lc=2, lp=0 and pb=0. */
export function fromLzma(bytes) {
  const output = new Uint8Array(bytes.getUint32(5, true));
  const input = new RangeDecoder(bytes);
  const [literal, distance] = [literalReader(input), distanceReader(input)];
  const [newLength, repeatLength] = [lengthReader(input), lengthReader(input)];
  const [isMatch, isRepeat, isLong, isOlder] = [evenOdds(STATES), evenOdds(STATES), evenOdds(STATES), evenOdds(3 * STATES)];
  const recent = [1, 1, 1, 1];
  let back = 1;
  for (let at = 0, state = 0; at < output.length; ) {
    const isAfterMatch = state >= AFTER_MATCH;
    if (!input.bit(isMatch, state)) {
      output[at] = literal(output[at - 1] ?? 0, isAfterMatch ? (output[at - back] ?? 0) : -1);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let age = 0;
    let length = 1;
    if (!input.bit(isRepeat, state)) {
      length = newLength();
      age = 3;
      recent[age] = distance(length);
      state = isAfterMatch ? 10 : 7;
    } else {
      while (age < 3 && input.bit(isOlder, age * STATES + state)) age++;
      if (age > 0 || input.bit(isLong, state)) length = repeatLength();
      state = isAfterMatch ? 11 : length > 1 ? 8 : 9;
    }
    back = recent[age] ?? 1;
    for (; age > 0; age--) recent[age] = recent[age - 1] ?? 1;
    recent[0] = back;
    for (const end = at + length; at < end; at++) output[at] = output[at - back] ?? 0;
  }
  return output;
}

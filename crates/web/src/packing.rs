//! Makes bytes into the shortest text that is safe in a page. `page/packing.js` undoes it.

const BASE: u32 = 85;
const FIRST_DIGIT: u8 = b'(';

/// Deflated, and then as in Ascii85, which adds a quarter where base 64 adds a third.
pub fn pack(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in miniz_oxide::deflate::compress_to_vec_zlib(bytes, 9).chunks(4) {
        let number = u32::from_be_bytes(std::array::from_fn(|at| chunk.get(at).copied().unwrap_or(0)));
        let digits = (0..5).rev().map(|place| (number / BASE.pow(place) % BASE) as u8);
        text.extend(digits.take(chunk.len() + 1).map(|digit| char::from(FIRST_DIGIT + digit)));
    }
    // These two would have to be escaped.
    text.replace('<', "!").replace('\\', "#")
}

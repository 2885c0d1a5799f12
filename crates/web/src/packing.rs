//! Makes bytes into the shortest text that is safe in a page. `page/packing.js` undoes it.

use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};

const BASE: u32 = 85;
const FIRST_DIGIT: u8 = b'(';

pub fn pack(bytes: &[u8]) -> String {
    // `page/lzma.js` reads only these settings.
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let packed = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))
        .and_then(|mut writer| writer.write_all(bytes).and_then(|()| writer.finish()));
    as_text(&packed.expect("writing to memory cannot fail"))
}

/// As in Ascii85, which adds a quarter where base 64 adds a third.
fn as_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.chunks(4) {
        let number = u32::from_be_bytes(std::array::from_fn(|at| chunk.get(at).copied().unwrap_or(0)));
        let digits = (0..5).rev().map(|place| (number / BASE.pow(place) % BASE) as u8);
        text.extend(digits.take(chunk.len() + 1).map(|digit| char::from(FIRST_DIGIT + digit)));
    }
    // These two would have to be escaped.
    text.replace('<', "!").replace('\\', "#")
}

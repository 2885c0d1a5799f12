//! Makes bytes into the shortest text that is safe in a page. `page/packing.js` undoes it.

use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};

const BASE: u32 = 91;
const FIRST_DIGIT: u8 = b'$';
/// What two digits hold.
const PAIR_BITS: usize = 13;

pub fn pack(bytes: &[u8]) -> String {
    // `page/lzma.js` reads only these settings.
    let options = LzmaOptions { lc: 4, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let packed = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))
        .and_then(|mut writer| writer.write_all(bytes).and_then(|()| writer.finish()));
    as_text(&packed.expect("writing to memory cannot fail"))
}

/// It adds 23%, where base 64 adds a third. The last pair is filled out with zeros, which LZMA never reads.
fn as_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for start in (0..bytes.len() * 8).step_by(PAIR_BITS) {
        let window = u32::from_le_bytes(std::array::from_fn(|at| bytes.get(start / 8 + at).copied().unwrap_or(0)));
        let number = window >> (start % 8) & ((1 << PAIR_BITS) - 1);
        text.extend([number / BASE, number % BASE].map(|digit| char::from(FIRST_DIGIT + digit as u8)));
    }
    // These two would have to be escaped.
    text.replace('<', "!").replace('\\', "#")
}

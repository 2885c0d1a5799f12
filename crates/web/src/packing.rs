//! Makes bytes into the shortest text that is safe in a page. `page/packing.js` undoes it.

use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};

/// A digit that is one character of ASCII: any that is printed, but for those that JSON or HTML would have to escape.
const NARROW: &[u8; 92] =
    b" !#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
/// Any other digit shares a character of two bytes with the next. There are just enough of those for this base.
const BASE: u32 = 109;
/// The first character after the control characters.
const FIRST_WIDE: u32 = 0xA0;
/// The reader takes a byte from its number whenever that is this large.
const FULL: u32 = 1 << 16;

/// It fails only if the bytes are not WebAssembly.
#[cfg(not(target_family = "wasm"))]
pub fn pack_engine(module: &[u8]) -> Result<String, String> {
    Ok(pack(&crate::code_streams::split(module).map_err(|error| error.to_string())?))
}

pub fn pack(bytes: &[u8]) -> String {
    // `page/lzma.js` reads only these settings.
    let options = LzmaOptions { lc: 2, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let packed = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))
        .and_then(|mut writer| writer.write_all(bytes).and_then(|()| writer.finish()));
    as_text(&packed.expect("writing to memory cannot fail"))
}

/// Each digit takes one byte of UTF-8, so it adds 18%, where base 64 adds a third.
fn as_text(bytes: &[u8]) -> String {
    let (mut text, mut digits) = (String::new(), as_digits(bytes).into_iter());
    while let Some(digit) = digits.next() {
        text.extend(match digit.checked_sub(NARROW.len() as u32) {
            None => Some(char::from(NARROW[digit as usize])),
            Some(high) => char::from_u32(FIRST_WIDE + high * BASE + digits.next().unwrap_or(0)),
        });
    }
    text
}

/// It runs the reader backwards. The reader gives a few bytes too many at the end, which LZMA never looks at.
fn as_digits(bytes: &[u8]) -> Vec<u32> {
    let (mut digits, mut number) = (Vec::new(), FULL);
    let mut reduce = |mut number: u32, limit: u32| {
        while number >= limit {
            digits.push(number % BASE);
            number /= BASE;
        }
        number
    };
    for &byte in bytes.iter().rev() {
        number = reduce(number, FULL / 256 * BASE) << 8 | u32::from(byte);
    }
    reduce(number, 1);
    digits.reverse();
    digits
}

//! Reads a text file as people save it.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// A file whose bytes are not text in any encoding that can be told for certain.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not {encoding} text: it holds the byte 0x{byte:02X}; save the file as UTF-8")]
pub struct DecodeError {
    /// Counted from 1.
    pub line: usize,
    encoding: &'static str,
    byte: u8,
}

/// The text of a file in UTF-8 or UTF-16, with or without a byte-order mark. Line ends become `\n` and accents are
/// composed, so that files that look the same are the same.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if looks_like_utf16(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if looks_like_utf16(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    let mut text = unify_line_ends(text);
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    let is_composed = text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    Ok(if is_composed { text } else { text.nfc().collect() })
}

/// In UTF-16, spaces and Latin letters have a zero on one side, and text in UTF-8 has no zeros at all.
fn looks_like_utf16(bytes: &[u8], zero_side: usize) -> bool {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |side: usize| sample.chunks_exact(2).filter(|pair| pair[side] == 0).count();
    zeros(zero_side) * 20 > sample.len() && zeros(zero_side) > zeros(1 - zero_side) * 4
}

fn utf8(bytes: &[u8]) -> Result<String, DecodeError> {
    let Some(chunk) = bytes.utf8_chunks().next() else { return Ok(String::new()) };
    match chunk.invalid() {
        [] => Ok(chunk.valid().to_owned()),
        [byte, ..] => Err(fault_after(chunk.valid().to_owned(), "UTF-8", *byte)),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    let pairs = bytes.chunks_exact(2);
    let odd = pairs.remainder().first();
    let mut text = String::with_capacity(bytes.len() / 2);
    for letter in char::decode_utf16(pairs.map(|pair| unit([pair[0], pair[1]]))) {
        match letter {
            Ok(letter) => text.push(letter),
            Err(half) => return Err(fault_after(text, "UTF-16", half.unpaired_surrogate().to_be_bytes()[0])),
        }
    }
    match odd {
        Some(&byte) => Err(fault_after(text, "UTF-16", byte)),
        None => Ok(text),
    }
}

fn fault_after(sound: String, encoding: &'static str, byte: u8) -> DecodeError {
    DecodeError { line: unify_line_ends(sound).matches('\n').count() + 1, encoding, byte }
}

fn unify_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

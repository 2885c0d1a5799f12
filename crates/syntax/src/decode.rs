//! Reads a text file as people save it.

use std::path::Path;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// A file whose bytes are not text in any encoding that can be told for certain.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not {encoding} text: {cause}")]
pub struct DecodeError {
    /// Counted from 1.
    pub line: usize,
    encoding: &'static str,
    cause: String,
}

/// How the documents of word processors start: Rich Text, the zip of `.docx` and `.odt`, and the older `.doc`.
const DOCUMENTS: [&[u8]; 3] = [b"{\\rtf1", b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// Whether an entry of a folder is to be passed over, whatever its ending: an editor's lock or hidden copy, a folder, a
/// pipe, or a link that goes round in circles. A link to a file that has gone is not, so that it gets reported.
pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"~$") || !(path.is_file() || path.try_exists().is_ok_and(|it| !it))
}

/// The text of a file in UTF-8 or UTF-16, with or without a byte-order mark. Line ends become `\n` and accents are
/// composed, so that files that look the same are the same.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let mut text = unify_line_ends(characters(bytes)?);
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    let is_composed = text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    Ok(if is_composed { text } else { text.nfc().collect() })
}

/// The characters of a file just as they were typed.
pub fn characters(bytes: &[u8]) -> Result<String, DecodeError> {
    match bytes {
        _ if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) => {
            let cause = "it is a word processor's document; save the file as plain text".into();
            Err(DecodeError { line: 1, encoding: "plain", cause })
        }
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            Err(DecodeError { line: 1, encoding: "UTF-8", cause: "it is UTF-32; save the file as UTF-8".into() })
        }
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if looks_like_utf16(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if looks_like_utf16(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
}

/// In UTF-16, spaces and Latin letters have a zero on one side, and text in UTF-8 has no zeros at all.
fn looks_like_utf16(bytes: &[u8], zero_side: usize) -> bool {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |side: usize| sample.chunks_exact(2).filter(|pair| pair[side] == 0).count();
    // A shell may have added lines in UTF-16 to a file in UTF-8, whose first line then ends as UTF-8 does.
    let first_end = sample.chunks_exact(2).find(|pair| pair.contains(&b'\n') && pair.is_ascii());
    first_end.is_none_or(|pair| pair[zero_side] == 0)
        && zeros(zero_side) * 20 > sample.len()
        && zeros(zero_side) > zeros(1 - zero_side) * 4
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
    let cause = format!("it holds the byte 0x{byte:02X}; save the file as UTF-8");
    DecodeError { line: unify_line_ends(sound).matches('\n').count() + 1, encoding, cause }
}

fn unify_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

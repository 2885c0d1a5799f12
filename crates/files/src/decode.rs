//! Reads a text file as people save it.

use encoding_rs::UTF_8;
use prithee_syntax::even_out;

/// A file whose bytes are not text in UTF-8, nor in the UTF-16 that a byte-order mark announces.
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

/// The text of a file, [evened out](even_out).
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    characters(bytes).map(|text| even_out(&text))
}

/// The characters of a file just as they were typed.
pub fn characters(bytes: &[u8]) -> Result<String, DecodeError> {
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        let cause = "it is a word processor's document; save the file as plain text".into();
        return Err(DecodeError { line: 1, encoding: "plain", cause });
    }
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    let Some(at) = (if is_malformed { text.find(['\0', char::REPLACEMENT_CHARACTER]) } else { text.find('\0') }) else {
        return Ok(text.into_owned());
    };
    let holds = match bytes.utf8_chunks().next().and_then(|chunk| chunk.invalid().first()) {
        _ if text[at..].starts_with('\0') => "zero bytes, as UTF-32 does, or UTF-16 with no byte-order mark".into(),
        Some(byte) if encoding == UTF_8 => format!("the byte 0x{byte:02X}"),
        _ => "half of a character".into(),
    };
    let line = even_out(&text[..at]).matches('\n').count() + 1;
    Err(DecodeError { line, encoding: encoding.name(), cause: format!("it holds {holds}; save the file as UTF-8") })
}

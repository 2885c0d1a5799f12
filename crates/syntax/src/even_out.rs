//! The one form that source is in before it is cut into tokens.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// With `\n` for line ends, accents composed and no byte-order mark, so that texts that look the same are the same.
pub fn even_out(text: &str) -> String {
    let mut text = text.trim_start_matches('\u{FEFF}').to_owned();
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    let is_composed = text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    if is_composed { text } else { text.nfc().collect() }
}

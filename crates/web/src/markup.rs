//! Keeps text from becoming markup.

/// For the content of an HTML or XML element. XML has no way to write most control characters.
pub fn text(words: &str) -> String {
    let words = words.replace(|letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}'), " ");
    words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// For an attribute in double quotes.
pub fn attribute(words: &str) -> String {
    text(words).replace('"', "&quot;")
}

/// For the content of a `script` element, which `<` could end.
pub fn json(value: &serde_json::Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

//! JSON that is safe to print.

use serde::Serialize;

/// On one line, with nothing that a terminal would obey.
pub fn json_line(value: &impl Serialize) -> String {
    let line = serde_json::to_string(value).expect("every key is a string");
    // JSON allows these unescaped, but terminals obey some, and some clients split lines at others.
    let is_risky = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    if !line.contains(is_risky) {
        return line;
    }
    let escaped = |letter| if is_risky(letter) { format!("\\u{:04x}", u32::from(letter)) } else { letter.to_string() };
    line.chars().map(escaped).collect()
}

//! Reads the JSON views of a game, for showing to people.

use serde_json::Value;

use crate::report::printable;

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A value as words that are safe to print. Nothing, and an empty list or map, give none.
pub fn words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => printable(text),
        Value::Array(list) => list.iter().map(words).collect::<Vec<_>>().join(", "),
        Value::Object(map) => {
            map.iter().map(|(key, value)| format!("{}={}", printable(key), words(value))).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}

/// Those of the fields that hold anything, as "head: ball; modifiers: small, red".
pub fn fields(value: &Value, names: &[&str]) -> String {
    let filled = names.iter().map(|&name| (name, words(&value[name]))).filter(|(_, words)| !words.is_empty());
    filled.map(|(name, words)| format!("{}: {words}", name.replace('_', " "))).collect::<Vec<_>>().join("; ")
}

/// Rows with their columns lined up, one to a line.
pub fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> String {
    let width = |cell: &String| textwrap::core::display_width(cell);
    let widths: [usize; COLUMNS] = std::array::from_fn(|at| rows.iter().map(|row| width(&row[at])).max().unwrap_or(0));
    let line = |row: &[String; COLUMNS]| {
        let cells = row.iter().zip(widths).map(|(cell, most)| cell.clone() + &" ".repeat(most + 2 - width(cell)));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

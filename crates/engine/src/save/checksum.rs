//! Notices damage that leaves a save well-formed. It is no defence against forgery.

use serde_json::Value;

/// FNV-1a of a JSON value. It does not depend on how a host spaced it, ordered its keys or spelt its numbers.
pub fn checksum(value: &Value) -> String {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    walk(value, &mut |words| {
        for byte in words.bytes().chain([0]) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    });
    format!("{hash:016x}")
}

fn walk(value: &Value, feed: &mut dyn FnMut(&str)) {
    match value {
        Value::Null => feed("null"),
        Value::Bool(truth) => feed(&truth.to_string()),
        Value::Number(number) => feed(&format!("{:.6}", number.as_f64().unwrap_or_default())),
        Value::String(words) => feed(words),
        Value::Array(items) => {
            feed("[");
            items.iter().for_each(|item| walk(item, feed));
            feed("]");
        }
        Value::Object(fields) => {
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by_key(|&(key, _)| key);
            feed("{");
            for (key, field) in fields {
                feed(key);
                walk(field, feed);
            }
            feed("}");
        }
    }
}

//! A pack is as untrusted as its story, and every word meets its rules, so their number and size are bounded.

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// In all the TOML files together.
pub(super) const MOST_BYTES: usize = 1 << 20;
const LONGEST_STRING: usize = 1_000;
const LONGEST_LIST: usize = 10_000;

/// A list whose length multiplies the cost of every word.
#[derive(Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub(crate) struct Few<T, const MOST: usize>(Vec<T>);

impl<T, const MOST: usize> Default for Few<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MOST: usize> TryFrom<Vec<T>> for Few<T, MOST> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        if items.len() > MOST { Err(too_many(MOST)) } else { Ok(Self(items)) }
    }
}

impl<T, const MOST: usize> std::ops::Deref for Few<T, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

/// Takes a TOML file's size from `room`. A fault is an offset and a reason. Bad syntax is left to the file's reader.
pub(super) fn check_table(text: &str, room: &mut usize) -> Result<(), (usize, String)> {
    let too_large = || (0, format!("a pack's TOML files may hold {MOST_BYTES} bytes in all"));
    *room = room.checked_sub(text.len()).ok_or_else(too_large)?;
    DeTable::parse(text).map_or(Ok(()), |table| table.get_ref().values().try_for_each(check_value))
}

fn check_value(value: &Spanned<DeValue>) -> Result<(), (usize, String)> {
    let fault = |reason| Err((value.span().start, reason));
    match value.get_ref() {
        DeValue::String(text) if text.len() > LONGEST_STRING => {
            fault(format!("a string may hold {LONGEST_STRING} bytes at most"))
        }
        DeValue::Array(items) if items.len() > LONGEST_LIST => fault(too_many(LONGEST_LIST)),
        DeValue::Array(items) => items.iter().try_for_each(check_value),
        DeValue::Table(table) => table.values().try_for_each(check_value),
        _ => Ok(()),
    }
}

fn too_many(most: usize) -> String {
    format!("this list may have {most} items at most")
}

/// Fluent's parser recurses at each bracket, and a message may be written many times in one turn.
pub(super) fn check_messages(text: &str) -> Result<(), (usize, String)> {
    const MOST_BRACKETS: usize = 120;
    const LONGEST_MESSAGE: usize = 10_000;
    let is_id = |id: &str| {
        id.starts_with(|it| it != ' ')
            && id.trim_end().bytes().all(|it| it.is_ascii_alphanumeric() || b"_-".contains(&it))
    };
    let (mut opened, mut start, mut offset) = (0, 0, 0);
    for line in text.split_inclusive('\n') {
        if line.starts_with('#') || line.split_once('=').is_some_and(|(id, _)| is_id(id)) {
            (opened, start) = (0, offset);
        }
        opened += line.bytes().filter(|byte| b"{(".contains(byte)).count();
        if opened > MOST_BRACKETS || offset + line.len() - start > LONGEST_MESSAGE {
            let reason =
                format!("a message may open {MOST_BRACKETS} brackets, and hold {LONGEST_MESSAGE} bytes, at most");
            return Err((offset, reason));
        }
        offset += line.len();
    }
    Ok(())
}

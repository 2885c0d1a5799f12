//! A pack's `words.txt`: the language's common words, which are not taken for slips.
//!
//! A line holds one word, or else the first three letters of some words and then the rest of each, with `-` for none.
//! It costs nothing until a word is looked up.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use prithee_model::SmolStr;
use rustc_hash::FxHashMap;

const PREFIX: usize = 3;

#[derive(Debug)]
pub(crate) struct Dictionary {
    text: Cow<'static, str>,
    /// The rest of each line, by its first word.
    lines: OnceLock<FxHashMap<SmolStr, Range<usize>>>,
}

impl Dictionary {
    pub fn new(text: Cow<'static, str>) -> Self {
        Self { text, lines: OnceLock::new() }
    }

    pub fn contains(&self, word: &str) -> bool {
        let lines = self.lines.get_or_init(|| index(&self.text));
        let (prefix, rest) = word.split_at(word.char_indices().nth(PREFIX).map_or(word.len(), |(at, _)| at));
        let rest = if rest.is_empty() { "-" } else { rest };
        lines.get(word).is_some_and(Range::is_empty)
            || lines.get(prefix).is_some_and(|line| self.text[line.clone()].split(' ').any(|ending| ending == rest))
    }
}

fn index(text: &str) -> FxHashMap<SmolStr, Range<usize>> {
    let lines = text.split_inclusive('\n').scan(0, |at, line| {
        let (start, words) = (std::mem::replace(at, *at + line.len()), line.trim_end());
        let first = words.split(' ').next().unwrap_or_default();
        Some((first.into(), start + first.len()..start + words.len()))
    });
    lines.collect()
}

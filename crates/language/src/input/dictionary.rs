//! A pack's `words.txt`: the language's common words, which are not taken for slips.
//!
//! Each line holds the first three letters of some words, then the rest of each, with `-` for none. It is searched as it
//! stands, so it costs nothing until a word needs repair.

use std::borrow::Cow;

const PREFIX: usize = 3;

#[derive(Debug)]
pub(crate) struct Dictionary(pub Cow<'static, str>);

impl Dictionary {
    pub fn contains(&self, word: &str) -> bool {
        let (prefix, rest) = word.split_at(word.char_indices().nth(PREFIX).map_or(word.len(), |(at, _)| at));
        let start = format!("\n{prefix} ");
        let endings = self.0.find(&start).and_then(|at| self.0[at + start.len()..].lines().next());
        endings
            .is_some_and(|endings| endings.split(' ').any(|ending| ending == if rest.is_empty() { "-" } else { rest }))
    }
}

//! A pack as a published page holds it. Its tables have been read already, so the page needs no reader of TOML.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::pack::{Pack, PackError};
use crate::tables::Tables;

/// What play needs of a pack, without the comments, which are the author's own business.
#[derive(Serialize, Deserialize)]
pub struct PackImage {
    tables: Tables,
    /// Each file's path and text.
    messages: Vec<(String, String)>,
    /// Each file's path, and its text [`without_shared_starts`].
    lists: Vec<(String, Vec<u8>)>,
}

impl PackImage {
    pub fn of(pack: &Pack) -> Result<Self, PackError> {
        let files = |extension| pack.files_of(extension).map(|(path, text)| (path.to_owned(), without_comments(text)));
        let lists = files("txt").map(|(path, text)| (path, without_shared_starts(&text))).collect();
        Ok(Self { tables: Tables::read(pack)?, messages: files("ftl").collect(), lists })
    }

    /// The English pack, as it stands in for what another lacks. Its lists of words are then never read.
    pub fn of_fallback() -> Result<Self, PackError> {
        Ok(Self { lists: Vec::new(), ..Self::of(&Pack::built_in("english").unwrap_or_default())? })
    }

    pub fn load(self, fallback: Option<Arc<Language>>) -> Arc<Language> {
        let mut files = self.messages;
        files.extend(self.lists.into_iter().map(|(path, bytes)| (path, with_shared_starts(&bytes))));
        Arc::new(Language::assemble(self.tables, &Pack::of_tidy(files), fallback))
    }
}

/// In messages and lists of words, a comment is a whole line.
fn without_comments(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if line.starts_with('#') { "#\n" } else { line }).collect()
}

fn ends_word(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\n')
}

/// Each word is the number of bytes that it shares with the word before, and then the rest. A sorted list packs better so.
fn without_shared_starts(text: &str) -> Vec<u8> {
    let (mut bytes, mut previous) = (Vec::new(), &[][..]);
    for word in text.as_bytes().split_inclusive(ends_word) {
        let shared =
            word.iter().zip(previous).take(u8::MAX.into()).take_while(|(a, b)| a == b && !ends_word(a)).count();
        bytes.push(shared as u8);
        bytes.extend(&word[shared..]);
        previous = word;
    }
    bytes
}

fn with_shared_starts(mut bytes: &[u8]) -> String {
    let (mut text, mut previous) = (Vec::new(), 0);
    while let [shared, rest @ ..] = bytes {
        let (start, length) = (text.len(), rest.iter().position(ends_word).map_or(rest.len(), |at| at + 1));
        text.extend_from_within(previous..previous + usize::from(*shared));
        text.extend(&rest[..length]);
        (previous, bytes) = (start, &rest[length..]);
    }
    String::from_utf8_lossy(&text).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_words_comes_back_whole() {
        let (spanish, long) = (Pack::built_in("spanish").unwrap().text("words.txt"), "é".repeat(200) + " ");
        for text in ["", "\n\n", "a a a", "ab  abc\nä ö\n", &long.repeat(2), &spanish] {
            assert_eq!(with_shared_starts(&without_shared_starts(text)), text);
        }
    }
}

//! What a pack knows of meanings: other words for things, and which adjectives contradict which.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use prithee_model::SmolStr;
use prithee_resolver::{Accord, Closeness};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Each class of contrasts that a word is in, with its entry there.
type Places = SmallVec<[(usize, usize); 1]>;

const MARKS: [(char, Closeness); 5] = [
    ('=', Closeness::Synonym),
    ('~', Closeness::Near),
    ('>', Closeness::Narrower),
    ('<', Closeness::Broader),
    ('?', Closeness::Alike),
];

fn closeness(letter: char) -> Option<Closeness> {
    MARKS.iter().find(|(mark, _)| *mark == letter).map(|&(_, closeness)| closeness)
}

fn is_mark(letter: char) -> bool {
    closeness(letter).is_some()
}

/// A pack's `others.txt`. A line is a name, then marks with words after each: `sofa=couch,settee<furniture`.
///
/// It costs nothing until a name is looked up.
#[derive(Debug)]
pub(crate) struct OtherWords {
    text: Cow<'static, str>,
    /// Each line, by its name without spaces.
    lines: OnceLock<FxHashMap<SmolStr, Range<usize>>>,
}

impl OtherWords {
    pub fn new(text: Cow<'static, str>) -> Self {
        Self { text, lines: OnceLock::new() }
    }

    pub fn line(&self, name: &str) -> Option<&str> {
        let index = || {
            let lines = self.text.split_inclusive('\n').scan(0, |at, line| {
                let start = std::mem::replace(at, *at + line.len());
                Some((line, start..*at))
            });
            let named = lines.filter(|(line, _)| !line.starts_with('#'));
            named.filter_map(|(line, bytes)| Some((line[..line.find(is_mark)?].split(' ').collect(), bytes))).collect()
        };
        self.lines.get_or_init(index).get(name).map(|bytes| self.text[bytes.clone()].trim_end())
    }

    pub fn of(&self, name: &str) -> Vec<(&str, Closeness)> {
        let line = self.line(name).unwrap_or_default();
        let groups = line.split(is_mark).skip(1).zip(line.chars().filter_map(closeness));
        groups.flat_map(|(words, closeness)| words.split(',').map(move |word| (word.trim(), closeness))).collect()
    }
}

/// The `[describing]` table of `grammar.toml`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Describing {
    /// A word with one of these endings is an adjective.
    pub endings: Vec<SmolStr>,
    /// Classes of entries that exclude each other. An entry is words that mean the same, with spaces between them.
    contrasts: Vec<Vec<String>>,
    /// The class and the entry of each place that a word has.
    #[serde(skip)]
    places: OnceLock<FxHashMap<SmolStr, Places>>,
}

impl Describing {
    /// `forms` gives the ways in which a word of the table may be typed.
    pub fn places(&self, word: &str, forms: impl Fn(&str) -> Vec<SmolStr>) -> &[(usize, usize)] {
        let index = || {
            let mut places = FxHashMap::<_, SmallVec<_>>::default();
            for (class, entries) in self.contrasts.iter().enumerate() {
                for (entry, words) in entries.iter().enumerate() {
                    words
                        .split_whitespace()
                        .flat_map(&forms)
                        .for_each(|it| places.entry(it).or_default().push((class, entry)));
                }
            }
            places
        };
        self.places.get_or_init(index).get(word).map_or(&[], |places| places)
    }
}

pub(crate) fn accord(a: &[(usize, usize)], b: &[(usize, usize)]) -> Accord {
    if a.iter().any(|place| b.contains(place)) {
        Accord::Agrees
    } else if a.iter().any(|(class, _)| b.iter().any(|(other, _)| class == other)) {
        Accord::Contradicts
    } else {
        Accord::Neither
    }
}

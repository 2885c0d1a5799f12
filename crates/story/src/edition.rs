//! What lets a save find its way about another edition of its story.

use std::collections::{BTreeMap, BTreeSet};

use prithee_model::{Orderable, SmolStr};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::program::{Program, unpackaged};
use crate::source::Location;

/// The hexadecimal digits of one word's mark.
const MARK_DIGITS: usize = 5;

/// A `renamed` line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rename {
    pub at: Location,
    pub old: SmolStr,
    pub new: SmolStr,
}

/// How to know a piece of code again after an edit: an `award`, varying prose, or prose that a variable may hold.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Landmark {
    pub key: SmolStr,
    /// Only landmarks of one sort can stand for each other.
    pub sort: SmolStr,
    /// The declaration that it is in, and the header of its rule or the name of its property.
    pub head: SmolStr,
    /// Whether `this` means anything there.
    pub has_this: bool,
    /// The [`mark`] of all of it, which any edit changes.
    pub digest: SmolStr,
    /// A [`sketch`] each of the conditions that lead to it, of its own words, and of the code beside it.
    pub sketches: [SmolStr; 3],
}

/// What every save says of its story, so that a later edition does not misread it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveContext {
    /// The [`stem`] of each declaration that has the name of one in another package.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub namesakes: BTreeSet<SmolStr>,
    /// For each unit but a clock, some amounts as an author writes them, and the size of each.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub units: BTreeMap<SmolStr, Vec<(SmolStr, SmolStr)>>,
}

impl SaveContext {
    pub(crate) fn of(program: &Program) -> Self {
        let types = &program.types;
        let namesakes = [
            namesakes(program.things.iter().map(|it| &it.key)),
            namesakes(program.traits.iter().map(|it| &it.key)),
            namesakes(program.variables.iter().map(|it| &it.key)),
            namesakes(program.properties.iter().map(|it| &it.key)),
            namesakes(program.relations.iter()),
            namesakes(program.directions.iter().map(|it| &it.key)),
            namesakes(program.functions.iter().map(|it| &it.key)),
            namesakes(program.actions.iter().map(|it| &it.key)),
            namesakes(program.questions.iter().map(|it| &it.key)),
            namesakes(types.records.iter().map(|it| &it.key)),
            namesakes(types.value_sets.iter().map(|it| &it.key)),
            namesakes(types.units.iter().map(|it| &it.key)),
        ];
        let units = types.units.iter().filter(|unit| unit.clock.is_none()).map(|unit| {
            let measures = unit.measures().into_iter().map(|(words, size)| (words.into(), size.to_string().into()));
            (unit.key.clone(), measures.collect())
        });
        Self { namesakes: namesakes.into_iter().flatten().collect(), units: units.collect() }
    }
}

/// The declaration that a key comes from: `coin` for `coin#2`, `chest` for `chest.lid`, and `fuse` for `fuse/turns`.
pub fn stem(key: &str) -> &str {
    key.split(['#', '.', '/']).next().unwrap_or(key)
}

fn namesakes<'k>(keys: impl Iterator<Item = &'k SmolStr>) -> Vec<SmolStr> {
    let mut by_name = BTreeMap::<_, BTreeSet<_>>::new();
    for own in keys.map(|key| stem(key)) {
        by_name.entry(unpackaged(own)).or_default().insert(own);
    }
    by_name.into_values().filter(|stems| stems.len() > 1).flatten().map(SmolStr::from).collect()
}

/// FNV-1a, which is the same on every machine and in every release.
pub fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// A short stand-in for a word, which gives none of the story away.
pub fn mark(word: &str) -> u32 {
    (stable_hash(word.bytes()).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - 4 * MARK_DIGITS)) as u32
}

/// The lowest few marks of a set. Sets that are alike have sketches that are alike.
pub fn sketch(marks: impl IntoIterator<Item = u32>, most: usize) -> SmolStr {
    let mut marks: Vec<_> = marks.into_iter().collect();
    marks.order();
    marks.dedup();
    marks.iter().take(most).map(|mark| format!("{mark:0MARK_DIGITS$x}")).collect()
}

pub fn marks_in(sketch: &str) -> impl Iterator<Item = u32> {
    sketch
        .as_bytes()
        .chunks(MARK_DIGITS)
        .filter_map(|digits| u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok())
}

/// The names and numbers in some source.
pub fn source_words(source: &str) -> impl Iterator<Item = &str> {
    source.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The ids of a story's rooms and things, which tell it from another story of the same title.
#[derive(Debug)]
pub struct Fingerprint {
    pub count: usize,
    pub sketch: SmolStr,
    /// With those of the names that things used to have.
    marks: FxHashSet<u32>,
}

impl Fingerprint {
    const SKETCHED: usize = 24;

    pub(crate) fn of(program: &Program) -> Self {
        let own = program.things.iter().filter(|thing| !program.is_library(thing.at));
        let mut marks: FxHashSet<_> = own.filter_map(|thing| Self::mark_of(&thing.key)).collect();
        let (count, sketch) = (marks.len(), sketch(marks.iter().copied(), Self::SKETCHED));
        marks.extend(program.renames.iter().map(|rename| mark(unpackaged(&rename.old))));
        Self { count, sketch, marks }
    }

    /// Copies count as one. The player, topics and things made in play do not count.
    pub fn mark_of(key: &str) -> Option<u32> {
        unpackaged(key).split('#').next().filter(|id| *id != "player" && !id.contains(['.', '@'])).map(mark)
    }

    /// How much of the smaller of two casts is in the other, from 0 to 1. The other has `count` ids.
    pub fn overlap(&self, sketch: &str, count: usize) -> f64 {
        let sampled = marks_in(sketch).count();
        let shared = marks_in(sketch).filter(|mark| self.marks.contains(mark)).count();
        match sampled * count.min(self.count) {
            0 => 1.0,
            whole => (shared as f64 * count as f64 / whole as f64).min(1.0),
        }
    }
}

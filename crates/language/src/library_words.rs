//! A pack's `library/*.toml`: the words of the standard library, by id.

use std::collections::BTreeMap;

use prithee_model::{ActionId, Orderable, SmolStr};
use prithee_parser::{Claim, Grammar, Layer, Morphology, SlotKind, Source, Usage, Vocabulary, pattern_slots};
use serde::{Deserialize, Serialize};

use crate::pack::{Pack, PackError};

type Table<T> = BTreeMap<SmolStr, Vec<T>>;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LibraryWords {
    pub patterns: Table<String>,
    pub directions: Table<SmolStr>,
    pub adjectives: Table<SmolStr>,
}

impl LibraryWords {
    /// Gathers the words of all the files. An id with an empty list counts as left out.
    pub fn load(pack: &Pack) -> Result<Self, PackError> {
        let mut all = Self::default();
        for file in files(pack) {
            let Self { patterns, directions, adjectives } = pack.toml(file)?;
            let merged = merge(&mut all.patterns, patterns)
                .and_then(|()| merge(&mut all.directions, directions))
                .and_then(|()| merge(&mut all.adjectives, adjectives));
            merged.map_err(|id| pack.fault(file, &format!("{id} ="), format!("another file also has `{id}`")))?;
        }
        Ok(all)
    }

    /// Finds a pattern that is malformed, or that has a slot which the model's patterns for the action do not.
    pub fn check(pack: &Pack, model: &Self, language: &dyn Morphology) -> Result<(), PackError> {
        let (mut grammar, mut vocabulary) = (Grammar::default(), Vocabulary::default());
        for file in files(pack) {
            let source = &Source::new(Layer::Language, file);
            for (action, patterns) in &pack.toml::<Self>(file)?.patterns {
                let known = model.patterns.get(action).unwrap_or(patterns).iter().flat_map(|it| pattern_slots(it));
                let mut slots: Vec<_> = known.map(|slot| (slot, SlotKind::Thing)).collect();
                slots.order_by_key(|&(name, _)| name);
                slots.dedup();
                let usage =
                    Usage { action: ActionId::at(0), name: action, slots: &slots, source, claim: Claim::Library };
                for pattern in patterns {
                    let fault = |error| pack.fault(file, pattern, format!("in `{action}`: {error}"));
                    grammar.add(pattern, usage, &mut vocabulary, language).map_err(fault)?;
                }
            }
        }
        Ok(())
    }
}

fn files(pack: &Pack) -> impl Iterator<Item = &str> {
    pack.files().map(|(path, _)| path).filter(|path| path.starts_with("library/"))
}

/// Gives the first id that both tables have.
fn merge<T>(into: &mut Table<T>, from: Table<T>) -> Result<(), SmolStr> {
    let mut entries = from.into_iter().filter(|(_, words)| !words.is_empty());
    entries.try_for_each(|(id, words)| into.insert(id.clone(), words).map_or(Ok(()), |_| Err(id)))
}

/// The ids that have words in the model's table, and none in this one.
pub(crate) fn lacking<T>(own: &Table<T>, model: &Table<T>) -> Vec<SmolStr> {
    model.keys().filter(|&id| !own.contains_key(id)).cloned().collect()
}

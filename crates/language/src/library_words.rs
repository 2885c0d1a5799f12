//! A pack's `library.toml`: the words of the standard library, by id.

use std::collections::BTreeMap;

use prithee_model::{ActionId, SmolStr};
use prithee_parser::{Grammar, Layer, Morphology, SlotKind, Source, Usage, Vocabulary, pattern_slots};
use serde::Deserialize;

use crate::pack::{Pack, PackError};

pub(crate) const FILE: &str = "library.toml";

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LibraryWords {
    pub patterns: BTreeMap<SmolStr, Vec<String>>,
    pub directions: BTreeMap<SmolStr, Vec<SmolStr>>,
    pub adjectives: BTreeMap<SmolStr, Vec<SmolStr>>,
}

impl LibraryWords {
    /// Finds a pattern that is malformed, or that has a slot which the model's patterns for the action do not.
    pub fn check(&self, model: &Self, pack: &Pack, language: &dyn Morphology) -> Result<(), PackError> {
        let (mut grammar, mut vocabulary) = (Grammar::default(), Vocabulary::default());
        let source = &Source::new(Layer::Language, FILE);
        for (action, patterns) in &self.patterns {
            let known = model.patterns.get(action).unwrap_or(patterns).iter().flat_map(|it| pattern_slots(it));
            let slots: Vec<_> = known.map(|slot| (slot, SlotKind::Thing)).collect();
            let usage = Usage { action: ActionId::at(0), name: action, slots: &slots, source, overrides: false };
            for pattern in patterns {
                let fault = |error| pack.fault(FILE, pattern, format!("in `{action}`: {error}"));
                grammar.add(pattern, usage, &mut vocabulary, language).map_err(fault)?;
            }
        }
        Ok(())
    }
}

/// The ids that have words in the model's table, and none in this one.
pub(crate) fn lacking<T>(own: &BTreeMap<SmolStr, Vec<T>>, model: &BTreeMap<SmolStr, Vec<T>>) -> Vec<SmolStr> {
    model.keys().filter(|&id| own.get(id).is_none_or(Vec::is_empty)).cloned().collect()
}

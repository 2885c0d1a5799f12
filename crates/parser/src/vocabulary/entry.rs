//! A word's senses, merged for showing.

use prithee_model::Orderable;
use serde::Serialize;

use super::sense::{Details, Sense, WordTypes};

/// Everything known about one word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Word"))]
pub struct Entry {
    /// The sorted union of the senses' types.
    pub types: Vec<String>,
    /// Synonyms are a sorted union. Every other field comes from the first sense that has it, key by key for maps.
    #[serde(flatten)]
    pub merged: Details,
    /// Every definition, in the order of merging.
    pub senses: Vec<Sense>,
}

impl Entry {
    pub(super) fn merge(word: &str, mut senses: Vec<Sense>) -> Self {
        // What "take" means by itself comes before what it means in "take a look".
        senses.order_by_key(|sense| {
            (sense.source.layer, sense.details.as_ref().is_some_and(|details| details.is_phrasal))
        });
        let mut merged = Details::default();
        for details in senses.iter().filter_map(|sense| sense.details.as_deref()) {
            if !details.is_phrasal || merged.action.is_none() {
                merged.synonyms.extend(details.synonyms.iter().filter(|&synonym| synonym != word).cloned());
            }
            merged.action = merged.action.take().or_else(|| details.action.clone());
            merged.requires_object = merged.requires_object.or(details.requires_object);
            merged.value = merged.value.take().or_else(|| details.value.clone());
            for (into, from) in [(&mut merged.properties, &details.properties), (&mut merged.context, &details.context)]
            {
                for (key, value) in from {
                    into.entry(key.clone()).or_insert_with(|| value.clone());
                }
            }
        }
        merged.synonyms.order();
        merged.synonyms.dedup();
        Self { types: senses.iter().map(|sense| sense.kind).collect::<WordTypes>().names(), merged, senses }
    }
}

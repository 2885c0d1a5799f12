//! A pack's `scenery.toml`: how `prithee check` finds, in a room's description, what a player will try to examine.

use prithee_model::SmolStr;
use rustc_hash::FxHashSet;
use serde::Deserialize;

pub(crate) const FILE: &str = "scenery.toml";

/// Every word is normalized. A pack without the file has none.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenery {
    /// In the singular.
    pub nouns: Vec<SmolStr>,
    /// Words that open a noun phrase.
    pub determiners: FxHashSet<SmolStr>,
    /// Words after which the rest of a sentence may be about what is not there.
    pub doubts: FxHashSet<SmolStr>,
}

//! The saved form of a world. Every string is a key from the story's source.

use std::collections::BTreeMap;

use prithee_model::{Ending, SmolStr};
use serde::{Deserialize, Serialize};

use super::edition::Edition;
use super::placing::UnusualPlacement;
use super::value::SavedValue;

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub(super) turn: u32,
    /// In hexadecimal, since JavaScript would round a number this large.
    pub(super) random: String,
    pub(super) ending: Option<Ending>,
    /// The kind of each thing made in play, oldest first.
    pub(super) created: Vec<SmolStr>,
    pub(super) things: BTreeMap<SmolStr, SavedThing>,
    pub(super) variables: BTreeMap<SmolStr, SavedValue>,
    /// The relation, and its two things.
    pub(super) relations: Vec<[SmolStr; 3]>,
    /// The counter, its `this`, and its count.
    pub(super) counters: Vec<(SmolStr, Option<SmolStr>, u32)>,
    /// Format 1 has none.
    pub(super) edition: Option<Edition>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedThing {
    /// Its holder if it has moved, is the player or began with the player: empty for off stage.
    #[serde(skip_serializing_if = "is_default")]
    pub holder: Option<SmolStr>,
    #[serde(skip_serializing_if = "is_default")]
    pub traits: BTreeMap<SmolStr, bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub properties: BTreeMap<SmolStr, SavedValue>,
    /// The printed name, then the others.
    #[serde(skip_serializing_if = "is_default")]
    pub names: Vec<SmolStr>,
    /// The holder and the room.
    #[serde(skip_serializing_if = "is_default")]
    pub seen: Option<[SmolStr; 2]>,
    #[serde(skip_serializing_if = "is_default")]
    pub used: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub oddities: Vec<UnusualPlacement>,
}

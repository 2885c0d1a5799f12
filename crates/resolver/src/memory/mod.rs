//! What the resolver remembers between commands. It is plain data, and is saved with a game.

mod preferences;
mod pronouns;

use prithee_model::ThingId;
use serde::{Deserialize, Serialize};

use crate::outcome::Plan;
use crate::scene::Scene;
pub use preferences::Preferences;
pub(crate) use preferences::Tally;
pub use pronouns::Pronouns;
pub(crate) use pronouns::agrees;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "crate::saved::SavedMemory", into = "crate::saved::SavedMemory")]
pub struct Memory {
    pub pronouns: Pronouns,
    pub preferences: Preferences,
}

impl Memory {
    /// Takes note of a plan that is about to be carried out.
    pub fn note(&mut self, plan: &Plan, scene: &dyn Scene, vocabulary: &prithee_parser::Vocabulary) {
        self.pronouns.note(plan, scene);
        self.preferences.note(plan, scene, vocabulary);
    }

    /// Lets the pronouns stand for a thing, as if a command had named it.
    pub fn refer_to(&mut self, thing: ThingId, scene: &dyn Scene) {
        let named = crate::Argument::Things(smallvec::smallvec![thing]);
        self.pronouns.note(&Plan::new(prithee_model::ActionId(0), scene.player(), smallvec::smallvec![named]), scene);
    }

    /// Renumbers the things that it holds, and drops those that are gone.
    pub fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) {
        self.pronouns.map_things(map);
        self.preferences.map_things(map);
    }
}

/// How disambiguation has gone in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Counters {
    /// Questions that the parser asked.
    pub asked: u64,
    /// Commands in which it chose among differing things without asking.
    pub resolved_alone: u64,
    /// Questions that got a valid answer.
    pub answered: u64,
    /// Answers that were not understood.
    pub failed: u64,
    /// Questions that a new command ended.
    pub interrupted: u64,
    /// Questions that were cancelled or timed out.
    pub cancelled: u64,
}

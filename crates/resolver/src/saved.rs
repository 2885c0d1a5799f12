//! What saves hold of the resolver. These structs are the format, so the resolver's own may change freely.
//!
//! Every save that was ever released must still load. Add a field or a variant, with a default, but never rename or
//! remove one.

use std::ops::Range;

use prithee_model::{SmolStr, Span, ThingId};
use serde::{Deserialize, Serialize};

use crate::chain::Recent;
use crate::command::{Choice, CommandChain, HowMany};
use crate::memory::{Memory, Preferences, Pronouns, Tally};
use crate::outcome::{About, Correction, Missing, Question, Which};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedMemory {
    /// Each thing, and a bit for each pronoun that stands for it.
    pronouns: Vec<(ThingId, u16)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    preferences: Option<Vec<SavedTally>>,
}

#[derive(Serialize, Deserialize)]
struct SavedTally {
    action: SmolStr,
    noun: SmolStr,
    counts: Vec<(ThingId, u32)>,
    run: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedRecent {
    last: CommandChain,
    slip: Option<(CommandChain, Range<usize>)>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedCommand {
    line: String,
    from: usize,
    addressee: Option<ThingId>,
    choices: Vec<SavedChoice>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_confirmed: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedChoice {
    slot: Option<usize>,
    item: usize,
    things: Vec<ThingId>,
    extent: SavedExtent,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kept: Vec<ThingId>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedExtent {
    Among,
    OneOfEach,
    All,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedQuestion {
    command: CommandChain,
    about: SavedAbout,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedAbout {
    Which {
        action: SmolStr,
        noun: SmolStr,
        actor: ThingId,
        slot: Option<usize>,
        item: usize,
        options: Vec<Vec<ThingId>>,
        takes_several: bool,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        kept: Vec<ThingId>,
    },
    Missing {
        before: String,
        link: String,
        after: String,
        is_free: bool,
    },
    Repair(Vec<SavedCorrection>),
}

#[derive(Serialize, Deserialize)]
struct SavedCorrection {
    typed: String,
    meant: String,
    span: Span,
}

fn each<T, U: From<T>>(items: impl IntoIterator<Item = T>) -> Vec<U> {
    items.into_iter().map(U::from).collect()
}

impl From<Memory> for SavedMemory {
    fn from(Memory { pronouns, preferences }: Memory) -> Self {
        Self { pronouns: pronouns.0.into_vec(), preferences: preferences.0.map(|all| each(all.iter().cloned())) }
    }
}

impl From<SavedMemory> for Memory {
    fn from(SavedMemory { pronouns, preferences }: SavedMemory) -> Self {
        Self { pronouns: Pronouns(pronouns.into()), preferences: Preferences(preferences.map(|all| each(all).into())) }
    }
}

impl From<Tally> for SavedTally {
    fn from(Tally { action, noun, counts, run }: Tally) -> Self {
        Self { action, noun, counts, run }
    }
}

impl From<SavedTally> for Tally {
    fn from(SavedTally { action, noun, counts, run }: SavedTally) -> Self {
        Self { action, noun, counts, run }
    }
}

impl From<Recent> for SavedRecent {
    fn from(Recent { last, slip }: Recent) -> Self {
        Self { last, slip: slip.map(|slip| *slip) }
    }
}

impl From<SavedRecent> for Recent {
    fn from(SavedRecent { last, slip }: SavedRecent) -> Self {
        Self { last, slip: slip.map(Box::new) }
    }
}

impl From<CommandChain> for SavedCommand {
    fn from(CommandChain { line, from, addressee, choices, is_confirmed, .. }: CommandChain) -> Self {
        Self { line, from, addressee, choices: each(choices), is_confirmed }
    }
}

impl From<SavedCommand> for CommandChain {
    fn from(SavedCommand { line, from, addressee, choices, is_confirmed }: SavedCommand) -> Self {
        Self { line, from, addressee, choices: each(choices), is_confirmed, ..Self::default() }
    }
}

impl From<Choice> for SavedChoice {
    fn from(Choice { slot, item, things, extent, kept }: Choice) -> Self {
        let extent = match extent {
            HowMany::Among => SavedExtent::Among,
            HowMany::OneOfEach => SavedExtent::OneOfEach,
            HowMany::All => SavedExtent::All,
        };
        Self { slot, item, things, extent, kept }
    }
}

impl From<SavedChoice> for Choice {
    fn from(SavedChoice { slot, item, things, extent, kept }: SavedChoice) -> Self {
        let extent = match extent {
            SavedExtent::Among => HowMany::Among,
            SavedExtent::OneOfEach => HowMany::OneOfEach,
            SavedExtent::All => HowMany::All,
        };
        Self { slot, item, things, extent, kept }
    }
}

impl From<Question> for SavedQuestion {
    fn from(Question { command, about }: Question) -> Self {
        let about = match about {
            About::Which(Which { action, noun, actor, slot, item, options, takes_several, kept }) => {
                SavedAbout::Which { action, noun, actor, slot, item, options, takes_several, kept }
            }
            About::Missing(Missing { before, link, after, is_free }) => {
                SavedAbout::Missing { before, link, after, is_free }
            }
            About::Repair(corrections) => SavedAbout::Repair(each(corrections)),
        };
        Self { command, about }
    }
}

impl From<SavedQuestion> for Question {
    fn from(SavedQuestion { command, about }: SavedQuestion) -> Self {
        let about = match about {
            SavedAbout::Which { action, noun, actor, slot, item, options, takes_several, kept } => {
                About::Which(Which { action, noun, actor, slot, item, options, takes_several, kept })
            }
            SavedAbout::Missing { before, link, after, is_free } => {
                About::Missing(Missing { before, link, after, is_free })
            }
            SavedAbout::Repair(corrections) => About::Repair(each(corrections)),
        };
        Self { command, about }
    }
}

impl From<Correction> for SavedCorrection {
    fn from(Correction { typed, meant, span }: Correction) -> Self {
        Self { typed, meant, span }
    }
}

impl From<SavedCorrection> for Correction {
    fn from(SavedCorrection { typed, meant, span }: SavedCorrection) -> Self {
        Self { typed, meant, span }
    }
}

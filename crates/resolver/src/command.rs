//! A command in the course of being understood.
//!
//! It is only the typed line and the answers given so far. Resolving it again after each answer keeps a pending
//! question plain data, and lets AGAIN resolve afresh.

use prithee_model::ThingId;
use serde::{Deserialize, Serialize};

/// How many of the things in an answer are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HowMany {
    /// Those that the usual steps choose among them.
    Among,
    /// One of each sort.
    OneOfEach,
    All,
}

/// An answer to a question about one item of one slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// None for the person addressed.
    pub slot: Option<usize>,
    pub item: usize,
    pub things: Vec<ThingId>,
    pub extent: HowMany,
    /// What earlier answers gave toward a count.
    pub kept: Vec<ThingId>,
}

impl Choice {
    /// Says which of these fills a slot.
    pub fn among(slot: usize, things: &[ThingId]) -> Self {
        Self { slot: Some(slot), item: 0, things: things.into(), extent: HowMany::Among, kept: Vec::new() }
    }
}

/// One command of a line, and the rest of its chain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "crate::saved::SavedCommand", into = "crate::saved::SavedCommand")]
pub struct CommandChain {
    pub line: String,
    /// The byte at which this command starts.
    pub from: usize,
    /// Who an earlier command of the chain was addressed to.
    pub addressee: Option<ThingId>,
    pub(crate) choices: Vec<Choice>,
    /// The player has said yes to its loose reading.
    pub(crate) is_confirmed: bool,
    /// The last of its choices has only just been made, so no other thing may stand in for what that names.
    pub(crate) is_just_answered: bool,
    /// How many commands of the line have been understood.
    pub(crate) steps: usize,
}

impl CommandChain {
    pub fn new(line: impl Into<String>) -> Self {
        Self { line: line.into(), ..Self::default() }
    }

    /// What was typed from this byte on.
    pub fn rest(&self, from: usize) -> &str {
        self.line.get(from..).unwrap_or_default().trim()
    }

    /// Makes `into` this command alone, which ends at byte `end`, with its answers.
    pub(crate) fn copy_alone(&self, end: usize, into: &mut Self) {
        into.line.clear();
        into.line.push_str(self.line.get(self.from..end).unwrap_or_default());
        (into.from, into.addressee, into.is_confirmed) = (0, self.addressee, self.is_confirmed);
        into.choices.clone_from(&self.choices);
    }

    /// Adds commands to the end of the chain.
    pub fn append(&mut self, commands: &str) {
        if !commands.is_empty() {
            self.line.extend([" . ", commands]);
        }
    }

    /// Renumbers the things that it holds, and drops those that are gone.
    pub fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) {
        self.addressee = self.addressee.and_then(&mut *map);
        for things in self.choices.iter_mut().flat_map(|choice| [&mut choice.things, &mut choice.kept]) {
            *things = things.iter().filter_map(|&thing| map(thing)).collect();
        }
    }

    pub(crate) fn choice(&self, slot: Option<usize>, item: usize) -> Option<&Choice> {
        self.choices.iter().find(|choice| (choice.slot, choice.item) == (slot, item))
    }

    pub(crate) fn with_choice(&self, choice: Choice) -> Self {
        let mut command = self.clone();
        command.choices.retain(|old| (old.slot, old.item) != (choice.slot, choice.item));
        command.choices.push(choice);
        Self { is_just_answered: true, ..command }
    }

    /// The command as it is kept for a later line.
    pub(crate) fn for_later_line(&self) -> Self {
        Self { is_just_answered: false, ..self.clone() }
    }

    /// The same command with some bytes of its line replaced.
    pub fn edited(&self, bytes: std::ops::Range<usize>, with: &str) -> Self {
        let mut command = self.clone();
        if self.line.get(bytes.clone()).is_some() {
            command.line.replace_range(bytes, with);
        }
        command
    }
}

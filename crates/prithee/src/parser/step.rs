//! What the parser hands to a game.

use std::collections::BTreeMap;

use prithee_model::{Query, Span};
use prithee_resolver::{Argument, Plan};
use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::world::Id;

/// One thing for the game to do about a line. Any kind that a later release adds will be safe to pass over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Step {
    /// Carry this out. If that fails, [`stop`](super::Parser::stop) the chain.
    Do(Command),
    /// Show this to the player.
    Say(Remark),
    /// Show this query's message. The next line may answer it. Its candidates' ids are [`Id`]s, in decimal.
    Ask(Box<Query>),
}

/// Something that the parser says: a repair, a choice that it made, or why it did not understand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Remark {
    /// The message's id, such as `repaired` or `not_here`, for a game that words it differently.
    pub id: String,
    /// The message, worded.
    pub text: String,
    /// The words that were repaired or not understood, if any were.
    pub span: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Filling {
    Things(Vec<Id>),
    Direction(String),
    Number(i64),
    Text(String),
}

/// A command that has been understood. A slot that is empty, or of another sort, gives nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Command {
    action: String,
    actor: Id,
    slots: BTreeMap<String, Filling>,
}

impl Command {
    pub(super) fn of(plan: &Plan, grammar: &Grammar) -> Self {
        let action = &grammar.actions[plan.action.index()];
        let filling = |argument: &Argument| match argument {
            Argument::Nothing => None,
            Argument::Things(things) => Some(Filling::Things(things.iter().map(|thing| thing.0).collect())),
            Argument::Direction(way) => Some(Filling::Direction(grammar.directions[way.index()].to_string())),
            Argument::Number(number) => Some(Filling::Number(*number)),
            Argument::Text(words) | Argument::Topic { words, .. } => Some(Filling::Text(words.clone())),
        };
        let slots = action.slots.iter().zip(&plan.arguments);
        let slots = slots.filter_map(|(slot, argument)| Some((slot.name.to_string(), filling(argument)?))).collect();
        Self { action: action.name.to_string(), actor: plan.actor.0, slots }
    }

    /// The action's id.
    pub fn action(&self) -> &str {
        &self.action
    }

    /// The player, or the person who was told to do it.
    pub fn actor(&self) -> Id {
        self.actor
    }

    /// The things in a slot. Only the action's first slot for things can hold several.
    pub fn things(&self, slot: &str) -> &[Id] {
        if let Some(Filling::Things(things)) = self.slots.get(slot) { things } else { &[] }
    }

    /// The id of the direction in a slot.
    pub fn direction(&self, slot: &str) -> Option<&str> {
        if let Filling::Direction(way) = self.slots.get(slot)? { Some(way) } else { None }
    }

    /// The number in a slot.
    pub fn number(&self, slot: &str) -> Option<i64> {
        if let Filling::Number(number) = self.slots.get(slot)? { Some(*number) } else { None }
    }

    /// The words in a slot, as they were typed.
    pub fn text(&self, slot: &str) -> Option<&str> {
        if let Filling::Text(words) = self.slots.get(slot)? { Some(words) } else { None }
    }
}

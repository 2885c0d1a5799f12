//! What the resolver makes of a command.

use std::ops::Range;
use std::sync::Arc;

use prithee_model::{ActionId, DirectionId, Message, Noun, Query, SmolStr, Span, Text, ThingId};
use prithee_parser::Pronoun;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::command::{Choice, CommandChain};

pub(crate) type Things = SmallVec<[ThingId; 4]>;

/// What fills one slot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Argument {
    #[default]
    Nothing,
    /// At least one. Only the action's first slot for things may hold several.
    Things(Things),
    Direction(DirectionId),
    Number(i64),
    Text(String),
    Topic {
        thing: Option<ThingId>,
        words: String,
    },
}

impl Argument {
    pub fn things(&self) -> &[ThingId] {
        if let Self::Things(things) = self { things } else { &[] }
    }
}

/// An action to carry out, once for each item of its list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub action: ActionId,
    pub actor: ThingId,
    pub arguments: SmallVec<[Argument; 2]>,
    /// Things that were chosen over differing ones. The reply must name them.
    pub chosen: Things,
    /// Things that fill slots that the player left out.
    pub assumed: Things,
    /// The state words that tell things from their namesakes.
    pub qualifiers: Vec<(ThingId, SmolStr)>,
    /// The places, or the things' own wordings, that tell things from namesakes where no state does.
    pub(crate) asides: Vec<(ThingId, Arc<Text>)>,
    /// What agrees with the names that things were called by, where those are not their printed names.
    pub(crate) called: Vec<(ThingId, Pronoun)>,
    /// The byte at which the command ends.
    pub end: usize,
    /// The byte at which the next command starts.
    pub next: usize,
}

impl Plan {
    /// A plan that rests on no guess, and on no line.
    pub fn new(action: ActionId, actor: ThingId, arguments: SmallVec<[Argument; 2]>) -> Self {
        let (chosen, assumed) = (Things::new(), Things::new());
        let (qualifiers, asides, called) = (Vec::new(), Vec::new(), Vec::new());
        Self { action, actor, arguments, chosen, assumed, qualifiers, asides, called, end: 0, next: 0 }
    }

    /// The slot that holds several things, if one does.
    pub fn list_slot(&self) -> Option<usize> {
        self.arguments.iter().position(|argument| argument.things().len() > 1)
    }

    /// The things that were chosen or assumed, but for those in a list, whose items are named anyway.
    pub fn guesses(&self) -> impl Iterator<Item = ThingId> {
        let lists = || self.arguments.iter().map(Argument::things).filter(|things| things.len() > 1);
        let set_apart = self.asides.iter().map(|(thing, _)| thing).filter(|thing| !self.chosen.contains(thing));
        let guesses = self.chosen.iter().chain(set_apart).chain(&self.assumed).copied();
        guesses.filter(move |thing| !lists().any(|list| list.contains(thing)))
    }

    /// Adds the words that tell a thing from its namesakes.
    pub fn qualify(&self, noun: Noun) -> Noun {
        let qualifier = self.qualifiers.iter().find(|(own, _)| *own == noun.thing).map(|(_, words)| words.clone());
        let aside = self.asides.iter().find(|(own, _)| *own == noun.thing).map(|(_, words)| words.clone());
        Noun { qualifier, aside, ..noun }
    }
}

/// Words that were read as others, or passed over if nothing is `meant`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub typed: String,
    pub meant: String,
    pub span: Span,
}

impl Correction {
    /// The note that tells the player of it.
    pub fn message(&self) -> Message {
        Message::new(if self.meant.is_empty() { "passed_over" } else { "repaired" })
            .with("typed", self.typed.as_str())
            .with("meant", self.meant.as_str())
    }
}

/// Why a command was not understood.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub message: Message,
    /// The part of the line at fault, in characters.
    pub span: Span,
    /// The same, in bytes: what OOPS replaces.
    pub bytes: Range<usize>,
    /// The byte at which the next command starts.
    pub next: usize,
    /// The player seems to want to go somewhere, so the ways out are worth adding.
    pub wants_exits: bool,
}

/// A question that a command waits on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "crate::saved::SavedQuestion", into = "crate::saved::SavedQuestion")]
pub struct Question {
    pub(crate) command: CommandChain,
    pub(crate) about: About,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum About {
    Which(Which),
    Missing(Missing),
    /// Whether a doubtful repair is right. The command is already repaired.
    Repair(Vec<Correction>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Which {
    pub action: SmolStr,
    /// The word that was ambiguous.
    pub noun: SmolStr,
    pub actor: ThingId,
    pub slot: Option<usize>,
    pub item: usize,
    /// Each option is a group of identical things.
    pub options: Vec<Vec<ThingId>>,
    pub takes_several: bool,
    /// What earlier answers gave toward a count. The question is about the rest.
    pub kept: Vec<ThingId>,
}

/// The line, with room for an answer: `before`, `link`, the answer, `after`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Missing {
    pub before: String,
    /// Words that the player did not type, and may yet choose differently.
    pub link: String,
    pub after: String,
    /// The answer may be any words at all.
    pub is_free: bool,
}

impl Question {
    /// A question whose answer is a verb for this thing, which these words name.
    pub fn for_verb(thing: ThingId, words: &str) -> Self {
        let missing = Missing { before: String::new(), link: String::new(), after: words.into(), is_free: false };
        Self {
            command: CommandChain::default().with_choice(Choice::among(0, &[thing])).for_later_line(),
            about: About::Missing(missing),
        }
    }

    /// Renumbers the things that it holds. False if any that it offers is gone.
    pub fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) -> bool {
        self.command.map_things(map);
        let About::Which(which) = &mut self.about else { return true };
        let is_sound = !which.options.iter().any(Vec::is_empty);
        let mut things = which.options.iter_mut().flatten().chain(&mut which.kept).chain([&mut which.actor]);
        is_sound && things.all(|thing| map(*thing).map(|new| *thing = new).is_some())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// No command is left.
    Empty,
    /// Repeat the last command, then go on from this byte.
    Again {
        next: usize,
    },
    /// Put these words in place of the one at fault in the last line, then go on from this byte.
    Oops {
        words: String,
        next: usize,
    },
    Act(Box<Plan>),
    /// The query has yet to be given an id.
    Ask(Box<(Question, Query)>),
    Fail(Box<Failure>),
}

/// An outcome, and any repair that it rests on.
#[derive(Clone, Debug, PartialEq)]
pub struct Understanding {
    pub outcome: Outcome,
    /// The command as mended, which the outcome's bytes refer to.
    pub repaired: Option<Box<(CommandChain, Vec<Correction>)>>,
    /// The bytes of the typed line that a loose reading passes over.
    pub passed_over: Vec<Range<usize>>,
}

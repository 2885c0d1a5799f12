//! An answer, and the command that it leaves to carry on with.

use prithee_model::{Message, SmolStr, ThingId};

use super::menu::AnswerScope;
use crate::command::{Choice, CommandChain, HowMany};
use crate::memory::Preferences;
use crate::outcome::{About, Correction, Question, Which};

/// What a line is, to one of the resolver's own questions.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Answer(Box<Response>),
    /// The waiting command is dropped. These commands follow.
    Cancel {
        rest: String,
    },
    /// It is a new command.
    Command,
    /// It is not understood, and this is the hint.
    Invalid(Message),
}

/// A valid answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    pub selected: Vec<usize>,
    /// The answer to a question that has no options.
    pub value: Option<String>,
    pub corrections: Vec<Correction>,
    /// The player turned a repair down.
    pub is_refusal: bool,
    /// What to carry on with.
    pub command: CommandChain,
    pub(super) lesson: Option<(SmolStr, SmolStr, Vec<ThingId>)>,
}

impl From<Response> for Reply {
    fn from(response: Response) -> Self {
        Self::Answer(Box::new(response))
    }
}

impl Response {
    /// An answer that is carried on with as this command, and teaches nothing.
    pub(super) fn of(command: CommandChain) -> Self {
        Self { command, ..Self::default() }
    }

    /// Counts the choice that was made, if one thing was chosen.
    pub(crate) fn teach(&self, preferences: &mut Preferences) {
        if let Some((action, noun, option)) = &self.lesson {
            preferences.learn(action, noun, option);
        }
    }
}

impl Question {
    /// The answer that picks one option by its position.
    pub fn choose(&self, index: usize) -> Option<Response> {
        let count = match &self.about {
            About::Which(which) => which.options.len(),
            About::Repair(_) => 2,
            About::Missing(_) => 0,
        };
        (index < count).then(|| self.respond(vec![index], AnswerScope::Each))
    }

    pub(super) fn respond(&self, selected: Vec<usize>, manner: AnswerScope) -> Response {
        match &self.about {
            About::Which(which) => which.respond(&self.command, selected, manner),
            About::Repair(corrections) if selected == [0] => {
                // A loose reading is told of when it is carried out.
                let corrections = if self.command.is_confirmed { Vec::new() } else { corrections.clone() };
                Response { selected, corrections, ..Response::of(self.command.clone()) }
            }
            _ => Response { selected, is_refusal: true, ..Response::default() },
        }
    }
}

impl Which {
    fn respond(&self, command: &CommandChain, mut selected: Vec<usize>, manner: AnswerScope) -> Response {
        let is_counted = selected.windows(2).any(|pair| pair[0] == pair[1]);
        let things = |run: &[usize]| {
            let option = self.options.get(run[0]).into_iter().flatten().copied();
            option.take(if is_counted { run.len() } else { usize::MAX })
        };
        let things: Vec<_> = selected.chunk_by(|a, b| a == b).flat_map(things).collect();
        selected.dedup();
        let extent = match manner {
            AnswerScope::Open => HowMany::Among,
            _ if self.takes_several && (manner == AnswerScope::All || is_counted) => HowMany::All,
            _ if selected.len() > 1 => HowMany::OneOfEach,
            _ => HowMany::Among,
        };
        let teaches = selected.len() == 1 && !self.noun.is_empty() && manner != AnswerScope::Whichever;
        let lesson = teaches.then(|| (self.action.clone(), self.noun.clone(), things.clone()));
        let choice = Choice { slot: self.slot, item: self.item, things, extent, kept: self.kept.clone() };
        Response { selected, lesson, ..Response::of(command.with_choice(choice)) }
    }
}

//! The steps of working through a line that need no world: taking up a repair, AGAIN, OOPS, and giving up.

use std::ops::Range;

use prithee_model::{Message, Query, ThingId};
use serde::{Deserialize, Serialize};

use crate::command::CommandChain;
use crate::outcome::{Correction, Failure, Outcome, Plan, Question, Understanding};

/// The most commands that one line may run. OOPS and AGAIN could otherwise feed one another for ever.
const MOST_COMMANDS: usize = 1_000;

/// What a chain does next.
#[derive(Debug)]
pub(crate) enum NextInChain {
    /// The command has become another, which has yet to be understood.
    Retry,
    /// The chain is over, perhaps with something to say.
    Stop(Vec<Message>),
    Act(Box<Plan>),
    Ask(Box<(Question, Query)>),
    Fail(Box<Failure>),
}

/// The commands that AGAIN and OOPS refer to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "crate::saved::SavedRecent", into = "crate::saved::SavedRecent")]
pub struct Recent {
    pub(crate) last: CommandChain,
    /// The command that was last not understood, and the bytes of it that OOPS replaces.
    pub(crate) slip: Option<Box<(CommandChain, Range<usize>)>>,
}

impl Recent {
    /// Takes note of how a command was understood, and puts in its place its repair, or whatever AGAIN or OOPS stands
    /// for. Gives the corrections to show, and then what to do.
    pub(crate) fn follow(
        &mut self,
        understanding: Understanding,
        command: &mut CommandChain,
    ) -> (Vec<Correction>, NextInChain) {
        let (steps, mut corrections) = (command.steps + 1, Vec::new());
        if steps > MOST_COMMANDS {
            let messages = [Message::new("too_long")].into_iter().chain(abandoned(command.rest(command.from)));
            return (corrections, NextInChain::Stop(messages.collect()));
        }
        if let Some(repaired) = understanding.repaired {
            (*command, corrections) = *repaired;
        }
        let step = self.step(understanding.outcome, command);
        command.steps = steps;
        (corrections, step)
    }

    fn step(&mut self, outcome: Outcome, command: &mut CommandChain) -> NextInChain {
        let (slip, stop) = (self.slip.take(), |id| NextInChain::Stop(vec![Message::new(id)]));
        let (mut replacement, next) = match outcome {
            Outcome::Act(plan) => return NextInChain::Act(plan),
            Outcome::Ask(asked) => {
                // Until the question is answered, AGAIN asks it again.
                command.copy_alone(command.line.len(), &mut self.last);
                return NextInChain::Ask(asked);
            }
            Outcome::Fail(failure) => {
                self.slip = Some(Box::new((command.for_later_line(), failure.bytes.clone())));
                return NextInChain::Fail(failure);
            }
            Outcome::Empty => {
                self.slip = slip;
                return NextInChain::Stop(Vec::new());
            }
            Outcome::Again { .. } if self.last.line.is_empty() => return stop("nothing_to_repeat"),
            Outcome::Again { next } => (self.last.clone(), next),
            Outcome::Oops { words, next } => match slip.filter(|_| !words.is_empty()) {
                Some(slip) => (slip.0.edited(slip.1, &words), next),
                None => return stop("nothing_to_correct"),
            },
        };
        replacement.append(command.rest(next));
        *command = replacement;
        NextInChain::Retry
    }

    /// Makes this the command that AGAIN repeats.
    pub fn keep(&mut self, command: &CommandChain, plan: &Plan) {
        command.copy_alone(plan.end, &mut self.last);
    }

    /// Renumbers the things that it holds, and drops those that are gone.
    pub fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) {
        self.last.map_things(map);
        if let Some(slip) = &mut self.slip {
            slip.0.map_things(map);
        }
    }
}

impl Plan {
    /// Moves its command on to the next of the chain. What follows an order is an order too.
    pub fn pass(&self, command: &mut CommandChain, player: ThingId) {
        (command.from, command.addressee) = (self.next, Some(self.actor).filter(|&actor| actor != player));
        command.choices.clear();
        (command.is_confirmed, command.is_just_answered) = (false, false);
    }
}

/// What says that these commands were not carried out, if there are any.
pub(crate) fn abandoned(commands: &str) -> Option<Message> {
    let rest = commands.trim_matches(|letter: char| !letter.is_alphanumeric());
    (!rest.is_empty()).then(|| Message::new("chain_stopped").with("rest", rest.replace(" . ", ". ").as_str()))
}

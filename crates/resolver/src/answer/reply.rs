//! Carries an answer back into the command that was waiting for it.

use prithee_model::{Arg, Message, Query, SmolStr, ThingId};

use super::menu::{Commandness, Menu, Picked, hint};
use crate::choose::Attempt;
use crate::command::{Choice, Command, Extent};
use crate::context::Resolver;
use crate::memory::Preferences;
use crate::outcome::{About, Correction, Missing, Outcome, Question, Which};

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
    pub command: Command,
    lesson: Option<(SmolStr, SmolStr, Vec<ThingId>)>,
}

impl Response {
    /// Counts the choice that was made, if one thing was chosen.
    pub fn teach(&self, preferences: &mut Preferences) {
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
        (index < count).then(|| self.respond(vec![index], Extent::Among))
    }

    fn respond(&self, selected: Vec<usize>, extent: Extent) -> Response {
        match &self.about {
            About::Which(Which { action, noun, slot, item, options, .. }) => {
                let things = selected.iter().filter_map(|&at| options.get(at)).flatten().copied().collect::<Vec<_>>();
                let lesson =
                    (selected.len() == 1 && !noun.is_empty()).then(|| (action.clone(), noun.clone(), things.clone()));
                let command = self.command.with_choice(Choice { slot: *slot, item: *item, things, extent });
                Response { selected, command, lesson, ..Response::default() }
            }
            About::Repair(corrections) if selected == [0] => Response {
                selected,
                command: self.command.clone(),
                corrections: corrections.clone(),
                ..Response::default()
            },
            _ => Response { selected, is_refusal: true, ..Response::default() },
        }
    }
}

impl Resolver<'_> {
    /// Reads a line as the answer to a question that [`understand`](Self::understand) asked.
    pub fn reply(&self, question: &Question, query: &Query, raw: &str) -> Reply {
        let (things, actor, takes_several) = match &question.about {
            About::Missing(missing) => return self.fill_in(question, missing, query, raw),
            About::Which(which) => (&which.options[..], which.actor, which.takes_several),
            About::Repair(_) => (&[][..], self.scene.player(), false),
        };
        match self.pick(raw, Menu { query, things, actor }) {
            Picked::Options { selected, is_open: false, .. } if selected.len() > 1 && !takes_several => {
                Reply::Invalid(Message::new("answer_only_one"))
            }
            Picked::Options { selected, is_all, is_open, corrections, rest } => {
                let extent = match selected.len() {
                    _ if is_all && takes_several => Extent::All,
                    2.. if !is_open => Extent::OneOfEach,
                    _ => Extent::Among,
                };
                let mut response = question.respond(selected, extent);
                response.corrections.extend(corrections);
                response.command.append(&rest);
                Reply::Answer(Box::new(response))
            }
            Picked::Cancel { rest } => Reply::Cancel { rest },
            Picked::Invalid(hint) => Reply::Invalid(hint),
            Picked::Command => {
                self.retyped(question, raw).map_or(Reply::Command, |response| Reply::Answer(Box::new(response)))
            }
            Picked::Number { .. } | Picked::Text(_) => Reply::Invalid(hint(query)),
        }
    }

    /// The same command typed again with the choice in it is an answer, so the rest of its list and chain survive.
    fn retyped(&self, question: &Question, raw: &str) -> Option<Response> {
        let About::Which(asked) = &question.about else { return None };
        let (slot, mut typed, mut corrections) =
            (asked.slot?, Command { addressee: question.command.addressee, ..Command::new(raw) }, Vec::new());
        if let Some(repaired) = self.understand(&typed).repaired {
            (typed, corrections) = *repaired;
        }
        let (plan, things, is_open) = match self.attempt(&self.parser.line(&typed.line), &typed) {
            Attempt::Which { which, plan } if which.slot == asked.slot => (plan, which.options.concat(), true),
            Attempt::Act(plan) | Attempt::Which { plan, .. } => {
                (plan.clone(), plan.arguments.get(slot)?.things().to_vec(), false)
            }
            _ => return None,
        };
        let position = |thing: &ThingId| asked.options.iter().position(|option| option.contains(thing));
        let mut selected = things.iter().map(position).collect::<Option<Vec<_>>>()?;
        selected.dedup();
        let is_same = self.scene.action(plan.action).name == asked.action && plan.actor == asked.actor;
        if !is_same || selected.is_empty() || is_open && selected.len() == asked.options.len() {
            return None;
        }
        let mut response = question.respond(selected, Extent::Among);
        let extent = if is_open || things.len() == 1 { Extent::Among } else { Extent::All };
        if extent == Extent::All {
            response.command =
                response.command.with_choice(Choice { slot: Some(slot), item: asked.item, things, extent });
        }
        let others =
            || plan.arguments.iter().enumerate().filter(|&(at, argument)| at != slot && !argument.things().is_empty());
        for (at, argument) in others().filter(|&(at, _)| question.command.choice(Some(at), 0).is_none()) {
            response.command = response.command.with_choice(Choice {
                slot: Some(at),
                item: 0,
                things: argument.things().into(),
                extent: Extent::Among,
            });
        }
        let (Attempt::Act(resumed) | Attempt::Which { plan: resumed, .. }) =
            self.attempt(&self.parser.line(&response.command.line), &response.command)
        else {
            return None;
        };
        let agrees = |at: usize| {
            at == slot
                || matches!(plan.arguments[at], crate::outcome::Argument::Nothing)
                || resumed.arguments.get(at) == plan.arguments.get(at)
        };
        response.command.append(typed.rest(plan.next));
        (0..plan.arguments.len()).all(agrees).then_some(Response { corrections, ..response })
    }

    /// Puts the answer to a question about a missing word into the line.
    fn fill_in(&self, question: &Question, missing: &Missing, query: &Query, raw: &str) -> Reply {
        let line = self.parser.line(raw);
        if let Some(rest) = self.cancels(&line) {
            return Reply::Cancel { rest };
        }
        if line.terms.is_empty() {
            return Reply::Invalid(Message::new("answer_text"));
        }
        let commandness = self.commandness(&line);
        let starts_with_verb =
            line.terms[0].types.contains(prithee_parser::WordTypes::VERB) && line.terms[0].direction.is_none();
        let is_command = commandness == Commandness::Whole && starts_with_verb;
        if missing.is_free && is_command && query.interruptible {
            return Reply::Command;
        }
        let end = (1..line.terms.len()).find(|&at| line.ends_sentence(at)).unwrap_or(line.terms.len());
        let (words, rest) = (line.raw[..line.bytes(end..end).start].trim(), line.rest(line.past_separators(end)));
        let filled = |link: &str| {
            let Missing { before, after, .. } = missing;
            let parts = [before.as_str(), link, words, after.trim().trim_end_matches('.').trim()];
            let mut command = Command {
                line: parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "),
                ..question.command.clone()
            };
            command.append(rest);
            command
        };
        let answer =
            |command| Reply::Answer(Box::new(Response { value: Some(words.into()), command, ..Response::default() }));
        // The answer may bring its own preposition: "put apple", then "on the table".
        let has_link = !missing.link.is_empty() && line.terms[0].types.contains(prithee_parser::WordTypes::PREPOSITION);
        let repeats_link =
            line.terms.len() > 1 && missing.link.is_empty() && missing.before.ends_with(&format!(" {}", line.word(0)));
        let mut tries = Vec::new();
        tries.extend(has_link.then(|| filled("")));
        tries.extend(
            repeats_link
                .then(|| filled("").edited(missing.before.len() - line.word(0).len()..missing.before.len(), "")),
        );
        tries.push(filled(&missing.link));
        let resolves =
            |command: &&Command| !matches!(self.attempt(&self.parser.line(&command.line), command), Attempt::Fail(_));
        if let Some(command) = tries.iter().find(resolves) {
            return answer(command.clone());
        }
        let is_other_noun = commandness == Commandness::Whole
            && !starts_with_verb
            && line.terms[0].direction.is_none()
            && line.terms.len() == 1;
        if commandness > Commandness::None && !is_other_noun {
            return Reply::Command;
        }
        let command = tries.swap_remove(0);
        match self.understand(&command).outcome {
            Outcome::Fail(_) if missing.before.is_empty() && !starts_with_verb => Reply::Invalid(
                Message::new("no_verb").with("words", missing.after.as_str()).with("forms", Vec::<Arg>::new()),
            ),
            Outcome::Fail(failure) => Reply::Invalid(failure.message),
            _ => answer(command),
        }
    }
}

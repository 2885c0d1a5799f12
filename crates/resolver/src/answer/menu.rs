//! Tries a line as whole words of an answer, then as a new command, then as a word start or a typo of an answer.

use prithee_model::{Message, Query, QueryType, ThingId};
use prithee_parser::{Line, QUOTES, Role, WordTypes, words_of};

use super::picking::{Pick, Picker};
use super::words::Answerable;
use crate::choose::Resolution;
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::describe::{Distinction, Handle};
use crate::mend::retraction;
use crate::outcome::Correction;

/// The most terms in an answer, before any commands that follow it.
const LONGEST_ANSWER: usize = 64;

/// A query, and for disambiguation the things behind each option.
#[derive(Clone, Copy, Debug)]
pub struct Menu<'a> {
    pub query: &'a Query,
    pub things: &'a [Vec<ThingId>],
    pub actor: ThingId,
}

/// What a line is, to a query. `rest` is any commands that follow the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Picked {
    Options {
        /// An option comes as many times as things of it are wanted.
        selected: Vec<usize>,
        manner: AnswerScope,
        corrections: Vec<Correction>,
        rest: String,
    },
    Number {
        number: i64,
        rest: String,
    },
    Text {
        words: String,
        corrections: Vec<Correction>,
    },
    Cancel {
        rest: String,
    },
    /// It is a new command.
    Command,
    /// It is not understood, and this is the hint.
    Invalid(Message),
}

/// How an answer means the options that it selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerScope {
    /// One thing of each.
    Each,
    /// Any would have done.
    Whichever,
    /// Everything in each.
    All,
    /// It only narrows the question to these.
    Open,
}

/// How far a line is from being a command, without repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CommandLikeness {
    None,
    /// It starts as one does, but lacks a noun or has a word that is unknown.
    Partial,
    Whole,
}

impl Resolver<'_> {
    /// Reads a line as the answer to a query.
    pub fn pick(&self, raw: &str, menu: Menu) -> Picked {
        let line = self.parser.line(raw);
        if menu.query.kind == QueryType::FreeText {
            return self.free_text(&line);
        }
        // Two options may differ only in their punctuation, or have nothing else.
        if let Some(at) = menu.query.options.iter().position(|label| is_written_alike(label, raw)) {
            let (corrections, rest) = Default::default();
            return Picked::Options { selected: vec![at], manner: AnswerScope::Each, corrections, rest };
        }
        let options = self.answerables(menu);
        let picked = self.pick_again(&line, menu, &options).or_else(|| self.pick_whole(&line, menu, &options));
        // "I don't know" may be one of a dialogue's choices.
        let is_choice = matches!(picked, Some(Picked::Options { .. }));
        let guidance = (!is_choice).then(|| self.guidance(&line, menu.query)).flatten();
        if let Some(picked) = guidance.map(Picked::Invalid).or(picked) {
            return picked;
        }
        // YES is a command only in order to say that no question is waiting.
        let is_yes = line
            .after(0..line.terms.len(), &[Role::Yes])
            .is_some_and(|end| line.past_separators(end) == line.terms.len());
        if is_yes && line.terms[0].direction.is_none() {
            return Picked::Invalid(hint(menu.query));
        }
        let command_likeness = self.command_likeness(&line);
        if command_likeness == CommandLikeness::Whole && menu.query.interruptible {
            return Picked::Command;
        }
        let spelt = ends(&line).into_iter().filter_map(|end| self.spelt_out(&line, end, &options));
        let mut loose = (in_digits(&line).filter(|_| self.settings.guesses).into_iter().chain(spelt))
            .filter_map(|(text, mended)| Some((self.pick_whole(&self.parser.line(&text), menu, &options)?, mended)));
        let opening = || opens_with_yes_or_no(&line, menu.query).map(|picked| (picked, Vec::new()));
        match loose.next().or_else(opening) {
            Some((Picked::Options { selected, manner, rest, .. }, corrections)) => {
                Picked::Options { selected, manner, corrections, rest }
            }
            Some((picked @ (Picked::Number { .. } | Picked::Cancel { .. }), _)) => picked,
            _ if command_likeness > CommandLikeness::None => Picked::Command,
            _ if menu.query.kind == QueryType::Numeric && raw.contains(char::is_numeric) => {
                Picked::Invalid(Message::new("answer_whole_number"))
            }
            _ => Picked::Invalid(hint(menu.query)),
        }
    }

    /// What follows an answer that is taken back: "red, I mean green".
    fn pick_again(&self, line: &Line, menu: Menu, options: &[Answerable]) -> Option<Picked> {
        let (count, picker) = (line.terms.len(), Picker { line, options, is_numbered: menu.query.numbered });
        let marker = retraction(line, 1..count.min(LONGEST_ANSWER))?;
        let is_label = ends(line).into_iter().any(|end| end > marker.start && picker.label(0..end).is_some());
        let first = picker.pick(0..marker.start).filter(|_| !is_label);
        let is_answer =
            first.is_some() || menu.query.kind == QueryType::Numeric && line.number(0..marker.start).is_some();
        let is_firm = marker.clone().any(|at| line.is(at, &[Role::No]));
        // "No, no" is said for emphasis.
        let is_repeated = line.skip(0..marker.end, &[Role::No]) == marker.end;
        if !is_answer || is_repeated {
            return None;
        }
        // Of several changes of mind, the last counts.
        let markers = std::iter::successors(Some(marker), |it| retraction(line, it.end + 1..count));
        let marker = markers.last()?;
        let last_word = marker.clone().rfind(|&at| line.terms[at].is_word())?;
        // "Yes, I mean no".
        let ends_in_answer = marker.end == count && marker.start + 1 < last_word && line.is(last_word, &[Role::No]);
        let picked = match line.rest(if ends_in_answer { last_word } else { marker.end }) {
            "" => Picked::Invalid(hint(menu.query)),
            rest => self.pick(rest, menu),
        };
        // "No, sorry, I can't" takes nothing back.
        Some(picked).filter(|picked| is_firm || !matches!(picked, Picked::Invalid(_) | Picked::Command))
    }

    /// The commands after a line's "never mind", if it has one.
    pub(super) fn cancels(&self, line: &Line) -> Option<String> {
        let is_cancel =
            |&end: &usize| line.after(line.skip(0..end, &[Role::Filler])..end, &[Role::Cancel]) == Some(end);
        ends(line).into_iter().find(is_cancel).map(|end| line.rest(line.past_separators(end)).into())
    }

    pub(super) fn command_likeness(&self, line: &Line) -> CommandLikeness {
        match self.attempt(line, &CommandChain::new(line.raw)) {
            Resolution::Empty | Resolution::Oops { .. } => CommandLikeness::None,
            Resolution::Missing(_) => CommandLikeness::Partial,
            // A bare list of things is a try at an answer, and no request to examine them.
            Resolution::Act(plan)
                if !line.terms[0].types.contains(WordTypes::VERB)
                    && Some(plan.action) == self.scene.examine()
                    && plan.arguments.iter().any(|it| it.things().len() > 1) =>
            {
                CommandLikeness::None
            }
            Resolution::Fail(_) if line.opens_negated_command(0) => CommandLikeness::Whole,
            Resolution::Fail(fault) => {
                match fault.reading.filter(|reading| reading.pattern.is_some() && reading.literals > 0) {
                    Some(reading) if reading.is_sound() => CommandLikeness::Whole,
                    Some(_) => CommandLikeness::Partial,
                    None if fault.miss.terms.start > 0 && line.terms[0].types.contains(WordTypes::VERB) => {
                        CommandLikeness::Partial
                    }
                    None => CommandLikeness::None,
                }
            }
            _ => CommandLikeness::Whole,
        }
    }

    pub(super) fn pick_whole(&self, line: &Line, menu: Menu, options: &[Answerable]) -> Option<Picked> {
        let picker = Picker { line, options, is_numbered: menu.query.numbered };
        ends(line).into_iter().find_map(|end| {
            let rest = line.rest(line.past_separators(end)).to_string();
            let start = line.skip(0..end, &[Role::AnswerFiller, Role::Filler]);
            if let Some(number) =
                (menu.query.kind == QueryType::Numeric).then(|| line.dictated_number(start..end)).flatten()
            {
                return Some(Picked::Number { number, rest });
            }
            let pick = if line.number(start..end).is_some_and(|number| number < 0) {
                Pick::OutOfRange
            } else if (1..end).any(|at| line.ends_sentence(at) && starts_command(line, at)) {
                // Only a label runs on past the end of a sentence, if a command could follow that.
                Pick::Each(vec![picker.label(0..end)?])
            } else {
                picker.pick(0..end)?
            };
            let (selected, manner) = match pick {
                Pick::Cancel => return Some(Picked::Cancel { rest }),
                _ if options.is_empty() => return None,
                Pick::OutOfRange if menu.query.numbered => {
                    return Some(Picked::Invalid(
                        Message::new("answer_range").with("least", 1_usize).with("most", options.len()),
                    ));
                }
                Pick::OutOfRange => return Some(Picked::Invalid(hint(menu.query))),
                Pick::Among(selected) if selected.len() == options.len() => {
                    return Some(Picked::Invalid(hint(menu.query)));
                }
                Pick::TooFew(count) => return Some(Picked::Invalid(Message::new("too_few").with("count", count))),
                Pick::Among(selected) => (selected, AnswerScope::Open),
                Pick::Each(selected) if line.after(start..end, &[Role::Any]).is_some() => {
                    (selected, AnswerScope::Whichever)
                }
                Pick::Each(selected) => (selected, AnswerScope::Each),
                Pick::All(selected) => (selected, AnswerScope::All),
            };
            Some(Picked::Options { selected, manner, corrections: Vec::new(), rest })
        })
    }

    pub(super) fn answerables(&self, menu: Menu) -> Vec<Answerable> {
        let label = |at: usize| words_of(self.parser.language, menu.query.options.get(at).map_or("", String::as_str));
        if menu.things.is_empty() {
            let roles =
                |at: usize| [Role::Yes, Role::No].get(at).copied().filter(|_| menu.query.kind == QueryType::YesNo);
            let option = |at: usize| {
                let (label, roles) = (label(at), roles(at).into_iter().collect());
                let handles = vec![Handle::of_words(label.iter().cloned(), true)];
                Answerable { label, handles, roles, ..Answerable::default() }
            };
            return (0..menu.query.options.len()).map(option).collect();
        }
        let option = |(at, (things, distinctions)): (usize, (&Vec<ThingId>, [Distinction; 5]))| {
            let last_used = things.iter().filter_map(|&thing| self.scene.last_used(thing)).max();
            let mut option =
                Answerable { label: label(at), last_used, things: things.clone(), ..Answerable::default() };
            for distinction in distinctions {
                distinction.add_handles(self, &mut option.handles);
                option.roles.extend(distinction.roles);
            }
            option
        };
        menu.things.iter().zip(self.distinguish(menu.actor, menu.things)).enumerate().map(option).collect()
    }
}

/// Whether two texts are the same but for letter case and any quotes around them.
fn is_written_alike(label: &str, typed: &str) -> bool {
    let letters = |text| str::trim(text).trim_matches(QUOTES).chars().flat_map(char::to_lowercase);
    letters(typed).next().is_some() && letters(label).eq(letters(typed))
}

/// "No, I didn't" and "yes I think so", but not "yes, but" or "no idea".
fn opens_with_yes_or_no(line: &Line, query: &Query) -> Option<Picked> {
    let (end, is_plain) = (line.sentence_end(0), query.kind == QueryType::YesNo && !line.terms.is_empty());
    let is_answer =
        |role| is_plain && line.is(0, &[role]) && line.terms[0].direction.is_none() && !line.is(0, &[Role::Opening]);
    let option = [Role::Yes, Role::No].into_iter().position(is_answer)?;
    let has = |from: usize, roles: &[Role]| (from..end).any(|at| line.after(at..end, roles).is_some());
    let opposite: &[_] = if option == 0 { &[Role::No, Role::Negation] } else { &[Role::Yes] };
    let is_hedged =
        has(1, opposite) || has(1, &[Role::Except, Role::Proviso, Role::Question]) || has(0, &[Role::Puzzled]);
    let rest = line.rest(line.past_separators(end)).into();
    (!is_hedged).then(|| Picked::Options {
        selected: vec![option],
        manner: AnswerScope::Each,
        corrections: Vec::new(),
        rest,
    })
}

/// The line with a spoken year or time put in digits, and the note of that.
fn in_digits(line: &Line) -> Option<(String, Vec<Correction>)> {
    let (terms, meant) = line.spoken_number(0..line.terms.len().min(LONGEST_ANSWER))?;
    let text = CommandChain::new(line.raw).edited(line.bytes(terms.clone()), &meant).line;
    Some((text, vec![Correction { typed: line.text(terms.clone()).into(), meant, span: line.span(terms) }]))
}

/// What to tell a player whose answer was not understood.
pub(super) fn hint(query: &Query) -> Message {
    Message::new(match query.kind {
        QueryType::YesNo => "answer_yes_no",
        QueryType::Numeric => "answer_number",
        _ => "answer_unclear",
    })
}

/// Each term at which an answer may end and commands begin, the last first.
pub(super) fn ends(line: &Line) -> Vec<usize> {
    let count = line.terms.len();
    let is_end =
        |&at: &usize| at == count || line.ends_sentence(at) || line.may_join_commands(at) && starts_command(line, at);
    // A label may hold a full stop, so the whole line is tried too.
    (1..=count.min(LONGEST_ANSWER)).rev().filter(is_end).filter(|&at| line.terms[at - 1].is_word()).collect()
}

/// Whether what follows the joint at this term could be a command, or is nothing.
fn starts_command(line: &Line, joint: usize) -> bool {
    let next = line.skip(line.past_separators(joint)..line.terms.len(), &[Role::Opening, Role::Filler]);
    line.terms.get(next).is_none_or(|term| term.types.contains(WordTypes::VERB) || term.direction.is_some())
}

//! One command, from typed words to an outcome.

use std::ops::Range;

use prithee_model::{Message, QueryType, Span};
use prithee_parser::{Gap, Line, MAX_LINE_LENGTH};

use crate::choose::{Attempt, Fault, Loose, Miss, Trouble};
use crate::command::Command;
use crate::context::Resolver;
use crate::cost::Liberty;
use crate::mend::Repair;
use crate::outcome::{About, Correction, Failure, Outcome, Question, Understanding};
use crate::trace::Finding;

/// How much longer than a typed line a command may grow, as answers are put into it.
const GROWTH: usize = 4;

impl Resolver<'_> {
    /// Works out what the command at `command.from` means, mending it if need be.
    pub fn understand(&self, command: &Command) -> Understanding {
        if let Some(failure) = self.too_long(&command.line, GROWTH) {
            return Understanding { outcome: Outcome::Fail(Box::new(failure)), repaired: None };
        }
        let line = self.line(command);
        let attempt = self.attempt(&line, command);
        if let Some(whole) = self.with_verb_repeated(&line, command, &attempt) {
            let line = self.line(&whole);
            let outcome = self.conclude(&line, &whole, self.attempt(&line, &whole));
            return Understanding { outcome, repaired: Some(Box::new((whole, Vec::new()))) };
        }
        match self.mend(&line, command, &attempt) {
            None => Understanding { outcome: self.conclude(&line, command, attempt), repaired: None },
            Some(Repair { command, corrections, attempt, is_sure: true, .. }) => {
                let outcome = self.conclude(&self.line(&command), &command, attempt);
                Understanding { outcome, repaired: Some(Box::new((command, corrections))) }
            }
            Some(repair) => Understanding { outcome: self.confirm(repair), repaired: None },
        }
    }

    /// Goes through the command as it stands, only so that the tracer hears how that goes.
    pub fn trace(&self, command: &Command) {
        if self.too_long(&command.line, GROWTH).is_none() {
            let line = self.line(command);
            let attempt = self.attempt(&line, command);
            let mended = Resolver { tracer: None, ..*self }.mend(&line, command, &attempt);
            let loose = mended.filter(|it| it.command.line == command.line).and_then(|it| it.loose);
            if let Some(Loose { reading, words, cost, corrections, .. }) = loose.map(|it| *it) {
                self.note(|| Finding::Loose { reading: Box::new(reading), words, cost, corrections });
            }
        }
    }

    /// The bytes of a command that are passed over, if it is read loosely.
    pub fn passed_over(&self, command: &Command) -> Vec<Range<usize>> {
        let line = self.line(command);
        let mended = self.mend(&line, command, &self.attempt(&line, command));
        let loose = mended.filter(|it| it.command.line == command.line).and_then(|it| it.loose);
        loose.map_or_else(Vec::new, |it| it.passed_over)
    }

    /// A plain slip is mended first. Then come a rewording, a loose reading that is not in doubt, and a real word's repair.
    fn mend(&self, line: &Line, command: &Command, attempt: &Attempt) -> Option<Repair> {
        let repair = self.as_speech(line, command, attempt).or_else(|| match attempt {
            Attempt::Fail(fault) => self.as_way(line, command).or_else(|| self.repair(line, command, fault)),
            Attempt::Missing(_) => self.as_way(line, command),
            Attempt::Act(plan) => self.repair_topic(line, command, plan),
            _ => None,
        });
        if repair.as_ref().is_some_and(|it| it.is_plain) {
            return repair;
        }
        let reworded = self.reworded_by_form(line, command, attempt);
        if reworded.as_ref().is_some_and(|it| it.attempt.plan().is_some()) {
            return reworded;
        }
        let loose = self.loosely(line, command, attempt).filter(|it| repair.is_none() || !it.cost.has(Liberty::Doubt));
        let gist = || if let Attempt::Fail(fault) = attempt { self.by_gist(line, command, fault) } else { None };
        let mended = loose.map(|loose| Repair::loose(command, Vec::new(), loose)).or_else(gist).or(repair).or(reworded);
        // The story's catch-all has a better claim than half a command does.
        let has_last_resort = matches!(attempt, Attempt::Fail(fault) if fault.last_resort.is_some());
        mended.filter(|it| !has_last_resort || it.attempt.plan().is_some())
    }

    /// The refusal of a typed line that is past the limit.
    pub fn check_length(&self, line: &str) -> Option<Failure> {
        self.too_long(line, 1)
    }

    fn too_long(&self, line: &str, growth: usize) -> Option<Failure> {
        let (at, _) = Some(line)
            .filter(|line| line.len() > MAX_LINE_LENGTH * growth)?
            .char_indices()
            .nth(MAX_LINE_LENGTH * growth)?;
        let span = Span { position: MAX_LINE_LENGTH * growth, length: line[at..].chars().count() };
        Some(Failure {
            message: Message::new("line_too_long").with("limit", MAX_LINE_LENGTH),
            span,
            bytes: at..line.len(),
            next: line.len(),
            wants_exits: false,
        })
    }

    fn conclude(&self, line: &Line, command: &Command, attempt: Attempt) -> Outcome {
        let ask = |about, query| Outcome::Ask(Box::new((Question { command: command.clone(), about }, query)));
        match attempt {
            Attempt::Empty => Outcome::Empty,
            Attempt::Again { next } => Outcome::Again { next },
            Attempt::Oops { terms, next } => Outcome::Oops { words: line.text(terms).into(), next },
            Attempt::Act(plan) => Outcome::Act(self.qualified(plan)),
            Attempt::Which { mut which, .. } => {
                let query = self.ask_which(&mut which);
                ask(About::Which(*which), query)
            }
            // "Turn left" lacks no object.
            Attempt::Missing(lack) if lack.reading.gap == Gap::Implied && self.bearing(line).is_some() => {
                let (miss, next) = (Miss { trouble: Trouble::Absent, terms: lack.reading.body }, lack.reading.next);
                Outcome::Fail(Box::new(self.diagnose(line, &Fault { miss, next, reading: None, last_resort: None })))
            }
            Attempt::Missing(lack) => {
                let (missing, query) = self.ask_missing(line, command, &lack);
                ask(About::Missing(missing), query)
            }
            Attempt::Fail(fault) => match fault.last_resort.clone().filter(|_| !self.is_out_of_sight(line, &fault)) {
                Some(plan) => Outcome::Act(plan),
                None => Outcome::Fail(Box::new(self.diagnose(line, &self.past_loose_words(line, command, *fault)))),
            },
        }
    }

    /// "Did you mean the card?"
    fn confirm(&self, Repair { command, corrections, attempt, .. }: Repair) -> Outcome {
        let Some(plan) = attempt.plan() else { return Outcome::Empty };
        let is_named = |&&thing: &&_| {
            let has =
                |meant: &str| self.scene.names(thing).iter().any(|own| self.parser.vocabulary.text(own.word) == meant);
            let is_own = |it: &Correction| {
                has(&self.parser.language.normalize(&it.meant)) || self.scene.noun(thing).name.text == it.meant
            };
            corrections.iter().all(is_own)
        };
        let alone = plan.arguments.iter().map(|argument| argument.things()).filter(|things| things.len() == 1);
        let message = match alone.flatten().find(is_named) {
            Some(&thing) => Message::new("did_you_mean_thing").with("thing", self.scene.noun(thing)),
            None => {
                let mut words = command.line.get(..plan.end).unwrap_or_default().to_owned();
                // A loose reading leaves the line as it was typed.
                for Correction { typed, meant, span } in corrections.iter().rev().filter(|_| command.is_confirmed) {
                    let at = words.char_indices().nth(span.position).map(|(at, _)| at);
                    if let Some(at) = at.filter(|&at| words[at..].starts_with(typed)) {
                        words.replace_range(at..at + typed.len(), meant);
                    }
                }
                let words =
                    words.get(command.from..).unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
                Message::new("did_you_mean").with("words", words.trim_matches(|letter: char| !letter.is_alphanumeric()))
            }
        };
        let query = self.query(QueryType::YesNo, &message);
        Outcome::Ask(Box::new((Question { command, about: About::Repair(corrections) }, query)))
    }
}

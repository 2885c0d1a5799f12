//! One command, from typed words to an outcome.

use prithee_model::{Message, QueryType, Span};
use prithee_parser::{Line, MAX_LINE_LENGTH};

use crate::choose::Attempt;
use crate::command::Command;
use crate::context::Resolver;
use crate::mend::Repair;
use crate::outcome::{About, Failure, Outcome, Question, Understanding};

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
        let repair = self.as_speech(&line, command, &attempt).or_else(|| match &attempt {
            Attempt::Fail(fault) => self.as_way(&line, command).or_else(|| self.repair(&line, command, fault)),
            Attempt::Missing(_) => self.as_way(&line, command),
            Attempt::Act(plan) => self.repair_topic(&line, command, plan),
            _ => None,
        });
        match repair {
            None => Understanding { outcome: self.conclude(&line, command, attempt), repaired: None },
            Some(Repair { command, corrections, attempt, is_sure: true }) => {
                let outcome = self.conclude(&self.line(&command), &command, attempt);
                Understanding { outcome, repaired: Some(Box::new((command, corrections))) }
            }
            Some(repair) => Understanding { outcome: self.confirm(repair), repaired: None },
        }
    }

    /// Goes through the command as it stands, only so that the tracer hears how that goes.
    pub fn trace(&self, command: &Command) {
        if self.too_long(&command.line, GROWTH).is_none() {
            self.attempt_afresh(command);
        }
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
            Attempt::Missing(lack) => {
                let (missing, query) = self.ask_missing(line, command, &lack);
                ask(About::Missing(missing), query)
            }
            Attempt::Fail(fault) => Outcome::Fail(Box::new(self.diagnose(line, &fault))),
        }
    }

    /// "Did you mean the card?"
    fn confirm(&self, Repair { command, corrections, attempt, .. }: Repair) -> Outcome {
        let Some(plan) = attempt.plan() else { return Outcome::Empty };
        let is_named = |&&thing: &&_| {
            let has =
                |meant: &str| self.scene.names(thing).iter().any(|own| self.parser.vocabulary.text(own.word) == meant);
            corrections.iter().all(|correction| has(&self.parser.language.normalize(&correction.meant)))
        };
        let alone = plan.arguments.iter().map(|argument| argument.things()).filter(|things| things.len() == 1);
        let message = match alone.flatten().find(is_named) {
            Some(&thing) => Message::new("did_you_mean_thing").with("thing", self.scene.noun(thing)),
            None => {
                let words = command.line.get(command.from..plan.end).unwrap_or_default();
                Message::new("did_you_mean").with("words", words.trim_matches(|letter: char| !letter.is_alphanumeric()))
            }
        };
        let query = self.query(QueryType::YesNo, &message);
        Outcome::Ask(Box::new((Question { command, about: About::Repair(corrections) }, query)))
    }
}

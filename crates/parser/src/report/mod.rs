//! A whole line's parse, spelt out for people and programs to inspect.

mod phrases;
mod shape;

use std::ops::Range;

use crate::clause::Clause;
use crate::error::{ParseError, Problem};
use crate::grammar::SlotKind;
use crate::line::Line;
use crate::parser::Parser;
use crate::reading::Reading;
use crate::vocabulary::WordTypes;
use phrases::{phrase, structure};
use prithee_model::Orderable;
pub use shape::{Alternative, Command, ErrorView, NounPhraseView, Parse, Phrase, Structure, TokenView};

/// The most candidates shown for one token, and alternatives for one command. All of them reach the resolver.
const MOST_SHOWN: usize = 32;
/// The most commands shown for one line. Each repeats the line's tokens.
const MOST_COMMANDS: usize = 64;

impl Parser<'_> {
    /// Whether each command in a line [parses](Self::parse).
    pub fn accepts(&self, raw: &str) -> bool {
        self.parse(raw).commands.iter().all(|command| command.error.is_none())
    }

    /// Parses a whole line without a world, cutting it into commands as the words alone suggest.
    pub fn parse(&self, raw: &str) -> Parse {
        let line = self.line(raw);
        let tokens = tokens(&line);
        let (mut commands, mut from) = (Vec::new(), 0);
        while (from < line.terms.len() || commands.is_empty()) && commands.len() < MOST_COMMANDS {
            let (mut readings, error, next) = self.describe(&line, from);
            let best = if readings.is_empty() { Alternative::default() } else { readings.remove(0) };
            let error = error.map(|ParseError { problem, terms }| ErrorView {
                reason: problem,
                word: line.text(terms.clone()).into(),
                span: line.span(terms),
            });
            commands.push(Command {
                raw_input: raw.into(),
                tokens: tokens.clone(),
                best,
                alternatives: readings,
                error,
            });
            from = next;
        }
        Parse { commands }
    }

    fn describe(&self, line: &Line, from: usize) -> (Vec<Alternative>, Option<ParseError>, usize) {
        let word_only = |terms: Range<usize>| {
            let structure = Structure { verb: Some(phrase(line, terms.collect())), ..Structure::default() };
            vec![Alternative { structure, pattern: None, confidence: 1.0 }]
        };
        let start = line.past_separators(from);
        let (mut readings, otherwise, next) = match self.clause(line, from) {
            Clause::Empty => return (Vec::new(), None, line.terms.len()),
            Clause::Again { next } | Clause::Oops { next, .. } => return (word_only(start..start + 1), None, next),
            Clause::Negated { terms, next } => return (word_only(terms), None, next),
            Clause::Readings { readings, otherwise, next } => (readings, otherwise, next),
        };
        // With no world to say that "open box" names a thing, a verb with an object of its own starts a command.
        let starts_command = |reading: &Reading| match self.clause(line, reading.next) {
            Clause::Readings { readings, .. } => {
                readings.first().is_some_and(|it| it.confidence() == 1.0 && it.body.len() > 1)
            }
            _ => true,
        };
        let is_cut = |reading: &&Reading| reading.next < readings[0].next && reading.confidence() == 1.0;
        let cut = readings.iter().rev().filter(is_cut).take(MOST_SHOWN).find(|reading| starts_command(reading));
        let cut = cut.map(|reading| reading.next);
        readings.order_by_key(|reading| Some(reading.next) != cut);
        let Some(best) = readings.first() else {
            return (Vec::new(), Some(otherwise), next.max(start + 1));
        };
        let things = best.slots.iter().filter(|filled| filled.kind == SlotKind::Thing);
        let unknown = things.flat_map(|filled| filled.terms.clone()).find(|&at| line.terms[at].is_unknown());
        let mut shown: Vec<_> =
            readings.iter().flat_map(|reading| self.alternatives(line, reading)).take(MOST_SHOWN + 1).collect();
        // Each is at most as likely as the one before it.
        for at in 1..shown.len() {
            shown[at].confidence = shown[at].confidence.min(shown[at - 1].confidence * 0.9);
        }
        (shown, unknown.map(|at| ParseError::at(Problem::UnknownWord, at)), best.next)
    }

    /// A reading, and the same with each list taken as one name.
    fn alternatives(&self, line: &Line, reading: &Reading) -> Vec<Alternative> {
        let has_list =
            reading.slots.iter().any(|filled| line.object(filled.terms.clone()).is_ok_and(|it| it.items.len() > 1));
        let describe = |as_one_name| Alternative {
            structure: structure(line, reading, as_one_name),
            pattern: reading.pattern.map(|(_, pattern)| self.grammar.pattern(pattern).text.to_string()),
            confidence: reading.confidence(),
        };
        [false].into_iter().chain(has_list.then_some(true)).map(describe).collect()
    }
}

fn tokens(line: &Line) -> Vec<TokenView> {
    let mut terms = line.terms.iter().peekable();
    let views = line.tokens.iter().enumerate().map(|(index, token)| {
        let term = terms.next_if(|term| term.token == index);
        let words = term.into_iter().flat_map(|term| [term.word, term.as_name, term.as_literal]).flatten();
        let mut candidates: Vec<_> =
            words.flat_map(|word| line.vocabulary.senses(word)).take(MOST_SHOWN).cloned().collect();
        candidates.order_by_key(|sense| sense.source.layer);
        TokenView {
            word: line.raw[token.bytes.clone()].into(),
            normalized: token.normalized.clone(),
            span: token.span,
            part_of_speech: term.map_or(WordTypes::PUNCTUATION, |term| term.types).names(),
            candidates,
            is_passed_over: false,
        }
    });
    views.collect()
}

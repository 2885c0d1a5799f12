//! A whole line's parse, spelt out for people and programs to inspect.

use std::ops::Range;

use prithee_model::{SmolStr, Span};
use serde::Serialize;

use crate::clause::Clause;
use crate::error::{ParseError, Problem};
use crate::grammar::SlotKind;
use crate::line::Line;
use crate::parser::Parser;
use crate::phrase::{NounPhrase, Object, Owner};
use crate::reading::{Filled, Gap, Reading};
use crate::role::Role;
use crate::vocabulary::{Sense, WordTypes};

/// The most candidates shown for one token, and alternatives for one command. All of them reach the resolver.
const MOST_SHOWN: usize = 32;
/// The most commands shown for one line. Each repeats the line's tokens.
const MOST_COMMANDS: usize = 64;

/// Every command of a line.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Parse {
    pub commands: Vec<Command>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TokenView {
    pub word: String,
    pub normalized: SmolStr,
    #[serde(flatten)]
    pub span: Span,
    pub part_of_speech: Vec<String>,
    pub candidates: Vec<Sense>,
}

/// One command, in its best reading.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Command {
    pub raw_input: String,
    /// All the tokens of the line. Phrases point into these.
    pub tokens: Vec<TokenView>,
    #[serde(flatten)]
    pub best: Alternative,
    /// The other readings, best first.
    pub alternatives: Vec<Alternative>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Alternative {
    pub structure: Structure,
    pub pattern: Option<String>,
    pub confidence: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ErrorView {
    pub reason: Problem,
    pub word: String,
    #[serde(flatten)]
    pub span: Span,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Structure {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub addressee: Option<NounPhraseView>,
    pub verb: Option<Phrase>,
    pub direct_object: Option<NounPhraseView>,
    pub preposition: Option<Phrase>,
    pub indirect_object: Option<NounPhraseView>,
    /// What fills any third and later slots.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub further_objects: Vec<NounPhraseView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Phrase {
    pub tokens: Vec<usize>,
    pub text: String,
}

/// A noun phrase. A list has `items`, and takes its head and the rest from the last of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NounPhraseView {
    #[serde(flatten)]
    pub phrase: Phrase,
    pub head: Option<String>,
    pub modifiers: Vec<String>,
    pub articles: Vec<String>,
    pub determiners: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Box<NounPhraseView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Box<NounPhraseView>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<NounPhraseView>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub except: Vec<NounPhraseView>,
}

impl Parser<'_> {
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
        let sentence_end =
            || (start + 1..line.terms.len()).find(|&at| line.ends_sentence(at)).unwrap_or(line.terms.len());
        let (mut readings, otherwise) = match self.clause(line, from) {
            Clause::Empty => return (Vec::new(), None, line.terms.len()),
            Clause::Again { next } | Clause::Oops { next, .. } => return (word_only(start..start + 1), None, next),
            Clause::Negated { terms } => return (word_only(terms.clone()), None, line.past_separators(terms.end)),
            Clause::Readings { readings, otherwise } => (readings, otherwise),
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
        readings.sort_by_key(|reading| Some(reading.next) != cut);
        let Some(best) = readings.first() else {
            return (Vec::new(), Some(otherwise), line.past_separators(sentence_end()));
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
        candidates.sort_by_key(|sense| sense.source.layer);
        TokenView {
            word: line.raw[token.bytes.clone()].into(),
            normalized: token.normalized.clone(),
            span: token.span,
            part_of_speech: term.map_or(WordTypes::PUNCTUATION, |term| term.types).names(),
            candidates,
        }
    });
    views.collect()
}

fn structure(line: &Line, reading: &Reading, as_one_name: bool) -> Structure {
    let mut slots: Vec<&Filled> = reading.slots.iter().collect();
    let typed = |filled: &&Filled| !filled.terms.is_empty();
    // The words between two slots, or before a second that is yet to come, are the preposition.
    let link = match slots[..] {
        [first, second, ..] if typed(&second) || reading.gap == Gap::Dangling || !typed(&first) => {
            first.terms.end..second.terms.start
        }
        _ => 0..0,
    };
    let is_literal = |at: &usize| line.terms[*at].is_word() && !slots.iter().any(|filled| filled.terms.contains(at));
    let (preposition, verb): (Vec<_>, Vec<_>) =
        reading.body.clone().filter(is_literal).partition(|at| link.contains(at));
    let some_phrase = |terms: Vec<usize>| (!terms.is_empty()).then(|| phrase(line, terms));
    slots.sort_by_key(|filled| filled.slot);
    let mut objects = slots.iter().map(|filled| typed(filled).then(|| slot(line, filled, as_one_name)));
    Structure {
        addressee: reading
            .addressee
            .clone()
            .map(|terms| slot(line, &Filled { slot: 0, kind: SlotKind::Thing, terms }, false)),
        verb: some_phrase(verb),
        direct_object: objects.next().flatten(),
        preposition: some_phrase(preposition),
        indirect_object: objects.next().flatten(),
        further_objects: objects.flatten().collect(),
    }
}

/// Terms that may lie apart, as "pick" and "up" do.
fn phrase(line: &Line, terms: Vec<usize>) -> Phrase {
    let runs: Vec<_> = terms.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[run.len() - 1] + 1).collect();
    Phrase {
        tokens: runs.iter().flat_map(|run| line.terms[run.start].token..=line.terms[run.end - 1].token).collect(),
        text: runs.into_iter().map(|run| line.text(run)).collect::<Vec<_>>().join(" "),
    }
}

fn slot(line: &Line, filled: &Filled, as_one_name: bool) -> NounPhraseView {
    let terms = filled.terms.clone();
    let object = line.object(terms.clone()).ok().filter(|_| filled.kind == SlotKind::Thing);
    let Some(Object { items, except, .. }) = object.filter(|object| !as_one_name || object.items.len() == 1) else {
        let core = line.skip(terms.clone(), &[Role::Article]).min(terms.end - 1)..terms.end;
        return noun_phrase(line, &NounPhrase { terms, core, ..NounPhrase::default() });
    };
    let views = |phrases: &[NounPhrase]| phrases.iter().map(|item| noun_phrase(line, item)).collect::<Vec<_>>();
    NounPhraseView {
        phrase: phrase(line, terms.collect()),
        items: if items.len() > 1 { views(&items) } else { Vec::new() },
        except: views(&except),
        ..items.last().map(|last| noun_phrase(line, last)).unwrap_or_default()
    }
}

fn noun_phrase(line: &Line, from: &NounPhrase) -> NounPhraseView {
    let mut view = NounPhraseView { phrase: phrase(line, from.terms.clone().collect()), ..NounPhraseView::default() };
    let owner = if let Some(Owner::Named(owner)) = &from.owner { Some(owner) } else { None };
    let is_noun = |&at: &usize| line.terms[at].types.contains(WordTypes::NOUN) || line.terms[at].is_unknown();
    let head = from.core.clone().rfind(is_noun).or(from.core.clone().last());
    let head = head.or_else(|| from.pronoun.and(from.core.start.checked_sub(1)));
    for at in (from.terms.start..from.core.end).filter(|at| !owner.is_some_and(|owner| owner.terms.contains(at))) {
        let (word, types) = (line.word(at).to_string(), line.terms[at].types);
        if Some(at) == head {
            view.head = Some(word);
        } else if from.core.contains(&at)
            || types.contains(WordTypes::ADJECTIVE) && !types.contains(WordTypes::DETERMINER)
        {
            view.modifiers
                .extend(types.intersects(WordTypes::NAMING | WordTypes::UNKNOWN | WordTypes::NUMBER).then_some(word));
        } else if types.contains(WordTypes::ARTICLE) {
            view.articles.push(word);
        } else if !line.is(at, &[Role::Of, Role::Filler]) {
            view.determiners.push(word);
        }
    }
    view.owner = owner.map(|owner| Box::new(noun_phrase(line, owner)));
    view.place = from.place.as_ref().map(|place| Box::new(noun_phrase(line, &place.holder)));
    view
}

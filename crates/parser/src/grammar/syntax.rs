//! The notation of patterns: `put|place <item> (in|inside of) [the] <holder>`.

use smallvec::SmallVec;

use crate::morphology::Morphology;
use crate::token::for_each_word;
use crate::vocabulary::{Vocabulary, WordId};

/// The most word sequences that one pattern may stand for.
const MOST_SEQUENCES: usize = 4096;
const MOST_ELEMENTS: usize = 32;
/// The most words and slots in all the sequences of a grammar.
pub(super) const MOST_STEPS: usize = 1_000_000;

/// Why a pattern cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("a `{0}` in this pattern is never closed")]
    Unclosed(char),
    #[error("`{0:.40}` in this pattern holds no word that a player could type")]
    NoWord(String),
    #[error("`{0:.40}` mixes a slot or bracket with other words; put spaces around each")]
    Mixed(String),
    #[error("this pattern has a slot <{0:.40}>, but the action does not")]
    UnknownSlot(String),
    #[error("this pattern has the slot <{0:.40}> twice")]
    RepeatedSlot(String),
    #[error("this pattern would match an empty line")]
    Empty,
    #[error("this pattern has more than {MOST_ELEMENTS} parts or {MOST_SEQUENCES} forms; split it into several")]
    TooLarge,
    #[error("with this pattern, all the forms of all commands would have over {MOST_STEPS} words")]
    TooMany,
}

pub(super) type Phrase = SmallVec<[WordId; 4]>;

#[derive(Debug)]
pub(super) enum Element<'a> {
    /// One of these phrases. An optional element has an empty one.
    Words(Vec<Phrase>),
    Slot(&'a str),
}

/// At least as many as there are words and slots in all the sequences that a pattern stands for.
pub(super) fn steps(elements: &[Element]) -> usize {
    let choices = elements.iter().map(|element| match element {
        Element::Words(phrases) => (phrases.len(), phrases.iter().map(Phrase::len).max().unwrap_or_default()),
        Element::Slot(_) => (1, 1),
    });
    let (count, longest) = choices.fold((1_usize, 0), |all, own| (all.0.saturating_mul(own.0), all.1 + own.1));
    count.saturating_mul(longest)
}

/// The names of a pattern's slots, in order.
pub fn pattern_slots(pattern: &str) -> impl Iterator<Item = &str> {
    pattern.split('<').skip(1).filter_map(|slot| slot.split([':', '>']).next()).map(str::trim)
}

pub(super) fn parse<'a>(
    pattern: &'a str,
    vocabulary: &mut Vocabulary,
    language: &dyn Morphology,
) -> Result<Vec<Element<'a>>, PatternError> {
    let (mut elements, mut rest, mut sequences) = (Vec::with_capacity(6), pattern.trim_start(), 1_usize);
    while let Some(first) = rest.chars().next() {
        let closer = [('<', '>'), ('(', ')'), ('[', ']')].into_iter().find(|&(opener, _)| opener == first);
        let (inner, after) = match closer {
            Some((_, closer)) => rest[1..].split_once(closer).ok_or(PatternError::Unclosed(first))?,
            None => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
        };
        rest = after.trim_start();
        if first == '<' {
            elements.push(Element::Slot(inner.split(':').next().unwrap_or(inner).trim()));
            continue;
        }
        if inner.bytes().any(|byte| matches!(byte, b'<' | b'>' | b'(' | b')' | b'[' | b']')) {
            return Err(PatternError::Mixed(inner.into()));
        }
        let mut phrases = Vec::with_capacity(inner.bytes().filter(|&byte| byte == b'|').count() + 2);
        phrases.extend((first == '[').then(Phrase::new));
        for written in inner.split(['|']) {
            let phrase = phrase(written, vocabulary, language);
            if phrase.is_empty() {
                return Err(PatternError::NoWord(inner.into()));
            }
            phrases.push(phrase);
        }
        sequences = sequences.saturating_mul(phrases.len());
        elements.push(Element::Words(phrases));
    }
    if sequences > MOST_SEQUENCES || elements.len() > MOST_ELEMENTS {
        return Err(PatternError::TooLarge);
    }
    let is_optional = |element: &Element| matches!(element, Element::Words(phrases) if phrases[0].is_empty());
    if elements.iter().all(is_optional) { Err(PatternError::Empty) } else { Ok(elements) }
}

fn phrase(written: &str, vocabulary: &mut Vocabulary, language: &dyn Morphology) -> Phrase {
    let mut phrase = Phrase::new();
    for_each_word(language, written, &mut |word| phrase.push(vocabulary.intern(&word)));
    phrase
}

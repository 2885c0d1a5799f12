//! Which options some words describe.

use std::ops::Range;

use prithee_model::{SmolStr, ThingId};
use prithee_parser::{Line, NamePart, Role};

use crate::describe::Handle;

/// Everything that an answer may say of one option.
#[derive(Clone, Debug, Default)]
pub(super) struct Answerable {
    /// The words of the option as it was shown.
    pub label: Vec<SmolStr>,
    pub handles: Vec<Handle>,
    pub roles: Vec<Role>,
    pub last_used: Option<u32>,
    /// The things that it stands for, if any.
    pub things: Vec<ThingId>,
}

/// The better fit is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// How many of the words it accounts for, articles aside.
    words: usize,
    is_whole_name: bool,
    /// How many of those are in its own names, and not in those of its place.
    name_words: usize,
    has_head: bool,
    /// How many of its states and places were typed in full.
    whole_phrases: usize,
    /// How many of the words the option was shown with.
    shown_words: usize,
}

/// The options that some words fit.
#[derive(Clone, Debug, Default)]
pub(super) struct Described {
    /// Those that they fit best.
    pub best: Vec<usize>,
    pub all: Vec<usize>,
    pub is_plural: bool,
}

const ARTICLES: &[Role] = &[Role::Article, Role::IndefiniteArticle, Role::Demonstrative, Role::One, Role::Ones];
const IDLE: &[Role] = &[Role::AnswerFiller, Role::Filler, Role::Preposition, Role::Of];

pub(super) fn described(line: &Line, terms: Range<usize>, options: &[Answerable]) -> Option<Described> {
    let fits: Vec<_> =
        options.iter().enumerate().filter_map(|(at, option)| Some((at, fit(line, terms.clone(), option)?))).collect();
    let best = fits.iter().map(|&(_, fit)| fit).max()?;
    let is_plural_of = |at: usize, option: &Answerable| {
        let parts = option.handles.iter().filter(|handle| handle.is_name).flat_map(|handle| &handle.words);
        parts.filter(|(word, ..)| is(line, at, word)).map(|&(_, _, part)| part).min() == Some(NamePart::Plural)
    };
    Some(Described {
        best: fits.iter().filter(|&&(_, fit)| fit == best).map(|&(at, _)| at).collect(),
        all: fits
            .iter()
            .filter(|(_, fit)| (fit.words, fit.name_words) == (best.words, best.name_words))
            .map(|&(at, _)| at)
            .collect(),
        is_plural: terms
            .clone()
            .any(|at| line.is(at, &[Role::Ones]) || fits.iter().any(|&(option, _)| is_plural_of(at, &options[option]))),
    })
}

fn fit(line: &Line, terms: Range<usize>, option: &Answerable) -> Option<Fit> {
    let (mut fit, mut at) = (Fit::default(), terms.start);
    while at < terms.end {
        let has = |handle: &&Handle| handle.words.iter().any(|(word, ..)| is(line, at, word));
        let (is_had, is_named) =
            (option.handles.iter().any(|it| has(&it)), option.handles.iter().filter(has).any(|it| it.is_name));
        let is_article = line.is(at, ARTICLES) && !(is_named && at + 1 == terms.end);
        if let Some(end) = line.after(at..terms.end, &option.roles).filter(|_| !is_named) {
            (fit.words, fit.whole_phrases, at) = (fit.words + end - at, fit.whole_phrases + 1, end);
        } else if is_had && !is_article {
            (fit.words, fit.name_words, at) = (fit.words + 1, fit.name_words + usize::from(is_named), at + 1);
        } else if is_article || !line.terms[at].is_word() {
            at += 1;
        } else {
            at = line.after(at..terms.end, IDLE)?;
        }
    }
    for handle in &option.handles {
        let is_typed = |word: &SmolStr| terms.clone().any(|at| is(line, at, word));
        let typed = handle
            .words
            .iter()
            .filter(|(word, ..)| is_typed(word))
            .fold(0_u32, |bits, (_, position, _)| bits | 1 << position);
        let is_whole =
            handle.words.iter().all(|&(_, position, part)| part == NamePart::Link || typed & 1 << position != 0);
        fit.is_whole_name |= is_whole && handle.is_name;
        fit.whole_phrases += usize::from(is_whole && !handle.is_name);
        fit.has_head |=
            handle.is_name && handle.words.iter().any(|(word, _, part)| *part <= NamePart::Plural && is_typed(word));
    }
    fit.whole_phrases = fit.whole_phrases.min(fit.words - fit.name_words).min(1);
    fit.shown_words = terms.filter(|&at| !line.is(at, ARTICLES) && option.label.contains(line.word(at))).count();
    (fit.words > 0).then_some(fit)
}

fn is(line: &Line, term: usize, word: &SmolStr) -> bool {
    line.word(term) == word || line.terms[term].as_name.is_some_and(|name| line.vocabulary.text(name) == word)
}

//! Spells out an answer that has the start of a word, or a typo.

use std::collections::{BTreeMap, BTreeSet};

use prithee_model::{Orderable, SmolStr};
use prithee_parser::{Line, NamePart, slip};

use super::words::Answerable;
use crate::context::Resolver;
use crate::outcome::Correction;

impl Resolver<'_> {
    /// The line with the loose words among its first `end` terms made whole, and the typos that this mended.
    pub(super) fn spelt_out(
        &self,
        line: &Line,
        end: usize,
        options: &[Answerable],
    ) -> Option<(String, Vec<Correction>)> {
        let (mut text, mut copied, mut corrections) = (String::new(), 0, Vec::new());
        for at in (0..end).filter(|&at| line.terms[at].is_word()) {
            let typed = line.word(at);
            if options.iter().flat_map(own_words).any(|word| word == typed)
                || line.phrase(at..end, Some).is_some() && end > 1
            {
                continue;
            }
            let Some((meant, is_typo)) = completion(typed, options)
                .map(|word| (word, false))
                .or_else(|| Some((self.respelling(line, at, options)?, true)))
            else {
                continue;
            };
            let bytes = line.bytes(at..at + 1);
            text.extend([&line.raw[copied..bytes.start], meant.as_str()]);
            copied = bytes.end;
            corrections.extend(is_typo.then(|| Correction {
                typed: line.raw[bytes].into(),
                meant: meant.into(),
                span: line.span(at..at + 1),
            }));
        }
        (copied > 0).then(|| (text + &line.raw[copied..], corrections))
    }

    /// The one word, of the options' or the grammar's, that a term is clearly a slip for.
    fn respelling(&self, line: &Line, at: usize, options: &[Answerable]) -> Option<SmolStr> {
        let (typed, spelling) = (line.word(at), self.spelling);
        // "B" starts "blue" and "brown", so it is no slip for "by".
        let is_start = options.iter().flat_map(own_words).any(|word| word.starts_with(typed.as_str()));
        if !self.settings.repairs || !line.terms[at].is_unknown() || is_start {
            return None;
        }
        let grammar = line.vocabulary.function_words().iter().map(|&word| (line.vocabulary.text(word), 2));
        let is_word = spelling.is_word(typed);
        let cost = |(word, extra): (&SmolStr, u32)| match slip(typed, word, spelling) {
            _ if spelling.sound(word) == spelling.sound(typed) => Some((extra, word.clone())),
            slip => slip
                .filter(|slip| !is_word && (slip.is_slight || extra == 0))
                .map(|slip| (slip.cost + extra, word.clone())),
        };
        let own: BTreeSet<_> = options.iter().flat_map(own_words).collect();
        let mut near: Vec<_> = own.into_iter().map(|word| (word, 0)).chain(grammar).filter_map(cost).collect();
        near.order();
        let (least, best) = near.first()?.clone();
        near.iter()
            .all(|(cost, word)| *word == best || *cost > least + 1 || owners(word, options) == owners(&best, options))
            .then_some(best)
    }
}

/// The word that this is the start of, if every such word says the same about the options.
fn completion(start: &str, options: &[Answerable]) -> Option<SmolStr> {
    let starts = |word: &&SmolStr| word.starts_with(start) && !start.starts_with(char::is_numeric);
    let mut words = BTreeMap::<_, Vec<_>>::new();
    for (at, option) in options.iter().enumerate() {
        for word in own_words(option).filter(starts) {
            let owners = words.entry(word).or_default();
            owners.extend(Some(at).filter(|at| owners.last() != Some(at)));
        }
    }
    let mut telling =
        options.iter().flat_map(own_words).filter(|&it| words.get(it).is_some_and(|it| it.len() < options.len()));
    match telling.next() {
        Some(first) => telling.all(|word| word == first || words[word] == words[first]).then(|| first.clone()),
        None => options.iter().flat_map(own_words).find(starts).cloned(),
    }
}

fn own_words(option: &Answerable) -> impl Iterator<Item = &SmolStr> {
    option
        .handles
        .iter()
        .flat_map(|handle| &handle.words)
        .filter(|(.., part)| *part != NamePart::Link)
        .map(|(word, ..)| word)
}

fn owners(word: &SmolStr, options: &[Answerable]) -> Vec<usize> {
    (0..options.len()).filter(|&at| own_words(&options[at]).any(|own| own == word)).collect()
}

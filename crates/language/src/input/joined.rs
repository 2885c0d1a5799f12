//! Typed words that hold two: an elided word and the next ("l'épée"), or a preposition and its object ("dahinter").

use std::collections::BTreeMap;

use prithee_model::SmolStr;
use rustc_hash::FxHashMap;

use super::grammar::GrammarWords;

pub(crate) const APOSTROPHES: [char; 3] = ['\'', '’', 'ʼ'];
/// In bytes. It keeps a word of many apostrophes from costing more than its length.
const LONGEST_ELIDED: usize = 32;

/// All of its words are normalized.
#[derive(Debug, Default)]
pub(crate) struct JoinedWords {
    /// Each word that ends in an apostrophe, and the whole words that it is printed for.
    pub elided: BTreeMap<SmolStr, Vec<SmolStr>>,
    prepositions: FxHashMap<SmolStr, Vec<Vec<SmolStr>>>,
}

impl JoinedWords {
    /// `elisions` pairs each word that is elided in print with what it becomes. What is printed can be typed.
    pub fn new<'a>(grammar: &mut GrammarWords, elisions: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let listed = grammar.phrases().flat_map(|(phrase, _)| phrase.split(' '));
        let listed = listed.chain(grammar.read_as.keys().chain(grammar.stands_for.keys()).map(SmolStr::as_str));
        let mut elided: BTreeMap<_, Vec<_>> =
            listed.filter(|word| word.ends_with(APOSTROPHES)).map(|word| (grammar.spelt(word), Vec::new())).collect();
        for (whole, short) in elisions {
            elided.entry(grammar.spelt(short)).or_default().push(grammar.normalize(whole));
        }
        for (short, wholes) in &mut elided {
            wholes.dedup();
            if let [whole] = &wholes[..] {
                grammar.read_as.entry(short.clone()).or_insert_with(|| whole.clone());
            }
        }
        let words = |phrase: &String| phrase.split_whitespace().map(|word| grammar.normalize(word)).collect();
        let prepositions = grammar
            .with_it
            .iter()
            .map(|(word, phrases)| (grammar.normalize(word), phrases.iter().map(words).collect()));
        Self { elided, prepositions: prepositions.collect() }
    }

    pub fn is_elided(&self, written: &str, grammar: &GrammarWords) -> bool {
        !self.elided.is_empty() && written.len() <= LONGEST_ELIDED && self.elided.contains_key(&grammar.spelt(written))
    }

    pub fn prepositions(&self, word: &str) -> &[Vec<SmolStr>] {
        self.prepositions.get(word).map_or(&[], Vec::as_slice)
    }
}

//! What a name's spelling says about it: its head, its number and its article.

use std::ops::Range;

use prithee_model::{Name, SmolStr};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::rewrite::{Rewrite, first_fit};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Names {
    /// The head comes before its modifiers, not after them.
    head_first: bool,
    /// Words that end the part of a name in which the head lies: key *of* the tower.
    links: FxHashSet<SmolStr>,
    /// First words that leave no room for an article: *your* pocket.
    determiners: FxHashSet<SmolStr>,
    /// Endings that mark an owner: Bob*'s* hat.
    possessives: Vec<SmolStr>,
    pub plurals: Vec<Rewrite>,
    pub irregular_plurals: FxHashMap<SmolStr, SmolStr>,
    plural_endings: Vec<SmolStr>,
    singular_endings: Vec<SmolStr>,
    singular_words: FxHashSet<SmolStr>,
    mass_nouns: FxHashSet<SmolStr>,
    mass_article: Option<SmolStr>,
}

impl Names {
    pub fn analyse(&self, text: &str) -> Name {
        let head = self.head(text);
        let word = &text[head.clone()];
        let first = text.split(' ').next().unwrap_or_default();
        Name {
            text: text.into(),
            is_plural: self.looks_plural(word),
            is_proper: self.determiners.contains(&lower(first)) || self.has_named_owner(&text[..head.start]),
            article: self.mass_article.clone().filter(|_| self.mass_nouns.contains(word)),
            head,
            ..Name::default()
        }
    }

    /// The plural of one word.
    pub fn plural(&self, word: &str) -> SmolStr {
        let (front, last) = word.split_at(word.rfind('-').map_or(0, |at| at + 1));
        match self.irregular_plurals.get(last) {
            Some(plural) => [front, plural].into_iter().collect(),
            None => first_fit(&self.plurals, word),
        }
    }

    fn head(&self, text: &str) -> Range<usize> {
        let mut head: Option<Range<usize>> = None;
        let mut at = 0;
        for piece in text.split(' ') {
            let word = piece.trim_matches(|letter: char| !letter.is_alphanumeric());
            let start = at + piece.find(word).unwrap_or(0);
            at += piece.len() + 1;
            let is_last = at > text.len();
            if head.is_some() && (piece.starts_with(['(', '"', '“']) || !is_last && self.links.contains(&lower(word)))
            {
                break;
            }
            // The "2" of "box 2" and the "A" of "door A" only label a thing.
            let is_label = word.chars().nth(1).is_none() || word.starts_with(|letter: char| letter.is_numeric());
            let is_determiner = start == 0 && !is_last && self.determiners.contains(&lower(word));
            if !word.is_empty() && !is_determiner && (head.is_none() || !is_label && !self.head_first) {
                head = Some(start..start + word.len());
            }
        }
        head.unwrap_or(0..text.len())
    }

    fn looks_plural(&self, word: &str) -> bool {
        let ends_in = |endings: &[SmolStr]| endings.iter().any(|ending| word.ends_with(ending.as_str()));
        let is_regular = ends_in(&self.plural_endings)
            && !ends_in(&self.singular_endings)
            && !self.singular_words.contains(word)
            && !word.starts_with(char::is_uppercase);
        is_regular || self.irregular_plurals.iter().any(|(one, many)| many == word && one != word)
    }

    fn has_named_owner(&self, modifiers: &str) -> bool {
        let mut capitals = modifiers.split(' ').take_while(|word| word.starts_with(char::is_uppercase));
        capitals.any(|word| self.possessives.iter().any(|ending| word.ends_with(ending.as_str())))
    }
}

fn lower(word: &str) -> SmolStr {
    if word.chars().any(char::is_uppercase) { word.to_lowercase().into() } else { word.into() }
}

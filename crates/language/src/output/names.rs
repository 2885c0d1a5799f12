//! What a name's spelling says about it: its head, its number and its article.

use std::ops::Range;

use prithee_model::{Gender, Name, SmolStr};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::inflection::Adjectives;
use super::liaison::split_elided;
use crate::input::APOSTROPHES;
use crate::rewrite::{Rules, first_fit};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Names {
    /// The head comes before its modifiers, not after them.
    pub head_first: bool,
    /// Every noun has a capital, so one does not mark a personal name.
    pub capital_nouns: bool,
    /// Where it does not, the first words that do: first names, in lower case.
    personal_words: FxHashSet<SmolStr>,
    /// Those that do so only before another word: "frau".
    titles: FxHashSet<SmolStr>,
    /// A proper name has cases, as any other has.
    pub proper_cases: bool,
    /// Words that end the part of a name in which the head lies: key *of* the tower.
    links: FxHashSet<SmolStr>,
    /// Each without its apostrophe.
    #[serde(skip)]
    elided_links: FxHashSet<SmolStr>,
    /// First words that leave no room for an article: *your* pocket.
    determiners: FxHashSet<SmolStr>,
    /// Words that stand for either article, where a story gives one as a thing's own: *your* notebook.
    owners: FxHashSet<SmolStr>,
    /// Endings that mark an owner: Bob*'s* hat.
    possessives: Vec<SmolStr>,
    pub plurals: Rules,
    /// Tried before `plurals`, for a noun of one gender.
    pub gender_plurals: FxHashMap<Gender, Rules>,
    /// A compound has the irregular plural of its last part.
    compound_plurals: bool,
    pub irregular_plurals: FxHashMap<SmolStr, SmolStr>,
    /// Those of them that differ from their singulars.
    #[serde(skip)]
    changed_plurals: std::sync::OnceLock<FxHashSet<SmolStr>>,
    plural_endings: Vec<SmolStr>,
    singular_endings: Vec<SmolStr>,
    singular_words: FxHashSet<SmolStr>,
    mass_nouns: FxHashSet<SmolStr>,
    mass_article: Option<SmolStr>,
    /// The gender of a noun that nothing else settles. A language whose nouns have no genders leaves it out.
    usual_gender: Option<Gender>,
    gender_words: FxHashMap<Gender, FxHashSet<SmolStr>>,
    gender_endings: FxHashMap<Gender, Vec<SmolStr>>,
}

impl Names {
    pub fn analyse(&self, text: &str, adjectives: &Adjectives) -> Name {
        let head = self.head(text, adjectives);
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
    pub fn plural(&self, word: &str, gender: Gender) -> SmolStr {
        let (front, last) = word.split_at(word.rfind('-').map_or(0, |at| at + 1));
        if let Some(plural) = self.irregular_plurals.get(last) {
            return [front, plural].into_iter().collect();
        }
        let rules = self.gender_plurals.get(&gender).map_or(&[][..], |rules| rules);
        let own = self.compound_plural(word).or_else(|| rules.iter().find_map(|rule| rule.apply(word)));
        own.unwrap_or_else(|| first_fit(&self.plurals, word))
    }

    /// The table is in lower case, and the word keeps its own first letter unless that changes.
    fn compound_plural(&self, word: &str) -> Option<SmolStr> {
        let mut points = word.char_indices().filter(|_| self.compound_plurals);
        let (at, plural) = points.find_map(|(at, _)| Some((at, self.irregular_plurals.get(&lower(&word[at..]))?)))?;
        let (mut letters, is_capital) = (plural.chars(), word[at..].starts_with(char::is_uppercase));
        let capital = if is_capital { letters.next() } else { None };
        Some(word[..at].chars().chain(capital.into_iter().flat_map(char::to_uppercase)).chain(letters).collect())
    }

    /// Whether a name opens as only a person's own does.
    pub fn opens_personally(&self, text: &str) -> bool {
        let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
        self.personal_words.contains(&lower(first))
            || self.titles.contains(&lower(first)) && rest.starts_with(char::is_uppercase)
    }

    pub fn has_genders(&self) -> bool {
        self.usual_gender.is_some()
    }

    pub fn is_owner(&self, word: &str) -> bool {
        self.owners.contains(word)
    }

    pub fn is_link(&self, word: &str) -> bool {
        self.links.contains(word) || self.opens_with_link(word)
    }

    /// "D'argent".
    fn opens_with_link(&self, word: &str) -> bool {
        split_elided(word).is_some_and(|(front, _)| self.elided_links.contains(front))
    }

    /// Takes in each elided form of a link. A pack may also list one itself.
    pub fn note_elisions(&mut self, elisions: &[(SmolStr, SmolStr)]) {
        let implied = elisions.iter().filter(|(whole, _)| self.links.contains(whole)).map(|(_, short)| short);
        let fronts = self.links.iter().chain(implied).filter_map(|word| word.strip_suffix(APOSTROPHES));
        self.elided_links = fronts.map(SmolStr::new).collect();
    }

    /// The gender that the pack lists a lower-case noun under.
    pub fn listed_gender(&self, noun: &str) -> Option<Gender> {
        self.gender_words.iter().find(|(_, words)| words.contains(noun)).map(|(&gender, _)| gender)
    }

    /// The gender of the longest ending that a lower-case noun has.
    pub fn guess_gender(&self, noun: &str) -> Gender {
        let endings = self.gender_endings.iter().flat_map(|(&gender, all)| all.iter().map(move |it| (it, gender)));
        let longest = endings.filter(|(it, _)| noun.ends_with(it.as_str())).max_by_key(|(it, _)| it.len());
        longest.map(|(_, gender)| gender).or(self.usual_gender).unwrap_or_default()
    }

    fn head(&self, text: &str, adjectives: &Adjectives) -> Range<usize> {
        let mut head: Option<Range<usize>> = None;
        let mut at = 0;
        for piece in text.split(' ') {
            let word = piece.trim_matches(|letter: char| !letter.is_alphanumeric());
            let start = at + piece.find(char::is_alphanumeric).unwrap_or(0);
            at += piece.len() + 1;
            let is_last = at > text.len();
            let is_link = || !is_last && self.links.contains(&lower(word)) || self.opens_with_link(word);
            if head.is_some() && (piece.starts_with(['(', '"', '“']) || is_link()) {
                break;
            }
            // The "2" of "box 2" and the "A" of "door A" only label a thing.
            let is_label = word.chars().nth(1).is_none() || word.starts_with(|letter: char| letter.is_numeric());
            let is_determiner = start == 0 && !is_last && self.determiners.contains(&lower(word));
            let is_open = |head: &Range<usize>| {
                !self.head_first && !adjectives.are_known_by_endings() || adjectives.may_lead(&text[head.clone()])
            };
            if !word.is_empty() && !is_determiner && head.as_ref().is_none_or(|head| !is_label && is_open(head)) {
                head = Some(start..start + word.len());
            }
        }
        let head = head.unwrap_or(0..text.len());
        // Where adjectives take endings, the rest of such a word would be taken for one.
        if adjectives.agree() { head } else { head.start..head.start + self.before_link(&text[head]) }
    }

    /// The length of the "mother" of "mother-in-law", or of any other word.
    fn before_link(&self, word: &str) -> usize {
        let opens_link = |&at: &usize| word[at + 1..].split_once('-').is_some_and(|(part, _)| self.is_link(part));
        (0..word.len()).filter(|&at| word.as_bytes()[at] == b'-').find(opens_link).unwrap_or(word.len())
    }

    fn looks_plural(&self, word: &str) -> bool {
        let ends_in = |endings: &[SmolStr]| endings.iter().any(|ending| word.ends_with(ending.as_str()));
        let is_regular = ends_in(&self.plural_endings)
            && !ends_in(&self.singular_endings)
            && !self.singular_words.contains(word)
            && !word.starts_with(char::is_uppercase);
        let changed =
            || self.irregular_plurals.iter().filter(|(one, many)| one != many).map(|it| it.1.clone()).collect();
        is_regular || self.changed_plurals.get_or_init(changed).contains(word)
    }

    fn has_named_owner(&self, modifiers: &str) -> bool {
        let mut capitals = modifiers.split(' ').take_while(|word| word.starts_with(char::is_uppercase));
        capitals.any(|word| self.possessives.iter().any(|ending| word.ends_with(ending.as_str())))
    }
}

fn lower(word: &str) -> SmolStr {
    if word.chars().any(char::is_uppercase) { word.to_lowercase().into() } else { word.into() }
}

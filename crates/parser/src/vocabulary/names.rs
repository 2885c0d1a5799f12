//! The words by which a thing can be called.

use std::sync::Arc;

use prithee_model::{DirectionId, Gender, Name, Sieve, SmolStr};
use smallvec::SmallVec;

use super::sense::{Details, Meaning, Sense, Source, WordId, WordTypes};
use super::table::Vocabulary;
use crate::morphology::Morphology;
use crate::role::{Pronoun, Role};
use crate::token::{Piece, pieces, words_of, written_words};

/// What a word does in a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NamePart {
    Head,
    /// The plural of the head.
    Plural,
    Modifier,
    /// A grammar word inside the name, which need not be typed.
    Link,
}

/// One way to type one word of one of a thing's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NameWord {
    pub word: WordId,
    pub part: NamePart,
    /// Which of the thing's names it is in. The printed one is 0.
    pub name: u8,
    /// Which word of that name it is, up to [`NameWord::LAST_POSITION`].
    pub position: u8,
    /// What agrees with that name, in a language whose names have genders.
    pub pronoun: Option<Pronoun>,
}

impl NameWord {
    /// Later words share this position, so that a name's positions fit the bits of a `u32`.
    pub const LAST_POSITION: u8 = 31;
}

/// The words of all of a thing's names, name by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Names {
    words: SmallVec<[NameWord; 4]>,
    /// The same words, since most things in scope have none of those that are typed.
    sieve: Sieve,
}

impl Names {
    /// Those of a thing that has no name.
    pub fn none() -> &'static Self {
        static NONE: Names = Names { words: SmallVec::new_const(), sieve: Sieve::EMPTY };
        &NONE
    }

    #[inline]
    pub fn has_either(&self, [one, other]: [WordId; 2]) -> bool {
        self.sieve.may_share(Sieve::of(one.0) | Sieve::of(other.0))
            && self.iter().any(|own| own.word == one || own.word == other)
    }

    fn push(&mut self, word: NameWord) {
        self.sieve.add(word.word.0);
        self.words.push(word);
    }
}

impl std::ops::Deref for Names {
    type Target = [NameWord];

    #[inline]
    fn deref(&self) -> &[NameWord] {
        &self.words
    }
}

impl Vocabulary {
    /// Defines the words of a thing's names: each head is a noun, with its plurals, and the rest are adjectives.
    pub fn define_names(&mut self, language: &dyn Morphology, names: &[&Name], source: &Source, of: Meaning) -> Names {
        let heads = || names.iter().filter_map(|name| words(language, name).find(|word| word.part == NamePart::Head));
        let synonyms = || Arc::new(Details { synonyms: heads().map(|head| head.key).collect(), ..Details::default() });
        let details = (names.len() > 1).then(synonyms);
        let mut defined = Names::default();
        for (index, name) in names.iter().enumerate() {
            let pronoun = agreeing(name);
            for (position, word) in words(language, name).enumerate() {
                let known = self.id(&word.key).map(|id| self.word(id));
                let opens_then = known.is_some_and(|it| it.phrases.iter().any(|(_, role)| *role == Role::Then));
                let number = known.and_then(|it| it.number());
                let mut add = |key: &str, part: NamePart, position: usize| {
                    let kind = if part == NamePart::Modifier { WordTypes::ADJECTIVE } else { WordTypes::NOUN };
                    let id = self.intern(key);
                    let is_link = part == NamePart::Modifier && self.is_link(id, &word);
                    let part = if is_link { NamePart::Link } else { part };
                    if part != NamePart::Link && !defined.iter().any(|own| own.word == id && own.part == part) {
                        let details = details.clone().filter(|_| part == NamePart::Head);
                        self.add_sense(id, Sense { kind, source: source.clone(), meaning: of, details });
                    }
                    if let Meaning::Thing(thing) = of {
                        let named = &mut self.word_mut(id).named;
                        *named = (*named | Sieve::of(thing.0)).if_sparse();
                    }
                    if key == word.key {
                        self.note_spelling(id, word.written);
                    }
                    if word.is_abbreviated {
                        self.word_mut(id).is_abbreviation = true;
                    }
                    let position = u8::try_from(position).unwrap_or(u8::MAX).min(NameWord::LAST_POSITION);
                    let name = u8::try_from(index).unwrap_or(u8::MAX);
                    defined.push(NameWord { word: id, part, name, position, pronoun });
                };
                typed_forms(language, name, &word, position, &mut add);
                // "Key number three" is also "key 3".
                if let Some(number) = number.filter(|_| word.is_last && position > 0) {
                    add(&number.to_string(), word.part, position);
                }
                if opens_then {
                    self.keep_together(&words_of(language, &name.text), position, source);
                }
            }
        }
        defined
    }

    /// Defines words that describe a state, all as adjectives. Each phrase counts as one name.
    pub fn define_adjectives(&mut self, language: &dyn Morphology, phrases: &[SmolStr], source: &Source) -> Names {
        let mut defined = Names::default();
        for (phrase, name) in phrases.iter().zip(0..=u8::MAX) {
            for (word, position) in written_words(phrase, language).zip(0..=NameWord::LAST_POSITION) {
                let mut add = |word: &str| {
                    let word = self.define(&language.normalize(word), Sense::new(WordTypes::ADJECTIVE, source.clone()));
                    defined.push(NameWord { word, part: NamePart::Modifier, name, position, pronoun: None });
                };
                add(word);
                language.adjective_forms(word, &mut |form| {
                    if form != word {
                        add(form)
                    }
                });
            }
        }
        defined
    }

    /// Defines the words for a direction.
    pub fn define_direction(
        &mut self,
        language: &dyn Morphology,
        id: DirectionId,
        key: &str,
        words: &[SmolStr],
        source: Source,
    ) {
        let synonyms: Vec<SmolStr> = words.iter().map(|word| words_of(language, word).concat().into()).collect();
        let details = Details { synonyms: synonyms.clone(), value: Some(key.into()), ..Details::default() };
        let sense =
            Sense { kind: WordTypes::NOUN, source, meaning: Meaning::Direction(id), details: Some(Arc::new(details)) };
        for word in &synonyms {
            self.define(word, sense.clone());
        }
    }

    /// Stops the word at this position from ending a command, where it is typed among its neighbours in the name.
    fn keep_together(&mut self, name: &[SmolStr], position: usize, source: &Source) {
        const NEIGHBOURS: usize = 2;
        let around = name.get(position.saturating_sub(NEIGHBOURS)..name.len().min(position + NEIGHBOURS + 1));
        if let Some(around @ [_, _, ..]) = around {
            self.define_role(around, Role::Name, source);
        }
    }

    /// The "A" of "door A" and the "up" of "up button" are no mere links.
    fn is_link(&self, id: WordId, word: &Written) -> bool {
        let links = |role| match role {
            Role::IndefiniteArticle => !word.is_prefix,
            Role::Article | Role::Of | Role::And | Role::Or => true,
            Role::Possessive(_) | Role::Preposition | Role::Place(_) | Role::Particle => word.follows_head,
            _ => false,
        };
        !word.is_last && self.word(id).phrases.iter().any(|(rest, role)| rest.is_empty() && links(*role))
    }
}

fn agreeing(name: &Name) -> Option<Pronoun> {
    name.declension.as_ref().map(|_| match (name.gender, name.is_plural) {
        (Gender::Masculine, false) => Pronoun::Masculine,
        (Gender::Masculine, true) => Pronoun::MasculinePlural,
        (Gender::Feminine, false) => Pronoun::Feminine,
        (Gender::Feminine, true) => Pronoun::FemininePlural,
        (_, false) => Pronoun::Neuter,
        (_, true) => Pronoun::Plural,
    })
}

struct Written<'a> {
    written: &'a str,
    /// Where it starts in the name, in bytes.
    start: usize,
    key: SmolStr,
    part: NamePart,
    is_abbreviated: bool,
    follows_head: bool,
    is_last: bool,
    /// It opens the name, and a hyphen joins it to the rest.
    is_prefix: bool,
}

fn words<'a>(language: &'a dyn Morphology, name: &'a Name) -> impl Iterator<Item = Written<'a>> {
    let text = name.text.as_str();
    // In a hyphenated head, such as "toe-ring", the last part is the noun.
    let head = pieces(text, language).filter(|piece| piece.is_word && name.head.contains(&piece.bytes.start)).last();
    pieces(text, language).filter_map(move |Piece { bytes, is_word, .. }| {
        let (written, rest) = (&text[bytes.clone()], &text[bytes.end..]);
        let key = language.normalize(written);
        let is_head = head.as_ref().is_some_and(|head| head.bytes == bytes);
        let part = if is_head { NamePart::Head } else { NamePart::Modifier };
        let is_abbreviated = rest.len() > 1 && rest.starts_with('.');
        (is_word || key.starts_with(char::is_alphabetic)).then_some(Written {
            written,
            start: bytes.start,
            key,
            part,
            is_abbreviated,
            follows_head: bytes.start >= name.head.end,
            is_last: rest.is_empty(),
            is_prefix: bytes.start == 0 && rest.starts_with('-'),
        })
    })
}

/// Offers each way to type a word of a name, with what it does there and the position that it accounts for.
fn typed_forms(
    language: &dyn Morphology,
    name: &Name,
    word: &Written,
    position: usize,
    add: &mut dyn FnMut(&str, NamePart, usize),
) {
    add(&word.key, word.part, position);
    language.variants(word.written, &mut |variant| add(variant, word.part, position));
    let stems = name.declension.iter().flat_map(|declension| &declension.stems);
    for (_, stem) in stems.filter(|(place, _)| place.start == word.start) {
        add(&language.normalize(stem), word.part, position);
        language.adjective_forms(stem, &mut |form| add(&language.normalize(form), word.part, position));
    }
    if word.part != NamePart::Head {
        return;
    }
    let heads = |at: usize, add: &mut dyn FnMut(&str, NamePart, usize)| {
        let cases = name.declension.iter().flat_map(|declension| &declension.cases);
        for form in cases.filter(|&form| form != word.written).filter_map(|form| words_of(language, form).pop()) {
            add(&form, NamePart::Head, at);
        }
        match own_plural(language, name, position) {
            _ if name.is_plural => {}
            Some(plural) => add(&plural, NamePart::Plural, at),
            None => language.plurals(word.written, &mut |plural| add(plural, NamePart::Plural, at)),
        }
    };
    heads(position, add);
    // A compound's first part counts as one more word of the name, so that its last part is not the whole of it.
    let mut extra = Some(usize::from(NameWord::LAST_POSITION));
    language.compounds(word.written, &mut |first, last| {
        if let Some(extra) = extra.take() {
            add(&word.key, NamePart::Head, extra);
            heads(extra, add);
        }
        add(&language.normalize(first), NamePart::Modifier, NameWord::LAST_POSITION.into());
        add(&language.normalize(last), NamePart::Head, position);
        if !name.is_plural {
            language.plurals(last, &mut |plural| add(plural, NamePart::Plural, position));
        }
    });
}

/// The word that stands where the head does in the author's own plural of the name.
fn own_plural(language: &dyn Morphology, name: &Name, position: usize) -> Option<SmolStr> {
    let plural = words_of(language, name.plural.as_ref()?);
    plural.get(position).or(plural.last()).cloned()
}

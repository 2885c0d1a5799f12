//! What it costs to read some words as the name of a thing.

use prithee_model::{Gender, SmolStr, ThingId};
use prithee_parser::{NamePart, NameWord, Role, Term, WordTypes};
use smallvec::SmallVec;

use super::Terms;
use super::cache::{LooseCache, ThingWords};
use crate::choose::search::Search;
use crate::cost::{Cost, Liberty};
use crate::scene::Facts;
use crate::thesaurus::Closeness;

/// The most words that stand for a name together.
const LONGEST_NOUN: usize = 3;

/// One word of what a thing was called.
#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub at: usize,
    pub term: &'a Term,
    pub text: &'a SmolStr,
    pub singular: Option<SmolStr>,
    pub is_adjective: bool,
}

impl Word<'_> {
    pub fn is(&self, word: &str) -> bool {
        self.text == word || self.singular.as_deref() == Some(word)
    }
}

/// One way to read some words as one thing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LooseMatch {
    pub cost: Cost,
    pub passed: Terms,
    pub is_plural: bool,
    /// The words are only a modifier of its name, as "soap" is of a soap dish.
    pub is_modifier: bool,
}

/// What the words are needed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Thing,
    /// Where a thing is to go. A wrong guess at a piece of furniture is plain to see, and does no harm.
    Destination,
    /// Where a thing is said to be. Any likeness confirms it.
    Place,
}

#[derive(Clone, Copy)]
pub(super) struct Namer<'a, 'l> {
    pub search: &'a Search<'a>,
    pub cache: &'a LooseCache<'l>,
    pub need: Need,
    /// Whether a word of a description may serve as the noun.
    pub reads_descriptions: bool,
}

impl Namer<'_, '_> {
    /// The cheapest way to read these words as the thing. The noun is the last of them that is not an adjective.
    pub fn name(&self, thing: ThingId, words: &[Word]) -> Option<LooseMatch> {
        let trailing = words.iter().skip(1).rev().take_while(|word| word.is_adjective).count();
        let ends = words.len() - trailing..=words.len();
        let nouns = ends.flat_map(|end| (end.saturating_sub(LONGEST_NOUN)..end).map(move |start| start..end));
        let known = self.cache.known(thing);
        let read = |noun: std::ops::Range<usize>| {
            // In "the big orange", the last word is the noun, and no word for a big box.
            let naming = self
                .as_noun(thing, &known, &words[noun.clone()])
                .filter(|it| !it.is_modifier || words[noun.end..].iter().all(|word| self.is_own(thing, word)))?;
            let rest: SmallVec<[_; 4]> = words[..noun.start].iter().chain(&words[noun.end..]).collect();
            self.with_modifiers(thing, naming, &words[noun], &rest)
        };
        nouns.filter_map(read).min_by_key(|naming| naming.cost.total())
    }

    fn as_noun(&self, thing: ThingId, known: &ThingWords, noun: &[Word]) -> Option<LooseMatch> {
        let may_be_spelt = known.may_start_with(noun.first()?.text);
        if !may_be_spelt && noun.len() > 1 {
            return None;
        }
        let (last, names) = (noun.last().filter(|it| !it.term.is_possessive)?, self.search.resolver.scene.names(thing));
        let own = names.iter().filter(|own| last.term.names(own.word)).map(|own| own.part).min();
        let own = own.filter(|&part| part != NamePart::Link);
        if let (Some(part), [_]) = (own, noun) {
            let is_modifier = part == NamePart::Modifier;
            let cost = Cost::default().with_if(Liberty::PartOfName, is_modifier);
            return Some(LooseMatch { cost, is_plural: part == NamePart::Plural, is_modifier, passed: 0 });
        }
        let is_plural = last.singular.is_some();
        let as_one = |liberty: Liberty| LooseMatch { cost: liberty.into(), ..LooseMatch::default() };
        let spelt = may_be_spelt.then(|| (self.in_other_form(names, noun), self.closeness(thing, noun)));
        let naming = match spelt.unwrap_or_default() {
            (Some(NamePart::Head | NamePart::Plural), _) => as_one(Liberty::OtherForm),
            // "End table" is a side table sooner than any other table with a word passed over.
            (_, Some((closeness, _))) if own.is_some() && closeness <= Closeness::Narrower => as_one(Liberty::IdleWord),
            (_, Some((closeness, is_plural))) => LooseMatch { is_plural, ..as_one(liberty_of(closeness)) },
            (Some(_), _) => LooseMatch {
                cost: Cost::from(Liberty::OtherForm).with(Liberty::PartOfName),
                is_modifier: true,
                ..LooseMatch::default()
            },
            _ if noun.len() > 1 => return None,
            _ if self.is_of_sex(thing, last) => as_one(Liberty::BroaderWord),
            _ if self.search.line.is(last.at, &[Role::Thing]) => {
                return Some(LooseMatch { is_plural, ..as_one(Liberty::Described) });
            }
            _ if self.is_cover_of(thing, last) => as_one(Liberty::Described),
            _ if self.reads_descriptions && is_content(last.term) && self.is_described(thing, last) => {
                as_one(Liberty::Described)
            }
            _ => return None,
        };
        (self.need == Need::Place || !self.names_something_else(thing, noun, naming.cost)).then_some(naming)
    }

    /// What the words are in one of the names, if they are split, joined or in the other number.
    fn in_other_form(&self, names: &[NameWord], noun: &[Word]) -> Option<NamePart> {
        let vocabulary = self.search.line.vocabulary;
        let first = noun.first()?.text.get(..1);
        let text = |own: &NameWord| vocabulary.text(own.word).as_str();
        let forms = names.iter().filter(|own| own.part != NamePart::Link && text(own).get(..1) == first);
        let part = |own: &NameWord| {
            let is_singular = || {
                own.part != NamePart::Plural
                    && self.cache.singular(own.word).is_some_and(|it| spells(noun, &it).is_some())
            };
            let next = names.iter().filter(|next| (next.name, next.position) == (own.name, own.position + 1));
            let mut joined =
                next.filter(|next| noun.len() == 1 && spells(noun, &[text(own), text(next)].concat()).is_some());
            (spells(noun, text(own)).is_some() || is_singular())
                .then_some(own.part)
                .or_else(|| Some(joined.next()?.part))
        };
        forms.filter_map(part).min()
    }

    /// What the table says that the words are to the thing, and whether they are in the plural.
    pub fn closeness(&self, thing: ThingId, noun: &[Word]) -> Option<(Closeness, bool)> {
        let known = self.cache.known(thing);
        let found =
            known.others.iter().filter_map(|&(other, closeness)| Some((closeness, spells(noun, other)?))).min()?;
        let is_by_sex =
            self.search.line.is(noun[0].at, &[Role::Man, Role::Woman]) && self.search.resolver.is(thing, Facts::PERSON);
        (!is_by_sex).then_some(found)
    }

    pub fn is_of_sex(&self, thing: ThingId, word: &Word) -> bool {
        let Search { resolver, line, actor, .. } = *self.search;
        let is_for_a_person = line.is(word.at, &[Role::Man, Role::Woman, Role::Someone]);
        if !is_for_a_person || thing == actor || !resolver.is(thing, Facts::PERSON) {
            return false;
        }
        let (man, woman) = (line.is(word.at, &[Role::Man]), line.is(word.at, &[Role::Woman]));
        let has_role = |word: &str, role| line.vocabulary.id(word).is_some_and(|id| line.vocabulary.has_role(id, role));
        let others = self.cache.known(thing);
        let is = |role| others.others.iter().any(|&(word, _)| has_role(word, role));
        let is_called = |role| resolver.scene.names(thing).iter().any(|own| line.vocabulary.has_role(own.word, role));
        let gender = match resolver.scene.noun(thing).gender {
            gender @ (Gender::Masculine | Gender::Feminine) => gender,
            _ if is_called(Role::Woman) || is(Role::Woman) => Gender::Feminine,
            _ if is_called(Role::Man) || is(Role::Man) => Gender::Masculine,
            gender => gender,
        };
        let is_other_sex = man && gender == Gender::Feminine || woman && gender == Gender::Masculine;
        !is(Role::Beast) && !is_called(Role::Beast) && !is_other_sex
    }

    /// Whether the words are the story's for some other thing, or would be better answered as they stand.
    fn names_something_else(&self, thing: ThingId, noun: &[Word], cost: Cost) -> bool {
        let Search { resolver, line, .. } = *self.search;
        let last = &noun[noun.len() - 1];
        let has_all = |other: ThingId| noun.iter().all(|word| self.is_own(other, word));
        let is_faint = cost.total() > Liberty::NearWord.cost();
        let is_everywhere = || line.is(last.at, &[Role::Floor, Role::Surroundings, Role::Body]);
        self.things_with_word(last).any(|other| other != thing && has_all(other))
            || is_faint && noun.len() == 1 && (is_everywhere() || self.is_only_scenery(thing, last, cost))
            || resolver.is(thing, Facts::EXACT)
    }

    /// The prose's "tree" may well be the oak. But what the prose has in the plural, or is only alike, is not this thing.
    fn is_only_scenery(&self, thing: ThingId, word: &Word, cost: Cost) -> bool {
        let Search { resolver, line, .. } = *self.search;
        let is_this =
            cost.has(Liberty::BroaderWord) && (word.singular.is_none() || resolver.scene.noun(thing).is_plural);
        !is_this && resolver.in_prose(self.cache.prose(), line, word.at).is_some()
    }

    /// The things and rooms that have this word in a name, wherever they are.
    pub fn things_with_word(&self, word: &Word) -> impl Iterator<Item = ThingId> {
        let Search { resolver, line, .. } = *self.search;
        let words = [word.term.word, word.term.as_name].into_iter().flatten();
        words.flat_map(|word| line.vocabulary.things(word)).filter(move |&it| !resolver.is(it, Facts::TOPIC))
    }

    pub fn is_own(&self, thing: ThingId, word: &Word) -> bool {
        self.search.resolver.scene.names(thing).iter().any(|own| word.term.names(own.word))
    }
}

fn liberty_of(closeness: Closeness) -> Liberty {
    match closeness {
        Closeness::Synonym => Liberty::Synonym,
        Closeness::Near => Liberty::NearWord,
        Closeness::Narrower => Liberty::NarrowerWord,
        Closeness::Broader => Liberty::BroaderWord,
        Closeness::Alike => Liberty::AlikeWord,
    }
}

/// Whether the words spell this text, wherever the spaces fall in either, and if so whether they are its plural.
fn spells(words: &[Word], text: &str) -> Option<bool> {
    let (last, before) = words.split_last().filter(|_| words[0].text.bytes().next() == text.bytes().next())?;
    let is_spelt = |last: &str| {
        let typed = before.iter().flat_map(|word| word.text.bytes()).chain(last.bytes());
        last.bytes().next_back() == text.bytes().next_back() && typed.eq(text.bytes().filter(|&byte| byte != b' '))
    };
    if is_spelt(last.text) { Some(false) } else { last.singular.as_deref().is_some_and(is_spelt).then_some(true) }
}

/// Whether a term could be a noun or an adjective, rather than a word of grammar.
pub(crate) fn is_content(term: &Term) -> bool {
    const GRAMMAR: WordTypes = WordTypes::PREPOSITION
        .union(WordTypes::CONJUNCTION)
        .union(WordTypes::PRONOUN)
        .union(WordTypes::NUMBER)
        .union(WordTypes::ARTICLE);
    let is_negation = term.types.contains(WordTypes::ADVERB) && !term.types.contains(WordTypes::FILLER);
    !term.types.intersects(GRAMMAR)
        && !is_negation
        && (term.direction.is_none() || term.types.contains(WordTypes::ADJECTIVE))
}

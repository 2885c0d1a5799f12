//! How dearly some words can be read as the name of a thing.

use prithee_model::{Gender, SmolStr, ThingId};
use prithee_parser::{NamePart, NameWord, Role, Term, WordId, WordTypes};
use smallvec::SmallVec;

use super::Terms;
use super::leeway::Leeway;
use crate::choose::search::Search;
use crate::cost::{Cost, Liberty};
use crate::scene::Facts;
use crate::thesaurus::{Accord, Closeness};

/// The most words that stand for a name together, and the most that are passed over beside it.
const LONGEST_NOUN: usize = 3;
const MOST_PASSED: u32 = 4;

/// One word of what a thing was called.
#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub at: usize,
    pub term: &'a Term,
    pub text: &'a SmolStr,
    pub singular: Option<SmolStr>,
}

impl Word<'_> {
    pub fn is(&self, word: &str) -> bool {
        self.text == word || self.singular.as_deref() == Some(word)
    }
}

/// One way to read some words as one thing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Naming {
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
    pub leeway: &'a Leeway<'l>,
    pub need: Need,
    /// Whether a word of a description may serve as the noun.
    pub reads_descriptions: bool,
}

impl Namer<'_, '_> {
    /// The cheapest way to read these words as the thing. The noun is the last of them that is not an adjective.
    pub fn name(&self, thing: ThingId, words: &[Word]) -> Option<Naming> {
        let is_adjective = |word: &&Word| self.search.resolver.thesaurus.is_adjective(word.text);
        let trailing = words.iter().skip(1).rev().take_while(is_adjective).count();
        let ends = words.len() - trailing..=words.len();
        let nouns = ends.flat_map(|end| (end.saturating_sub(LONGEST_NOUN)..end).map(move |start| start..end));
        let read = |noun: std::ops::Range<usize>| {
            // In "the big orange", the last word is the noun, and no word for a big box.
            let naming = self
                .as_noun(thing, &words[noun.clone()])
                .filter(|it| !it.is_modifier || words[noun.end..].iter().all(|word| self.is_own(thing, word)))?;
            let rest: SmallVec<[_; 4]> = words[..noun.start].iter().chain(&words[noun.end..]).collect();
            self.with_modifiers(thing, naming, &words[noun], &rest)
        };
        nouns.filter_map(read).min_by_key(|naming| naming.cost.total())
    }

    fn as_noun(&self, thing: ThingId, noun: &[Word]) -> Option<Naming> {
        let (last, names) = (noun.last().filter(|it| !it.term.is_possessive)?, self.search.resolver.scene.names(thing));
        let own = names.iter().filter(|own| last.term.names(own.word)).map(|own| own.part).min();
        let own = own.filter(|&part| part != NamePart::Link);
        if let (Some(part), [_]) = (own, noun) {
            let is_modifier = part == NamePart::Modifier;
            let cost = Cost::default().with_if(Liberty::PartOfName, is_modifier);
            return Some(Naming { cost, is_plural: part == NamePart::Plural, is_modifier, passed: 0 });
        }
        let is_plural = last.singular.is_some();
        let as_one = |liberty: Liberty| Naming { cost: liberty.into(), ..Naming::default() };
        let naming = match (self.in_other_form(names, noun), self.closeness(thing, noun)) {
            (Some(NamePart::Head | NamePart::Plural), _) => as_one(Liberty::OtherForm),
            // "End table" is a side table sooner than any other table with a word passed over.
            (_, Some((closeness, _))) if own.is_some() && closeness <= Closeness::Narrower => as_one(Liberty::IdleWord),
            (_, Some((closeness, is_plural))) => Naming { is_plural, ..as_one(liberty_of(closeness)) },
            (Some(_), _) => Naming {
                cost: Cost::from(Liberty::OtherForm).with(Liberty::PartOfName),
                is_modifier: true,
                ..Naming::default()
            },
            _ if noun.len() > 1 => return None,
            _ if self.is_of_sex(thing, last) => as_one(Liberty::BroaderWord),
            _ if self.search.line.is(last.at, &[Role::Thing]) => {
                return Some(Naming { is_plural, ..as_one(Liberty::Described) });
            }
            _ if self.reads_descriptions && is_content(last.term) && self.is_described(thing, last) => {
                as_one(Liberty::Described)
            }
            _ => return None,
        };
        (self.need == Need::Place || !self.is_spoken_for(thing, noun, naming.cost)).then_some(naming)
    }

    /// What the words are in one of the names, if they are split, joined or in the other number.
    fn in_other_form(&self, names: &[NameWord], noun: &[Word]) -> Option<NamePart> {
        let (vocabulary, thesaurus) = (self.search.line.vocabulary, self.search.resolver.thesaurus);
        let first = noun.first()?.text.get(..1);
        let text = |own: &NameWord| vocabulary.text(own.word).as_str();
        let forms = names.iter().filter(|own| own.part != NamePart::Link && text(own).get(..1) == first);
        let part = |own: &NameWord| {
            let is_singular = || {
                thesaurus.singular(text(own)).is_some_and(|it| spells(noun, &it).is_some())
                    && self.search.resolver.wording.name(text(own)).is_plural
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
    fn closeness(&self, thing: ThingId, noun: &[Word]) -> Option<(Closeness, bool)> {
        let known = self.leeway.known(thing);
        let found =
            known.others.iter().filter_map(|&(other, closeness)| Some((closeness, spells(noun, other)?))).min()?;
        let is_by_sex =
            self.search.line.is(noun[0].at, &[Role::Man, Role::Woman]) && self.search.resolver.is(thing, Facts::PERSON);
        (!is_by_sex).then_some(found)
    }

    fn is_of_sex(&self, thing: ThingId, word: &Word) -> bool {
        let Search { resolver, line, actor, .. } = *self.search;
        let (man, woman) = (line.is(word.at, &[Role::Man]), line.is(word.at, &[Role::Woman]));
        if !(man || woman || line.is(word.at, &[Role::Someone])) || thing == actor || !resolver.is(thing, Facts::PERSON)
        {
            return false;
        }
        let has_role = |word: &str, role| line.vocabulary.id(word).is_some_and(|id| line.vocabulary.has_role(id, role));
        let others = self.leeway.known(thing);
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
    fn is_spoken_for(&self, thing: ThingId, noun: &[Word], cost: Cost) -> bool {
        let Search { resolver, line, .. } = *self.search;
        let last = &noun[noun.len() - 1];
        let has_all = |other: ThingId| noun.iter().all(|word| self.is_own(other, word));
        let is_faint = cost.total() > Liberty::NearWord.cost();
        let is_everywhere = || line.is(last.at, &[Role::Floor, Role::Surroundings, Role::Body]);
        self.bearers(last).any(|other| other != thing && has_all(other))
            || is_faint && noun.len() == 1 && (is_everywhere() || self.is_only_scenery(thing, last, cost))
            || resolver.is(thing, Facts::EXACT)
    }

    /// The prose's "tree" may well be the oak. But what the prose has in the plural, or is only alike, is not this thing.
    fn is_only_scenery(&self, thing: ThingId, word: &Word, cost: Cost) -> bool {
        let Search { resolver, line, .. } = *self.search;
        let is_this =
            cost.has(Liberty::BroaderWord) && (word.singular.is_none() || resolver.scene.noun(thing).is_plural);
        !is_this && resolver.in_prose(self.leeway.prose(), line, word.at).is_some()
    }

    /// Accounts for each word beside the noun, or passes over it.
    fn with_modifiers(&self, thing: ThingId, mut naming: Naming, noun: &[Word], rest: &[&Word]) -> Option<Naming> {
        let Search { resolver, line, .. } = *self.search;
        let (mut is_confirmed, mut is_known_by_noun, mut passes_noun) = (false, false, false);
        let is_furniture = self.need != Need::Thing && resolver.is(thing, Facts::FIXED | Facts::SCENERY);
        for &word in rest {
            let accord = self.accord(thing, word);
            let is_adjective = resolver.thesaurus.is_adjective(word.text);
            if self.is_own(thing, word) || accord == Accord::Agrees || self.is_other_modifier(thing, word) {
                (is_confirmed, is_known_by_noun) = (true, is_known_by_noun || !is_adjective);
                naming.cost = naming.cost.with_if(Liberty::OtherModifier, !self.is_own(thing, word));
                continue;
            }
            if accord == Accord::Contradicts || !is_content(word.term) || line.is(word.at, &[Role::Condition]) {
                return None;
            }
            let liberty = if self.is_described(thing, word) {
                is_confirmed = true;
                Liberty::IdleWord
            } else if is_adjective || is_furniture || self.is_word(word) {
                (naming.passed, passes_noun) = (naming.passed | 1 << word.at, passes_noun || !is_adjective);
                Liberty::Adjective
            } else {
                return None;
            };
            naming.cost = naming.cost.with(liberty) + self.if_anothers(thing, noun, word)?;
        }
        // "Car key" may well be the key, but hardly the house key.
        if passes_noun && self.has_untyped_noun(thing, noun, rest) {
            naming.cost = naming.cost.with(Liberty::PartOfName).with_if(Liberty::Doubt, !is_furniture);
        }
        naming.cost = naming.cost.with_if(Liberty::Doubt, self.is_a_stretch(thing, noun, naming, passes_noun));
        let is_unfounded = naming.cost.has(Liberty::AlikeWord) && !is_furniture && !is_known_by_noun
            || line.is(noun[0].at, &[Role::Thing]) && !self.is_own(thing, &noun[0]) && !is_confirmed;
        (!is_unfounded && naming.passed.count_ones() <= MOST_PASSED).then_some(naming)
    }

    /// Whether the words may as well be for a thing that is not here. That matters only if something is to be done to it.
    fn is_a_stretch(&self, thing: ThingId, noun: &[Word], naming: Naming, passes_noun: bool) -> bool {
        let Search { resolver, action, scope, .. } = *self.search;
        let is_lone = || {
            let is_another = |&other: &ThingId| other != thing && self.closeness(other, noun).is_some();
            !resolver.scene.noun(thing).is_plural && !scope.iter().any(is_another)
        };
        let is_material = || resolver.thesaurus.is_adjective(noun[noun.len() - 1].text);
        // "The table" for some furniture, "the coat stand" for a nightstand, "the cars" for a van, "the paper" for a pad.
        let is_far = naming.cost.has(Liberty::NarrowerWord)
            || naming.cost.has(Liberty::NearWord) && passes_noun
            || naming.cost.has(Liberty::BroaderWord) && (passes_noun || naming.is_plural && is_lone() || is_material());
        is_far
            && self.need == Need::Thing
            && !resolver.scene.action(action).is_glance
            && !naming.cost.has(Liberty::Doubt)
    }

    /// What is no word may be a slip for one that matters.
    fn is_word(&self, word: &Word) -> bool {
        let resolver = self.search.resolver;
        resolver.spelling.is_word(word.text) || !resolver.thesaurus.other_words(word.text).is_empty()
    }

    /// What it costs to pass over a word that the story has for other things. None if the phrase names one of those.
    fn if_anothers(&self, thing: ThingId, noun: &[Word], word: &Word) -> Option<Cost> {
        let resolver = self.search.resolver;
        let mut cost = Cost::default();
        for other in self.bearers(word).filter(|_| self.need != Need::Place) {
            if noun.iter().all(|word| self.is_own(other, word)) {
                return None;
            }
            // The "kitchen" of "kitchen sink" and the "desk" of "desk drawer" only say where.
            let is_head = resolver
                .scene
                .names(other)
                .iter()
                .any(|it| matches!(it.part, NamePart::Head | NamePart::Plural) && word.term.names(it.word));
            let is_site = is_head && resolver.is(other, Facts::ROOM | Facts::FIXED | Facts::SCENERY);
            // But "the fridge door" is not the door of the room.
            if is_head && self.is_piece_of(other, thing, noun) {
                return None;
            }
            let is_harmless = is_site || self.need == Need::Destination && !resolver.thesaurus.is_adjective(word.text);
            cost = if is_harmless || self.is_described(thing, word) { cost } else { Liberty::Doubt.into() };
        }
        Some(cost)
    }

    fn is_piece_of(&self, whole: ThingId, thing: ThingId, noun: &[Word]) -> bool {
        let Search { resolver, line, .. } = *self.search;
        self.need == Need::Thing
            && line.is(noun[noun.len() - 1].at, &[Role::Piece])
            && !resolver.is(whole, Facts::ROOM)
            && !resolver.is_within(thing, whole)
    }

    /// The things and rooms that have this word in a name, wherever they are.
    pub fn bearers(&self, word: &Word) -> impl Iterator<Item = ThingId> {
        let Search { resolver, line, .. } = *self.search;
        let words = [word.term.word, word.term.as_name].into_iter().flatten();
        words.flat_map(|word| line.vocabulary.things(word)).filter(move |&it| !resolver.is(it, Facts::TOPIC))
    }

    pub fn is_own(&self, thing: ThingId, word: &Word) -> bool {
        self.search.resolver.scene.names(thing).iter().any(|own| word.term.names(own.word))
    }

    /// What a word says of the thing, by its names, its other words and its description.
    pub fn says_of(&self, thing: ThingId, word: &Word) -> Accord {
        let is_another_word = || {
            self.closeness(thing, std::slice::from_ref(word)).is_some_and(|(it, _)| it < Closeness::Alike)
                || self.is_other_modifier(thing, word)
                || self.is_of_sex(thing, word)
                || self.is_described(thing, word)
        };
        let is_vague = !is_content(word.term) || self.search.line.is(word.at, &[Role::Thing, Role::Relative]);
        match self.accord(thing, word) {
            Accord::Neither if !is_vague && is_another_word() => Accord::Agrees,
            accord => accord,
        }
    }

    /// What the thing's names and states say of a word.
    fn accord(&self, thing: ThingId, word: &Word) -> Accord {
        let Search { resolver, line, .. } = *self.search;
        let states = resolver.scene.states(thing);
        let own = resolver.scene.names(thing).iter().chain(states.iter().flat_map(|state| state.words.iter()));
        let of = |own: WordId| match word.term.names(own) {
            true => Accord::Agrees,
            false => resolver.thesaurus.accord(word.text, line.vocabulary.text(own)),
        };
        let accords: SmallVec<[_; 8]> = own.map(|own| of(own.word)).collect();
        // A state that the story tells things apart by is false of whatever is in another.
        let is_other_state = word.term.word.is_some_and(|it| resolver.scene.is_rival_state(thing, it));
        let found = [Accord::Agrees, Accord::Contradicts].into_iter().find(|it| accords.contains(it));
        found.unwrap_or(if is_other_state { Accord::Contradicts } else { Accord::Neither })
    }

    /// "Trash" in "trash pail", for a garbage bucket. Or "candles" for the "candle" of its name.
    fn is_other_modifier(&self, thing: ThingId, word: &Word) -> bool {
        let Search { resolver, line, .. } = *self.search;
        let is_near = |&(other, closeness): &(&str, Closeness)| closeness <= Closeness::Near && word.is(other);
        let modifiers = resolver.scene.names(thing).iter().filter(|own| own.part == NamePart::Modifier);
        let mut modifiers = modifiers.map(|own| line.vocabulary.text(own.word));
        self.bearers(word).next().is_none()
            && (self.leeway.known(thing).others.iter().any(is_near)
                || modifiers.any(|own| word.is(own) || resolver.thesaurus.other_words(own).iter().any(is_near)))
    }

    /// Whether the thing's printed name has a noun besides its head, for which nothing typed stands.
    fn has_untyped_noun(&self, thing: ThingId, noun: &[Word], rest: &[&Word]) -> bool {
        let Search { resolver, line, .. } = *self.search;
        let is_typed = |own: &NameWord| noun.iter().chain(rest.iter().copied()).any(|word| word.term.names(own.word));
        let is_noun = |own: &&NameWord| {
            own.part == NamePart::Modifier && !resolver.thesaurus.is_adjective(line.vocabulary.text(own.word))
        };
        let mut nouns = resolver.scene.names(thing).iter().filter(|own| own.name == 0).filter(is_noun).peekable();
        nouns.peek().is_some() && !nouns.any(is_typed)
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
    let (last, before) = words.split_last()?;
    let is_spelt = |last: &str| {
        let typed = before.iter().flat_map(|word| word.text.bytes()).chain(last.bytes());
        typed.eq(text.bytes().filter(|&byte| byte != b' '))
    };
    if is_spelt(last.text) { Some(false) } else { last.singular.as_deref().is_some_and(is_spelt).then_some(true) }
}

/// Whether a term could be a noun or an adjective, rather than a word of grammar.
fn is_content(term: &Term) -> bool {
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

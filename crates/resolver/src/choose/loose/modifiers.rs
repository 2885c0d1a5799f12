//! The words beside a noun: which are true of a thing, which are false, and which may be passed over.

use prithee_model::ThingId;
use prithee_parser::{NamePart, NameWord, Role, WordId};
use smallvec::SmallVec;

use super::naming::{LooseMatch, Namer, Need, Word, is_content};
use crate::choose::search::Search;
use crate::cost::{Cost, Liberty};
use crate::scene::Facts;
use crate::thesaurus::{Accord, Closeness};

/// The most words that are passed over beside one noun.
const MOST_PASSED: u32 = 4;

impl Namer<'_, '_> {
    /// Accounts for each word beside the noun, or passes over it.
    pub fn with_modifiers(
        &self,
        thing: ThingId,
        mut naming: LooseMatch,
        noun: &[Word],
        rest: &[&Word],
    ) -> Option<LooseMatch> {
        let Search { resolver, line, .. } = *self.search;
        let (mut is_confirmed, mut is_known_by_noun, mut passes_noun) = (false, false, false);
        let is_furniture = self.need != Need::Thing && resolver.is(thing, Facts::FIXED | Facts::SCENERY);
        for &word in rest {
            let accord = self.accord(thing, word);
            let is_adjective = word.is_adjective;
            if self.is_own(thing, word) || accord == Accord::Agrees || self.is_other_modifier(thing, word) {
                (is_confirmed, is_known_by_noun) = (true, is_known_by_noun || !is_adjective);
                naming.cost = naming.cost.with_if(Liberty::OtherModifier, !self.is_own(thing, word));
                continue;
            }
            if accord == Accord::Contradicts || !is_content(word.term) || line.is(word.at, &[Role::Condition]) {
                return None;
            }
            // The first word of "all expect the lamp" may turn the meaning round.
            let follows_all = word.at > 0 && line.is(word.at - 1, &[Role::All]);
            if follows_all && (!is_adjective || line.is(word.at + 1, &[Role::Article])) {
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
            naming.cost = naming.cost.with(liberty) + self.cost_of_others_word(thing, noun, word)?;
        }
        // "Car key" may well be the key, but hardly the house key.
        if passes_noun && self.has_untyped_noun(thing, noun, rest) {
            naming.cost = naming.cost.with(Liberty::PartOfName).with_if(Liberty::Doubt, !is_furniture);
        }
        naming.cost = naming.cost.with_if(Liberty::Doubt, self.may_mean_absent_thing(thing, noun, naming, passes_noun));
        let is_unfounded = naming.cost.has(Liberty::AlikeWord) && !is_furniture && !is_known_by_noun
            || line.is(noun[0].at, &[Role::Thing]) && !self.is_own(thing, &noun[0]) && !is_confirmed;
        (!is_unfounded && naming.passed.count_ones() <= MOST_PASSED).then_some(naming)
    }

    /// Whether the words may as well be for a thing that is not here. That matters only if something is to be done to it.
    fn may_mean_absent_thing(&self, thing: ThingId, noun: &[Word], naming: LooseMatch, passes_noun: bool) -> bool {
        let Search { resolver, action, scope, .. } = *self.search;
        let is_lone = || {
            let is_another = |&other: &ThingId| other != thing && self.closeness(other, noun).is_some();
            !resolver.scene.noun(thing).is_plural && !scope.iter().any(is_another)
        };
        let is_material = || noun[noun.len() - 1].is_adjective;
        // "The table" for some furniture, "the coat stand" for a nightstand, "the cars" for a van, "the paper" for a pad.
        let is_far = naming.cost.has(Liberty::NarrowerWord)
            || naming.cost.has(Liberty::NearWord) && passes_noun
            || naming.cost.has(Liberty::BroaderWord) && (passes_noun || naming.is_plural && is_lone() || is_material());
        is_far
            && self.need == Need::Thing
            && !resolver.scene.action(action).is_glance
            && !naming.cost.has(Liberty::Doubt)
    }

    /// Only a real word may be passed over. Anything else may be a typo for a word that matters.
    fn is_word(&self, word: &Word) -> bool {
        let resolver = self.search.resolver;
        resolver.spelling.is_word(word.text) || !resolver.thesaurus.other_words(word.text).is_empty()
    }

    /// What it costs to pass over a word that the story has for other things. None if the phrase names one of those.
    fn cost_of_others_word(&self, thing: ThingId, noun: &[Word], word: &Word) -> Option<Cost> {
        let resolver = self.search.resolver;
        let mut cost = Cost::default();
        for other in self.things_with_word(word).filter(|_| self.need != Need::Place) {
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
            let is_harmless = is_site || self.need == Need::Destination && !word.is_adjective;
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
        self.things_with_word(word).next().is_none()
            && (self.cache.known(thing).others.iter().any(is_near)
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

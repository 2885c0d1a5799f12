//! A game's own world, as the resolver sees it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use prithee_model::{ActionId, Gender, Noun, Settings, Text, ThingId};
use prithee_parser::{Names, Parser, WordId};
use prithee_resolver::{ActionInfo, Facts, Memory, Plan, Resolver, Scene, State, Suitability};
use smallvec::SmallVec;

use super::grammar::Grammar;
use super::observations::Observations;
use super::world::{Fit, Id, Quality, World};

const FACTS: [(Quality, Facts); 7] = [
    (Quality::Person, Facts::PERSON),
    (Quality::Container, Facts::CONTAINER),
    (Quality::Supporter, Facts::SUPPORTER),
    (Quality::Fixed, Facts::FIXED),
    (Quality::Scenery, Facts::SCENERY),
    (Quality::Worn, Facts::WORN),
    (Quality::Part, Facts::PART),
];

const GENDERS: [(Quality, Gender); 3] =
    [(Quality::He, Gender::Masculine), (Quality::She, Gender::Feminine), (Quality::They, Gender::Common)];

/// The resolver's view of a game's world. The game is asked only about what is in sight now, since it may have
/// destroyed anything else.
pub(super) struct WorldScene<'a> {
    pub grammar: &'a Grammar,
    pub observed: &'a Observations,
    pub world: &'a dyn World,
    pub last_used: &'a BTreeMap<Id, u32>,
}

impl WorldScene<'_> {
    pub fn resolver<'r>(&'r self, memory: &'r Memory, settings: Settings) -> Resolver<'r> {
        let language = &*self.grammar.language;
        let parser = Parser { vocabulary: &self.observed.vocabulary, grammar: &self.grammar.patterns, language };
        Resolver {
            parser,
            spelling: language,
            thesaurus: language,
            wording: language,
            scene: self,
            memory,
            settings,
            tracer: None,
        }
    }

    fn has(&self, thing: ThingId, quality: Quality) -> bool {
        let is_own = self.observed.seen.get(&thing.0).is_some_and(|seen| seen.thing.has(quality));
        is_own || quality == Quality::Person && thing == self.player()
    }

    fn is_room(&self, thing: ThingId) -> bool {
        self.observed.seen.get(&thing.0).is_some_and(|seen| seen.room == Some(thing.0))
    }

    fn is_in_sight(&self, thing: &ThingId) -> bool {
        self.observed.holders.contains_key(&thing.0)
    }
}

impl Scene for WorldScene<'_> {
    fn player(&self) -> ThingId {
        ThingId(self.observed.player)
    }

    fn scope(&self, _: ThingId) -> Cow<'_, [ThingId]> {
        Cow::Borrowed(&self.observed.scope)
    }

    fn names(&self, thing: ThingId) -> &Names {
        self.observed.names.get(&thing.0).map_or(Names::none(), |(_, words)| words)
    }

    fn noun(&self, thing: ThingId) -> Noun {
        let name = self.observed.names.get(&thing.0).map(|(name, _)| name.clone()).unwrap_or_default();
        let is_player = thing == self.player();
        let name = if is_player && name.text.is_empty() { self.grammar.language.player_name().into() } else { name };
        let (mut noun, has) = (Noun { is_player, ..Noun::new(thing, name) }, |quality| self.has(thing, quality));
        let gender = GENDERS.into_iter().find(|&(quality, _)| has(quality)).map(|own| own.1);
        noun.declare(gender, has(Quality::Person), has(Quality::Proper), has(Quality::Plural));
        noun
    }

    fn key(&self, thing: ThingId) -> String {
        thing.0.to_string()
    }

    fn holder(&self, thing: ThingId) -> Option<ThingId> {
        self.observed.holders.get(&thing.0)?.map(ThingId)
    }

    fn facts(&self, thing: ThingId) -> Facts {
        let own = FACTS.into_iter().filter(|&(quality, _)| self.has(thing, quality)).map(|(_, fact)| fact);
        own.chain(self.is_room(thing).then_some(Facts::ROOM)).collect()
    }

    fn is_state_word(&self, word: WordId) -> bool {
        self.observed.state_words.contains(&word)
    }

    fn states(&self, thing: ThingId) -> SmallVec<[&State; 4]> {
        let own = self.observed.seen.get(&thing.0).into_iter().flat_map(|seen| &seen.thing.states);
        own.filter_map(|state| self.observed.states.get(state)).collect()
    }

    fn is_rival_state(&self, _: ThingId, word: WordId) -> bool {
        self.is_state_word(word)
    }

    fn description(&self, _: ThingId) -> String {
        String::new()
    }

    fn own_hint(&self, _: ThingId) -> Option<Text> {
        None
    }

    fn bias(&self, _: ThingId) -> f64 {
        1.0
    }

    fn last_used(&self, thing: ThingId) -> Option<u32> {
        self.last_used.get(&thing.0).copied()
    }

    fn last_seen(&self, thing: ThingId) -> Option<(ThingId, ThingId)> {
        let seen = self.observed.seen.get(&thing.0)?;
        let known = |id: Option<Id>| id.filter(|id| self.observed.seen.contains_key(id)).map(ThingId);
        let room = known(seen.room)?;
        Some((known(seen.thing.holder).unwrap_or(room), room))
    }

    fn visited(&self) -> Vec<ThingId> {
        self.observed.seen.keys().copied().map(ThingId).filter(|&thing| self.is_room(thing)).collect()
    }

    fn prose(&self, _: ThingId) -> String {
        String::new()
    }

    fn topics(&self, _: ThingId) -> Vec<(ThingId, Option<ThingId>)> {
        Vec::new()
    }

    fn action(&self, action: ActionId) -> &ActionInfo {
        &self.grammar.actions[action.index()]
    }

    fn examine(&self) -> Option<ActionId> {
        ActionInfo::examine(&self.grammar.actions)
    }

    fn suitability(&self, action: ActionId, _: ThingId, slot: usize, slots: &[Option<ThingId>]) -> Suitability {
        let (action, thing) = (self.action(action), slots.get(slot).copied().flatten());
        let fit = thing
            .filter(|thing| self.is_in_sight(thing))
            .map_or(Fit::Possible, |thing| self.world.fit(&action.name, &action.slots[slot].name, thing.0));
        Suitability { is_expected: fit != Fit::Absurd, rank: fit as u64 }
    }

    fn has_rule_for(&self, _: &Plan) -> bool {
        false
    }

    fn is_in_all(&self, _: ActionId, _: ThingId, _: &[Option<ThingId>]) -> Option<bool> {
        None
    }

    fn default_for(&self, action: ActionId, _: ThingId, slot: usize, _: &[Option<ThingId>]) -> Option<ThingId> {
        let action = self.action(action);
        let thing = self.world.default_for(&action.name, &action.slots[slot].name);
        thing.map(ThingId).filter(|thing| self.is_in_sight(thing))
    }
}

//! What the player sees and has seen, and the words that come of it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use prithee_language::Language;
use prithee_model::{Name, SmolStr, ThingId};
use prithee_parser::{Layer, Meaning, Names, Source, Vocabulary, WordId};
use prithee_resolver::State;
use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::world::{Id, Thing, World};

/// A thing as it was when last seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Seen {
    pub thing: Thing,
    /// A room is its own.
    pub room: Option<Id>,
}

#[derive(Clone)]
pub(super) struct Observations {
    language: Arc<Language>,
    pub vocabulary: Vocabulary,
    pub seen: BTreeMap<Id, Seen>,
    /// The printed name of each thing seen, and the words of all its names.
    pub names: BTreeMap<Id, (Arc<Name>, Names)>,
    pub states: BTreeMap<String, State>,
    pub state_words: BTreeSet<WordId>,
    pub player: Id,
    /// In order, and without the room.
    pub scope: Vec<ThingId>,
    /// The holder of everything in scope, and of each of those holders. It has no cycles.
    pub holders: BTreeMap<Id, Option<Id>>,
}

impl Observations {
    pub fn new(grammar: &Grammar, seen: BTreeMap<Id, Seen>) -> Self {
        let mut observed = Self {
            language: grammar.language.clone(),
            vocabulary: grammar.vocabulary.clone(),
            seen: BTreeMap::new(),
            names: BTreeMap::new(),
            states: BTreeMap::new(),
            state_words: BTreeSet::new(),
            player: 0,
            scope: Vec::new(),
            holders: BTreeMap::new(),
        };
        seen.into_iter().for_each(|(id, seen)| observed.note(id, seen));
        observed
    }

    pub fn look(&mut self, world: &dyn World) {
        self.player = world.player();
        self.holders.clear();
        let surroundings = self.describe_with_holders(world, self.player);
        let room = surroundings[1..].last().map(|&(id, _)| id);
        let scope: BTreeSet<_> =
            world.scope().into_iter().chain([self.player]).filter(|&id| Some(id) != room).collect();
        let others: Vec<_> = scope.iter().flat_map(|&id| self.describe_with_holders(world, id)).collect();
        surroundings.into_iter().chain(others).for_each(|(id, thing)| self.note(id, Seen { thing, room }));
        self.scope = scope.into_iter().map(ThingId).collect();
    }

    pub fn forget(&mut self, id: Id) {
        self.seen.remove(&id);
        if let Some((_, words)) = self.names.remove(&id) {
            self.vocabulary.forget(ThingId(id), words.iter().map(|own| own.word));
        }
    }

    /// Describes a thing and its holders, up to one that is already placed.
    fn describe_with_holders(&mut self, world: &dyn World, from: Id) -> Vec<(Id, Thing)> {
        let (mut climbed, mut next) = (Vec::<(Id, Thing)>::new(), Some(from));
        while let Some(id) = next.filter(|id| !self.holders.contains_key(id)) {
            let mut thing = world.describe(id);
            // A world that puts a thing inside itself must not send the resolver round for ever.
            thing.holder.take_if(|&mut holder| holder == id || climbed.iter().any(|&(inner, _)| inner == holder));
            self.holders.insert(id, thing.holder);
            next = thing.holder;
            climbed.push((id, thing));
        }
        climbed
    }

    fn note(&mut self, id: Id, seen: Seen) {
        let source = || Source::new(Layer::World, id.to_string());
        if self.seen.get(&id).is_none_or(|old| old.thing.names != seen.thing.names) {
            self.forget(id);
            let names: Vec<_> = seen.thing.names.iter().map(|name| self.language.name(name)).collect();
            let (all, meaning) = (names.iter().collect::<Vec<_>>(), Meaning::Thing(ThingId(id)));
            let words = self.vocabulary.define_names(&*self.language, &all, &source(), meaning);
            self.names.insert(id, (Arc::new(names.into_iter().next().unwrap_or_default()), words));
        }
        for state in &seen.thing.states {
            if !self.states.contains_key(state) {
                let phrases: Vec<SmolStr> = state.split('|').map(|phrase| phrase.trim().into()).collect();
                let words = self.vocabulary.define_adjectives(&*self.language, &phrases, &source());
                self.state_words.extend(words.iter().map(|own| own.word));
                self.states.insert(state.clone(), State::new(&phrases, words));
            }
        }
        self.seen.insert(id, seen);
    }
}

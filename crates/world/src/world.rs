//! Reading a world, and changing it through the journal.

use std::sync::Arc;

use prithee_model::ThingId;
use rustc_hash::FxHashMap;

use crate::cell::{CellChange, Edit, PathStep, Storage};
use crate::change::{Change, Counter, Progress};
use crate::chunks::Shared;
use crate::id::{PropertyId, RelationId, TraitId, VariableId};
use crate::journal::{Journal, JournalMark};
use crate::pattern::TraitPattern;
use crate::record::{Naming, Sighting, ThingData};
use crate::state::State;
use crate::value::Value;

/// Why a thing cannot go there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("it would be inside itself")]
    Cycle,
    #[error("a room or topic cannot be inside anything")]
    NotAThing,
}

/// The state of a story. Properties and variables are here only once they are set in play: until then the program
/// has them.
#[derive(Clone, Debug)]
pub struct World {
    state: State,
    /// The doors and backdrops of each room, in order of id.
    spread: Arc<FxHashMap<ThingId, Vec<ThingId>>>,
    declared: usize,
    first_player: ThingId,
    journal: Journal,
    names_changed_from: Option<ThingId>,
    /// The room in which the player last took in what there is to see, until anything changes that bears on that.
    pub(crate) observed: Option<ThingId>,
}

/// Worlds are equal when their states are, whatever their journals hold.
impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

/// Setting up.
impl World {
    /// A world of blank things, all off stage.
    pub fn new(things: usize, traits: usize, variables: usize, first_player: ThingId) -> Self {
        let state = State {
            things: (0..things).map(|_| ThingData::default()).collect(),
            members: (0..traits).map(|_| Shared::default()).collect(),
            variables: (0..variables).map(|_| None).collect(),
            ..State::default()
        };
        Self {
            state,
            declared: things,
            first_player,
            spread: Arc::default(),
            journal: Journal::default(),
            names_changed_from: None,
            observed: None,
        }
    }

    /// Makes a door or backdrop present in a room for as long as it is `widespread`. This is never undone.
    pub fn spread_to(&mut self, thing: ThingId, room: ThingId) {
        let present = Arc::make_mut(&mut self.spread).entry(room).or_default();
        if let Err(at) = present.binary_search(&thing) {
            present.insert(at, thing);
        }
        self.set_trait(thing, TraitId::WIDESPREAD, true);
    }
}

/// The journal.
impl World {
    #[inline]
    pub fn mark(&self) -> JournalMark {
        self.journal.mark()
    }

    /// Undoes every change since the mark, or as many as are remembered.
    pub fn rollback(&mut self, mark: JournalMark) {
        while let Some(mut change) = self.journal.pop_after(mark) {
            self.apply(&mut change);
        }
    }

    /// Gives up the means to roll back to before the mark.
    pub fn forget_before(&mut self, mark: JournalMark) {
        self.journal.forget_before(mark);
    }

    /// Roughly how much memory the means to roll back take.
    pub fn journal_bytes(&self) -> usize {
        self.journal.bytes()
    }

    /// A copy with no journal, which shares whatever neither world goes on to change.
    pub fn fork(&self) -> Self {
        Self {
            state: self.state.clone(),
            spread: Arc::clone(&self.spread),
            journal: Journal::at(self.mark()),
            observed: None,
            ..*self
        }
    }

    /// Makes a change, and leaves in its place the one that undoes it.
    fn apply(&mut self, change: &mut Change) {
        let named = match *change {
            Change::Naming(thing, _) => Some(thing),
            Change::Push(_) => Some(ThingId::at(self.thing_count())),
            Change::Pop => Some(ThingId::at(self.thing_count() - 1)),
            _ => None,
        };
        if let Some(thing) = named {
            self.names_changed_from = Some(self.names_changed_from.map_or(thing, |first| first.min(thing)));
        }
        if self.observed.is_some_and(|room| self.may_show_in(room, change)) {
            self.observed = None;
        }
        self.state.apply(change);
    }

    fn change(&mut self, mut change: Change) {
        self.apply(&mut change);
        self.journal.push(change);
    }
}

/// Reading.
impl World {
    #[inline]
    pub(crate) fn record(&self, thing: ThingId) -> &ThingData {
        &self.state.things[thing.index()]
    }

    #[inline]
    pub(crate) fn spread_in(&self, room: ThingId) -> &[ThingId] {
        self.spread.get(&room).map_or(&[], Vec::as_slice)
    }

    /// Whom the person at the keyboard plays now.
    #[inline]
    pub fn player(&self) -> ThingId {
        if let Some(Value::Thing(player)) = self.variable(VariableId::PLAYER) { *player } else { self.first_player }
    }

    /// How many things there are, rooms and topics included. Their ids count up from 0.
    pub fn thing_count(&self) -> usize {
        self.state.things.len()
    }

    #[inline]
    pub fn holder(&self, thing: ThingId) -> Option<ThingId> {
        self.record(thing).holder()
    }

    /// The thing's holder, that one's holder, and so on outwards.
    #[inline]
    pub fn holders(&self, thing: ThingId) -> impl Iterator<Item = ThingId> + '_ {
        std::iter::successors(self.holder(thing), |&inner| self.holder(inner))
    }

    /// What it holds directly, parts and hidden things included, in order of id.
    #[inline]
    pub fn contents(&self, thing: ThingId) -> &[ThingId] {
        self.record(thing).contents()
    }

    #[inline]
    pub fn has(&self, thing: ThingId, id: TraitId) -> bool {
        self.record(thing).has(id)
    }

    /// Tests any of one thing's traits, more quickly than [`has`](Self::has) does several.
    #[inline]
    pub fn trait_test(&self, thing: ThingId) -> impl Fn(TraitId) -> bool + Copy + '_ {
        let record = self.record(thing);
        move |id| record.has(id)
    }

    #[inline]
    pub fn fits(&self, thing: ThingId, pattern: TraitPattern) -> bool {
        self.record(thing).fits(pattern)
    }

    pub fn traits(&self, thing: ThingId) -> impl Iterator<Item = TraitId> + '_ {
        self.record(thing).traits()
    }

    /// Everything with a trait or of a kind, in order of id.
    #[inline]
    pub fn members(&self, id: TraitId) -> impl ExactSizeIterator<Item = ThingId> + '_ {
        self.state.members[id.index()].iter()
    }

    #[inline]
    pub fn property(&self, thing: ThingId, id: PropertyId) -> Option<&Value> {
        self.properties(thing).iter().find(|entry| entry.0 == id).map(|entry| &entry.1)
    }

    #[inline]
    pub fn properties(&self, thing: ThingId) -> &[(PropertyId, Value)] {
        &self.record(thing).rare().properties
    }

    #[inline]
    pub fn variable(&self, id: VariableId) -> Option<&Value> {
        self.state.variables[id.index()].as_ref()
    }

    pub fn related(&self, id: RelationId, from: ThingId, to: ThingId) -> bool {
        self.state.relations.contains(&(id, from, to))
    }

    /// All that a thing has a relation to, in order of id.
    pub fn related_from(&self, id: RelationId, from: ThingId) -> impl Iterator<Item = ThingId> + '_ {
        self.state.relations.range((id, from, ThingId(0))..=(id, from, ThingId(u32::MAX))).map(|pair| pair.2)
    }

    pub fn relations(&self) -> impl Iterator<Item = (RelationId, ThingId, ThingId)> + '_ {
        self.state.relations.iter().copied()
    }

    pub fn counter(&self, counter: Counter) -> u32 {
        self.state.counters.get(&counter).copied().unwrap_or(0)
    }

    /// The counters that are above zero.
    pub fn counters(&self) -> impl Iterator<Item = (Counter, u32)> + '_ {
        self.state.counters.iter().map(|(&counter, &count)| (counter, count))
    }

    #[inline]
    pub fn progress(&self) -> Progress {
        self.state.progress
    }

    #[inline]
    pub fn naming(&self, thing: ThingId) -> Option<&Naming> {
        self.record(thing).rare().naming.as_deref()
    }

    pub fn renamed(&self) -> impl ExactSizeIterator<Item = ThingId> + '_ {
        self.state.renamed.iter()
    }

    /// The things made in play, oldest first.
    pub fn created(&self) -> impl ExactSizeIterator<Item = ThingId> + use<> {
        (self.declared..self.thing_count()).map(ThingId::at)
    }

    /// The kind of a thing that was made in play.
    #[inline]
    pub fn made_as(&self, thing: ThingId) -> Option<TraitId> {
        self.record(thing).rare().made_as
    }

    /// Roughly how much the variables, properties and relations that were set in play hold.
    pub fn kept_bytes(&self) -> usize {
        const ENTRY: usize = 64;
        self.state.value_bytes + ENTRY * (self.state.relations.len() + self.state.counters.len())
    }

    /// How many things it holds at any depth, and how deep they lie.
    pub fn extent(&self, thing: ThingId) -> (usize, usize) {
        let inner = self.contents(thing).iter().map(|&inner| self.extent(inner));
        inner.fold((0, 0), |(count, depth), inner| (count + 1 + inner.0, depth.max(1 + inner.1)))
    }

    #[inline]
    pub fn last_seen(&self, thing: ThingId) -> Option<Sighting> {
        self.record(thing).sighting()
    }

    pub fn last_used(&self, thing: ThingId) -> Option<u32> {
        self.record(thing).last_used()
    }

    /// The things that differ in, or are missing from, another world of the same story.
    pub fn differences<'a>(&'a self, other: &'a World) -> impl Iterator<Item = ThingId> + 'a {
        self.state.things.differences(&other.state.things).map(ThingId::at)
    }
}

/// Changing.
impl World {
    /// The first thing, in order of id, to have been renamed, made or unmade since this was last asked.
    pub fn take_name_changes(&mut self) -> Option<ThingId> {
        self.names_changed_from.take()
    }

    /// Moves a thing, or takes it off stage. It is then `moved`, and no longer worn, a part or widespread.
    pub fn move_to(&mut self, thing: ThingId, holder: Option<ThingId>) -> Result<(), MoveError> {
        if self.holder(thing) != holder {
            self.place(thing, holder)?;
            self.set_trait(thing, TraitId::MOVED, true);
            self.set_trait(thing, TraitId::WORN, false);
            self.set_trait(thing, TraitId::PART, false);
        }
        self.set_trait(thing, TraitId::WIDESPREAD, false);
        Ok(())
    }

    /// Sets a thing's holder and leaves its traits alone.
    pub fn place(&mut self, thing: ThingId, holder: Option<ThingId>) -> Result<(), MoveError> {
        if let Some(holder) = holder {
            if self.has(thing, TraitId::ROOM) || self.has(thing, TraitId::TOPIC) {
                return Err(MoveError::NotAThing);
            }
            let holds_any = !self.contents(thing).is_empty();
            if holder == thing || holds_any && self.holders(holder).any(|outer| outer == thing) {
                return Err(MoveError::Cycle);
            }
        }
        if self.holder(thing) != holder {
            self.change(Change::Holder(thing, holder));
        }
        Ok(())
    }

    /// Gives or takes a trait. Locking a thing closes it, and opening it unlocks it.
    pub fn set_trait(&mut self, thing: ThingId, id: TraitId, on: bool) {
        if self.has(thing, id) == on {
            return;
        }
        self.change(Change::FlipTrait(thing, id));
        match (id, on) {
            (TraitId::LOCKED, true) => self.set_trait(thing, TraitId::OPEN, false),
            (TraitId::OPEN, true) => self.set_trait(thing, TraitId::LOCKED, false),
            _ => {}
        }
    }

    /// Sets a property, or with `None` returns it to what the program says.
    pub fn set_property(&mut self, thing: ThingId, id: PropertyId, value: Option<Value>) {
        if self.property(thing, id) != value.as_ref() {
            self.change(Change::Property(thing, id, value));
        }
    }

    /// Sets a variable, or with `None` returns it to what the program says.
    pub fn set_variable(&mut self, id: VariableId, value: Option<Value>) {
        if self.variable(id) != value.as_ref() {
            self.change(Change::Variable(id, value));
        }
    }

    /// Changes one cell of a variable or property that has been set. An edit that does not fit changes nothing.
    pub fn edit(&mut self, home: Storage, path: Vec<PathStep>, edit: Edit) {
        self.change(Change::Cell(Box::new(CellChange { home, path, edit })));
    }

    pub fn set_related(&mut self, id: RelationId, from: ThingId, to: ThingId, holds: bool) {
        if self.related(id, from, to) != holds {
            self.change(Change::FlipRelation(id, from, to));
        }
    }

    pub fn set_counter(&mut self, counter: Counter, count: u32) {
        if self.counter(counter) != count {
            self.change(Change::Counter(counter, count));
        }
    }

    pub fn set_progress(&mut self, progress: Progress) {
        let is_only_turn = progress == Progress { turn: progress.turn, ..self.progress() };
        self.change(if is_only_turn { Change::Turn(progress.turn) } else { Change::Progress(progress) });
    }

    pub fn set_naming(&mut self, thing: ThingId, naming: Option<Naming>) {
        if self.naming(thing) != naming.as_ref() {
            self.change(Change::Naming(thing, naming.map(Arc::new)));
        }
    }

    #[inline]
    pub fn set_last_seen(&mut self, thing: ThingId, sighting: Option<Sighting>) {
        if self.last_seen(thing) != sighting {
            self.change(Change::Sighting(thing, sighting));
        }
    }

    pub fn set_last_used(&mut self, thing: ThingId, turn: Option<u32>) {
        if self.last_used(thing) != turn {
            self.change(Change::LastUsed(thing, turn));
        }
    }

    /// Makes a thing of a kind, off stage.
    pub fn create(&mut self, kind: TraitId, traits: &[TraitId]) -> ThingId {
        let thing = ThingId::at(self.thing_count());
        self.change(Change::Push(Some(kind)));
        traits.iter().for_each(|&id| self.set_trait(thing, id, true));
        thing
    }

    /// Becomes `start`, by changes that can be undone. It is a world of the same story, and of the things made in play
    /// one world has all that the other has.
    pub fn reset_to(&mut self, start: &World) {
        for thing in start.created().skip(self.created().len()) {
            self.change(Change::Push(start.made_as(thing)));
        }
        let changed: Vec<ThingId> = self.differences(start).collect();
        let blank = ThingData::default();
        let original = |thing: ThingId| if thing.index() < start.thing_count() { start.record(thing) } else { &blank };
        // Everything leaves before anything arrives, so that no step forms a cycle.
        for &thing in &changed {
            self.change(Change::Holder(thing, None));
        }
        for &thing in &changed {
            self.reset_thing(thing, original(thing));
        }
        for _ in start.thing_count()..self.thing_count() {
            self.change(Change::Pop);
        }
        for id in (0..self.state.variables.len()).map(VariableId::at) {
            self.set_variable(id, start.variable(id).cloned());
        }
        for &(id, from, to) in Shared::clone(&self.state.relations).symmetric_difference(&start.state.relations) {
            self.change(Change::FlipRelation(id, from, to));
        }
        for &counter in Shared::clone(&self.state.counters).keys().chain(start.state.counters.keys()) {
            self.set_counter(counter, start.counter(counter));
        }
        self.set_progress(start.progress());
    }

    fn reset_thing(&mut self, thing: ThingId, original: &ThingData) {
        let current = self.record(thing).clone();
        self.change(Change::Holder(thing, original.holder()));
        for id in current.traits().chain(original.traits()) {
            if current.has(id) != original.has(id) {
                self.change(Change::FlipTrait(thing, id));
            }
        }
        current.rare().properties.iter().for_each(|&(id, _)| self.set_property(thing, id, None));
        original.rare().properties.iter().for_each(|(id, value)| self.set_property(thing, *id, Some(value.clone())));
        self.set_naming(thing, original.rare().naming.as_deref().cloned());
        self.set_last_seen(thing, original.sighting());
        self.set_last_used(thing, original.last_used());
    }
}

//! All that the resolver knows of a world.

use std::borrow::Cow;

use prithee_model::{ActionId, DirectionId, Message, Name, Noun, Sieve, SmolStr, Text, ThingId};
use prithee_parser::{Names, PatternId, SlotKind, WordId};
use smallvec::SmallVec;

use crate::outcome::{Argument, Plan};

bitflags::bitflags! {
    /// What bears on how a thing is placed, and on whether ALL covers it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Facts: u16 {
        const ROOM = 1;
        const PERSON = 1 << 1;
        const CONTAINER = 1 << 2;
        const SUPPORTER = 1 << 3;
        const FIXED = 1 << 4;
        const SCENERY = 1 << 5;
        const WORN = 1 << 6;
        const PART = 1 << 7;
        const HIDDEN = 1 << 8;
        /// It is closed, and what is in it cannot be seen.
        const SHUT = 1 << 9;
        const CLOSED = 1 << 10;
        const TOPIC = 1 << 11;
        /// It answers only to the story's own words for it.
        const EXACT = 1 << 12;
    }
}

/// A state that players can see and type, such as "open" or "full".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// As it is shown in brackets.
    pub hint: SmolStr,
    /// As it is shown before a noun.
    pub qualifier: SmolStr,
    pub words: Names,
}

impl State {
    /// The first phrase is the hint. One with a hyphen, if there is one, goes before a noun.
    pub fn new(phrases: &[SmolStr], words: Names) -> Self {
        let hint = phrases.first().cloned().unwrap_or_default();
        Self { qualifier: phrases.iter().find(|phrase| phrase.contains('-')).unwrap_or(&hint).clone(), hint, words }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotInfo {
    pub name: SmolStr,
    pub kind: SlotKind,
    /// Anything seen earlier may fill it.
    pub is_known: bool,
    /// So may one that was never seen.
    pub is_anywhere: bool,
    /// Its words must read as an amount, a named value or the like.
    pub is_value: bool,
    /// Not just any words will do for its text or topic, so that its pattern can stand beside one for a thing.
    pub is_strict: bool,
    pub is_optional: bool,
    /// Only a person makes sense in it.
    pub takes_person: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActionInfo {
    pub name: SmolStr,
    pub slots: Vec<SlotInfo>,
    /// It is never done on a guess.
    pub is_risky: bool,
    /// It saves, restores or leaves the game, or takes a move back.
    pub is_urgent: bool,
    /// It is a mere look, so a wrong guess does no harm.
    pub is_glance: bool,
    /// A noun typed alone may run it.
    pub examines: bool,
    /// It has nothing to do but reply.
    pub is_idle: bool,
}

impl ActionInfo {
    /// The one among these that a bare noun runs.
    pub fn examine(actions: &[Self]) -> Option<ActionId> {
        let takes_thing = |action: &Self| action.slots.first().is_some_and(|slot| slot.kind == SlotKind::Thing);
        actions.iter().rposition(|action| action.examines && takes_thing(action)).map(ActionId::at)
    }
}

/// How much sense a thing makes in a slot. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Suitability {
    /// False if the action plainly cannot apply to it.
    pub is_expected: bool,
    pub rank: u64,
}

/// A world, as far as choosing things needs it. Things are numbered in order of declaration.
///
/// Where a method takes `slots`, they hold the thing in each of the action's slots, where that is settled.
pub trait Scene {
    fn player(&self) -> ThingId;

    /// Everything that the actor can perceive, without the room.
    fn scope(&self, actor: ThingId) -> Cow<'_, [ThingId]>;

    fn names(&self, thing: ThingId) -> &Names;

    /// Those of the things that have either word in a name. All that do are in the sieve.
    fn having_word(&self, things: &[ThingId], sieve: Sieve, words: [WordId; 2]) -> SmallVec<[ThingId; 4]> {
        let mut found = SmallVec::new();
        let has_it = |thing: &&ThingId| sieve.may_have(thing.0) && self.names(**thing).has_either(words);
        things.iter().filter(has_it).for_each(|&thing| found.push(thing));
        found
    }

    fn noun(&self, thing: ThingId) -> Noun;

    /// Whether it is printed under a name that is not its own, so that its other names must not be shown.
    fn is_disguised(&self, _thing: ThingId) -> bool {
        false
    }

    /// The id by which a host knows the thing.
    fn key(&self, thing: ThingId) -> String;

    fn holder(&self, thing: ThingId) -> Option<ThingId>;

    fn facts(&self, thing: ThingId) -> Facts;

    /// What to say if a text slot takes only some words, and not these.
    fn objection(&self, _action: ActionId, _slot: usize, _words: &str) -> Option<Message> {
        None
    }

    /// Whether a pattern's condition holds, or could once the slots that it speaks of are settled.
    fn admits(&self, _pattern: PatternId, _actor: ThingId, _arguments: &[Argument]) -> bool {
        true
    }

    /// Whether any state has this word.
    fn is_state_word(&self, word: WordId) -> bool;

    /// The states that the thing is in, the most telling first.
    fn states(&self, thing: ThingId) -> SmallVec<[&State; 4]>;

    /// Whether the word is for a state that the thing has been given, and is not in now.
    fn is_rival_state(&self, thing: ThingId, word: WordId) -> bool;

    /// What the player would read on examining the thing.
    fn description(&self, thing: ThingId) -> String;

    /// The thing's own wording of what tells it from others.
    fn own_hint(&self, thing: ThingId) -> Option<Text>;

    /// What the story multiplies the thing's score by.
    fn bias(&self, thing: ThingId) -> f64;

    fn last_used(&self, thing: ThingId) -> Option<u32>;

    /// The holder and the room in which the player last saw it. A visited room is both.
    fn last_seen(&self, thing: ThingId) -> Option<(ThingId, ThingId)>;

    /// The rooms that the player has been in.
    fn visited(&self) -> Vec<ThingId>;

    /// What the player reads about the actor's surroundings.
    fn prose(&self, actor: ThingId) -> String;

    /// The directions in which the actor's room has an exit, each with the word for it.
    fn exits(&self, _actor: ThingId) -> Vec<(DirectionId, SmolStr)> {
        Vec::new()
    }

    /// The rooms that those exits lead to.
    fn neighbours(&self, _actor: ThingId) -> Vec<(DirectionId, ThingId)> {
        Vec::new()
    }

    /// What this person will talk about, each with the thing whose names also raise it.
    fn topics(&self, person: ThingId) -> Vec<(ThingId, Option<ThingId>)>;

    fn action(&self, action: ActionId) -> &ActionInfo;

    /// What a bare noun does.
    fn examine(&self) -> Option<ActionId>;

    fn suitability(&self, action: ActionId, actor: ThingId, slot: usize, slots: &[Option<ThingId>]) -> Suitability;

    /// The first half of [`suitability`](Self::suitability), for a scene that can tell it sooner.
    fn is_expected(&self, action: ActionId, actor: ThingId, slot: usize, slots: &[Option<ThingId>]) -> bool {
        self.suitability(action, actor, slot, slots).is_expected
    }

    /// Whether the story has a rule of its own for this, which then means something however senseless it looks.
    fn has_rule_for(&self, plan: &Plan) -> bool;

    /// Whether ALL covers the thing in the action's first slot, if the action has its own meaning for ALL.
    fn is_in_all(&self, action: ActionId, actor: ThingId, slots: &[Option<ThingId>]) -> Option<bool>;

    /// The thing that fills a slot that the player left out.
    fn default_for(&self, action: ActionId, actor: ThingId, slot: usize, slots: &[Option<ThingId>]) -> Option<ThingId>;

    /// Whether the action will itself fill a slot that the player left out, with something other than a thing.
    fn has_default(&self, _action: ActionId, _actor: ThingId, _slot: usize, _slots: &[Option<ThingId>]) -> bool {
        false
    }
}

/// What the resolver asks of a language provider in order to speak.
pub trait Wording {
    fn word(&self, message: &Message) -> Text;

    fn has_message(&self, id: &str) -> bool;

    /// The words of a state, as they are said of this thing.
    fn agreeing(&self, words: &str, thing: &Noun) -> Text;

    /// Analyses words that name no thing, so that a message can agree with them.
    fn name(&self, words: &str) -> Name;
}

//! A game's world, as the resolver sees it.

use std::borrow::Cow;
use std::cell::RefCell;

use prithee_model::{ActionId, DirectionId, Message, Name, Noun, SmolStr, Text, ThingId};
use prithee_parser::{Names, PatternId, WordId};
use prithee_resolver::{ActionInfo, Argument, Facts, Plan, Scene, State, Suitability, Wording};
use prithee_runtime::{Budget, CurrentExit, Fault, Perception, Runner, StateOrigin, StateWord};
use prithee_story::{Action, Phase, RuleId, Rules, Slot, Story, Type};
use prithee_world::{PropertyId, TraitId, Value, World};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::typed;
use crate::words::GameVocabulary;

const FACTS: [(TraitId, Facts); 12] = [
    (TraitId::ROOM, Facts::ROOM),
    (TraitId::PERSON, Facts::PERSON),
    (TraitId::CONTAINER, Facts::CONTAINER),
    (TraitId::SUPPORTER, Facts::SUPPORTER),
    (TraitId::FIXED, Facts::FIXED),
    (TraitId::DOOR, Facts::FIXED),
    (TraitId::SCENERY, Facts::SCENERY),
    (TraitId::WIDESPREAD, Facts::SCENERY),
    (TraitId::WORN, Facts::WORN),
    (TraitId::PART, Facts::PART),
    (TraitId::HIDDEN, Facts::HIDDEN),
    (TraitId::TOPIC, Facts::TOPIC),
];

pub(crate) struct View<'a> {
    story: &'a Story,
    world: &'a World,
    words: &'a GameVocabulary,
    /// What the player can perceive.
    scope: &'a [ThingId],
    budget: Option<&'a Budget>,
    /// The states of each thing that has been asked about. The world cannot change meanwhile.
    states: RefCell<FxHashMap<ThingId, SmallVec<[&'a State; 4]>>>,
    /// The first fault in the story's code. The resolver carries on, and its outcome is then thrown away.
    fault: RefCell<Option<Fault>>,
}

impl<'a> View<'a> {
    pub fn new(
        story: &'a Story,
        world: &'a World,
        words: &'a GameVocabulary,
        scope: &'a [ThingId],
        budget: Option<&'a Budget>,
    ) -> Self {
        Self { story, world, words, scope, budget, states: RefCell::default(), fault: RefCell::new(None) }
    }

    pub fn into_fault(self) -> Option<Fault> {
        self.fault.into_inner()
    }

    fn ask<T: Default>(&self, question: impl FnOnce(&mut Runner<'a>) -> Result<T, Fault>) -> T {
        // One runaway preference must not be run again for each candidate.
        if self.fault.borrow().is_some() {
            return T::default();
        }
        question(Runner::reading(self.story, self.world).within(self.budget)).unwrap_or_else(|fault| {
            self.fault.replace(Some(fault));
            T::default()
        })
    }
}

fn values(slots: &[Option<ThingId>]) -> SmallVec<[Value; 4]> {
    slots.iter().map(|&thing| thing.into()).collect()
}

impl View<'_> {
    fn known_exits(&self, actor: ThingId) -> impl Iterator<Item = CurrentExit<'_>> {
        self.ask(|runner| runner.ways_from(self.world.room_of(actor))).into_iter()
    }

    fn perception(&self) -> Perception<'_> {
        Perception { story: self.story, world: self.world }
    }

    fn default_value(&self, action: ActionId, actor: ThingId, slot: usize, slots: &[Option<ThingId>]) -> Value {
        let declared = &self.story.program.actions[action.index()].slots;
        if declared[slot].default.is_none()
            || declared[slot].default_uses.iter().any(|&used| slots[used].is_none() && !declared[used].optional)
        {
            return Value::Nothing;
        }
        self.ask(|runner| runner.default_for(action, slot, actor, &values(slots)))
    }

    /// What fills an action's slots, with the first thing of any list.
    pub fn values(&self, action: &Action, arguments: &[Argument]) -> SmallVec<[Value; 3]> {
        let value = |(slot, argument): (&Slot, &Argument)| match argument {
            Argument::Nothing => Value::Nothing,
            Argument::Things(things) => things.first().copied().into(),
            Argument::Direction(way) => (*way).into(),
            Argument::Number(number) => (*number).into(),
            Argument::Text(words) if slot.is_value() => self.slot_value(slot, words).unwrap_or_default(),
            Argument::Text(words) => Value::text(words),
            Argument::Topic { thing, words } => Value::subject(*thing, words),
        };
        action.slots.iter().zip(arguments).map(value).collect()
    }

    /// What a slot's words stand for, or else what to tell the player.
    pub fn slot_value(&self, slot: &Slot, words: &str) -> Result<Value, Message> {
        let Some(reader) = slot.reader else {
            return typed::value(self.story, slot.ty, words).ok_or_else(|| typed::advice(self.story, slot.ty, words));
        };
        let read =
            self.ask(|runner| runner.read_slot(reader, words).map(Some)).unwrap_or_else(|| Err(Default::default()));
        read.map_err(|reason| match reason.is_blank() {
            true => Message::new("not_readable").with("words", words),
            false => Message::new("slot_refused").with("reason", Text::clone(&reason)),
        })
    }
}

impl Scene for View<'_> {
    #[inline]
    fn player(&self) -> ThingId {
        self.world.player()
    }

    fn scope(&self, actor: ThingId) -> Cow<'_, [ThingId]> {
        if actor == self.player() {
            return Cow::Borrowed(self.scope);
        }
        // An order cannot name what the player does not know to be there.
        let mut scope = Vec::new();
        self.perception().scope(actor, &mut scope);
        scope.retain(|&thing| self.world.last_seen(thing).is_some());
        Cow::Owned(scope)
    }

    #[inline]
    fn names(&self, thing: ThingId) -> &Names {
        self.words.names(self.story, thing)
    }

    fn noun(&self, thing: ThingId) -> Noun {
        let worked_out = self.story.hooks.printed_name.and_then(|_| self.ask(|runner| runner.noun(thing).map(Some)));
        worked_out.unwrap_or_else(|| self.story.noun(self.world, thing))
    }

    fn is_disguised(&self, thing: ThingId) -> bool {
        let own = self.story.name(self.world, thing);
        self.words.worked_out(thing).is_some_and(|printed| !printed.text.contains(own.text.as_str()))
    }

    fn key(&self, thing: ThingId) -> String {
        self.story.key(self.world, thing).into()
    }

    fn holder(&self, thing: ThingId) -> Option<ThingId> {
        self.world.holder(thing)
    }

    fn facts(&self, thing: ThingId) -> Facts {
        let (has, mut facts) = (self.world.trait_test(thing), Facts::empty());
        FACTS.iter().filter(|&&(id, _)| has(id)).for_each(|&(_, fact)| facts |= fact);
        facts.set(Facts::EXACT, self.story.lexicon.exact.is_some_and(has));
        facts.set(Facts::CLOSED, facts.contains(Facts::CONTAINER) && self.world.is_closed(thing));
        facts.set(Facts::SHUT, facts.contains(Facts::CLOSED) && !self.world.has(thing, TraitId::TRANSPARENT));
        facts
    }

    fn is_state_word(&self, word: WordId) -> bool {
        self.story.lexicon.state_words.contains(&word)
    }

    fn states(&self, thing: ThingId) -> SmallVec<[&State; 4]> {
        let (lexicon, mut known) = (&self.story.lexicon, self.states.borrow_mut());
        let state = |it: StateWord| match it.origin {
            StateOrigin::Word => lexicon.states.get(&it.word),
            StateOrigin::Named(id) => lexicon.named_states.get(&id),
            StateOrigin::Adjective(id) => lexicon.adjectives.get(id.index()),
        };
        let find = || self.ask(|runner| runner.state_words(thing)).into_iter().filter_map(state).collect();
        SmallVec::from_slice(known.entry(thing).or_insert_with(find))
    }

    fn is_rival_state(&self, thing: ThingId, word: WordId) -> bool {
        let (lexicon, types) = (&self.story.lexicon, &self.story.program.types);
        let has_it = |state: Option<&State>| state.is_some_and(|it| it.words.iter().any(|own| own.word == word));
        self.story.states(self.world, thing).any(|state| match &types[state.ty] {
            Type::State(words) => words.in_order.iter().any(|own| has_it(lexicon.states.get(own))),
            Type::Named(set) => types.values(*set).any(|id| has_it(lexicon.named_states.get(&id))),
            _ => false,
        })
    }

    fn objection(&self, action: ActionId, slot: usize, words: &str) -> Option<Message> {
        let slot = &self.story.program.actions[action.index()].slots[slot];
        slot.is_value().then(|| self.slot_value(slot, words).err())?
    }

    fn admits(&self, pattern: PatternId, actor: ThingId, arguments: &[Argument]) -> bool {
        let Some(&(action, at)) = self.story.lexicon.conditional.get(&pattern) else { return true };
        let action = &self.story.program.actions[action.index()];
        let is_settled = |&slot: &usize| arguments.get(slot).is_some_and(|it| *it != Argument::Nothing);
        let Some(when) = action.grammar[at].when.as_ref().filter(|it| it.slots.iter().all(is_settled)) else {
            return true;
        };
        let mut args = self.values(action, arguments);
        let list = arguments.iter().position(|it| it.things().len() > 1);
        let mut holds = |item: Option<(usize, ThingId)>| {
            item.into_iter().for_each(|(slot, thing)| args[slot] = thing.into());
            self.ask(|runner| runner.preference_holds(when, actor, &args))
        };
        match list {
            Some(slot) => arguments[slot].things().iter().any(|&thing| holds(Some((slot, thing)))),
            None => holds(None),
        }
    }

    fn description(&self, thing: ThingId) -> String {
        let is_seen = self.perception().has_light(self.player());
        let text = is_seen.then(|| self.ask(|runner| runner.peek_text(thing, PropertyId::DESCRIPTION)));
        text.map(|text| text.to_string()).unwrap_or_default()
    }

    fn own_hint(&self, thing: ThingId) -> Option<Text> {
        let hint = self.ask(|runner| runner.peek_text(thing, PropertyId::DISTINCTION));
        (!hint.is_blank()).then(|| Text::clone(&hint))
    }

    fn bias(&self, thing: ThingId) -> f64 {
        match self.story.property(self.world, thing, PropertyId::BIAS) {
            Value::Number(percent) => *percent as f64 / 100.0,
            _ => 1.0,
        }
    }

    fn last_used(&self, thing: ThingId) -> Option<u32> {
        self.world.last_used(thing)
    }

    fn last_seen(&self, thing: ThingId) -> Option<(ThingId, ThingId)> {
        self.world.recollection(thing).map(|seen| (seen.holder, seen.room))
    }

    fn visited(&self) -> Vec<ThingId> {
        self.world.members(TraitId::VISITED).collect()
    }

    fn prose(&self, actor: ThingId) -> String {
        let room = self
            .world
            .room_of(actor)
            .filter(|&room| self.perception().has_light(actor) && self.world.surroundings(actor) == room);
        room.map(|room| self.ask(|runner| runner.peek_text(room, PropertyId::DESCRIPTION)).to_string())
            .unwrap_or_default()
    }

    fn exits(&self, actor: ThingId) -> Vec<(DirectionId, SmolStr)> {
        let word = |way| self.story.direction_words(way)[0].clone();
        self.known_exits(actor).map(|exit| (exit.direction, word(exit.direction))).collect()
    }

    fn neighbours(&self, actor: ThingId) -> Vec<(DirectionId, ThingId)> {
        self.known_exits(actor).filter_map(|exit| Some((exit.direction, exit.to?))).collect()
    }

    fn topics(&self, person: ThingId) -> Vec<(ThingId, Option<ThingId>)> {
        let topics = self.ask(|runner| runner.topics(person)).into_iter();
        topics
            .flat_map(|topic| {
                [None].into_iter().chain(topic.about.iter().copied().map(Some)).map(|about| (topic.thing, about))
            })
            .collect()
    }

    fn action(&self, action: ActionId) -> &ActionInfo {
        &self.story.lexicon.actions[action.index()]
    }

    fn examine(&self) -> Option<ActionId> {
        self.story.lexicon.examine
    }

    fn suitability(&self, action: ActionId, actor: ThingId, slot: usize, slots: &[Option<ThingId>]) -> Suitability {
        let (id, action, args) = (action, &self.story.program.actions[action.index()], values(slots));
        let mut suitability = Suitability { is_expected: true, rank: 0 };
        self.ask(|runner| {
            let conditions = action.expects.iter().chain(&action.prefers).enumerate().take(u64::BITS as usize);
            for (at, preference) in conditions.filter(|(_, preference)| preference.bears_on(slot, slots)) {
                let holds = runner.preference_holds(preference, actor, &args)?;
                suitability.is_expected &= holds || at >= action.expects.len();
                // Where the story does the action its own way, only the `prefer` lines tell such things apart.
                let counts = holds || at < action.expects.len() && runner.is_taken_over(id, actor, slot, &args);
                suitability.rank = suitability.rank << 1 | u64::from(counts);
            }
            Ok(())
        });
        suitability
    }

    fn is_expected(&self, action: ActionId, actor: ThingId, slot: usize, slots: &[Option<ThingId>]) -> bool {
        let (expects, args) = (&self.story.program.actions[action.index()].expects, values(slots));
        let mut bearing = expects.iter().filter(|expect| expect.bears_on(slot, slots));
        self.ask(|runner| {
            bearing.try_fold(true, |all, expect| Ok(all && runner.preference_holds(expect, actor, &args)?))
        })
    }

    fn has_rule_for(&self, plan: &Plan) -> bool {
        let (program, first) = (&self.story.program, |argument: &Argument| argument.things().first().copied());
        let args = values(&plan.arguments.iter().map(first).collect::<Vec<_>>());
        let things = || plan.arguments.iter().filter_map(first).chain(self.world.room_of(plan.actor));

        let is_own = |id: &RuleId| {
            let rule = &program.rules[id.index()];
            // A rule on `any` says nothing of this action.
            rule.actions.len() * 2 < program.actions.len()
                && !program.is_library(rule.at)
                && rule.arguments.iter().zip(&args).all(|(it, arg)| it.admits(self.world, arg))
        };
        let (is_player, mut spare) = (plan.actor == self.player(), Rules::new());
        [Phase::Before, Phase::Allow, Phase::Instead].into_iter().any(|phase| {
            self.story.rules.candidates((plan.action, phase), is_player, things(), &mut spare).iter().any(is_own)
        })
    }

    fn is_in_all(&self, action: ActionId, actor: ThingId, slots: &[Option<ThingId>]) -> Option<bool> {
        let all = self.story.program.actions[action.index()].all.as_ref()?;
        Some(self.ask(|runner| runner.preference_holds(all, actor, &values(slots))))
    }

    fn default_for(&self, action: ActionId, actor: ThingId, slot: usize, slots: &[Option<ThingId>]) -> Option<ThingId> {
        self.default_value(action, actor, slot, slots).thing()
    }

    fn has_default(&self, action: ActionId, actor: ThingId, slot: usize, slots: &[Option<ThingId>]) -> bool {
        self.default_value(action, actor, slot, slots) != Value::Nothing
    }
}

impl Wording for View<'_> {
    fn word(&self, message: &Message) -> Text {
        self.ask(|runner| runner.word(message))
    }

    fn has_message(&self, id: &str) -> bool {
        self.story.language.has_message(id) || self.story.program.messages.contains_key(id)
    }

    fn agreeing(&self, words: &str, thing: &Noun) -> Text {
        self.story.language.agreeing(words, thing)
    }

    fn name(&self, words: &str) -> Name {
        self.story.language.name(words)
    }
}

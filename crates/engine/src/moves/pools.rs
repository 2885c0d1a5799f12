//! Fills the slots of actions with what the player could name.

use std::cell::OnceCell;

use prithee_model::{ActionId, DirectionId, ThingId};
use prithee_resolver::Scene;
use prithee_runtime::Runner;
use prithee_story::{Condition, Mark, Phase, RuleTarget, Slot, SlotKind, SlotSet, Type, WhenRuleApplies};
use prithee_world::{TraitId, Value};
use smallvec::SmallVec;

use super::candidate::{Candidate, Filler, Grounds, filler_values, topic_value};
use super::names;
use crate::exits::known_exits;
use crate::game::Game;

/// The most moves that are considered at once.
const MOST_MOVES: usize = 10_000;

/// What the player could name in one actor's commands.
pub(super) struct Pools<'g> {
    game: &'g Game,
    actor: ThingId,
    in_view: Vec<Value>,
    known: OnceCell<Vec<Value>>,
    ways: OnceCell<Vec<Value>>,
    topics: OnceCell<Topics>,
}

struct Topics {
    values: Vec<Value>,
    /// Each topic, and who can be asked about it.
    speakers: Vec<(ThingId, ThingId)>,
}

impl<'g> Pools<'g> {
    pub fn of(game: &'g Game, actor: ThingId) -> Self {
        let mut in_view = game.view().scope(actor).into_owned();
        if actor != game.player() {
            in_view.retain(|thing| game.scope().binary_search(thing).is_ok());
        }
        let in_view = names::one_of_each(game, in_view).into_iter().map(Value::from).collect();
        Self { game, actor, in_view, known: OnceCell::new(), ways: OnceCell::new(), topics: OnceCell::new() }
    }

    /// For orders that name the player and nothing else.
    pub fn of_player_alone(game: &'g Game, actor: ThingId) -> Self {
        let in_view = vec![game.player().into()];
        let (known, ways) = (in_view.clone().into(), Vec::new().into());
        Self { in_view, known, ways, ..Self::of(game, actor) }
    }

    /// Adds the moves whose actions offer them.
    pub fn add_offered(&self, runner: &mut Runner, found: &mut Vec<Candidate>) {
        let (story, move_index) = (&*self.game.story, self.game.story.move_index());
        for &action in &move_index.offered {
            let (listing, declared) = (&move_index.actions[action.index()], &story.program.actions[action.index()]);
            let conditions: SmallVec<[_; 16]> = listing.conditions.iter().collect();
            if !runner.is_possible(&conditions, self.actor) {
                continue;
            }
            for &slots in &listing.offered {
                let named: SmallVec<[Vec<Value>; 4]> =
                    declared.slots.iter().map(|slot| self.named_values(slot)).collect();
                let pool = |(at, slot): (usize, &Slot)| {
                    if slots >> at & 1 == 1 { self.pool(slot).unwrap_or(&named[at][..]) } else { &[][..] }
                };
                let pools: SmallVec<[_; 4]> = declared.slots.iter().enumerate().map(pool).collect();
                let is_guess = declared.is(Mark::Opens) && slots.count_ones() > 1;
                let grounds = if is_guess { Grounds::Guess } else { Grounds::Offer };
                runner.fillings(&conditions, self.actor, (slots, &pools), &mut |chosen| {
                    found.extend(self.candidate(action, (slots, &pools), chosen, grounds));
                    found.len() < MOST_MOVES
                });
            }
        }
    }

    /// Adds the moves that one of the story's rules is written for.
    pub fn add_rule_targets(&self, runner: &mut Runner, found: &mut Vec<Candidate>) {
        let rule_targets = &self.game.story.move_index().rule_targets;
        if rule_targets.is_empty() {
            return;
        }
        let homes = self.in_view.iter().map(Value::thing).chain([None]);
        let homes = homes.chain(self.game.world.room_of(self.actor).map(Some));
        homes
            .filter_map(|home| rule_targets.get(&home))
            .flatten()
            .for_each(|target| self.follow(*target, runner, found));
    }

    fn follow(
        &self,
        RuleTarget { rule: id, action, slots, named }: RuleTarget,
        runner: &mut Runner,
        found: &mut Vec<Candidate>,
    ) {
        let (story, world) = (&*self.game.story, &self.game.world);
        let (rule, declared) = (&story.program.rules[id.index()], &story.program.actions[action.index()]);
        // A rule `by any` is no reason to give orders, and nor is one that reports what a character does unasked.
        let takes_orders = !rule.actor.0.is_empty() && matches!(rule.phase, Phase::Allow | Phase::Instead);
        if !rule.actor.admits(world, &self.actor.into()) || self.actor != self.game.player() && !takes_orders {
            return;
        }
        let filter = |at: usize| rule.arguments.get(at).filter(|filter| !filter.0.is_empty());
        let pool = |(at, slot): (usize, &Slot)| -> SmallVec<[Value; 2]> {
            if slots >> at & 1 == 0 {
                return SmallVec::new();
            }
            let fits = |value: &&Value| match filter(at) {
                Some(filter) => filter.admits(world, value),
                // As in GIVE anything TO THE JACKDAW.
                None => {
                    named >> at == 0
                        || named >> at & 1 == 1
                        || value.thing().is_none_or(|it| world.holder(it) == Some(self.actor))
                }
            };
            self.pool(slot).unwrap_or(&self.named_values(slot)).iter().filter(fits).cloned().collect()
        };
        let owned: SmallVec<[_; 4]> = declared.slots.iter().enumerate().map(pool).collect();
        let pools: SmallVec<[_; 4]> = owned.iter().map(|pool| &pool[..]).collect();
        let listing = &story.move_index().actions[action.index()];
        let bears = |it: &&Condition| {
            it.when_rule_applies == WhenRuleApplies::Always
                || it.when_rule_applies == WhenRuleApplies::OtherSlots && it.slots != 0 && it.slots & named == 0
        };
        let conditions: SmallVec<[_; 8]> = listing.conditions.iter().filter(bears).collect();
        if !conditions.is_empty() && !runner.is_possible(&conditions, self.actor) {
            return;
        }
        let grounds = if rule.phase == Phase::Instead { Grounds::Instead } else { Grounds::Rule };
        let mut own = SmallVec::<[_; 2]>::new();
        runner.fillings(&conditions, self.actor, (slots, &pools), &mut |chosen| {
            own.extend(self.candidate(action, (slots, &pools), chosen, grounds));
            found.len() + own.len() < MOST_MOVES
        });
        own.retain(|it| runner.would_apply(id, action, self.actor, &filler_values(self.game, &it.fillers)));
        found.extend(own);
    }

    /// The move, unless it names a thing twice, or a topic that is someone else's.
    fn candidate(
        &self,
        action: ActionId,
        (slots, pools): (SlotSet, &[&[Value]]),
        chosen: &[u32],
        grounds: Grounds,
    ) -> Option<Candidate> {
        let mut fillers = SmallVec::<[_; 4]>::new();
        for (at, pool) in pools.iter().enumerate() {
            let filler = match pool.get(chosen[at] as usize).filter(|_| slots >> at & 1 == 1) {
                Some(&Value::Thing(thing)) if fillers.contains(&Filler::Thing(thing)) => return None,
                Some(&Value::Thing(thing)) => Filler::Thing(thing),
                Some(&Value::Direction(way)) => Filler::Way(way),
                Some(&Value::Named(id)) => Filler::Named(id),
                Some(subject) => Filler::Topic(subject.thing()?),
                None => Filler::Nothing,
            };
            fillers.push(filler);
        }
        let ordered = Some(self.actor).filter(|&actor| actor != self.game.player());
        let candidate = Candidate { ordered, action, fillers, grounds };
        let is_apt = |filler: &Filler| match *filler {
            Filler::Topic(topic) => candidate.things().any(|it| self.topics().speakers.contains(&(topic, it))),
            _ => true,
        };
        candidate.fillers.iter().all(is_apt).then_some(candidate)
    }

    /// What could fill a slot, if it is not one for typed words.
    fn pool(&self, slot: &Slot) -> Option<&[Value]> {
        Some(match slot.kind {
            SlotKind::Thing if slot.known => self.known.get_or_init(|| {
                let rooms =
                    self.game.world.members(TraitId::VISITED).filter(|&it| self.game.world.has(it, TraitId::ROOM));
                self.in_view.iter().cloned().chain(rooms.map(Value::from)).collect()
            }),
            SlotKind::Thing => &self.in_view,
            SlotKind::Direction => self.ways.get_or_init(|| self.known_ways().into_iter().map(Value::from).collect()),
            SlotKind::Topic => &self.topics().values,
            SlotKind::Number | SlotKind::Text => return None,
        })
    }

    fn named_values(&self, slot: &Slot) -> Vec<Value> {
        let types = &self.game.story.program.types;
        if let Type::Named(set) = types[slot.ty] { types.values(set).map(Value::Named).collect() } else { Vec::new() }
    }

    /// What EXITS would tell of. Where it tells of nothing, as in the dark, the player still knows the way back.
    fn known_ways(&self) -> Vec<DirectionId> {
        let (game, mut ways) = (self.game, known_exits(self.game));
        if ways.is_empty() {
            let property = game.story.program.library_property("previous_room");
            let last = property.and_then(|id| game.story.property(&game.world, game.player(), id).thing());
            let exits = game.view().neighbours(game.player()).into_iter();
            ways.extend(exits.filter(|&(_, room)| Some(room) == last).map(|(way, _)| way).take(1));
        }
        ways
    }

    /// A topic that is about things is unknown until one of them has been seen, or someone suggests it.
    fn topics(&self) -> &Topics {
        self.topics.get_or_init(|| {
            let (world, mut pairs) = (&self.game.world, Vec::new());
            let mut runner = Runner::reading(&self.game.story, world);
            for speaker in self.in_view.iter().filter_map(Value::thing) {
                for topic in runner.topics(speaker).unwrap_or_default() {
                    let is_seen = topic.about.iter().any(|&thing| world.recollection(thing).is_some());
                    if is_seen || topic.about.is_empty() || world.has(topic.thing, TraitId::SUGGESTED) {
                        pairs.push((topic.thing, speaker));
                    }
                }
            }
            pairs.sort_unstable();
            let topics = pairs.chunk_by(|a, b| a.0 == b.0).map(|same| topic_value(self.game, same[0].0));
            Topics { values: topics.collect(), speakers: pairs }
        })
    }
}

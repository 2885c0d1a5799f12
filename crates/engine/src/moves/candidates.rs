//! Finds the moves that are worth listing: those that are offered, and those that the story has a rule for.

use std::cell::OnceCell;

use prithee_model::{ActionId, DirectionId, ThingId};
use prithee_resolver::Scene;
use prithee_runtime::{Attempt, Budget, PredictedOutcome, Runner};
use prithee_story::{Condition, Force, Lead, Mark, Phase, Slot, SlotKind, SlotSet, Type};
use prithee_world::{NamedId, TraitId, Value, World};
use smallvec::SmallVec;

use crate::game::Game;

/// The most moves that are considered at once.
const MOST_MOVES: usize = 10_000;

/// What is in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Filler {
    Nothing,
    Thing(ThingId),
    Way(DirectionId),
    Topic(ThingId),
    Named(NamedId),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    /// Whoever is told to do it.
    pub ordered: Option<ThingId>,
    pub action: ActionId,
    pub fillers: SmallVec<[Filler; 4]>,
    grounds: Grounds,
}

/// Why a move is considered, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Grounds {
    /// It tries a key, and is listed whether or not that fits.
    Guess,
    /// An `instead` rule is written for it.
    Instead,
    Rule,
    Offer,
}

impl Candidate {
    pub fn things(&self) -> impl Iterator<Item = ThingId> {
        self.fillers.iter().filter_map(|filler| if let Filler::Thing(thing) = filler { Some(*thing) } else { None })
    }
}

/// What the player could name in one actor's commands.
struct Pools<'g> {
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

impl Game {
    /// The player's own moves by action, and then orders.
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let (budget, mut found) = (Budget::default(), Vec::with_capacity(32));
        let others = self.scope().iter().filter(|&&it| it != self.player() && self.world.has(it, TraitId::PERSON));
        let mut has_leads = false;
        for &actor in [self.player()].iter().chain(others) {
            let pools = Pools::of(self, actor);
            let mut runner = Runner::reading(&self.story, &self.world);
            runner.within(Some(&budget));
            if actor == self.player() || self.world.has(actor, TraitId::OBEDIENT) {
                pools.offered(&mut runner, &mut found);
            } else {
                // Anyone may be asked to come along.
                let in_view = vec![self.player().into()];
                let (known, ways) = (in_view.clone().into(), Vec::new().into());
                Pools { in_view, known, ways, ..Pools::of(self, actor) }.offered(&mut runner, &mut found);
            }
            let offered = found.len();
            pools.led_to(&mut runner, &mut found);
            has_leads |= found.len() > offered;
        }
        if has_leads {
            found.sort_unstable();
            found.dedup_by(|a, b| (a.ordered, a.action, &a.fillers) == (b.ordered, b.action, &b.fillers));
        }
        let mut trial = None;
        found.retain(|it| it.grounds == Grounds::Guess || self.is_decided(it) || self.try_out(it, &mut trial, &budget));
        found
    }

    /// The player's moves that anyone could think of from the look of things. The story's rules have no say in them,
    /// and its own actions are among them only if they have an `offer`.
    pub(super) fn evident_candidates(&self) -> Vec<Candidate> {
        let (budget, mut found, program) = (Budget::default(), Vec::new(), &self.story.program);
        Pools::of(self, self.player())
            .offered(&mut Runner::reading(&self.story, &self.world).within(Some(&budget)), &mut found);
        let is_secret = |filler: &Filler| matches!(*filler, Filler::Topic(it) if !self.world.has(it, TraitId::SUGGESTED) && !self.world.has(it, TraitId::DISCUSSED));
        found.retain(|it| !program.actions[it.action.index()].offers.is_empty() && !it.fillers.iter().any(is_secret));
        found
    }

    /// Whether the conditions that it has met are all that could stop it.
    fn is_decided(&self, it: &Candidate) -> bool {
        let (rules, player) = (&self.story.rules, self.player());
        let is_ruled = |phase| {
            let things = || it.things().chain([player]).chain(self.world.room_of(player));
            rules.has_rules(it.action, phase) && !rules.rules(it.action, phase, true, things()).is_empty()
        };
        (it.grounds, it.ordered) == (Grounds::Offer, None)
            && self.story.repertoire().listings[it.action.index()].is_decided
            && !it.fillers.contains(&Filler::Nothing)
            && !is_ruled(Phase::Before)
            && !is_ruled(Phase::Instead)
    }

    /// Whether to list it, by what would become of it.
    fn try_out(&self, it: &Candidate, trial: &mut Option<World>, budget: &Budget) -> bool {
        let world = trial.get_or_insert_with(|| self.world.fork());
        let (mark, args) = (world.mark(), self.values(&it.fillers));
        let (actor, ordered) = (it.ordered.unwrap_or(self.player()), it.ordered.is_some());
        let attempt = Attempt { action: it.action, actor, args: &args, ordered, qualifiers: &[] };
        let prospect =
            Runner::new(&self.story, world, &mut Vec::new(), &mut Vec::new()).within(Some(budget)).foresee(attempt);
        // A lock is an obstacle whether or not the player happens to hold its key, or the list would say which.
        let has_unlocked = world.members(TraitId::LOCKED).len() < self.world.members(TraitId::LOCKED).len();
        world.rollback(mark);
        if has_unlocked || prospect == PredictedOutcome::Obstructed || self.is_locked_out(it) {
            return self.is_worth_meeting(it);
        }
        prospect == PredictedOutcome::GoesAhead
    }

    /// Whether it opens something that is locked, or goes through it.
    fn is_locked_out(&self, it: &Candidate) -> bool {
        let action = &self.story.program.actions[it.action.index()];
        let lock = match it.fillers.first() {
            Some(&Filler::Thing(thing)) if action.is(Mark::Opens) && it.things().count() == 1 => Some(thing),
            Some(&Filler::Way(way)) if action.is(Mark::Travels) => {
                let exits = self.ways_from(self.world.room_of(self.player()));
                exits.into_iter().find(|exit| exit.direction == way).and_then(|exit| exit.door)
            }
            _ => None,
        };
        lock.is_some_and(|lock| self.world.has(lock, TraitId::LOCKED))
    }

    /// An obstacle is for the player to come upon. Most orders, pairs and carried things would only swamp the list.
    fn is_worth_meeting(&self, it: &Candidate) -> bool {
        let are_carried = it.things().all(|thing| self.world.is_within(thing, self.player()));
        match it.things().count() {
            _ if it.ordered.is_some() => it.things().eq([self.player()]),
            0 => true,
            1 => !are_carried || it.grounds == Grounds::Rule,
            _ => !are_carried && it.grounds == Grounds::Instead,
        }
    }

    fn values(&self, fillers: &[Filler]) -> SmallVec<[Value; 3]> {
        let value = |filler: &Filler| match *filler {
            Filler::Nothing => Value::Nothing,
            Filler::Thing(thing) => thing.into(),
            Filler::Way(way) => way.into(),
            Filler::Topic(topic) => self.topic_value(topic),
            Filler::Named(id) => Value::Named(id),
        };
        fillers.iter().map(value).collect()
    }

    fn topic_value(&self, topic: ThingId) -> Value {
        Value::subject(Some(topic), &self.story.name(&self.world, topic).text)
    }
}

impl<'g> Pools<'g> {
    fn of(game: &'g Game, actor: ThingId) -> Self {
        let mut in_view = game.view().scope(actor).into_owned();
        if actor != game.player() {
            in_view.retain(|thing| game.scope().binary_search(thing).is_ok());
        }
        let in_view = game.one_of_each(in_view).into_iter().map(Value::from).collect();
        Self { game, actor, in_view, known: OnceCell::new(), ways: OnceCell::new(), topics: OnceCell::new() }
    }

    fn offered(&self, runner: &mut Runner, found: &mut Vec<Candidate>) {
        let (story, repertoire) = (&*self.game.story, self.game.story.repertoire());
        for &action in &repertoire.offered {
            let (listing, declared) = (&repertoire.listings[action.index()], &story.program.actions[action.index()]);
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

    fn led_to(&self, runner: &mut Runner, found: &mut Vec<Candidate>) {
        let leads = &self.game.story.repertoire().leads;
        if leads.is_empty() {
            return;
        }
        let homes = self.in_view.iter().map(Value::thing).chain([None]);
        let homes = homes.chain(self.game.world.room_of(self.actor).map(Some));
        homes.filter_map(|home| leads.get(&home)).flatten().for_each(|lead| self.follow(*lead, runner, found));
    }

    fn follow(&self, Lead { rule: id, action, slots, named }: Lead, runner: &mut Runner, found: &mut Vec<Candidate>) {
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
        let listing = &story.repertoire().listings[action.index()];
        let bears = |it: &&Condition| {
            it.force == Force::Always || it.force == Force::OtherSlots && it.slots != 0 && it.slots & named == 0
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
        own.retain(|it| runner.would_apply(id, action, self.actor, &self.game.values(&it.fillers)));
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
        let (game, mut ways) = (self.game, crate::known_exits(self.game));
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
            let topics = pairs.chunk_by(|a, b| a.0 == b.0).map(|same| self.game.topic_value(same[0].0));
            Topics { values: topics.collect(), speakers: pairs }
        })
    }
}

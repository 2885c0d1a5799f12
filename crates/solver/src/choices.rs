//! The choices that are open in a state.

use std::collections::BTreeSet;

use prithee_engine::moves::{self, Move, MoveFilter};
use prithee_engine::{Game, real_time};
use prithee_model::{DirectionId, QueryType, ThingId};
use prithee_parser::Role;
use prithee_resolver::Argument;
use prithee_story::{Filter, Local, Slot, SlotKind, Type};
use prithee_world::{TraitId, Value};
use smallvec::smallvec;

use crate::analysis::{MovePattern, RunsWhen, TypedKind, listed_range};
use crate::gap::Gap;
use crate::guesses::Guesses;
use crate::lists::with_lists;
use crate::state_space::{Choice, StateSpace, is_portable};

/// The most ways of filling one action's slots that are held in memory at once.
const MOST_MOVES: usize = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breadth {
    /// What the story's rules single out, and the library's actions that change something, on the relevant things.
    Promising,
    /// Every action on everything that can be named, by the player or as an order.
    Every,
}

/// What there is to choose from in one state.
pub struct OpenChoices<'a> {
    space: &'a StateSpace,
    /// The game in which a command would run, once it had ended any question.
    game: &'a Game,
    breadth: Breadth,
    relevant: Vec<ThingId>,
    /// One carried thing and one that is lying about. They stand for all the irrelevant things, in a rule that takes
    /// anything.
    spares: Vec<ThingId>,
    topics: Vec<ThingId>,
    guesses: Guesses,
}

impl<'a> OpenChoices<'a> {
    pub fn new(space: &'a StateSpace, game: &'a Game, breadth: Breadth) -> Self {
        let (world, is_every) = (game.world(), breadth == Breadth::Every);
        let in_view = game.scope().iter().copied().filter(|&thing| is_every || thing != game.player());
        let (relevant, rest): (Vec<_>, Vec<_>) = in_view.partition(|&it| is_every || space.is_relevant(world, it));
        let loose = || rest.iter().copied().filter(|&thing| is_portable(world, thing));
        let spare = |is_carried| loose().find(|&thing| world.is_within(thing, game.player()) == is_carried);
        let spares = [true, false].into_iter().filter_map(spare).collect();
        let topics = relevant.iter().flat_map(|&speaker| moves::topics_of(game, speaker));
        let topics = topics.filter(|topic| is_every || space.analysis.topics.contains(topic)).collect();
        Self { space, game, breadth, relevant, spares, topics, guesses: Guesses::new(&space.analysis, game) }
    }

    /// The ways to end the story's question, if it is asking one, and to wait for the clock.
    pub fn answers(&self) -> Vec<Choice> {
        let wait = self
            .game
            .query()
            .and_then(|query| query.timeout_ms)
            .or(real_time::due_in(self.game))
            .map(|_| Choice::Timeout);
        let Some(query) = self.game.query() else { return wait.into_iter().collect() };
        let question = self.game.story().program.questions.iter().find(|it| it.key == query.message_id);
        let mut lines: Vec<String> = match query.kind {
            QueryType::Numeric => {
                let ends = question.and_then(|question| question.range).into_iter().flat_map(<[_; 2]>::from);
                let guessed = || self.guesses.numbers.iter().copied().chain(ends).collect();
                let numbers: Vec<_> = question.and_then(listed_range).map_or_else(guessed, Iterator::collect);
                numbers.iter().map(ToString::to_string).collect()
            }
            QueryType::FreeText => self.guesses.words.clone(),
            _ => (0..query.options.len()).filter_map(|index| moves::answer_for(self.game, index)).collect(),
        };
        lines.extend(moves::word_for(self.game, Role::Cancel));
        lines.into_iter().map(Choice::Answer).chain(wait).collect()
    }

    /// Something that the story can react to here, and that is not among the choices.
    pub fn gap(&self) -> Option<Gap> {
        let (analysis, world) = (&self.space.analysis, self.game.world());
        let can_run = |runs_when: &RunsWhen| match runs_when {
            RunsWhen::Always => true,
            RunsWhen::Question(key) => self.game.query().is_some_and(|query| query.message_id == *key),
            RunsWhen::Rule { .. } if analysis.slice.typed.is_forwarded => true,
            RunsWhen::Rule { room, arguments } => {
                let at_hand = || self.actors().flat_map(|actor| self.nameable(actor, false));
                let is_met = |filter: &Filter| at_hand().any(|thing| filter.admits(world, &thing.into()));
                room.admits(world, &world.room_of(self.game.player()).into()) && arguments.iter().all(is_met)
            }
        };
        analysis.sensitivities.gaps.iter().find(|(runs_when, _)| can_run(runs_when)).map(|(_, gap)| gap.clone())
    }

    /// The player, and those who can be given orders.
    fn actors(&self) -> impl Iterator<Item = ThingId> {
        let player = self.game.player();
        let is_other_person = move |&it: &ThingId| it != player && self.game.world().has(it, TraitId::PERSON);
        [player].into_iter().chain(self.game.scope().iter().copied().filter(is_other_person))
    }

    /// Who might do what. The commands for each can be listed apart from the rest.
    pub fn patterns_by_actor(&self) -> Vec<(ThingId, MovePattern)> {
        let (analysis, world, player) = (&self.space.analysis, self.game.world(), self.game.player());
        if self.breadth == Breadth::Every {
            let all = |actor| analysis.actions.iter().map(move |&action| (actor, MovePattern::of_action(action, true)));
            return self.actors().flat_map(all).collect();
        }
        let fits = |actor: ThingId, pattern: &MovePattern| {
            let is_met = |filter: &Filter| self.game.scope().iter().any(|&thing| filter.admits(world, &thing.into()));
            let mut slots =
                self.game.story().program.actions[pattern.action.index()].slots.iter().zip(&pattern.arguments);
            let is_willing = actor == player || world.has(actor, TraitId::OBEDIENT);
            pattern.actor.as_ref().map_or(is_willing, |filter| filter.admits(world, &actor.into()))
                && pattern.room.admits(world, &world.room_of(actor).into())
                && slots.all(|(slot, filter)| {
                    slot.kind != SlotKind::Thing || slot.known || filter.0.is_empty() || is_met(filter)
                })
        };
        let own = |actor| {
            analysis.patterns.iter().filter(move |pattern| fits(actor, pattern)).map(move |it| (actor, it.clone()))
        };
        self.actors().flat_map(own).collect()
    }

    /// Gives nothing if there are too many to list.
    pub fn commands(&self, actor: ThingId, pattern: &MovePattern) -> Option<Vec<Choice>> {
        let (slots, any) = (&self.game.story().program.actions[pattern.action.index()].slots, Filter::default());
        let is_every = self.breadth == Breadth::Every;
        let fill = |(at, slot): (usize, &Slot)| {
            let (filter, local) = (pattern.arguments.get(at).unwrap_or(&any), at as Local);
            let is_read =
                pattern.reads.contains(&local) || self.space.analysis.read_slots.contains(&(pattern.action, local));
            // A rule on EXAMINE is no reason to examine each thing with every other. The first slot is the target.
            let is_spare = at > 0 && slot.kind == SlotKind::Thing && slot.optional && filter.0.is_empty() && !is_read;
            if is_spare && !is_every { Vec::new() } else { self.fillers(actor, pattern, slot, filter) }
        };
        let fillers: Vec<_> = slots.iter().enumerate().map(fill).collect();
        if self.space.book.count_moves(pattern.action, &|slot| fillers[slot].len()) > MOST_MOVES {
            return None;
        }
        let filter = if pattern.is_story { MoveFilter::Open } else { MoveFilter::Expected };
        let mut moves = moves::all_moves(self.game, actor, pattern.action, &fillers, filter)?;
        let repeats = |step: &Move| step.things().enumerate().any(|(at, it)| step.things().take(at).any(|x| x == it));
        moves.retain(|step| is_every || !repeats(step));
        let is_in_focus = |thing: ThingId| pattern.focus.admits(self.game.world(), &thing.into());
        moves.retain(|step| step.things().count() < 2 || step.things().any(is_in_focus));
        if is_every && self.space.analysis.has_lists {
            moves = with_lists(&self.space.analysis, self.game, moves)?;
        }
        Some(moves.into_iter().map(Choice::Do).collect())
    }

    /// What is in the view of the player or the actor, then the room, and then perhaps what the player remembers.
    fn nameable(&self, actor: ThingId, from_memory: bool) -> Vec<ThingId> {
        let (game, mut things) = (self.game, Vec::new());
        game.perception().scope(actor, &mut things);
        things.extend(game.scope());
        things.sort_unstable();
        things.dedup();
        let known = moves::known_things(game).filter(|_| from_memory && self.space.analysis.slice.has_sightings);
        let room = game.world().room_of(actor);
        let known = known.filter(|&thing| things.binary_search(&thing).is_err() && Some(thing) != room);
        let further: Vec<_> = room.into_iter().chain(known).collect();
        [things, further].concat()
    }

    fn fillers(&self, actor: ThingId, pattern: &MovePattern, slot: &Slot, filter: &Filter) -> Vec<Argument> {
        let (game, analysis, is_every) = (self.game, &self.space.analysis, self.breadth == Breadth::Every);
        let admits = |value: Value| filter.admits(game.world(), &value);
        let is_read = analysis.slice.typed.actions.contains(&pattern.action);
        let words = || {
            let words = if is_read { &self.guesses.words[..] } else { std::slice::from_ref(&self.guesses.nonsense) };
            words.iter().filter(|_| pattern.is_story && filter.0.is_empty()).cloned()
        };
        match slot.kind {
            // The library does the same without a tool as with one, and a rule that cares has a pattern of its own.
            SlotKind::Thing if slot.optional && !pattern.is_story => Vec::new(),
            SlotKind::Thing => {
                let is_far = slot.known && (!slot.optional || !filter.0.is_empty());
                let things: Vec<_> = if slot.anywhere {
                    let all = (0..game.world().thing_count()).map(ThingId::at);
                    all.filter(|&it| !game.world().has(it, TraitId::TOPIC) && !game.world().has(it, TraitId::HIDDEN))
                        .collect()
                } else if is_every {
                    self.nameable(actor, slot.known)
                } else if is_far && analysis.own_actions.contains(&pattern.action) {
                    moves::known_things(game).collect()
                } else if filter.0.is_empty() && !is_far {
                    self.relevant.iter().chain(self.spares.iter().filter(|_| pattern.is_story)).copied().collect()
                } else {
                    game.scope().to_vec()
                };
                things.into_iter().filter(|&it| admits(it.into())).map(|it| Argument::Things(smallvec![it])).collect()
            }
            SlotKind::Direction => {
                let ways = (0..game.story().program.directions.len()).map(DirectionId::at);
                ways.filter(|&way| admits(way.into())).map(Argument::Direction).collect()
            }
            SlotKind::Topic => {
                let named = match is_every || !filter.0.is_empty() {
                    true => self.nameable(actor, true),
                    false => self.relevant.clone(),
                };
                let mentioned =
                    analysis.heuristics.things.iter().filter(|&&it| !is_every && game.world().last_seen(it).is_some());
                let named = named.iter().chain(mentioned).filter(|_| pattern.is_story);
                let subjects: BTreeSet<_> = self.topics.iter().chain(named).filter(|&&it| admits(it.into())).collect();
                let unknown = words().map(|words| Argument::Topic { thing: None, words });
                subjects.into_iter().map(|&thing| moves::topic_argument(game, thing)).chain(unknown).collect()
            }
            SlotKind::Number if is_read => self.guesses.numbers.iter().copied().map(Argument::Number).collect(),
            SlotKind::Number => vec![Argument::Number(1)],
            SlotKind::Text => {
                let (story, types) = (game.story(), &game.story().program.types);
                let texts: Vec<_> = if let Type::Named(set) = types[slot.ty] {
                    let values = types.values(set);
                    let values =
                        values.filter(|&id| admits(Value::Named(id))).map(|id| &types.named_values[id.index()]);
                    // Two values may share a word.
                    let count = if is_every { usize::MAX } else { 1 };
                    values.flat_map(|value| value.words.iter().take(count)).map(ToString::to_string).collect()
                } else if TypedKind::of(&story.program, slot) == Some(TypedKind::Size) {
                    self.guesses.sizes(story, slot.ty, is_read)
                } else {
                    words().collect()
                };
                texts.into_iter().map(Argument::Text).collect()
            }
        }
    }
}

//! The choices that are open in a state.

use std::collections::BTreeSet;

use prithee_engine::Game;
use prithee_model::{DirectionId, QueryType, ThingId};
use prithee_parser::Role;
use prithee_resolver::Argument;
use prithee_story::{Filter, Slot, SlotType};
use prithee_world::{TraitId, Value, VariableId};
use smallvec::smallvec;

use crate::analysis::{Cell, Clues, Lead};
use crate::puzzle::{Choice, Puzzle, is_portable};

/// The widest range of a numeric question in which each number is tried.
const MOST_NUMBERS: i64 = 10_000;
/// The most ways of filling one action's slots that are held in memory at once.
const MOST_MOVES: usize = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breadth {
    /// What the story's rules single out, and the library's actions that change something, on the relevant things.
    Promising,
    /// Every action on everything in view, by the player or as an order.
    Every,
}

/// What there is to choose from in one state.
pub struct Menu<'a> {
    puzzle: &'a Puzzle,
    game: &'a Game,
    breadth: Breadth,
    relevant: Vec<ThingId>,
    /// A carried thing and a loose one, to stand for all the rest in a rule that takes anything.
    spares: Vec<ThingId>,
    topics: Vec<ThingId>,
    /// Numbers and words to try.
    guesses: Clues,
}

impl<'a> Menu<'a> {
    pub fn new(puzzle: &'a Puzzle, game: &'a Game, breadth: Breadth) -> Self {
        let (world, is_every) = (game.world(), breadth == Breadth::Every);
        let in_view = game.scope().iter().copied().filter(|&thing| is_every || thing != puzzle.player);
        let (relevant, rest): (Vec<_>, Vec<_>) = in_view.partition(|&it| is_every || puzzle.is_relevant(world, it));
        let loose = || rest.iter().copied().filter(|&thing| is_portable(world, thing));
        let spare = |is_carried| loose().find(|&thing| world.is_within(thing, puzzle.player) == is_carried);
        let spares = [true, false].into_iter().filter_map(spare).collect();
        let topics = relevant.iter().flat_map(|&speaker| game.topics(speaker));
        let topics = topics.filter(|topic| is_every || puzzle.analysis.topics.contains(topic)).collect();
        Self { puzzle, game, breadth, relevant, spares, topics, guesses: guesses(puzzle, game) }
    }

    /// The answers to the story's question, if it is asking one.
    pub fn answers(&self) -> Vec<Choice> {
        let Some(query) = self.game.query() else { return Vec::new() };
        let question = self.game.story().program.questions.iter().find(|it| it.key == query.message_id);
        let mut lines: Vec<String> = match (query.kind, question.and_then(|question| question.range)) {
            (QueryType::Numeric, Some((least, most))) if most.saturating_sub(least) <= MOST_NUMBERS => {
                (least..=most).map(|number| number.to_string()).collect()
            }
            (QueryType::Numeric, range) => {
                self.guesses.numbers.iter().copied().chain(range.map(|it| it.0)).map(|it| it.to_string()).collect()
            }
            (QueryType::FreeText, _) => self.guesses.words.iter().cloned().collect(),
            _ => (0..query.options.len()).filter_map(|index| self.game.answer_for(index)).collect(),
        };
        lines.extend(self.game.word_for(Role::Cancel));
        lines.into_iter().map(Choice::Answer).collect()
    }

    /// Who might do what. The commands for each can be listed apart from the rest.
    pub fn errands(&self) -> Vec<(ThingId, Lead)> {
        let (analysis, world, player) = (&self.puzzle.analysis, self.game.world(), self.puzzle.player);
        let rules = &self.game.story().program.rules;
        let is_named =
            |it: ThingId| rules.iter().any(|rule| !rule.actor.0.is_empty() && rule.actor.admits(world, &it.into()));
        let others = self.game.scope().iter().copied().filter(|&thing| thing != player);
        let actors: Vec<_> =
            [player].into_iter().chain(others.filter(|&it| world.has(it, TraitId::PERSON) || is_named(it))).collect();
        if self.game.query().is_some_and(|query| !query.interruptible || self.breadth == Breadth::Promising) {
            return Vec::new();
        }
        if self.breadth == Breadth::Every {
            let all = |&actor| analysis.actions.iter().map(move |&action| (actor, Lead::of_action(action, true)));
            return actors.iter().flat_map(all).collect();
        }
        let fits = |actor: ThingId, lead: &Lead| {
            let is_met = |filter: &Filter| self.game.scope().iter().any(|&thing| filter.admits(world, &thing.into()));
            let mut slots = self.game.story().program.actions[lead.action.index()].slots.iter().zip(&lead.arguments);
            let is_willing = actor == player || world.has(actor, TraitId::OBEDIENT);
            lead.actor.as_ref().map_or(is_willing, |filter| filter.admits(world, &actor.into()))
                && lead.room.admits(world, &world.room_of(actor).into())
                && slots.all(|(slot, filter)| slot.kind != SlotType::Thing || slot.known || is_met(filter))
        };
        let own =
            |&actor| analysis.leads.iter().filter(move |lead| fits(actor, lead)).map(move |it| (actor, it.clone()));
        actors.iter().flat_map(own).collect()
    }

    /// Gives nothing if there are too many to list.
    pub fn commands(&self, actor: ThingId, lead: &Lead) -> Option<Vec<Choice>> {
        let (slots, any) = (&self.game.story().program.actions[lead.action.index()].slots, Filter::default());
        let fill = |(at, slot)| self.fillers(lead, slot, lead.arguments.get(at).unwrap_or(&any));
        let fillers: Vec<_> = slots.iter().enumerate().map(fill).collect();
        fillers
            .iter()
            .try_fold(1, |count: usize, it| count.checked_mul(it.len().max(1)).filter(|&all| all <= MOST_MOVES))?;
        let moves =
            self.game.moves(&self.puzzle.book, actor, lead.action, &|_, earlier| fillers[earlier.len()].clone());
        let is_in_focus = |thing: ThingId| lead.focus.admits(self.game.world(), &thing.into());
        let moves = moves.into_iter().filter(|step| step.things().count() < 2 || step.things().any(is_in_focus));
        Some(moves.filter(|step| lead.is_story || self.game.is_expected(step)).map(Choice::Do).collect())
    }

    fn fillers(&self, lead: &Lead, slot: &Slot, filter: &Filter) -> Vec<Argument> {
        let (game, analysis) = (self.game, &self.puzzle.analysis);
        let admits = |value: Value| filter.admits(game.world(), &value);
        let words = || self.guesses.words.iter().filter(|_| lead.is_story && filter.0.is_empty()).cloned();
        match slot.kind {
            // The library does the same without a tool as with one, and a rule that cares has a lead of its own.
            SlotType::Thing if slot.optional && !lead.is_story => Vec::new(),
            SlotType::Thing => {
                let things: Vec<_> = if slot.known && analysis.own_actions.contains(&lead.action) {
                    game.known_things().collect()
                } else if filter.0.is_empty() && !slot.known {
                    self.relevant.iter().chain(self.spares.iter().filter(|_| lead.is_story)).copied().collect()
                } else {
                    game.scope().to_vec()
                };
                things.into_iter().filter(|&it| admits(it.into())).map(|it| Argument::Things(smallvec![it])).collect()
            }
            SlotType::Direction => {
                let ways = (0..game.story().program.directions.len()).map(DirectionId::at);
                ways.filter(|&way| admits(way.into())).map(Argument::Direction).collect()
            }
            SlotType::Topic => {
                let named = self.relevant.iter().chain(&analysis.clues.things).filter(|_| lead.is_story);
                let subjects: BTreeSet<_> = self.topics.iter().chain(named).filter(|&&it| admits(it.into())).collect();
                let unknown = words().map(|words| Argument::Topic { thing: None, words });
                subjects.into_iter().map(|&thing| game.subject(thing)).chain(unknown).collect()
            }
            SlotType::Number => self.guesses.numbers.iter().map(|&number| Argument::Number(number)).collect(),
            SlotType::Text => words().map(Argument::Text).collect(),
        }
    }
}

/// What the story compares things with, and what its variables and properties hold now. The title stands for any other words.
fn guesses(puzzle: &Puzzle, game: &Game) -> Clues {
    let (story, clues, world) = (game.story(), &puzzle.analysis.clues, game.world());
    let mut guesses = Clues { numbers: clues.numbers.clone(), words: clues.words.clone(), ..Clues::default() };
    guesses.guess(&Value::text(&story.program.about.title));
    guesses.numbers.insert(1);
    for (&cell, _) in puzzle.analysis.slice.cells.iter().filter(|(_, gauge)| gauge.is_read_freely) {
        match cell {
            Cell::Variable(id @ VariableId(at)) => {
                guesses.guess(world.variable(id).unwrap_or(&story.program.variables[at as usize].initial));
            }
            Cell::Property(id) if !story.program.is_library(story.program.properties[id.index()].at) => {
                game.scope().iter().for_each(|&thing| guesses.guess(story.property(world, thing, id)));
            }
            Cell::Property(_) | Cell::Clock => {}
        }
    }
    guesses
}

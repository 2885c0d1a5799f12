//! A story as something to search: its positions, and the choices that lead from one to another.

use prithee_engine::moves::{self, Move, Phrasing};
use prithee_engine::{Game, real_time};
use prithee_model::{Ending, Event, ThingId};
use prithee_parser::Role;
use prithee_resolver::Argument;
use prithee_story::{Mark, Phrasebook};
use prithee_world::{TraitId, Value, VariableId, World};

use crate::analysis::{Analysis, Cell, Depth, is_about_play};
use crate::budget::Budget;
use crate::change::{StateChange, StatePart, changes};
use crate::findings::TIMEOUT;
use crate::gap::Gap;

/// One thing for the player to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Do(Move),
    /// The answer to one of the story's questions.
    Answer(String),
    /// Lets the open question run out of time, or waits for an event that comes after some seconds.
    Timeout,
}

/// Hashes that identify a state, by how it differs from the opening.
#[derive(Clone, Copy, Debug, Default)]
pub struct StateKeys {
    /// Two states with the same one have the same futures.
    pub whole: u128,
    /// This leaves out what changes by itself, such as timers and where people have wandered.
    pub core: u128,
}

pub struct Position {
    pub game: Game,
    pub keys: StateKeys,
    /// The story broke down on the move that led here.
    pub fault: Option<Gap>,
}

impl Position {
    /// A position whose keys are zero, for a search to start from.
    pub fn new(game: &Game) -> Self {
        Self { game: game.fork(), keys: StateKeys::default(), fault: None }
    }

    pub fn fork(&self) -> Self {
        Self { game: self.game.fork(), keys: self.keys, fault: None }
    }
}

pub fn ending(game: &Game) -> Option<Ending> {
    game.world().progress().ending
}

pub fn is_won(game: &Game) -> bool {
    ending(game) == Some(Ending::Won)
}

pub fn score(game: &Game) -> i64 {
    if let Some(Value::Number(score)) = game.world().variable(VariableId::SCORE) { *score } else { 0 }
}

/// Whether the player could pick it up.
pub fn is_portable(world: &World, thing: ThingId) -> bool {
    ![TraitId::FIXED, TraitId::SCENERY, TraitId::PERSON, TraitId::PART].iter().any(|&id| world.has(thing, id))
}

/// A story at both [depths](Depth).
pub struct StateSpaces {
    pub quick: StateSpace,
    pub thorough: StateSpace,
}

impl StateSpaces {
    pub fn new(game: &Game, budget: &Budget) -> Option<Self> {
        Some(Self {
            quick: StateSpace::new(game, Depth::Quick, budget)?,
            thorough: StateSpace::new(game, Depth::Thorough, budget)?,
        })
    }

    /// Whether a choice does in one turn what would otherwise take several.
    pub fn is_combined(&self, choice: &Choice) -> bool {
        let Choice::Do(step) = choice else { return false };
        self.quick.analysis.slice.shortcuts.contains(&step.action)
            || step.arguments.iter().any(|it| it.things().len() > 1)
    }
}

pub struct StateSpace {
    pub opening: Position,
    pub analysis: Analysis,
    pub book: Phrasebook,
}

impl StateSpace {
    fn new(game: &Game, depth: Depth, budget: &Budget) -> Option<Self> {
        let (story, analysis) = (game.story(), Analysis::new(game, depth, budget)?);
        let book = if depth == Depth::Thorough { Phrasebook::with_ordinals(story) } else { Phrasebook::new(story) };
        Some(Self { opening: Position::new(game), analysis, book })
    }

    /// Makes a choice, unless it is plainly not open, and gives what happened. Whether it can be typed is for
    /// [`lines`](Self::lines) to say.
    pub fn make(&self, game: &mut Game, choice: &Choice) -> Option<Vec<Event>> {
        let events = match choice {
            _ if ending(game).is_some() => return None,
            Choice::Do(step) => {
                if interrupts(game, step) {
                    *game = moves::interrupted(game).filter(|interrupted| is_at_hand(interrupted, step))?;
                }
                is_at_hand(game, step).then(|| moves::play_move(game, step))?
            }
            Choice::Answer(line) => is_asking(game).then(|| game.input(line))?.events,
            Choice::Timeout => real_time::await_event(game)?.events,
        };
        while let Some(id) = game.query().map(|query| query.id).filter(|_| !is_asking(game)) {
            game.cancel(id).ok()?;
        }
        (is_won(game) || !events.contains(&Event::Quit)).then_some(events)
    }

    /// The position that a choice leads to, and how it differs.
    pub fn after(&self, from: &Position, choice: &Choice) -> Option<(Position, Vec<StateChange>)> {
        let mut next = from.fork();
        for event in self.make(&mut next.game, choice)? {
            if let Event::Fault { file, line, .. } = event {
                next.fault = Some(Gap::Fault(format!("{file}:{line}")));
            }
        }
        let changes = changes(&self.analysis.slice, &from.game, &next.game);
        for change in &changes {
            let key = change.key();
            next.keys.whole ^= key;
            next.keys.core ^= if self.drifts(&next.game, change.part) { 0 } else { key };
        }
        Some((next, changes))
    }

    pub fn lines(&self, game: &Game, choice: &Choice) -> Option<Vec<String>> {
        match choice {
            Choice::Do(step) if game.query().is_none() => Phrasing::new(game, &self.book).lines_for(step),
            // The line might be taken for an answer.
            Choice::Do(step) => {
                let interrupted = interrupts(game, step).then(|| moves::interrupted(game)).flatten();
                let lines = Phrasing::new(interrupted.as_ref().unwrap_or(game), &self.book).lines_for(step)?;
                let (mut typed, mut made) = (game.fork(), game.fork());
                lines.iter().for_each(|line| _ = typed.input(line));
                self.make(&mut made, choice)?;
                changes(&self.analysis.slice, &typed, &made).is_empty().then_some(lines)
            }
            Choice::Answer(line) => is_asking(game).then(|| vec![line.clone()]),
            Choice::Timeout => {
                game.query().and_then(|it| it.timeout_ms).or(real_time::due_in(game)).map(|_| vec![TIMEOUT.into()])
            }
        }
    }

    /// Types choices from the opening, as a player would. Gives the lines, the last reply and the game as it is left.
    pub fn type_out(&self, choices: &[Choice]) -> Option<(Vec<String>, String, Game)> {
        let (mut game, mut typed, mut reply) = (self.opening.game.fork(), Vec::new(), String::new());
        for choice in choices {
            for line in self.lines(&game, choice)? {
                let turn =
                    if *choice == Choice::Timeout { real_time::await_event(&mut game)? } else { game.input(&line) };
                reply = turn.text.to_string();
                typed.push(line);
            }
            while let Some(id) = game.query().map(|query| query.id).filter(|_| !is_asking(&game)) {
                typed.push(moves::word_for(&game, Role::Cancel)?);
                reply = game.input(typed.last()?).text.to_string();
                game.query().is_none_or(|query| query.id != id).then_some(())?;
            }
        }
        Some((typed, reply, game))
    }

    /// Whether a part of the state changes by itself, or is the library's own bookkeeping.
    pub fn drifts(&self, game: &Game, part: StatePart) -> bool {
        let (program, Analysis { slice, heuristics, .. }) = (&game.story().program, &self.analysis);
        let changes_by_itself =
            |cell| heuristics.drifting.contains(&cell) || slice.cells.get(&cell).is_none_or(|it| it.is_deadline());
        match part {
            StatePart::Place(thing) => thing != game.player() && game.world().has(thing, TraitId::PERSON),
            StatePart::Trait(thing, id) => !slice.has_trait(id, Some(thing)),
            StatePart::Property(_, id) => {
                changes_by_itself(Cell::Property(id)) || program.is_library(program.properties[id.index()].at)
            }
            StatePart::Variable(id) => changes_by_itself(Cell::Variable(id)) || self.is_history(part),
            StatePart::Clock | StatePart::Chance | StatePart::Counter(_) | StatePart::Sighting(_) => true,
            StatePart::Name(_) | StatePart::Relation(..) | StatePart::Questions | StatePart::Ending => false,
        }
    }

    /// Whether a part of the state is the story's record of the actions that have been done.
    pub fn is_history(&self, part: StatePart) -> bool {
        matches!(part, StatePart::Variable(id) if self.analysis.history.records.contains(&id))
    }

    /// Whether the story's code, or the library's locks and lights, point to a thing or to something inside it.
    pub fn is_relevant(&self, world: &World, thing: ThingId) -> bool {
        let heuristics = &self.analysis.heuristics;
        let mut waiting = smallvec::SmallVec::<[ThingId; 16]>::from_slice(&[thing]);
        while let Some(thing) = waiting.pop() {
            if heuristics.takes_anything
                || heuristics.things.contains(&thing)
                || heuristics.traits.iter().any(|&id| world.has(thing, id))
            {
                return true;
            }
            waiting.extend_from_slice(world.contents(thing));
        }
        false
    }
}

/// Whether the story is asking a question that can affect the game, as one about quitting cannot.
fn is_asking(game: &Game) -> bool {
    let program = &game.story().program;
    let is_active = |key| game.query().is_some_and(|query| query.message_id == key);
    moves::is_story_asking(game)
        && !program.questions.iter().any(|it| is_about_play(program, it) && is_active(it.key.clone()))
}

/// A `meta` action leaves a question open.
fn interrupts(game: &Game, step: &Move) -> bool {
    game.query().is_some() && !game.story().program.actions[step.action.index()].is(Mark::Meta)
}

fn is_at_hand(game: &Game, step: &Move) -> bool {
    let world = game.world();
    let is_in_scope = |thing: &ThingId| game.scope().binary_search(thing).is_ok();
    let exists = |thing: &ThingId| thing.index() < world.thing_count();
    let is_near =
        |thing: &ThingId| world.room_of(step.actor) == Some(*thing) || game.perception().perceives(step.actor, *thing);
    let mut slots = game.story().program.actions[step.action.index()].slots.iter().zip(&step.arguments);
    is_in_scope(&step.actor)
        && slots.all(|(slot, argument)| match argument {
            Argument::Topic { thing, .. } => thing.iter().all(exists),
            Argument::Things(things) => {
                things.iter().all(|thing| is_in_scope(thing) || exists(thing) && (slot.known || is_near(thing)))
            }
            Argument::Nothing | Argument::Direction(_) | Argument::Number(_) | Argument::Text(_) => true,
        })
}

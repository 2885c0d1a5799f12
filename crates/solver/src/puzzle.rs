//! A story as something to search: its positions, and the choices that lead from one to another.

use prithee_engine::{Game, Move, Phrasebook};
use prithee_model::{Ending, ThingId};
use prithee_parser::Role;
use prithee_world::{TraitId, Value, VariableId, World};

use crate::analysis::{Analysis, Cell};
use crate::budget::Budget;
use crate::change::{Aspect, Change, changes};

/// One thing for the player to type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Do(Move),
    /// The answer to one of the story's questions.
    Answer(String),
}

/// What tells a state from others, counted from the opening.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keys {
    /// Two states with the same one have the same futures.
    pub whole: u128,
    /// This leaves out what changes by itself, such as timers and where people have wandered.
    pub core: u128,
}

pub struct Position {
    pub game: Game,
    pub keys: Keys,
}

impl Position {
    pub fn fork(&self) -> Self {
        Self { game: self.game.fork(), keys: self.keys }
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

pub struct Puzzle {
    pub opening: Position,
    pub analysis: Analysis,
    pub book: Phrasebook,
    pub player: ThingId,
}

impl Puzzle {
    pub fn new(game: &Game, budget: &Budget) -> Option<Self> {
        let (story, opening) = (game.story(), Position { game: game.fork(), keys: Keys::default() });
        let analysis = Analysis::new(story, budget)?;
        Some(Self { opening, analysis, book: Phrasebook::new(story), player: story.program.player })
    }

    /// Makes a choice, unless it is plainly not open. Whether it can be typed is for [`lines`](Self::lines) to say.
    pub fn make(&self, game: &mut Game, choice: &Choice) -> bool {
        match choice {
            _ if ending(game).is_some() => return false,
            Choice::Do(step) if !is_at_hand(game, step) => return false,
            Choice::Do(step) if game.query().is_none() => game.play(step),
            _ => match self.lines(game, choice) {
                Some(lines) => lines.iter().for_each(|line| _ = game.input(line)),
                None => return false,
            },
        }
        if let Some(id) = game.query().map(|query| query.id).filter(|_| !game.is_story_asking()) {
            return game.cancel(id).is_ok();
        }
        true
    }

    /// The position that a choice leads to, and how it differs.
    pub fn after(&self, from: &Position, choice: &Choice) -> Option<(Position, Vec<Change>)> {
        let mut next = from.fork();
        self.make(&mut next.game, choice).then_some(())?;
        let changes = changes(&self.analysis.slice, &from.game, &next.game);
        for change in &changes {
            let key = change.key();
            next.keys.whole ^= key;
            next.keys.core ^= if self.drifts(&next.game, change.aspect) { 0 } else { key };
        }
        Some((next, changes))
    }

    pub fn lines(&self, game: &Game, choice: &Choice) -> Option<Vec<String>> {
        match choice {
            Choice::Do(step) => game.lines_for(&self.book, step),
            Choice::Answer(line) => game.is_story_asking().then(|| vec![line.clone()]),
        }
    }

    /// Types choices from the opening, as a player would. Gives the lines, the last reply and the game as it is left.
    pub fn type_out(&self, choices: &[Choice]) -> Option<(Vec<String>, String, Game)> {
        let (mut game, mut typed, mut reply) = (self.opening.game.fork(), Vec::new(), String::new());
        for choice in choices {
            for line in self.lines(&game, choice)? {
                reply = game.input(&line).text.to_string();
                typed.push(line);
            }
            if game.query().is_some() && !game.is_story_asking() {
                typed.push(game.word_for(Role::Cancel)?);
                reply = game.input(typed.last()?).text.to_string();
            }
        }
        Some((typed, reply, game))
    }

    /// Whether a part of the state changes by itself, or is the library's own bookkeeping.
    pub fn drifts(&self, game: &Game, aspect: Aspect) -> bool {
        let (program, Analysis { slice, clues, .. }) = (&game.story().program, &self.analysis);
        let is_adrift =
            |cell| clues.drifting.contains(&cell) || slice.cells.get(&cell).is_none_or(|it| it.is_deadline());
        match aspect {
            Aspect::Place(thing) => thing != self.player && game.world().has(thing, TraitId::PERSON),
            Aspect::Trait(thing, id) => !slice.has_trait(id, Some(thing)),
            Aspect::Property(_, id) => {
                is_adrift(Cell::Property(id)) || program.is_library(program.properties[id.index()].at)
            }
            Aspect::Variable(id) => is_adrift(Cell::Variable(id)),
            Aspect::Clock | Aspect::Chance | Aspect::Counter(_) | Aspect::Sighting(_) => true,
            Aspect::Name(_) | Aspect::Relation(..) | Aspect::Questions | Aspect::Ending => false,
        }
    }

    /// Whether the story's code, or the library's locks and lights, point to a thing or to something inside it.
    pub fn is_relevant(&self, world: &World, thing: ThingId) -> bool {
        let clues = &self.analysis.clues;
        let mut waiting = smallvec::SmallVec::<[ThingId; 16]>::from_slice(&[thing]);
        while let Some(thing) = waiting.pop() {
            if clues.takes_anything
                || clues.things.contains(&thing)
                || clues.traits.iter().any(|&id| world.has(thing, id))
            {
                return true;
            }
            waiting.extend_from_slice(world.contents(thing));
        }
        false
    }
}

fn is_at_hand(game: &Game, step: &Move) -> bool {
    let is_in_scope = |thing: &ThingId| game.scope().binary_search(thing).is_ok();
    let exists = |thing: &ThingId| thing.index() < game.world().thing_count();
    let mut slots = game.story().program.actions[step.action.index()].slots.iter().zip(&step.arguments);
    is_in_scope(&step.actor)
        && slots.all(|(slot, argument)| match argument {
            prithee_resolver::Argument::Topic { thing, .. } => thing.iter().all(exists),
            _ => argument.things().iter().all(|thing| is_in_scope(thing) || slot.known && exists(thing)),
        })
}

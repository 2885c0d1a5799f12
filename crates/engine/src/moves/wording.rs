//! Finds words for a move. The resolver is the judge: a line is given only if it comes to mean that move.

use prithee_model::{Query, QueryType, ThingId};
use prithee_parser::{Pronoun, Relation, Role};
use prithee_resolver::{Argument, CommandChain, Outcome, Plan};
use prithee_runtime::Runner;
use prithee_story::{Phrasebook, Piece};
use prithee_world::TraitId;
use smallvec::smallvec;

use super::meaning::Move;
use super::names;
use crate::game::Game;

/// How many of an action's forms are tried. A later one helps only where a name reads as part of an earlier one.
const MOST_FORMS: usize = 3;

/// How many lines are tried for one form.
const MOST_LINES: usize = 100;

/// Finds lines for moves in one game, from the forms that a phrasebook has.
#[derive(Clone, Copy)]
pub struct Phrasing<'g> {
    game: &'g Game,
    book: &'g Phrasebook,
}

impl<'g> Phrasing<'g> {
    pub fn new(game: &'g Game, book: &'g Phrasebook) -> Self {
        Self { game, book }
    }

    /// With the story's own phrasebook.
    pub fn of(game: &'g Game) -> Self {
        Self::new(game, &game.story.move_index().book)
    }

    /// A line that means this move, and draws no question from the parser.
    pub fn line_for(self, step: &Move) -> Option<String> {
        self.wordings(step).find(|line| answers_needed(self.game, &CommandChain::new(line), step, 0).is_some())
    }

    /// A line that means this move, followed by the answers that it needs if no line is enough by itself.
    pub fn lines_for(self, step: &Move) -> Option<Vec<String>> {
        self.line_for(step).map(|line| vec![line]).or_else(|| {
            self.wordings(step).find_map(|line| {
                let answers = answers_needed(self.game, &CommandChain::new(&line), step, step.arguments.len() + 1)?;
                Some([vec![line], answers].concat())
            })
        })
    }

    /// A line for a move that calls each thing by its printed name, since its other names may be secrets.
    pub(super) fn line_with_printed_names(self, step: &Move) -> Option<String> {
        let name = |thing| names::printed_name(self.game, thing);
        let is_plain = |line: &String| step.things().all(|it| it == self.game.player() || line.contains(name(it)));
        let mut lines = self.wordings(step).filter(is_plain);
        lines.find(|line| answers_needed(self.game, &CommandChain::new(line), step, 0).is_some())
    }

    /// The lines that might mean a move, plainest first.
    fn wordings(self, step: &Move) -> impl Iterator<Item = String> {
        let is_filled = |slot: usize| step.arguments[slot] != Argument::Nothing;
        let mut families = self.book.families(step.action).iter();
        let family = families.find(|family| (0..step.arguments.len()).all(|slot| family.has(slot) == is_filled(slot)));
        family.into_iter().flat_map(|family| &family.forms).take(MOST_FORMS).flat_map(move |form| {
            let addressed = || self.phrases(step.actor).into_iter().map(|name| name + ",").collect();
            let mut parts: Vec<Vec<String>> = (step.actor != self.game.player()).then(addressed).into_iter().collect();
            parts.extend(form.iter().map(|part| match part {
                Piece::Words(words) => vec![words.clone()],
                Piece::Slot(slot) => self.slot_phrases(&step.arguments[*slot]),
            }));
            combinations(parts).take(MOST_LINES)
        })
    }

    fn slot_phrases(self, argument: &Argument) -> Vec<String> {
        match argument {
            Argument::Nothing => Vec::new(),
            Argument::Things(things) if things.len() > 1 => self.list_phrases(things),
            Argument::Things(things) => self.phrases(things[0]),
            Argument::Topic { thing: Some(thing), .. } => self.phrases(*thing),
            Argument::Direction(way) => self.game.story.direction_words(*way).iter().map(ToString::to_string).collect(),
            Argument::Number(number) => vec![number.to_string()],
            Argument::Text(words) | Argument::Topic { words, .. } => vec![words.clone(), format!("\"{words}\"")],
        }
    }

    /// The things by their names, and then with an ordinal wherever a name would not do.
    fn list_phrases(self, things: &[ThingId]) -> Vec<String> {
        let Some(and) = word_for(self.game, Role::And) else { return Vec::new() };
        let named = |&thing: &ThingId| self.phrases(thing).into_iter().next();
        let counted = |thing: &ThingId| self.counted(*thing).into_iter().next().or_else(|| named(thing));
        let lists: [Option<Vec<_>>; 2] = [things.iter().map(named).collect(), things.iter().map(counted).collect()];
        lists.into_iter().flatten().map(|names| names.join(&format!(" {and} "))).collect()
    }

    /// Its name after each ordinal that might pick it from the things in view whose names hold its own.
    fn counted(self, thing: ThingId) -> Vec<String> {
        let name_of = |thing| names::printed_name(self.game, thing).to_owned();
        let name = name_of(thing);
        let alike = self.game.scope().iter().filter(|&&other| self.book.has_ordinals && name_of(other).contains(&name));
        let alike: Vec<_> = alike.copied().collect();
        let Some(own) = alike.iter().position(|&other| other == thing).filter(|_| alike.len() > 1) else {
            return Vec::new();
        };
        let ordinals = (1..=own as u32 + 1).rev().filter_map(|position| word_for(self.game, Role::Ordinal(position)));
        ordinals.map(|ordinal| format!("{ordinal} {name}")).collect()
    }

    /// A thing's name, then that with its states, its other names, and its name with its place or an ordinal.
    fn phrases(self, thing: ThingId) -> Vec<String> {
        if thing == self.game.player() {
            return word_for(self.game, Role::Pronoun(Pronoun::Speaker)).into_iter().collect();
        }
        let (story, world) = (&*self.game.story, &self.game.world);
        let name = names::printed_name(self.game, thing).to_owned();
        let states = Runner::reading(story, world).state_words(thing).unwrap_or_default();
        let mut phrases = vec![name.clone()];
        phrases.extend(states.iter().map(|state| format!("{} {name}", state.qualifier)));
        for (at, state) in states.iter().enumerate().filter(|_| states.len() > 2) {
            phrases
                .extend(states[at + 1..].iter().map(|other| format!("{} {} {name}", state.qualifier, other.qualifier)));
        }
        let fullest = states.iter().map(|state| state.qualifier.as_str()).chain([name.as_str()]);
        let fullest = fullest.collect::<Vec<_>>().join(" ");
        phrases.extend((states.len() > 1).then(|| fullest.clone()));
        match world.naming(thing) {
            Some(naming) => phrases.extend(naming.also.iter().map(|other| other.text.to_string())),
            None => phrases.extend(story.templates(world, thing).flat_map(|it| &it.also).map(|it| it.text.to_string())),
        }
        let holder = world.holder(thing).filter(|&it| it != self.game.player() && !world.has(it, TraitId::ROOM));
        phrases.extend(holder.and_then(|holder| {
            let relation = if world.has(holder, TraitId::SUPPORTER) { Relation::On } else { Relation::In };
            Some(format!(
                "{fullest} {} {}",
                word_for(self.game, Role::Place(relation))?,
                names::printed_name(self.game, holder)
            ))
        }));
        phrases.extend(self.counted(thing));
        phrases
    }
}

/// A line that examines this very thing, by its printed name: `usual`, if that does.
pub fn line_to_examine(game: &Game, thing: ThingId, usual: &str) -> Option<String> {
    let action = game.story.lexicon.examine?;
    let mut arguments = smallvec![Argument::Nothing; game.story.program.actions[action.index()].slots.len()];
    arguments[0] = Argument::Things([thing].into_iter().collect());
    let step = Move { actor: game.player(), action, arguments };
    answers_needed(game, &CommandChain::new(usual), &step, 0)
        .map(|_| usual.to_owned())
        .or_else(|| Phrasing::of(game).line_with_printed_names(&step))
}

/// What to type to pick one of the active query's options.
pub fn answer_for(game: &Game, index: usize) -> Option<String> {
    option_words(game.query()?, index)
}

/// The language's first word for a job, such as cancelling a question.
pub fn word_for(game: &Game, role: Role) -> Option<String> {
    let vocabulary = game.parser().vocabulary;
    let word = vocabulary.function_words().iter().find(|&&word| vocabulary.has_role(word, role))?;
    Some(vocabulary.text(*word).to_string())
}

/// The answers, at most `most` of them, by which a command comes to mean the move.
fn answers_needed(game: &Game, command: &CommandChain, step: &Move, most: usize) -> Option<Vec<String>> {
    let understanding = game.resolve(|resolver| resolver.understand(command)).ok()?;
    match understanding.outcome {
        _ if understanding.repaired.is_some() => None,
        Outcome::Act(plan) => (command.rest(plan.next).is_empty() && means(&plan, step)).then(Vec::new),
        Outcome::Ask(asked) if most > 0 && asked.1.kind == QueryType::Disambiguation => {
            let (question, query) = *asked;
            (0..query.options.len()).find_map(|index| {
                let later = answers_needed(game, &question.choose(index)?.command, step, most - 1)?;
                Some([vec![option_words(&query, index)?], later].concat())
            })
        }
        _ => None,
    }
}

/// Each way to take one phrase from every part.
fn combinations(parts: Vec<Vec<String>>) -> impl Iterator<Item = String> {
    let count = parts.iter().fold(1_usize, |count, part| count.saturating_mul(part.len()));
    (0..count).map(move |mut number| {
        let pick = |part: &Vec<String>| {
            let at = number % part.len();
            number /= part.len();
            part[at].clone()
        };
        parts.iter().map(pick).collect::<Vec<_>>().join(" ")
    })
}

fn option_words(query: &Query, index: usize) -> Option<String> {
    let label = query.options.get(index)?;
    Some(if query.numbered && query.kind != QueryType::YesNo { (index + 1).to_string() } else { label.clone() })
}

/// An empty slot may have been given its default, as it would be when the action runs.
fn means(plan: &Plan, step: &Move) -> bool {
    let agrees = |(found, wanted): (&Argument, &Argument)| match (found, wanted) {
        (Argument::Things(found), Argument::Nothing) => found.iter().all(|thing| plan.assumed.contains(thing)),
        (Argument::Topic { thing: found, .. }, Argument::Topic { thing: wanted, .. }) => found == wanted,
        _ => found == wanted,
    };
    (plan.action, plan.actor) == (step.action, step.actor) && plan.arguments.iter().zip(&step.arguments).all(agrees)
}

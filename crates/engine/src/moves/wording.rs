//! Finds words for a move. The resolver is the judge: a line is given only if it comes to mean that move.

use prithee_model::{Query, QueryType, ThingId};
use prithee_parser::{Pronoun, Relation, Role};
use prithee_resolver::{Argument, Command, Outcome, Plan};
use prithee_runtime::Runner;
use prithee_story::{Phrasebook, Piece};
use prithee_world::TraitId;
use smallvec::smallvec;

use super::meaning::Move;
use crate::game::Game;

/// How many of an action's forms are tried. A later one helps only where a name reads as part of an earlier one.
const MOST_FORMS: usize = 3;
/// How many lines are tried for one form.
const MOST_LINES: usize = 100;

impl Game {
    /// A line that means this move, and draws no question from the parser.
    pub fn line_for(&self, book: &Phrasebook, step: &Move) -> Option<String> {
        self.wordings(book, step).find(|line| self.answers(&Command::new(line), step, 0).is_some())
    }

    /// A line that means this move, followed by the answers that it needs if no line is enough by itself.
    pub fn lines_for(&self, book: &Phrasebook, step: &Move) -> Option<Vec<String>> {
        self.line_for(book, step).map(|line| vec![line]).or_else(|| {
            self.wordings(book, step).find_map(|line| {
                let answers = self.answers(&Command::new(&line), step, step.arguments.len() + 1)?;
                Some([vec![line], answers].concat())
            })
        })
    }

    /// A line that examines this very thing, by its printed name: `usual`, if that does.
    pub fn line_to_examine(&self, thing: ThingId, usual: &str) -> Option<String> {
        let action = self.story.lexicon.examine?;
        let mut arguments = smallvec![Argument::Nothing; self.story.program.actions[action.index()].slots.len()];
        arguments[0] = Argument::Things([thing].into_iter().collect());
        let step = Move { actor: self.player(), action, arguments };
        self.answers(&Command::new(usual), &step, 0).map(|_| usual.to_owned()).or_else(|| self.line_to_show(&step))
    }

    /// A line for a move that calls each thing by its printed name, since its other names may be secrets.
    pub(super) fn line_to_show(&self, step: &Move) -> Option<String> {
        let name = |thing| self.printed_name(thing);
        let is_plain = |line: &String| step.things().all(|it| it == self.player() || line.contains(name(it)));
        let mut lines = self.wordings(&self.story.repertoire().book, step).filter(is_plain);
        lines.find(|line| self.answers(&Command::new(line), step, 0).is_some())
    }

    pub(super) fn printed_name(&self, thing: ThingId) -> &str {
        &self.words.worked_out(thing).unwrap_or_else(|| self.story.name(&self.world, thing)).text
    }

    /// What to type to pick one of the active query's options.
    pub fn answer_for(&self, index: usize) -> Option<String> {
        answer(self.query()?, index)
    }

    /// The language's first word for a job, such as cancelling a question.
    pub fn word_for(&self, role: Role) -> Option<String> {
        let vocabulary = self.parser().vocabulary;
        let word = vocabulary.function_words().iter().find(|&&word| vocabulary.has_role(word, role))?;
        Some(vocabulary.text(*word).to_string())
    }

    /// The answers, at most `most` of them, by which a command comes to mean the move.
    fn answers(&self, command: &Command, step: &Move, most: usize) -> Option<Vec<String>> {
        let understanding = self.resolve(|resolver| resolver.understand(command)).ok()?;
        match understanding.outcome {
            _ if understanding.repaired.is_some() => None,
            Outcome::Act(plan) => (command.rest(plan.next).is_empty() && means(&plan, step)).then(Vec::new),
            Outcome::Ask(asked) if most > 0 && asked.1.kind == QueryType::Disambiguation => {
                let (question, query) = *asked;
                (0..query.options.len()).find_map(|index| {
                    let later = self.answers(&question.choose(index)?.command, step, most - 1)?;
                    Some([vec![answer(&query, index)?], later].concat())
                })
            }
            _ => None,
        }
    }

    /// The lines that might mean a move, plainest first.
    fn wordings(&self, book: &Phrasebook, step: &Move) -> impl Iterator<Item = String> {
        let is_filled = |slot: usize| step.arguments[slot] != Argument::Nothing;
        let mut families = book.families(step.action).iter();
        let family = families.find(|family| (0..step.arguments.len()).all(|slot| family.has(slot) == is_filled(slot)));
        family.into_iter().flat_map(|family| &family.forms).take(MOST_FORMS).flat_map(move |form| {
            let addressed = || self.phrases(book, step.actor).into_iter().map(|name| name + ",").collect();
            let mut parts: Vec<Vec<String>> = (step.actor != self.player()).then(addressed).into_iter().collect();
            parts.extend(form.iter().map(|part| match part {
                Piece::Words(words) => vec![words.clone()],
                Piece::Slot(slot) => self.slot_phrases(book, &step.arguments[*slot]),
            }));
            combinations(parts).take(MOST_LINES)
        })
    }

    fn slot_phrases(&self, book: &Phrasebook, argument: &Argument) -> Vec<String> {
        match argument {
            Argument::Nothing => Vec::new(),
            Argument::Things(things) if things.len() > 1 => self.list_phrases(book, things),
            Argument::Things(things) => self.phrases(book, things[0]),
            Argument::Topic { thing: Some(thing), .. } => self.phrases(book, *thing),
            Argument::Direction(way) => self.story.direction_words(*way).iter().map(ToString::to_string).collect(),
            Argument::Number(number) => vec![number.to_string()],
            Argument::Text(words) | Argument::Topic { words, .. } => vec![words.clone(), format!("\"{words}\"")],
        }
    }

    /// The things by their names, and then with an ordinal wherever a name would not do.
    fn list_phrases(&self, book: &Phrasebook, things: &[ThingId]) -> Vec<String> {
        let Some(and) = self.word_for(Role::And) else { return Vec::new() };
        let named = |&thing: &ThingId| self.phrases(book, thing).into_iter().next();
        let counted = |thing: &ThingId| self.counted(book, *thing).into_iter().next().or_else(|| named(thing));
        let lists: [Option<Vec<_>>; 2] = [things.iter().map(named).collect(), things.iter().map(counted).collect()];
        lists.into_iter().flatten().map(|names| names.join(&format!(" {and} "))).collect()
    }

    /// Its name after each ordinal that might pick it from the things in view whose names hold its own.
    fn counted(&self, book: &Phrasebook, thing: ThingId) -> Vec<String> {
        let name_of = |thing| self.printed_name(thing).to_owned();
        let name = name_of(thing);
        let alike = self.scope().iter().filter(|&&other| book.has_ordinals && name_of(other).contains(&name));
        let alike: Vec<_> = alike.copied().collect();
        let Some(own) = alike.iter().position(|&other| other == thing).filter(|_| alike.len() > 1) else {
            return Vec::new();
        };
        let ordinals = (1..=own as u32 + 1).rev().filter_map(|position| self.word_for(Role::Ordinal(position)));
        ordinals.map(|ordinal| format!("{ordinal} {name}")).collect()
    }

    /// A thing's name, then that with its states, its other names, and its name with its place or an ordinal.
    fn phrases(&self, book: &Phrasebook, thing: ThingId) -> Vec<String> {
        if thing == self.player() {
            return self.word_for(Role::Pronoun(Pronoun::Speaker)).into_iter().collect();
        }
        let (story, world) = (&*self.story, &self.world);
        let name = self.printed_name(thing).to_owned();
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
        let holder = world.holder(thing).filter(|&it| it != self.player() && !world.has(it, TraitId::ROOM));
        phrases.extend(holder.and_then(|holder| {
            let relation = if world.has(holder, TraitId::SUPPORTER) { Relation::On } else { Relation::In };
            Some(format!("{fullest} {} {}", self.word_for(Role::Place(relation))?, self.printed_name(holder)))
        }));
        phrases.extend(self.counted(book, thing));
        phrases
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

fn answer(query: &Query, index: usize) -> Option<String> {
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

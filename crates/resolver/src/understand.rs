//! One command, from typed words to an outcome.

use prithee_model::{Message, QueryType, Span};
use prithee_parser::{Gap, Line, MAX_LINE_LENGTH, Role};

use crate::choose::{FailedReading, Loose, Miss, PhraseFailure, Resolution};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::cost::Liberty;
use crate::mend::{Repair, SecondThought};
use crate::outcome::{About, Argument, Correction, Failure, Outcome, Plan, Question, Understanding};
use crate::trace::Finding;

/// How much longer than a typed line a command may grow, as answers are put into it.
const GROWTH: usize = 4;
/// How often a player may change their mind about one command, before it is taken to be withdrawn.
const MOST_SECOND_THOUGHTS: usize = 4;

impl Resolver<'_> {
    /// Works out what the command at `command.from` means, mending it if need be.
    pub fn understand(&self, command: &CommandChain) -> Understanding {
        self.understand_after(command, 0)
    }

    fn understand_after(&self, command: &CommandChain, second_thoughts: usize) -> Understanding {
        let as_typed = |outcome| Understanding { outcome, repaired: None, passed_over: Vec::new() };
        if let Some(failure) = too_long(&command.line, GROWTH) {
            return as_typed(Outcome::Fail(Box::new(failure)));
        }
        let line = self.line(command);
        let attempt = self.attempt(&line, command);
        match self.second_thought(&line, command, &attempt) {
            Some(SecondThought::Instead(command, correction)) if second_thoughts < MOST_SECOND_THOUGHTS => {
                let later = self.understand_after(&command, second_thoughts + 1);
                let (command, mut corrections) = later.repaired.map_or((command, Vec::new()), |it| *it);
                corrections.insert(0, correction);
                return Understanding { repaired: Some(Box::new((command, corrections))), ..as_typed(later.outcome) };
            }
            Some(withdrawn) => {
                let next = if let SecondThought::Withdrawn(next) = withdrawn { next } else { line.terms.len() };
                let miss = Miss { trouble: PhraseFailure::Negated, terms: 0..next };
                let fault = FailedReading { miss, next, reading: None, last_resort: None };
                return as_typed(Outcome::Fail(Box::new(self.diagnose(&line, &fault))));
            }
            None => {}
        }
        if let Some(whole) = self.with_verb_repeated(&line, command, &attempt) {
            let line = self.line(&whole);
            let outcome = self.conclude(&line, &whole, self.attempt(&line, &whole));
            return Understanding { repaired: Some(Box::new((whole, Vec::new()))), ..as_typed(outcome) };
        }
        let Some(repair) = self.mend(&line, command, &attempt) else {
            return as_typed(self.conclude(&line, command, attempt));
        };
        let lead = Some(command.from..repair.command.from).filter(|bytes| !bytes.is_empty());
        let within = repair.loose_reading_of(command).into_iter().flat_map(|it| it.passed_over.iter().cloned());
        let passed_over = lead.into_iter().chain(within).collect();
        if !repair.is_sure {
            return Understanding { outcome: self.confirm(repair), repaired: None, passed_over };
        }
        let Repair { command, corrections, attempt, .. } = repair;
        let outcome = self.conclude(&self.line(&command), &command, attempt);
        Understanding { outcome, repaired: Some(Box::new((command, corrections))), passed_over }
    }

    /// What a line's first command would do, if that needs no question, repair or guess.
    pub fn plan_as_typed(&self, line: &str) -> Option<Box<Plan>> {
        match too_long(line, GROWTH).is_none().then(|| self.resolve_from_text(&CommandChain::new(line)))? {
            Resolution::Act(plan) => Some(plan),
            Resolution::Fail(fault) => fault.last_resort,
            _ => None,
        }
    }

    /// Goes through the command as it stands, only so that the tracer hears how that goes.
    pub fn trace(&self, command: &CommandChain) {
        if too_long(&command.line, GROWTH).is_none() {
            let line = self.line(command);
            let attempt = self.attempt(&line, command);
            let mended = Resolver { tracer: None, ..*self }.mend(&line, command, &attempt);
            if let Some(loose) = mended.as_ref().and_then(|it| it.loose_reading_of(command)) {
                let Loose { reading, words, cost, corrections, .. } = loose.clone();
                self.note(|| Finding::Loose { reading: Box::new(reading), words, cost, corrections });
            }
        }
    }

    /// A plain slip is mended first, and only then is anything guessed.
    pub(crate) fn mend(&self, line: &Line, command: &CommandChain, attempt: &Resolution) -> Option<Repair> {
        let repair = self.as_speech(line, command, attempt).or_else(|| match attempt {
            Resolution::Fail(fault) => self.as_way(line, command).or_else(|| self.repair(line, command, fault)),
            Resolution::Missing(_) => self.as_way(line, command),
            Resolution::Act(plan) => {
                self.as_musing(line, command, attempt).or_else(|| self.repair_topic(line, command, plan))
            }
            _ => None,
        });
        if repair.as_ref().is_some_and(|it| it.is_plain) {
            return repair;
        }
        if repair.is_none() && attempt.plan().is_some() {
            return self.loosely(line, command, attempt).map(|it| Repair::loose(command, Vec::new(), it));
        }
        self.mend_by_guess(line, command, attempt, repair)
    }

    /// In order: a rewording, a loose reading that is not in doubt, a part of the line, its gist, words for whoever is
    /// here, and the `repair` of a real word.
    fn mend_by_guess(
        &self,
        line: &Line,
        command: &CommandChain,
        attempt: &Resolution,
        repair: Option<Repair>,
    ) -> Option<Repair> {
        let fault = if let Resolution::Fail(fault) = attempt { Some(fault) } else { None };
        let is_whole = |it: &Repair| it.attempt.plan().is_some();
        let reworded = fault
            .and_then(|_| self.with_name_first(line, command))
            .or_else(|| self.reworded_by_form(line, command, attempt));
        if reworded.as_ref().is_some_and(is_whole) {
            return reworded;
        }
        let loose = self.loosely(line, command, attempt).filter(|it| repair.is_none() || !it.cost.has(Liberty::Doubt));
        // "Go into the bathroom and wash" is no attempt to get into the bath.
        let is_weak = loose.as_ref().is_none_or(|it| it.cost.has(Liberty::Senseless));
        let excerpt = is_weak.then(|| self.excerpt(line, command, attempt)).flatten();
        let loose = loose.map(|it| Repair::loose(command, Vec::new(), it));
        let mended = match if excerpt.as_ref().is_some_and(is_whole) { excerpt } else { loose.or(excerpt) } {
            Some(found) if found.loose.is_some() || is_whole(&found) => Some(found),
            lacking => {
                let spoken = fault
                    .and_then(|it| self.by_gist(line, command, it).or_else(|| self.as_small_talk(line, command, it)));
                spoken.or(repair).or(lacking).or(reworded)
            }
        };
        // The story's catch-all has a better claim than half a command does.
        let has_last_resort = matches!(attempt, Resolution::Fail(fault) if fault.last_resort.is_some());
        mended.filter(|it| !has_last_resort || it.attempt.plan().is_some())
    }

    fn conclude(&self, line: &Line, command: &CommandChain, attempt: Resolution) -> Outcome {
        let ask = |about, query| Outcome::Ask(Box::new((Question { command: command.for_later_line(), about }, query)));
        match attempt {
            Resolution::Empty => Outcome::Empty,
            Resolution::Again { next } => Outcome::Again { next },
            Resolution::Oops { terms, next } => Outcome::Oops { words: line.text(terms).into(), next },
            Resolution::Act(plan) => Outcome::Act(self.qualified(plan)),
            Resolution::Which { mut which, .. } => {
                let query = self.ask_which(&mut which);
                ask(About::Which(*which), query)
            }
            // "Turn left" lacks no object.
            Resolution::Missing(missing_slot)
                if missing_slot.reading.gap == Gap::Implied && self.bearing(line).is_some() =>
            {
                let (miss, next) = (
                    Miss { trouble: PhraseFailure::Absent, terms: missing_slot.reading.body },
                    missing_slot.reading.next,
                );
                Outcome::Fail(Box::new(
                    self.diagnose(line, &FailedReading { miss, next, reading: None, last_resort: None }),
                ))
            }
            Resolution::Missing(missing_slot) => {
                let (missing, query) = self.ask_missing(line, command, &missing_slot);
                ask(About::Missing(missing), query)
            }
            Resolution::Fail(fault) => {
                match fault.last_resort.clone().filter(|_| !self.is_out_of_sight(line, &fault)) {
                    Some(plan) => Outcome::Act(plan),
                    None => Outcome::Fail(Box::new(self.diagnose(line, &self.past_loose_words(line, command, *fault)))),
                }
            }
        }
    }

    /// Whether these words are the name of one of the plan's things, and take no article.
    fn is_proper_name(&self, plan: &Plan, words: &str) -> bool {
        let mut nouns = plan.arguments.iter().flat_map(Argument::things).map(|&thing| self.scene.noun(thing));
        nouns.any(|noun| noun.is_proper && noun.name.text == words)
    }

    /// "Did you mean the card?"
    fn confirm(&self, Repair { command, corrections, attempt, proviso, .. }: Repair) -> Outcome {
        let Some(plan) = attempt.plan() else { return Outcome::Empty };
        let is_named = |&&thing: &&_| {
            let has =
                |meant: &str| self.scene.names(thing).iter().any(|own| self.parser.vocabulary.text(own.word) == meant);
            // In "eat the cake later", the doubt is not about which thing.
            let is_cut_short = |it: &Correction| it.typed.strip_prefix(&it.meant).is_some_and(|it| it.starts_with(' '));
            let is_own = |it: &Correction| {
                !is_cut_short(it)
                    && (has(&self.parser.language.normalize(&it.meant)) || self.scene.noun(thing).name.text == it.meant)
            };
            corrections.iter().all(is_own)
        };
        let alone = plan.arguments.iter().map(|argument| argument.things()).filter(|things| things.len() == 1);
        let message = match alone.flatten().find(is_named) {
            Some(&thing) => Message::new("did_you_mean_thing").with("thing", self.scene.noun(thing)),
            None => {
                // A rewording may come to several commands, and YES would agree to them all.
                let end_of = |it: &Correction| {
                    let at = it.span.start_in(&command.line)?;
                    command.line[at..].starts_with(&it.meant).then_some(at + it.meant.len())
                };
                let end = corrections.iter().filter_map(end_of).fold(plan.end, usize::max);
                let mut words = command.line.get(..end).unwrap_or_default().to_owned();
                // A loose reading leaves the line as it was typed.
                for Correction { typed, meant, span } in corrections.iter().rev().filter(|_| command.is_confirmed) {
                    let at = span.start_in(&words);
                    if let Some(at) = at.filter(|&at| at >= command.from && words[at..].starts_with(typed)) {
                        let before = self.parser.line(&words[..at]);
                        let article = before.terms.len().checked_sub(1).filter(|&it| before.is(it, &[Role::Article]));
                        let start = article.filter(|_| self.is_proper_name(plan, meant)).map(|it| before.byte(it));
                        words.replace_range(start.unwrap_or(at)..at + typed.len(), meant);
                    }
                }
                let words =
                    words.get(command.from..).unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
                let message = match proviso {
                    Some(proviso) => Message::new("go_ahead_regardless").with("proviso", proviso.as_str()),
                    None => Message::new("did_you_mean"),
                };
                message.with("words", words.trim_matches(|letter: char| !letter.is_alphanumeric()))
            }
        };
        let query = self.query(QueryType::YesNo, &message);
        Outcome::Ask(Box::new((
            Question { command: command.for_later_line(), about: About::Repair(corrections) },
            query,
        )))
    }
}

/// The refusal of a typed line that is past the limit.
pub fn check_length(line: &str) -> Option<Failure> {
    too_long(line, 1)
}

fn too_long(line: &str, growth: usize) -> Option<Failure> {
    let (at, _) = Some(line)
        .filter(|line| line.len() > MAX_LINE_LENGTH * growth)?
        .char_indices()
        .nth(MAX_LINE_LENGTH * growth)?;
    let span = Span { position: MAX_LINE_LENGTH * growth, length: line[at..].chars().count() };
    Some(Failure {
        message: Message::new("line_too_long").with("limit", MAX_LINE_LENGTH),
        span,
        bytes: at..line.len(),
        next: line.len(),
        wants_exits: false,
    })
}

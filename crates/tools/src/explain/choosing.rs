//! Explains how a command's words came to mean an action and its things.

use prithee_model::{ActionId, ThingId};
use prithee_parser::{Gap, Meaning, Problem, Reading, words_of};
use prithee_resolver::{CandidateOutcome, Correction, Cost, Finding, Outcome, PhraseFailure};
use prithee_runtime::Runner;
use prithee_story::Preference;
use prithee_world::{TraitId, Value};

use super::cost::cost_lines;
use super::lines::{ExplanationLines, StoryView};
use crate::show_values::whereabouts;

/// How many to show of the readings that were never tried, and of the things elsewhere that some words name.
const FEW: usize = 5;

#[derive(Debug, Default)]
pub(super) struct ReadingExplainer {
    /// None between commands.
    readings: Option<Vec<ReadingReport>>,
    current: usize,
    winner: Option<usize>,
}

/// What became of one reading.
#[derive(Debug)]
struct ReadingReport {
    heading: String,
    is_bare_noun: bool,
    is_tried: bool,
    /// The heading and the lines of each phrase's candidates.
    phrases: Vec<(String, Vec<String>)>,
    cost: Option<Cost>,
    /// Why it lost, if it did.
    fault: Vec<String>,
}

/// The slot that some candidates were for.
struct SlotContext<'a> {
    actor: ThingId,
    action: ActionId,
    slot: Option<usize>,
    settled: &'a [Option<ThingId>],
}

impl ReadingExplainer {
    pub fn begin(&mut self, out: &mut ExplanationLines, words: &str, is_repair: bool) {
        self.flush(out);
        // A fault may have cut the last command's actions short.
        out.depth = 0;
        out.push(format!("{}: {words}", if is_repair { "Repaired to" } else { "Command" }));
    }

    pub fn hear(&mut self, context: StoryView, finding: Finding) {
        let report = self.readings.as_mut().and_then(|readings| readings.get_mut(self.current));
        match (finding, report) {
            (Finding::Readings(all), _) => {
                self.readings =
                    Some(all.iter().map(|(reading, words)| ReadingReport::new(context, reading, words)).collect());
            }
            (Finding::Loose { reading, words, cost, corrections }, _) => {
                let mut report =
                    ReadingReport { is_tried: true, cost: Some(cost), ..ReadingReport::new(context, &reading, &words) };
                let change = |it: &Correction| match it.meant.as_str() {
                    "" => format!("\"{}\" is passed over", it.typed),
                    meant => format!("\"{}\" is read as \"{meant}\"", it.typed),
                };
                report.heading.insert_str(0, "loosely, ");
                report.phrases.push(("these words are changed".into(), corrections.iter().map(change).collect()));
                let readings = self.readings.get_or_insert_default();
                self.winner = Some(readings.len());
                readings.push(report);
            }
            (Finding::Trying(index), _) => self.current = index,
            (Finding::Won(index), _) => self.winner = Some(index),
            (Finding::Candidates { actor, action, slot, words, settled, fates }, Some(report)) => {
                let place = SlotContext { actor, action, slot, settled: &settled };
                let name =
                    slot.map_or("addressed", |slot| &context.story.program.actions[action.index()].slots[slot].name);
                let heading = format!("{name} \"{words}\" could be");
                let line = |(thing, fate): &(ThingId, CandidateOutcome)| {
                    format!("{}: {}", context.key(*thing), place.word(context, *thing, fate))
                };
                // A slot is narrowed again once the others are settled.
                report.phrases.retain(|(earlier, _)| *earlier != heading);
                report.phrases.push((heading, fates.iter().map(line).collect()));
            }
            (Finding::Missed(trouble, words), Some(report)) => {
                (report.is_tried, report.fault) = (true, vec![missed(context, trouble, &words)]);
                report.fault.extend(if trouble == PhraseFailure::Absent {
                    elsewhere(context, &words)
                } else {
                    Vec::new()
                });
            }
            (Finding::Bound(cost), Some(report)) => {
                (report.is_tried, report.cost) = (true, Some(cost));
                report.fault = vec!["another reading costs less, reads further, or comes first".into()];
            }
            (_, None) => {}
        }
    }

    pub fn conclude(&mut self, context: StoryView, out: &mut ExplanationLines, outcome: &Outcome) {
        self.flush(out);
        let keys = |things: &[ThingId]| things.iter().map(|&it| context.key(it)).collect::<Vec<_>>().join(", ");
        match outcome {
            Outcome::Act(plan) if plan.assumed.is_empty() => {}
            Outcome::Act(plan) => out.push(format!("  A `default` supplies {}.", keys(&plan.assumed))),
            Outcome::Empty => out.push("  There is no command in it."),
            Outcome::Again { .. } => out.push("  It repeats the last command."),
            Outcome::Oops { .. } => out.push("  It corrects the last command."),
            Outcome::Ask(asked) => out.push(format!("The player is asked, with the message `{}`.", asked.1.message_id)),
            Outcome::Fail(failure) => {
                out.push(format!("Not understood: the reply is the message `{}`.", failure.message.id))
            }
        }
    }

    fn flush(&mut self, out: &mut ExplanationLines) {
        let Self { readings: Some(readings), winner, .. } = std::mem::take(self) else { return };
        if readings.is_empty() {
            out.push("  No pattern fits these words.");
        }
        let is_shown = |(index, report): &(usize, &ReadingReport)| {
            report.is_tried || !report.phrases.is_empty() || *index < FEW && !report.is_bare_noun
        };
        for (index, report) in readings.iter().enumerate().filter(is_shown) {
            out.push(format!("  Reading {}: {}", index + 1, report.heading));
            report.write(out, winner == Some(index));
        }
        let hidden = readings.iter().enumerate().filter(|it| !is_shown(it) && !it.1.is_bare_noun).count();
        if hidden > 0 {
            out.push(format!("  Less likely readings, not tried: {hidden}"));
        }
    }
}

impl ReadingReport {
    fn new(context: StoryView, reading: &Reading, words: &[String]) -> Self {
        let heading = reading.pattern.map_or_else(
            || "a bare noun".to_owned(),
            |(action, pattern)| {
                let action = &context.story.program.actions[action.index()];
                let slots = reading.slots.iter().zip(words).filter(|(_, words)| !words.is_empty());
                let slots =
                    slots.filter_map(|(it, words)| Some(format!(", {} \"{words}\"", action.slots.get(it.slot)?.name)));
                let gap = if reading.gap == Gap::None { "" } else { ", with a slot left empty" };
                let pattern = &context.story.lexicon.grammar.pattern(pattern).text;
                format!("{}{}{gap}  [{pattern}]", action.key, slots.collect::<String>())
            },
        );
        Self {
            heading,
            is_bare_noun: reading.pattern.is_none(),
            is_tried: false,
            phrases: Vec::new(),
            cost: None,
            fault: Vec::new(),
        }
    }

    fn write(&self, out: &mut ExplanationLines, has_won: bool) {
        for (heading, lines) in &self.phrases {
            out.push(format!("    {heading}"));
            lines.iter().for_each(|line| out.push(format!("      {line}")));
        }
        self.cost.into_iter().flat_map(cost_lines).for_each(|line| out.push(format!("    {line}")));
        match self.fault.split_first() {
            _ if has_won => out.push("    => this reading is taken"),
            Some((why, details)) => {
                out.push(format!("    => lost: {why}"));
                details.iter().for_each(|line| out.push(format!("       {line}")));
            }
            None if self.is_bare_noun => out.push("    => lost: it holds no noun"),
            None => out.push("    => not tried: a likelier reading had been found"),
        }
    }
}

impl SlotContext<'_> {
    fn word(&self, context: StoryView, thing: ThingId, fate: &CandidateOutcome) -> String {
        let words = match fate {
            CandidateOutcome::Chosen => "chosen",
            CandidateOutcome::Offered => "as good as another, so it is offered in a question",
            CandidateOutcome::Excepted => "lost, as the line excepts it",
            CandidateOutcome::NotInAll => "lost, as ALL and plurals leave it out here",
            CandidateOutcome::WorseFit { has_head: true } => "lost, as the words fit another's name better",
            CandidateOutcome::WorseFit { has_head: false } => "lost, as the words are not the noun of any of its names",
            CandidateOutcome::NotTheOther => "lost, as the line asks for the other one",
            CandidateOutcome::TooFew => "too few for what the line asks",
            CandidateOutcome::NotThatOrdinal => "lost, as the line counts to another",
            CandidateOutcome::NotTheAnswer => "lost, as the player's answer picked another",
            CandidateOutcome::InAnotherSlot => "lost, as it fills another slot",
            CandidateOutcome::NotTheHabit => "lost, as the player has kept choosing another",
            CandidateOutcome::NotTheFirst => "lost, as any would do and another comes first",
            CandidateOutcome::LessSense { than } => match self.deciding(context, thing, *than) {
                Some(preference) => return format!("lost, as it fails  {}", context.cite(preference.condition.at)),
                None => "lost, as it makes less sense here",
            },
        };
        words.into()
    }

    /// The strongest `expect` or `prefer` that holds of the winner and not of the loser.
    fn deciding<'s>(&self, context: StoryView<'s>, loser: ThingId, winner: ThingId) -> Option<&'s Preference> {
        let (slot, action) = (self.slot?, &context.story.program.actions[self.action.index()]);
        let holds = |preference: &Preference, thing| {
            let mut slots = self.settled.to_vec();
            slots[slot] = Some(thing);
            let args: Vec<Value> = slots.iter().map(|&it| it.into()).collect();
            let test = || Runner::reading(context.story, context.world).preference_holds(preference, self.actor, &args);
            preference.bears_on(slot, &slots) && test().unwrap_or(false)
        };
        action.expects.iter().chain(&action.prefers).find(|it| holds(it, winner) && !holds(it, loser))
    }
}

fn missed(context: StoryView, trouble: PhraseFailure, words: &str) -> String {
    match trouble {
        PhraseFailure::Absent => format!("nothing in scope answers to \"{words}\""),
        PhraseFailure::Parse(Problem::UnknownWord) => format!("the story does not know the word \"{words}\""),
        PhraseFailure::Parse(Problem::TooLong) => "it is past a limit on length".into(),
        PhraseFailure::Parse(_) => format!("\"{words}\" does not make a phrase here"),
        PhraseFailure::NoReferent => format!("\"{words}\" has not stood for anything yet"),
        PhraseFailure::Gone(thing) => format!("\"{words}\" stands for {}, which is not in scope", context.key(thing)),
        PhraseFailure::Nothing => format!("\"{words}\" covers nothing"),
        PhraseFailure::TooFew(count) => format!("\"{words}\" asks for more than the {count} that there are"),
        PhraseFailure::CountTooLow => format!("\"{words}\" has a count below one"),
        PhraseFailure::OneAtATime => format!("\"{words}\" is a list, and this slot takes one thing"),
        PhraseFailure::NotAPerson(thing) => format!("{} is not a person", context.key(thing)),
        PhraseFailure::NoSuchValue(..) => format!("\"{words}\" is no value of the slot's type"),
        PhraseFailure::Negated => "it says not to".into(),
        PhraseFailure::Nobody => "there is nobody here for it to be about".into(),
    }
}

/// The things out of scope that the last of the words names, and why each is out.
fn elsewhere(context: StoryView, words: &str) -> Vec<String> {
    let StoryView { story, world, .. } = context;
    let (vocabulary, player) = (&story.lexicon.vocabulary, world.player());
    let word = words_of(&*story.language, words).last().and_then(|word| vocabulary.id(word));
    let senses = word.into_iter().flat_map(|word| vocabulary.senses(word));
    let mut things: Vec<_> =
        senses.filter_map(|it| if let Meaning::Thing(id) = it.meaning { Some(id) } else { None }).collect();
    things.dedup();
    let perception = prithee_engine::Perception { story, world };
    things.retain(|&it| world.has(it, TraitId::THING) && !perception.perceives(player, it));
    let line = |&thing: &ThingId| {
        let is_hidden = [thing].into_iter().chain(world.holders(thing)).any(|it| world.has(it, TraitId::HIDDEN));
        let why = match world.holders(thing).find(|&holder| world.is_closed(holder)) {
            _ if is_hidden => ", and hidden".into(),
            _ if world.room_of(thing) != world.room_of(player) => String::new(),
            Some(holder) => format!(", and {} is closed", context.key(holder)),
            None if !perception.has_light(player) => ", and there is no light".into(),
            None => String::new(),
        };
        format!("{} is {}{why}", context.key(thing), whereabouts(story, world, thing))
    };
    things.iter().take(FEW).map(line).collect()
}

//! Puts in the verb that a later command shares with an earlier one.

use prithee_parser::{Clause, Filled, Line, Reading, Role, SlotKind, WordTypes};

use crate::choose::{FailedReading, Resolution};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::Plan;

impl Resolver<'_> {
    /// The command with its verb put before whatever follows that has none, if anything does.
    pub(crate) fn with_verb_repeated(
        &self,
        line: &Line,
        command: &CommandChain,
        attempt: &Resolution,
    ) -> Option<CommandChain> {
        match attempt {
            Resolution::Act(plan) if plan.next < command.line.len() => self.after_then(line, command, plan),
            Resolution::Fail(fault) => self.for_each_pair(line, command, fault),
            _ => None,
        }
    }

    /// "Take the bat, then the bell."
    fn after_then(&self, line: &Line, command: &CommandChain, plan: &Plan) -> Option<CommandChain> {
        let mut joints = (0..line.terms.len()).filter(|&at| (plan.end..plan.next).contains(&line.byte(at)));
        joints.find(|&at| line.after(at..line.terms.len(), &[Role::Then]).is_some())?;
        let later = self.parser.stretch(&command.line, plan.next);
        let readings = self.readings(&later, 0);
        let noun = readings.iter().rfind(|it| it.pattern.is_none()).filter(|_| !has_command(&later, &readings))?;
        let is_own =
            |it: &Reading| it.pattern.is_some_and(|it| it.0 == plan.action) && line.byte(it.body.end) == plan.end;
        let reading = self.readings(line, 0).into_iter().find(is_own)?;
        let (verb, particle) = around_slots(line, &reading)?;
        let bytes = later.bytes(noun.body.clone());
        Some(command.edited(bytes.clone(), [verb, &command.line[bytes], particle].join(" ").trim()))
    }

    /// "Put the bat in the bag and the bell in the chest." Each pair must have just one preposition.
    fn for_each_pair(&self, line: &Line, command: &CommandChain, fault: &FailedReading) -> Option<CommandChain> {
        let reading = fault.reading.as_ref().filter(|reading| reading.slots.len() == 2)?;
        let (verb, _) = around_slots(line, reading).filter(|(verb, _)| !verb.is_empty())?;
        let is_link = |at: usize| line.terms[at].types.contains(WordTypes::PREPOSITION) && !line.is(at, &[Role::Of]);
        let (mut starts, mut links) = (Vec::new(), 0);
        for at in reading.slots[0].terms.start + 1..reading.body.end {
            links += usize::from(is_link(at) && !is_link(at - 1));
            if links == 1 && line.may_join_commands(at) {
                let next = line.past_separators(at);
                let may_be_command = line.terms.get(next).is_some_and(|term| term.types.contains(WordTypes::VERB));
                if may_be_command && has_command(line, &self.readings(line, next)) {
                    break;
                }
                starts.push(line.byte(next));
                links = 0;
            }
        }
        let first = *starts.first().filter(|_| links == 1)?;
        let mut whole = command.clone();
        starts.iter().rev().for_each(|&at| whole.line.insert_str(at, &format!("{verb} ")));
        self.resolve_from_text(&whole).plan().is_some_and(|plan| plan.next == first).then_some(whole)
    }

    pub(super) fn readings(&self, line: &Line, from: usize) -> Vec<Reading> {
        if let Clause::Readings { readings, .. } = self.parser.clause(line, from) { readings } else { Vec::new() }
    }
}

/// Whether the words have a verb of their own. "Ring on table" has none, though "on" is a state too.
pub(super) fn has_command(line: &Line, readings: &[Reading]) -> bool {
    let opens_with_link = |slot: &Filled| {
        slot.kind == SlotKind::Thing
            && line.terms[slot.terms.start].types.contains(WordTypes::PREPOSITION)
            && !line.is(slot.terms.start, &[Role::Article])
    };
    readings.iter().any(|it| it.is_sound() && !it.slots.iter().any(opens_with_link))
}

/// The words before the first slot and after the last, if the first is a thing's and all were typed.
fn around_slots<'a>(line: &Line<'a>, reading: &Reading) -> Option<(&'a str, &'a str)> {
    let (first, last) = (reading.slots.first()?, reading.slots.last()?);
    let words = (line.text(reading.body.start..first.terms.start), line.text(last.terms.end..reading.body.end));
    let is_typed = reading.slots.iter().all(|slot| !slot.terms.is_empty());
    (first.kind == SlotKind::Thing && is_typed && words != ("", "")).then_some(words)
}

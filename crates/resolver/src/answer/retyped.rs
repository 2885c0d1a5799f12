//! The same command typed again with the choice in it is an answer, so the rest of its list and chain survive.

use prithee_model::ThingId;
use prithee_parser::{Line, Role, WordTypes};

use super::menu::{AnswerScope, Menu, Picked};
use super::response::Response;
use crate::choose::Resolution;
use crate::command::{Choice, CommandChain, HowMany};
use crate::context::Resolver;
use crate::outcome::{Argument, Question, Which};

impl Resolver<'_> {
    /// A command that by itself comes to the same action on some of the options.
    pub(super) fn retyped(&self, question: &Question, asked: &Which, raw: &str) -> Option<Response> {
        let (slot, typed) =
            (asked.slot?, CommandChain { addressee: question.command.addressee, ..CommandChain::new(raw) });
        let (typed, corrections) = self.understand(&typed).repaired.map_or((typed, Vec::new()), |repaired| *repaired);
        let (things, is_open, plan) = match self.resolve_or_loosen(&typed) {
            Resolution::Which { which, plan } if which.slot == asked.slot => (which.options.concat(), true, plan),
            Resolution::Act(plan) | Resolution::Which { plan, .. } => {
                (plan.arguments.get(slot)?.things().to_vec(), false, plan)
            }
            _ => return None,
        };
        let position = |thing: &ThingId| asked.options.iter().position(|option| option.contains(thing));
        let mut selected = things.iter().map(position).collect::<Option<Vec<_>>>()?;
        selected.dedup();
        let is_same = self.scene.action(plan.action).name == asked.action && plan.actor == asked.actor;
        if !is_same || selected.is_empty() || is_open && selected.len() == asked.options.len() {
            return None;
        }
        let mut response = question.respond(selected, AnswerScope::Open);
        if !is_open && things.len() > 1 {
            let choice = Choice { item: asked.item, extent: HowMany::All, ..Choice::among(slot, &things) };
            response.command = response.command.with_choice(choice);
        }
        for (at, argument) in plan.arguments.iter().enumerate() {
            if at != slot && !argument.things().is_empty() && question.command.choice(Some(at), 0).is_none() {
                response.command = response.command.with_choice(Choice::among(at, argument.things()));
            }
        }
        let resumed = self.resolve_or_loosen(&response.command).plan()?.arguments.clone();
        let agrees =
            |(at, own): (usize, &Argument)| at == slot || *own == Argument::Nothing || resumed.get(at) == Some(own);
        response.command.append(typed.rest(plan.next));
        plan.arguments.iter().enumerate().all(agrees).then_some(Response { corrections, ..response })
    }

    /// The answer that a line holds between the waiting command's own words, if it has no noun ("take the second one"),
    /// or by itself would come to nothing or to much the same question ("open door to the street").
    pub(super) fn answer_within(&self, question: &Question, menu: Menu, raw: &str) -> Option<Picked> {
        let is_offered = |thing: &ThingId| menu.things.iter().any(|option| option.contains(thing));
        let is_unsettled = match self.resolve_from_text(&CommandChain::new(raw)) {
            Resolution::Which { which, .. } => which.options.iter().flatten().any(is_offered),
            attempt => matches!(attempt, Resolution::Fail(_)),
        };
        let (old, new) = (self.line(&question.command), self.parser.line(raw));
        let (old_end, stop) = (old.sentence_end(0), new.sentence_end(0));
        let (used, start) = shared_start(&old, old_end, &new, stop.checked_sub(1)?);
        let pairs = (used..old_end).rev().zip((start + 1..stop).rev());
        let end = stop - pairs.take_while(|&(a, b)| old.word(a) == new.word(b)).count();
        let names_thing = new.terms[start..end].iter().any(|term| term.types.contains(WordTypes::NOUN));
        if names_thing && !is_unsettled || start == 0 || new.after(start..end, &[Role::All]) == Some(end) {
            return None;
        }
        let answer = format!("{} . {}", new.text(start..end), new.rest(new.past_separators(stop)));
        let picked = self.pick_whole(&self.parser.line(&answer), menu, &self.answerables(menu));
        picked.filter(|picked| matches!(picked, Picked::Options { .. }))
    }
}

/// How many terms of each line say the same, up to these ends. A pronoun in the new one may stand for several.
fn shared_start(old: &Line, old_end: usize, new: &Line, new_end: usize) -> (usize, usize) {
    let (mut a, mut b) = (0, 0);
    while a < old_end && b < new_end {
        let is_pronoun = b > 0 && new.terms[b].types == WordTypes::PRONOUN;
        match (a + 1..old_end).find(|&at| is_pronoun && old.word(at) == new.word(b + 1)) {
            Some(resumed) => a = resumed,
            None if old.word(a) == new.word(b) => a += 1,
            None => break,
        }
        b += 1;
    }
    (a, b)
}

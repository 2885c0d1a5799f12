//! Words that are spoken to someone: BOB, WHAT IS THE COMET and SAY TO BOB "TAKE THE LAMP".
//!
//! Each is put as the order, ASK or SAY that it comes to. Nothing is guessed, so no correction is shown.

use std::ops::Range;

use prithee_parser::{FormPart, Line, Role, SlotKind, WordTypes};

use super::repair::Repair;
use crate::choose::Resolution;
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::{Argument, Plan};
use crate::scene::{Facts, SlotInfo};

/// The most terms in the name of whoever is spoken to.
const LONGEST_NAME: usize = 8;

/// A command's parts.
struct Speech<'a> {
    listener: &'a str,
    words: &'a str,
    /// The bytes of the whole command.
    bytes: Range<usize>,
    /// A verb of speaking comes before the name.
    has_verb: bool,
    is_quoted: bool,
    is_question: bool,
}

impl Resolver<'_> {
    /// The command that spoken words come to, where that is not what they came to as typed.
    pub(crate) fn as_speech(&self, line: &Line, command: &CommandChain, attempt: &Resolution) -> Option<Repair> {
        let Some(speech) = addressed(line) else { return self.as_quoted_order(line, command, attempt) };
        let Speech { listener, words, bytes, has_verb, is_quoted, is_question } = speech;
        let is_idle = |plan: &Plan| is_question && self.scene.action(plan.action).is_glance;
        if !has_verb && !matches!(attempt, Resolution::Fail(_)) && !attempt.plan().is_some_and(is_idle) {
            return None;
        }
        let put = |text: String| self.reworded(command, bytes.clone(), &text);
        let (quoted, spoken) = (format!("\"{words}\""), self.parser.line(words));
        let ask = put(self.speaking(0, Some(listener), &quoted)?).filter(|it| self.asks(&it.attempt, &quoted))?;
        if is_question {
            return Some(ask);
        }
        if has_verb || is_quoted {
            let is_reply = spoken.after(0..spoken.terms.len(), &[Role::Yes, Role::No]) == Some(spoken.terms.len());
            let order = put(format!("{listener}, {words}")).filter(|it| !is_reply && self.is_order(&it.attempt));
            return order.or_else(|| put(self.speaking(1, Some(listener), &quoted)?));
        }
        // A failed order is not small talk about whatever it mentions.
        let nominal = WordTypes::NAMING | WordTypes::ARTICLE | WordTypes::PREPOSITION;
        (spoken.terms.iter().all(|it| it.types.intersects(nominal)) && has_subject(&ask.attempt)).then_some(ask)
    }

    /// SAY "TAKE THE LAMP" TO BOB. One word may be a password or the answer to a riddle, so an order needs an object.
    fn as_quoted_order(&self, line: &Line, command: &CommandChain, attempt: &Resolution) -> Option<Repair> {
        let Resolution::Act(plan) = attempt else { return None };
        let [Argument::Topic { words, thing }, Argument::Things(listener)] = &plan.arguments[..] else { return None };
        let is_named = |&topic: &_| {
            self.parser
                .line(words)
                .terms
                .iter()
                .all(|term| self.scene.names(topic).iter().any(|own| term.names(own.word)))
        };
        if !line.terms.iter().any(|term| term.is_quoted && line.tokens[term.token].bytes.start < plan.end)
            || !self.scene.action(plan.action).slots[1].takes_person
            || !plan.assumed.is_empty()
            || !words.contains(' ')
            || thing.as_ref().is_some_and(is_named)
        {
            return None;
        }
        let text = format!("{}, {words}", self.scene.noun(*listener.first()?).name.text);
        let order = self.reworded(command, spoken_bytes(line), &text).filter(|it| self.is_order(&it.attempt))?;
        let has_object =
            |plan: &Plan| plan.arguments.iter().any(|it| matches!(it, Argument::Things(_) | Argument::Direction(_)));
        order.attempt.plan().is_some_and(has_object).then_some(order)
    }

    fn reworded(&self, command: &CommandChain, bytes: Range<usize>, text: &str) -> Option<Repair> {
        let command = command.edited(bytes, text);
        let attempt = self.resolve_from_text(&command);
        (!matches!(attempt, Resolution::Fail(_))).then(|| Repair::sure(command, Vec::new(), attempt))
    }

    pub(crate) fn is_order(&self, attempt: &Resolution) -> bool {
        attempt.plan_so_far().is_some_and(|plan| plan.actor != self.scene.player())
    }

    /// Whether an ASK has found someone to ask, or several to choose from, about no more than what was quoted.
    /// In ASK BOB ABOUT LIFE, DEATH AND TAXES, what comes before the comma is no name.
    fn asks(&self, ask: &Resolution, quoted: &str) -> bool {
        let is_longer = |it: &Argument| matches!(it, Argument::Topic { words, .. } if words.len() > quoted.len());
        if ask.plan().is_some_and(|plan| plan.arguments.iter().any(is_longer)) {
            return false;
        }
        let listener = match ask {
            Resolution::Which { which, .. } if which.slot == Some(0) => which.options[0].first(),
            _ => ask.plan().and_then(|plan| plan.arguments.first()?.things().first()),
        };
        listener.is_some_and(|&it| it != self.scene.player() && self.is(it, Facts::PERSON))
    }

    /// The first pattern for a person in this slot and a topic in the other, filled in. ASK has the person first, and
    /// SAY second. With no listener, it is a pattern that leaves the person out.
    pub(super) fn speaking(&self, person: usize, listener: Option<&str>, subject: &str) -> Option<String> {
        let fits = |slots: &[SlotInfo]| {
            slots.len() == 2 && slots[person].takes_person && slots[1 - person].kind == SlotKind::Topic
        };
        let forms = self.parser.grammar.forms(|action, _| fits(&self.scene.action(action).slots));
        let steps = forms.map(|(_, steps)| steps).find(|steps| {
            steps.contains(&FormPart::Slot(person)) == listener.is_some() && steps.contains(&FormPart::Slot(1 - person))
        })?;
        let word = |step: &FormPart| match *step {
            FormPart::Word(word) => self.parser.vocabulary.written(word).to_string(),
            FormPart::Slot(slot) => listener.filter(|_| slot == person).unwrap_or(subject).into(),
        };
        Some(steps.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}

/// The parts of a command that has a name, and then words that a comma, a colon or quotes set off.
fn addressed<'a>(line: &Line<'a>) -> Option<Speech<'a>> {
    let start = line.past_separators(0);
    let stop = line.sentence_end(start);
    let verb = line.after(start..stop, &[Role::Order, Role::Address]);
    let name = verb.unwrap_or(start);
    let after_name =
        (name..stop).take(LONGEST_NAME).find(|&at| !line.terms[at].is_word() || line.terms[at].is_quoted)?;
    let first = line.skip(after_name..stop, &[]);
    let is_quoted = line.terms[..stop].get(first).filter(|_| after_name > name)?.is_quoted;
    let end = if is_quoted { (first..stop).find(|&at| !line.terms[at].is_quoted).unwrap_or(stop) } else { stop };
    let (words, bytes) = (line.text(first..end), spoken_bytes(line));
    // What follows a quotation is another command, or else this is not speech: ASK BOB "WHY" ABOUT IT.
    (end == stop).then(|| Speech {
        listener: line.text(name..after_name),
        words,
        bytes,
        has_verb: verb.is_some(),
        is_quoted,
        is_question: line.after(first..end, &[Role::Question]).is_some(),
    })
}

/// The bytes of a line's first sentence, with any closing quote.
fn spoken_bytes(line: &Line) -> Range<usize> {
    let start = line.past_separators(0);
    let end = line.byte(line.sentence_end(start));
    line.byte(start)..line.raw[..end].trim_end().len()
}

pub(super) fn has_subject(attempt: &Resolution) -> bool {
    attempt
        .plan()
        .is_some_and(|plan| plan.arguments.iter().any(|it| matches!(it, Argument::Topic { thing: Some(_), .. })))
}

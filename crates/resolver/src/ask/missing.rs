//! "What do you want to put the apple in?"

use std::ops::RangeInclusive;

use prithee_model::{Arg, Message, Query, QueryType, SmolStr, Text};
use prithee_parser::{FormPart, Gap, Line, Reading, SlotKind, WordTypes};

use crate::choose::MissingSlot;
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::{Missing, Plan};

/// A typed verb this short is an abbreviation, and is spelt out in a question.
const LONGEST_ABBREVIATION: usize = 1;

/// How many sorts of thing a question names. For more, it repeats the player's words.
const NAMED: RangeInclusive<usize> = 1..=3;

impl Resolver<'_> {
    pub(crate) fn ask_missing(
        &self,
        line: &Line,
        command: &CommandChain,
        missing_slot: &MissingSlot,
    ) -> (Missing, Query) {
        let MissingSlot { reading, plan, slot } = missing_slot;
        let info = self.scene.action(plan.action);
        let steps = self.form_with(reading, plan, *slot);
        let (head, tail) =
            steps.split_at(steps.iter().position(|&step| step == FormPart::Slot(*slot)).unwrap_or(steps.len()));
        let typed = |step: &FormPart| match *step {
            FormPart::Word(word) => line.vocabulary.written(word).to_string(),
            FormPart::Slot(slot) => {
                reading.slots.iter().find(|it| it.slot == slot).map_or("", |it| line.text(it.terms.clone())).into()
            }
        };
        let join = |steps: &[FormPart]| steps.iter().map(typed).collect::<Vec<_>>().join(" ");
        let last_slot = head.iter().rposition(|step| matches!(step, FormPart::Slot(_)));
        let is_untyped = reading.gap != Gap::Dangling;
        let (stem, link) = head.split_at(last_slot.filter(|_| is_untyped).map_or(head.len(), |at| at + 1));
        // What follows is kept only as far as the player typed it, so that the next question can still offer a choice.
        let is_filled = |step: &FormPart| matches!(step, FormPart::Slot(_)) && !typed(step).is_empty();
        let kept = if reading.gap == Gap::Implied
            && tail.iter().any(|step| matches!(step, FormPart::Slot(own) if own != slot))
        {
            tail.iter().rposition(is_filled).map_or(0, |at| at + 1)
        } else {
            tail.len()
        };
        let missing = Missing {
            before: format!("{}{}", command.line.get(..line.byte(reading.body.start)).unwrap_or_default(), join(stem)),
            link: join(link),
            after: format!("{} . {}", join(&tail[..kept]), command.rest(plan.next)),
            is_free: matches!(info.slots[*slot].kind, SlotKind::Text | SlotKind::Topic),
        };
        let kind = if info.slots[*slot].kind == SlotKind::Number { QueryType::Numeric } else { QueryType::FreeText };
        (missing, self.query(kind, &self.missing_message(head, tail, missing_slot, typed)))
    }

    /// The form that was typed, or the action's first that has the slot or a whole verb.
    fn form_with(&self, reading: &Reading, plan: &Plan, slot: usize) -> Vec<FormPart> {
        let (grammar, vocabulary) = (self.parser.grammar, self.parser.vocabulary);
        let serves = |steps: &Vec<FormPart>| {
            let is_short = matches!(steps.first(), Some(&FormPart::Word(verb)) if vocabulary.text(verb).chars().count() <= LONGEST_ABBREVIATION);
            let has = |slot| steps.contains(&FormPart::Slot(slot));
            has(slot) && reading.slots.iter().all(|filled| has(filled.slot)) && (!is_short || steps.len() > 2)
        };
        let own = reading.steps(grammar);
        if serves(&own) {
            return own;
        }
        grammar.forms(|action, _| action == plan.action).map(|(_, steps)| steps).find(serves).unwrap_or(own)
    }

    fn missing_message(
        &self,
        head: &[FormPart],
        tail: &[FormPart],
        missing_slot: &MissingSlot,
        typed: impl Fn(&FormPart) -> String,
    ) -> Message {
        let MissingSlot { plan, slot, .. } = missing_slot;
        let info = self.scene.action(plan.action);
        let nouns = |slot: usize| self.counted(plan.arguments[slot].things());
        let mut so_far = Text::default();
        for (at, step) in head.iter().enumerate() {
            so_far.push(if at > 0 { " " } else { "" });
            match *step {
                FormPart::Slot(slot) if NAMED.contains(&nouns(slot).len()) => {
                    so_far.append(&self.in_words(&nouns(slot).into()))
                }
                _ => so_far.push(&typed(step)),
            }
        }
        let id = match info.slots[*slot].kind {
            SlotKind::Thing if info.slots[*slot].takes_person => "missing_person",
            SlotKind::Thing | SlotKind::Text | SlotKind::Topic => "missing_noun",
            SlotKind::Direction => "missing_direction",
            SlotKind::Number => "missing_number",
        };
        let addressee = (plan.actor != self.scene.player()).then(|| self.scene.noun(plan.actor));
        let mut message = Message::new(id).with("command", so_far).with("addressee", addressee);
        message.args.extend(self.pieces(head, tail, plan, typed));
        // A language whose word order the general question does not fit words each one itself.
        let own = format!("missing_{}_{}", info.name, info.slots[*slot].name);
        if self.wording.has_message(&own) {
            message.id = own.into();
            message
                .args
                .extend(info.slots.iter().enumerate().map(|(at, slot)| (slot.name.clone(), Arg::from(nouns(at)))));
        }
        message
    }

    /// The command's parts, for a language that asks in another order: "¿En qué quieres poner la manzana?"
    fn pieces(
        &self,
        head: &[FormPart],
        tail: &[FormPart],
        plan: &Plan,
        typed: impl Fn(&FormPart) -> String,
    ) -> [(SmolStr, Arg); 5] {
        let is_slot = |step: &FormPart| matches!(step, FormPart::Slot(_));
        let is_verb = |step: &FormPart| matches!(*step, FormPart::Word(it) if self.parser.vocabulary.types(it).contains(WordTypes::VERB));
        let words = |steps: &[FormPart]| Arg::from(steps.iter().map(&typed).collect::<Vec<_>>().join(" ").as_str());
        let (prefix, head) = head.split_at(head.iter().position(is_verb).unwrap_or(0));
        let (verb, rest) = head.split_at(head.len().min(1));
        let (lead, object, link) = match rest.iter().position(is_slot) {
            Some(at) => (&rest[..at], &rest[at..=at], &rest[at + 1..]),
            None => (&[][..], &[][..], rest),
        };
        let nouns =
            if let [FormPart::Slot(slot)] = *object { self.counted(plan.arguments[slot].things()) } else { Vec::new() };
        let object = if NAMED.contains(&nouns.len()) { nouns.into() } else { words(object) };
        let particle = if prefix.is_empty() { tail.rsplit(is_slot).next().unwrap_or_default() } else { prefix };
        [
            ("verb", words(verb)),
            ("lead", words(lead)),
            ("object", object),
            ("link", words(link)),
            ("particle", words(particle)),
        ]
        .map(|(name, arg)| (SmolStr::new_static(name), arg))
    }
}

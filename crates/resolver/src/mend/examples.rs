//! Commands that would have worked, for an error to suggest.

use std::ops::Range;

use prithee_model::{ActionId, Message, Orderable, Text};
use prithee_parser::{FormPart, Line, SlotKind, WordTypes};

use crate::context::Resolver;

/// The most forms that are offered for a verb.
const MOST_FORMS: usize = 3;

impl Resolver<'_> {
    /// Some forms that the verb at this term takes, each for a different action.
    pub(super) fn forms(&self, line: &Line, verb: usize) -> Vec<Text> {
        let verb = line.terms.get(verb).and_then(|term| term.as_literal.or(term.word));
        let mut forms: Vec<_> = self.parser.grammar.forms(|_, first| verb.is_some() && first == verb).collect();
        // A form with a slot teaches more than a set phrase does, and a plain one more than an idiom.
        let slots = |steps: &[FormPart]| steps.iter().filter(|step| matches!(step, FormPart::Slot(_))).count();
        if forms.iter().any(|(_, steps)| slots(steps) > 0) {
            forms.retain(|(_, steps)| slots(steps) > 0);
        }
        // "Ask something something" teaches nothing.
        forms.retain(|(_, steps)| !steps.windows(2).any(|pair| slots(pair) == 2));
        forms.order_by_key(|(_, steps)| steps.len() - slots(steps).max(1));
        let mut shown = Vec::new();
        forms.retain(|&(action, _)| {
            let is_new = shown.len() < MOST_FORMS && !shown.contains(&action);
            shown.extend(is_new.then_some(action));
            is_new
        });
        let mut forms: Vec<_> = forms.iter().map(|(action, steps)| self.show(*action, steps, None)).collect();
        forms.dedup();
        forms
    }

    /// A command that examines what the rest of the line names, or else if need be any thing here.
    pub(super) fn example(&self, line: &Line, verb: Range<usize>, is_any_thing: bool) -> Vec<Text> {
        let Some(examine) = self.scene.examine() else { return Vec::new() };
        let scope = self.scene.scope(self.scene.player());
        let named = |at: usize| {
            scope.iter().find(|&&thing| self.scene.names(thing).iter().any(|own| line.terms[at].names(own.word)))
        };
        let is_noun = |&at: &usize| line.terms[at].types.contains(WordTypes::NOUN);
        let thing = (verb.start..line.terms.len()).take(8).filter(is_noun).find_map(named);
        let thing = thing.copied().or_else(|| self.in_plain_sight().first().copied().filter(|_| is_any_thing));
        let name = thing.map(|thing| self.scene.noun(thing).name);
        let form = self.parser.grammar.first_form(examine);
        form.map(|steps| self.show(examine, &steps, name.as_ref().map(|name| name.text.as_str()))).into_iter().collect()
    }

    /// The first word of "wo ist" has none, and so is no verb.
    fn has_forms(&self, word: &str) -> bool {
        let mut has_forms = false;
        self.parser.language.verb_forms(word, &mut |form| has_forms |= form != word);
        has_forms
    }

    fn show(&self, action: ActionId, steps: &[FormPart], thing: Option<&str>) -> Text {
        let word = |step: &FormPart| match (*step, thing) {
            (FormPart::Word(word), _) => self.parser.vocabulary.written(word).to_string(),
            (FormPart::Slot(_), Some(name)) => name.into(),
            (FormPart::Slot(slot), None) => {
                let id = match self.scene.action(action).slots[slot].kind {
                    SlotKind::Thing | SlotKind::Text | SlotKind::Topic => "slot_thing",
                    SlotKind::Direction => "slot_direction",
                    SlotKind::Number => "slot_number",
                };
                self.wording.word(&Message::new(id)).to_string()
            }
        };
        let (mut words, syntax): (Vec<_>, _) = (steps.iter().map(word).collect(), self.parser.language.verb_syntax());
        // A pattern's verb is an infinitive, which reads best at the end, joined to its particle.
        if syntax.may_come_last && matches!(steps, [FormPart::Word(_), _, ..]) && self.has_forms(&words[0]) {
            let verb = words.remove(0);
            let particle = words.pop_if(|last| syntax.prefixes.contains(&self.parser.language.normalize(last)));
            words.push(particle.unwrap_or_default() + &verb);
        }
        let words = if thing.is_some() { Text::command(&words.join(" ")) } else { words.join(" ").into() };
        self.wording.word(&Message::new("quoted").with("words", words))
    }
}

//! A story's replacements of the pack's messages, and the check of the pack's own.
//! They come last, once it is known what each message is sent with.

use prithee_language::ENGINE_MESSAGES;
use prithee_model::SmolStr;
use prithee_story::{Action, Replacement};
use prithee_syntax::limits;

use super::outline::Outline;
use crate::compiler::Compiler;
use crate::pack::Choice;
use crate::scope::{Origin, Scope};
use crate::types::Ty;

impl<'a> Compiler<'a, '_> {
    pub fn compile_messages(&mut self, outline: &Outline<'a>) {
        for &(id, text) in &outline.messages {
            let text = self.enter(text);
            if !self.check_message_id(id) {
                continue;
            }
            self.note_engine_arguments(id.text);
            let mut scope = Scope::new("message", id.text).pure("a message");
            let arguments = self.message_arguments.get(id.text).cloned().unwrap_or_default();
            arguments.iter().for_each(|(name, ty)| scope.add_param(name, ty.clone(), Origin::Given));
            let params = arguments.into_iter().map(|(name, _)| name).collect();
            let replacement = Replacement { params, text: self.formula(scope, text, &Ty::Text) };
            if self.program.messages.insert(id.text.into(), replacement).is_some() {
                self.repeated(id.span, &format!("the message `{}`", id.text));
            }
        }
    }

    /// Reports each variable that a message of the story's own pack reads and is never sent with.
    pub fn check_pack_variables(&mut self, pack: &Choice) {
        // After an error, some of the code that sends messages may not have been read.
        if pack.is_own() && !self.report.has_errors() {
            let errors = pack.language.unsent_variables(&|id| self.variables_sent_with(id));
            errors.into_iter().take(limits::ERRORS).for_each(|error| self.report.pack_error(pack.diagnostic(error)));
        }
    }

    /// None for a message that neither the engine nor any code sends.
    fn variables_sent_with(&self, id: &str) -> Option<Vec<SmolStr>> {
        let actions = || self.program.actions.iter();
        let slots = |action: &Action| action.slots.iter().map(|slot| slot.name.clone()).collect::<Vec<_>>();
        let listed = |id: &str| {
            let (_, arguments) = ENGINE_MESSAGES.iter().find(|message| message.0 == id)?;
            Some(arguments.iter().map(|&(name, _)| SmolStr::new_static(name)).collect::<Vec<_>>())
        };
        let by_code = self.sent_messages.get(id).map(|&in_any_action| {
            let given = self.message_arguments.get(id).into_iter().flatten().map(|(name, _)| name.clone());
            given.chain(actions().filter(|_| in_any_action).flat_map(slots)).chain(["actor".into()]).collect()
        });
        let announces = |action: &&Action| id == "implicit" || id.strip_prefix("implicit_") == Some(&action.key);
        let announced = actions().filter(announces).map(|it| [slots(it), vec!["actor".into(), "done".into()]].concat());
        let asks_for = |action: &&Action| {
            let slot = id.strip_prefix("missing_").and_then(|rest| rest.strip_prefix(&*action.key)?.strip_prefix('_'));
            action.slots.iter().any(|own| Some(own.name.as_str()) == slot)
        };
        let asked = actions().filter(asks_for).flat_map(|action| [Some(slots(action)), listed("missing_noun")]);
        let mut all: Vec<_> =
            [listed(id), by_code].into_iter().chain(asked).flatten().chain(announced).reduce(|a, b| [a, b].concat())?;
        // It is things or text, so it has no type by which to list it.
        all.extend(all.iter().any(|name| name == "particle").then(|| "object".into()));
        Some(all)
    }

    fn note_engine_arguments(&mut self, id: &'a str) {
        for &(name, ty) in ENGINE_MESSAGES.iter().filter(|message| message.0 == id).flat_map(|message| message.1) {
            self.note_message_argument(id, name, &ty.into());
        }
        let key = id.strip_prefix("implicit_");
        let announced = self.program.actions.iter().find(|action| Some(action.key.as_str()) == key);
        for slot in announced.map(|action| action.slots.clone()).unwrap_or_default() {
            self.note_message_argument(id, &slot.name, &slot.kind.into());
        }
    }
}

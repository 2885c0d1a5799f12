//! A story's replacements of the pack's messages. They come last, once it is known what each message is sent with.

use prithee_language::ENGINE_MESSAGES;
use prithee_story::Replacement;

use super::outline::Outline;
use crate::compiler::Compiler;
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

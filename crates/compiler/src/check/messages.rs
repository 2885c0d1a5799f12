//! The messages that a story and its packages word, and the check of the pack's own.
//! They come last, once it is known what each message is sent with.

use std::collections::BTreeMap;

use prithee_language::{ENGINE_MESSAGES, Language};
use prithee_model::SmolStr;
use prithee_story::{Action, Replacement, Type, TypeId};
use prithee_syntax::limits::ERRORS;
use prithee_syntax::tree::{Message, Name, StoryLine};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::original::Original;
use super::scope::{Origin, Scope};
use crate::context::Context;
use crate::declare::Outline;
use crate::limits;
use crate::sources::InModule;
use crate::types::Relate;

#[derive(Default)]
pub struct Messages<'a> {
    /// Each package's wording of each message, in this story's language.
    wordings: BTreeMap<&'a str, Vec<InModule<'a, Message<'a>>>>,
    /// Those that a package has, and the language has not.
    declared: FxHashSet<&'a str>,
    /// The arguments that each is sent with, anywhere.
    arguments: FxHashMap<&'a str, Vec<(SmolStr, TypeId)>>,
    /// Each that code sends, and whether any that does so is outside an action, and so may run within any.
    sent: FxHashMap<&'a str, bool>,
}

impl<'a> Messages<'a> {
    pub fn new(cx: &Context, outline: &Outline<'a>) -> Self {
        let mut messages = Self::default();
        let is_spoken =
            |it: &&InModule<Message>| it.tree.language.is_none_or(|name| name.text.eq_ignore_ascii_case(&cx.pack.name));
        for &wording in outline.messages.iter().filter(is_spoken) {
            let Message { id, language, .. } = cx.enter(wording);
            let all = messages.wordings.entry(id.text).or_default();
            match all.last().copied() {
                None if !cx.is_in_story() && !is_in_language(cx, id.text) => _ = messages.declared.insert(id.text),
                Some(earlier) if cx.package_of(earlier.module) == cx.package() => {
                    if earlier.tree.language.is_some() == language.is_some() {
                        cx.repeated(id.span, &format!("the message `{}`", id.text));
                    }
                    // A wording for one language comes before that for any.
                    if language.is_none() {
                        continue;
                    }
                    all.pop();
                }
                Some(_)
                    if messages.declared.contains(id.text)
                        && !cx.is_in_story()
                        && all.iter().all(|earlier| cx.distance_to(earlier.module).is_none()) =>
                {
                    let place = cx.place(cx.sources.locate(all[0].module, all[0].tree.id.span));
                    let message = format!("another package has a message `{}`, on {place}", id.text);
                    cx.error("duplicate-name", id.span, message, "start each id with its package's name");
                }
                _ => {}
            }
            all.push(wording);
        }
        messages
    }

    pub fn is_declared(&self, id: &str) -> bool {
        self.declared.contains(id)
    }

    pub fn wording(&self, id: &str, version: usize) -> InModule<'a, Message<'a>> {
        self.wordings[id][version]
    }
}

fn is_in_language(cx: &Context, id: &str) -> bool {
    cx.language.has_message(id) || Language::english().has_message(id)
}

impl<'a> Checker<'a> {
    pub fn check_message_id(&self, id: Name) -> bool {
        let is_known = is_in_language(self.cx, id.text) || self.messages.is_declared(id.text);
        if !is_known && !self.cx.report.is_full() {
            let known = self.messages.declared.iter().copied().chain(self.cx.language.message_ids());
            let help = self.cx.did_you_mean(id.text, known);
            let help = help.unwrap_or_else(|| {
                "`prithee explain` names the messages in a reply, and `prithee library` writes them all out".to_owned()
            });
            self.cx.error("unknown-message", id.span, format!("the language has no message `{}`", id.text), help);
        }
        is_known
    }

    pub fn note_sending(&mut self, id: &'a str) {
        *self.messages.sent.entry(id).or_default() |= !self.scope.is_in_action;
    }

    pub fn note_message_argument(&mut self, id: &'a str, name: &str, ty: TypeId) {
        let known = self.messages.arguments.get(id).map_or(&[][..], Vec::as_slice);
        if known.len() < limits::LOCALS && known.iter().all(|argument| argument.0 != name) {
            let ty = self.as_argument(ty);
            self.messages.arguments.entry(id).or_default().push((name.into(), ty));
        }
    }

    /// What a message is given for a value. Most reach it already worded.
    fn as_argument(&mut self, ty: TypeId) -> TypeId {
        match self.program.types[ty] {
            Type::List(item) | Type::Table(item) => {
                let item = self.as_argument(item);
                let list = self.program.types.list_of(item);
                self.program.types.loose(list)
            }
            Type::Decimal | Type::Amount(_) | Type::Named(_) | Type::Action => TypeId::TEXT,
            Type::Record(_) | Type::Map(..) | Type::Function(..) => TypeId::TEXT,
            _ => self.program.types.loose(ty),
        }
    }

    pub fn message_scope(&self, id: &'a str, version: usize) -> Scope<'a> {
        let mut scope = Scope { original: Some(Original::Message(id, version)), ..Scope::new("message", id) };
        for (name, ty) in self.messages.arguments.get(id).into_iter().flatten() {
            scope.add_param(name, *ty, Origin::Given);
        }
        scope
    }

    pub fn compile_messages(&mut self) {
        // One that a package declares may be sent only by the wording of another.
        let is_awaited =
            |checker: &Self, id| checker.messages.is_declared(id) && !checker.messages.sent.contains_key(id);
        let mut waiting: Vec<_> =
            self.messages.wordings.values().filter_map(|all| Some((*all.last()?, all.len() - 1))).collect();
        waiting.sort_by_key(|(it, _)| (it.module, it.tree.id.span.start));
        for _ in 0..limits::ORIGINALS {
            let ready;
            (waiting, ready) = waiting.into_iter().partition::<Vec<_>, _>(|(it, _)| is_awaited(self, it.tree.id.text));
            ready.into_iter().for_each(|(wording, version)| self.compile_message(wording, version));
        }
        self.warn_of_stand_ins();
    }

    fn warn_of_stand_ins(&self) {
        let wordings = self.messages.wordings.iter();
        let ids: Vec<_> =
            wordings.filter(|it| it.1.last().is_some_and(|it| self.cx.stands_in(it.module))).map(|it| *it.0).collect();
        for &line in self.outline.header.iter().filter(|_| !ids.is_empty()) {
            let line = self.cx.enter(line);
            let StoryLine::Language(name) = line.kind else { continue };
            let message = format!("the packages have no wording in `{}` for: {}", name.text, ids.join(", "));
            let help = "write `message ID \"…\"` for each in the story; until then English stands in";
            self.cx.warn("incomplete-pack", line.span, message, help.to_owned());
        }
    }

    fn compile_message(&mut self, wording: InModule<'a, Message<'a>>, version: usize) {
        let Message { id, text, .. } = self.cx.enter(wording);
        if self.check_message_id(*id) {
            self.note_engine_arguments(id.text);
            let scope = self.message_scope(id.text, version);
            let params = scope.names.iter().map(|it| it.name.clone()).collect();
            let replacement = Replacement { params, text: self.formula(scope, text, TypeId::TEXT) };
            self.program.messages.insert(id.text.into(), replacement);
        }
    }

    /// Reports each variable that a message of the story's own pack reads and is never sent with.
    pub fn check_pack_variables(&self) {
        let pack = self.cx.pack;
        // After an error, some of the code that sends messages may not have been read.
        if pack.is_own() && !self.cx.report.has_errors() {
            let errors = pack.language.unsent_variables(&|id| self.variables_sent_with(id));
            errors.into_iter().take(ERRORS).for_each(|error| self.cx.report.pack_error(pack.diagnostic(error)));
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
        let by_code = self.messages.sent.get(id).map(|&in_any_action| {
            let given = self.messages.arguments.get(id).into_iter().flatten().map(|(name, _)| name.clone());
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
            let ty = self.declared.builtin_type(&mut self.program, ty);
            self.note_message_argument(id, name, ty);
        }
        let key = id.strip_prefix("implicit_");
        let announced = self.program.actions.iter().find(|action| Some(action.key.as_str()) == key);
        for slot in announced.map(|action| action.slots.clone()).unwrap_or_default() {
            self.note_message_argument(id, &slot.name, slot.ty);
        }
    }
}

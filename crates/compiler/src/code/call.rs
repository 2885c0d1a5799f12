//! Uses of functions, conditions, relations, actions and messages.

use prithee_language::Language;
use prithee_model::SmolStr;
use prithee_story::{Attempt, Expr, MessageCall, Shape};
use prithee_syntax::tree::{self, ExprKind, Name};
use prithee_world::TraitId;

use crate::compiler::{Compiler, Signature};
use crate::limits;
use crate::names::{Space, Symbol};
use crate::purity::{Effect, LimitedCall};
use crate::scope::LocalName;
use crate::types::Ty;

impl<'a> Compiler<'a, '_> {
    pub fn signature(&self, symbol: Symbol) -> Option<Signature<'a>> {
        Some(match symbol {
            Symbol::Function(id) => self.functions[id.index()].clone(),
            Symbol::Relation(_) => {
                Signature { params: vec![("a", Ty::THING), ("b", Ty::THING)], gives: Some(Ty::Truth) }
            }
            Symbol::Builtin(builtin) => {
                let signature = builtin.signature();
                let params = signature.params.iter().map(|&(name, shape)| (name, shape.into())).collect();
                Signature { params, gives: Some(signature.result.into()) }
            }
            _ => return None,
        })
    }

    fn takes(&self, symbol: Symbol, count: usize) -> bool {
        self.signature(symbol).is_some_and(|signature| signature.params.len() == count)
    }

    pub fn call(&mut self, name: Name<'a>, arguments: &'a [tree::Expr<'a>]) -> (Expr, Ty) {
        self.call_as(name, arguments, "a function or condition")
    }

    pub fn call_as(&mut self, name: Name<'a>, arguments: &'a [tree::Expr<'a>], what: &str) -> (Expr, Ty) {
        let fitting = self.find(&[Space::Function], name, |it| self.takes(it, arguments.len()).then_some(it));
        let Some(symbol) = fitting.or_else(|| self.resolve(&[Space::Function], name, what, Some)) else {
            return Self::faulty();
        };
        let params = self.signature(symbol).unwrap_or_default().params;
        match self.arguments(name, &params, arguments) {
            Some(values) => self.call_of(symbol, name, values),
            None => Self::faulty(),
        }
    }

    pub fn arguments(
        &mut self,
        callee: Name,
        params: &[(&str, Ty)],
        arguments: &'a [tree::Expr<'a>],
    ) -> Option<Vec<(Expr, Ty)>> {
        if params.len() != arguments.len() {
            let names: Vec<&str> = params.iter().map(|param| param.0).collect();
            let message = format!("`{}` takes {}, not {}", callee.text, values(params.len()), arguments.len());
            self.error(
                "argument-count",
                callee.span,
                message,
                format!("write `{}({})`", callee.text, names.join(", ")),
            );
            return None;
        }
        Some(arguments.iter().zip(params).map(|(argument, (_, wanted))| self.checked(argument, wanted)).collect())
    }

    pub fn call_of(&mut self, symbol: Symbol, name: Name, arguments: Vec<(Expr, Ty)>) -> (Expr, Ty) {
        let (mut values, types): (Vec<Expr>, Vec<Ty>) = arguments.into_iter().unzip();
        match symbol {
            Symbol::Function(id) => {
                let call = LimitedCall { callee: id, at: self.at(name.span), limit: self.scope.limit };
                self.purity.call(self.scope.function, call);
                let gives = self.functions[id.index()].gives.clone();
                self.awaited.extend(gives.is_none().then_some(id));
                (Expr::Call(id, values), gives.unwrap_or_default())
            }
            Symbol::Builtin(builtin) => {
                let signature = builtin.signature();
                if signature.effect == prithee_story::Effect::Changes {
                    self.effect(Effect::Changes, name.span, &format!("`{}` does", name.text));
                }
                let gives = match (signature.result, types.first()) {
                    (Shape::Item, Some(Ty::List(item))) => Ty::clone(item),
                    (result, _) => result.into(),
                };
                (Expr::Builtin(builtin, values), gives)
            }
            Symbol::Relation(id) => match (values.pop(), values.pop()) {
                (Some(second), Some(first)) => (Expr::Related(id, Box::new(first), Box::new(second)), Ty::Truth),
                _ => Self::faulty(),
            },
            _ => Self::faulty(),
        }
    }

    /// `subject is name`
    pub fn test(&mut self, subject: &'a tree::Expr<'a>, name: Name<'a>) -> (Expr, Ty) {
        const SPACES: [Space; 2] = [Space::Trait, Space::Function];
        let found = self.find(&SPACES, name, |it| (it.as_trait().is_some() || self.takes(it, 1)).then_some(it));
        match found {
            Some(Symbol::Trait(id)) => (Expr::Has(Box::new(self.subject_of(id, subject)), id), Ty::Truth),
            Some(_) => {
                let (test, ty) = self.call(name, std::slice::from_ref(subject));
                self.demand(name.span, &ty, &Ty::Truth);
                (test, Ty::Truth)
            }
            None if self.meanings(name.text).next().is_some() => {
                let message = format!("`is` tests a trait, kind or condition, and `{}` is a value", name.text);
                self.error("unknown-name", name.span, message, format!("compare with `= {0}` or `!= {0}`", name.text));
                Self::faulty()
            }
            None if self.report.is_full() || self.report.may_be_unread(name.text) => Self::faulty(),
            None => {
                let has_word = |ty: &Ty| matches!(ty, Ty::State(words) if words.has(name.text));
                match self.shapes.properties.iter().position(|property| has_word(&property.ty)) {
                    Some(at) => {
                        let (state, word) = (&self.program.properties[at].key, name.text);
                        let help = format!("write `{}.{state} = \"{word}\"`", self.text(subject.span));
                        self.error("unknown-name", name.span, format!("`{word}` is a state's word, not a trait"), help);
                    }
                    None => self.unknown(&SPACES, name, "a trait, kind or condition", &[]),
                }
                Self::faulty()
            }
        }
    }

    fn subject_of(&mut self, id: TraitId, subject: &'a tree::Expr<'a>) -> Expr {
        let is_about_topics = [TraitId::DISCUSSED, TraitId::SUGGESTED].contains(&id);
        match subject.kind {
            ExprKind::Name(name) if is_about_topics && self.named_topic(name).is_some() => self.named_topic(name),
            _ => None,
        }
        .unwrap_or_else(|| self.checked(subject, &Ty::THING))
        .0
    }

    /// `None` if the action is unknown.
    pub fn attempt(&mut self, attempt: &'a tree::Attempt<'a>) -> Option<Attempt> {
        let action = self.action_named(attempt.action)?;
        let slots = &self.program.actions[action.index()].slots;
        let needed = slots.iter().rposition(|slot| !slot.optional && slot.default.is_none()).map_or(0, |at| at + 1);
        if !(needed..=slots.len()).contains(&attempt.arguments.len()) {
            let (name, names) = (attempt.action, slots.iter().map(|slot| slot.name.as_str()).collect::<Vec<_>>());
            let message = format!("`{}` takes {}, not {}", name.text, values(slots.len()), attempt.arguments.len());
            let help = format!("write `{}`", format!("{} {}", name.text, names.join(", ")).trim_end());
            self.error("argument-count", name.span, message, help);
            return None;
        }
        let types: Vec<Ty> = slots.iter().map(|slot| slot.kind.into()).collect();
        let args = attempt.arguments.iter().zip(&types).map(|(argument, ty)| self.typed(argument, ty)).collect();
        let actor = attempt.actor.as_ref().map(|actor| self.typed(actor, &Ty::THING));
        Some(Attempt { action, args, actor, quietly: attempt.is_quiet })
    }

    pub fn message(&mut self, id: Name<'a>, arguments: &'a [(Name<'a>, tree::Expr<'a>)]) -> Expr {
        self.check_message_id(id);
        *self.sent_messages.entry(id.text).or_default() |= !self.scope.is_in_action;
        let mut args = Vec::new();
        let spans = arguments.iter().map(|(name, _)| name.span);
        self.is_too_many(spans, limits::SLOTS, "arguments", "pass a list instead");
        for (name, value) in arguments {
            let (value, ty) = self.checked(value, &Ty::Any);
            self.note_message_argument(id.text, name.text, &ty);
            args.push((name.text.into(), value));
        }
        let slots = if self.scope.is_in_action { self.scope.params as usize } else { 0 };
        let is_slot = |local: &&LocalName| local.local.is_some_and(|at| (at as usize) < slots);
        for slot in self.scope.names.iter().filter(is_slot).cloned().collect::<Vec<_>>() {
            self.note_message_argument(id.text, &slot.name, &slot.ty);
        }
        Expr::Message(Box::new(MessageCall { id: id.text.into(), args }))
    }

    pub fn note_message_argument(&mut self, id: &'a str, name: &str, ty: &Ty) {
        let known = self.message_arguments.entry(id).or_default();
        if known.len() < limits::LOCALS && known.iter().all(|argument| argument.0 != name) {
            known.push((SmolStr::new(name), ty.loose()));
        }
    }

    pub fn check_message_id(&mut self, id: Name) -> bool {
        let is_known = self.language.has_message(id.text) || Language::english().has_message(id.text);
        if !is_known && !self.report.is_full() {
            let help = self.did_you_mean(id.text, self.language.message_ids());
            let help = help.unwrap_or_else(|| "the ids are in the language pack's `messages` folder".to_owned());
            self.error("unknown-message", id.span, format!("the language has no message `{}`", id.text), help);
        }
        is_known
    }
}

fn values(count: usize) -> String {
    match count {
        0 => "no values".to_owned(),
        1 => "1 value".to_owned(),
        _ => format!("{count} values"),
    }
}

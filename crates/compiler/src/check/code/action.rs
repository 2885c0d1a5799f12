//! Actions that code attempts or keeps, and messages that it sends.

use prithee_story::{ActionCall, Attempt, ExprKind, MessageCall, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, Name};

use super::call::values;
use super::{FAULTY, Found, placed};
use crate::check::Checker;
use crate::limits;
use crate::symbol::Space;

impl<'a> Checker<'a> {
    pub fn doing(&self, names: &[Name]) -> Found {
        (ExprKind::Doing(names.iter().filter_map(|&it| self.names.action_named(it)).collect()), TypeId::TRUTH)
    }

    pub fn tried(&mut self, attempt: &'a tree::Attempt<'a>) -> Found {
        (
            self.attempt(attempt).map_or(ExprKind::Constant(false.into()), |it| ExprKind::Try(Box::new(it))),
            TypeId::TRUTH,
        )
    }

    /// `None` if the action is unknown.
    pub fn attempt(&mut self, attempt: &'a tree::Attempt<'a>) -> Option<Attempt> {
        let is_kept = |name: Name<'a>| self.meanings(name.text).any(|it| self.meaning_type(it) == TypeId::ACTION);
        let action = match attempt.action.kind {
            tree::ExprKind::Name(name) if !attempt.arguments.is_empty() || !is_kept(name) => {
                let call = self.action_call(name, &attempt.arguments, true)?;
                placed((ExprKind::Action(Box::new(call)), TypeId::ACTION), name.span)
            }
            _ => self.typed(&attempt.action, TypeId::ACTION),
        };
        let actor = attempt.actor.as_ref().map(|actor| self.typed(actor, TypeId::THING));
        Some(Attempt { action, actor, quietly: attempt.is_quiet })
    }

    /// `action take lamp by bob`
    pub fn action_value(&mut self, attempt: &'a tree::Attempt<'a>, whole: Span) -> Found {
        let tree::ExprKind::Name(name) = attempt.action.kind else {
            self.cx.error("wrong-type", attempt.action.span, "`action` needs an action's name", "take out `action`");
            return FAULTY;
        };
        // No word is reserved, so `action knows bob` may be about a thing.
        let word = Name { text: "action", span: Span { end: whole.start + "action".len() as u32, ..whole } };
        let relation = || self.names.find(&[Space::Function], name, |it| (self.arity(it) == Some(2)).then_some(it));
        if let [other] = &attempt.arguments[..]
            && self.meanings(word.text).next().is_some()
            && let Some(relation) = relation()
        {
            let params = self.shape_of_call(relation).0;
            let args = vec![placed(self.named_value(word, params[0]), word.span), self.value(other, params[1])];
            return self.call_of(relation, args);
        }
        if attempt.is_quiet {
            self.cx.error("misplaced-line", whole, "an action value cannot be quiet", "write `try VALUE quietly`");
        }
        let Some(call) = self.action_call(name, &attempt.arguments, false) else { return FAULTY };
        let actor = attempt.actor.as_ref().map(|actor| self.typed(actor, TypeId::THING));
        (ExprKind::Action(Box::new(ActionCall { actor, ..call })), TypeId::ACTION)
    }

    /// One that is not to be tried at once may leave out any slot, to be a pattern for `fits`.
    fn action_call(&mut self, name: Name, arguments: &'a [tree::Expr<'a>], is_tried: bool) -> Option<ActionCall> {
        let action = self.names.action_named(name)?;
        let slots = &self.program.actions[action.index()].slots;
        let needed =
            slots.iter().rposition(|slot| is_tried && !slot.optional && slot.default.is_none()).map_or(0, |at| at + 1);
        let is_half_typed = || arguments.iter().any(|it| self.cx.has_cursor(self.cx.text(it.span)));
        if !(needed..=slots.len()).contains(&arguments.len()) && !is_half_typed() {
            let names = slots.iter().map(|slot| slot.name.as_str()).collect::<Vec<_>>();
            let message = format!("`{}` takes {}, not {}", name.text, values(slots.len()), arguments.len());
            let help = format!("write `{}`", format!("{} {}", name.text, names.join(", ")).trim_end());
            self.cx.error("argument-count", name.span, message, help);
            return None;
        }
        let types: Vec<TypeId> = slots.iter().map(|slot| slot.ty).collect();
        let args = arguments.iter().zip(types).map(|(argument, ty)| self.typed(argument, ty)).collect();
        Some(ActionCall { action, args, actor: None })
    }

    pub fn message(&mut self, id: Name<'a>, arguments: &'a [(Name<'a>, tree::Expr<'a>)]) -> Found {
        self.check_message_id(id);
        self.note_sending(id.text);
        self.cx.is_too_many(arguments.iter().map(|it| it.0.span), limits::SLOTS, "arguments", "pass a list instead");
        let mut args = Vec::new();
        for (name, value) in arguments {
            let value = self.typed(value, TypeId::UNKNOWN);
            self.note_message_argument(id.text, name.text, value.ty);
            args.push((name.text.into(), value));
        }
        let slots = if self.scope.is_in_action { self.scope.params } else { 0 };
        let slots = self.scope.names.iter().filter(|it| it.local.is_some_and(|at| at < slots));
        for (name, ty) in slots.map(|slot| (slot.name.clone(), slot.ty)).collect::<Vec<_>>() {
            self.note_message_argument(id.text, &name, ty);
        }
        (ExprKind::Message(Box::new(MessageCall { id: id.text.into(), args, is_original: false })), TypeId::TEXT)
    }
}

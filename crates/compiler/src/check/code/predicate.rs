//! `subject is name`: a trait, a condition, a named value or an action.

use prithee_story::{BinaryOp, Expr, ExprKind, Type, TypeId};
use prithee_syntax::tree::{self, Name};
use prithee_world::{NamedId, PropertyId, TraitId, Value};

use super::{FAULTY, Found, placed, span};
use crate::check::Checker;
use crate::nodes::binary;
use crate::sources::Distance;
use crate::symbol::{Space, Symbol};
use crate::types::Relate;
use crate::uses::Target;

const SPACES: &[Space] = &[Space::Trait, Space::Function];

impl<'a> Checker<'a> {
    pub fn test(&mut self, subject: &'a tree::Expr<'a>, name: Name<'a>) -> Found {
        let is_test = |it: Symbol| it.as_trait().is_some() || self.arity(it) == Some(1);
        let test = self.names.find(SPACES, name, |it| is_test(it).then_some(it));
        let subject = self.subject(subject, test);
        if subject.ty == TypeId::ACTION
            && let Some(action) = self.names.find_action(name)
        {
            return (ExprKind::IsAction(Box::new(subject), action), TypeId::TRUTH);
        }
        if let Some((id, property)) = self.named_value_of(&subject, name, test.is_some()) {
            self.cx.note(name, || Some(Target::Symbol(Symbol::Named(id))));
            let ty = self.outline.type_of_named(&self.program.types, id);
            let (at, value) = (span(&subject), placed((ExprKind::Constant(Value::Named(id)), ty), name.span));
            let read = match property {
                Some(property) => placed((ExprKind::Property(Box::new(subject), property), ty), at),
                None => subject,
            };
            return (binary(BinaryOp::Equal, read, value), TypeId::TRUTH);
        }
        match test {
            Some(Symbol::Trait(id)) => {
                (ExprKind::Has(Box::new(self.fitted(subject, TypeId::THING)), id), TypeId::TRUTH)
            }
            Some(condition) => {
                let call = placed(self.call_of(condition, vec![subject]), name.span);
                (self.fitted(call, TypeId::TRUTH).kind, TypeId::TRUTH)
            }
            None => self.unknown_test(&subject, name),
        }
    }

    fn subject(&mut self, subject: &'a tree::Expr<'a>, test: Option<Symbol>) -> Expr {
        let hint = match test {
            Some(Symbol::Trait(TraitId::DISCUSSED | TraitId::SUGGESTED)) => {
                let topic = if let tree::ExprKind::Name(name) = subject.kind { self.named_topic(name) } else { None };
                if let Some(topic) = topic {
                    return placed(topic, subject.span);
                }
                TypeId::THING
            }
            Some(Symbol::Trait(_)) | None => TypeId::THING,
            Some(condition) => self.shape_of_call(condition).0[0],
        };
        self.value(subject, hint)
    }

    /// The named value that a name is for this subject, and the property that holds it if the subject is a thing.
    fn named_value_of(&self, subject: &Expr, name: Name, is_trait_too: bool) -> Option<(NamedId, Option<PropertyId>)> {
        let (types, shape, mut found) = (&self.program.types, self.shape_of(subject.ty), Vec::new());
        for definition in self.names.meanings(Distance::ALL, &[Space::Named], name.text) {
            let Symbol::Named(id) = definition.symbol else { continue };
            let ty = self.outline.type_of_named(types, id);
            if subject.ty == ty {
                return Some((id, None));
            }
            let properties = self.properties.of_value_set.get(&ty).into_iter().flatten().copied();
            let had = properties.filter(|&it| self.properties.type_on(self.shapes, shape, it).is_some());
            found.extend(had.filter(|_| types.is_thing(subject.ty)).take(2).map(|property| (id, Some(property))));
        }
        let first = self.properties.all[found.first()?.1?.index()].name;
        if found.len() > 1 || is_trait_too && shape.is_none() {
            let (thing, text) = (self.cx.text(span(subject)), name.text);
            let other = if found.len() > 1 { "that of another property" } else { "a trait or condition" };
            let message = format!("`{text}` could be the value of `{first}`, or {other}");
            let help = format!("write `{thing}.{first} = {text}`, or give one of them another name");
            self.cx.error("ambiguous-name", name.span, message, help);
        }
        Some(found[0])
    }

    fn unknown_test(&self, subject: &Expr, name: Name<'a>) -> Found {
        let (text, program, thing) = (name.text, &self.program, self.cx.text(span(subject)));
        let has_word = |ty: TypeId| matches!(&program.types[ty], Type::State(words) if words.has(text));
        let first = self.meanings(text).next();
        if self.cx.report.is_full() || subject.ty == TypeId::UNKNOWN && first.is_some() {
        } else if subject.ty == TypeId::ACTION {
            self.names.action_named(name);
        } else if let Some(Symbol::Named(id)) = first.and_then(|it| it.symbol()) {
            let set = &program.types.value_sets[program.types.named_values[id.index()].set.index()].key;
            let help = format!("give it a property of that type, as in `var level = {text}`");
            self.cx.error("wrong-type", name.span, format!("`{thing}` has no `{set}` that could be `{text}`"), help);
        } else if first.is_some() {
            let message = format!("`is` tests a trait, kind or condition, and `{text}` is a value");
            self.cx.error("unknown-name", name.span, message, format!("compare with `= {text}` or `!= {text}`"));
        } else if let Some(state) = self.properties.all.iter().find(|property| has_word(property.ty)) {
            let help = format!("write `{thing}.{} = \"{text}\"`", state.name);
            self.cx.error("unknown-name", name.span, format!("`{text}` is a state's word, not a trait"), help);
        } else if let spaces = [SPACES, &[Space::Named]].concat()
            && !self.names.offer(&spaces, name, |it| self.could_test(subject, it))
        {
            self.names.unknown(&spaces, name, "a trait, kind or condition", &[]);
        }
        FAULTY
    }

    fn could_test(&self, subject: &Expr, test: Symbol) -> bool {
        let types = &self.program.types;
        let is_thing = types.fits(subject.ty, TypeId::THING);
        match test {
            Symbol::Named(id) => {
                let ty = self.outline.type_of_named(types, id);
                subject.ty == ty || is_thing && self.properties.of_value_set.contains_key(&ty)
            }
            Symbol::Function(id) => {
                matches!(self.signatures.functions[id.index()].params[..], [(_, ty)] if types.fits(subject.ty, ty))
                    && self.results[id.index()].is_none_or(|it| it == TypeId::TRUTH)
            }
            Symbol::Builtin(builtin) => self.arity(test) == Some(1) && builtin.signature().gives == "truth",
            _ => is_thing && test.as_trait().is_some(),
        }
    }
}

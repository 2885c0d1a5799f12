//! Values.

use prithee_story::{Expr, ExprKind, Type, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, ExprKind as Written, Name};
use prithee_world::{NamedId, TraitId, Value};

use super::{FAULTY, Found, placed};
use crate::check::Checker;
use crate::nodes::node;
use crate::symbol::{Space, Symbol};
use crate::types::{Relate, decimal};

impl<'a> Checker<'a> {
    /// `wanted` only settles what an ambiguous name or literal means, and which words a state may hold.
    pub fn value(&mut self, value: &'a tree::Expr<'a>, wanted: TypeId) -> Expr {
        let found = match &value.kind {
            Written::Error => FAULTY,
            Written::Number(number) => (ExprKind::Constant(Value::Number(*number)), TypeId::NUMBER),
            Written::Decimal(digits) => {
                (ExprKind::Constant(decimal(self.cx, digits, value.span).into()), TypeId::DECIMAL)
            }
            Written::Amount(text) => self.amount(text, value.span, wanted),
            Written::Prose(prose) => self.text_value(prose, value.span, wanted),
            Written::Name(name) => self.named_value(*name, wanted),
            Written::List(items) => self.list(items, wanted),
            Written::Map(entries) => self.map(entries, wanted),
            Written::Range(ends, step) => self.range(ends, step.as_deref(), wanted),
            Written::Property(owner, name) => self.property(owner, *name, wanted),
            Written::Index(pair) => self.indexed(pair),
            Written::Call(name, arguments) => self.call(*name, arguments, wanted),
            Written::Apply(function, arguments) => self.apply(function, arguments),
            Written::Between(name, pair) => self.between(*name, pair),
            Written::Is(subject, name) => self.test(subject, *name),
            Written::Not(inner) => self.denial(inner),
            Written::Negative(inner) => self.negative(inner, wanted),
            Written::Binary(operator, pair) => self.operation(*operator, pair, wanted),
            Written::Choose(parts) => self.conditional(parts, wanted),
            Written::Every(name) => self.every(*name),
            Written::Quantified(quantifier, each) => self.quantified(*quantifier, each),
            Written::Gathered(item, each) => self.gathered(item, each, wanted),
            Written::Doing(names) => self.doing(names),
            Written::Create(name) => self.create(*name),
            Written::During(name) => self.scene_test(*name, true),
            Written::Happened(name) => self.scene_test(*name, false),
            Written::Message(id, arguments) => self.message(*id, arguments),
            Written::Try(attempt) => self.tried(attempt),
            Written::Action(attempt) => self.action_value(attempt, value.span),
        };
        placed(found, value.span)
    }

    fn denial(&mut self, inner: &'a tree::Expr<'a>) -> Found {
        (ExprKind::Not(Box::new(self.typed(inner, TypeId::TRUTH))), TypeId::TRUTH)
    }

    fn text_value(&mut self, prose: &'a tree::Prose<'a>, span: Span, wanted: TypeId) -> Found {
        let text = self.prose(prose);
        if let (Type::State(words), ExprKind::Constant(Value::Text(word))) = (&self.program.types[wanted], &text) {
            self.check_word(&word.to_string(), words, span);
        }
        (text, TypeId::TEXT)
    }

    pub fn amount(&mut self, text: &str, span: Span, wanted: TypeId) -> Found {
        let (amounts, types) = (self.declared.amounts(&self.program, text), &self.program.types);
        let fitting = amounts.iter().find(|it| it.unit.is_some_and(|unit| types[wanted] == Type::Amount(unit)));
        let unit = |at: usize| Some(&types.units[amounts.get(at)?.unit?.index()]);
        match (unit(0), unit(1)) {
            (None, _) => {
                let mut samples = types.units.iter().map(|it| format!("`{}`", it.write(2.into()))).take(8).peekable();
                let help = match samples.peek() {
                    Some(_) => format!("amounts are written like {}", samples.collect::<Vec<_>>().join(", ")),
                    None => "add `use money` or `use clock`, or declare one, as in `unit weight \"0 kg\"`".to_owned(),
                };
                self.cx.error("unknown-unit", span, format!("no unit is written like `{text:.60}`"), help);
            }
            (Some(one), Some(other))
                if fitting.is_none() && self.cx.distance_to(one.at.module) == self.cx.distance_to(other.at.module) =>
            {
                let message = format!("this could be an amount of `{}` or of `{}`", one.key, other.key);
                let help = format!("give it to a name of that type first, as in `let size: {} = {text}`", one.key);
                self.cx.error("ambiguous-name", span, message, help);
            }
            _ => {}
        }
        let Some((&amount, unit)) = fitting.or(amounts.first()).and_then(|it| Some((it, it.unit?))) else {
            return FAULTY;
        };
        (ExprKind::Constant(amount.into()), self.program.types.id(Type::Amount(unit)))
    }

    fn conditional(&mut self, [yes, condition, no]: &'a [tree::Expr<'a>; 3], wanted: TypeId) -> Found {
        let condition = self.typed(condition, TypeId::TRUTH);
        let first = self.value(yes, wanted);
        let hint = if wanted == TypeId::UNKNOWN { self.program.types.loose(first.ty) } else { wanted };
        let second = self.value(no, hint);
        let ty = self.common_type(first.ty, &second);
        (ExprKind::If(Box::new([condition, self.fitted(first, ty), self.fitted(second, ty)])), ty)
    }

    fn of_trait(&self, id: TraitId) -> TypeId {
        self.shapes.of_kind.get(&id).map_or(TypeId::THING, |&kind| self.shapes[kind].ty)
    }

    fn every(&mut self, name: Name) -> Found {
        if name.text == "direction" && self.names.find(&[Space::Trait], name, Some).is_none() {
            let ways = (0..self.program.directions.len()).map(prithee_model::DirectionId::at).collect();
            return (ExprKind::Constant(ways), self.program.types.list_of(TypeId::DIRECTION));
        }
        let types = &self.program.types;
        let is_listable = |it: Symbol| it.as_type().is_none_or(|ty| matches!(types[ty], Type::Named(_)));
        let spaces = [Space::Trait, Space::Type];
        let found = self.names.resolve(&spaces, name, "a trait or kind", |it| is_listable(it).then_some(it));
        let (kind, item) = match (found, found.and_then(Symbol::as_type).map(|ty| &types[ty])) {
            (Some(Symbol::Trait(id)), _) => (ExprKind::Every(id), self.of_trait(id)),
            (Some(Symbol::Type(ty)), Some(Type::Named(set))) => {
                let values = types.value_sets[set.index()].values.clone();
                let end = |id| node(ExprKind::Constant(Value::Named(NamedId(id))), ty);
                (ExprKind::Range(Box::new([end(values.start), end(values.end - 1)]), None), ty)
            }
            _ => return FAULTY,
        };
        (kind, self.program.types.list_of(item))
    }

    fn create(&mut self, name: Name) -> Found {
        let Some(id) = self.names.trait_named(name) else { return FAULTY };
        if !self.shapes.of_kind.contains_key(&id) {
            let help = format!("declare a kind with it, as in `kind candle is {}`, and create that", name.text);
            self.cx.error("not-a-kind", name.span, format!("`{}` is a trait, not a kind", name.text), help);
        }
        (ExprKind::Create(id), self.of_trait(id))
    }

    fn scene_test(&mut self, name: Name, is_during: bool) -> Found {
        let variable = |symbol| match symbol {
            Symbol::Scene { during, happened } => Some(if is_during { during } else { happened }),
            _ => None,
        };
        let found = self.names.resolve(&[Space::Scene], name, "a scene", variable);
        found.map_or(FAULTY, |id| (ExprKind::Variable(id), TypeId::TRUTH))
    }
}

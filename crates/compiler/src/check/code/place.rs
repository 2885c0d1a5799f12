//! `let` and `now`: what can be changed, and what a change inside a value means.

use std::sync::Arc;

use prithee_story::{
    Access, BinaryOp, Builtin, Expr, ExprKind, Place, Quantifier, Root, StateWords, StatementKind, Type, TypeId,
};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, ExprKind as Written, Operator};
use prithee_world::{TraitId, Value};

use super::name::Meaning;
use super::{placed, span};
use crate::check::Checker;
use crate::check::scope::{Holding, Origin};
use crate::declare::Shapes;
use crate::nodes::node;
use crate::symbol::Symbol;
use crate::types::{Relate, literal_type};

/// Why a value is no place.
pub enum NotAPlace {
    /// It is worked out, or is a name that keeps its value.
    Value,
    /// It is inside a local that holds a copy of what is written here.
    Copy(Span, Option<Span>),
}

impl<'a> Checker<'a> {
    pub fn local(&mut self, variable: &'a tree::Variable<'a>) -> StatementKind {
        let stated = variable.ty.as_ref().map(|ty| self.declared.type_named(&mut self.program, ty));
        let wanted = stated.unwrap_or_default();
        let value = match &variable.value {
            Some(value) => self.typed(value, wanted),
            None => node(ExprKind::Constant(self.program.types.blank(wanted)), wanted),
        };
        let (holding, types) = (self.holding_of(&value), &mut self.program.types);
        let first = match value.constant() {
            Some(Value::Text(word)) => types.id(Type::State(Arc::new(StateWords::new(vec![word.to_string().into()])))),
            _ => value.ty,
        };
        let ty = stated.unwrap_or_else(|| types.loose(value.ty));
        let name = self.add_local(variable.name, ty);
        (name.holding, name.first) = (holding, Some(first));
        StatementKind::Set(Root::Local(name.local.unwrap_or_default()).into(), value)
    }

    fn holding_of(&self, value: &Expr) -> Holding {
        let types = &self.program.types;
        match &value.kind {
            ExprKind::Constant(_) | ExprKind::Record(..) | ExprKind::List(_) | ExprKind::Map(_) => Holding::Own,
            ExprKind::Builtin(Builtin::CopyOf, _) => Holding::Own,
            ExprKind::Narrow(inner) => self.holding_of(inner),
            ExprKind::Local(_) | ExprKind::Variable(_) | ExprKind::Property(..) | ExprKind::Cell(..) => {
                Holding::Copy(Some(span(value)))
            }
            ExprKind::Select(Quantifier::First, _) => Holding::Copy(None),
            _ if matches!(types[types.innermost(value.ty)], Type::Record(_)) => Holding::Copy(None),
            _ => Holding::Own,
        }
    }

    /// What a change inside a loop's name would do.
    pub fn holding_of_item(&mut self, source: &Expr, item: TypeId) -> Holding {
        let types = &self.program.types;
        let has_cells = matches!(types[item], Type::Record(_) | Type::List(_) | Type::Table(_) | Type::Map(..));
        let list = (has_cells && types.item(source.ty).is_some()).then(|| self.inside(source.clone()).ok()).flatten();
        list.map_or(Holding::Copy(None), |list| Holding::Item(Box::new(list)))
    }

    fn place_of(&mut self, expr: Expr) -> Result<Place, NotAPlace> {
        Ok(match expr.kind {
            ExprKind::Local(local) if self.scope.name_of(local).is_some_and(|it| it.origin == Origin::Written) => {
                Root::Local(local).into()
            }
            ExprKind::Variable(id) => Root::Variable(id).into(),
            ExprKind::Property(owner, id) => Root::Property(*owner, id).into(),
            ExprKind::Cell(whole, access) => {
                let access = match (*access, &self.program.types[whole.ty]) {
                    (Access::Key(key), &Type::Map(ty, _)) => Access::Key(self.fitted(key, ty)),
                    (access, _) => access,
                };
                let mut place = self.inside(*whole)?;
                place.path.push((access, expr.ty));
                place
            }
            _ => return Err(NotAPlace::Value),
        })
    }

    /// The place of a value that is to be changed inside.
    fn inside(&mut self, whole: Expr) -> Result<Place, NotAPlace> {
        let ExprKind::Local(item) = whole.kind else { return self.place_of(whole) };
        let name = self.scope.name_of(item).ok_or(NotAPlace::Value)?;
        match (name.holding.clone(), name.position) {
            (Holding::Own, _) => self.place_of(whole),
            (Holding::Copy(source), _) => Err(NotAPlace::Copy(span(&whole), source)),
            (Holding::Item(mut list), position) => {
                let position = position.unwrap_or_else(|| self.scope.hidden());
                self.scope.name_of(item).into_iter().for_each(|name| name.position = Some(position));
                list.path.push((Access::Current { item, position }, whole.ty));
                Ok(*list)
            }
        }
    }

    fn is_changeable(&self, meaning: Meaning) -> bool {
        match meaning {
            Meaning::Local(at) => self.scope.names[at].origin == Origin::Written,
            Meaning::Own(_) | Meaning::OfTopic(..) => true,
            Meaning::Topic(_) | Meaning::Declared(_) => matches!(meaning.symbol(), Some(Symbol::Variable(_))),
        }
    }

    /// What `now` is to change, as a value.
    fn target(&mut self, target: &'a tree::Expr<'a>, hint: TypeId) -> Expr {
        let Written::Name(name) = target.kind else { return self.value(target, hint) };
        let changeable = self.meanings(name.text).find(|&it| self.is_changeable(it));
        match changeable {
            Some(meaning) => placed(self.meaning_value(meaning, name), target.span),
            None => self.value(target, hint),
        }
    }

    fn place(&mut self, current: Expr, is_written_as_one: bool) -> Option<Place> {
        let (at, ty) = (span(&current), current.ty);
        match if is_written_as_one { self.place_of(current) } else { Err(NotAPlace::Value) } {
            Ok(place) => return Some(place),
            Err(_) if ty == TypeId::UNKNOWN => {}
            Err(NotAPlace::Value) => {
                let help = "`now` can set a variable, a property, a cell of one, or a name made with `let`";
                self.cx.error("cannot-change", at, "this cannot be given a new value", help);
            }
            Err(NotAPlace::Copy(local, source)) => {
                let (name, rest) = (self.cx.text(local), self.cx.text(Span { start: local.end, ..at }));
                let source = source.map(|source| format!("write `now {}{rest} …`", self.cx.text(source)));
                let source = source.unwrap_or("change it where it is kept, or in a `for` over that".into());
                let help = format!("{source}; or to work on a copy, write `let draft = copy_of({name})`");
                let message = format!("`{name}` holds a copy, so this would not change what it came from");
                self.cx.error("cannot-change", at, message, help);
            }
        }
        None
    }

    pub fn assign(
        &mut self,
        target: &'a tree::Expr<'a>,
        operator: Option<Operator>,
        value: &'a tree::Expr<'a>,
    ) -> Option<StatementKind> {
        let current = self.target(target, literal_type(value));
        if let (ExprKind::Builtin(Builtin::Destination, exit), Written::Property(..), None) =
            (&current.kind, &target.kind, operator)
        {
            let args = exit.iter().cloned().chain([self.typed(value, self.shapes[Shapes::ROOM].ty)]).collect();
            return Some(StatementKind::Run(placed(
                (ExprKind::Builtin(Builtin::SetExit, args), TypeId::NO_VALUE),
                target.span,
            )));
        }
        let is_written_as_one = matches!(target.kind, Written::Name(_) | Written::Property(..) | Written::Index(_));
        let (ty, place) = (current.ty, self.place(current.clone(), is_written_as_one)?);
        if let (&Root::Local(local), []) = (&place.root, &place.path[..]) {
            self.scope.reassigned.push(local);
        }
        if let Some(operator) = operator {
            return self.update(
                place,
                &current,
                if operator == Operator::Add { BinaryOp::Add } else { BinaryOp::Subtract },
                value,
            );
        }
        let new = self.typed(value, ty);
        if let (&Root::Local(local), []) = (&place.root, &place.path[..]) {
            let holding = self.holding_of(&new);
            let name = self.scope.name_of(local)?;
            name.holding = if let Holding::Own = name.holding { holding } else { Holding::Copy(None) };
        }
        let new =
            if ty == TypeId::TEXT && place.path.is_empty() { self.deferred(&place.root, new, value.span) } else { new };
        Some(StatementKind::Set(place, new))
    }

    fn update(
        &mut self,
        place: Place,
        current: &Expr,
        op: BinaryOp,
        value: &'a tree::Expr<'a>,
    ) -> Option<StatementKind> {
        if matches!(self.program.types[current.ty], Type::State(_)) {
            let help =
                "give it one of its words with `=`; for values with an order, declare `values` and use `next_of`";
            self.cx.error("cannot-change", span(current), "a state cannot be added to or taken from", help);
            return None;
        } else if !self.is_addable(op, current.ty) {
            self.misfit(span(current), current.ty, TypeId::NUMBER);
            return None;
        }
        let (change, ty) = self.addend(op, current, value);
        if matches!(self.program.types[current.ty], Type::Amount(_)) {
            if ty != current.ty && ty != TypeId::UNKNOWN {
                self.misfit(value.span, change.ty, ty);
            }
            return Some(StatementKind::Update(place, op, change));
        }
        let must_fit = op == BinaryOp::Add || ty != current.ty;
        Some(StatementKind::Update(
            place,
            op,
            if must_fit && ty != TypeId::UNKNOWN { self.fitted(change, current.ty) } else { change },
        ))
    }

    /// `now lamp is lit`
    pub fn make_so(&mut self, claim: &'a tree::Expr<'a>, truth: bool) -> Option<StatementKind> {
        let help = match &claim.kind {
            Written::Error => return None,
            Written::Not(inner) => return self.make_so(inner, !truth),
            Written::Binary(Operator::In | Operator::Within, _) => "write `move THING to HOLDER`, or `remove THING`",
            Written::Binary(Operator::And, _) => "give each change a `now` line of its own",
            Written::Is(..) | Written::Between(..) => match self.value(claim, TypeId::TRUTH) {
                Expr { ty: TypeId::UNKNOWN, .. } => return None,
                Expr { kind: ExprKind::Has(thing, id), .. } if !self.is_fixed_trait(id) => {
                    return Some(StatementKind::SetTrait(*thing, id, truth));
                }
                Expr { kind: ExprKind::Has(..), .. } => "a thing keeps its kind; use a trait for what can change",
                Expr { kind: ExprKind::Related(id, first, second), .. } => {
                    return Some(StatementKind::SetRelation(id, *first, *second, truth));
                }
                Expr { kind: ExprKind::Binary(BinaryOp::Equal, current, value), .. } if truth => {
                    return Some(StatementKind::Set(self.place(*current, true)?, *value));
                }
                Expr { kind: ExprKind::Binary(..), .. } => "say which value it has now, as in `now pan is cold`",
                _ => "a condition follows from other things; change those, as in `now door is not open`",
            },
            _ if self.cx.has_cursor(self.cx.text(claim.span)) => {
                self.value(claim, TypeId::UNKNOWN);
                return None;
            }
            _ => "write it like `now lamp is lit`, `now total = 3` or `now bob knows ann`",
        };
        self.cx.error("cannot-change", claim.span, "`now` cannot make this so", help);
        None
    }

    fn is_fixed_trait(&self, id: TraitId) -> bool {
        id == TraitId::TOPIC || self.shapes.of_kind.contains_key(&id)
    }
}

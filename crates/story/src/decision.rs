//! Conditions about things are most of what a turn works out. So each is lowered, the first time that it is tested, to a
//! short list of tests and jumps, which needs no frames and makes no values.

use std::sync::OnceLock;

use prithee_model::ThingId;
use prithee_world::{RelationId, TraitId, Value, VariableId};

use crate::builtin::Builtin;
use crate::code::{BinaryOp, Expr, ExprKind, Local, Statement, StatementKind};
use crate::hooks::Hooks;
use crate::program::Program;
use crate::types::Type;

/// The most parts that a condition may have, with those of the conditions that it calls. A larger one is left as it is.
const MOST_PARTS: usize = 200;

#[derive(Debug)]
pub struct Decision {
    pub start: Next,
    pub branches: Vec<Branch>,
}

#[derive(Debug)]
pub struct Branch {
    pub test: Test,
    /// Where to go if the test fails, and if it holds.
    pub next: [Next; 2],
}

#[derive(Clone, Copy, Debug)]
pub enum Next {
    Branch(u8),
    Result(bool),
}

#[derive(Debug)]
pub enum Test {
    /// The commonest sort of [`Has`](Self::Has).
    LocalHas(Local, TraitId),
    Has(Operand, TraitId),
    Same(Operand, Operand),
    In(Operand, Operand),
    Within(Operand, Operand),
    Related(RelationId, Operand, Operand),
    /// These two are only for a story that has no say in the senses.
    Sees(Operand, Operand),
    HasLight(Operand),
    /// It decides nothing if the text has yet to be worded.
    IsBlank(Local),
}

/// A thing or `nothing`.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub origin: Origin,
    pub outward: Option<Outward>,
}

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Local(Local),
    Constant(Option<ThingId>),
    Variable(VariableId),
    Actor,
    This,
}

/// What is meant in place of the thing itself.
#[derive(Clone, Copy, Debug)]
pub enum Outward {
    Holder,
    Room,
}

/// An expression's decision, once it has been looked for.
#[derive(Debug, Default)]
pub struct Lowered(pub(crate) OnceLock<Option<Box<Decision>>>);

/// A copy of an expression may be changed, so it starts afresh.
impl Clone for Lowered {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Decision {
    /// None if the condition does more than test things.
    pub(crate) fn of(program: &Program, hooks: &Hooks, condition: &Expr) -> Option<Box<Self>> {
        let mut lowering =
            Lowering { program, has_senses: hooks.has_senses(), branches: Vec::new(), parts_left: MOST_PARTS };
        let start = lowering.condition(condition, None, [Next::Result(false), Next::Result(true)])?;
        Some(Box::new(Self { start, branches: lowering.branches }))
    }
}

/// What the parameters stand for, within a condition that has been called.
type Arguments<'a> = Option<&'a [Operand]>;

struct Lowering<'p> {
    program: &'p Program,
    has_senses: bool,
    branches: Vec<Branch>,
    parts_left: usize,
}

impl Lowering<'_> {
    /// Adds the branches of a condition, the first to be tested last, and gives the way to that one.
    fn condition(&mut self, expr: &Expr, arguments: Arguments, [no, yes]: [Next; 2]) -> Option<Next> {
        self.parts_left = self.parts_left.checked_sub(1)?;
        let operand = |expr| self.operand(expr, arguments);
        let test = match &expr.kind {
            ExprKind::Not(inner) => return self.condition(inner, arguments, [yes, no]),
            ExprKind::Binary(op @ (BinaryOp::And | BinaryOp::Or), left, right) => {
                let right = self.condition(right, arguments, [no, yes])?;
                return self.condition(left, arguments, if *op == BinaryOp::And { [no, right] } else { [right, yes] });
            }
            ExprKind::Call(function, given) => {
                let given: Vec<_> = given.iter().map(operand).collect::<Option<_>>()?;
                let body = &self.program.functions[function.index()].body.statements[..];
                let [Statement { step: StatementKind::Return(Some(body)), .. }] = body else { return None };
                return self.condition(body, Some(&given), [no, yes]);
            }
            ExprKind::Has(thing, id) => match operand(thing)? {
                Operand { origin: Origin::Local(local), outward: None } => Test::LocalHas(local, *id),
                thing => Test::Has(thing, *id),
            },
            ExprKind::Builtin(builtin, given) if !self.has_senses => match (builtin, &given[..]) {
                (Builtin::Sees | Builtin::Perceives, [a, b]) => Test::Sees(operand(a)?, operand(b)?),
                (Builtin::HasLight, [viewer]) => Test::HasLight(operand(viewer)?),
                (Builtin::Overlooked | Builtin::Feels, _) => {
                    return given.iter().all(|it| operand(it).is_some()).then_some(no);
                }
                _ => return None,
            },
            ExprKind::Binary(BinaryOp::Equal | BinaryOp::NotEqual, text, other) if is_blank(other) => match text.kind {
                ExprKind::Local(local) if arguments.is_none() => Test::IsBlank(local),
                _ => return None,
            },
            ExprKind::Related(id, from, to) => Test::Related(*id, operand(from)?, operand(to)?),
            ExprKind::Binary(BinaryOp::Equal | BinaryOp::NotEqual, a, b) => Test::Same(operand(a)?, operand(b)?),
            ExprKind::Binary(BinaryOp::In, a, b) => Test::In(operand(a)?, operand(b)?),
            ExprKind::Binary(BinaryOp::Within, a, b) => Test::Within(operand(a)?, operand(b)?),
            _ => return None,
        };
        let is_denied = matches!(expr.kind, ExprKind::Binary(BinaryOp::NotEqual, ..));
        self.branches.push(Branch { test, next: if is_denied { [yes, no] } else { [no, yes] } });
        u8::try_from(self.branches.len() - 1).ok().map(Next::Branch)
    }

    fn operand(&self, expr: &Expr, arguments: Arguments) -> Option<Operand> {
        let types = &self.program.types;
        (types.is_thing(expr.ty) || matches!(types[expr.ty], Type::Nothing)).then_some(())?;
        let (origin, outward) = match (&expr.kind, arguments) {
            (ExprKind::Local(local), Some(given)) => return given.get(*local as usize).copied(),
            (ExprKind::Local(local), None) => (Origin::Local(*local), None),
            (ExprKind::Constant(value), _) => (Origin::Constant(value.thing()), None),
            (ExprKind::Variable(id), _) => (Origin::Variable(*id), None),
            (ExprKind::Actor, _) => (Origin::Actor, None),
            (ExprKind::This, _) => (Origin::This, None),
            (ExprKind::Here, _) => (Origin::Actor, Some(Outward::Room)),
            (ExprKind::Builtin(builtin @ (Builtin::Holder | Builtin::RoomOf), given), _) => {
                let inner = self.operand(given.first()?, arguments).filter(|it| it.outward.is_none())?;
                (inner.origin, Some(if *builtin == Builtin::Holder { Outward::Holder } else { Outward::Room }))
            }
            _ => return None,
        };
        Some(Operand { origin, outward })
    }
}

fn is_blank(expr: &Expr) -> bool {
    matches!(expr.constant(), Some(Value::Text(text)) if text.as_str().is_empty())
}

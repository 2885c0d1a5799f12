//! Which values of a quantity the story can tell apart. This is what gives a story with a counter finitely many states.

use prithee_story::{BinaryOp, Builtin, Expr, ExprKind, Program, TypeId};
use prithee_world::{Amount, Decimal, PropertyId, Value, VariableId};

/// Something that holds a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Variable(VariableId),
    /// Of any thing.
    Property(PropertyId),
    /// The count of turns.
    Clock,
}

impl Cell {
    pub fn read_by(expr: &Expr) -> Option<Self> {
        match expr.kind {
            ExprKind::Variable(id) => Some(Self::Variable(id)),
            ExprKind::Property(_, id) => Some(Self::Property(id)),
            ExprKind::Builtin(Builtin::Turns, _) => Some(Self::Clock),
            _ => None,
        }
    }

    pub fn type_in(self, program: &Program) -> TypeId {
        match self {
            Self::Variable(id) => program.variables[id.index()].ty,
            Self::Property(id) => program.properties[id.index()].ty,
            Self::Clock => TypeId::NUMBER,
        }
    }
}

pub fn number(expr: &Expr) -> Option<i64> {
    if let Value::Number(number) = expr.constant()? { Some(*number) } else { None }
}

/// A number, a decimal or an amount.
pub fn amount_of(value: &Value) -> Option<Amount> {
    if let Value::Amount(amount) = value { Some(**amount) } else { Some(Amount { size: value.size()?, unit: None }) }
}

/// The number, decimal or amount that an expression is, if it is a constant.
pub fn quantity(expr: &Expr) -> Option<Amount> {
    match &expr.kind {
        ExprKind::Widen(inner) => quantity(inner).filter(|it| expr.ty == TypeId::DECIMAL || it.size.is_zero()),
        _ => amount_of(expr.constant()?),
    }
}

/// The number inside a conversion to a decimal, which compares with constants just as the decimal does.
pub fn unwidened(expr: &Expr) -> &Expr {
    match &expr.kind {
        ExprKind::Widen(inner) if expr.ty == TypeId::DECIMAL => inner,
        _ => expr,
    }
}

/// The nearest numbers at or below it, and at or above it.
pub fn numbers_around(size: Decimal) -> Option<[i64; 2]> {
    Some([size.floor().try_into().ok()?, size.ceil().try_into().ok()?])
}

/// How a cell is read and written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellUsage {
    /// The least and the greatest of the constants that it is compared with.
    bounds: Option<(i64, i64)>,
    /// It is read in some way that no other field covers.
    pub is_read_freely: bool,
    pub is_compared_with_clock: bool,
    pub is_set: bool,
    is_set_from_clock: bool,
    /// It is set to something other than a time or a negative constant.
    is_set_otherwise: bool,
    rises: bool,
    falls: bool,
}

impl CellUsage {
    pub fn compare(&mut self, constant: Decimal) {
        let Some([below, above]) = numbers_around(constant) else { return self.is_read_freely = true };
        let (least, most) = self.bounds.unwrap_or((below, above));
        self.bounds = Some((least.min(below), most.max(above)));
    }

    pub fn step(&mut self, by: Decimal) {
        self.rises |= by > Decimal::ZERO;
        self.falls |= by < Decimal::ZERO;
        self.overwrite();
    }

    /// Notes that it is set to something other than a deadline.
    pub fn overwrite(&mut self) {
        (self.is_set, self.is_set_otherwise) = (true, true);
    }

    /// Notes that a cell of whole numbers is set to a value, and gives the part of that which is an ordinary read.
    pub fn set<'e>(&mut self, value: &'e Expr) -> &'e Expr {
        let delay = |expr: &'e Expr| match &expr.kind {
            ExprKind::Binary(BinaryOp::Add, now, delay) if Cell::read_by(now) == Some(Cell::Clock) => Some(&**delay),
            _ => None,
        };
        let time = match &value.kind {
            ExprKind::Builtin(Builtin::Max, args) if number(&args[0]) == Some(0) => delay(&args[1]),
            _ => delay(value).filter(|delay| number(delay).is_some_and(|turns| turns >= 0)),
        };
        self.is_set = true;
        self.is_set_from_clock |= time.is_some();
        self.is_set_otherwise |= time.is_none() && number(value).is_none_or(|constant| constant >= 0);
        time.unwrap_or(value)
    }

    /// Whether it holds a turn to wait for, as a timer does, so that only the time left counts.
    pub fn is_deadline(&self) -> bool {
        self.uses_clock() && !self.is_read_freely && !self.is_set_otherwise && self.bounds.is_none_or(|it| it.1 < 0)
    }

    /// Whether nothing counts of it but how it stands to some constants.
    pub fn is_only_compared(&self) -> bool {
        !(self.is_read_freely || self.uses_clock() || self.rises || self.falls)
    }

    pub fn uses_clock(&self) -> bool {
        self.is_compared_with_clock || self.is_set_from_clock
    }

    /// One number for all those that the story treats alike, now and from now on.
    pub fn class_of(&self, value: i64, turn: i64) -> i64 {
        if self.is_deadline() && value >= 0 {
            return value.saturating_sub(turn).max(-1).saturating_add(1);
        }
        self.past_bounds([value, value]).unwrap_or(value)
    }

    /// Likewise for a decimal or an amount.
    pub fn class_of_size(&self, size: Decimal) -> Decimal {
        numbers_around(size).and_then(|around| self.past_bounds(around)).map_or(size, Decimal::from)
    }

    /// The number that stands for every value beyond the constants, if this is one and can never come back.
    fn past_bounds(&self, [below, above]: [i64; 2]) -> Option<i64> {
        match self.bounds? {
            _ if self.is_read_freely || self.uses_clock() => None,
            (_, most) if above > most && !self.falls => Some(most + 1),
            (least, _) if below < least && !self.rises => Some(least - 1),
            _ => None,
        }
    }
}

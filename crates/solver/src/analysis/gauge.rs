//! Which values of a number the story can tell apart. This is what gives a story with a counter finitely many states.

use prithee_story::{BinaryOp, Builtin, Expr, Program, Type};
use prithee_world::{PropertyId, Value, VariableId};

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
        match expr {
            Expr::Variable(id) => Some(Self::Variable(*id)),
            Expr::Property(_, id) => Some(Self::Property(*id)),
            Expr::Builtin(Builtin::Turns, _) => Some(Self::Clock),
            _ => None,
        }
    }

    pub fn type_in(self, program: &Program) -> Option<&Type> {
        match self {
            Self::Variable(id) => Some(&program.variables[id.index()].kind),
            Self::Property(id) => Some(&program.properties[id.index()].kind),
            Self::Clock => None,
        }
    }
}

pub fn number(expr: &Expr) -> Option<i64> {
    if let Expr::Constant(Value::Number(number)) = expr { Some(*number) } else { None }
}

/// How a cell is read and written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gauge {
    /// The least and greatest constants that it is compared with.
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

impl Gauge {
    pub fn compare(&mut self, constant: i64) {
        let (least, most) = self.bounds.unwrap_or((constant, constant));
        self.bounds = Some((least.min(constant), most.max(constant)));
    }

    pub fn step(&mut self, by: i64) {
        self.rises |= by > 0;
        self.falls |= by < 0;
        (self.is_set, self.is_set_otherwise) = (true, true);
    }

    /// Notes that it is set to a value, and gives the part of that which is an ordinary read.
    pub fn set<'e>(&mut self, value: &'e Expr) -> &'e Expr {
        let delay = |expr: &'e Expr| match expr {
            Expr::Binary(BinaryOp::Add, now, delay) if Cell::read_by(now) == Some(Cell::Clock) => Some(&**delay),
            _ => None,
        };
        let time = match value {
            Expr::Builtin(Builtin::Max, args) if number(&args[0]) == Some(0) => delay(&args[1]),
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
        match self.bounds {
            _ if self.is_deadline() && value >= 0 => value.saturating_sub(turn).max(-1).saturating_add(1),
            _ if self.is_read_freely || self.uses_clock() => value,
            Some((_, most)) if value > most && !self.falls => most + 1,
            Some((least, _)) if value < least && !self.rises => least - 1,
            _ => value,
        }
    }
}

//! Sums with numbers, decimals and amounts.

use prithee_story::{BinaryOp, Type, TypeId};
use prithee_world::{Amount, Decimal, QUOTIENT_PLACES, Value, rounded};

use super::machine::{Run, Runner, Stop};

impl Runner<'_> {
    #[inline]
    pub(super) fn quantities(&self, op: BinaryOp, left: &Value, right: &Value) -> Run<Value> {
        match (left, right) {
            (Value::Number(left), Value::Number(right)) => self.arithmetic(op, *left, *right),
            _ => self.decimals(op, left, right),
        }
    }

    pub(super) fn arithmetic(&self, op: BinaryOp, left: i64, right: i64) -> Run<Value> {
        let rounds_down = || left.checked_rem(right).is_some_and(|rest| rest != 0 && (rest < 0) != (right < 0));
        let result = match op {
            BinaryOp::Divide | BinaryOp::Modulo if right == 0 => return Err(self.divides_by_zero()),
            BinaryOp::Divide => left.checked_div(right).map(|whole| whole - i64::from(rounds_down())),
            BinaryOp::Modulo => Some(left.wrapping_rem(right) + if rounds_down() { right } else { 0 }),
            BinaryOp::Multiply => left.checked_mul(right),
            BinaryOp::Subtract => left.checked_sub(right),
            _ => left.checked_add(right),
        };
        result.map(Value::Number).ok_or_else(|| self.too_large())
    }

    fn decimals(&self, op: BinaryOp, left: &Value, right: &Value) -> Run<Value> {
        let units = [left, right].map(|side| if let Value::Amount(amount) = side { amount.unit } else { None });
        let own = units[0].map(|unit| &self.types().units[unit.index()]);
        let unit = match op {
            BinaryOp::Divide if units[1].is_some() => None,
            BinaryOp::Modulo => units[1].or(units[0]),
            // Two times of day are a length of time apart.
            BinaryOp::Subtract if units[0] == units[1] => own.and_then(|own| own.length).or(units[0]),
            _ => units[0].or(units[1]),
        };
        let wrapped = |size| own.map_or(size, |own| own.wrapped(size));
        let (left, right) = (self.size(left)?, self.size(right)?);
        let size = match op {
            BinaryOp::Divide | BinaryOp::Modulo if right.is_zero() => return Err(self.divides_by_zero()),
            BinaryOp::Divide => left.checked_div(right).map(|size| rounded(size, QUOTIENT_PLACES)),
            BinaryOp::Modulo => left.checked_rem(right).map(|rest| {
                if !rest.is_zero() && rest.is_sign_negative() != right.is_sign_negative() { rest + right } else { rest }
            }),
            BinaryOp::Multiply => left.checked_mul(right),
            BinaryOp::Subtract => left.checked_sub(right).map(wrapped),
            _ => left.checked_add(right).map(wrapped),
        };
        Ok(Amount { size: size.ok_or_else(|| self.too_large())?, unit }.into())
    }

    /// A number as a decimal or an amount, if the type is one.
    pub(super) fn number_as(&self, number: i64, ty: TypeId) -> Value {
        match self.story.program.types[ty] {
            Type::Decimal => Decimal::from(number).into(),
            Type::Amount(unit) => Amount { size: number.into(), unit: Some(unit) }.into(),
            _ => Value::Number(number),
        }
    }

    #[cold]
    fn divides_by_zero(&self) -> Box<Stop> {
        self.fault("this divides by zero")
    }

    #[cold]
    pub(super) fn too_large(&self) -> Box<Stop> {
        self.fault("this number is too large")
    }
}

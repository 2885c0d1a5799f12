//! Numbers, decimals, amounts and named values.

use prithee_story::BinaryOp;
use prithee_world::{Amount, Decimal, NamedId, QUOTIENT_PLACES, Value, draw_below};

use crate::run::machine::{Run, Runner};

/// Another size, as the sort of quantity that this one is.
fn like(run: &Runner, model: &Value, size: Option<Decimal>) -> Run<Value> {
    let size = size.ok_or_else(|| run.too_large())?;
    match model {
        Value::Amount(amount) => Ok(Amount { size, ..**amount }.into()),
        _ => whole(run, size).map(Value::Number),
    }
}

fn whole(run: &Runner, size: Decimal) -> Run<i64> {
    i64::try_from(size).map_err(|_| run.too_large())
}

pub(super) fn abs(run: &mut Runner, size: &Value) -> Run<Value> {
    like(run, size, Some(run.size(size)?.abs()))
}

pub(super) fn min(run: &mut Runner, a: &Value, b: &Value) -> Run<Value> {
    Ok(if run.compare(a, b)?.is_le() { a } else { b }.clone())
}

pub(super) fn max(run: &mut Runner, a: &Value, b: &Value) -> Run<Value> {
    Ok(if run.compare(a, b)?.is_ge() { a } else { b }.clone())
}

pub(super) fn round(run: &mut Runner, size: Decimal) -> Run<i64> {
    whole(run, prithee_world::rounded(size, 0))
}

pub(super) fn floor(run: &mut Runner, size: Decimal) -> Run<i64> {
    whole(run, size.floor())
}

pub(super) fn ceiling(run: &mut Runner, size: Decimal) -> Run<i64> {
    whole(run, size.ceil())
}

/// Places below zero round to tens, hundreds and so on.
pub(super) fn rounded(run: &mut Runner, quantity: &Value, places: i64) -> Run<Value> {
    let (size, count) = (run.size(quantity)?, u32::try_from(places.unsigned_abs()).unwrap_or(u32::MAX));
    let size = match raised(Decimal::TEN, count.into()) {
        _ if places >= 0 => Some(prithee_world::rounded(size, count.min(Decimal::MAX_SCALE))),
        Some(step) => size.checked_div(step).and_then(|steps| prithee_world::rounded(steps, 0).checked_mul(step)),
        None => Some(Decimal::ZERO),
    };
    like(run, quantity, size)
}

fn raised(base: Decimal, times: u64) -> Option<Decimal> {
    (0..u64::BITS - times.leading_zeros()).rev().try_fold(Decimal::ONE, |so_far, bit| {
        so_far.checked_mul(so_far)?.checked_mul(if times >> bit & 1 == 1 { base } else { Decimal::ONE })
    })
}

pub(super) fn power(run: &mut Runner, base: &Value, times: i64) -> Run<Value> {
    run.spend(1 + times.unsigned_abs().checked_ilog2().unwrap_or(0) as usize)?;
    let result = like(run, base, raised(run.size(base)?, times.unsigned_abs()))?;
    match result {
        _ if times >= 0 => Ok(result),
        Value::Amount(amount) => {
            let inverse = run.quantities(BinaryOp::Divide, &Value::Number(1), &amount.size.into())?;
            like(run, base, inverse.size())
        }
        _ => Err(run.fault(format!("a whole number has no power of {times}: write it as a decimal, such as 2.0"))),
    }
}

pub(super) fn square_root(run: &mut Runner, size: Decimal) -> Run<Decimal> {
    if size < Decimal::ZERO {
        return Err(run.fault(format!("{} has no square root, since it is below zero", size.normalize())));
    }
    run.spend(8)?;
    // A float's root is the same on every machine, and each round of Newton's method doubles its 15 digits.
    let guess = f64::try_from(size).ok().and_then(|size| Decimal::try_from(size.sqrt()).ok()).unwrap_or_default();
    let better = |root: Decimal, _| root.checked_add(size.checked_div(root)?)?.checked_div(Decimal::TWO);
    Ok(prithee_world::rounded((0..2).try_fold(guess, better).unwrap_or(guess), QUOTIENT_PLACES))
}

pub(super) fn formatted(run: &mut Runner, size: Decimal, format: String) -> Run<Value> {
    let words = prithee_story::formatted(size, &format)
        .ok_or_else(|| run.fault(format!("the format \"{format:.40}\" needs a `0` where the number goes")))?;
    run.made_plain(&words)
}

fn neighbour(run: &Runner, value: NamedId, id: u32) -> Value {
    let types = &run.story.program.types;
    let set = &types.value_sets[types.named_values[value.index()].set.index()];
    Value::Named(if set.values.contains(&id) { NamedId(id) } else { value })
}

pub(super) fn next_of(run: &mut Runner, value: NamedId) -> Run<Value> {
    Ok(neighbour(run, value, value.0 + 1))
}

pub(super) fn previous_of(run: &mut Runner, value: NamedId) -> Run<Value> {
    Ok(neighbour(run, value, value.0.saturating_sub(1)))
}

pub(super) fn random(run: &mut Runner, least: i64, most: i64) -> Run<i64> {
    if least > most {
        return Err(run.fault(format!("there is no number from {least} to {most}")));
    }
    let offset = run.draw(|random| draw_below(random, most.abs_diff(least).saturating_add(1)))?;
    Ok(least.wrapping_add_unsigned(offset))
}

pub(super) fn chance(run: &mut Runner, times: i64, out_of: i64) -> Run<bool> {
    if out_of < 1 {
        return Err(run.fault(format!("a chance cannot be out of {out_of}")));
    }
    Ok(random(run, 1, out_of)? <= times)
}

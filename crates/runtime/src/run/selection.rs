//! Going through a list, a range, a map's keys or what a thing holds.

use std::sync::Arc;

use prithee_model::ThingId;
use prithee_story::{Expr, ExprKind, Quantifier, Selection, TypeId};
use prithee_world::{Amount, Decimal, NamedId, Value};
use smallvec::SmallVec;

use super::machine::{Run, Runner};
use super::values::{copy, discard};

const USUAL_LIST: usize = 16;

/// The items of a selection's source.
pub(super) enum Source {
    List(Arc<Vec<Value>>),
    Things(SmallVec<[ThingId; USUAL_LIST]>),
    Range(Box<Range>),
    /// Those that have passed the filter, in order, each with its position.
    Ordered(Vec<(usize, Value)>),
}

/// A range that is not listed out.
pub(super) struct Range {
    /// A value of the sort that it holds.
    model: Value,
    first: Decimal,
    step: Decimal,
    count: u64,
}

impl Source {
    /// An item, with its position in what was gone through.
    #[inline]
    pub fn get(&self, index: usize) -> Option<(usize, Value)> {
        match self {
            Self::List(items) => Some((index, copy(items.get(index)?))),
            Self::Things(things) => Some((index, Value::Thing(*things.get(index)?))),
            Self::Range(range) => Some((index, range.get(index as u64)?)),
            Self::Ordered(items) => items.get(index).cloned(),
        }
    }
}

impl Range {
    fn get(&self, index: u64) -> Option<Value> {
        let index = Decimal::from(Some(index).filter(|&index| index < self.count)?);
        let size = self.first.checked_add(self.step.checked_mul(index)?)?;
        Some(match &self.model {
            Value::Amount(amount) => Amount { size, ..**amount }.into(),
            Value::Named(_) => Value::Named(NamedId(size.try_into().ok()?)),
            _ => Value::Number(size.try_into().ok()?),
        })
    }
}

/// Where a value lies along a range.
fn place(value: &Value) -> Option<Decimal> {
    if let Value::Named(id) = value { Some(id.0.into()) } else { value.size() }
}

impl Runner<'_> {
    fn range(&mut self, [first, last]: &[Expr; 2], step: Option<&Expr>) -> Run<Range> {
        let parts = [self.eval(first)?, self.eval(last)?, step.map_or(Ok(Value::Number(1)), |step| self.eval(step))?];
        let place = |at: usize| place(&parts[at]).ok_or_else(|| self.mismatch("a number or named value", &parts[at]));
        let (first, last, step) = (place(0)?, place(1)?, place(2)?);
        if step.is_zero() {
            return Err(self.fault("a range cannot go by 0"));
        }
        let steps = last.checked_sub(first).and_then(|span| span.checked_div(step)).ok_or_else(|| self.too_large())?;
        let count = if steps < Decimal::ZERO { 0 } else { u64::try_from(steps).unwrap_or(u64::MAX).saturating_add(1) };
        let model = parts.iter().find(|part| !matches!(part, Value::Number(_))).unwrap_or(&parts[0]).clone();
        Ok(Range { model, first, step, count })
    }

    pub(super) fn list_range(&mut self, ends: &[Expr; 2], step: Option<&Expr>) -> Run<Value> {
        let range = self.range(ends, step)?;
        let count = usize::try_from(range.count).unwrap_or(usize::MAX);
        self.check_items(count)?;
        self.spend(count)?;
        Ok((0..).map_while(|index| range.get(index)).collect())
    }

    pub(super) fn is_in_range(&mut self, value: &Value, ends: &[Expr; 2], step: Option<&Expr>) -> Run<bool> {
        if step.is_some() {
            let range = self.range(ends, step)?;
            let index = || u64::try_from(place(value)?.checked_sub(range.first)?.checked_div(range.step)?).ok();
            return index().and_then(|index| range.get(index)).map_or(Ok(false), |item| self.equal(&item, value));
        }
        let (first, last) = (self.eval(&ends[0])?, self.eval(&ends[1])?);
        let (is_after, is_before) = (self.compare(value, &first)?.is_ge(), self.compare(value, &last)?.is_le());
        let is_clock = |amount: &Amount| amount.unit.is_some_and(|it| self.types().units[it.index()].clock.is_some());
        let spans_midnight = matches!(&first, Value::Amount(amount) if is_clock(amount)) && first.size() > last.size();
        Ok(if spans_midnight { is_after || is_before } else { is_after && is_before })
    }

    pub(super) fn source(&mut self, selection: &Selection) -> Run<Source> {
        let source = self.unordered(&selection.source)?;
        match &selection.order {
            Some(order) => self.ordered(selection, order, &source),
            None => Ok(source),
        }
    }

    fn unordered(&mut self, source: &Expr) -> Run<Source> {
        let things: SmallVec<_> = match &source.kind {
            ExprKind::Every(id) => self.world().members(*id).collect(),
            ExprKind::Range(ends, step) => return self.range(ends, step.as_deref()).map(Box::new).map(Source::Range),
            _ => match self.eval(source)? {
                Value::List(items) => return Ok(Source::List(items)),
                Value::Map(entries) => {
                    self.spend(entries.len() / 4)?;
                    return Ok(Source::List(Arc::new(entries.keys().map(|key| key.0.clone()).collect())));
                }
                holder => {
                    let mut things = SmallVec::new();
                    holder
                        .thing()
                        .into_iter()
                        .flat_map(|it| self.world().present_in(it))
                        .for_each(|it| things.push(it));
                    things
                }
            },
        };
        self.spend(things.len() / 8)?;
        Ok(Source::Things(things))
    }

    fn ordered(&mut self, selection: &Selection, order: &Expr, source: &Source) -> Run<Source> {
        let mut keyed = Vec::new();
        for item in (0..).map_while(|index| source.get(index)) {
            if self.passes(selection, source, item.clone())? {
                let key = self.eval(order)?;
                keyed.push((self.key(&key)?, item));
            }
        }
        self.in_order(keyed, selection.is_descending).map(Source::Ordered)
    }

    /// Gives the selection's name to an item, and says whether it passes the filter.
    #[inline]
    pub(super) fn passes(&mut self, selection: &Selection, source: &Source, (at, item): (usize, Value)) -> Run<bool> {
        self.spend(1)?;
        discard(std::mem::replace(self.local(selection.local)?, item));
        if let Some(position) = selection.position {
            *self.local(position)? = Value::Number(at as i64);
        }
        let filter = selection.filter.as_ref().filter(|_| !matches!(source, Source::Ordered(_)));
        filter.map_or(Ok(true), |filter| self.holds(filter))
    }

    #[inline(never)]
    pub(super) fn select(&mut self, quantifier: Quantifier, selection: &Selection, ty: TypeId) -> Run<Value> {
        // An order would drop the very items that `all` looks for.
        let source =
            if quantifier == Quantifier::All { self.unordered(&selection.source) } else { self.source(selection) }?;
        let mut kept = Vec::new();
        for item in (0..).map_while(|index| source.get(index)) {
            match (quantifier, self.passes(selection, &source, (item.0, copy(&item.1)))?) {
                (Quantifier::Each, true) => {
                    kept.reserve(if kept.is_empty() { USUAL_LIST } else { 0 });
                    kept.push(selection.gives.as_ref().map_or(Ok(item.1), |gives| self.eval(gives))?);
                }
                (Quantifier::First, true) => return Ok(item.1),
                (Quantifier::Any, true) => return Ok(true.into()),
                (Quantifier::No, true) | (Quantifier::All, false) => return Ok(false.into()),
                _ => {}
            }
        }
        match quantifier {
            Quantifier::Each => self.check_items(kept.len()).map(|()| kept.into()),
            Quantifier::First if self.types().may_be_nothing(ty) => Ok(Value::Nothing),
            Quantifier::First => Err(self.fault("there is no `first`, since none passes: test with `any` before it")),
            _ => Ok(Value::Truth(quantifier != Quantifier::Any)),
        }
    }
}

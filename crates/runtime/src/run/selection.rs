//! Going through a list, a range, a map's keys or what a thing holds.

use std::sync::Arc;

use prithee_model::ThingId;
use prithee_story::routine::RangeOperands;
use prithee_world::{Amount, Decimal, NamedId, TraitId, TraitPattern, Value, World};

use super::frame::Frame;
use super::machine::{Run, Runner};
use super::values::copy;
use super::work::Source;

/// A range that is not listed out.
pub(super) struct Range {
    /// A value of the sort that it holds.
    model: Value,
    first: Decimal,
    step: Decimal,
    count: u64,
}

impl Range {
    pub fn get(&self, index: u64) -> Option<Value> {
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
    fn range(&mut self, RangeOperands { ends: [first, last], step }: RangeOperands, frame: &Frame) -> Run<Range> {
        let parts = [&frame[first], &frame[last], step.map_or(&Value::Number(1), |step| &frame[step])];
        let place = |at: usize| place(parts[at]).ok_or_else(|| self.mismatch("a number or named value", parts[at]));
        let (first, last, step) = (place(0)?, place(1)?, place(2)?);
        if step.is_zero() {
            return Err(self.fault("a range cannot go by 0"));
        }
        let steps = last.checked_sub(first).and_then(|span| span.checked_div(step)).ok_or_else(|| self.too_large())?;
        let count = if steps < Decimal::ZERO { 0 } else { u64::try_from(steps).unwrap_or(u64::MAX).saturating_add(1) };
        let model = parts.into_iter().find(|part| !matches!(part, Value::Number(_))).unwrap_or(parts[0]).clone();
        Ok(Range { model, first, step, count })
    }

    pub(super) fn list_range(&mut self, span: RangeOperands, frame: &Frame) -> Run<Value> {
        let range = self.range(span, frame)?;
        let count = usize::try_from(range.count).unwrap_or(usize::MAX);
        self.check_items(count)?;
        self.spend(count)?;
        Ok((0..).map_while(|index| range.get(index)).collect())
    }

    pub(super) fn is_in_range(&mut self, value: &Value, span: RangeOperands, frame: &Frame) -> Run<bool> {
        if span.step.is_some() {
            let range = self.range(span, frame)?;
            let index = || u64::try_from(place(value)?.checked_sub(range.first)?.checked_div(range.step)?).ok();
            return index().and_then(|index| range.get(index)).map_or(Ok(false), |item| self.equal(&item, value));
        }
        let [first, last] = span.ends.map(|end| &frame[end]);
        let (is_after, is_before) = (self.compare(value, first)?.is_ge(), self.compare(value, last)?.is_le());
        let is_clock = |amount: &Amount| amount.unit.is_some_and(|it| self.types().units[it.index()].clock.is_some());
        let spans_midnight = matches!(first, Value::Amount(amount) if is_clock(amount)) && first.size() > last.size();
        Ok(if spans_midnight { is_after || is_before } else { is_after && is_before })
    }

    /// Tells whether there is anything to go through. If not, no loop has begun.
    #[inline(never)]
    pub(super) fn begin_loop(&mut self, source: &Value) -> Run<bool> {
        let items = match source {
            Value::List(items) if items.is_empty() => return Ok(false),
            Value::List(items) => Arc::clone(items),
            Value::Map(entries) => {
                self.spend(entries.len() / 4)?;
                Arc::new(entries.keys().map(|key| key.0.clone()).collect())
            }
            _ => return Ok(false),
        };
        self.work.begin_loop(Source::List(items));
        Ok(true)
    }

    #[inline(always)]
    pub(super) fn begin_loop_of_fitting(&mut self, holder: ThingId, pattern: TraitPattern) -> Run<bool> {
        let holds_any = !self.world().contents(holder).is_empty() || self.world().has(holder, TraitId::ROOM);
        Ok(holds_any && self.begin_loop_of_contents(holder, pattern)?)
    }

    #[inline(never)]
    fn begin_loop_of_contents(&mut self, holder: ThingId, pattern: TraitPattern) -> Run<bool> {
        let (world, work) = self.world_and_work();
        let count = work.begin_loop_of_things(|things| {
            world.for_each_present(holder, |it| {
                if world.fits(it, pattern) {
                    things.push(it);
                }
            });
        });
        let tried = world.contents(holder).len();
        self.spend(tried.max(count) / 8).map(|()| count > 0)
    }

    #[inline(never)]
    pub(super) fn fitting(&mut self, source: &Value, pattern: TraitPattern) -> Run<Value> {
        let world = self.world();
        let (tried, items): (_, Vec<_>) = if let Value::List(all) = source {
            (all.len(), all.iter().filter(|item| self.fits(item, pattern)).map(copy).collect())
        } else {
            source.thing().map(|holder| things_in(world, holder, |it| world.fits(it, pattern))).unwrap_or_default()
        };

        self.check_items(items.len())?;
        self.spend(tried).map(|()| items.into())
    }

    #[inline(never)]
    pub(super) fn begin_loop_of_trait(&mut self, id: TraitId) -> Run<bool> {
        let (world, work) = self.world_and_work();
        let count = work.begin_loop_of_things(|things| world.members(id).for_each(|it| things.push(it)));
        self.spend(count / 8).map(|()| count > 0)
    }

    #[inline(never)]
    pub(super) fn begin_loop_of_range(&mut self, span: RangeOperands, frame: &Frame) -> Run<()> {
        self.range(span, frame).map(|range| self.work.begin_loop(Source::Range(Box::new(range))))
    }

    #[inline(never)]
    pub(super) fn begin_sorted_loop(&mut self, start: &Value, is_descending: bool) -> Run<()> {
        let mut keyed = Vec::new();
        for [key, position, item] in self.gathered_since(start)?.as_chunks().0 {
            keyed.push((self.key(key)?, (self.number(position)? as usize, item.clone())));
        }
        self.in_order(keyed, is_descending).map(|items| self.work.begin_loop(Source::Sorted(items)))
    }

    #[inline(never)]
    pub(super) fn collect(&mut self, start: &Value) -> Run<Value> {
        let items = self.gathered_since(start)?;
        self.check_items(items.len())?;
        self.spend(items.len() / 4).map(|()| items.into())
    }

    fn gathered_since(&mut self, start: &Value) -> Run<Vec<Value>> {
        self.number(start).map(|start| self.work.gathered.split_off(start as usize))
    }
}

/// How many things are present in a holder, and those of them that pass a test.
pub(super) fn things_in(world: &World, holder: ThingId, passes: impl Fn(ThingId) -> bool) -> (usize, Vec<Value>) {
    const USUAL_DOORS: usize = 4;
    let (mut tried, mut found) = (0, Vec::new());
    world.for_each_present(holder, |thing| {
        tried += 1;
        if passes(thing) {
            if found.is_empty() {
                found.reserve(world.contents(holder).len() + USUAL_DOORS);
            }
            found.push(Value::Thing(thing));
        }
    });
    (tried, found)
}

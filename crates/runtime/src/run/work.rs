//! What running routines have begun and not yet finished: loops, lists and prose. The innermost of each is the last.

use std::sync::Arc;

use prithee_language::Writer;
use prithee_model::ThingId;
use prithee_world::Value;
use smallvec::SmallVec;

use super::selection::Range;
use super::values::copy;

/// Room for what most turns need.
const USUAL_ITEMS: usize = 32;

type Things = SmallVec<[ThingId; USUAL_ITEMS]>;

#[derive(Default)]
pub(super) struct Work<'a> {
    loops: SmallVec<[Loop; 4]>,
    /// The items of each loop through things.
    things: Things,
    /// The items so far of each list that is being made.
    pub gathered: Vec<Value>,
    pub writers: SmallVec<[Writer<'a>; 1]>,
}

struct Loop {
    source: Source,
    /// How many items have been given.
    taken: usize,
}

#[repr(u8)]
pub(super) enum Source {
    List(Arc<Vec<Value>>),
    /// All of [`Work::things`] from this one on.
    Things {
        start: usize,
    },
    Range(Box<Range>),
    /// Each with its position before they were put in order.
    Sorted(Vec<(usize, Value)>),
}

impl Work<'_> {
    #[inline]
    pub fn depths(&self) -> [usize; 3] {
        [self.loops.len(), self.gathered.len(), self.writers.len()]
    }

    /// Abandons all that was begun since [`depths`](Self::depths) gave these.
    pub fn unwind(&mut self, [loops, gathered, writers]: [usize; 3]) {
        (loops..self.loops.len()).for_each(|_| self.end_loop());
        self.gathered.truncate(gathered);
        self.writers.truncate(writers);
    }

    #[inline]
    pub fn begin_loop(&mut self, source: Source) {
        self.loops.push(Loop { source, taken: 0 });
    }

    /// Begins a loop through the things that `add` adds, unless there are none, and tells how many there are.
    #[inline]
    pub fn begin_loop_of_things(&mut self, add: impl FnOnce(&mut Things)) -> usize {
        let start = self.things.len();

        add(&mut self.things);
        let count = self.things.len() - start;
        if count > 0 {
            self.begin_loop(Source::Things { start });
        }
        count
    }

    /// The next item of the innermost loop, if it has one and that is a thing. Most are.
    #[inline(never)]
    pub fn next_thing(&mut self) -> Option<ThingId> {
        let Loop { source, taken } = self.loops.last_mut()?;
        let thing = match source {
            Source::Things { start } => self.things.get(*start + *taken).copied(),
            Source::List(items) => {
                if let Value::Thing(thing) = *items.get(*taken)? {
                    Some(thing)
                } else {
                    None
                }
            }
            _ => None,
        };
        thing.inspect(|_| *taken += 1)
    }

    /// The next item of the innermost loop, of any sort. The loop ends if it has none.
    #[inline(never)]
    pub fn next_item(&mut self) -> Option<Value> {
        let Loop { source, taken } = self.loops.last_mut()?;
        let at = std::mem::replace(taken, *taken + 1);
        let item = match source {
            Source::Things { start } => self.things.get(*start + at).map(|&thing| thing.into()),
            Source::List(items) => items.get(at).map(copy),
            Source::Sorted(items) => items.get(at).map(|(_, item)| item.clone()),
            Source::Range(range) => range.get(at as u64),
        };
        if item.is_none() {
            self.end_loop();
        }
        item
    }

    /// Where the item that was last given is in its source.
    pub fn position(&self) -> usize {
        match self.loops.last() {
            Some(Loop { source: Source::Sorted(items), taken }) => items[taken - 1].0,
            other => other.map_or(0, |it| it.taken - 1),
        }
    }

    #[inline(never)]
    pub fn end_loop(&mut self) {
        if let Some(Loop { source: Source::Things { start }, .. }) = self.loops.last() {
            self.things.truncate(*start);
        }
        self.loops.pop();
    }

    #[inline(never)]
    pub fn keep(&mut self, item: &Value) {
        if self.gathered.capacity() == 0 {
            self.gathered.reserve(USUAL_ITEMS);
        }
        self.gathered.push(copy(item));
    }
}

//! A set of things that is small whether it has few of them or nearly all.

use prithee_model::ThingId;

use crate::record::make_room;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ThingSet {
    /// For each run of 32 ids that has any member, in order: the run's number, and a bit for each id.
    runs: Vec<(u32, u32)>,
    len: usize,
}

impl ThingSet {
    /// Adds a thing, or takes it out.
    pub fn flip(&mut self, thing: ThingId) {
        let (run, bit) = (thing.0 / u32::BITS, 1 << (thing.0 % u32::BITS));
        let at = self.runs.binary_search_by_key(&run, |it| it.0).unwrap_or_else(|at| {
            make_room(&mut self.runs);
            self.runs.insert(at, (run, 0));
            at
        });
        self.runs[at].1 ^= bit;
        self.len = if self.runs[at].1 & bit == 0 { self.len - 1 } else { self.len + 1 };
        if self.runs[at].1 == 0 {
            self.runs.remove(at);
        }
    }

    /// In order of id.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = ThingId> + '_ {
        let (mut runs, mut current) = (self.runs.iter(), (0, 0));
        (0..self.len).map(move |_| {
            if current.1 == 0 {
                current = runs.next().copied().unwrap_or_default();
            }
            let (run, bits) = current;
            current.1 = bits & bits.wrapping_sub(1);
            ThingId(run * u32::BITS + bits.trailing_zeros())
        })
    }
}

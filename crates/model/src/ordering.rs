//! Stable sorting for the code that a published page holds. The standard library compiles a whole sort for each call,
//! which comes to tens of kilobytes there. These share one.

use std::cmp::Ordering;

use smallvec::SmallVec;

/// Each does what the slice's method of the like name does: `sort`, `sort_by` or `sort_by_key`.
pub trait Orderable<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Orderable<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if !self.is_sorted_by(|a, b| compare(a, b).is_le()) {
            for (at, other) in swaps(self.len(), &mut |a, b| compare(&self[a], &self[b])).into_iter().enumerate() {
                self.swap(at, other);
            }
        }
    }
}

/// The standard library's `collect` sorts whatever goes into a `BTreeMap` or a `BTreeSet`. This inserts each in turn.
pub trait Gather: Iterator + Sized {
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut all = C::default();
        all.extend(self);
        all
    }
}

impl<I: Iterator> Gather for I {}

/// For each position in turn, the position to swap it with.
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> SmallVec<[usize; 8]> {
    let mut sources: SmallVec<[usize; 8]> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut targets = sources.clone();
    sources.iter().enumerate().for_each(|(at, &source)| targets[source] = at);
    for at in 0..count {
        // What was here goes to where the wanted item was.
        let (source, target) = (sources[at], targets[at]);
        (sources[target], targets[source]) = (source, target);
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::Orderable;

    #[test]
    fn every_short_list_comes_out_as_a_stable_sort_leaves_it() {
        for (length, number) in (0..=6).flat_map(|length| (0..4_u32.pow(length)).map(move |number| (length, number))) {
            let mut own: Vec<_> = (0..length).map(|at| (number >> (2 * at) & 3, at)).collect();
            let mut standard = own.clone();
            own.order_by_key(|it| it.0);
            standard.sort_by_key(|it| it.0);
            assert_eq!(own, standard);
        }
    }
}

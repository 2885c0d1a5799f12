//! A vector whose copies share whatever neither has changed.

use std::ops::{Index, IndexMut};

/// What the copies of a world share. With no weak count, it is smaller than the standard `Arc` and quicker to change.
pub(crate) type Shared<T> = triomphe::Arc<T>;

const CHUNK: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Chunks<T> {
    /// The entries past `len` are all defaults.
    chunks: Vec<Shared<[T; CHUNK]>>,
    len: usize,
}

impl<T: Clone + Default> Chunks<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, item: T) {
        let at = self.len;
        if at.is_multiple_of(CHUNK) {
            self.chunks.push(Shared::default());
        }
        self.len += 1;
        self[at] = item;
    }

    pub fn pop(&mut self) -> Option<T> {
        let last = self.len.checked_sub(1)?;
        let item = std::mem::take(&mut self[last]);
        self.len = last;
        self.chunks.truncate(last.div_ceil(CHUNK));
        Some(item)
    }

    /// The positions at which `other` has something else, or nothing. Shared chunks are skipped unread.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = usize> + 'a
    where
        T: PartialEq,
    {
        (0..self.chunks.len())
            .filter(|&at| other.chunks.get(at).is_none_or(|theirs| !Shared::ptr_eq(&self.chunks[at], theirs)))
            .flat_map(|at| at * CHUNK..self.len.min((at + 1) * CHUNK))
            .filter(|&at| at >= other.len || self[at] != other[at])
    }
}

impl<T: Clone + Default> FromIterator<T> for Chunks<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut all = Self::default();
        items.into_iter().for_each(|item| all.push(item));
        all
    }
}

impl<T> Index<usize> for Chunks<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: usize) -> &T {
        &self.chunks[at / CHUNK][at % CHUNK]
    }
}

impl<T: Clone> IndexMut<usize> for Chunks<T> {
    #[inline]
    fn index_mut(&mut self, at: usize) -> &mut T {
        &mut own(&mut self.chunks[at / CHUNK])[at % CHUNK]
    }
}

/// As `make_mut`, with the copy kept out of the way, since most changes need none.
#[inline]
pub(crate) fn own<T: Clone>(shared: &mut Shared<T>) -> &mut T {
    #[cold]
    #[inline(never)]
    fn copy<T: Clone>(shared: &mut Shared<T>) -> &mut T {
        Shared::make_mut(shared)
    }
    if shared.is_unique() { Shared::get_mut(shared).expect("it has one owner") } else { copy(shared) }
}

//! A quick first test of whether an id is among some others.

use std::ops::BitOr;

/// A set of numbers that takes one word, and so cannot tell apart those that differ by a multiple of 64. It never
/// denies one that was added, so it can spare most searches that would find nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sieve(u64);

impl Sieve {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(u64::MAX);

    #[inline]
    pub fn of(number: u32) -> Self {
        Self(1 << (number % u64::BITS))
    }

    #[inline]
    pub fn add(&mut self, number: u32) {
        *self = *self | Self::of(number);
    }

    #[inline]
    pub fn may_have(self, number: u32) -> bool {
        self.may_share(Self::of(number))
    }

    /// One that rules out too little is not worth a test, whose outcome the processor could not foresee.
    #[must_use]
    pub fn if_sparse(self) -> Self {
        if self.0.count_ones() <= u64::BITS / 8 { self } else { Self::FULL }
    }

    #[inline]
    pub fn may_share(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Sieve {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Sieve> for Sieve {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sieves: I) -> Self {
        sieves.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

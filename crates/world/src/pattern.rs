//! Tests of several traits at once.

use crate::id::TraitId;

/// Some traits that a thing must have and some that it must lack, all among one run of 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed)]
pub struct TraitPattern {
    pub(crate) run: u8,
    pub(crate) tested: u32,
    pub(crate) wanted: u32,
}

/// How many such runs a thing's record holds as bits.
pub(crate) const RUNS: usize = 4;

impl TraitPattern {
    /// Everything fits it.
    pub const ANY: Self = Self { run: 0, tested: 0, wanted: 0 };

    /// That a thing has one trait, or that it lacks it. There is none for the traits that are not held as bits.
    pub fn of(id: TraitId, has: bool) -> Option<Self> {
        let (run, tested) = (id.index() / 32, 1 << (id.0 % 32));
        (run < RUNS).then_some(Self { run: run as u8, tested, wanted: if has { tested } else { 0 } })
    }

    /// Both at once, if one pattern can say that.
    pub fn and(self, other: Self) -> Option<Self> {
        let both = Self { run: self.run, tested: self.tested | other.tested, wanted: self.wanted | other.wanted };
        (self.run == other.run && self.tested & other.tested == 0).then_some(both)
    }

    /// What fits just where this does not, if one pattern can say that.
    pub fn opposite(self) -> Option<Self> {
        self.tested.is_power_of_two().then_some(Self { wanted: self.wanted ^ self.tested, ..self })
    }

    /// Whether `nothing` fits it.
    #[inline]
    pub fn fits_nothing(self) -> bool {
        self.wanted == 0
    }
}

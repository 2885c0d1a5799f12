//! Units, and how amounts of them are written and read.

use prithee_model::SmolStr;
use prithee_world::Decimal;

use crate::source::Location;

#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub key: SmolStr,
    pub at: Location,
    pub lines: Vec<Notation>,
    /// For a time of day, with the two words for before and after noon, or with none.
    pub clock: Option<Vec<SmolStr>>,
}

/// One line of a unit.
#[derive(Clone, Debug)]
pub struct Notation {}

impl Notation {
    /// With no sizes, the size is 1. The error is a sentence for the author, and the position of the format at fault.
    pub fn new(formats: &[&str], sizes: &[Decimal], is_printed: bool) -> Result<Self, (usize, String)> {
        todo!()
    }
}

impl Unit {
    /// The amount that an author or a player has written, if it is all an amount of this unit. A bare number is none.
    pub fn read(&self, words: &str) -> Option<Decimal> {
        todo!()
    }

    pub fn write(&self, size: Decimal) -> String {
        todo!()
    }
}

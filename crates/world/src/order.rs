//! The order of values, by which lists are sorted and maps keep their keys.

use crate::value::Value;

/// A value with any prose in it worded.
#[derive(Clone, Debug)]
pub struct Key(pub Value);

//! The order of values, by which lists are sorted and maps keep their keys.

use std::cmp::Ordering;

use prithee_model::{Text, unaccented};
use serde::{Deserialize, Serialize};

use crate::value::Value;

/// A value with any prose in it worded.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Key(pub Value);

impl Ord for Key {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.order(&other.0)
    }
}

impl PartialOrd for Key {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Key {}

impl Value {
    /// A total order. `nothing` is least, a number equals the decimal of its size, and what stands for a thing equals it.
    pub fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.cmp(b),
            (Self::Text(a), Self::Text(b)) => by_letters(a, b),
            (Self::List(a), Self::List(b)) => in_turn(a.iter(), b.iter()),
            (Self::Record(own, a), Self::Record(their, b)) => own.cmp(their).then_with(|| in_turn(a.iter(), b.iter())),
            (Self::Map(a), Self::Map(b)) => {
                in_turn(a.iter().flat_map(|it| [&it.0.0, it.1]), b.iter().flat_map(|it| [&it.0.0, it.1]))
            }
            (Self::Action(a), Self::Action(b)) => {
                (a.action, a.actor).cmp(&(b.action, b.actor)).then_with(|| in_turn(filled(&a.args), filled(&b.args)))
            }
            (Self::Subject(a), Self::Subject(b)) if a.thing.or(b.thing).is_none() => by_letters(&a.words, &b.words),
            (Self::Prose(a, own), Self::Prose(b, their)) => (a, own).cmp(&(b, their)),
            (Self::Assigned(a), Self::Assigned(b)) => (a.prose, a.this, a.actor)
                .cmp(&(b.prose, b.this, b.actor))
                .then_with(|| in_turn(a.locals.iter(), b.locals.iter())),
            _ => self.rank().cmp(&other.rank()).then_with(|| self.size().cmp(&other.size())),
        }
    }

    /// Its sort, and its place in that sort where one number gives it.
    fn rank(&self) -> (u8, u32) {
        match self {
            Self::Nothing => (0, 0),
            Self::Truth(truth) => (1, u32::from(*truth)),
            Self::Number(_) => (2, 0),
            Self::Amount(amount) => (2, amount.unit.map_or(0, |unit| unit.0 + 1)),
            Self::Thing(_) | Self::Noun(_) | Self::Subject(_) => self.thing().map_or((4, 0), |thing| (3, thing.0)),
            Self::Direction(id) => (5, id.0),
            Self::Named(id) => (6, id.0),
            Self::Function(id) => (7, id.0),
            Self::Relation(id) => (8, id.0),
            Self::Text(_) => (9, 0),
            Self::List(_) => (10, 0),
            Self::Record(..) => (11, 0),
            Self::Map(_) => (12, 0),
            Self::Action(_) => (13, 0),
            Self::Prose(..) => (14, 0),
            Self::Assigned(_) => (15, 0),
        }
    }
}

/// An action's arguments, without the empty ones at the end.
fn filled(args: &[Value]) -> impl Iterator<Item = &Value> {
    args.iter().take(args.iter().rposition(|arg| *arg != Value::Nothing).map_or(0, |last| last + 1))
}

fn in_turn<'a>(mut a: impl Iterator<Item = &'a Value>, mut b: impl Iterator<Item = &'a Value>) -> Ordering {
    loop {
        match (a.next(), b.next()) {
            (Some(a), Some(b)) => match a.order(b) {
                Ordering::Equal => {}
                unequal => return unequal,
            },
            (a, b) => return a.is_some().cmp(&b.is_some()),
        }
    }
}

/// Case and accents count only between texts that are otherwise the same.
fn by_letters(a: &Text, b: &Text) -> Ordering {
    fn bare(text: &str) -> impl Iterator<Item = char> {
        text.chars().flat_map(unaccented).flat_map(char::to_lowercase)
    }
    let (a, b) = (a.as_str(), b.as_str());
    if a == b {
        return Ordering::Equal;
    }
    // Most texts part ways while they are still ASCII, which needs no tables.
    let ascii = a.chars().zip(b.chars()).take_while(|(a, b)| a.is_ascii() && b.is_ascii());
    let parting = ascii.map(|(a, b)| a.to_ascii_lowercase().cmp(&b.to_ascii_lowercase())).find(|order| order.is_ne());
    parting.unwrap_or_else(|| bare(a).cmp(bare(b)).then_with(|| a.cmp(b)))
}

//! A value as its difference from another, so that undo history holds only the cells that changed.

use serde::{Deserialize, Serialize};

use super::data::SavedThing;
use super::value::SavedValue;

/// A list, map or text with fewer parts or bytes than this is written out whole, and not as a patch.
const SHORT: usize = 4;
const SHORT_TEXT: usize = 32;
/// How many comparisons each item may cost, in looking for where two lists agree again.
const EFFORT: usize = 32;

/// A position, how many items go from there, and those that come instead. If as many come as go, each is a patch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splice(usize, usize, Vec<SavedValue>);

pub(super) trait Patch: Clone + PartialEq {
    /// What must be applied to the base to give this.
    fn against(&self, base: &Self) -> Self;

    /// One that does not fit leaves a value that cannot be read.
    fn apply(&mut self, patch: &Self);
}

impl Patch for SavedThing {
    fn against(&self, base: &Self) -> Self {
        let mut patch = self.clone();
        for (name, value) in &mut patch.properties {
            base.properties.get(name).into_iter().for_each(|base| *value = value.against(base));
        }
        patch
    }

    fn apply(&mut self, patch: &Self) {
        for (name, mut base) in std::mem::replace(self, patch.clone()).properties {
            if let Some(value) = self.properties.get_mut(&name) {
                base.apply(value);
                *value = base;
            }
        }
    }
}

impl Patch for SavedValue {
    fn against(&self, base: &Self) -> Self {
        match (self, base) {
            (Self::List(own), Self::List(base)) | (Self::Map(own), Self::Map(base)) => {
                let is_short = own.len() < SHORT && own.iter().all(|item| item.parts().next().is_none());
                if is_short { self.clone() } else { Self::Patched(splices(own, base)) }
            }
            (Self::Record(key, own), Self::Record(_, base)) if own.len() == base.len() => {
                let fields = own.iter().zip(base).map(|((name, own), (_, base))| (name.clone(), own.against(base)));
                Self::Record(key.clone(), fields.collect())
            }
            (Self::Text(text), _) if text.size() > SHORT_TEXT && self == base => Self::Patched(Vec::new()),
            (Self::Prose { .. } | Self::Spans(_), _) if self == base => Self::Patched(Vec::new()),
            _ => self.clone(),
        }
    }

    fn apply(&mut self, patch: &Self) {
        match (&mut *self, patch) {
            (_, Self::Patched(splices)) if splices.is_empty() => {}
            (Self::List(items) | Self::Map(items), Self::Patched(splices)) => {
                match spliced(std::mem::take(items), splices) {
                    Some(new) => *items = new,
                    None => *self = patch.clone(),
                }
            }
            (Self::Record(key, fields), Self::Record(new_key, new)) if fields.len() == new.len() => {
                key.clone_from(new_key);
                for ((name, field), (new_name, patch)) in fields.iter_mut().zip(new) {
                    name.clone_from(new_name);
                    field.apply(patch);
                }
            }
            _ => *self = patch.clone(),
        }
    }
}

fn spliced(base: Vec<SavedValue>, splices: &[Splice]) -> Option<Vec<SavedValue>> {
    let (length, mut base, mut items) = (base.len(), base.into_iter(), Vec::new());
    for Splice(at, removed, added) in splices {
        let kept = at.checked_sub(length - base.len()).filter(|_| at.saturating_add(*removed) <= length)?;
        items.extend(base.by_ref().take(kept));
        let mut gone: Vec<_> = base.by_ref().take(*removed).collect();
        if gone.len() == added.len() {
            gone.iter_mut().zip(added).for_each(|(item, patch)| item.apply(patch));
            items.append(&mut gone);
        } else {
            items.extend_from_slice(added);
        }
    }
    items.extend(base);
    Some(items)
}

/// A stretch of the base, and the one that takes its place.
type Hunk = (std::ops::Range<usize>, std::ops::Range<usize>);

fn splices(own: &[SavedValue], base: &[SavedValue]) -> Vec<Splice> {
    let tail = own.iter().rev().zip(base.iter().rev()).take_while(|(a, b)| a == b).count();
    let (own, base) = (&own[..own.len() - tail], &base[..base.len() - tail]);
    let mut hunks = aligned(own, base);
    // Among many equal items, a change of one can look like a shift of all.
    if own.len() == base.len() {
        let changed: Vec<_> = (0..own.len()).filter(|&at| own[at] != base[at]).collect();
        if changed.len() <= hunks.iter().map(|(_, added)| added.len().max(1)).sum() {
            let runs = changed.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[0] + run.len());
            hunks = runs.map(|run| (run.clone(), run)).collect();
        }
    }
    let splice = |(gone, added): Hunk| {
        let pairs = own[added.clone()].iter().zip(&base[gone.clone()]);
        let items = if gone.len() == added.len() {
            pairs.map(|(own, base)| own.against(base)).collect()
        } else {
            own[added].to_vec()
        };
        Splice(gone.start, gone.len(), items)
    };
    hunks.into_iter().map(splice).collect()
}

/// Where two lists part, they are taken up again at the nearest place where the next few items agree.
fn aligned(own: &[SavedValue], base: &[SavedValue]) -> Vec<Hunk> {
    let (mut from, mut at, mut hunks) = (0, 0, Vec::new());
    let mut effort = 0..EFFORT * (own.len() + base.len());
    loop {
        let same = own[at..].iter().zip(&base[from..]).take_while(|(a, b)| a == b).count();
        (from, at) = (from + same, at + same);
        if (from, at) == (base.len(), own.len()) {
            return hunks;
        }
        let agree = |&(from, at): &(usize, usize)| {
            let (base, own) = (base.get(from..).unwrap_or_default(), own.get(at..).unwrap_or_default());
            !base.is_empty() && !own.is_empty() && base.iter().zip(own).take(SHORT).all(|(a, b)| a == b)
        };
        let left = base.len() - from + own.len() - at;
        let places = (1..left).flat_map(|distance| (0..=distance).map(move |gone| (from + gone, at + distance - gone)));
        let next = places.zip(&mut effort).map(|(place, _)| place).find(agree).unwrap_or((base.len(), own.len()));
        hunks.push((from..next.0, at..next.1));
        (from, at) = next;
    }
}

//! Joins what play has changed in a table, a map or a record with what the author has since edited in it.
//!
//! Throughout, `old` is what the story declared, `played` is what play made of that, and `new` is what it declares now.
//! All three are in the names of this edition.

use std::collections::{BTreeMap, BTreeSet};

use prithee_model::{Gather, Orderable, SmolStr};
use prithee_story::Type;

use super::value::SavedValue;

/// A table's row, or a map's key and its value.
type Entry<'v> = &'v [SavedValue];
/// What an entry is looked up by, and how many before it have the same.
type Name = (String, usize);

/// Whether the parts of a value of this type can be told apart after an edit. A list's items cannot.
pub(super) fn has_named_parts(ty: &Type) -> bool {
    matches!(ty, Type::Table(_) | Type::Map(..) | Type::Record(_))
}

#[derive(Default)]
pub(super) struct Merger {
    /// Some change, of play's or the author's, was left out for want of a place to put it.
    pub is_partial: bool,
}

impl Merger {
    pub fn merge(&mut self, ty: &Type, all: [&SavedValue; 3]) -> SavedValue {
        match (ty, all) {
            (Type::Table(_), [SavedValue::List(old), SavedValue::List(played), SavedValue::List(new)])
                if old != new && old != played =>
            {
                SavedValue::List(self.table([old, played, new]))
            }
            _ => self.value(all),
        }
    }

    fn value(&mut self, all @ [old, played, new]: [&SavedValue; 3]) -> SavedValue {
        match all {
            _ if old == new => played.clone(),
            _ if old == played => new.clone(),
            [SavedValue::Map(old), SavedValue::Map(played), SavedValue::Map(new)] => {
                SavedValue::Map(self.entries([old, played, new], 2, &|entry| spelling(&entry[0])))
            }
            [SavedValue::Record(_, before), SavedValue::Record(_, own), SavedValue::Record(key, now)] => {
                let is_changed = |(name, value): &&(SmolStr, SavedValue)| field(old, name) != Some(value);
                self.is_partial |= own.iter().filter(is_changed).any(|(name, _)| field(new, name).is_none());
                let merged = |(name, now): &(SmolStr, SavedValue)| {
                    let both = before.iter().zip(own).find(|(before, _)| before.0 == *name);
                    (
                        name.clone(),
                        both.map_or_else(|| now.clone(), |(before, own)| self.value([&before.1, &own.1, now])),
                    )
                };
                SavedValue::Record(key.clone(), now.iter().map(merged).gather())
            }
            _ => played.clone(),
        }
    }

    /// A row is known by the column that came first when the game was saved.
    fn table(&mut self, all @ [old, played, new]: [&[SavedValue]; 3]) -> Vec<SavedValue> {
        let column = old.iter().chain(played).find_map(|row| match row {
            SavedValue::Record(_, fields) => Some(fields.first()?.0.as_str()),
            _ => None,
        });
        let column = column.unwrap_or_default();
        if !old.is_empty() && new.first().is_some_and(|row| field(row, column).is_none()) {
            self.is_partial = true;
            return new.to_vec();
        }
        self.entries(all, 1, &|entry| field(&entry[0], column).map(spelling).unwrap_or_default())
    }

    /// An entry is `width` values, of which only the last can change.
    fn entries(&mut self, all: [&[SavedValue]; 3], width: usize, key: &dyn Fn(Entry) -> String) -> Vec<SavedValue> {
        let mut groups = BTreeMap::<String, [Vec<Entry>; 3]>::new();
        let mut names: [Vec<Name>; 3] = Default::default();
        for (side, values) in all.into_iter().enumerate() {
            for entry in values.chunks_exact(width) {
                let key = key(entry);
                let group = &mut groups.entry(key.clone()).or_default()[side];
                names[side].push((key, group.len()));
                group.push(entry);
            }
        }
        let mut merged = BTreeMap::new();
        for (key, group) in groups {
            merged.extend(self.group(&group).into_iter().enumerate().map(|(at, entry)| ((key.clone(), at), entry)));
        }
        in_order(&names).into_iter().filter_map(|name| merged.remove(name)).flatten().collect()
    }

    /// Entries that have one key. One that is left out is empty.
    fn group(&mut self, all @ [old, played, new]: &[Vec<Entry>; 3]) -> Vec<Vec<SavedValue>> {
        let most = old.len().max(played.len()).max(new.len());
        let by_one_side = |at: usize| {
            let [old, played, new] = all.each_ref().map(|side| side.get(at).copied().unwrap_or_default());
            if old == played { Some(new.to_vec()) } else { (old == new || played == new).then(|| played.to_vec()) }
        };
        if let Some(entries) = (0..most).map(by_one_side).collect::<Option<Vec<_>>>() {
            return entries;
        }
        if let ([[.., old]], [[key @ .., played]], [[.., new]]) = (&old[..], &played[..], &new[..]) {
            return vec![key.iter().cloned().chain([self.value([old, played, new])]).collect()];
        }
        // Where several rows share the key, nothing says which of them an edit was meant for.
        self.is_partial |= most > 1;
        played.iter().map(|entry| entry.to_vec()).collect()
    }
}

/// The author's order, unless play has reordered the entries. One that only the other side has stays before the entry
/// that it came before.
fn in_order([old, played, new]: &[Vec<Name>; 3]) -> Vec<&Name> {
    let (in_old, in_played): (BTreeSet<_>, BTreeSet<_>) = (old.iter().gather(), played.iter().gather());
    let is_as_declared =
        old.iter().filter(|it| in_played.contains(it)).eq(played.iter().filter(|it| in_old.contains(it)));
    let (lead, other) = if is_as_declared { (new, played) } else { (played, new) };
    let places: BTreeMap<_, _> = lead.iter().zip(0_usize..).gather();
    let mut all: Vec<_> = places.iter().map(|(&name, &place)| ((place, usize::MAX), name)).collect();
    let mut next = lead.len();
    for (at, name) in other.iter().enumerate().rev() {
        match places.get(name) {
            Some(&place) => next = place,
            None => all.push(((next, at), name)),
        }
    }
    all.order();
    all.into_iter().map(|(_, name)| name).collect()
}

fn field<'v>(record: &'v SavedValue, name: &str) -> Option<&'v SavedValue> {
    let SavedValue::Record(_, fields) = record else { return None };
    fields.iter().find(|it| it.0 == name).map(|it| &it.1)
}

/// A key, alike in each of the types that a save can carry it between.
fn spelling(key: &SavedValue) -> String {
    match key {
        SavedValue::Number(number) => number.to_string(),
        SavedValue::Digits(word) | SavedValue::Decimal(word) | SavedValue::Named(_, word) => word.to_string(),
        SavedValue::Text(text) => text.to_string(),
        other => format!("{other:?}"),
    }
}

//! Pairs the awards and prose of a snapshot with those that the story has now.
//!
//! What is unchanged is paired first, so that a new neighbour cannot take its place. The rest go by likeness.

use std::collections::BTreeMap;

use prithee_model::{Orderable, SmolStr};
use prithee_story::{Landmark, Story, marks_in, source_words};
use prithee_world::TraitId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::edition::SavedLandmark;

/// Words of a rule's header that do not say what it is about.
const NEUTRAL: [&str; 7] = ["before", "allow", "instead", "report", "after", "any", "or"];
/// Code that has moved to another declaration is known by this many of its words, if most are the same.
const TELLING_WORDS: usize = 4;
const MOSTLY: f64 = 0.6;
/// The most pairs that are compared, which only a forged save could reach.
const EFFORT: usize = 4_000_000;

type Words = FxHashSet<SmolStr>;

/// What the key of a counter says of it, which is all that a save of format 1 has.
pub(super) fn from_key(key: &str) -> SavedLandmark {
    let (head, start) = key.split_once('/').unwrap_or((key, ""));
    let sort = if start.starts_with("award") { "award" } else { "" };
    SavedLandmark(sort.into(), head.into(), SmolStr::default(), None)
}

/// For each saved key, the landmark that it now is. `renamed` gives the present form of a name.
pub(super) fn pair<'s>(
    story: &'s Story,
    saved: &BTreeMap<SmolStr, SavedLandmark>,
    renamed: &dyn Fn(&str) -> SmolStr,
) -> FxHashMap<SmolStr, &'s Landmark> {
    let mut pairs = FxHashMap::default();
    if saved.is_empty() {
        return pairs;
    }
    let mut free: BTreeMap<_, _> = story.program.landmarks.iter().map(|landmark| (&landmark.key, landmark)).collect();
    for (key, SavedLandmark(_, _, digest, _)) in saved {
        if free.get(key).is_some_and(|landmark| digest.is_empty() || landmark.digest == *digest) {
            pairs.extend(free.remove(key).map(|landmark| (key.clone(), landmark)));
        }
    }
    if pairs.len() == saved.len() {
        return pairs;
    }

    let left = saved.iter().filter(|(key, _)| !pairs.contains_key(*key)).take(EFFORT / free.len().max(1));
    let olds: Vec<_> = left.map(|(key, old)| (key, old, subject(&old.1, renamed))).collect();
    let sorts: FxHashSet<_> = olds.iter().map(|old| &old.1.0).collect();
    let news = free.values().filter(|new| sorts.contains(&new.sort));
    let news: Vec<_> = news.map(|&new| (new, subject(&new.head, &|name| name.into()))).collect();
    let mut ranked = Vec::new();
    for (old_key, old, old_subject) in &olds {
        for (new, new_subject) in news.iter().filter(|(new, _)| new.sort == old.0) {
            let is_related =
                new_subject.is_subset(old_subject) || old_subject.iter().all(|it| covers(story, new_subject, it));
            if is_related && is_recognizable(old, new) || has_moved(old, new) || has_new_owner(old_key, old, new) {
                let shared = old_subject.intersection(new_subject).count();
                let score = share(shared, old_subject.len(), new_subject.len()) * 2.0 + likeness(old_key, old, new);
                ranked.push((score, *old_key, *new));
            }
        }
    }
    ranked.order_by(|a, b| b.0.total_cmp(&a.0));
    for (_, key, new) in ranked {
        if !pairs.contains_key(key) && free.remove(&new.key).is_some() {
            pairs.insert(key.clone(), new);
        }
    }
    pairs
}

pub(super) fn subject(head: &str, renamed: &dyn Fn(&str) -> SmolStr) -> Words {
    source_words(head).filter(|word| !NEUTRAL.contains(word)).map(renamed).collect()
}

/// Whether a header has the word, or has been widened from it to a kind or a trait.
fn covers(story: &Story, header: &Words, word: &SmolStr) -> bool {
    let has = |id: &TraitId| header.contains(&story.program.traits[id.index()].key);
    let kind = || story.program.traits.iter().find(|it| it.key == *word)?.kind.as_deref();
    let template = || story.thing(&story.start, word).map(|thing| &*story.program.things[thing.index()].template);
    header.contains(word) || template().or_else(kind).is_some_and(|template| template.traits.iter().any(has))
}

/// In a dialogue, a new line that stands where an old one was is not that line. It would be hidden, or jumped to.
fn is_recognizable(old: &SavedLandmark, new: &Landmark) -> bool {
    let least = match new.sort.as_str() {
        "choice" | "return" => 0.5,
        "choices" => 0.25,
        _ => return true,
    };
    old.3.as_ref().is_some_and(|sketches| overlap(&sketches[1], &new.sketches[1]) >= least)
}

fn has_moved(old: &SavedLandmark, new: &Landmark) -> bool {
    // An award has few words of its own.
    let telling = if new.sort == "award" { 2 } else { 1 };
    old.3.as_ref().map(|sketches| &sketches[telling]).is_some_and(|sketch| {
        marks_in(sketch).count() >= TELLING_WORDS && overlap(sketch, &new.sketches[telling]) >= MOSTLY
    })
}

/// It is the same in all but the name of the function, action or question that it is in.
fn has_new_owner(old_key: &str, old: &SavedLandmark, new: &Landmark) -> bool {
    let Some(((owner, rest), (new_owner, new_rest))) = old_key.split_once('.').zip(new.key.split_once('.')) else {
        return false;
    };
    owner != new_owner && rest == new_rest && !new.has_this && old.3.as_ref() == Some(&new.sketches)
}

fn likeness(old_key: &str, old: &SavedLandmark, new: &Landmark) -> f64 {
    // An award is known by what earns it, far more than by its amount.
    let weights = if new.sort == "award" { [2.0, 0.2, 1.0] } else { [1.0; 3] };
    let sketches = old
        .3
        .iter()
        .flatten()
        .zip(&new.sketches)
        .zip(weights)
        .map(|((old, new), by)| (overlap(old, new) + kept(old, new)) / 2.0 * by);
    // The start of the code is in its key, and so is its place among its like. They settle what is otherwise a tie.
    let own = |key: &'_ str| subject(key.split_once('/').map_or("", |parts| parts.1), &|word| word.into());
    let (before, now) = (own(old_key), own(&new.key));
    let start = share(before.intersection(&now).count(), before.len(), now.len());
    sketches.sum::<f64>() + start / 10.0 + if old.2 == new.digest { 10.0 } else { 0.0 }
}

fn overlap(a: &str, b: &str) -> f64 {
    let shared = marks_in(a).filter(|&mark| marks_in(b).any(|other| other == mark)).count();
    share(shared, marks_in(a).count(), marks_in(b).count())
}

/// The part of the old words that the new still have. Code that has been widened has them all.
fn kept(old: &str, new: &str) -> f64 {
    match marks_in(old).count() {
        0 => overlap(old, new),
        all => marks_in(old).filter(|&mark| marks_in(new).any(|other| other == mark)).count() as f64 / all as f64,
    }
}

/// Of all that is in either of two sets, the part that is in both.
fn share(shared: usize, a: usize, b: usize) -> f64 {
    if a + b == 0 { 1.0 } else { shared as f64 / (a + b).saturating_sub(shared).max(1) as f64 }
}

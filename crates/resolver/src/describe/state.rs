//! Tells things apart by the states that they are in.

use std::collections::BTreeSet;

use prithee_model::{SmolStr, Text, ThingId};
use smallvec::SmallVec;

use super::distinction::Distinction;
use crate::context::Resolver;
use crate::scene::State;

pub(super) fn distinction<'a>(resolver: &Resolver<'a>, thing: ThingId) -> Distinction<'a> {
    let names = resolver.scene.states(thing).iter().map(|&state| &state.words[..]).collect();
    Distinction { names, ..Distinction::default() }
}

/// The words for all the states that it is in.
pub(super) fn hints<'a>(resolver: &Resolver<'a>, thing: ThingId) -> SmallVec<[&'a SmolStr; 4]> {
    resolver.scene.states(thing).iter().map(|state| &state.hint).collect()
}

pub(super) fn hint(resolver: &Resolver, thing: ThingId, rivals: &[ThingId]) -> Option<Text> {
    let hints: Vec<_> = telling(resolver, thing, rivals).iter().map(|state| state.hint.as_str()).collect();
    (!hints.is_empty()).then(|| resolver.wording.agreeing(&hints.join(", "), &resolver.scene.noun(thing)))
}

/// The same states as the hint shows, as they go before a noun.
pub(super) fn qualifier(resolver: &Resolver, thing: ThingId, rivals: &[ThingId]) -> Option<SmolStr> {
    let words: Vec<_> = telling(resolver, thing, rivals).iter().map(|state| state.qualifier.as_str()).collect();
    (!words.is_empty()).then(|| words.join(" ").into())
}

/// The first of these things in each combination of states. As rivals, they will do for all.
pub(super) fn samples(resolver: &Resolver, things: impl Iterator<Item = ThingId>) -> Vec<ThingId> {
    let mut seen = BTreeSet::new();
    things.filter(|&thing| seen.insert(hints(resolver, thing))).collect()
}

/// For each rival, the first of the thing's states that the rival is not in.
fn telling<'a>(resolver: &Resolver<'a>, thing: ThingId, rivals: &[ThingId]) -> Vec<&'a State> {
    if rivals.iter().all(|&rival| rival == thing) {
        return Vec::new();
    }
    let own = resolver.scene.states(thing);
    let mut is_needed = vec![false; own.len()];
    for &rival in rivals {
        let theirs = resolver.scene.states(rival);
        let differs = |at: &usize| theirs.iter().all(|state| state.hint != own[*at].hint);
        let differing = || (0..own.len()).filter(differs);
        // A closed box beside a locked one is in no state that the other is not, and is still best called closed.
        let fallback = || (theirs != own && !own.is_empty()).then_some(0);
        if let Some(at) = differing().find(|&at| is_needed[at]).or_else(|| differing().next()).or_else(fallback) {
            is_needed[at] = true;
        }
    }
    own.into_iter().zip(is_needed).filter_map(|(state, is_needed)| is_needed.then_some(state)).collect()
}

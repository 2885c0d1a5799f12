//! Tells things apart by where they are.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use prithee_model::{Gather, Message, Noun, Text, ThingId};
use prithee_parser::Role;

use super::distinction::Distinction;
use super::{name, state};
use crate::context::Resolver;
use crate::scene::Facts;

/// What holds a thing, unless it is loose in the room. One that is out of sight is placed where it was last seen.
fn known_holder(resolver: &Resolver, thing: ThingId, scope: &[ThingId]) -> Option<ThingId> {
    match resolver.scene.last_seen(thing) {
        Some((holder, _)) if scope.binary_search(&thing).is_err() => Some(holder).filter(|&holder| holder != thing),
        _ => resolver.scene.holder(thing).filter(|&holder| !resolver.is(holder, Facts::ROOM)),
    }
}

/// Where each thing is, or for each nothing if that would read the same for all.
pub(super) fn hints(resolver: &Resolver, things: &[ThingId], scope: &[ThingId]) -> Vec<Option<Text>> {
    let place =
        |thing| (known_holder(resolver, thing, scope), resolver.scene.facts(thing) & (Facts::WORN | Facts::PART));
    let may_differ = things.iter().skip(1).any(|&thing| place(thing) != place(things[0]));
    let worded = may_differ.then(|| distinctions(resolver, things, scope));
    let hints: Vec<_> = worded.into_iter().flatten().map(|it| it.phrase).collect();
    let words = |at: usize| hints[at].as_ref().map(Text::as_str);
    if (1..hints.len()).any(|at| words(at) != words(0)) { hints } else { vec![None; things.len()] }
}

pub(super) fn distinctions<'a>(resolver: &Resolver<'a>, things: &[ThingId], scope: &[ThingId]) -> Vec<Distinction<'a>> {
    let scene = resolver.scene;
    let holders: Vec<_> = things.iter().map(|&thing| known_holder(resolver, thing, scope)).collect();
    let mut namesakes = BTreeMap::<_, BTreeSet<_>>::new();
    for &holder in holders.iter().flatten() {
        namesakes.entry(name::printed(scene.names(holder))).or_default().insert(holder);
    }
    let nouns: BTreeMap<_, _> = namesakes.values().flat_map(|alike| told_apart(resolver, alike)).gather();
    let distinction = |(&thing, &holder): (&ThingId, &Option<ThingId>)| {
        let phrase = Some(hint(resolver, thing, holder.and_then(|it| nouns.get(&it).cloned())));
        let (names, roles) = (holder.iter().map(|&it| &scene.names(it)[..]), holder.is_none().then_some(Role::Here));
        Distinction { phrase, names: names.collect(), roles: roles.into_iter().collect(), is_name: false }
    };
    things.iter().zip(&holders).map(distinction).collect()
}

/// Holders that have one name, each with its own state or place.
fn told_apart(resolver: &Resolver, alike: &BTreeSet<ThingId>) -> Vec<(ThingId, Noun)> {
    let scene = resolver.scene;
    let samples = state::samples(resolver, alike.iter().copied().filter(|_| alike.len() > 1));
    let tell = |&holder: &ThingId| {
        let mut noun = Noun { qualifier: state::qualifier(resolver, holder, &samples), ..scene.noun(holder) };
        if noun.qualifier.is_none() && !resolver.is_loose(holder) && alike.len() > 1 {
            noun.aside = Some(Arc::new(hint(resolver, holder, scene.holder(holder).map(|outer| scene.noun(outer)))));
        }
        (holder, noun)
    };
    alike.iter().map(tell).collect()
}

pub(super) fn hint(resolver: &Resolver, thing: ThingId, holder: Option<Noun>) -> Text {
    let (player, is_worn) = (resolver.scene.player(), resolver.is(thing, Facts::WORN));
    let Some(holder) = holder else { return resolver.wording.word(&Message::new("hint_here")) };
    let facts = resolver.scene.facts(holder.thing);
    let id = match () {
        _ if resolver.is(thing, Facts::PART) => "hint_part",
        _ if holder.thing == player && is_worn => "hint_worn",
        _ if holder.thing == player => "hint_carried",
        _ if facts.contains(Facts::PERSON) && is_worn => "hint_worn_by",
        _ if facts.contains(Facts::PERSON) => "hint_carried_by",
        _ if facts.intersects(Facts::CONTAINER | Facts::ROOM) => "hint_in",
        _ => "hint_on",
    };
    let is_players = resolver.is_within(holder.thing, player) && !holder.is_proper;
    let message =
        Message::new(id).with("owner", is_players.then(|| resolver.scene.noun(player))).with("holder", holder);
    resolver.wording.word(&message)
}

//! Things that no words can single out.

use std::collections::BTreeSet;
use std::sync::Arc;

use prithee_model::ThingId;
use prithee_parser::{NamePart, WordId};
use prithee_runtime::Runner;
use prithee_story::{Match, Story, Thing};
use prithee_world::{PropertyId, TraitId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::story_facts::StoryFacts;
use super::warning::Warning;

/// How many of a thing's namesakes it is compared with, so that thousands of them cost no more than their number.
const MOST_RIVALS: usize = 64;

/// The words that make up one name.
type NameWords = BTreeSet<WordId>;
/// A thing, with all its names.
type ThingWithNames<'n> = (ThingId, &'n BTreeSet<NameWords>);

pub(super) fn indistinct(facts: &StoryFacts) -> Vec<Warning> {
    let story = facts.story;
    let is_first_copy = |id: ThingId, it: &Thing| {
        id.index() == 0 || !Arc::ptr_eq(&it.template, &story.program.things[id.index() - 1].template)
    };
    let is_own =
        |id, it: &Thing| id != story.program.player && story.start.has(id, TraitId::THING) && is_first_copy(id, it);
    let things: Vec<_> = facts.things().filter(|&(id, it)| is_own(id, it)).collect();
    let named: FxHashMap<_, _> = things.iter().map(|&(id, _)| (id, names(story, id))).collect();
    let mut bearers: FxHashMap<&NameWords, Vec<ThingId>> = FxHashMap::default();
    for &(id, _) in &things {
        named[&id].iter().for_each(|name| bearers.entry(name).or_default().push(id));
    }
    let ruled = story.program.rules.iter().flat_map(|rule| &rule.arguments).flat_map(|filter| &filter.0).copied();
    let keys = facts
        .key
        .iter()
        .flat_map(|&key| facts.things().filter_map(move |(id, _)| story.property(&story.start, id, key).thing()));
    let special: FxHashSet<Match> = ruled.chain(keys.map(Match::Thing)).collect();
    let finding = |&(id, thing): &(ThingId, &Thing)| {
        let (why, help) = match named[&id].first() {
            None => ("its name has no word to type".into(), "give it another name with `also`"),
            Some(first) => {
                let mut rivals = bearers[first].iter().filter(|&&rival| rival != id).take(MOST_RIVALS);
                let rival =
                    rivals.find(|&&rival| hides(facts, &special, (rival, &named[&rival]), (id, &named[&id])))?;
                let why = format!("`{}` answers to every name that it has", story.program.things[rival.index()].key);
                (why, "give it a name, an `also` or a `state` of its own; if they are meant to be alike, use `copies`")
            }
        };
        let message = format!("no words can single out `{}`: {why}", thing.key);
        Some(Warning { code: "indistinct-thing", at: thing.at, message, help: help.into() })
    };
    things.iter().filter_map(finding).collect()
}

fn names(story: &Story, thing: ThingId) -> BTreeSet<NameWords> {
    let needed = |name: &[prithee_parser::NameWord]| {
        name.iter().filter(|word| word.part != NamePart::Link).map(|word| word.word).collect::<NameWords>()
    };
    story.lexicon.names[thing.index()]
        .chunk_by(|a, b| a.name == b.name)
        .map(needed)
        .filter(|it| !it.is_empty())
        .collect()
}

/// Whether every way to name a thing names its rival just as well, and it matters which is meant.
fn hides(
    facts: &StoryFacts,
    special: &FxHashSet<Match>,
    (rival, others): ThingWithNames,
    (thing, own): ThingWithNames,
) -> bool {
    let (story, world) = (facts.story, &facts.story.start);
    let is_in_view = |it| world.room_of(it).is_some() && !world.has(it, TraitId::HIDDEN);
    let may_meet = world.holder(thing) == world.holder(rival) || facts.is_portable(thing) && facts.is_portable(rival);
    let states = |it| Runner::reading(story, world).state_words(it).unwrap_or_default();
    let is_hinted =
        |it| Runner::reading(story, world).peek_text(it, PropertyId::DISTINCTION).is_ok_and(|it| !it.is_blank());
    let is_special = |it| facts.is_named(it) || special.contains(&Match::Thing(it)) || !world.contents(it).is_empty();
    let [one, other] = [thing, rival].map(|it| &story.program.things[it.index()].template);
    // The parts that a kind gives to each of its things are meant to be alike.
    let is_same_part = one.kind == other.kind && one.kind.is_some_and(|kind| facts.part_kinds.contains(&kind));
    let differs = || {
        (&one.traits, &one.properties) != (&other.traits, &other.properties) || is_special(thing) || is_special(rival)
    };
    is_in_view(thing)
        && is_in_view(rival)
        && may_meet
        && !is_same_part
        // Of two with the very same names, the first is the one that the parser takes.
        && if own == others { rival < thing && differs() } else { own.is_subset(others) }
        && states(thing) == states(rival)
        && !is_hinted(thing)
        && !is_hinted(rival)
}

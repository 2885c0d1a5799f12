//! Things that no words can single out.

use std::collections::BTreeSet;
use std::sync::Arc;

use prithee_model::ThingId;
use prithee_parser::{NamePart, WordId};
use prithee_runtime::Runner;
use prithee_story::{Match, Story, Thing};
use prithee_world::{PropertyId, TraitId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::survey::{Finding, Survey};

/// How many of a thing's namesakes it is compared with, so that thousands of them cost no more than their number.
const MOST_RIVALS: usize = 64;

/// The words that make up one name.
type Name = BTreeSet<WordId>;
/// A thing, with all its names.
type Named<'n> = (ThingId, &'n BTreeSet<Name>);

pub(super) fn indistinct(survey: &Survey) -> Vec<Finding> {
    let story = survey.story;
    let is_first_copy = |id: ThingId, it: &Thing| {
        id.index() == 0 || !Arc::ptr_eq(&it.template, &story.program.things[id.index() - 1].template)
    };
    let is_own =
        |id, it: &Thing| id != story.program.player && story.start.has(id, TraitId::THING) && is_first_copy(id, it);
    let things: Vec<_> = survey.things().filter(|&(id, it)| is_own(id, it)).collect();
    let named: FxHashMap<_, _> = things.iter().map(|&(id, _)| (id, names(story, id))).collect();
    let mut bearers: FxHashMap<&Name, Vec<ThingId>> = FxHashMap::default();
    for &(id, _) in &things {
        named[&id].iter().for_each(|name| bearers.entry(name).or_default().push(id));
    }
    let ruled = story.program.rules.iter().flat_map(|rule| &rule.arguments).flat_map(|filter| &filter.0).copied();
    let keys = survey
        .key
        .iter()
        .flat_map(|&key| survey.things().filter_map(move |(id, _)| story.property(&story.start, id, key).thing()));
    let special: FxHashSet<Match> = ruled.chain(keys.map(Match::Thing)).collect();
    let finding = |&(id, thing): &(ThingId, &Thing)| {
        let (why, help) = match named[&id].first() {
            None => ("its name has no word to type".into(), "give it another name with `also`"),
            Some(first) => {
                let mut rivals = bearers[first].iter().filter(|&&rival| rival != id).take(MOST_RIVALS);
                let rival =
                    rivals.find(|&&rival| hides(survey, &special, (rival, &named[&rival]), (id, &named[&id])))?;
                let why = format!("`{}` answers to every name that it has", story.program.things[rival.index()].key);
                (why, "give it a name, an `also` or a `state` of its own; if they are meant to be alike, use `copies`")
            }
        };
        let message = format!("no words can single out `{}`: {why}", thing.key);
        Some(Finding { code: "indistinct-thing", at: thing.at, message, help: help.into() })
    };
    things.iter().filter_map(finding).collect()
}

fn names(story: &Story, thing: ThingId) -> BTreeSet<Name> {
    let needed = |name: &[prithee_parser::NameWord]| {
        name.iter().filter(|word| word.part != NamePart::Link).map(|word| word.word).collect::<Name>()
    };
    story.lexicon.names[thing.index()]
        .chunk_by(|a, b| a.name == b.name)
        .map(needed)
        .filter(|it| !it.is_empty())
        .collect()
}

/// Whether every way to name a thing names its rival just as well, and it matters which is meant.
fn hides(survey: &Survey, special: &FxHashSet<Match>, (rival, others): Named, (thing, own): Named) -> bool {
    let (story, world) = (survey.story, &survey.story.start);
    let is_in_view = |it| world.room_of(it).is_some() && !world.has(it, TraitId::HIDDEN);
    let may_meet = world.holder(thing) == world.holder(rival) || survey.is_portable(thing) && survey.is_portable(rival);
    let states = |it| Runner::reading(story, world).state_words(it).unwrap_or_default();
    let is_hinted =
        |it| Runner::reading(story, world).peek_text(it, PropertyId::DISTINCTION).is_ok_and(|it| !it.is_blank());
    let is_special = |it| survey.is_named(it) || special.contains(&Match::Thing(it)) || !world.contents(it).is_empty();
    let [one, other] = [thing, rival].map(|it| &story.program.things[it.index()].template);
    // What a kind gives to each of its things is meant to be alike.
    let is_same_part = one.kind == other.kind && one.kind.is_some_and(|kind| survey.part_kinds.contains(&kind));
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

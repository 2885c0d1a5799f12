//! What things are called in the lines for moves, and which of them share a name.

use prithee_model::ThingId;
use prithee_parser::NamePart;
use prithee_resolver::Scene;
use prithee_runtime::Runner;
use prithee_world::TraitId;
use rustc_hash::FxHashSet;

use crate::game::Game;

pub(super) fn printed_name(game: &Game, thing: ThingId) -> &str {
    &game.words.worked_out(thing).unwrap_or_else(|| game.story.name(&game.world, thing)).text
}

/// The things whose name might just now mean another. Those named or made in play are compared as they come.
pub(super) fn ambiguous_things(game: &Game) -> FxHashSet<ThingId> {
    let (story, world) = (&*game.story, &game.world);
    let is_new = |thing| {
        world.made_as(thing).is_some() || world.naming(thing).is_some() || game.words.worked_out(thing).is_some()
    };
    let declared = &story.move_index().namesakes;
    let is_any_new =
        world.created().len() > 0 || world.renamed().next().is_some() || story.hooks.names().next().is_some();
    let is_any_new = is_any_new && game.scope().iter().any(|&thing| is_new(thing));
    let rooms = world.members(TraitId::VISITED).take_while(|_| !declared.is_empty());
    let mut alike: FxHashSet<_> = rooms.filter(|room| declared.contains(room)).collect();
    let (view, vocabulary) = (game.view(), game.parser().vocabulary);
    let names = |thing| view.names(thing);
    for &thing in game.scope().iter().filter(|thing| is_any_new || declared.contains(thing)) {
        let printed = || names(thing).iter().filter(|word| word.name == 0);
        let has_all = |other| {
            printed().all(|own| {
                matches!(own.part, NamePart::Plural | NamePart::Link)
                    || names(other).iter().any(|it| it.word == own.word)
            })
        };
        let is_rival = |other| {
            let may_be = declared.contains(&thing) || is_new(thing) || is_new(other);
            other != thing && may_be && game.scope().binary_search(&other).is_ok() && has_all(other)
        };
        if printed().next().is_some_and(|first| vocabulary.things(first.word).any(is_rival)) {
            alike.insert(thing);
        }
    }
    alike
}

/// Keeps one of each set of things that look the same, since no line could pick out the others.
pub(super) fn one_of_each(game: &Game, mut things: Vec<ThingId>) -> Vec<ThingId> {
    let (namesakes, world) = (&game.story.move_index().namesakes, &game.world);
    if namesakes.is_empty() && world.created().len() == 0 {
        return things;
    }
    let looks = |thing| {
        let states = Runner::reading(&game.story, world).state_words(thing).unwrap_or_default();
        (printed_name(game, thing), world.holder(thing), states)
    };
    let mut seen = FxHashSet::default();
    things.retain(|&it| !namesakes.contains(&it) && world.made_as(it).is_none() || seen.insert(looks(it)));
    things
}

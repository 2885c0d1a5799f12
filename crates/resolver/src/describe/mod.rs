//! Tells things apart. The question, the answers that it accepts and the reply all come from one [`Description`].

mod mark;
mod name;
mod owner;
mod place;
mod state;

use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::{Arg, Message, Noun, SmolStr, Text, ThingId};
use prithee_parser::words_of;

use crate::context::Resolver;
use crate::scene::Facts;
pub(crate) use mark::{Handle, Mark};

/// One option: a group of things that no words could tell apart.
#[derive(Clone, Debug)]
pub(crate) struct Description {
    pub things: Vec<ThingId>,
    pub noun: Noun,
    pub marks: Vec<Mark>,
    /// The hints that are shown, joined.
    pub hint: Option<Text>,
    /// The name and the hint together.
    pub label: Text,
}

impl Resolver<'_> {
    /// Groups things, which are in order of declaration, into options in that order.
    pub(crate) fn options(&self, actor: ThingId, things: &[ThingId]) -> Vec<Vec<ThingId>> {
        let scene = self.scene;
        let copies = grouped(things.iter().map(|&thing| {
            let states: Vec<_> = scene.states(thing).iter().map(|state| &state.hint).collect();
            let hint = scene.own_hint(thing).map(|hint| hint.to_string());
            ((scene.names(thing), scene.holder(thing), self.is(thing, Facts::WORN), states, hint), vec![thing])
        }));
        if copies.len() == 1 {
            return copies;
        }
        let described = self.describe(actor, copies).into_iter();
        grouped(described.map(|option| (words_of(self.parser.language, &option.label.to_string()), option.things)))
    }

    /// Describes each option by what tells it from the others.
    pub(crate) fn describe(&self, actor: ThingId, options: Vec<Vec<ThingId>>) -> Vec<Description> {
        let things: Vec<_> = options.iter().map(|option| option[0]).collect();
        let scope = self.scene.scope(actor);
        let places = place::marks(self, &things, &scope);
        let are_apart = places.iter().any(|place| place.hint != places[0].hint);
        let nouns: Vec<_> = things.iter().map(|&thing| Noun { qualifier: None, ..self.scene.noun(thing) }).collect();
        let look = |at: usize| words_of(self.parser.language, &nouns[at].name.text);
        let mut rivals = vec![Vec::new(); things.len()];
        for alike in grouped((0..things.len()).map(|at| (look(at), vec![at]))) {
            for &at in &alike {
                rivals[at] = alike.iter().copied().filter(|&other| other != at).collect();
            }
        }
        let describe = |(at, option): (usize, Vec<ThingId>)| {
            let thing = things[at];
            let namesakes = |passes: &dyn Fn(usize) -> bool| -> Vec<_> {
                rivals[at].iter().copied().filter(|&other| passes(other)).map(|other| things[other]).collect()
            };
            // What the player cannot see now, the question does not give away.
            let is_seen = |other: usize| scope.contains(&things[other]);
            let state = if is_seen(at) { state::mark(self, thing, &namesakes(&is_seen)) } else { Mark::default() };
            let unsettled = namesakes(&|other| {
                places[other].hint == places[at].hint && self.scene.states(things[other]) == self.scene.states(thing)
            });
            let place = Mark { hint: places[at].hint.clone().filter(|_| are_apart), ..places[at].clone() };
            let mut marks = vec![name::mark(self, thing, &unsettled), state, owner::mark(self, thing), place];
            if let Some(own) = self.scene.own_hint(thing) {
                marks.iter_mut().for_each(|mark| mark.hint = None);
                marks.push(Mark::shown(self, own));
            }
            self.label(option, nouns[at].clone(), marks)
        };
        options.into_iter().enumerate().map(describe).collect()
    }

    fn label(&self, things: Vec<ThingId>, noun: Noun, marks: Vec<Mark>) -> Description {
        let join =
            |first: Text, second| self.wording.word(&Message::new("hints").with("first", first).with("second", second));
        let hint = marks.iter().filter_map(|mark| mark.hint.clone()).reduce(join);
        let shown = hint.clone().map_or(Arg::Nothing, |hint| Arg::Text(Arc::new(hint)));
        let label = self.wording.word(&Message::new("option").with("thing", noun.clone()).with("hint", shown));
        Description { things, noun, marks, hint, label }
    }

    /// Where a thing is if this holds it: "on the bench".
    pub(crate) fn place_hint(&self, thing: ThingId, holder: Noun) -> Text {
        place::hint(self, thing, Some(holder))
    }

    /// The state word that a reply needs in order to tell a thing from its namesakes.
    pub(crate) fn qualifier(&self, thing: ThingId, scope: &[ThingId]) -> Option<SmolStr> {
        let names = self.scene.names(thing);
        let is_namesake = |&other: &ThingId| other != thing && name::is_printed_alike(names, self.scene.names(other));
        let namesakes: Vec<_> = scope.iter().copied().filter(is_namesake).collect();
        state::qualifier(self, thing, &namesakes)
    }
}

/// Joins the lists that have the same key, in order of first appearance.
fn grouped<K: Ord, T: Ord>(keyed: impl Iterator<Item = (K, Vec<T>)>) -> Vec<Vec<T>> {
    let (mut positions, mut groups) = (BTreeMap::new(), Vec::<Vec<T>>::new());
    for (key, items) in keyed {
        match *positions.entry(key).or_insert(groups.len()) {
            at if at == groups.len() => groups.push(items),
            at => groups[at].extend(items),
        }
    }
    groups.iter_mut().for_each(|group| group.sort());
    groups
}

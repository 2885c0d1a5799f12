//! Tells things apart. Each module gives both the hint that a question shows and the [`Distinction`] that an
//! answer may use, so that whatever is shown can be typed.

mod distinction;
mod name;
mod owner;
mod place;
mod state;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use prithee_model::{Arg, Message, Noun, Orderable, Text, ThingId};
use prithee_parser::words_of;

use crate::context::Resolver;
use crate::outcome::{Argument, Plan, Things};
use crate::scene::Facts;
pub(crate) use distinction::{Distinction, Handle};

/// In a longer list, finding each item's namesakes would cost more than the words are worth.
const LONGEST_QUALIFIED: usize = 32;
/// The most things that look the same in every way, against which a word of another name is sought.
const MOST_RIVALS: usize = 64;

/// One option: a group of things that no words could tell apart.
#[derive(Clone, Debug)]
pub(crate) struct Description {
    pub things: Vec<ThingId>,
    pub noun: Noun,
    /// The hints that are shown, joined.
    pub hint: Option<Text>,
    /// The name and the hint together.
    pub label: Text,
}

impl<'a> Resolver<'a> {
    /// Groups things, which are in order of declaration, into options in that order.
    pub(crate) fn options(&self, actor: ThingId, things: &[ThingId]) -> Vec<Vec<ThingId>> {
        let scene = self.scene;
        let copies = grouped(things.iter().map(|&thing| {
            let (states, hint) =
                (state::hints(self, thing), scene.own_hint(thing).map(|hint| hint.as_str().to_owned()));
            ((scene.names(thing), scene.holder(thing), self.is(thing, Facts::WORN), states, hint), thing)
        }));
        // Things with different names have different labels, so only namesakes need be described to find out.
        if copies.len() == 1 || self.by_printed_name(copies.iter().map(|option| option[0])).len() == copies.len() {
            return copies;
        }
        let described = self.describe(actor, copies);
        let labels: Vec<_> = described.iter().map(|it| words_of(self.parser.language, it.label.as_str())).collect();
        grouped(
            labels.iter().zip(&described).flat_map(|(label, it)| it.things.iter().map(move |&thing| (label, thing))),
        )
    }

    /// The positions of these things, grouped by the words of their printed names.
    fn by_printed_name(&self, things: impl Iterator<Item = ThingId>) -> Vec<Vec<usize>> {
        let names: Vec<_> = things.map(|thing| self.scene.noun(thing).name).collect();
        let is_one_name = names.iter().all(|name| name.text == names[0].text);
        let look = |at: usize| (!is_one_name).then(|| words_of(self.parser.language, &names[at].text));
        grouped((0..names.len()).map(|at| (look(at), at)))
    }

    /// Describes each option by what tells it from the others.
    pub(crate) fn describe(&self, actor: ThingId, options: Vec<Vec<ThingId>>) -> Vec<Description> {
        let hints = self.hints(actor, &options.iter().map(|option| option[0]).collect::<Vec<_>>());
        options.into_iter().zip(hints).map(|(option, hint)| self.label(option, hint)).collect()
    }

    /// The ways in which an answer may pick out each option.
    pub(crate) fn distinguish(&self, actor: ThingId, options: &[Vec<ThingId>]) -> Vec<[Distinction<'a>; 5]> {
        let things: Vec<_> = options.iter().map(|option| option[0]).collect();
        let scope = self.ordered_scope(actor);
        let of_thing = |(&thing, place)| {
            let state = scope.binary_search(&thing).map(|_| state::distinction(self, thing)).unwrap_or_default();
            let own = Distinction { phrase: self.scene.own_hint(thing), ..Distinction::default() };
            [name::distinction(self, thing), state, owner::distinction(self, actor, thing), place, own]
        };
        things.iter().zip(place::distinctions(self, &things, &scope)).map(of_thing).collect()
    }

    /// Those of each thing's distinctions that a question needs to show, joined. An author's own stands alone.
    fn hints(&self, actor: ThingId, things: &[ThingId]) -> Vec<Option<Text>> {
        let scope = self.ordered_scope(actor);
        let is_in_scope = |thing: &ThingId| scope.binary_search(thing).is_ok();
        let places = place::hints(self, things, &scope);
        let place = |at: usize| places[at].as_ref().map(Text::as_str);
        let mut hints: Vec<_> = things.iter().map(|&thing| self.scene.own_hint(thing)).collect();
        for namesakes in self.by_printed_name(things.iter().copied()) {
            // What the player cannot see now, the question does not give away.
            let samples = state::samples(self, namesakes.iter().map(|&at| things[at]).filter(is_in_scope));
            for mut alike in grouped(namesakes.iter().map(|&at| ((place(at), state::hints(self, things[at])), at))) {
                alike.retain(|&at| hints[at].is_none());
                let rivals: Things = alike.iter().map(|&at| things[at]).take(MOST_RIVALS).collect();
                for at in alike {
                    let thing = things[at];
                    let state = is_in_scope(&thing).then(|| state::hint(self, thing, &samples)).flatten();
                    let is_needed = |_: &Text| namesakes.len() > 1 || !self.is_named_for_holder(thing);
                    let shown = [name::hint(self, thing, &rivals), state, places[at].clone().filter(is_needed)];
                    hints[at] = shown.into_iter().flatten().reduce(|first, second| self.join_hints(first, second));
                }
            }
        }
        hints
    }

    fn ordered_scope(&self, actor: ThingId) -> Cow<'a, [ThingId]> {
        let mut scope = self.scene.scope(actor);
        if !scope.is_sorted() {
            scope.to_mut().order();
        }
        scope
    }

    /// "Ada's nose" says already that it is part of Ada.
    fn is_named_for_holder(&self, thing: ThingId) -> bool {
        let name = |thing| self.scene.noun(thing).name.text.clone();
        self.scene.holder(thing).is_some_and(|it| self.scene.noun(it).is_proper && name(thing).contains(&*name(it)))
    }

    fn label(&self, things: Vec<ThingId>, hint: Option<Text>) -> Description {
        let noun = Noun { qualifier: None, ..self.scene.noun(things[0]) };
        let shown = hint.clone().map_or(Arg::Nothing, |hint| Arg::Text(Arc::new(hint)));
        let label = self.wording.word(&Message::new("option").with("thing", noun.clone()).with("hint", shown));
        Description { things, noun, hint, label }
    }

    /// Where a thing is if this holds it: "on the bench".
    pub(crate) fn place_hint(&self, thing: ThingId, holder: Noun) -> Text {
        place::hint(self, thing, Some(holder))
    }

    /// Gives the reply the same words that a question would use to tell its things from their namesakes.
    pub(crate) fn qualified(&self, mut plan: Box<Plan>) -> Box<Plan> {
        let lists = plan.arguments.iter().map(Argument::things).filter(|things| things.len() <= LONGEST_QUALIFIED);
        for (thing, is_alone) in lists.flat_map(|things| things.iter().map(|&thing| (thing, things.len() == 1))) {
            let names = self.scene.names(thing);
            let Some(first) = names.first() else { continue };
            let mut namesakes = self.having_word(&self.scene.scope(plan.actor), [first.word; 2]);
            namesakes.retain(|&mut it| it != thing && name::is_printed_alike(names, self.scene.names(it)));
            if namesakes.is_empty() {
                continue;
            }
            if let Some(words) = state::qualifier(self, thing, &namesakes) {
                plan.qualifiers.push((thing, words));
            } else if is_alone {
                let is_placed = plan.chosen.contains(&thing) && namesakes.iter().any(|&it| self.are_apart(it, thing));
                let holder = self.scene.holder(thing).filter(|_| !self.is_loose(thing));
                let place = || is_placed.then(|| place::hint(self, thing, holder.map(|it| self.scene.noun(it))));
                let hint = self.scene.own_hint(thing).or_else(place);
                plan.asides.extend(hint.map(|hint| (thing, Arc::new(self.join_hints(Text::default(), hint)))));
            }
        }
        plan
    }

    /// The things as a sentence would list them, with identical ones counted.
    pub(crate) fn counted(&self, things: &[ThingId]) -> Vec<Noun> {
        let count = |copies: Vec<ThingId>| Noun {
            count: u32::try_from(copies.len()).unwrap_or(u32::MAX),
            ..self.scene.noun(copies[0])
        };
        grouped(things.iter().map(|&thing| (self.scene.names(thing), thing))).into_iter().map(count).collect()
    }

    fn join_hints(&self, first: Text, second: Text) -> Text {
        self.wording.word(&Message::new("hints").with("first", first).with("second", second))
    }
}

/// Gathers the items that have the same key. The groups come in order of first appearance.
fn grouped<K: Ord, T: Ord>(keyed: impl Iterator<Item = (K, T)>) -> Vec<Vec<T>> {
    let (mut positions, mut groups) = (BTreeMap::new(), Vec::<Vec<T>>::new());
    for (key, item) in keyed {
        match *positions.entry(key).or_insert(groups.len()) {
            at if at == groups.len() => groups.push(vec![item]),
            at => groups[at].push(item),
        }
    }
    groups.iter_mut().for_each(|group| group.order());
    groups
}

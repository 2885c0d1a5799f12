//! What "it", "him", "her" and "them" stand for.

use prithee_model::{Gender, ThingId};
use prithee_parser::Pronoun;
use serde::{Deserialize, Serialize};

use crate::outcome::{Plan, Things};
use crate::scene::{Facts, Scene};

/// The things last acted on that agree with each pronoun.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pronouns {
    neuter: Things,
    masculine: Things,
    feminine: Things,
    plural: Things,
    /// `plural` is all meant together, not one or another of them.
    plural_is_list: bool,
    latest: Things,
    person: Things,
}

impl Pronouns {
    /// What the pronoun may stand for, and whether it means them all.
    pub(crate) fn referents(&self, pronoun: Pronoun) -> (&[ThingId], bool) {
        match pronoun {
            Pronoun::Neuter => (&self.neuter, false),
            Pronoun::Masculine => (&self.masculine, false),
            Pronoun::Feminine => (&self.feminine, false),
            Pronoun::Person => (&self.person, false),
            Pronoun::Plural if self.plural.is_empty() => (&self.latest, true),
            Pronoun::Plural => (&self.plural, self.plural_is_list),
            _ => (&self.latest, self.plural_is_list && self.latest == self.plural),
        }
    }

    pub(super) fn note(&mut self, plan: &Plan, scene: &dyn Scene) {
        let mut fresh = Self::default();
        let player = scene.player();
        let addressee = [plan.actor];
        for things in plan.arguments.iter().map(|argument| argument.things()).chain([&addressee[..]]) {
            match *things {
                [thing] if thing == player || scene.facts(thing).contains(Facts::ROOM) => {}
                [thing] if !plan.assumed.contains(&thing) => fresh.agree(thing, scene),
                [_, _, ..] => (fresh.plural, fresh.latest, fresh.plural_is_list) = (things.into(), things.into(), true),
                _ => {}
            }
        }
        if !fresh.plural.is_empty() {
            self.plural_is_list = fresh.plural_is_list;
        }
        for (old, new) in self.lists().into_iter().zip(fresh.lists()).filter(|(_, new)| !new.is_empty()) {
            std::mem::swap(old, new);
        }
    }

    fn agree(&mut self, thing: ThingId, scene: &dyn Scene) {
        let noun = scene.noun(thing);
        // Any pronoun will do for a person whose own the story never gave.
        let is_unstated = noun.gender == Gender::Neuter && noun.is_person;
        let is_one = |gender| !noun.is_plural && (noun.gender == gender || is_unstated);
        let is_plural = (noun.is_plural || noun.gender == Gender::Common || is_unstated) && !self.plural_is_list;
        let agrees = [
            is_one(Gender::Neuter),
            is_one(Gender::Masculine),
            is_one(Gender::Feminine),
            is_plural,
            !self.plural_is_list,
            noun.is_person,
        ];
        for (list, agrees) in self.lists().into_iter().zip(agrees) {
            if agrees && !list.contains(&thing) {
                list.push(thing);
            }
        }
    }

    pub(super) fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) {
        for list in self.lists() {
            *list = list.iter().filter_map(|&thing| map(thing)).collect();
        }
    }

    fn lists(&mut self) -> [&mut Things; 6] {
        [
            &mut self.neuter,
            &mut self.masculine,
            &mut self.feminine,
            &mut self.plural,
            &mut self.latest,
            &mut self.person,
        ]
    }
}

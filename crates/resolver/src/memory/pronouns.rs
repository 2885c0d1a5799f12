//! What "it", "him", "her" and "them" stand for.

use prithee_model::{Gender, ThingId};
use prithee_parser::Pronoun;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::outcome::{Plan, Things};
use crate::scene::{Facts, Scene};

bitflags::bitflags! {
    /// The pronouns that stand for a thing. Saves hold these bits.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Uses: u16 {
        const NEUTER = 1;
        const MASCULINE = 1 << 1;
        const FEMININE = 1 << 2;
        const PLURAL = 1 << 3;
        const PERSON = 1 << 4;
        const LATEST = 1 << 5;
        /// It was one of a list, all of which is meant together.
        const LISTED = 1 << 6;
        const MASCULINE_PLURAL = 1 << 7;
        const FEMININE_PLURAL = 1 << 8;
        /// It was the latest until another thing was.
        const EARLIER = 1 << 9;
    }
}

impl Uses {
    /// None for a pronoun that agrees with nothing in particular.
    fn of(pronoun: Pronoun) -> Self {
        match pronoun {
            Pronoun::Neuter => Self::NEUTER,
            Pronoun::Masculine => Self::MASCULINE,
            Pronoun::Feminine => Self::FEMININE,
            Pronoun::Person => Self::PERSON,
            Pronoun::Plural => Self::PLURAL,
            Pronoun::MasculinePlural => Self::PLURAL | Self::MASCULINE_PLURAL,
            Pronoun::FemininePlural => Self::PLURAL | Self::FEMININE_PLURAL,
            Pronoun::Implied | Pronoun::Latest | Pronoun::Speaker | Pronoun::Actor => Self::empty(),
        }
    }
}

/// The things last acted on, each with its [`Uses`]. Serializing is for undo: a save has its own form.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pronouns(pub(crate) SmallVec<[(ThingId, u16); 6]>);

/// Each line's checkpoint has a copy, and the derived way to make one is slow.
impl Clone for Pronouns {
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl Pronouns {
    /// What the pronoun may stand for, and whether it means them all.
    pub(crate) fn referents(&self, pronoun: Pronoun) -> (Things, bool) {
        let having = |wanted: Uses| self.0.iter().filter(move |&&(_, uses)| uses & wanted.bits() != 0);
        let wanted = match Uses::of(pronoun) {
            Uses::PLURAL if self.has_plural() => Uses::PLURAL,
            uses => Some(uses - Uses::PLURAL).filter(|it| !it.is_empty()).unwrap_or(Uses::LATEST),
        };
        let is_listed = (Uses::PLURAL | Uses::MASCULINE_PLURAL | Uses::FEMININE_PLURAL | Uses::LATEST).contains(wanted)
            && having(wanted).any(|&(_, uses)| uses & Uses::LISTED.bits() != 0);
        (
            having(wanted).map(|&(thing, _)| thing).collect(),
            is_listed || pronoun == Pronoun::Plural && wanted == Uses::LATEST,
        )
    }

    /// Whether THEM has a meaning of its own, and does not merely stand in for the latest thing.
    pub(crate) fn has_plural(&self) -> bool {
        self.0.iter().any(|&(_, uses)| uses & Uses::PLURAL.bits() != 0)
    }

    /// What was acted on before the latest things were.
    pub(crate) fn earlier(&self) -> impl Iterator<Item = ThingId> {
        self.0.iter().filter(|&&(_, uses)| uses & Uses::EARLIER.bits() != 0).map(|&(thing, _)| thing)
    }

    pub(super) fn note(&mut self, plan: &Plan, scene: &dyn Scene) {
        if plan.actor == scene.player() && plan.arguments.iter().all(|it| it.things().is_empty()) {
            return;
        }
        let (earlier, addressee) = (self.0.len(), [plan.actor]);
        let slots = || plan.arguments.iter().map(|argument| argument.things()).chain([&addressee[..]]);
        // Beside a list, "them" and "that" are the list.
        let listed = if slots().any(|things| things.len() > 1) { Uses::PLURAL | Uses::LATEST } else { Uses::empty() };
        for things in slots() {
            match *things {
                [thing] if thing == scene.player() || scene.facts(thing).contains(Facts::ROOM) => {}
                [thing] if self.0[earlier..].iter().any(|&(own, _)| own == thing) => {}
                // A listener who went unnamed is HIM or HER, but IT and THAT stay with what the player did name.
                [thing] if plan.assumed.contains(&thing) => {
                    if scene.facts(thing).contains(Facts::PERSON) {
                        let personal = Uses::MASCULINE | Uses::FEMININE | Uses::PERSON;
                        self.0.push((thing, (agreeing(thing, scene) & personal).bits()));
                    }
                }
                [thing] => {
                    let called = plan.called.iter().filter(|&&(own, _)| own == thing).map(|&(_, it)| Uses::of(it));
                    self.0.push((thing, ((agreeing(thing, scene) | called.collect()) - listed).bits()));
                }
                _ => {
                    let together =
                        listed | Uses::LISTED | plural_by_gender(things.iter().map(|&it| scene.noun(it).gender));
                    let own = |thing| agreeing(thing, scene) - Uses::MASCULINE_PLURAL - Uses::FEMININE_PLURAL;
                    self.0.extend(things.iter().map(|&thing| (thing, (own(thing) | together).bits())));
                }
            }
        }
        self.note_earlier(earlier);
        let taken = self.0[earlier..].iter().fold(0, |taken, &(_, uses)| taken | uses);
        self.0[..earlier].iter_mut().for_each(|(_, uses)| *uses &= !taken);
        self.0.retain(|&mut (_, uses)| uses & !Uses::LISTED.bits() != 0);
    }

    /// Marks the single things that are about to stop being the latest. The first `count` entries are the older ones.
    fn note_earlier(&mut self, count: usize) {
        let (old, new) = self.0.split_at_mut(count);
        let is_latest = |uses: u16| uses & Uses::LATEST.bits() != 0;
        let gives_way = |&(thing, uses): &(ThingId, u16)| {
            is_latest(uses) && uses & Uses::LISTED.bits() == 0 && new.iter().all(|&(own, _)| own != thing)
        };
        if new.iter().any(|&(_, uses)| is_latest(uses)) && old.iter().any(gives_way) {
            for entry in old {
                entry.1 = entry.1 & !Uses::EARLIER.bits() | if gives_way(entry) { Uses::EARLIER.bits() } else { 0 };
            }
        }
    }

    pub(super) fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) {
        self.0.retain(|(thing, _)| map(*thing).map(|new| *thing = new).is_some());
    }
}

pub(crate) fn agrees(pronoun: Pronoun, thing: ThingId, scene: &dyn Scene) -> bool {
    agreeing(thing, scene).intersects(Uses::of(pronoun))
}

/// A mixed company is masculine.
fn plural_by_gender(genders: impl Iterator<Item = Gender>) -> Uses {
    let of = |gender| match gender {
        Gender::Masculine => Uses::MASCULINE_PLURAL,
        Gender::Feminine => Uses::FEMININE_PLURAL,
        Gender::Neuter | Gender::Common => Uses::empty(),
    };
    let all: Uses = genders.map(of).collect();
    if all.contains(Uses::MASCULINE_PLURAL) { Uses::MASCULINE_PLURAL } else { all }
}

fn agreeing(thing: ThingId, scene: &dyn Scene) -> Uses {
    let noun = scene.noun(thing);
    let by_gender = match noun.gender {
        gender if noun.is_plural => Uses::PLURAL | plural_by_gender([gender].into_iter()),
        // Any pronoun will do for a person whose own the story never gave.
        Gender::Neuter if noun.is_person => Uses::NEUTER | Uses::MASCULINE | Uses::FEMININE | Uses::PLURAL,
        Gender::Neuter => Uses::NEUTER,
        Gender::Masculine => Uses::MASCULINE,
        Gender::Feminine => Uses::FEMININE,
        Gender::Common => Uses::PLURAL,
    };
    by_gender | Uses::LATEST | if noun.is_person { Uses::PERSON } else { Uses::empty() }
}

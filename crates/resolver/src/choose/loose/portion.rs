//! Words for some of a thing, which a loose reading takes for the whole.

use prithee_model::ThingId;
use prithee_parser::{NamePart, Role};

use super::naming::{Namer, Need, Word};
use crate::choose::search::Search;
use crate::cost::{Cost, Liberty};
use crate::scene::Facts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Portion {
    /// "A slice", "the top".
    MeasureOrSide,
    /// "The lid".
    Piece,
}

impl Namer<'_, '_> {
    pub(super) fn as_portion(&self, word: &Word) -> Option<Portion> {
        let Search { resolver, scope, .. } = *self.search;
        let is = |role| self.has_role(word, role);
        if is(Role::Side) || is(Role::Measure) {
            return Some(Portion::MeasureOrSide);
        }
        let is_head = |&thing: &ThingId| {
            resolver.scene.names(thing).iter().any(|it| it.part == NamePart::Head && word.term.names(it.word))
        };
        // A lid that the story has may be the one meant, unless it is here and the words did not fit it.
        let is_elsewhere = || self.things_with_word(word).any(|it| is_head(&it)) && !scope.iter().any(is_head);
        (is(Role::Piece) && !is_elsewhere()).then_some(Portion::Piece)
    }

    /// "Close the doors" is about the cupboard. "Push the door" is not, since even a room could be pushed.
    pub(super) fn is_cover_of(&self, thing: ThingId, word: &Word) -> bool {
        let Search { resolver, actor, .. } = *self.search;
        self.need == Need::Thing
            && self.has_role(word, Role::Cover)
            && resolver.is(thing, Facts::CONTAINER)
            && resolver.is(thing, Facts::FIXED | Facts::SCENERY)
            && self.search.is_expected(thing)
            && resolver.room_of(actor).is_some_and(|room| !self.search.is_expected(room))
    }

    /// In either number.
    fn has_role(&self, word: &Word, role: Role) -> bool {
        let line = self.search.line;
        let singular = word.singular.as_ref().and_then(|it| line.vocabulary.id(it));
        line.is(word.at, &[role]) || singular.is_some_and(|id| line.vocabulary.has_role(id, role))
    }

    pub(super) fn cost_of(&self, portion: Portion, whole: ThingId) -> Cost {
        let Search { resolver, action, .. } = *self.search;
        // To take the lid of a box is not to take the box.
        let is_harmless = portion == Portion::MeasureOrSide
            || self.need != Need::Thing
            || resolver.scene.action(action).is_glance
            || resolver.is(whole, Facts::FIXED | Facts::SCENERY) && self.search.is_expected(whole);
        Cost::from(Liberty::IdleWord).with_if(Liberty::Doubt, !is_harmless)
    }

    /// Whether its own name is a measure of something: "bar of soap".
    pub(super) fn is_measured(&self, thing: ThingId) -> bool {
        let Search { resolver, line, .. } = *self.search;
        let mut heads = resolver.scene.names(thing).iter().filter(|own| own.part == NamePart::Head);
        heads.any(|own| line.vocabulary.has_role(own.word, Role::Measure))
    }
}

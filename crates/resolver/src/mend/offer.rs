//! Something that would work here, for a refusal to offer. It is chosen with no regard to the story's secrets.

use std::ops::Range;

use prithee_model::{Message, Text, ThingId};
use prithee_parser::{Line, Reading, Role, WordTypes};

use crate::choose::{Resolution, other_words};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::scene::Facts;

impl Resolver<'_> {
    /// The player's own command, with a thing that is here in place of the words that name none.
    pub(super) fn with_thing_here(&self, line: &Line, reading: &Reading, missed: Range<usize>) -> Vec<Text> {
        let Some(index) = reading.slots.iter().position(|slot| slot.terms.contains(&missed.start)) else {
            return Vec::new();
        };
        // A rare verb, such as RIDE, would fit hardly anything.
        let verb = &line.terms[reading.body.start];
        let plain = verb.as_literal.or(verb.word).map(|word| line.vocabulary.text(word));
        let is_common = plain.into_iter().chain([line.word(reading.body.start)]).any(|it| self.spelling.is_common(it));
        // A slot for a thing far away is not helped by one that is here.
        let is_safe = reading.pattern.map(|(action, _)| self.scene.action(action)).is_some_and(|action| {
            let is_near = action.slots.get(reading.slots[index].slot).is_some_and(|slot| !slot.is_known);
            is_near
                && !line.is(reading.body.start, &[Role::Approach, Role::Question])
                && !action.is_risky
                && (is_common || action.is_glance)
        });
        // Which tool or which person a command needs may be the very puzzle.
        let is_holder = index > 0 && line.is(reading.slots[index].terms.start - 1, &[Role::Into, Role::Onto]);
        if !is_safe || reading.addressee.is_some() || reading.slots.len() > 1 && !is_holder {
            return Vec::new();
        }
        // The thing's form may depend on the preposition before it, or join with that.
        let Range { start, end } = reading.slots[index].terms;
        let link =
            (reading.body.start + 1..start).last().filter(|&at| line.terms[at].types.contains(WordTypes::PREPOSITION));
        let (body, slot) = (line.bytes(reading.body.clone()), line.bytes(link.unwrap_or(start)..end));
        let link =
            link.and_then(|at| line.terms[at].word).map(|word| Text::plain(line.vocabulary.written(word).as_str()));
        let noun = line.word(missed.end - 1);
        let is_alike = |&it: &ThingId| {
            other_words(self.scene, it, line.vocabulary, self.thesaurus).iter().any(|(word, _)| word == noun)
        };
        let is_held = |&it: &ThingId| self.is_within(it, self.scene.player());
        let things = self.in_plain_sight();
        let first = |is_it: &dyn Fn(&ThingId) -> bool| things.iter().copied().find(is_it);
        let tries = match is_holder {
            true => [Facts::SUPPORTER, Facts::CONTAINER].map(|facts| first(&|&it| self.is(it, facts))),
            false => [first(&|it| !is_held(it) && !self.is(*it, Facts::FIXED | Facts::PERSON)), first(&is_held)],
        };
        let command = |thing: ThingId| {
            let offered = Message::new("offered").with("link", link.clone()).with("thing", self.scene.noun(thing));
            let offered = self.wording.word(&offered).to_string();
            [&line.raw[body.start..slot.start], &offered, &line.raw[slot.end..body.end]].concat()
        };
        let works = |words: &String| matches!(self.resolve_from_text(&CommandChain::new(words)), Resolution::Act(plan) if self.makes_sense(&plan, None));
        let found = [first(&is_alike)].into_iter().chain(tries).flatten().map(command).find(works);
        found
            .map(|words| self.wording.word(&Message::new("quoted").with("words", Text::command(&words))))
            .into_iter()
            .collect()
    }

    /// The things that a room's description lists, and those that the player has.
    pub(super) fn in_plain_sight(&self) -> Vec<ThingId> {
        let player = self.scene.player();
        let is_listed = |thing| !self.is(thing, Facts::SCENERY | Facts::PART | Facts::EXACT);
        let is_plain = |&thing: &ThingId| thing != player && is_listed(thing) && self.holders(thing).all(is_listed);
        self.scene.scope(player).iter().copied().filter(is_plain).collect()
    }
}

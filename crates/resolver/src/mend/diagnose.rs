//! Says which word was the trouble, why, and what would work.

use std::ops::Range;

use prithee_model::{Message, Text, ThingId};
use prithee_parser::{FormPart, Line, NamePart, Problem, Pronoun, Reading, Role, WordTypes};

use crate::choose::{Aside, FailedReading, Miss, PhraseFailure, aside_at};
use crate::context::Resolver;
use crate::outcome::Failure;
use crate::scene::Facts;

impl Resolver<'_> {
    pub(crate) fn diagnose(&self, line: &Line, fault: &FailedReading) -> Failure {
        let FailedReading { miss: Miss { trouble, terms }, reading, next, .. } = fault;
        let start = line.past_separators(0);
        let verb = reading.as_ref().map_or(start, |reading| reading.body.start);
        let words = |id| Message::new(id).with("words", line.text(terms.clone()));
        let with_forms = |id| words(id).with("forms", self.forms(line, verb));
        let is_first = line.skip(start..terms.start, &[Role::Opening, Role::Filler]) == terms.start;
        let mut terms = terms.clone();
        let is_about_words = matches!(trouble, PhraseFailure::Absent | PhraseFailure::Parse(_))
            && *trouble != PhraseFailure::Parse(Problem::TooLong);
        let bearing = self.bearing(line).filter(|_| is_about_words);
        let known_verb = reading.as_ref().filter(|it| it.pattern.is_some()).map(|it| it.body.start);
        let message = match *trouble {
            _ if bearing.is_some() => {
                terms = bearing.clone().unwrap_or(terms);
                Message::new("no_bearings").with("words", line.text(terms.clone()))
            }
            _ if is_about_words && self.is_remark(line, line.sentence_end(start), known_verb) => {
                Message::new("remark").with("forms", self.example(line, start..start, true))
            }
            // Some languages put the negation beside the object: "iss den Apfel nicht".
            PhraseFailure::Absent
                if line.is(terms.start, &[Role::Negation]) || line.is(terms.end - 1, &[Role::Negation]) =>
            {
                Message::new("negated")
            }
            PhraseFailure::Absent => {
                let message;
                (message, terms) = self.absent(line, terms, reading.as_ref());
                message
            }
            PhraseFailure::Parse(Problem::UnknownWord | Problem::NoVerb) if is_first => {
                let is_unknown =
                    line.terms[terms.start].is_unknown() || *trouble == PhraseFailure::Parse(Problem::UnknownWord);
                let id = if is_unknown { "unknown_verb" } else { "no_verb" };
                let is_alone = line.past_separators(terms.end) == *next;
                let scenery = is_alone.then(|| self.in_scenery(line, terms.start)).flatten();
                scenery.unwrap_or_else(|| words(id).with("forms", self.example(line, terms.clone(), false)))
            }
            PhraseFailure::Parse(Problem::UnknownWord) => with_forms("unknown_word"),
            PhraseFailure::Parse(Problem::Unfinished) => with_forms("unfinished"),
            PhraseFailure::Parse(Problem::TooLong) => Message::new("too_long"),
            PhraseFailure::Parse(Problem::NoVerb | Problem::Misplaced) => with_forms("misplaced"),
            PhraseFailure::NoSuchValue(action, slot) => self
                .scene
                .objection(action, slot, line.free_text(terms.clone()))
                .unwrap_or_else(|| with_forms("misplaced")),
            PhraseFailure::NoReferent => words("no_referent"),
            PhraseFailure::Gone(thing) => words("referent_gone").with("thing", self.scene.noun(thing)),
            PhraseFailure::Nothing => self
                .nothing_in_holder(line, fault)
                .unwrap_or_else(|| words("nothing_fits").with("verb", self.plain_verb(line, fault))),
            PhraseFailure::TooFew(count) => words("too_few").with("count", count),
            PhraseFailure::CountTooLow => Message::new("count_too_low"),
            PhraseFailure::OneAtATime => words("one_at_a_time"),
            PhraseFailure::NotAPerson(thing) => words("not_a_person").with("thing", self.scene.noun(thing)),
            PhraseFailure::Nobody => Message::new("nobody_for_that"),
            PhraseFailure::Negated => Message::new("negated"),
        };
        let message = message.with("actor", self.scene.noun(self.scene.player()));
        // "Go through the door", where the story has exits and no doors.
        let lacks_way = *trouble == PhraseFailure::Absent
            && line.is(verb, &[Role::Approach])
            && terms.clone().any(|at| line.is(at, &[Role::Passage, Role::Stairs]));
        Failure {
            message,
            span: line.span(terms.clone()),
            bytes: line.bytes(terms),
            next: line.byte(*next),
            wants_exits: bearing.is_some() || lacks_way,
        }
    }

    /// Whether the trouble is only that a thing seen earlier is not here.
    pub(crate) fn is_out_of_sight(&self, line: &Line, FailedReading { miss, reading, .. }: &FailedReading) -> bool {
        let is_command = reading.as_ref().is_some_and(Reading::is_sound);
        let is_recalled =
            || miss.trouble == PhraseFailure::Absent && self.recalled_elsewhere(line, miss.terms.clone()).is_some();
        is_command && (matches!(miss.trouble, PhraseFailure::Gone(_)) || is_recalled())
    }

    fn recalled_elsewhere(&self, line: &Line, terms: Range<usize>) -> Option<ThingId> {
        self.recalled(line, terms).filter(|thing| !self.scene.scope(self.scene.player()).contains(thing))
    }

    /// The action's first verb, where the command is only a verb and ALL.
    fn plain_verb(&self, line: &Line, FailedReading { miss, reading, .. }: &FailedReading) -> Option<Text> {
        let is_all = line.after(miss.terms.clone(), &[Role::All]) == Some(miss.terms.end);
        let reading =
            reading.as_ref().filter(|it| is_all && matches!(&it.slots[..], [only] if only.terms == miss.terms))?;
        let (own, _) = reading.pattern?;
        match self.parser.grammar.first_form(own)?[..] {
            [FormPart::Word(verb), FormPart::Slot(_)] => Some(Text::plain(line.vocabulary.written(verb))),
            _ => None,
        }
    }

    /// What to say of a word that only the surroundings have.
    fn in_scenery(&self, line: &Line, at: usize) -> Option<Message> {
        let prose = self.prose_words();
        let word = self
            .in_prose(&prose, line, at)
            .or_else(|| line.is(at, &[Role::Floor, Role::Surroundings]).then(|| line.word(at)))?;
        let is_unvisited = |thing| self.is(thing, Facts::ROOM) && self.scene.last_seen(thing).is_none();
        let is_head =
            |thing| self.scene.names(thing).iter().any(|it| it.part == NamePart::Head && line.terms[at].names(it.word));
        let mut named = line.terms[at].word.into_iter().flat_map(|word| line.vocabulary.things(word));
        // To call a room unimportant would put the player off going there.
        if named.any(|thing| is_unvisited(thing) && is_head(thing) && !self.is(thing, Facts::HIDDEN)) {
            return Some(Message::new("room_unvisited").with("words", word.as_str()));
        }
        Some(
            Message::new("only_scenery").with("words", word.as_str()).with("plural", self.wording.name(word).is_plural),
        )
    }

    /// The reply does not give away whether the story has such a thing elsewhere: any real word gets the same one.
    fn absent(&self, line: &Line, terms: Range<usize>, reading: Option<&Reading>) -> (Message, Range<usize>) {
        let verb = reading.map_or(line.past_separators(0), |reading| reading.body.start);
        let about = |id, terms: Range<usize>, forms: Vec<Text>| {
            (Message::new(id).with("words", line.text(terms.clone())).with("forms", forms), terms)
        };
        let is_here = |&at: &usize| self.names_thing_in_view(line, at, self.scene.player());
        // In "the ceiling above the counter", the landmark is not the trouble.
        let opens_aside =
            |&at: &usize| aside_at(line, at..terms.end).is_some_and(|it| !matches!(it.0, Aside::Place(_)));
        let noun = line.skip(terms.clone(), &[Role::Article, Role::IndefiniteArticle]);
        let aside = (noun + 1..terms.end).find(opens_aside).filter(|&at| !is_here(&(at - 1)));
        let terms = terms.start..aside.unwrap_or(terms.end);
        let is_link = |at: usize| {
            line.phrase(at..terms.end, |role| matches!(role, Role::Place(_) | Role::Of).then_some(())).is_some()
        };
        let is_misplaced = |&at: &usize| {
            let types = line.terms[at].types;
            let is_inside = at > terms.start && at + 1 < terms.end;
            types.intersects(WordTypes::PREPOSITION | WordTypes::CONJUNCTION)
                && !(is_inside && is_link(at))
                && (at > terms.start || !types.intersects(WordTypes::NAMING))
        };
        if let Some(at) = terms.clone().find(is_misplaced) {
            return about("misplaced", at..at + 1, self.forms(line, verb));
        }
        let is_mine =
            line.is(terms.start, &[Role::Possessive(Pronoun::Speaker)]) && line.is(terms.end - 1, &[Role::Body]);
        if let Some(thing) = self.recalled_elsewhere(line, terms.clone()).filter(|_| !is_mine) {
            return (self.last_seen(thing), terms);
        }
        if let Some(message) = terms.clone().last().filter(|at| !is_here(at)).and_then(|at| self.in_scenery(line, at)) {
            return (message, terms);
        }
        if let Some(message) = self.body_or_clothes_reply(line, terms.clone()).filter(|_| !is_here(&(terms.end - 1))) {
            return (message, terms);
        }
        let is_no_word = |&at: &usize| line.terms[at].is_unknown() && line.terms[at].word.is_none();
        if let Some(at) = terms.clone().filter(is_no_word).find(|&at| !self.spelling.is_word(line.word(at))) {
            return about("unknown_word", at..at + 1, Vec::new());
        }
        let start = line.skip(terms.clone(), &[Role::Article, Role::IndefiniteArticle]).min(terms.end - 1);
        // "What are" is not something that was understood.
        let is_command = line.after(verb..terms.start.max(verb), &[Role::Question]).is_none();
        let command = reading.filter(|it| is_command && it.pattern.is_some() && it.body.start < terms.start);
        let slot = command.and_then(|it| it.slots.iter().find(|slot| slot.terms.contains(&terms.start)));
        let understood =
            slot.filter(|slot| verb < slot.terms.start).map(|slot| Text::plain(line.text(verb..slot.terms.start)));
        let forms = command.map(|it| self.with_thing_here(line, it, terms.clone())).unwrap_or_default();
        let (message, terms) = about("not_here", start..terms.end, forms);
        (message.with("understood", understood), terms)
    }

    fn last_seen(&self, thing: ThingId) -> Message {
        let (holder, room) = self.scene.last_seen(thing).unwrap_or((thing, thing));
        if holder == self.scene.player() {
            return Message::new("no_longer_held").with("thing", self.scene.noun(thing));
        }
        let is_here = self.room_of(self.scene.player()) == Some(room);
        let message = Message::new(if thing == room { "room_elsewhere" } else { "seen_earlier" })
            .with("thing", self.scene.noun(thing));
        let place = (holder != room).then(|| self.place_hint(thing, self.scene.noun(holder)));
        message.with("place", place).with("room", (!is_here).then(|| self.scene.noun(room)))
    }
}

//! Says which word was the trouble, why, and what would work.

use std::ops::Range;

use prithee_model::{Message, Text, ThingId};
use prithee_parser::{Line, NamePart, Problem, Role, Step, WordTypes};

use crate::choose::{Fault, Miss, Trouble};
use crate::context::Resolver;
use crate::outcome::Failure;
use crate::scene::Facts;

impl Resolver<'_> {
    pub(crate) fn diagnose(&self, line: &Line, fault: &Fault) -> Failure {
        let Fault { miss: Miss { trouble, terms }, reading, next } = fault;
        let start = line.past_separators(0);
        let verb = reading.as_ref().map_or(start, |reading| reading.body.start);
        let words = |id| Message::new(id).with("words", line.text(terms.clone()));
        let with_forms = |id| words(id).with("forms", self.forms(line, verb));
        let is_first = line.skip(start..terms.start, &[Role::Opening, Role::Filler]) == terms.start;
        let mut terms = terms.clone();
        let message = match *trouble {
            // Some languages put the negation beside the object: "iss den Apfel nicht".
            Trouble::Absent if line.is(terms.start, &[Role::Negation]) || line.is(terms.end - 1, &[Role::Negation]) => {
                Message::new("negated")
            }
            Trouble::Absent => {
                let message;
                (message, terms) = self.absent(line, terms, verb);
                message
            }
            Trouble::Parse(Problem::UnknownWord | Problem::NoVerb) if is_first => {
                let id = if line.terms[terms.start].is_unknown() { "unknown_verb" } else { "no_verb" };
                let is_alone = line.past_separators(terms.end) == *next;
                let scenery = is_alone.then(|| self.in_scenery(line, terms.start)).flatten();
                scenery.unwrap_or_else(|| words(id).with("forms", self.example(line, terms.clone())))
            }
            Trouble::Parse(Problem::UnknownWord) => with_forms("unknown_word"),
            Trouble::Parse(Problem::Unfinished) => with_forms("unfinished"),
            Trouble::Parse(Problem::TooLong) => Message::new("too_long"),
            Trouble::Parse(Problem::NoVerb | Problem::Misplaced) => with_forms("misplaced"),
            Trouble::NoReferent => words("no_referent"),
            Trouble::Gone(thing) => words("referent_gone").with("thing", self.scene.noun(thing)),
            Trouble::Nothing => self
                .nothing_in_holder(line, fault)
                .unwrap_or_else(|| words("nothing_fits").with("verb", self.plain_verb(line, fault))),
            Trouble::TooFew(count) => words("too_few").with("count", count),
            Trouble::OneAtATime => words("one_at_a_time"),
            Trouble::NotAPerson(thing) => words("not_a_person").with("thing", self.scene.noun(thing)),
            Trouble::Nobody => Message::new("nobody_for_that"),
            Trouble::Negated => Message::new("negated"),
        };
        let message = message.with("actor", self.scene.noun(self.scene.player()));
        Failure { message, span: line.span(terms.clone()), bytes: line.bytes(terms), next: line.byte(*next) }
    }

    /// The action's first verb, where the command is only a verb and ALL.
    fn plain_verb(&self, line: &Line, Fault { miss, reading, .. }: &Fault) -> Option<Text> {
        let is_all = line.after(miss.terms.clone(), &[Role::All]) == Some(miss.terms.end);
        let reading =
            reading.as_ref().filter(|it| is_all && matches!(&it.slots[..], [only] if only.terms == miss.terms))?;
        let (own, _) = reading.pattern?;
        match self.parser.grammar.forms(|action, _| action == own).next()?.1[..] {
            [Step::Word(verb), Step::Slot(_)] => Some(Text::plain(line.vocabulary.written(verb))),
            _ => None,
        }
    }

    /// What to say of a word that only the surroundings have.
    fn in_scenery(&self, line: &Line, at: usize) -> Option<Message> {
        let prose = self.prose_words();
        let word = self.in_prose(&prose, line, at).or_else(|| line.is(at, &[Role::Floor]).then(|| line.word(at)))?;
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

    /// Whether the story has such a thing elsewhere is not given away: a real word that it lacks gets the same reply.
    fn absent(&self, line: &Line, terms: Range<usize>, verb: usize) -> (Message, Range<usize>) {
        let about = |id, terms: Range<usize>, forms: Vec<Text>| {
            (Message::new(id).with("words", line.text(terms.clone())).with("forms", forms), terms)
        };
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
        if let Some(thing) =
            self.recalled(line, terms.clone()).filter(|thing| !self.scene.scope(self.scene.player()).contains(thing))
        {
            return (self.last_seen(thing), terms);
        }
        let is_here = |&at: &usize| {
            let names = |&thing: &ThingId| self.scene.names(thing).iter().any(|own| line.terms[at].names(own.word));
            self.scene.scope(self.scene.player()).iter().any(names)
        };
        if let Some(message) = terms.clone().last().filter(|at| !is_here(at)).and_then(|at| self.in_scenery(line, at)) {
            return (message, terms);
        }
        if let Some(at) = terms.clone().find(|&at| line.terms[at].is_unknown() && !self.spelling.is_word(line.word(at)))
        {
            return about("unknown_word", at..at + 1, Vec::new());
        }
        let start = line.skip(terms.clone(), &[Role::Article, Role::IndefiniteArticle]).min(terms.end - 1);
        (Message::new("not_here").with("words", line.text(start..terms.end)), start..terms.end)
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

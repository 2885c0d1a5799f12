//! Says which word was the trouble, why, and what would work.

use std::ops::Range;

use prithee_model::{ActionId, Message, Text, ThingId};
use prithee_parser::{Line, Problem, Reading, Role, SlotKind, Step, WordTypes};

use crate::choose::{Fault, Miss, Trouble};
use crate::command::Command;
use crate::context::Resolver;
use crate::outcome::Failure;

/// The most forms that are offered for a verb.
const MOST_FORMS: usize = 3;

impl Resolver<'_> {
    pub(crate) fn diagnose(&self, line: &Line, command: &Command, fault: &Fault) -> Failure {
        let Fault { miss: Miss { trouble, terms }, reading } = fault;
        let start = line.past_separators(line.term_at(command.from));
        let verb = reading.as_ref().map_or(start, |reading| reading.body.start);
        let words = |id| Message::new(id).with("words", line.text(terms.clone()));
        let (message, terms) = match *trouble {
            Trouble::Absent => self.absent(line, terms.clone(), reading.as_ref()),
            Trouble::Parse(Problem::UnknownWord | Problem::NoVerb)
                if line.skip(start..terms.start, &[Role::Opening, Role::Filler]) == terms.start =>
            {
                let id = if line.terms[terms.start].is_unknown() { "unknown_verb" } else { "no_verb" };
                (words(id).with("forms", self.example(line, terms.clone())), terms.clone())
            }
            _ => {
                let message = match *trouble {
                    Trouble::Parse(Problem::UnknownWord) => {
                        words("unknown_word").with("forms", self.forms(line, verb, None))
                    }
                    Trouble::Parse(Problem::Unfinished) => {
                        words("unfinished").with("forms", self.forms(line, verb, None))
                    }
                    Trouble::Parse(Problem::TooLong) => Message::new("too_long"),
                    Trouble::Parse(_) | Trouble::Absent => {
                        words("misplaced").with("forms", self.forms(line, verb, None))
                    }
                    Trouble::NoReferent => words("no_referent"),
                    Trouble::Gone(thing) => words("referent_gone").with("thing", self.scene.noun(thing)),
                    Trouble::Nothing => words("nothing_fits"),
                    Trouble::TooFew(count) => words("too_few").with("count", count),
                    Trouble::OneAtATime => words("one_at_a_time"),
                    Trouble::NotAPerson(thing) => words("not_a_person").with("thing", self.scene.noun(thing)),
                    Trouble::Nobody => Message::new("nobody_for_that"),
                    Trouble::Negated => Message::new("negated"),
                };
                (message, terms.clone())
            }
        };
        let stop = (terms.end..line.terms.len()).find(|&at| line.ends_sentence(at)).unwrap_or(line.terms.len());
        let next = reading.as_ref().map_or_else(|| line.past_separators(stop), |reading| reading.next);
        let message = message.with("actor", self.scene.noun(self.scene.player()));
        Failure {
            message,
            span: line.span(terms.clone()),
            bytes: line.bytes(terms),
            next: line.bytes(next..next).start,
        }
    }

    /// Whether the story has such a thing elsewhere is not given away: a real word that it lacks gets the same reply.
    fn absent(&self, line: &Line, terms: Range<usize>, reading: Option<&Reading>) -> (Message, Range<usize>) {
        let about = |id, terms: Range<usize>| (Message::new(id).with("words", line.text(terms.clone())), terms);
        let with_forms = |(message, terms): (Message, _), action| {
            (message.with("forms", self.forms(line, reading.map_or(0, |reading| reading.body.start), action)), terms)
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
            return with_forms(about("misplaced", at..at + 1), None);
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
        let head = terms.clone().last().filter(|at| !is_here(at));
        let prose = self.prose_words();
        let is_floor = |at: usize| line.is(at, &[Role::Floor]);
        if let Some(word) =
            head.and_then(|head| self.in_prose(&prose, line, head).or_else(|| is_floor(head).then(|| line.word(head))))
        {
            let message = Message::new("only_scenery")
                .with("words", word.as_str())
                .with("plural", self.wording.name(word).is_plural);
            return (message, terms);
        }
        match terms.clone().find(|&at| line.terms[at].is_unknown() && !self.spelling.is_word(line.word(at))) {
            Some(at) => {
                with_forms(about("unknown_word", at..at + 1), reading.and_then(|reading| Some(reading.pattern?.0)))
            }
            None => about(
                "not_here",
                line.skip(terms.clone(), &[Role::Article, Role::IndefiniteArticle]).min(terms.end - 1)..terms.end,
            ),
        }
    }

    fn last_seen(&self, thing: ThingId) -> Message {
        let (holder, room) = self.scene.last_seen(thing).unwrap_or((thing, thing));
        let is_here = self.room_of(self.scene.player()) == Some(room);
        let message = Message::new(if thing == room { "room_elsewhere" } else { "seen_earlier" })
            .with("thing", self.scene.noun(thing));
        let place = (holder != room).then(|| self.place_hint(thing, self.scene.noun(holder)));
        message.with("place", place).with("room", (!is_here).then(|| self.scene.noun(room)))
    }

    /// Some forms that the verb at this term takes, each for a different action.
    fn forms(&self, line: &Line, verb: usize, only: Option<ActionId>) -> Vec<Text> {
        let verb = line.terms.get(verb).and_then(|term| term.as_literal.or(term.word));
        let passes = |action, first| verb.is_some() && first == verb && only.is_none_or(|only| only == action);
        let mut forms: Vec<_> = self.parser.grammar.forms(passes).collect();
        // A form with a slot teaches more than a set phrase does.
        forms.sort_by_key(|(_, steps)| !steps.iter().any(|step| matches!(step, Step::Slot(_))));
        let mut shown = Vec::new();
        forms.retain(|&(action, _)| {
            let is_new = shown.len() < MOST_FORMS && !shown.contains(&action);
            shown.extend(is_new.then_some(action));
            is_new
        });
        forms.iter().map(|(action, steps)| self.show(*action, steps, None)).collect()
    }

    /// A command that examines what the rest of the line names, for a line with no verb that is known.
    fn example(&self, line: &Line, verb: Range<usize>) -> Vec<Text> {
        let Some(examine) = self.scene.examine() else { return Vec::new() };
        let scope = self.scene.scope(self.scene.player());
        let named = |at: usize| {
            scope.iter().find(|&&thing| self.scene.names(thing).iter().any(|own| line.terms[at].names(own.word)))
        };
        let is_noun = |&at: &usize| line.terms[at].types.contains(WordTypes::NOUN);
        let thing = (verb.start..line.terms.len()).take(8).filter(is_noun).find_map(named);
        let name = thing.map(|&thing| self.scene.noun(thing).name);
        let form = self.parser.grammar.forms(|action, _| action == examine).next();
        form.map(|(_, steps)| self.show(examine, &steps, name.as_ref().map(|name| name.text.as_str())))
            .into_iter()
            .collect()
    }

    fn show(&self, action: ActionId, steps: &[Step], thing: Option<&str>) -> Text {
        let word = |step: &Step| match (*step, thing) {
            (Step::Word(word), _) => self.parser.vocabulary.written(word).to_string(),
            (Step::Slot(_), Some(name)) => name.into(),
            (Step::Slot(slot), None) => {
                let id = match self.scene.action(action).slots[slot].kind {
                    SlotKind::Thing | SlotKind::Text | SlotKind::Topic => "slot_thing",
                    SlotKind::Direction => "slot_direction",
                    SlotKind::Number => "slot_number",
                };
                self.wording.word(&Message::new(id)).to_string()
            }
        };
        let (mut words, syntax): (Vec<_>, _) = (steps.iter().map(word).collect(), self.parser.language.verb_syntax());
        // A pattern's verb is an infinitive, which reads best at the end, joined to its particle.
        if syntax.may_come_last && matches!(steps, [Step::Word(_), _, ..]) {
            let verb = words.remove(0);
            let particle = words.pop_if(|last| syntax.prefixes.contains(&self.parser.language.normalize(last)));
            words.push(particle.unwrap_or_default() + &verb);
        }
        self.wording.word(&Message::new("quoted").with("words", words.join(" ").as_str()))
    }
}

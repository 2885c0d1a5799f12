//! The lines that a command may be read as, besides the one that was typed.

use std::ops::Range;

use prithee_parser::{Line, Reading, Relation, Role, WordTypes};

use super::aside::{Aside, aside_at, is_passable};
use crate::context::Resolver;
use crate::cost::{Cost, Liberty};

/// The most terms before a command's verb, and the most variants of one sort.
const LONGEST_LEAD: usize = 10;
const MOST_OF_A_SORT: usize = 3;
const MOST_LEADS: usize = 2;

#[derive(Clone)]
pub(super) struct Variant<'l> {
    pub line: Line<'l>,
    pub cost: Cost,
    /// The bytes that were read otherwise, each with what they were read as. That is nothing if they were passed over.
    pub changes: Vec<(Range<usize>, String)>,
    /// The end of the command was passed over.
    pub is_cut_short: bool,
    /// What was passed over there says in or on which of the story's things.
    pub cuts_place: bool,
    /// What was a purpose is now the next command.
    pub has_sequel: bool,
}

impl<'l> Variant<'l> {
    pub fn of(line: &Line<'l>) -> Self {
        Self {
            line: line.clone(),
            cost: Cost::default(),
            changes: Vec::new(),
            is_cut_short: false,
            cuts_place: false,
            has_sequel: false,
        }
    }

    fn changed(&self, terms: Range<usize>, meant: &str, liberty: Liberty, line: Line<'l>) -> Self {
        let changes = self.changes.iter().cloned().chain([(self.line.bytes(terms), meant.into())]).collect();
        Self { line, cost: self.cost.with(liberty), changes, ..*self }
    }

    fn without(&self, terms: Range<usize>, liberty: Liberty) -> Self {
        let last = terms.clone().rfind(|&at| self.line.terms[at].is_word()).unwrap_or(terms.start);
        let first = terms.clone().find(|&at| self.line.terms[at].is_word()).unwrap_or(terms.start);
        self.changed(first..last + 1, "", liberty, self.line.without(terms))
    }

    /// Without what comes before the verb, if that is only a form of address or swearing.
    pub fn without_leads(&self, end: usize) -> Vec<Self> {
        let line = &self.line;
        let start = line.past_separators(0);
        let polite = [Role::Opening, Role::Filler];
        let opened = line.skip(start..end, &polite);
        let is_verb = |at: usize| line.terms[at].types.contains(WordTypes::VERB) || line.terms[at].direction.is_some();
        let is_lead = |&verb: &usize| {
            let has = |roles: &[Role]| (start..verb).any(|at| line.after(at..verb, roles).is_some());
            let idle =
                [Role::Opening, Role::Filler, Role::Preamble, Role::Hail, Role::Swearing, Role::Yes, Role::OrderLink];
            // "Max, can you…" and "Max take the…".
            let opens_object = WordTypes::ARTICLE | WordTypes::PRONOUN;
            let is_apart = verb > opened + 1 || verb + 1 < end && line.terms[verb + 1].types.intersects(opens_object);
            let is_hail = line.terms[opened].is_unknown() && is_apart && line.skip(opened + 1..verb, &polite) == verb;
            // START may open a command, but in "start the oven" it is the verb.
            let last_opening = verb - usize::from(verb + 1 < end && line.is(verb + 1, &[Role::Article]));
            is_verb(verb)
                && (opened..=last_opening)
                    .all(|at| line.after(at..end, &[Role::Opening]).is_none_or(|after| after <= verb))
                && !(opened..verb).any(|at| line.names_thing(at))
                && !has(&[Role::Negation, Role::Condition])
                && (line.skip(opened..verb, &idle) == verb || is_hail)
        };
        let without = |verb: usize| {
            let is_said = |&at: &usize| line.skip(at..verb, &polite) == verb;
            self.without(opened..(opened + 1..verb).find(is_said).unwrap_or(verb), Liberty::LeadIn)
        };
        (opened + 1..end.min(opened + LONGEST_LEAD)).filter(is_lead).take(MOST_LEADS).map(without).collect()
    }

    /// With a purpose that is a command in its turn made into one: "take the cup *to* put in the sink".
    pub fn with_sequel(&self, end: usize) -> Option<Self> {
        let verb = self.line.skip(0..end, &[Role::Opening, Role::Filler, Role::Hail]);
        let at =
            (verb + 1..end).find(|&at| self.line.after(at..end, &[Role::Sequel]).is_some_and(|after| after < end))?;
        Some(Self { has_sequel: true, ..self.changed(at..at + 1, "", Liberty::IdleWord, self.line.with_stop(at)) })
    }

    /// Without a form of address at its end: "turn the lamp on *please robot*".
    pub fn without_address(&self, end: usize) -> Option<Self> {
        let line = &self.line;
        let is_address = |&at: &usize| {
            let after = line.skip(at..end, &[Role::Filler]);
            // With no politeness to set it apart, it must follow a thing's noun, and be none itself.
            let is_apart =
                after > at || line.is(at, &[Role::Hail]) && line.is_noun_of_thing(at - 1) && !line.names_thing(at);
            is_apart && after < end && line.skip(after..end, &[Role::Preamble, Role::Hail, Role::Filler]) == end
        };
        Some(self.without((line.past_separators(0) + 1..end).find(is_address)?..end, Liberty::IdleWord))
    }

    /// With each compound that the story lacks cut before its head, if that is a thing's noun: "Küchen-messer".
    pub fn with_compounds_cut(&self, end: usize, resolver: &Resolver) -> Option<Self> {
        let language = resolver.parser.language;
        let mut found: Option<Self> = None;
        // From the last, so that a cut moves no term that is still to come.
        for at in (0..end).rev().filter(|&at| self.line.terms[at].is_unknown()).take(MOST_OF_A_SORT) {
            let (whole, mut cuts) = (found.as_ref().unwrap_or(self), Vec::new());
            language.compounds(self.line.text(at..at + 1), &mut |first, _| cuts.push(first.chars().count()));
            let mut lines = cuts.into_iter().filter_map(|letters| whole.line.with_cut(at, letters, language));
            let Some(line) = lines.find(|line| line.names_thing(at + 1)) else { continue };
            // A "Holztisch" is a table, but a "Handschuh" is no shoe.
            let is_doubtful = !resolver.thesaurus.is_adjective(line.word(at)) && !line.names_thing(at);
            let meant = format!("{} {}", line.text(at..at + 1), line.text(at + 1..at + 2));
            let cut = whole.changed(at..at + 1, &meant, Liberty::OtherForm, line);
            found = Some(Self { cost: cut.cost.with_if(Liberty::Doubt, is_doubtful), ..cut });
        }
        found
    }

    /// With IN for ON, or ON for IN, in each place that has one.
    pub fn with_other_prepositions(&self, end: usize) -> Vec<Self> {
        let (line, vocabulary) = (&self.line, self.line.vocabulary);
        let exchanged = |at: usize| {
            let other = |role| [(Role::Into, Role::Onto), (Role::Onto, Role::Into)].into_iter().find(|it| it.0 == role);
            let ((own, role), after) = line.phrase(at..end, other)?;
            let is_other = |&&word: &&_| vocabulary.has_role(word, role) && !vocabulary.has_role(word, own);
            let word = *vocabulary.function_words().iter().find(is_other)?;
            Some(self.changed(
                at..after,
                vocabulary.written(word),
                Liberty::OtherPreposition,
                line.with_word(at..after, word),
            ))
        };
        (1..end).filter_map(exchanged).take(MOST_OF_A_SORT).collect()
    }

    /// Without each aside that runs to the end of the command: "turn the lamp on *so that I can see*".
    pub fn without_asides(&self, end: usize, readings: &[Reading]) -> Vec<Self> {
        let line = &self.line;
        // "Look behind the curtain" is no LOOK, though there is no curtain.
        let is_in_pattern = |at: usize| {
            let has_it = |it: &Reading| it.body.contains(&at) && it.slots.iter().all(|slot| !slot.terms.contains(&at));
            readings.iter().any(has_it)
        };
        let is_cut = |&at: &usize| {
            let is_idle = |(aside, after): (Aside, usize)| {
                let is_means = aside == Aside::Detail && line.is(at, &[Role::Preposition]);
                matches!(aside, Aside::Reason | Aside::Whereabouts) && after > at + 1
                    || !is_means && !(at..after).any(is_in_pattern)
            };
            let is_swearing = line.skip(at..end, &[Role::Swearing, Role::Preamble, Role::Hail]) == end;
            is_swearing || aside_at(line, at..end).is_some_and(is_idle) && is_passable(line, at..end)
        };
        let cut = |at: usize| {
            let is_place = matches!(aside_at(line, at..end), Some((Aside::Place(Relation::In | Relation::On), _)));
            let cuts_place = is_place && (at..end).any(|own| line.is_noun_of_thing(own));
            Self { is_cut_short: true, cuts_place, ..self.without(at..end, Liberty::Aside) }
        };
        (line.past_separators(0) + 1..end).filter(is_cut).take(MOST_OF_A_SORT).map(cut).collect()
    }
}

//! Finds the command in a line that says more: "there is a cup on the shelf, bring it to me if you can".

use std::ops::Range;

use prithee_parser::{Line, Pronoun, Role, WordTypes};

use super::edit::{Edit, Trust};
use super::repair::Repair;
use crate::choose::{Resolution, aside_at, is_content};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::memory::agrees;
use crate::outcome::{Argument, Correction, Plan};
use crate::scene::Facts;

/// The most terms before a command, and the most places at which one is looked for.
const LONGEST_LEAD: usize = 20;
const MOST_TRIES: usize = 3;
/// How many clauses may be set aside, one after another.
const MOST_CLAUSES: usize = 2;
/// "If I" take the sword is a thought, and no condition on a command.
const SHORTEST_PROVISO: usize = 3;
const POLITE: [Role; 3] = [Role::Opening, Role::Filler, Role::Hail];

/// What comes before a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Preamble {
    /// "It is dark in here", "when you have a moment".
    Remark,
    /// "If the door is locked".
    Proviso,
    /// "Go to the kitchen and", where the story has no kitchen.
    Going,
    /// Another command, with nothing to end it.
    Command,
}

impl Resolver<'_> {
    pub(crate) fn excerpt(&self, line: &Line, command: &CommandChain, attempt: &Resolution) -> Option<Repair> {
        let is_unread = matches!(attempt, Resolution::Fail(_) | Resolution::Missing(_));
        (is_unread && self.settings.guesses).then(|| self.without_one_clause(line, command, MOST_CLAUSES))?
    }

    /// "Should I eat the cake?" is not leave to do what is hard to take back, so the command is only offered.
    pub(crate) fn as_musing(&self, line: &Line, command: &CommandChain, attempt: &Resolution) -> Option<Repair> {
        let Resolution::Act(plan) = attempt else { return None };
        let action = self.scene.action(plan.action);
        let opened = (action.is_risky || action.is_urgent).then(|| line.skip(0..line.terms.len(), &POLITE))?;
        (0..opened).find(|&at| line.after(at..opened, &[Role::Musing]).is_some())?;
        let rest = CommandChain { from: line.byte(opened), ..command.clone() };
        Some(Repair { is_sure: false, ..Repair::sure(rest, vec![passed_over(line, 0..opened)], attempt.clone()) })
    }

    /// The first that comes to a whole command, or else that lacks only a thing.
    fn without_one_clause(&self, line: &Line, command: &CommandChain, clauses: usize) -> Option<Repair> {
        let clauses = clauses.checked_sub(1)?;
        let start = line.past_separators(0);
        let verbs = start + 1..line.terms.len().min(start + LONGEST_LEAD);
        let mut leads: Vec<_> = verbs.filter_map(|verb| Some((lead_before(line, start, verb)?, verb))).collect();
        leads.dedup_by(|later, earlier| later.0 == earlier.0);
        let after_leads = leads
            .into_iter()
            .take(MOST_TRIES)
            .filter_map(|(lead, verb)| self.after_lead(line, command, lead, verb, clauses));
        let mut lacking = None;
        for repair in after_leads {
            if repair.attempt.plan().is_some() {
                return Some(repair);
            }
            lacking = lacking.or(Some(repair));
        }
        self.before_tail(line, command, clauses).or(lacking)
    }

    fn after_lead(
        &self,
        line: &Line,
        command: &CommandChain,
        (lead, terms): (Preamble, Range<usize>),
        verb: usize,
        clauses: usize,
    ) -> Option<Repair> {
        if lead == Preamble::Command {
            let both = terms.end - 1..verb + 1;
            let meant = format!("{}. {}", line.text(both.start..terms.end), line.text(terms.end..both.end));
            let (command, said) = Edit { terms: both, meant, cost: 0, trust: Trust::Always }.apply(command, line);
            // "Watch Bob open the door" is one command.
            let is_about_things = |plan: &Plan| things(plan).all(|it| !self.is(it, Facts::PERSON));
            return self.whole(&command, vec![said], 0).filter(|it| it.attempt.plan().is_some_and(is_about_things));
        }
        let (mut rest, mut said) = (command.clone(), vec![passed_over(line, terms.clone())]);
        if let Some(edit) = self.pronoun_spelt_out(line, terms.clone(), verb).filter(|_| lead != Preamble::Going) {
            let correction;
            (rest, correction) = edit.apply(command, line);
            said.push(Correction { meant: correction.meant.trim().into(), ..correction });
        }
        rest.from = line.byte(line.past_separators(terms.end));
        let repair = self.whole(&rest, said, clauses)?;
        let Some(plan) = repair.attempt.plan() else { return Some(repair).filter(|_| lead == Preamble::Remark) };
        let is_fair = match lead {
            // Only a thing that lies here shows that this is the place.
            Preamble::Going => is_open(&repair.attempt) || things(plan).any(|it| !self.is_within(it, plan.actor)),
            _ => has_object(&repair.attempt) || is_set_off(line, terms.end),
        };
        is_fair.then(|| if lead == Preamble::Proviso { repair.regardless_of(line.text(terms)) } else { repair })
    }

    /// The command before a condition, or before a remark that a comma sets off.
    fn before_tail(&self, line: &Line, command: &CommandChain, clauses: usize) -> Option<Repair> {
        let start = line.past_separators(0);
        let stop = line.sentence_end(start);
        let is_remark = |at: usize| {
            let has = |roles: &[Role]| (at..stop).any(|own| line.after(own..stop, roles).is_some());
            is_set_off(line, at)
                && (line.after(line.skip(at..stop, &[Role::Filler])..stop, &[Role::Reason]).is_some()
                    || has(&[Role::Remark]))
                && !has(&[Role::No, Role::Cancel, Role::Negation, Role::Except, Role::Proviso, Role::Oops])
        };
        let opens = |&at: &usize| line.after(at..stop, &[Role::Proviso, Role::Courtesy]).is_some() || is_remark(at);
        let at = (start + 1..stop).take(LONGEST_LEAD).find(opens)?;
        let is_next = |&end: &usize| {
            let next = line.terms.get(line.past_separators(end));
            line.may_join_commands(end) && next.is_some_and(|it| it.types.contains(WordTypes::VERB))
        };
        let end = (at + 1..stop).find(is_next).unwrap_or(stop);
        let terms = line.skip(at..end, &[Role::Filler])..end;
        let rest = command.edited(line.bytes(at..end), "");
        let repair = self.whole(&rest, vec![passed_over(line, terms.clone())], clauses)?;
        let is_idle = is_set_off(line, at) || line.after(at..end, &[Role::Courtesy]).is_some();
        has_object(&repair.attempt).then(|| if is_idle { repair } else { repair.regardless_of(line.text(terms)) })
    }

    /// What is left of a line, if it comes to a command that makes sense, or that lacks only a thing.
    fn whole(&self, command: &CommandChain, said: Vec<Correction>, clauses: usize) -> Option<Repair> {
        let line = self.line(command);
        let attempt = self.attempt(&line, command);
        let is_whole = |it: &Repair| match &it.attempt {
            Resolution::Act(plan) => self.makes_sense(plan, None) || self.scene.has_rule_for(plan),
            attempt => is_open(attempt),
        };
        let fault = if let Resolution::Fail(fault) = &attempt { Some(fault) } else { None };
        let lacking = fault
            .filter(|it| it.lacks_only_a_thing())
            .map(|_| Repair::sure(command.clone(), Vec::new(), attempt.clone()));
        let repair = (self.reworded_by_form(&line, command, &attempt).filter(is_whole))
            .or_else(|| Some(self.as_guess(&line, command, attempt.clone(), Vec::new())).filter(is_whole))
            .or_else(|| self.without_one_clause(&line, command, clauses))
            .or_else(|| self.by_gist(&line, command, fault?));
        Some(repair.or(lacking)?.after(said))
    }

    /// In "the cup is on the shelf, get *it*", the pronoun is for what the lead is about, even if there is no such thing.
    pub(super) fn pronoun_spelt_out(&self, line: &Line, lead: Range<usize>, verb: usize) -> Option<Edit> {
        let subject = subject_of(line, lead)?;
        let scope = self.scene.scope(self.scene.player());
        let is_named = |&&it: &&_| self.scene.names(it).iter().any(|own| line.terms[subject.end - 1].names(own.word));
        let named: Vec<_> = scope.iter().filter(is_named).collect();
        let is_for_it = |&at: &usize| {
            let fits = |pronoun| {
                line.is(at, &[Role::Pronoun(pronoun)])
                    && (named.is_empty() || named.iter().any(|&&it| agrees(pronoun, it, self.scene)))
            };
            // Spanish "la" and English "her" may lead a noun.
            let is_determiner = line.terms[at].types.intersects(WordTypes::ARTICLE | WordTypes::DETERMINER)
                && line.terms.get(at + 1).is_some_and(|next| next.is_word() && is_content(next));
            !is_determiner
                && [Pronoun::Neuter, Pronoun::Masculine, Pronoun::Feminine, Pronoun::Plural].into_iter().any(fits)
        };
        let stop = line.sentence_end(verb);
        let at =
            (line.skip(verb..stop, &POLITE) + 1..stop).take_while(|&at| !line.may_join_commands(at)).find(is_for_it)?;
        // It may be joined to its verb.
        let gap = if line.bytes(at - 1..at).end == line.byte(at) { " " } else { "" };
        Some(Edit { terms: at..at + 1, meant: [gap, line.text(subject)].concat(), cost: 0, trust: Trust::Always })
    }
}

/// What the terms before this one are, if a command may start at it. They do not include its polite opening.
fn lead_before(line: &Line, start: usize, verb: usize) -> Option<(Preamble, Range<usize>)> {
    let end = end_of_lead(line, start, verb)?;
    let (is_set_off, is_joined) = (is_set_off(line, end), line.past_separators(end) > end);
    let opened = line.skip(start..end, &POLITE);
    let has = |roles: &[Role]| (start..end).any(|at| line.after(at..end, roles).is_some());
    let opens_with = |role| [start, opened].into_iter().any(|at| line.after(at..end, &[role]).is_some());
    let is_place = |at: usize| {
        line.is_noun_of_thing(at)
            || line.terms[at].direction.is_some() && !line.is(at, &[Role::Preposition, Role::Particle])
    };
    let is_one_clause = !(opened..end).any(|at| line.may_join_commands(at));
    let is_hedged = has(&[Role::Negation, Role::Condition]) || opens_with(Role::Question);
    let is_command = opened < end
        && line.terms[opened].types.contains(WordTypes::VERB)
        && !line.terms[opened].types.contains(WordTypes::DETERMINER)
        && ![Role::Remark, Role::Condition].into_iter().any(opens_with);
    let idle = [Role::Preamble, Role::Hail, Role::Swearing, Role::Yes, Role::Opening, Role::Filler];
    let lead = match () {
        _ if line.sentence_end(start) < end => return None,
        _ if opens_with(Role::Courtesy) && is_one_clause => Preamble::Remark,
        _ if opens_with(Role::Proviso) => Some(Preamble::Proviso).filter(|_| end - opened >= SHORTEST_PROVISO)?,
        _ if line.skip(start..end, &idle) == end && has(&[Role::Preamble, Role::Swearing]) => Preamble::Remark,
        _ if opens_with(Role::Going) && is_one_clause && !is_hedged && !(opened..end).any(is_place) => Preamble::Going,
        _ if is_command => {
            Some(Preamble::Command).filter(|_| !is_joined && is_one_clause && !is_hedged && end > opened + 1)?
        }
        // "I'm not sure that I should open the door" is no command, but "it isn't locked, open it" is.
        _ if has(&[Role::Remark]) && !has(&[Role::Proviso]) && (is_set_off || !is_hedged && !is_joined) => {
            Preamble::Remark
        }
        _ => return None,
    };
    Some((lead, start..end))
}

/// Where the words before a command end, if one may start at this term: after a mark, or with a verb.
fn end_of_lead(line: &Line, start: usize, verb: usize) -> Option<usize> {
    let term = Some(&line.terms[verb]).filter(|it| it.is_word() && !it.is_quoted)?;
    // "If you can" ends in what could open the command.
    let earliest = line.after(start..verb, &[Role::Courtesy, Role::Remark, Role::Preamble]).unwrap_or(start + 1);
    let mut ends = (earliest..=verb).filter(|&at| line.skip(line.past_separators(at).min(verb)..verb, &POLITE) == verb);
    if let Some(mark) = ends.clone().find(|&at| is_set_off(line, at)) {
        return Some(mark);
    }
    let end = ends.next()?;
    // "Me gusta este juego" is no way east.
    let is_way = term.direction.is_some() && !line.is(verb, &[Role::Demonstrative]);
    // "Is opening the box" and "is open" tell of something, and ask for nothing. Nor does "in the box".
    let is_verb = term.types.contains(WordTypes::VERB) && !line.is(verb, &[Role::Remark]);
    let opens_object = WordTypes::ARTICLE | WordTypes::PRONOUN | WordTypes::DETERMINER;
    let is_only_verb = !term.types.intersects(WordTypes::NAMING | WordTypes::PREPOSITION);
    let is_imperative = is_verb
        && !term.types.intersects(WordTypes::PREPOSITION | WordTypes::DETERMINER)
        && (term.as_literal.is_none() || term.word.is_some() && !line.is(verb - 1, &[Role::Remark]))
        && line
            .terms
            .get(verb + 1)
            .is_some_and(|next| next.types.intersects(opens_object) || is_only_verb && next.is_word());
    let [my, your] = [Pronoun::Speaker, Pronoun::Actor].map(Role::Possessive);
    let leads_on = line.is(end - 1, &[Role::OrderLink, Role::Article, Role::IndefiniteArticle, Role::Negation])
        || line.is(end - 1, &[my, your]) && !is_set_off(line, end);
    let is_joined = (is_verb || is_way) && line.past_separators(end) > end;
    (!line.is(verb, &[Role::Opening]) && !leads_on && (is_imperative || is_joined)).then_some(end)
}

/// Whether a mark stands at this term.
fn is_set_off(line: &Line, at: usize) -> bool {
    !line.terms[at].is_word()
}

/// The first noun phrase among some terms. In "on the shelf there is a cup", it is the first after the place.
fn subject_of(line: &Line, mut terms: Range<usize>) -> Option<Range<usize>> {
    if aside_at(line, terms.clone()).is_some() && line.is(terms.start, &[Role::Preposition]) {
        terms.start = terms.clone().find(|&at| line.is(at, &[Role::Remark])).unwrap_or(terms.start);
    }
    let is_word = |at: usize| {
        at < terms.end && line.terms[at].is_word() && is_content(&line.terms[at]) && !line.is(at, &[Role::Remark])
    };
    let is_article = |at: usize| line.terms[at].types.intersects(WordTypes::ARTICLE | WordTypes::DETERMINER);
    let start = terms.clone().find(|&at| is_article(at) && is_word(at + 1) || is_word(at) && line.names_thing(at))?;
    let goes_on = |at: usize| {
        is_word(at) && (line.names_thing(at) || !line.is_noun_of_thing(at - 1))
            || is_word(at + 1) && line.is(at, &[Role::Of])
    };
    Some(start..(start + 1..terms.end).find(|&at| !goes_on(at)).unwrap_or(terms.end))
}

fn passed_over(line: &Line, terms: Range<usize>) -> Correction {
    Correction { typed: line.text(terms.clone()).into(), meant: String::new(), span: line.span(terms) }
}

fn things(plan: &Plan) -> impl Iterator<Item = prithee_model::ThingId> {
    plan.arguments.iter().flat_map(Argument::things).copied()
}

fn is_open(attempt: &Resolution) -> bool {
    matches!(attempt, Resolution::Which { .. })
}

fn has_object(attempt: &Resolution) -> bool {
    let is_object = |it: &Argument| matches!(it, Argument::Things(_) | Argument::Direction(_));
    is_open(attempt) || attempt.plan().is_some_and(|plan| plan.arguments.iter().any(is_object))
}

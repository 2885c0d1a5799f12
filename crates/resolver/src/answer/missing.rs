//! Puts the answer to a question about a missing word into the line.

use prithee_model::{Arg, Message, Query};
use prithee_parser::{Line, Relation, Role, WordTypes};

use super::menu::CommandLikeness;
use super::response::{Reply, Response};
use crate::choose::Resolution;
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::{Argument, Missing, Outcome, Question};

impl Resolver<'_> {
    pub(super) fn fill_in(&self, question: &Question, missing: &Missing, query: &Query, raw: &str) -> Reply {
        let line = self.parser.line(raw);
        if let Some(rest) = self.cancels(&line) {
            return Reply::Cancel { rest };
        }
        let Some(first) = line.terms.first() else { return Reply::Invalid(Message::new("answer_text")) };
        let names_thing = (0..line.terms.len()).any(|at| line.is_noun_of_thing(at));
        if let Some(guidance) = (!missing.is_free && !names_thing).then(|| self.guidance(&line, query)).flatten() {
            return Reply::Invalid(guidance);
        }
        let command_likeness = self.command_likeness(&line);
        if command_likeness == CommandLikeness::Whole && self.is_order(&self.attempt(&line, &CommandChain::new(raw))) {
            return Reply::Command;
        }
        let starts_with_verb = first.types.contains(WordTypes::VERB) && first.direction.is_none();
        let is_yes_or_no = line.after(0..line.terms.len(), &[Role::Yes, Role::No]) == Some(line.terms.len());
        if missing.is_free
            && command_likeness == CommandLikeness::Whole
            && starts_with_verb
            && !is_yes_or_no
            && query.interruptible
        {
            return Reply::Command;
        }
        // I is INVENTORY, and no wordy opening before the thing that lacks a verb.
        let is_opening = line.skip(0..line.terms.len(), &[Role::Opening]) == line.terms.len();
        if missing.before.is_empty() && is_opening && command_likeness == CommandLikeness::Whole {
            return Reply::Command;
        }
        let answer = |command| Response { value: Some(words(&line).into()), ..Response::of(command) }.into();
        let mut tries = fillings(question, missing, &line);
        let first_to_resolve = |attempt: fn(&Self, &CommandChain) -> Resolution| {
            tries.iter().map(|it| (it, attempt(self, it))).find(|it| !matches!(it.1, Resolution::Fail(_)))
        };
        let loosely = || (!starts_with_verb).then(|| first_to_resolve(Self::resolve_or_loosen)).flatten();
        let resolved = first_to_resolve(Self::resolve_from_text).or_else(loosely);
        if let Some((command, attempt)) = resolved {
            // Free text takes in any words, so a command that ended up there was no answer.
            let opens_command = line.skip(0..line.terms.len(), &[Role::Opening, Role::Filler]) > 0
                || starts_with_verb
                || first.direction.is_some();
            let is_command =
                if missing.is_free { first.direction.is_some() && query.interruptible } else { opens_command };
            if is_command && command_likeness > CommandLikeness::None && is_taken_as_free_text(&attempt, words(&line)) {
                return Reply::Command;
            }
            let is_senseless = matches!(&attempt, Resolution::Act(plan) if !self.makes_sense(plan, None));
            let better = is_senseless.then(|| self.with_other_place(question, missing, &line)).flatten();
            return answer(better.unwrap_or_else(|| command.clone()));
        }
        let is_other_noun = command_likeness == CommandLikeness::Whole
            && !starts_with_verb
            && first.direction.is_none()
            && line.terms.len() == 1;
        if command_likeness > CommandLikeness::None && !is_other_noun {
            return Reply::Command;
        }
        let command = tries.swap_remove(0);
        match self.understand(&command).outcome {
            Outcome::Fail(_) if missing.before.is_empty() && !starts_with_verb => Reply::Invalid(
                Message::new("no_verb").with("words", missing.after.as_str()).with("forms", Vec::<Arg>::new()),
            ),
            Outcome::Fail(failure) => Reply::Invalid(failure.message),
            _ => answer(command),
        }
    }

    /// The "in" of "What do you want to put it in?" was only a guess, so "the table" means on the table.
    fn with_other_place(&self, question: &Question, missing: &Missing, line: &Line) -> Option<CommandChain> {
        let vocabulary = self.parser.vocabulary;
        let is_place = |word| [Relation::In, Relation::On].iter().any(|&it| vocabulary.has_role(word, Role::Place(it)));
        vocabulary.id(&self.parser.language.normalize(&missing.link)).filter(|&link| is_place(link))?;
        let links = vocabulary.function_words().iter().filter(|&&word| is_place(word));
        let is_sensible = |it: &CommandChain| matches!(self.resolve_from_text(it), Resolution::Act(plan) if self.makes_sense(&plan, None));
        links.map(|&link| filled(question, missing, vocabulary.written(link), line)).find(is_sensible)
    }
}

/// Whether the words are in a text, or in a topic that they do not name.
fn is_taken_as_free_text(attempt: &Resolution, words: &str) -> bool {
    let has_them = |text: &str| format!(" {text} ").contains(&format!(" {words} "));
    attempt.plan_so_far().into_iter().flat_map(|plan| &plan.arguments).any(|argument| match argument {
        Argument::Topic { thing: Some(_), words: own } => own != words && has_them(own),
        Argument::Text(own) | Argument::Topic { words: own, .. } => has_them(own),
        _ => false,
    })
}

/// The ways in which the answer may go into the line, the likeliest first. There is always one.
fn fillings(question: &Question, missing: &Missing, line: &Line) -> Vec<CommandChain> {
    let (with_link, first) = (|link| filled(question, missing, link, line), line.word(0));
    // The answer may bring its own preposition: "put apple", then "on the table".
    let has_link = !missing.link.is_empty() && line.terms[0].types.contains(WordTypes::PREPOSITION);
    let repeats_link =
        line.terms.len() > 1 && missing.link.is_empty() && missing.before.ends_with(&format!(" {first}"));
    let without_repeat = || with_link("").edited(missing.before.len() - first.len()..missing.before.len(), "");
    let tries = [has_link.then(|| with_link("")), repeats_link.then(without_repeat), Some(with_link(&missing.link))];
    tries.into_iter().flatten().collect()
}

fn filled(question: &Question, Missing { before, after, .. }: &Missing, link: &str, line: &Line) -> CommandChain {
    let parts = [before.as_str(), link, words(line), after.trim().trim_end_matches('.').trim()];
    let text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    let mut command = CommandChain { line: text, ..question.command.clone() };
    command.append(line.rest(line.past_separators(line.sentence_end(1))));
    command
}

/// The answer itself, without any commands that follow it.
fn words<'a>(line: &Line<'a>) -> &'a str {
    line.raw[..line.byte(line.sentence_end(1))].trim()
}

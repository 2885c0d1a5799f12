//! Carries an answer back into the command that was waiting for it.

use prithee_model::{Message, Query};
use prithee_parser::{WordTypes, words_of};

use super::menu::{AnswerScope, Menu, Picked, hint};
use super::response::{Reply, Response};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::{About, Correction, Question, Which};

impl Resolver<'_> {
    /// Reads a line as the answer to a question that [`understand`](Self::understand) asked.
    pub fn reply(&self, question: &Question, query: &Query, raw: &str) -> Reply {
        match &question.about {
            About::Missing(missing) => self.fill_in(question, missing, query, raw),
            About::Which(which) => self.reply_to_which(question, which, query, raw),
            About::Repair(corrections) => {
                let picked = self.pick(raw, Menu { query, things: &[], actor: self.scene.player() });
                let is_no_answer = matches!(picked, Picked::Command | Picked::Invalid(_));
                let offered = is_no_answer.then(|| self.word_offered(question, corrections, raw)).flatten();
                // A guess of the parser's is not worth holding a player to, who has gone on to a sentence.
                let has_moved_on = picked == Picked::Invalid(hint(query)) && raw.trim().contains(' ');
                let picked = if has_moved_on { Picked::Command } else { picked };
                offered.map_or_else(|| take_up(question, query, picked, false), Reply::from)
            }
        }
    }

    fn reply_to_which(&self, question: &Question, which: &Which, query: &Query, raw: &str) -> Reply {
        let menu = Menu { query, things: &which.options, actor: which.actor };
        let mut picked = self.pick(raw, menu);
        if picked == Picked::Command {
            if let Some(response) = self.retyped(question, which, raw) {
                return response.into();
            }
            picked = self.answer_within(question, menu, raw).unwrap_or(Picked::Command);
        }
        if picked == Picked::Invalid(hint(query)) {
            picked = self.picked_loosely(question, which, raw).unwrap_or(picked);
        }
        // "Tall butler, jump" gives the waiting order again, and no second one.
        if let (Picked::Options { rest, .. }, None) = (&mut picked, which.slot) {
            let words = |text| words_of(self.parser.language, text);
            let (waiting, again) = (words(question.command.rest(question.command.from)), words(rest));
            if !again.is_empty() && waiting.windows(again.len()).any(|own| own == again) {
                rest.clear();
            }
        }
        take_up(question, query, picked, which.takes_several)
    }

    fn picked_loosely(&self, question: &Question, which: &Which, raw: &str) -> Option<Picked> {
        let line = self.parser.line(raw);
        let option = self.option_meant(&line, self.resolve_or_loosen(&question.command).plan()?, which)?;
        let (terms, meant) = (0..line.sentence_end(0), self.scene.noun(which.options[option][0]).name.text.to_string());
        let correction = Correction { typed: line.text(terms.clone()).into(), meant, span: line.span(terms.clone()) };
        let rest = line.rest(line.past_separators(terms.end)).into();
        Some(Picked::Options { selected: vec![option], manner: AnswerScope::Each, corrections: vec![correction], rest })
    }

    /// To "Did you mean the card?", the answer may be "card", or "cord".
    fn word_offered(&self, question: &Question, corrections: &[Correction], raw: &str) -> Option<Response> {
        let ([correction], line) = (corrections, self.parser.line(raw)) else { return None };
        let words = line.text(0..line.sentence_end(0));
        if words_of(self.parser.language, words) == words_of(self.parser.language, &correction.meant) {
            let mut response = question.respond(vec![0], AnswerScope::Each);
            response.command.append(line.rest(line.past_separators(line.sentence_end(0))));
            return Some(response);
        }
        let names = |types: WordTypes| types.intersects(WordTypes::NAMING | WordTypes::ARTICLE);
        let is_name = !line.terms.is_empty() && line.terms.iter().all(|it| names(it.types) && it.direction.is_none());
        let has_verb = line.terms.len() > 1 && line.terms[0].types.contains(WordTypes::VERB);
        let start = correction.span.start_in(&question.command.line)?;
        let in_line = if question.command.is_confirmed { &correction.typed } else { &correction.meant };
        let command =
            CommandChain { is_confirmed: false, ..question.command.edited(start..start + in_line.len(), words) };
        let meant = self.resolve_from_text(&command).plan().filter(|_| is_name && !has_verb)?.arguments.clone();
        let is_same = self.resolve_or_loosen(&question.command).plan().is_some_and(|plan| plan.arguments == meant);
        Some(Response { selected: vec![usize::from(!is_same)], ..Response::of(command) })
    }
}

fn take_up(question: &Question, query: &Query, picked: Picked, takes_several: bool) -> Reply {
    match picked {
        Picked::Options { selected, manner, .. }
            if selected.len() > 1 && manner != AnswerScope::Open && !takes_several =>
        {
            Reply::Invalid(Message::new("answer_only_one"))
        }
        Picked::Options { selected, manner, corrections, rest } => {
            let mut response = question.respond(selected, manner);
            response.corrections.extend(corrections);
            response.command.append(&rest);
            response.into()
        }
        Picked::Cancel { rest } => Reply::Cancel { rest },
        Picked::Invalid(hint) => Reply::Invalid(hint),
        Picked::Command => Reply::Command,
        Picked::Number { .. } | Picked::Text { .. } => Reply::Invalid(hint(query)),
    }
}

//! A story's own questions.

use prithee_model::{Text, ThingId};
use prithee_story::{Formula, Question, QuestionId};
use prithee_world::Value;

use super::machine::{Run, Runner, settled};
use crate::fault::Fault;

/// How a question ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Yes,
    No,
    /// A position among all the question's options, available or not.
    Option(usize),
    /// A number, text or thing.
    Value(Value),
    Cancelled,
    Interrupted,
    TimedOut,
}

impl<'a> Runner<'a> {
    pub fn question_prompt(&mut self, id: QuestionId, args: &[Value]) -> Result<Text, Fault> {
        settled(self.wording(&self.question(id).prompt, args))
    }

    /// The options that are available now, each with its position among them all.
    pub fn question_options(&mut self, id: QuestionId, args: &[Value]) -> Result<Vec<(usize, Text)>, Fault> {
        let (mut available, this) = (Vec::new(), self.this_of(id, args));
        for (position, option) in self.question(id).options.iter().enumerate() {
            if settled(self.as_this(this, |runner| runner.formula_holds(option.when.as_ref(), args)))? {
                available.push((position, settled(self.as_this(this, |runner| runner.wording(&option.label, args)))?));
            }
        }
        Ok(available)
    }

    /// The things of a question's `among`.
    pub fn question_candidates(&mut self, id: QuestionId, args: &[Value]) -> Result<Vec<ThingId>, Fault> {
        let Some(among) = &self.question(id).among else { return Ok(Vec::new()) };
        let things = self.formula(among, args);
        settled(things.and_then(|things| Ok(self.list(&things)?.iter().filter_map(Value::thing).collect())))
    }

    /// Runs the handler for an answer, and tells whether there was one.
    pub fn answer(&mut self, id: QuestionId, args: &[Value], answer: Answer) -> Result<bool, Fault> {
        let (question, mut args) = (self.question(id), args.to_vec());
        args.resize(question.params.len(), Value::Nothing);
        let handler = match answer {
            Answer::Yes => question.on_yes.as_ref(),
            Answer::No => question.on_no.as_ref(),
            Answer::Option(position) => question.options.get(position).map(|option| &option.body),
            Answer::Value(value) => {
                args.push(value);
                question.on_answer.as_ref()
            }
            Answer::Cancelled => question.on_cancel.as_ref(),
            Answer::Interrupted => question.on_interrupt.as_ref(),
            Answer::TimedOut => question.on_timeout.as_ref(),
        };
        let (Some(handler), this) = (handler, self.this_of(id, &args)) else { return Ok(false) };
        settled(self.as_this(this, |runner| runner.block(handler, &args))).map(|_| true)
    }

    fn this_of(&self, id: QuestionId, args: &[Value]) -> Option<ThingId> {
        args.first().filter(|_| self.question(id).is_of_dialogue())?.thing()
    }

    fn question(&self, id: QuestionId) -> &'a Question {
        &self.story.program.questions[id.index()]
    }

    fn wording(&mut self, formula: &Formula, args: &[Value]) -> Run<Text> {
        let value = self.formula(formula, args)?;
        Ok(Text::clone(&*self.text(&value)?))
    }
}

//! Prose.

use prithee_world::Value;

use super::Lowering;
use crate::code::{Prose, Variation};
use crate::routine::{NOWHERE, Op, Operand, Register, Task, Writing};

/// In bytes: enough for most names and numbers.
const USUAL_VALUE: usize = 24;
/// A text that is kept may be far shorter than it might have been, and should not hold on to much more.
const MOST_RESERVED: usize = 512;

impl Lowering<'_> {
    pub(super) fn prose(&mut self, to: Register, parts: &[Prose]) {
        self.write(Writing::Begin(likely_length(parts)));
        self.pieces(parts);
        self.task(to, Task::Write(Writing::Finish));
    }

    fn write(&mut self, writing: Writing) {
        self.task(NOWHERE, Task::Write(writing));
    }

    fn pieces(&mut self, parts: &[Prose]) {
        parts.iter().for_each(|part| self.scoped(|this| this.piece(part)));
    }

    fn piece(&mut self, part: &Prose) {
        let writing = match part {
            Prose::Words(words) => Writing::Words(words.clone()),
            Prose::Verb(verb) => Writing::Verb(verb.clone()),
            Prose::Value(value, form) => Writing::Value(self.operand(value), *form),
            Prose::NumberWords(number) => Writing::NumberWords(self.operand(number)),
            Prose::Styled(style, parts) => {
                self.write(Writing::Open(*style));
                self.pieces(parts);
                Writing::Close
            }
            Prose::If(branches, otherwise) => return self.first_of(branches, otherwise, Self::pieces),
            Prose::Vary(variation, options) => return self.varying(*variation, options),
        };
        self.write(writing);
    }

    fn varying(&mut self, variation: Variation, options: &[Vec<Prose>]) {
        let (chosen, end) = (self.register(), self.label());
        self.task(chosen, Task::Vary(variation, options.len()));
        for (position, option) in (0..).zip(options) {
            let (position, next) = (self.constant(Value::Number(position)), self.label());
            self.jump_if(Op::Equal(Operand::register(chosen), position), false, next);
            self.pieces(option);
            self.jump(end);
            self.place(next);
        }
        self.place(end);
    }
}

/// Enough bytes for the longest way that the prose can go, if its values are short.
fn likely_length(parts: &[Prose]) -> usize {
    let length = |part: &Prose| match part {
        Prose::Words(words) => words.len(),
        Prose::Verb(_) | Prose::Value(..) | Prose::NumberWords(_) => USUAL_VALUE,
        Prose::Styled(_, parts) => likely_length(parts),
        Prose::If(branches, otherwise) => {
            branches.iter().map(|it| likely_length(&it.1)).fold(likely_length(otherwise), usize::max)
        }
        Prose::Vary(_, options) => options.iter().map(|it| likely_length(it)).fold(0, usize::max),
    };
    parts.iter().map(length).sum::<usize>().min(MOST_RESERVED)
}

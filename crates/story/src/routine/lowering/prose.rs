//! Prose.

use prithee_world::Value;

use super::Lowering;
use crate::code::{Prose, Variation};
use crate::routine::{Op, Operand, Register, SideEffect, Task, Writing};

/// In bytes: enough for most names and numbers.
const USUAL_VALUE: usize = 24;
/// A text that is kept may be far shorter than it might have been, and should not hold on to much more.
const MOST_RESERVED: usize = 512;
/// Each way holds its own copy of the words around it.
const MOST_READY_MADE: usize = 8;

impl Lowering<'_> {
    pub(super) fn prose(&mut self, to: Register, parts: &[Prose]) {
        if self.takes_short_cuts && self.ready_made(to, parts) {
            return;
        }
        self.write(Writing::Begin(likely_length(parts)));
        self.pieces(parts);
        self.task(to, Task::Written);
    }

    /// Prose that is only words, with one choice among other words, is worded ahead in each way that it can go.
    /// This tells whether it was.
    fn ready_made(&mut self, to: Register, parts: &[Prose]) -> bool {
        let mut others = parts.iter().enumerate().filter(|(_, part)| words_of(part).is_none());
        let (Some((at, choice)), None) = (others.next(), others.next()) else { return false };
        let ways: Vec<&[Prose]> = match choice {
            Prose::If(branches, otherwise) => {
                branches.iter().map(|it| &it.1).chain([otherwise]).map(|it| &it[..]).collect()
            }
            Prose::Vary(_, options) => options.iter().map(|it| &it[..]).collect(),
            _ => return false,
        };
        if !(1..=MOST_READY_MADE).contains(&ways.len())
            || ways.iter().any(|way| way.iter().any(|it| words_of(it).is_none()))
        {
            return false;
        }
        let mut give = |this: &mut Self, way: &[Prose]| {
            let mut writer = this.story.language.writer(this.story.program.narration);
            parts[..at].iter().chain(way).chain(&parts[at + 1..]).filter_map(words_of).for_each(|it| writer.words(it));
            this.copy_constant(to, writer.finish().into());
        };
        self.choice(choice, &mut give);
        true
    }

    fn write(&mut self, writing: Writing) {
        self.side_effect(SideEffect::Write(writing));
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
            Prose::If(..) | Prose::Vary(..) => return self.choice(part, &mut Self::pieces),
        };
        self.write(writing);
    }

    /// Lowers each way that a part can go.
    fn choice(&mut self, part: &Prose, way: &mut dyn FnMut(&mut Self, &[Prose])) {
        match part {
            Prose::If(branches, otherwise) => self.first_of(branches, Some(otherwise), way),
            Prose::Vary(variation, options) => self.varying(*variation, options, way),
            _ => way(self, std::slice::from_ref(part)),
        }
    }

    fn varying(&mut self, variation: Variation, options: &[Vec<Prose>], way: &mut dyn FnMut(&mut Self, &[Prose])) {
        let (chosen, end) = (self.register(), self.label());
        self.task(chosen, Task::Vary(variation, options.len()));
        for (position, option) in (0..).zip(options) {
            let (position, next) = (self.constant(Value::Number(position)), self.label());
            self.jump_if(Op::Equal(Operand::register(chosen), position), false, next);
            way(self, option);
            self.jump(end);
            self.place(next);
        }
        self.place(end);
    }
}

fn words_of(part: &Prose) -> Option<&str> {
    if let Prose::Words(words) = part { Some(words) } else { None }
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

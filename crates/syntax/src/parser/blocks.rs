//! Moves from line to line, and into the blocks under them.

use std::ops::Range;

use super::cursor::Parser;
use crate::lexer::TokenKind;
use crate::limits;
use crate::tree::Node;

impl Parser<'_> {
    pub fn has_block(&self) -> bool {
        !self.block.is_empty()
    }

    /// For a line that holds no block: the lines indented under it are more of the same line.
    pub fn run_on(&mut self) {
        if self.has_block() && self.fault.is_none() {
            self.ahead.end = self.first_token(self.block.end);
            self.block = 0..0;
        }
    }

    /// Ends this line and reads each line under it. What is left over on this line does not cost its block.
    pub fn block<T>(&mut self, read: impl FnMut(&mut Self) -> T) -> Vec<Node<T>> {
        self.eat(":");
        self.forgiving(Self::end_of_line);
        self.deeper(|parser| parser.outermost_lines(read))
    }

    pub fn deeper<T>(&mut self, read: impl FnOnce(&mut Self) -> Vec<T>) -> Vec<T> {
        if self.block_depth > limits::BLOCK_DEPTH {
            self.too_deep("levels of nesting", limits::BLOCK_DEPTH);
            return Vec::new();
        }
        self.block_depth += 1;
        let nodes = read(self);
        self.block_depth -= 1;
        nodes
    }

    /// Reads the outermost of the lines still to be read.
    pub fn outermost_lines<T>(&mut self, mut read: impl FnMut(&mut Self) -> T) -> Vec<Node<T>> {
        let Range { start: mut line, end } = self.block;
        let (fault, was_under_fault) = (self.fault.take(), self.is_under_fault);
        self.is_under_fault |= fault.is_some();
        let mut nodes = Vec::with_capacity(usize::from(line < end));
        while line < end {
            let mut next = self.lines[line].block_end as usize;
            self.ahead = self.first_token(line)..self.first_token(line + 1);
            self.block = line + 1..next;
            let (start, last_token) = (self.here(), self.tokens[self.ahead.end - 1]);
            let kind = self.whole_line(&mut read);
            let has_fault = self.fault.take().is_some();
            // The lines that follow an open quote may be the rest of its prose.
            let is_left_open = has_fault && last_token.kind == TokenKind::OpenString && self.block_depth > 0;
            let takes_rest = next < end && (is_left_open || self.has_enough_errors());
            if takes_rest {
                next = end;
            }
            self.ahead = self.first_token(next)..self.first_token(next);
            let span = start.to(self.last());
            if has_fault || takes_rest {
                self.mark_broken(span);
            }
            nodes.push(Node { kind, span });
            line = next;
        }
        (self.block, self.fault, self.is_under_fault) = (0..0, fault, was_under_fault);
        nodes
    }

    fn whole_line<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let kind = read(self);
        self.end_of_line();
        if self.has_block() {
            self.stray_indent(self.tokens[self.first_token(self.block.start)].span);
        }
        kind
    }

    fn end_of_line(&mut self) {
        if self.gap(0).is_some_and(|gap| gap.contains('\n')) {
            self.stray_indent(self.here());
        } else if !self.at_end() {
            self.expected("the end of the line", "");
        }
    }

    fn first_token(&self, line: usize) -> usize {
        self.lines.get(line).map_or(self.tokens.len(), |line| line.first_token as usize)
    }
}

//! Dialogues, and the statements that are theirs.

use super::code::{Argument, Block, Expr, Name, Node, Statement, Variable};
use crate::span::Span;

#[derive(Debug)]
pub struct Dialogue<'a> {
    pub id: Name<'a>,
    pub parameters: Vec<Variable<'a>>,
    pub is_insistent: bool,
    pub on_cancel: Option<Block<'a>>,
    pub body: Block<'a>,
}

/// Choices that follow one another, and any `timeout` and `else` after them.
#[derive(Debug)]
pub struct Menu<'a> {
    pub choices: Vec<Choice<'a>>,
    pub timeout: Option<Timeout<'a>>,
    pub fallback: Option<Block<'a>>,
}

/// `timeout SECONDS`, after some choices.
#[derive(Debug)]
pub struct Timeout<'a> {
    pub header: Span,
    pub seconds: i64,
    pub body: Block<'a>,
}

/// `sticky choice NAME "…" when CONDITION`
#[derive(Debug)]
pub struct Choice<'a> {
    /// The line that opens it.
    pub header: Span,
    pub is_sticky: bool,
    pub name: Option<Name<'a>>,
    pub label: Expr<'a>,
    pub when: Option<Expr<'a>>,
    pub body: Block<'a>,
}

/// What follows `talk`, `divert` or `raise`: `haggling(lamp) with keeper`.
#[derive(Debug)]
pub struct DialogueCall<'a> {
    pub name: Name<'a>,
    pub arguments: Vec<Argument<'a>>,
    pub speaker: Option<Expr<'a>>,
}

impl<'a> Statement<'a> {
    /// The blocks directly inside it.
    pub fn bodies(&self) -> Vec<&[Node<Statement<'a>>]> {
        match self {
            Self::If(branches) => branches.iter().map(|it| &it.1[..]).collect(),
            Self::For(_, body) | Self::While(_, body) | Self::Repeat(body) => vec![body],
            Self::Choices(menu) => {
                let bodies = menu.choices.iter().map(|it| &it.body).chain(menu.timeout.iter().map(|it| &it.body));
                bodies.chain(&menu.fallback).map(Vec::as_slice).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether a dialogue may stop in it, to wait for the player.
    pub fn may_pause(&self) -> bool {
        match self {
            Self::Choices(_) | Self::Talk(_) | Self::Repeat(_) => true,
            Self::If(branches) => branches.iter().flat_map(|it| &it.1).any(|line| line.kind.may_pause()),
            _ => false,
        }
    }
}

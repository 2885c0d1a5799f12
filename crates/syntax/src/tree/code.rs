//! Values, prose and statements.

use std::borrow::Cow;

use crate::span::Span;

/// A word that names something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// Quoted plain text, with its escapes undone and its spaces evened out.
#[derive(Clone, Debug)]
pub struct Quoted<'a> {
    pub text: Cow<'a, str>,
    pub span: Span,
}

/// Any node with its place.
#[derive(Debug)]
pub struct Node<T> {
    pub kind: T,
    pub span: Span,
}

pub type Expr<'a> = Node<ExprKind<'a>>;

#[derive(Debug)]
pub enum ExprKind<'a> {
    Number(i64),
    Prose(Prose<'a>),
    Name(Name<'a>),
    List(Vec<Expr<'a>>),
    Property(Box<Expr<'a>>, Name<'a>),
    Call(Name<'a>, Vec<Expr<'a>>),
    /// `bob knows ann`
    Between(Name<'a>, Box<[Expr<'a>; 2]>),
    Is(Box<Expr<'a>>, Name<'a>),
    Not(Box<Expr<'a>>),
    Negative(Box<Expr<'a>>),
    Binary(Operator, Box<[Expr<'a>; 2]>),
    /// `A if CONDITION else B`, in that order.
    Choose(Box<[Expr<'a>; 3]>),
    Every(Name<'a>),
    Quantified(Quantifier, Box<Each<'a>>),
    Doing(Vec<Name<'a>>),
    Create(Name<'a>),
    During(Name<'a>),
    Happened(Name<'a>),
    Message(Name<'a>, Vec<(Name<'a>, Expr<'a>)>),
    Try(Box<Attempt<'a>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Within,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    Each,
    Any,
    No,
    All,
}

/// `NAME in SOURCE where FILTER`
#[derive(Debug)]
pub struct Each<'a> {
    pub name: Name<'a>,
    pub source: Expr<'a>,
    pub filter: Option<Expr<'a>>,
}

/// `put_in coin, box by bob quietly`
#[derive(Debug)]
pub struct Attempt<'a> {
    pub action: Name<'a>,
    pub arguments: Vec<Expr<'a>>,
    pub actor: Option<Expr<'a>>,
    pub is_quiet: bool,
}

pub type Prose<'a> = Vec<Node<Part<'a>>>;

#[derive(Debug)]
pub enum Part<'a> {
    /// Plain words. Two line breaks part paragraphs.
    Words(Cow<'a, str>),
    /// `{lamp}`, or with a form, `{the lamp}`.
    Value(Option<Box<Name<'a>>>, Box<Expr<'a>>),
    Emphasis(Prose<'a>),
    Strong(Prose<'a>),
    /// Only the last branch may lack a condition.
    If(Vec<(Option<Expr<'a>>, Prose<'a>)>),
    Vary(Variation, Vec<Prose<'a>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    First,
    Cycle,
    Steps,
    Random,
}

pub type Block<'a> = Vec<Node<Statement<'a>>>;

#[derive(Debug)]
pub enum Statement<'a> {
    Say(Manner, Expr<'a>),
    Refuse(Option<Expr<'a>>),
    /// `now lamp is lit`
    Now(Expr<'a>),
    /// `now x = 3`, or with an operator, `now x += 1`
    Assign(Expr<'a>, Option<Operator>, Expr<'a>),
    Move(Expr<'a>, Expr<'a>),
    Remove(Expr<'a>),
    Rename(Expr<'a>, Vec<Expr<'a>>),
    Let(Box<Variable<'a>>),
    /// Only the last branch may lack a condition.
    If(Vec<(Option<Expr<'a>>, Block<'a>)>),
    For(Box<Each<'a>>, Block<'a>),
    While(Expr<'a>, Block<'a>),
    Return(Option<Expr<'a>>),
    Try(Box<Attempt<'a>>),
    First(Box<Attempt<'a>>),
    Redirect(Box<Attempt<'a>>),
    Continue,
    Ask(Name<'a>, Vec<Expr<'a>>),
    Award(Expr<'a>),
    Win(Option<Expr<'a>>),
    Lose(Option<Expr<'a>>),
    Start(Name<'a>, Expr<'a>),
    Stop(Name<'a>),
    Call(Name<'a>, Vec<Expr<'a>>),
}

/// How printed text joins what came before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Say,
    Add,
    Line,
    Note,
    Heading,
}

/// A variable, property, parameter or local name: `NAME: TYPE = VALUE`.
#[derive(Debug)]
pub struct Variable<'a> {
    pub name: Name<'a>,
    pub ty: Option<TypeName<'a>>,
    pub value: Option<Expr<'a>>,
    /// The words of a `state`.
    pub states: Vec<Quoted<'a>>,
}

/// A type, within this many `list of`.
#[derive(Clone, Copy, Debug)]
pub struct TypeName<'a> {
    pub lists: u8,
    pub name: Name<'a>,
}

//! Values, prose and statements.

use std::borrow::Cow;

use super::dialogue::{DialogueCall, Menu};
use crate::span::Span;

/// A word that names something. It may be a copy, `coin#2`, or say whose it is, `weather::rain`. One that the source
/// lacks is empty.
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
    /// What could not be read as a value.
    Error,
    Number(i64),
    /// As it is written: `0.1`, `-2.50`.
    Decimal(&'a str),
    /// As it is written, without any minus sign: `$1.50`, `2 kg`, `20°`, `9:30 pm`. `2kg` is read as a name.
    Amount(&'a str),
    Prose(Prose<'a>),
    Name(Name<'a>),
    List(Vec<Expr<'a>>),
    /// `[KEY: VALUE, …]`, or `[:]`
    Map(Vec<[Expr<'a>; 2]>),
    /// `FIRST to LAST by STEP`
    Range(Box<[Expr<'a>; 2]>, Option<Box<Expr<'a>>>),
    Property(Box<Expr<'a>>, Name<'a>),
    /// `fares[castle]`, with no space before the bracket.
    Index(Box<[Expr<'a>; 2]>),
    Call(Name<'a>, Vec<Argument<'a>>),
    /// A call of anything but a name: `butler.greeting(cook)`, `plans[1](bob)`.
    Apply(Box<Expr<'a>>, Vec<Argument<'a>>),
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
    /// `[VALUE for NAME in …]`
    Gathered(Box<Expr<'a>>, Box<Each<'a>>),
    Doing(Vec<Name<'a>>),
    Create(Name<'a>),
    During(Name<'a>),
    Happened(Name<'a>),
    Message(Name<'a>, Vec<(Name<'a>, Expr<'a>)>),
    Try(Box<Attempt<'a>>),
    /// `action take lamp by bob`
    Action(Box<Attempt<'a>>),
}

/// `VALUE`, or `NAME: VALUE`.
#[derive(Debug)]
pub struct Argument<'a> {
    pub label: Option<Name<'a>>,
    pub value: Expr<'a>,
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
    First,
    Any,
    No,
    All,
}

/// `NAME in SOURCE where FILTER order by KEY descending`
#[derive(Debug)]
pub struct Each<'a> {
    pub name: Name<'a>,
    pub source: Expr<'a>,
    pub filter: Option<Expr<'a>>,
    pub order: Option<Expr<'a>>,
    pub is_descending: bool,
}

/// `put_in coin, box by bob quietly`
#[derive(Debug)]
pub struct Attempt<'a> {
    /// A name, or else a value with no arguments after it: `guard.plan`, `plans[1]`, `(pick(plans))`.
    pub action: Expr<'a>,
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
    /// A line that could not be read, with its block.
    Error,
    Say(PrintMode, Expr<'a>),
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
    Ask(Name<'a>, Vec<Argument<'a>>),
    Award(Expr<'a>),
    Win(Option<Expr<'a>>),
    Lose(Option<Expr<'a>>),
    Start(Name<'a>, Expr<'a>),
    /// `start fuse in 5 seconds`
    StartInSeconds(Name<'a>, Expr<'a>),
    Stop(Name<'a>),
    Choices(Box<Menu<'a>>),
    /// Parts one run of choices from the next.
    Then,
    Repeat(Block<'a>),
    Break,
    Talk(Box<DialogueCall<'a>>),
    Divert(Box<DialogueCall<'a>>),
    Raise(Box<DialogueCall<'a>>),
    /// A call that stands alone.
    Run(Expr<'a>),
}

/// How printed text joins what came before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrintMode {
    Say,
    Add,
    Line,
    Note,
    Heading,
}

/// A variable, property, parameter, field or local name: `NAME: TYPE = VALUE`.
#[derive(Debug)]
pub struct Variable<'a> {
    pub name: Name<'a>,
    pub ty: Option<TypeName<'a>>,
    pub value: Option<Expr<'a>>,
    /// The words of a `state`.
    pub states: Vec<Quoted<'a>>,
}

pub type TypeName<'a> = Node<TypeKind<'a>>;

#[derive(Debug)]
pub enum TypeKind<'a> {
    Named(Name<'a>),
    /// `list of TYPE`
    List(Box<TypeName<'a>>),
    /// `map of TYPE to TYPE`
    Map(Box<[TypeName<'a>; 2]>),
    /// `row of TABLE`
    Row(Name<'a>),
    /// `function(TYPE, …) gives TYPE`
    Function(Vec<TypeName<'a>>, Option<Box<TypeName<'a>>>),
}

//! Statements, expressions and prose, with every name resolved.
//!
//! A [`Block`] or [`Formula`] runs in a frame of numbered locals. The first `params` of them are filled from the
//! arguments (an action's slots, or a function's or question's parameters), with `nothing` for any that are missing.
//! The rest start as `nothing`. The runtime checks types again, so wrong code gives a fault and never a panic.

use prithee_language::Form;
use prithee_model::{ActionId, Ending, Join, SmolStr, Style, ThingId};
use prithee_world::{CounterId, PropertyId, ProseId, RelationId, TraitId, Value, VariableId};

use crate::builtin::Builtin;
use crate::id::{FunctionId, QuestionId};
use crate::source::Location;

/// A position in the frame.
pub type Local = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    /// A `state` holds text too.
    Text,
    Truth,
    Direction,
    /// A thing of any kind, a room, a topic, or `nothing`.
    Thing,
    /// What fills a topic slot. It can stand wherever a thing can, and a thing can stand for it.
    Topic,
    List(Box<Type>),
}

/// Statements, with a frame of their own.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub at: Location,
    pub params: u32,
    /// The size of the frame, `params` included.
    pub locals: u32,
    pub statements: Vec<Statement>,
}

/// An expression, with a frame of its own.
#[derive(Clone, Debug)]
pub struct Formula {
    pub at: Location,
    pub params: u32,
    /// The size of the frame, `params` included.
    pub locals: u32,
    pub expr: Expr,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub at: Location,
    pub step: Step,
}

#[derive(Clone, Debug)]
pub enum Step {
    /// Prints any value. Blank text prints nothing.
    Say(Expr, Join),
    /// Says it, and stops the current action as a failure, even from inside a function. With blank text, it says that
    /// the reason has been given already. Outside an action it only ends the rule or handler.
    Refuse(Expr),
    /// `let` and `now … =`. Write `now x += 1` as `x = x + 1`.
    Set(Place, Expr),
    SetTrait(Expr, TraitId, bool),
    SetRelation(RelationId, Expr, Expr, bool),
    /// The thing, and its new holder. `remove` is a move to `nothing`.
    Move(Expr, Expr),
    /// The thing, and one or more texts: its printed name, then its other names.
    Rename(Expr, Vec<Expr>),
    /// The first branch whose condition holds, or else the last list.
    If(Vec<(Expr, Vec<Statement>)>, Vec<Statement>),
    /// The source is listed once, before the first round. The filter is tested as each item's turn comes.
    For(Selection, Vec<Statement>),
    While(Expr, Vec<Statement>),
    /// Ends the block. In an `instead` or `report` rule, the rule has still applied.
    Return(Option<Expr>),
    /// Works out a value and drops it: a `try`, or a call written as a statement, such as `describe_room()`.
    Run(Expr),
    First(Attempt),
    Redirect(Attempt),
    Continue,
    Ask(QuestionId, Vec<Expr>),
    /// Adds to the score if the counter is at zero.
    Award(CounterId, Expr),
    /// `win` and `lose`, with the words to say. They may be blank.
    End(Ending, Expr),
}

/// Something that can be set.
#[derive(Clone, Debug)]
pub enum Place {
    Local(Local),
    Variable(VariableId),
    Property(Expr, PropertyId),
}

/// An action that code attempts.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub action: ActionId,
    /// In slot order. A slot that is missing from the end, or is `nothing`, gets its default if it has one.
    pub args: Vec<Expr>,
    /// Without `by`, the current actor.
    pub actor: Option<Expr>,
    pub quietly: bool,
}

/// `NAME in SOURCE where FILTER`.
#[derive(Clone, Debug)]
pub struct Selection {
    pub local: Local,
    /// A list, or a thing for all that is `in` it.
    pub source: Expr,
    pub filter: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    /// Gives a list. The others give a truth.
    Each,
    Any,
    No,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    /// Any two values. Texts are compared without their styles.
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// Two numbers, two texts, two lists, or a list and an item.
    Add,
    /// Two numbers, two lists, or a list and an item.
    Subtract,
    Multiply,
    /// Rounds down, so that `Modulo` by a positive number is never negative.
    Divide,
    Modulo,
    And,
    Or,
    /// A thing and its holder, or any value and a list.
    In,
    Within,
}

#[derive(Clone, Debug)]
pub enum Expr {
    /// A literal, a named thing or direction, `player`, or prose with no `{…}` in it.
    Constant(Value),
    Local(Local),
    Variable(VariableId),
    Actor,
    Here,
    This,
    /// Reading a property of `nothing` is a fault.
    Property(Box<Expr>, PropertyId),
    /// A trait or kind. It is false of `nothing`.
    Has(Box<Expr>, TraitId),
    Related(RelationId, Box<Expr>, Box<Expr>),
    Not(Box<Expr>),
    /// Write `-x` as `0 - x`.
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// The condition, the value if it holds, and the value if not.
    If(Box<[Expr; 3]>),
    List(Vec<Expr>),
    Every(TraitId),
    Select(Quantifier, Box<Selection>),
    Doing(Vec<ActionId>),
    Create(TraitId),
    /// The function sees its caller's `actor` and `this`.
    Call(FunctionId, Vec<Expr>),
    Builtin(Builtin, Vec<Expr>),
    /// Whether the action was done.
    Try(Box<Attempt>),
    /// Gives text. Varying prose does not count as a change: the runtime holds it still wherever nothing may change.
    Prose(Vec<Prose>),
    /// The prose of a `now`, which is kept unworded if it has a key in [`prose_keys`](crate::Program::prose_keys).
    Deferred(Box<Deferred>),
    /// Gives text. Said or refused directly, it becomes a message event.
    Message(Box<MessageCall>),
}

impl Expr {
    /// The thing that it names outright.
    pub fn named_thing(&self) -> Option<ThingId> {
        if let Self::Constant(value) = self { value.thing() } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Deferred {
    /// The same words, as a formula with the frame of the code around them.
    pub prose: ProseId,
    /// The locals of that code which the words use.
    pub captures: Vec<Local>,
    pub words: Expr,
}

#[derive(Clone, Debug)]
pub struct MessageCall {
    pub id: SmolStr,
    /// Only those written. The runtime adds `actor` and the current action's slots.
    pub args: Vec<(SmolStr, Expr)>,
}

#[derive(Clone, Debug)]
pub enum Prose {
    /// `{line}` is "\n", and a paragraph break is "\n\n".
    Words(Box<str>),
    Value(Expr, Option<Form>),
    /// As [`prithee_language::Writer::verb`] takes it: "be", not "is".
    Verb(SmolStr),
    NumberWords(Expr),
    Styled(Style, Vec<Prose>),
    /// The first branch whose condition holds, or else the last list.
    If(Vec<(Expr, Vec<Prose>)>, Vec<Prose>),
    Vary(Variation, Vec<Vec<Prose>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    Cycle(CounterId),
    /// `{first}A{else}B{end}` is two steps, the second of which may be empty.
    Steps(CounterId),
    Random,
}

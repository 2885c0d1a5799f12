//! The typed tree: statements, expressions and prose, with every name resolved and the type of every value known.
//!
//! A [`Block`] or [`Formula`] runs in a frame of numbered locals. The first `params` of them are filled from the
//! arguments (an action's slots, or a function's or question's parameters), with `nothing` for any that are missing.
//! The rest start as `nothing`. The runtime checks types again, so wrong code gives a fault and never a panic.

use prithee_language::Form;
use prithee_model::{ActionId, Ending, Join, SmolStr, Style, ThingId};
use prithee_world::{CounterId, FunctionId, PropertyId, ProseId, RecordId, RelationId, TraitId, Value, VariableId};
use serde::{Deserialize, Serialize};

use crate::builtin::Builtin;
use crate::id::QuestionId;
use crate::routine::Lowered;
use crate::source::{Extent, Location};
use crate::types::TypeId;

/// A position in the frame.
pub type Local = u32;

/// Statements, with a frame of their own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Block {
    pub at: Location,
    pub params: u32,
    /// The size of the frame, `params` included.
    pub locals: u32,
    pub statements: Vec<Statement>,
    #[serde(skip)]
    pub lowered: Lowered,
}

impl Block {
    /// The value that it returns, if that is all that it does.
    pub fn only_value(&self) -> Option<&Expr> {
        if let [Statement { kind: StatementKind::Return(value), .. }] = &self.statements[..] {
            value.as_ref()
        } else {
            None
        }
    }
}

/// An expression, with a frame of its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Formula {
    pub at: Location,
    pub params: u32,
    /// The size of the frame, `params` included.
    pub locals: u32,
    pub expr: Expr,
    #[serde(skip)]
    pub lowered: Lowered,
}

impl Formula {
    pub fn new(at: Location, params: u32, locals: u32, expr: Expr) -> Self {
        Self { at, params, locals, expr, lowered: Lowered::default() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Statement {
    pub at: Location,
    pub kind: StatementKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(u8)]
pub enum StatementKind {
    /// Prints any value. Blank text prints nothing.
    Say(Expr, Join),
    /// Says it, and stops the current action as a failure, even from inside a function. With blank text, it says that
    /// the reason has been given already. Outside an action it only ends the rule or handler.
    Refuse(Expr),
    /// `let` and `now … =`.
    Set(Place, Expr),
    /// `now … +=` and `-=`. The place is found once, and read before the value is worked out.
    Update(Place, BinaryOp, Expr),
    SetTrait(Expr, TraitId, bool),
    SetRelation(RelationId, Expr, Expr, bool),
    /// The thing, and its new holder. `remove` is a move to `nothing`.
    Move(Expr, Expr),
    /// The thing, and one or more texts: its printed name, then its other names.
    Rename(Expr, Vec<Expr>),
    /// The first branch whose condition holds, or else the last list.
    If(Vec<(Expr, Vec<Statement>)>, Vec<Statement>),
    /// The source is listed and put in order once, before the first round. With no order, the filter is tested as each
    /// item's turn comes.
    For(Selection, Vec<Statement>),
    While(Expr, Vec<Statement>),
    /// Leaves the innermost loop.
    Break,
    /// Ends the block. In an `instead` or `report` rule, the rule has still applied.
    Return(Option<Expr>),
    /// Works out a value and drops it: a `try`, or a call written as a statement, such as `describe_room()`.
    Run(Expr),
    First(Attempt),
    Redirect(Attempt),
    Continue,
    /// Begins a cue or a host function: sends the cue, or returns what the host gives, if it supplies the function.
    Host(FunctionId),
    Ask(QuestionId, Vec<Expr>),
    /// Adds to the score if the counter is at zero.
    Award(CounterId, Expr),
    /// Sets or clears the counter that says that a once-only choice has been used.
    Mark(CounterId, bool),
    /// `win` and `lose`, with the words to say. They may be blank.
    End(Ending, Expr),
}

/// Something that can be set: a whole variable, or one cell inside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place<E = Expr> {
    pub root: Root<E>,
    /// Each step, with the type of what it comes to.
    pub path: Vec<(Access<E>, TypeId)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Root<E = Expr> {
    Local(Local),
    Variable(VariableId),
    Property(E, PropertyId),
}

impl From<Root> for Place {
    fn from(root: Root) -> Self {
        Self { root, path: Vec::new() }
    }
}

/// One step into a value.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Access<E = Expr> {
    /// A record's field, by position. To reach one of `nothing` is a fault.
    Field(usize),
    /// A list's item, counted from 1. Any other position is a fault.
    Position(E),
    /// A table's first row with this in its first column. If there is none, it reads as `nothing`, and cannot be set.
    Row(E),
    /// A map's entry. A missing one is set as if it were blank. It reads as `nothing` if its type allows, or else is a
    /// fault.
    Key(E),
    /// The item that a `for` has come to, which is only ever set. It is a fault if the list has changed so that another
    /// is at that position now. Afterwards `item` holds the item as it has become.
    Current { item: Local, position: Local },
}

/// An action that code attempts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    /// Usually an [`ExprKind::Action`], whose arguments need not be made fit to keep.
    pub action: Expr,
    /// Without `by`, the action's own actor.
    pub actor: Option<Expr>,
    pub quietly: bool,
}

impl Attempt {
    /// The action, if it is written out.
    pub fn written(&self) -> Option<&ActionCall> {
        if let ExprKind::Action(call) = &self.action.kind { Some(call) } else { None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ActionCall {
    pub action: ActionId,
    /// In slot order. A slot that is missing from the end, or is `nothing`, gets its default if it has one.
    pub args: Vec<Expr>,
    /// Without `by`, the current actor.
    pub actor: Option<Expr>,
}

/// `NAME in SOURCE where FILTER order by KEY`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Selection {
    pub local: Local,
    /// Is given each item's position in the source, counted from 0, for [`Access::Current`].
    pub position: Option<Local>,
    /// A list, a map for its keys, or a thing for all that is `in` it.
    pub source: Expr,
    pub filter: Option<Expr>,
    /// Items with equal keys keep their order.
    pub order: Option<Expr>,
    pub is_descending: bool,
    /// What [`Quantifier::Each`] lists in place of the item.
    pub gives: Option<Expr>,
    /// In the body of a `for`, `this` is the item.
    pub is_this: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantifier {
    /// Gives a list.
    Each,
    /// Gives an item. With none it gives `nothing` if the type allows, or else is a fault.
    First,
    Any,
    No,
    All,
}

/// Where one side is a decimal or an amount, the other may be a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    /// Any two values. Texts are compared without their styles.
    Equal,
    NotEqual,
    /// These four take any two values of a type that has an order.
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// Two quantities, two texts, two lists, or two maps. An item is added as a list of one.
    Add,
    /// Two quantities, two lists, or a map and a list of keys.
    Subtract,
    Multiply,
    /// Of two numbers it rounds down, so that `Modulo` by a positive number is never negative.
    Divide,
    Modulo,
    And,
    Or,
    /// A thing and its holder, any value and a list, a key and a map, or a value and a range with no step, which it
    /// need only lie between the ends of.
    In,
    Within,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: TypeId,
    /// Only tools that have the source use it.
    #[serde(skip)]
    pub extent: Extent,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(u8)]
pub enum ExprKind {
    /// A literal, anything named outright, or prose with no `{…}` in it.
    Constant(Value),
    Local(Local),
    Variable(VariableId),
    Actor,
    Here,
    This,
    /// Reading a property of `nothing` is a fault.
    Property(Box<Expr>, PropertyId),
    /// A field, item, row or entry.
    Cell(Box<Expr>, Box<Access>),
    /// A trait or kind. It is false of `nothing`.
    Has(Box<Expr>, TraitId),
    /// Whether an action value is of this action.
    IsAction(Box<Expr>, ActionId),
    Related(RelationId, Box<Expr>, Box<Expr>),
    Not(Box<Expr>),
    /// Write `-x` as `0 - x`.
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// The condition, the value if it holds, and the value if not.
    If(Box<[Expr; 3]>),
    /// A number, as the decimal or amount that this node's type is.
    Widen(Box<Expr>),
    /// A value that must turn out to be of this node's type, or there is a fault. See
    /// [`Types::admits`](crate::Types::admits).
    Narrow(Box<Expr>),
    List(Vec<Expr>),
    /// The ends and any step. Without one it goes by 1, or from one named value to the next.
    Range(Box<[Expr; 2]>, Option<Box<Expr>>),
    /// The fields are made fit to keep.
    Record(RecordId, Vec<Expr>),
    Map(Vec<[Expr; 2]>),
    Action(Box<ActionCall>),
    Every(TraitId),
    Select(Quantifier, Box<Selection>),
    Doing(Vec<ActionId>),
    /// Whether [`StatementKind::Mark`] has set it.
    Marked(CounterId),
    Create(TraitId),
    /// The function sees its caller's `actor` and `this`.
    Call(FunctionId, Vec<Expr>),
    /// A call of a function value. To call `nothing` is a fault.
    Apply(Box<Expr>, Vec<Expr>),
    Builtin(Builtin, Vec<Expr>),
    /// Whether the action was done.
    Try(Box<Attempt>),
    /// Gives text. Neither varying prose nor a draw within prose counts as a change: the runtime holds them still
    /// wherever nothing may change.
    Prose(Vec<Prose>),
    /// The prose of a `now`, which is kept unworded if its [`Passage`](crate::Passage) has a key.
    Deferred(Box<Deferred>),
    /// Gives text. Said or refused directly, it becomes a message event.
    Message(Box<MessageCall>),
}

impl Expr {
    pub fn new(kind: ExprKind, ty: TypeId, extent: Extent) -> Self {
        Self { kind, ty, extent }
    }

    /// Its value, if that is written outright.
    pub fn constant(&self) -> Option<&Value> {
        if let ExprKind::Constant(value) = &self.kind { Some(value) } else { None }
    }

    /// The conditions that `and` joins in it, or else itself.
    pub fn terms(&self) -> Vec<&Self> {
        match &self.kind {
            ExprKind::Binary(BinaryOp::And, left, right) => [left.terms(), right.terms()].concat(),
            _ => vec![self],
        }
    }

    /// The thing that it names outright.
    pub fn named_thing(&self) -> Option<ThingId> {
        self.constant()?.thing()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deferred {
    /// The same words, as a formula with the frame of the code around them.
    pub prose: ProseId,
    /// The locals of that code which the words use.
    pub captures: Vec<Local>,
    pub words: Expr,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MessageCall<E = Expr> {
    pub id: SmolStr,
    /// Only those written. The runtime adds `actor` and the current action's slots.
    pub args: Vec<(SmolStr, E)>,
    /// It is the language's wording that is wanted, though the story has its own.
    pub is_original: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variation {
    Cycle(CounterId),
    /// `{first}A{else}B{end}` is two steps, the second of which may be empty.
    Steps(CounterId),
    Random,
}

//! What a file declares.

use super::code::{Block, Expr, Name, Node, Quoted, TypeName, Variable};
use super::dialogue::Dialogue;
use crate::error::SyntaxError;
use crate::span::Span;

/// One file. Every token of it lies in one of its items, whatever is wrong with them.
#[derive(Debug, Default)]
pub struct Module<'a> {
    pub items: Vec<Node<Item<'a>>>,
    /// In the order of the source.
    pub errors: Vec<SyntaxError>,
    /// It has a dialogue, or a line that belongs in one.
    pub has_dialogue: bool,
    /// The stretches that an error makes untrustworthy. What the tree has there is a best guess, for editors, and a
    /// name that seems to be missing may be declared in one.
    pub broken: Vec<Span>,
    /// The language's own words that could stand where [`CURSOR`](crate::CURSOR) does.
    pub expected: Vec<&'static str>,
    /// It has a `now player = …`.
    pub sets_player: bool,
}

#[derive(Debug)]
pub enum Item<'a> {
    /// A line that could not be read, with its block.
    Error,
    Story(Quoted<'a>, Vec<Node<StoryLine<'a>>>),
    /// `use weather`, or `use "../shared/weather"`.
    Use(Quoted<'a>, Locator),
    /// `private` before any declaration of a name.
    Private(Box<Item<'a>>),
    /// Declarations that count only in a story in this language.
    InLanguage(Name<'a>, Vec<Node<Item<'a>>>),
    Thing(Box<Thing<'a>>),
    Kind(Box<Thing<'a>>),
    Traits(Vec<Name<'a>>),
    Variable(Box<Variable<'a>>),
    /// `lasting var` or `lasting state`.
    Lasting(Box<Variable<'a>>),
    Property(Box<Variable<'a>>),
    /// Their names, and the words after `is`.
    Relations(Vec<Name<'a>>, Vec<Name<'a>>),
    Function(Box<Function<'a>>),
    Values(Name<'a>, Vec<NamedValue<'a>>),
    /// `record debt(lender, sum: number, is_due = false)`
    Record(Name<'a>, Vec<Variable<'a>>),
    Table(Box<Table<'a>>),
    /// Formats on the first line are the first of its lines.
    Unit(Name<'a>, Vec<Node<UnitLine<'a>>>),
    Direction(Box<Direction<'a>>),
    Word(Box<Word<'a>>),
    Timer(Name<'a>, Block<'a>),
    Scene(Name<'a>, Vec<Node<SceneLine<'a>>>),
    Message(Box<Message<'a>>),
    Action(Action<'a>),
    Extend(Action<'a>),
    /// More rows for a table.
    ExtendTable(Name<'a>, Vec<Node<Vec<Expr<'a>>>>),
    Rule(Box<Rule<'a>>),
    Question(Box<Question<'a>>),
    Goal(Box<Goal<'a>>),
    Dialogue(Box<Dialogue<'a>>),
    /// The old name, and the new.
    Renamed(Name<'a>, Name<'a>),
    /// `replace function …` and the like.
    Replace(Box<Item<'a>>),
    ReplacePart(Box<Replacement<'a>>),
}

/// `goal light "How can I see?"`
#[derive(Debug)]
pub struct Goal<'a> {
    pub id: Name<'a>,
    pub title: Expr<'a>,
    pub lines: Vec<Node<GoalLine<'a>>>,
}

#[derive(Debug)]
pub enum GoalLine<'a> {
    Error,
    When(Expr<'a>),
    Until(Expr<'a>),
    Hint(Expr<'a>),
}

/// How a `use` says where its package is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locator {
    Name,
    Path,
}

/// `message ID in LANGUAGE "…"`
#[derive(Debug)]
pub struct Message<'a> {
    pub id: Name<'a>,
    pub language: Option<Name<'a>>,
    pub text: Expr<'a>,
}

/// `warm "warm", "tepid"`.
#[derive(Debug)]
pub struct NamedValue<'a> {
    pub id: Name<'a>,
    pub words: Vec<Quoted<'a>>,
}

/// `table fares(place, price: decimal)`, or `table ledger of debt`.
#[derive(Debug)]
pub struct Table<'a> {
    pub id: Name<'a>,
    pub record: Option<Name<'a>>,
    pub columns: Vec<Variable<'a>>,
    pub rows: Vec<Node<Vec<Expr<'a>>>>,
}

#[derive(Debug)]
pub enum UnitLine<'a> {
    /// A line that could not be read, with its block.
    Error,
    /// `also "0 ft 0 in", "0' 0" = 12, 1`. The sizes are numbers or decimals, as they are written.
    Formats { is_printed: bool, formats: Vec<Quoted<'a>>, sizes: Vec<Name<'a>> },
    /// `clock`, or `clock "am", "pm" by duration`.
    Clock(Vec<Quoted<'a>>, Option<Name<'a>>),
}

#[derive(Debug)]
pub enum StoryLine<'a> {
    /// A line that could not be read, with its block.
    Error,
    Opening(Expr<'a>),
    Start(Name<'a>),
    Player(Name<'a>),
    /// `author "…"` and the like.
    Detail(Name<'a>, Quoted<'a>),
    Language(Name<'a>),
    Narration(Vec<Name<'a>>),
    MaxScore(i64),
    Setting(Name<'a>, Name<'a>),
    Omit(Vec<Name<'a>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Thing,
    Room,
    Player,
    Region,
}

/// A thing, a room, the player or a kind.
#[derive(Debug)]
pub struct Thing<'a> {
    pub class: Class,
    pub id: Name<'a>,
    pub name: Option<Quoted<'a>>,
    pub qualities: Box<[Quality<'a>]>,
    pub members: Box<[Node<Member<'a>>]>,
}

/// A trait or kind after `is`.
#[derive(Clone, Copy, Debug)]
pub struct Quality<'a> {
    pub name: Name<'a>,
    pub is_denied: bool,
}

#[derive(Debug)]
pub enum Member<'a> {
    /// A line that could not be read, with its block.
    Error,
    Description(Box<Expr<'a>>),
    Also(Vec<Quoted<'a>>),
    Plural(Box<Quoted<'a>>),
    Article(Box<Quoted<'a>>),
    Copies(i64),
    Variable(Box<Variable<'a>>),
    Set(Box<Assignment<'a>>),
    FoundIn(Vec<Name<'a>>),
    StartsIn(Name<'a>),
    Exit(Box<Exit<'a>>),
    Thing(Box<Thing<'a>>),
    Rule(Box<Rule<'a>>),
    Topic(Box<Topic<'a>>),
    Dialogue(Box<Dialogue<'a>>),
}

/// `NAME = VALUE` or `NAME VALUE`. The second is also how a blocked exit reads: `west "No."`.
#[derive(Debug)]
pub struct Assignment<'a> {
    pub name: Name<'a>,
    pub has_equals: bool,
    pub value: Expr<'a>,
}

#[derive(Debug)]
pub struct Exit<'a> {
    pub direction: Name<'a>,
    pub to: Name<'a>,
    pub door: Option<Name<'a>>,
    pub is_one_way: bool,
    pub guard: Option<Box<Guard<'a>>>,
}

/// `CONDITION else REFUSAL`
#[derive(Debug)]
pub struct Guard<'a> {
    pub condition: Expr<'a>,
    pub refusal: Option<Expr<'a>>,
}

#[derive(Debug)]
pub struct Topic<'a> {
    pub id: Name<'a>,
    pub names: Vec<Quoted<'a>>,
    pub about: Vec<Name<'a>>,
    pub qualities: Box<[Quality<'a>]>,
    pub when: Option<Expr<'a>>,
    /// The `var` and `state` lines that its block starts with.
    pub properties: Vec<Node<Variable<'a>>>,
    pub body: Block<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionClass {
    Function,
    Condition,
    Adjective,
}

/// What the program that hosts a story has to do with one of its functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostRole {
    /// `cue`
    Receives,
    /// `host function`
    Supplies,
}

/// A function, condition or adjective. `= VALUE` is read as a block that returns it.
#[derive(Debug)]
pub struct Function<'a> {
    pub class: FunctionClass,
    pub name: Name<'a>,
    pub parameters: Vec<Variable<'a>>,
    pub words: Vec<Quoted<'a>>,
    pub gives: Option<TypeName<'a>>,
    pub is_formula: bool,
    pub host: Option<HostRole>,
    pub body: Block<'a>,
}

#[derive(Debug)]
pub struct Direction<'a> {
    pub id: Name<'a>,
    pub words: Vec<Quoted<'a>>,
    pub opposite: Option<Name<'a>>,
}

#[derive(Debug)]
pub struct Word<'a> {
    pub text: Quoted<'a>,
    pub class: Name<'a>,
    pub lines: Vec<Node<WordLine<'a>>>,
}

#[derive(Debug)]
pub enum WordLine<'a> {
    /// A line that could not be read, with its block.
    Error,
    Also(Vec<Quoted<'a>>),
    Value(Quoted<'a>),
    Property(Name<'a>, Quoted<'a>),
    Context(Name<'a>, Quoted<'a>),
}

#[derive(Debug)]
pub enum SceneLine<'a> {
    /// A line that could not be read, with its block.
    Error,
    Begins(Expr<'a>),
    /// With what follows its colon, if it has one.
    Ends(Expr<'a>, Block<'a>),
    Recurring,
    OnBegin(Block<'a>),
    OnEnd(Block<'a>),
}

#[derive(Debug)]
pub struct Action<'a> {
    pub id: Name<'a>,
    pub lines: Vec<Node<ActionLine<'a>>>,
}

#[derive(Debug)]
pub enum ActionLine<'a> {
    /// A line that could not be read, with its block.
    Error,
    Grammar {
        overrides: bool,
        patterns: Vec<Quoted<'a>>,
        when: Option<Expr<'a>>,
    },
    Slot(Name<'a>, Vec<Name<'a>>),
    Mark(&'a str),
    Step(Option<Name<'a>>, ActionPart<'a>),
}

/// A part of an action that can be named and replaced.
#[derive(Debug)]
pub enum ActionPart<'a> {
    Expect(Expr<'a>),
    Prefer(Expr<'a>),
    Offer(Expr<'a>),
    All(Expr<'a>),
    Default(Name<'a>, Expr<'a>),
    Need(Block<'a>),
    Check(Guard<'a>),
    Do(Block<'a>),
    Report(Block<'a>),
}

/// `replace OWNER.NAME`, and what goes in its place.
#[derive(Debug)]
pub struct Replacement<'a> {
    pub owner: Name<'a>,
    pub name: Name<'a>,
    pub with: Vec<Node<Substitute<'a>>>,
}

#[derive(Debug)]
pub enum Substitute<'a> {
    /// A line that could not be read, with its block.
    Error,
    Step(ActionPart<'a>),
    Rule(Box<Rule<'a>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Before,
    Allow,
    Instead,
    Report,
    After,
    Failed,
    EveryTurn,
    Start,
    /// `on FUNCTION`, where the function stands in for the actions.
    Call,
}

#[derive(Debug)]
pub struct Rule<'a> {
    pub phase: Phase,
    /// The line that opens it.
    pub header: Span,
    pub name: Option<Name<'a>>,
    /// `any` is among these like any other word, since an action may have that name.
    pub actions: Vec<Name<'a>>,
    pub except: Vec<Name<'a>>,
    /// For each slot, its alternatives.
    pub arguments: Vec<Vec<Target<'a>>>,
    pub actor: Vec<Target<'a>>,
    pub when: Option<Expr<'a>>,
    pub body: Block<'a>,
}

/// `lamp`, `any`, or `any candle`. A part is one name, with its dots: `chest.lid`.
#[derive(Clone, Copy, Debug)]
pub struct Target<'a> {
    pub name: Name<'a>,
    pub follows_any: bool,
}

#[derive(Debug)]
pub struct Question<'a> {
    pub id: Name<'a>,
    pub parameters: Vec<Variable<'a>>,
    pub class: Name<'a>,
    pub prompt: Expr<'a>,
    pub lines: Vec<Node<QuestionLine<'a>>>,
}

#[derive(Debug)]
pub enum QuestionLine<'a> {
    /// A line that could not be read, with its block.
    Error,
    On(Name<'a>, Block<'a>),
    Option {
        label: Expr<'a>,
        when: Option<Expr<'a>>,
        body: Block<'a>,
    },
    Range(i64, i64),
    Among(Expr<'a>),
    Source(Name<'a>),
    Priority(i64),
    Timeout(i64),
    Insistent,
}

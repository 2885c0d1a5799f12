//! A compiled story. It never changes, and any number of games can share it.
//!
//! The compiler fills in a [`Program`], starting from [`Program::new`], and [`Story::new`] indexes it.

mod action;
mod atlas;
mod builtin;
mod code;
mod edition;
mod id;
mod lexicon;
mod mark;
mod parts;
mod program;
mod rule_index;
mod source;
mod start;
mod story;
mod thing;
mod watch;

pub use action::{
    Action, Filter, Grammar, Match, Phase, Preference, Question, QuestionOption, Rule, Slot, SlotType, This, Topic,
    TurnRule,
};
pub use atlas::{Atlas, Gate, Obstacles};
pub use builtin::{Builtin, Effect, Shape, Signature};
pub use code::{
    Attempt, BinaryOp, Block, Deferred, Expr, Formula, Local, MessageCall, Place, Prose, Quantifier, Selection,
    Statement, Step, Type, Variation,
};
pub use edition::{Cast, Landmark, Rename, lasting_hash, mark, marks_in, sketch, source_words};
pub use id::{AdjectiveId, FunctionId, ModuleId, QuestionId, RuleId};
pub use lexicon::Lexicon;
pub use mark::Mark;
pub use program::{About, Adjective, Direction, Function, LIBRARY_PREFIX, Program, Replacement, Variable, Word};
pub use rule_index::RuleIndex;
pub use source::{Location, Module, Problem, Severity};
pub use story::{Hooks, Story};
pub use thing::{Exit, State, Template, Thing, Trait};
pub use watch::{Note, Watcher};

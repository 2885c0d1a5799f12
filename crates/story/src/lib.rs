//! A compiled story. It never changes, and any number of games can share it.
//!
//! The compiler fills in a [`Program`], starting from [`Program::new`], and [`Story::new`] indexes it.

mod action;
mod builtin;
mod code;
mod digest;
mod edition;
mod format;
mod hooks;
mod id;
mod lexicon;
pub mod map;
mod mark;
mod media;
mod move_index;
mod parts;
mod phrasebook;
mod program;
mod real_timer;
mod renamings;
mod routes;
pub mod routine;
mod rule_index;
mod source;
mod start;
mod story;
mod telling;
mod thing;
mod type_names;
mod types;
mod unit;
pub mod walk;
mod watch;
mod words;

pub use action::{
    Action, DIALOGUE_PREFIX, Filter, Grammar, Match, Phase, Preference, Question, QuestionOption, Rule, Slot, Stage,
    This, Topic, TurnRule,
};
pub use builtin::{Builtin, Effect, Signature};
pub use code::{
    Access, ActionCall, Attempt, BinaryOp, Block, Deferred, Expr, ExprKind, Formula, Local, MessageCall, Place, Prose,
    Quantifier, Root, Selection, Statement, StatementKind, Variation,
};
pub use edition::{
    Fingerprint, Landmark, Rename, SaveContext, mark, marks_in, sketch, source_words, stable_hash, stem,
};
pub use format::{decimals_in, formatted, read_decimal, write_decimal};
pub use hooks::Hooks;
pub use id::{AdjectiveId, ModuleId, PackageId, QuestionId, RuleId};
pub use lexicon::Lexicon;
pub use mark::Mark;
pub use media::{has_media_ending, is_file_name};
pub use move_index::{ActionMoves, Condition, MoveIndex, RuleTarget, SlotSet, WhenRuleApplies};
pub use phrasebook::{Family, Phrasebook, Piece};
pub use prithee_parser::SlotKind;
pub use prithee_world::FunctionId;
pub use program::{
    About, Adjective, Direction, Function, HostRole, LIBRARY_PREFIX, PACKAGE_JOINER, Passage, Program, RelationManner,
    Replacement, Variable, Word, unpackaged,
};
pub use real_timer::RealTimer;
pub use renamings::{Overlay, Renamings};
pub use routes::{Gate, Obstacles, Route, RouteFinder};
pub use rule_index::{RuleIndex, Rules};
pub use source::{Extent, Location, Module, Problem, Severity};
pub use story::Story;
pub use telling::Telling;
pub use thing::{Declared, Exit, Part, Template, Thing, Trait};
pub use types::{Bound, Field, NamedValue, Record, StateWords, Type, TypeId, Types, ValueSet, ValueSetId};
pub use unit::{Notation, Unit};
pub use watch::{Note, Watcher};

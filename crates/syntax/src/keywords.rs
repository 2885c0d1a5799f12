//! The words that have a meaning in some place, though none is reserved. A place's words come in groups, since places
//! share them.

/// The words that can start a line in one place.
pub type Starters = &'static [&'static [&'static str]];

/// What starts a rule about actions.
pub const PHASES: &[&str] = &["before", "allow", "instead", "report", "after", "failed"];
/// The declarations that `replace` can come before.
pub const REPLACEABLE: &[&str] = &["function", "condition", "adjective", "action", "question"];
/// Those whose replacement keeps its type, and changes how it starts or is written.
pub const RESTATABLE: &[&str] = &["var", "unit"];
/// What declares a name, both at the top level and in a thing.
const NESTABLE: &[&str] = &["thing", "room", "var", "state"];
/// What declares a name, only at the top level.
const OUTERMOST: &[&str] = &[
    "kind",
    "trait",
    "property",
    "relation",
    "direction",
    "timer",
    "scene",
    "values",
    "record",
    "table",
    "unit",
    "region",
    "lasting",
    "cue",
    "host",
    "dialogue",
];
/// The parts of an action that can be named and replaced.
const STEPS: &[&str] = &["expect", "prefer", "offer", "all", "default", "need", "check", "do", "report"];
/// The lines of an action that are one word.
pub const MARKS: &[&str] = &[
    "meta",
    "risky",
    "glance",
    "repeatable",
    "urgent",
    "examines",
    "lists_exits",
    "waits",
    "waits_long",
    "travels",
    "opens",
    "enters",
    "takes",
];
/// The statements of dialogues.
pub const DIALOGUE: &[&str] = &["choice", "sticky", "then", "repeat", "break", "talk", "divert", "raise"];
/// The lines that tell of a thing, and hold no block.
pub const DETAILS: &[&str] = &["also", "plural", "article", "copies", "found_in", "starts_in"];
/// What can follow a value. Each is a name instead when no value follows it.
pub const JOINING: &[&str] = &["is", "in", "within", "and", "or", "mod", "if", "else", "when", "where", "to", "by"];
/// What can open a value, when the right things follow it.
pub const PREFIXES: &[&str] = &[
    "not", "every", "each", "first", "any", "no", "all", "doing", "create", "during", "happened", "message", "try",
    "action",
];

pub const FILE: Starters = &[
    &["story", "player", "word", "message", "extend", "replace", "renamed", "use", "private", "goal", "in"],
    NESTABLE,
    OUTERMOST,
    REPLACEABLE,
    PHASES,
    &["every", "on"],
];
pub const STORY: Starters = &[
    &["start", "player", "language", "narration", "max_score", "setting", "omit"],
    &["author", "headline", "genre", "blurb", "published", "ifid"],
];
pub const THING: Starters = &[NESTABLE, &["player", "topic"], DETAILS, PHASES, &["every"]];
pub const ACTION: Starters = &[&["grammar", "slot"], STEPS, MARKS];
pub const SUBSTITUTE: Starters = &[STEPS];
pub const QUESTION: Starters = &[&["on", "option", "range", "among", "source", "priority", "timeout", "insistent"]];
pub const SCENE: Starters = &[&["begins", "ends", "recurring", "on"]];
pub const GOAL: Starters = &[&["when", "until"]];
pub const WORD: Starters = &[&["also", "value", "property", "context"]];
pub const UNIT: Starters = &[&["also", "clock"]];
pub const CODE: Starters = &[
    &["say", "add", "line", "note", "heading", "refuse"],
    &["now", "move", "remove", "rename", "let"],
    &["if", "else", "for", "while", "return"],
    &["try", "first", "redirect", "continue"],
    &["ask", "award", "win", "lose", "start", "stop"],
    DIALOGUE,
];
/// What declares a name at the top level, and so can follow `private`.
pub const NAMING: Starters = &[NESTABLE, OUTERMOST, REPLACEABLE];

/// Each word of every group.
pub fn each(starters: Starters) -> impl Iterator<Item = &'static str> {
    starters.iter().copied().flatten().copied()
}

pub fn has(starters: Starters, word: &str) -> bool {
    starters.iter().any(|group| group.contains(&word))
}

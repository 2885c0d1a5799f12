//! What a story's code asks of the engine, which acts on it once the command is over.

use prithee_model::ThingId;
use prithee_story::QuestionId;
use prithee_world::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Ask {
        question: QuestionId,
        args: Vec<Value>,
    },
    /// Ask the player what to do with a thing.
    AskVerb(ThingId),
    /// Let the pronouns stand for a thing.
    Refer(ThingId),
    /// Do the turn's action again, this many times.
    Repeat(i64),
    ShowMap,
    Quit,
    Restart,
    Undo,
    /// The slot as it was typed, if one was named.
    Save(Option<String>),
    Restore(Option<String>),
    ListSaves,
    Transcript(bool),
    /// A name and a value, for [`Settings::set`](prithee_model::Settings::set).
    Setting(String, String),
    ShowSettings,
}

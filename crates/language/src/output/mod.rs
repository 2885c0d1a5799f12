//! Wording: names, articles, agreement, lists and messages.

mod catalog;
mod forms;
mod names;
mod narrate;
mod numbers;
mod verbs;
mod writer;

pub(crate) use catalog::Catalog;
pub use forms::Form;
pub(crate) use forms::Forms;
pub(crate) use narrate::narrate;
pub use writer::Writer;

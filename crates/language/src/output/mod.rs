//! Wording: names, articles, agreement, lists and messages.

mod catalog;
mod checking;
mod declension;
mod forms;
mod inflection;
mod liaison;
mod names;
mod narrate;
mod numbers;
mod parts;
mod phrases;
mod plurals;
mod selection;
mod verbs;
mod writer;

pub(crate) use catalog::Catalog;
pub(crate) use checking::Outline;
pub use forms::Form;
pub(crate) use forms::Forms;
pub(crate) use inflection::Class;
pub(crate) use narrate::narrate;
pub use writer::Writer;

//! The parser alone, for a game that keeps its own world and rules. It needs no story.
//!
//! Declare the actions in a [`Grammar`], implement [`World`], and give each typed line to a [`Parser`]. It answers with
//! [`Step`]s: things to do, to say and to ask. `examples/own_world.rs` is a whole game.
//!
//! ```
//! use prithee::parser::{Action, Grammar, Id, Parser, Slot, Step, Thing, World};
//!
//! struct Shelf(Vec<&'static str>);
//!
//! impl World for Shelf {
//!     fn player(&self) -> Id {
//!         0
//!     }
//!     fn scope(&self) -> Vec<Id> {
//!         (0..self.0.len() as Id).collect()
//!     }
//!     fn describe(&self, thing: Id) -> Thing {
//!         Thing::new(self.0[thing as usize])
//!     }
//! }
//!
//! let shelf = Shelf(vec!["", "red ball", "blue ball"]);
//! let kick = Action::new("kick").slot("item", Slot::Thing).pattern("kick|punt <item>");
//! let mut parser = Parser::new(Grammar::english().action(kick)?);
//!
//! parser.input("punt the ball");
//! let Some(Step::Ask(query)) = parser.step(&shelf) else { panic!("there are two") };
//! assert_eq!(query.options, ["the red ball", "the blue ball"]);
//!
//! parser.input("the second one");
//! let Some(Step::Do(command)) = parser.step(&shelf) else { panic!("that settles it") };
//! assert_eq!((command.action(), command.things("item")), ("kick", &[2][..]));
//! assert_eq!(parser.step(&shelf), None);
//! # Ok::<(), prithee::parser::GrammarError>(())
//! ```

mod conversation;
mod dialogue;
mod grammar;
mod observations;
mod save;
mod scene;
mod step;
mod world;

pub use dialogue::Parser;
pub use grammar::{Action, Grammar, GrammarError, Slot};
pub use step::{Command, Remark, Step};
pub use world::{Fit, Id, Quality, Thing, World};

//! Directions, and their opposites.

use prithee_model::DirectionId;
use prithee_story::Direction;
use prithee_syntax::tree;

use super::outline::Outline;
use crate::compiler::Compiler;
use crate::limits;
use crate::names::{Layer, Space, Symbol};

impl<'a> Compiler<'a, '_> {
    /// A story's direction takes the place of the library's of that name, so that a library with more of them still
    /// compiles an older story. `None` once there are too many.
    pub fn declare_direction(&mut self, tree: &'a tree::Direction<'a>, outline: &mut Outline<'a>) -> Option<()> {
        let name = tree.id;
        let (at, words) = (self.at(name.span), self.words_or_id(&tree.words, name));
        let direction = Direction { key: name.text.into(), at, words, opposite: None };
        let id = match self.hidden_by(Space::Direction, name.text).and_then(Symbol::direction) {
            Some(id) => {
                let message =
                    format!("this takes the place of the library's `{}`, with its words and opposite", name.text);
                self.warn("hides-library", name.span, message, "use the library's, or choose another name".to_owned());
                (self.program.directions[id.index()], outline.directions[id.index()]) = (direction, self.here(tree));
                id
            }
            None if outline.directions.len() == limits::DIRECTIONS => {
                let message = format!("there can be at most {} directions", limits::DIRECTIONS);
                self.error("too-many", name.span, message, "for a way that only one room has, write an action");
                return None;
            }
            None => {
                self.program.directions.push(direction);
                outline.directions.push(self.here(tree));
                DirectionId::at(outline.directions.len() - 1)
            }
        };
        self.define(Space::Direction, name, Symbol::Direction(id));
        Some(())
    }

    /// One of the library's pairs stands only if the story has declared neither direction.
    pub fn pair_directions(&mut self, outline: &Outline<'a>) {
        for (this, &direction) in (0..).map(DirectionId).zip(&outline.directions) {
            let Some(name) = self.enter(direction).opposite else { continue };
            let Some(other) = self.direction_named(name) else { continue };
            if self.layer() == Layer::Library && !self.program.is_library(self.program.directions[other.index()].at) {
                continue;
            }
            for (one, another) in [(this, other), (other, this)] {
                let direction = &mut self.program.directions[one.index()];
                if *direction.opposite.get_or_insert(another) != another {
                    let message = format!("`{}` already has another opposite", direction.key);
                    self.error("conflicting-exits", name.span, message, "a direction can have only one opposite");
                }
            }
        }
    }
}

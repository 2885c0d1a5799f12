//! Directions, and their opposites.

use prithee_model::DirectionId;
use prithee_story::Direction;
use prithee_syntax::tree;

use super::{Declarer, words_or_id};
use crate::limits;
use crate::symbol::{Space, Symbol};

impl<'a> Declarer<'a> {
    /// A story's direction takes the place of the library's of that name, so that a library with more of them still
    /// compiles an older story. `None` once there are too many.
    pub fn declare_direction(&mut self, tree: &'a tree::Direction<'a>) -> Option<()> {
        let name = tree.id;
        let (at, words) = (self.cx.at(name.span), words_or_id(self.cx, &tree.words, name));
        let direction = Direction { key: name.text.into(), at, words, opposite: None };
        let id = match self.hidden(Space::Direction, name).and_then(|(it, owner)| Some((it.direction()?, owner))) {
            Some((id, owner)) => {
                let message = format!("this takes the place of {owner}'s `{}`, with its words and opposite", name.text);
                self.cx.warn("hides-library", name.span, message, format!("use {owner}'s, or choose another name"));
                (self.program.directions[id.index()], self.outline.directions[id.index()]) =
                    (direction, self.cx.here(tree));
                id
            }
            None if self.outline.directions.len() == limits::DIRECTIONS => {
                let message = format!("there can be at most {} directions", limits::DIRECTIONS);
                self.cx.error("too-many", name.span, message, "for a way that only one room has, write an action");
                return None;
            }
            None => {
                self.program.directions.push(Direction { key: self.cx.key(name.text), ..direction });
                self.outline.directions.push(self.cx.here(tree));
                DirectionId::at(self.outline.directions.len() - 1)
            }
        };
        self.names.define(Space::Direction, name, Symbol::Direction(id));
        Some(())
    }

    /// A pair stands only if no later package has declared either direction again.
    pub fn pair_directions(&mut self) {
        for (this, &direction) in (0..).map(DirectionId).zip(&self.outline.directions) {
            let Some(name) = self.cx.enter(direction).opposite else { continue };
            let Some(other) = self.names.direction_named(name) else { continue };
            if self.cx.package() < self.program.package(self.program.directions[other.index()].at) {
                continue;
            }
            for (one, another) in [(this, other), (other, this)] {
                let direction = &mut self.program.directions[one.index()];
                if *direction.opposite.get_or_insert(another) != another {
                    let message = format!("`{}` already has another opposite", direction.key);
                    self.cx.error("conflicting-exits", name.span, message, "a direction can have only one opposite");
                }
            }
        }
    }
}

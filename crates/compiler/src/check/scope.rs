//! What one piece of code can see and may do.

use prithee_model::{SmolStr, ThingId};
use prithee_story::{Local, Place, TypeId};
use prithee_syntax::Span;

use super::dialogue::Flow;
use super::original::Original;
use crate::symbol::ShapeId;
use crate::uses::Target;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A `let`, a loop's name, or a function's or question's parameter.
    Written,
    /// A slot that the same package named.
    Slot,
    /// A name that the author did not choose, such as a library action's slot. The story's own names come before it.
    Given,
}

/// What a change inside a local's value would do.
#[derive(Clone)]
pub enum Holding {
    /// The value was made for it, so the change is plainly to that alone.
    Own,
    /// The value is a copy of what is written here, if that is known. The author would expect the source to change.
    Copy(Option<Span>),
    /// It is a loop's name, and the change is made in this list.
    Item(Box<Place>),
}

#[derive(Clone)]
pub struct LocalName {
    pub name: SmolStr,
    pub ty: TypeId,
    /// What its first value was, where that is more exact.
    pub first: Option<TypeId>,
    /// A slot that only some of a rule's actions have is `nothing` in the others.
    pub local: Option<Local>,
    pub origin: Origin,
    pub holding: Holding,
    /// For a loop's name, the local that holds its item's position, once one is needed.
    pub position: Option<Local>,
    /// Its declaration, when an index is wanted.
    pub target: Option<Target>,
}

impl LocalName {
    pub fn new(name: &str, ty: TypeId, local: Option<Local>, origin: Origin) -> Self {
        let holding = Holding::Copy(None);
        Self { name: name.into(), ty, first: None, local, origin, holding, position: None, target: None }
    }
}

/// A use of a local that is wrong if the local keeps its first value.
#[derive(Clone)]
pub struct Misfit {
    pub local: Local,
    pub span: Span,
    pub found: TypeId,
    pub wanted: TypeId,
}

#[derive(Clone)]
pub struct Scope<'a> {
    /// The declaration that the code is in, and which part of it, for the keys of counters.
    pub path: [&'a str; 2],
    pub this: Option<ShapeId>,
    /// The topic whose block this is.
    pub topic: Option<ThingId>,
    /// Where the code goes next, if it is part of a dialogue.
    pub flow: Option<Flow>,
    /// The code sees its caller's `this`.
    pub is_function: bool,
    /// What `return` must give.
    pub gives: TypeId,
    pub may_continue: bool,
    /// The code is in a `for` or a `while`.
    pub is_in_loop: bool,
    /// The code runs before the first turn.
    pub is_opening: bool,
    /// The code is a first value, which cannot lean on the thing's other properties.
    pub is_constant: bool,
    /// The parameters are an action's slots.
    pub is_in_action: bool,
    /// What the code has taken the place of.
    pub original: Option<Original<'a>>,
    /// How many calls of `original` lead here.
    pub originals_above: usize,
    pub names: Vec<LocalName>,
    pub params: u32,
    pub frame: u32,
    pub used_params: Vec<usize>,
    pub reassigned: Vec<Local>,
    pub misfits: Vec<Misfit>,
}

impl<'a> Scope<'a> {
    pub fn new(owner: &'a str, part: &'a str) -> Self {
        Self {
            path: [owner, part],
            this: None,
            topic: None,
            flow: None,
            is_function: false,
            gives: TypeId::NO_VALUE,
            may_continue: false,
            is_in_loop: false,
            is_opening: false,
            is_constant: false,
            is_in_action: false,
            original: None,
            originals_above: 0,
            names: Vec::new(),
            params: 0,
            frame: 0,
            used_params: Vec::new(),
            reassigned: Vec::new(),
            misfits: Vec::new(),
        }
    }

    pub fn within(self, this: Option<ShapeId>) -> Self {
        Self { this, ..self }
    }

    /// A place in the frame that has no name.
    pub fn hidden(&mut self) -> Local {
        self.frame += 1;
        self.frame - 1
    }

    pub fn add(&mut self, name: &str, ty: TypeId, origin: Origin) -> &mut LocalName {
        let (local, at) = (self.hidden(), self.names.len());
        self.names.push(LocalName::new(name, ty, Some(local), origin));
        &mut self.names[at]
    }

    pub fn add_param(&mut self, name: &str, ty: TypeId, origin: Origin) -> &mut LocalName {
        self.params = self.frame + 1;
        self.add(name, ty, origin)
    }

    pub fn name_of(&mut self, local: Local) -> Option<&mut LocalName> {
        self.names.iter_mut().rev().find(|name| name.local == Some(local))
    }

    pub fn note_use(&mut self, local: Local) {
        if local < self.params && !self.used_params.contains(&(local as usize)) {
            self.used_params.push(local as usize);
        }
    }
}

//! What one piece of code can see and may do.

use prithee_model::SmolStr;
use prithee_story::{FunctionId, Local};

use crate::purity::Limit;
use crate::types::{ShapeId, Ty};
use crate::uses::Target;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A `let`, a loop's name, or a function's or question's parameter.
    Written,
    /// A slot that the same layer named.
    Slot,
    /// A name that the author did not choose, such as a library action's slot. The story's own names come before it.
    Given,
}

#[derive(Clone)]
pub struct LocalName {
    pub name: SmolStr,
    pub ty: Ty,
    /// A slot that only some of a rule's actions have is `nothing` in the others.
    pub local: Option<Local>,
    pub origin: Origin,
    /// Its declaration, when an index is wanted.
    pub target: Option<Target>,
}

#[derive(Clone)]
pub struct Scope<'a> {
    /// The declaration that the code is in, and which part of it, for the keys of counters.
    pub path: [&'a str; 2],
    pub this: Option<ShapeId>,
    pub function: Option<FunctionId>,
    pub limit: Limit,
    /// What `return` must give. `Any` while that is being inferred.
    pub gives: Ty,
    pub may_continue: bool,
    /// The code runs before the first turn.
    pub is_opening: bool,
    /// The code is a first value, which cannot lean on the thing's other properties.
    pub is_constant: bool,
    /// The parameters are an action's slots.
    pub is_in_action: bool,
    pub names: Vec<LocalName>,
    pub params: u32,
    pub frame: u32,
    pub used_params: Vec<usize>,
}

impl<'a> Scope<'a> {
    pub fn new(owner: &'a str, part: &'a str) -> Self {
        Self {
            path: [owner, part],
            this: None,
            function: None,
            limit: Limit::FREE,
            gives: Ty::Unit,
            may_continue: false,
            is_opening: false,
            is_constant: false,
            is_in_action: false,
            names: Vec::new(),
            params: 0,
            frame: 0,
            used_params: Vec::new(),
        }
    }

    pub fn within(self, this: Option<ShapeId>) -> Self {
        Self { this, ..self }
    }

    /// The same names, for code that may change nothing.
    pub fn pure(&self, place: &'static str) -> Self {
        Self { limit: Limit::pure(place), ..self.clone() }
    }

    pub fn add(&mut self, name: &str, ty: Ty, origin: Origin) -> Local {
        self.names.push(LocalName { name: name.into(), ty, local: Some(self.frame), origin, target: None });
        self.frame += 1;
        self.frame - 1
    }

    /// Says where the name that was last added is declared.
    pub fn point_last_to(&mut self, target: Option<Target>) {
        if let Some(last) = self.names.last_mut() {
            last.target = target;
        }
    }

    pub fn add_param(&mut self, name: &str, ty: Ty, origin: Origin) {
        self.add(name, ty, origin);
        self.params = self.frame;
    }
}

//! Gives a type to every variable, property, field, parameter and slot, before any code is read.

mod data;
mod functions;
mod properties;
mod relate;
mod slots;
mod variables;
mod written;

use prithee_story::{Program, TypeId};

pub use properties::Properties;
pub use relate::Relate;
pub use slots::{patterns, slots_in, unknown_slot};
pub use written::{decimal, literal_type};

use crate::context::Context;
use crate::declare::Declared;

/// What a function or question takes and gives.
#[derive(Clone, Default)]
pub struct Signature<'a> {
    pub params: Vec<(&'a str, TypeId)>,
    /// `None` if it must be worked out from the code.
    pub gives: Option<TypeId>,
}

/// What checking needs to know of types, beyond what the program holds.
#[derive(Default)]
pub struct Signatures<'a> {
    pub properties: Properties<'a>,
    pub functions: Vec<Signature<'a>>,
    pub questions: Vec<Signature<'a>>,
    pub dialogues: Vec<Signature<'a>>,
    /// Each record comes after those in its fields.
    pub record_order: Vec<usize>,
}

struct Typer<'a, 'p> {
    cx: &'a Context<'a>,
    declared: &'a Declared<'a>,
    program: &'p mut Program,
    signatures: Signatures<'a>,
}

pub fn assign<'a>(cx: &'a Context<'a>, declared: &'a Declared<'a>, program: &mut Program) -> Signatures<'a> {
    let mut typer = Typer { cx, declared, program, signatures: Signatures::default() };
    // A first value shows its type, and may be an amount or a function.
    typer.read_units();
    typer.type_functions();
    typer.type_questions();
    typer.type_records();
    typer.type_variables();
    typer.type_properties();
    typer.type_slots();
    typer.signatures
}

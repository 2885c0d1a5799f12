//! The parser alone, under `prithee.parser`, which gives it a Python shape.

use std::cell::RefCell;
use std::sync::Arc;

use prithee::parser::{self, Action, Fit, Id, Quality, Slot, Thing, World};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{GrammarError, Object, QueryError, RestoreError, to_python};

#[derive(FromPyObject)]
struct GivenAction {
    id: String,
    #[pyo3(attribute("_slots"))]
    slots: Vec<(String, String, bool)>,
    patterns: Vec<String>,
    #[pyo3(attribute("_borrowed"))]
    borrowed: Vec<String>,
    risky: bool,
    glance: bool,
    examines: bool,
}

#[derive(FromPyObject)]
struct GivenThing {
    name: String,
    also: Vec<String>,
    within: Option<Id>,
    states: Vec<String>,
    qualities: Vec<String>,
}

#[pyclass(frozen, module = "prithee._native")]
pub struct Grammar(Arc<parser::Grammar>);

#[pymethods]
impl Grammar {
    #[new]
    fn new(language: &str, directions: Vec<(String, Vec<String>)>, actions: Vec<GivenAction>) -> PyResult<Self> {
        let refused = |error: parser::GrammarError| GrammarError::new_err(error.to_string());
        let mut grammar = parser::Grammar::new(language).map_err(refused)?;
        for (id, words) in directions {
            grammar = grammar.direction(&id, &words.iter().map(String::as_str).collect::<Vec<_>>());
        }
        for given in actions {
            grammar = grammar.action(action(&given)?).map_err(refused)?;
        }
        Ok(Self(Arc::new(grammar)))
    }
}

fn action(given: &GivenAction) -> PyResult<Action> {
    let mut action = Action::new(&given.id);
    for (name, kind, is_optional) in &given.slots {
        let slot = match kind.as_str() {
            "thing" => Slot::Thing,
            "direction" => Slot::Direction,
            "number" => Slot::Number,
            "text" => Slot::Text,
            _ => {
                let (id, kinds) = (&given.id, "thing, direction, number or text");
                return Err(GrammarError::new_err(format!(
                    "the slot `{name}` of `{id}` must be {kinds}, not `{kind}`"
                )));
            }
        };
        action = if *is_optional { action.optional_slot(name, slot) } else { action.slot(name, slot) };
    }
    action = given.patterns.iter().fold(action, |action, pattern| action.pattern(pattern));
    action = given.borrowed.iter().fold(action, |action, id| action.borrow(id));
    let marks = [
        (given.risky, Action::risky as fn(_) -> _),
        (given.glance, Action::glance),
        (given.examines, Action::examines),
    ];
    Ok(marks.into_iter().filter(|(is_given, _)| *is_given).fold(action, |action, (_, mark)| mark(action)))
}

/// A Python object as a world. Its first exception is kept, and it is asked nothing after that.
struct GivenWorld<'w, 'py> {
    world: &'w Object<'py>,
    failure: RefCell<Option<PyErr>>,
}

impl<'py> GivenWorld<'_, 'py> {
    fn ask<T>(&self, question: impl FnOnce(&Object<'py>) -> PyResult<T>) -> Option<T> {
        if self.failure.borrow().is_some() {
            return None;
        }
        question(self.world).map_err(|error| self.failure.replace(Some(error))).ok()
    }
}

impl World for GivenWorld<'_, '_> {
    fn player(&self) -> Id {
        self.ask(|world| world.call_method0("player")?.extract()).unwrap_or_default()
    }

    fn scope(&self) -> Vec<Id> {
        self.ask(|world| world.call_method0("scope")?.try_iter()?.map(|id| id?.extract()).collect()).unwrap_or_default()
    }

    fn describe(&self, id: Id) -> Thing {
        let quality = |word: String| {
            serde_json::from_value::<Quality>(word.into())
                .map_err(|fault| PyValueError::new_err(format!("in the qualities of thing {id}: {fault}")))
        };
        let described = self.ask(|world| {
            let given: GivenThing = world.call_method1("describe", (id,))?.extract()?;
            let qualities = given.qualities.into_iter().map(quality).collect::<PyResult<Vec<_>>>()?;
            let thing = given.also.into_iter().fold(Thing::new(given.name), Thing::also);
            Ok(given.states.into_iter().fold(thing, Thing::state).within(given.within).is(qualities))
        });
        described.unwrap_or_default()
    }

    fn fit(&self, action: &str, slot: &str, thing: Id) -> Fit {
        let fit =
            self.ask(|world| match world.call_method1("fit", (action, slot, thing))?.extract::<String>()?.as_str() {
                "absurd" => Ok(Fit::Absurd),
                "possible" => Ok(Fit::Possible),
                "likely" => Ok(Fit::Likely),
                other => {
                    Err(PyValueError::new_err(format!("`fit` must give absurd, possible or likely, not `{other}`")))
                }
            });
        fit.unwrap_or(Fit::Possible)
    }

    fn default_for(&self, action: &str, slot: &str) -> Option<Id> {
        self.ask(|world| world.call_method1("default_for", (action, slot))?.extract()).flatten()
    }
}

#[pyclass(module = "prithee._native")]
pub struct Parser(parser::Parser);

impl Parser {
    fn query_id(&self) -> PyResult<prithee::QueryId> {
        self.0.query().map(|query| query.id).ok_or_else(|| QueryError::new_err("no question awaits an answer"))
    }
}

#[pymethods]
impl Parser {
    #[new]
    fn new(grammar: &Grammar) -> Self {
        Self(parser::Parser::new(Arc::clone(&grammar.0)))
    }

    fn input(&mut self, line: &str) {
        self.0.input(line);
    }

    fn choose(&mut self, index: usize) -> PyResult<()> {
        self.0.choose(self.query_id()?, index).map_err(|error| QueryError::new_err(error.to_string()))
    }

    fn cancel(&mut self) -> PyResult<()> {
        self.0.cancel(self.query_id()?).map_err(|error| QueryError::new_err(error.to_string()))
    }

    /// If the world raises an exception, the parser is left as it was.
    fn step<'py>(&mut self, world: &Object<'py>) -> PyResult<Object<'py>> {
        let (given, mut next) = (GivenWorld { world, failure: RefCell::new(None) }, self.0.clone());
        let step = next.step(&given);
        given.failure.into_inner().map_or(Ok(()), Err)?;
        self.0 = next;
        to_python(world.py(), &step)
    }

    fn stop(&mut self) {
        self.0.stop();
    }

    fn forget(&mut self, thing: Id) {
        self.0.forget(thing);
    }

    fn query<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, &self.0.query())
    }

    fn save(&self) -> String {
        self.0.save()
    }

    fn restore(&mut self, save: &str) -> PyResult<()> {
        self.0.restore(save).map_err(|error| RestoreError::new_err(error.to_string()))
    }
}

//! `Turn`.

use prithee::{Ending, Event, Query};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::convert::{Object, to_python};

/// A game's reply to one line, and how the game stood after it.
#[pyclass(frozen, module = "prithee")]
#[derive(Clone, Serialize, Deserialize)]
pub struct Turn {
    /// The reply, as plain text.
    #[pyo3(get)]
    text: String,
    /// Where the player is, as a status line would word it.
    #[pyo3(get)]
    room: String,
    /// The score so far.
    #[pyo3(get)]
    score: i64,
    /// How many turns have passed.
    #[pyo3(get)]
    turns: u32,
    ending: Option<Ending>,
    query: Option<Box<Query>>,
    events: Events,
    value: Option<serde_json::Value>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum Events {
    Unpickled(serde_json::Value),
    #[serde(skip_deserializing)]
    Fresh(Vec<Event>),
}

impl From<prithee::Turn<'_>> for Turn {
    fn from(turn: prithee::Turn) -> Self {
        let status = turn.status();
        Self {
            text: turn.text(),
            room: status.room,
            score: status.score,
            turns: status.turns,
            ending: status.ending,
            value: turn.value().cloned(),
            query: turn.query().cloned().map(Box::new),
            events: Events::Fresh(turn.events().collect()),
        }
    }
}

#[pymethods]
impl Turn {
    /// `"won"` or `"lost"` once the story has ended, and until then `None`.
    #[getter]
    fn ending(&self) -> Option<&str> {
        self.ending.map(|ending| if ending == Ending::Won { "won" } else { "lost" })
    }

    /// The question that awaits an answer, as the JSON protocol shows it.
    #[getter]
    fn query<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, &self.query)
    }

    /// What `call` gave, or whether `try_action` was done.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, &self.value)
    }

    /// What happened, in order, as the JSON protocol shows it.
    #[getter]
    fn events<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, &self.events)
    }

    #[staticmethod]
    fn _from_json(json: &str) -> PyResult<Self> {
        serde_json::from_str(json).map_err(|fault| PyValueError::new_err(format!("this is no pickled turn: {fault}")))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String,))> {
        let json = serde_json::to_string(self).map_err(std::io::Error::from)?;
        Ok((py.import("prithee._pickling")?.getattr("turn")?, (json,)))
    }

    fn __str__(&self) -> &str {
        &self.text
    }

    fn __repr__(&self) -> String {
        format!("<Turn {:?}>", self.text)
    }
}

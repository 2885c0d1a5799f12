//! Python's functions and values, as a story's host gives them. `prithee._hosting` is the Python side.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use serde_json::Value;

use crate::convert::{BridgeError, Object, to_python};

thread_local! {
    /// A supplied function is running, and its game is locked.
    static IS_ANSWERING: Cell<bool> = const { Cell::new(false) };
    /// The first exception of a supplied function in the turn that is being played.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

pub fn value(given: &Object) -> PyResult<Value> {
    let json: String = given.py().import("prithee._hosting")?.call_method1("to_json", (given,))?.extract()?;
    serde_json::from_str(&json).map_err(|fault| BridgeError::new_err(format!("a story cannot hold this: {fault}")))
}

pub fn bridge_error(error: prithee::BridgeError) -> PyErr {
    BridgeError::new_err(error.to_string())
}

/// One game's supplied functions, by name. The game and its engine share a single reference to them, which the game
/// shows to Python's collector, since a function often refers to its game.
pub type Functions = Arc<Py<PyDict>>;

pub fn supplied(functions: &Functions, name: &str) -> impl Fn(&[Value]) -> Result<Value, String> + use<> {
    let (functions, name) = (Arc::clone(functions), name.to_owned());
    move |values| {
        Python::attach(|py| {
            let answer = || {
                let values = to_python(py, &values)?.try_iter()?.collect::<PyResult<Vec<_>>>()?;
                value(&functions.bind(py).as_any().get_item(&name)?.call1(PyTuple::new(py, values)?)?)
            };
            IS_ANSWERING.set(true);
            let answered = answer();
            IS_ANSWERING.set(false);
            answered.map_err(|error| {
                let reason = error.to_string();
                RAISED.with_borrow_mut(|first| _ = first.get_or_insert(error));
                reason
            })
        })
    }
}

/// The first exception that a supplied function raised in the turn. Call it straight after the turn, on the same
/// thread.
pub fn take_raised() -> Option<PyErr> {
    RAISED.take()
}

/// Fails inside a supplied function. Its game is locked, so using any game from there could deadlock.
pub fn check_not_in_callback() -> PyResult<()> {
    if IS_ANSWERING.get() {
        return Err(BridgeError::new_err("a supplied function cannot use a game; pass it what it needs as parameters"));
    }
    Ok(())
}

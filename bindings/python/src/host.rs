//! Python's functions and values, as a story's host gives them. `prithee._hosting` is the Python side.

use std::cell::{Cell, RefCell};

use pyo3::prelude::*;
use serde_json::Value;

use crate::convert::{BridgeError, Object, plain};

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

pub fn refused(error: prithee::BridgeError) -> PyErr {
    BridgeError::new_err(error.to_string())
}

pub fn supplied(function: Py<PyAny>) -> impl Fn(&[Value]) -> Result<Value, String> + Send + Sync + 'static {
    move |values| {
        Python::attach(|py| {
            let answer = || {
                let values = plain(py, &values)?.try_iter()?.collect::<PyResult<Vec<_>>>()?;
                value(&function.bind(py).call1(pyo3::types::PyTuple::new(py, values)?)?)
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

/// To be asked on the thread that played, straight after.
pub fn take_raised() -> Option<PyErr> {
    RAISED.take()
}

/// A supplied function that waited for a game might wait for ever.
pub fn check_free() -> PyResult<()> {
    if IS_ANSWERING.get() {
        return Err(BridgeError::new_err("a supplied function cannot use a game; pass it what it needs as parameters"));
    }
    Ok(())
}

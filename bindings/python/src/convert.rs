//! Rust's values and errors, as Python's.

use std::sync::{Mutex, MutexGuard, PoisonError};

use prithee::{Diagnostic, LoadError};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use serde::Serialize;

pyo3::import_exception!(prithee.errors, BridgeError);
pyo3::import_exception!(prithee.errors, GrammarError);
pyo3::import_exception!(prithee.errors, QueryError);
pyo3::import_exception!(prithee.errors, RestoreError);
pyo3::import_exception!(prithee.errors, StoryError);

pub type Object<'py> = Bound<'py, PyAny>;

/// Dictionaries and lists, in the shape that the JSON protocol gives the value.
pub fn to_python<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Object<'py>> {
    let json = serde_json::to_string(value).map_err(std::io::Error::from)?;
    py.import("json")?.call_method1("loads", (json,))
}

/// One of the classes in `prithee.records`.
pub fn record<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("prithee.records")?.getattr(name)
}

pub fn diagnostics<'py>(py: Python<'py>, found: &[Diagnostic]) -> PyResult<Vec<Object<'py>>> {
    let class = record(py, "Diagnostic")?;
    let each = |it: &Diagnostic| {
        class.call1((it.code, to_python(py, &it.severity)?, &it.file, it.line, it.column, &it.message, &it.suggestion))
    };
    found.iter().map(each).collect()
}

pub fn load_error(py: Python, error: &LoadError) -> PyErr {
    match error {
        LoadError::Unreadable { path, reason, .. } if reason.raw_os_error().is_some() => {
            // With its number, it becomes a `FileNotFoundError` or the like.
            PyOSError::new_err((reason.raw_os_error(), reason.kind().to_string(), path.clone().into_os_string()))
        }
        LoadError::Invalid(found) => diagnostics(py, found).map_or_else(
            |failure| failure,
            |found| StoryError::new_err((error.to_string(), found.into_iter().map(Bound::unbind).collect::<Vec<_>>())),
        ),
        _ => StoryError::new_err(error.to_string()),
    }
}

pub fn restore_error(error: prithee::RestoreError) -> PyErr {
    RestoreError::new_err(error.to_string())
}

/// No caller holds a lock while it waits for Python's, so this cannot deadlock.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

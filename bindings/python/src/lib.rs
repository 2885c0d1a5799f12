//! `prithee._native`, which the Python package re-exports. `_native.pyi` has its types.

mod batch;
mod convert;
mod game;
mod host;
mod parser;
mod story;
mod turn;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use pyo3::prelude::*;

/// Runs the `prithee` command, and gives its exit status.
#[pyfunction]
fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
    let status = py.detach(|| prithee_cli::run(&arguments));
    // Python's exit flushes only its own buffers.
    let _ = std::io::stdout().flush();
    u8::from(status != ExitCode::SUCCESS)
}

#[pymodule]
#[pyo3(name = "_native")]
fn native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<story::Story>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<turn::Turn>()?;
    module.add_class::<parser::Grammar>()?;
    module.add_class::<parser::Parser>()?;
    module.add_function(wrap_pyfunction!(batch::play_all, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}

//! `Story`.

use std::path::PathBuf;

use prithee::LoadError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{Object, diagnostics, load_error, restore_error};
use crate::game::Game;

/// A compiled story. It never changes, and any number of games and threads can share it.
#[pyclass(frozen, weakref, module = "prithee")]
pub struct Story(pub prithee::Story);

type Sources = Vec<(String, String)>;

impl Story {
    fn compile(py: Python, compile: impl FnOnce() -> Result<prithee::Story, LoadError> + Send) -> PyResult<Self> {
        py.detach(compile).map(Self).map_err(|error| load_error(py, &error))
    }

    fn files(&self) -> Sources {
        self.0.sources().iter().map(|file| (file.name.clone(), file.text.clone())).collect()
    }
}

#[pymethods]
impl Story {
    /// Compiles a `.story` file or a folder of them, a TextWorld `.json` or an ALFWorld `.tw-pddl`.
    #[staticmethod]
    fn load(py: Python, path: PathBuf) -> PyResult<Self> {
        let importers = py.import("prithee.importers")?;
        if importers.call_method1("can_import", (&path,))?.extract()? {
            return Self::from_source(py, &importers.call_method1("to_source", (&path,))?.extract::<String>()?);
        }
        Self::compile(py, || prithee::Story::load(&path))
    }

    /// Compiles a story of one file, which diagnostics call `main.story`.
    #[staticmethod]
    fn from_source(py: Python, source: &str) -> PyResult<Self> {
        Self::compile(py, || prithee::Story::from_source(source))
    }

    /// Compiles a story from the text of each of its files, by name and in order. Nothing is looked for on disk.
    #[staticmethod]
    fn from_sources(sources: &Bound<PyDict>) -> PyResult<Self> {
        let files: Sources = sources.items().extract()?;
        Self::compile(sources.py(), || prithee::Story::from_sources(files))
    }

    /// The text of each of its files, by name.
    #[getter]
    fn sources<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        pyo3::types::IntoPyDict::into_py_dict(self.files(), py)
    }

    #[getter]
    fn title(&self) -> &str {
        self.0.title()
    }

    #[getter]
    fn author(&self) -> Option<&str> {
        self.0.author()
    }

    /// A description for a catalogue. In an imported game, it is the task.
    #[getter]
    fn blurb(&self) -> Option<&str> {
        self.0.blurb()
    }

    /// The BCP 47 tag of its language, such as `en`.
    #[getter]
    fn language(&self) -> &str {
        self.0.language()
    }

    /// The most that can be scored, or 0 where the story does not say.
    #[getter]
    fn max_score(&self) -> i64 {
        self.0.max_score()
    }

    /// What the compiler found doubtful.
    #[getter]
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        diagnostics(py, self.0.warnings())
    }

    /// Plays a game's `recording` again, with no host, and gives the game as it then stands.
    fn replay(this: Py<Self>, py: Python, recording: &str) -> PyResult<Game> {
        let game = py.detach(|| prithee::Game::replay(&this.get().0, recording));
        Ok(Game::of(this, game.map_err(restore_error)?, None, PyDict::new(py).unbind().into()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Bound<'py, PyDict>,))> {
        Ok((py.import("prithee._pickling")?.getattr("story")?, (self.sources(py)?,)))
    }

    fn __repr__(&self) -> String {
        format!("<Story {:?}>", self.0.title())
    }
}

//! `Game`.

use std::sync::Mutex;

use prithee::QueryId;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::convert::{Object, QueryError, RestoreError, locked, plain, record};
use crate::story::Story;
use crate::turn::Turn;

/// One playing of a story. The same story, seed and input give the same output everywhere.
#[pyclass(frozen, module = "prithee")]
pub struct Game {
    /// The story that it plays.
    #[pyo3(get)]
    story: Py<Story>,
    pub playing: Mutex<Playing>,
}

pub struct Playing {
    pub game: prithee::Game,
    /// The latest turn of the game that this one was copied from, until it has one of its own.
    inherited: Option<Turn>,
}

impl Playing {
    pub fn input(&mut self, line: &str) -> Turn {
        self.inherited = None;
        self.game.input(line).into()
    }

    fn last_turn(&self) -> Turn {
        self.inherited.clone().unwrap_or_else(|| self.game.last_turn().into())
    }
}

impl Game {
    /// Other threads run meanwhile.
    fn with<T: Send>(&self, py: Python, run: impl FnOnce(&mut Playing) -> T + Send) -> T {
        py.detach(|| run(&mut locked(&self.playing)))
    }

    fn answer(
        &self,
        py: Python,
        answer: impl FnOnce(&mut prithee::Game, QueryId) -> Result<prithee::Turn, prithee::QueryError> + Send,
    ) -> PyResult<Turn> {
        let answered: Result<Turn, String> = self.with(py, |playing| {
            let query = playing.game.query().ok_or("no question awaits an answer")?.id;
            let turn = answer(&mut playing.game, query).map_err(|error| error.to_string())?.into();
            playing.inherited = None;
            Ok(turn)
        });
        answered.map_err(QueryError::new_err)
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (story, seed = 0))]
    fn new(py: Python, story: Py<Story>, seed: u64) -> Self {
        let game = py.detach(|| prithee::Game::new(&story.get().0, seed));
        Self { story, playing: Mutex::new(Playing { game, inherited: None }) }
    }

    /// The latest reply, which at first is the opening.
    #[getter]
    fn last_turn(&self, py: Python) -> Turn {
        self.with(py, |playing| playing.last_turn())
    }

    /// Plays a typed line: commands, or the answer to a question.
    fn input(&self, py: Python, line: &str) -> Turn {
        self.with(py, |playing| playing.input(line))
    }

    /// Answers the question with one of its options, counted from 0.
    fn choose(&self, py: Python, index: usize) -> PyResult<Turn> {
        self.answer(py, |game, query| game.choose(query, index))
    }

    /// Ends the question without an answer.
    fn cancel(&self, py: Python) -> PyResult<Turn> {
        self.answer(py, prithee::Game::cancel)
    }

    /// Reports that the question has run out of time. A game has no clock of its own.
    fn timeout(&self, py: Python) -> PyResult<Turn> {
        self.answer(py, prithee::Game::timeout)
    }

    /// The lines that make sense now: those of the moves, or the answers to a question.
    fn commands(&self, py: Python) -> Vec<String> {
        self.with(py, |playing| playing.game.commands())
    }

    /// What the player could do now. There are none while a question awaits an answer.
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let (class, moves) = (record(py, "Move")?, self.with(py, |playing| playing.game.moves()));
        moves.into_iter().map(|it| class.call1((it.line, it.action, it.actor, PyTuple::new(py, it.things)?))).collect()
    }

    /// The world as a sorted list of facts, hidden ones too. Each is a predicate followed by its arguments.
    fn facts<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let facts = self.with(py, |playing| playing.game.facts());
        facts.into_iter().map(|fact| PyTuple::new(py, [vec![fact.predicate], fact.arguments].concat())).collect()
    }

    /// A number that is equal for two games of a story when their facts and waiting questions are.
    fn state_hash(&self, py: Python) -> u64 {
        self.with(py, |playing| playing.game.state_hash())
    }

    /// Every thing and room by its id, hidden ones too, as the JSON protocol shows them.
    fn things<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        plain(py, &self.with(py, |playing| playing.game.things()))
    }

    /// A cheap copy that plays on by itself. It has no undo history.
    fn fork(&self, py: Python) -> Self {
        let playing = self.with(py, |own| Playing { game: own.game.fork(), inherited: Some(own.last_turn()) });
        Self { story: self.story.clone_ref(py), playing: Mutex::new(playing) }
    }

    /// Starts the random generator afresh, so that forks of one game can meet different luck.
    fn reseed(&self, py: Python, seed: u64) {
        self.with(py, |playing| playing.game.reseed(seed));
    }

    /// The whole game but for its undo history, as the JSON of a save's file.
    fn save(&self, py: Python) -> String {
        self.with(py, |playing| playing.game.save())
    }

    /// Returns to a save of this story, even one made before the story was edited.
    fn restore(&self, py: Python, save: &str) -> PyResult<Turn> {
        let restored = self.with(py, |playing| {
            let turn = playing.game.restore(save).map(Turn::from);
            turn.inspect(|_| playing.inherited = None)
        });
        restored.map_err(|error| RestoreError::new_err(error.to_string()))
    }

    fn __copy__(&self, py: Python) -> Self {
        self.fork(py)
    }

    fn __deepcopy__(&self, memo: &Bound<PyDict>) -> Self {
        self.fork(memo.py())
    }

    fn __getnewargs__(&self, py: Python) -> (Py<Story>, u64) {
        (self.story.clone_ref(py), self.with(py, |playing| playing.game.seed()))
    }

    fn __getstate__(&self, py: Python) -> (String, Turn) {
        self.with(py, |playing| (playing.game.save(), playing.last_turn()))
    }

    fn __setstate__(&self, py: Python, state: (String, Turn)) -> PyResult<()> {
        self.restore(py, &state.0)?;
        self.with(py, |playing| playing.inherited = Some(state.1));
        Ok(())
    }

    fn __repr__(&self, py: Python) -> String {
        let status = self.with(py, |playing| playing.game.last_turn().status());
        format!("<Game of {:?} after {} turns>", self.story.get().0.title(), status.turns)
    }
}

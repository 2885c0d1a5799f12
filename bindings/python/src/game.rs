//! `Game`.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

use prithee::QueryId;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{PyTraverseError, PyVisit};
use serde_json::Value;

use crate::convert::{BridgeError, Object, QueryError, locked, record, restore_error, to_python};
use crate::host::{self, Functions, bridge_error, supplied};
use crate::story::Story;
use crate::turn::Turn;

/// One playing of a story. The same story, seed and input give the same output everywhere.
#[pyclass(frozen, module = "prithee")]
pub struct Game {
    /// The story that it plays.
    #[pyo3(get)]
    story: Py<Story>,
    playing: Mutex<Playing>,
    functions: Functions,
    /// A `prithee._hosting.Listeners`, once there is a watcher or a handler.
    listeners: OnceLock<Py<PyAny>>,
}

struct Playing {
    game: prithee::Game,
    /// The latest turn of the game that this one was copied from, until it has one of its own.
    inherited: Option<Turn>,
}

impl Playing {
    fn last_turn(&self) -> Turn {
        self.inherited.clone().unwrap_or_else(|| self.game.last_turn().into())
    }
}

/// A turn, and any exception that a supplied function raised in it.
pub struct TurnResult(PyResult<Turn>, Option<PyErr>);

type Callables = Option<BTreeMap<String, Py<PyAny>>>;

impl Game {
    pub fn of(story: Py<Story>, game: prithee::Game, inherited: Option<Turn>, functions: Functions) -> Self {
        Self { story, playing: Mutex::new(Playing { game, inherited }), functions, listeners: OnceLock::new() }
    }

    /// Other threads run meanwhile.
    fn with<T: Send>(&self, py: Python, run: impl FnOnce(&mut Playing) -> T + Send) -> PyResult<T> {
        host::check_not_in_callback()?;
        Ok(py.detach(|| run(&mut locked(&self.playing))))
    }

    fn play(&self, py: Python, run: impl FnOnce(&mut prithee::Game) -> PyResult<Turn> + Send) -> PyResult<Turn> {
        let played = self.with(py, |playing| {
            let turn = run(&mut playing.game).inspect(|_| playing.inherited = None);
            TurnResult(turn, host::take_raised())
        })?;
        self.queue_events(py, &played)?;
        self.tell_listeners(py, played)
    }

    /// Plays a line on a thread that does not hold Python's lock.
    pub fn step(&self, line: &str, lists_commands: bool) -> (TurnResult, Vec<String>) {
        let mut playing = locked(&self.playing);
        playing.inherited = None;
        let played = TurnResult(Ok(playing.game.input(line).into()), host::take_raised());
        (played, if lists_commands { playing.game.commands() } else { Vec::new() })
    }

    /// Queues a turn's events for the watchers and handlers.
    pub fn queue_events(&self, py: Python, played: &TurnResult) -> PyResult<()> {
        if let (Ok(turn), Some(listeners)) = (&played.0, self.listeners.get()) {
            listeners.call_method1(py, "note", (turn.clone(),))?;
        }
        Ok(())
    }

    /// Tells the watchers and handlers, who may use the game, and raises again what a supplied function did.
    pub fn tell_listeners(&self, py: Python, TurnResult(turn, raised): TurnResult) -> PyResult<Turn> {
        let told = self.listeners.get().map(|listeners| listeners.call_method0(py, "tell")).transpose();
        raised.map_or(told.and(turn), Err)
    }

    fn answer(
        &self,
        py: Python,
        answer: impl FnOnce(&mut prithee::Game, QueryId) -> Result<prithee::Turn, prithee::QueryError> + Send,
    ) -> PyResult<Turn> {
        self.play(py, |game| {
            let query = game.query().ok_or_else(|| QueryError::new_err("no question awaits an answer"))?.id;
            answer(game, query).map(Turn::from).map_err(|error| QueryError::new_err(error.to_string()))
        })
    }

    fn obey(
        &self,
        py: Python,
        order: impl FnOnce(&mut prithee::Game) -> Result<prithee::Turn, prithee::BridgeError> + Send,
    ) -> PyResult<Turn> {
        self.play(py, |game| order(game).map(Turn::from).map_err(bridge_error))
    }

    fn listeners<'py>(&self, py: Python<'py>) -> PyResult<&Object<'py>> {
        let fresh = py.import("prithee._hosting")?.call_method0("Listeners")?;
        Ok(self.listeners.get_or_init(|| fresh.unbind()).bind(py))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (story, seed = 0, functions = None, cues = None, lasting = None))]
    fn new(
        py: Python,
        story: Py<Story>,
        seed: u64,
        functions: Callables,
        cues: Callables,
        lasting: Option<&str>,
    ) -> PyResult<Self> {
        host::check_not_in_callback()?;
        let mut builder = prithee::Game::builder(&story.get().0).seed(seed);
        if let Some(lasting) = lasting {
            builder = builder.lasting(lasting).map_err(restore_error)?;
        }
        let own = Functions::new(PyDict::new(py).unbind());
        for (name, function) in functions.unwrap_or_default() {
            builder = builder.supply(&name, supplied(&own, &name)).map_err(bridge_error)?;
            own.bind(py).set_item(name, function)?;
        }
        let (game, raised) = py.detach(|| (builder.start(), host::take_raised()));
        let game = Self::of(story, game, None, own);
        for (cue, handler) in cues.unwrap_or_default() {
            game.on(py, &cue, handler)?;
        }
        if raised.is_some() || game.listeners.get().is_some() {
            let opening = TurnResult(game.last_turn(py), raised);
            game.queue_events(py, &opening)?;
            game.tell_listeners(py, opening)?;
        }
        Ok(game)
    }

    /// The latest reply, which at first is the opening.
    #[getter]
    fn last_turn(&self, py: Python) -> PyResult<Turn> {
        self.with(py, |playing| playing.last_turn())
    }

    /// Plays a typed line: commands, or the answer to a question.
    fn input(&self, py: Python, line: &str) -> PyResult<Turn> {
        self.play(py, |game| Ok(game.input(line).into()))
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

    /// Reports that time has passed, for the story's timers in seconds.
    fn elapse(&self, py: Python, milliseconds: u64) -> PyResult<Turn> {
        self.play(py, |game| Ok(game.elapse(milliseconds).into()))
    }

    /// The lines that make sense now: those of the moves, or the answers to a question.
    fn commands(&self, py: Python) -> PyResult<Vec<String>> {
        self.with(py, |playing| playing.game.commands())
    }

    /// What the player could do now. There are none while a question awaits an answer.
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let (class, moves) = (record(py, "Move")?, self.with(py, |playing| playing.game.moves())?);
        moves.into_iter().map(|it| class.call1((it.line, it.action, it.actor, PyTuple::new(py, it.things)?))).collect()
    }

    /// The world as a sorted list of facts, hidden ones too. Each is a predicate followed by its arguments.
    fn facts<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let facts = self.with(py, |playing| playing.game.facts())?;
        facts.into_iter().map(|fact| PyTuple::new(py, [vec![fact.predicate], fact.arguments].concat())).collect()
    }

    /// A number that is equal for two games of a story when their facts and waiting questions are.
    fn state_hash(&self, py: Python) -> PyResult<u64> {
        self.with(py, |playing| playing.game.state_hash())
    }

    /// Every thing and room by its id, hidden ones too, as the JSON protocol shows them.
    fn things<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        to_python(py, &self.with(py, |playing| playing.game.things())?)
    }

    /// A variable, or a thing's property, trait, exit, `holder` or `room`, such as `gold` or `lamp.lit`.
    fn get<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
        to_python(py, &self.with(py, |playing| playing.game.get(name))?.map_err(bridge_error)?)
    }

    /// Changes what `get` reads. It runs no rule and takes no turn.
    fn set(&self, name: &str, value: &Object) -> PyResult<Turn> {
        let (py, value) = (value.py(), host::value(value)?);
        self.obey(py, |game| game.set(name, value))
    }

    /// Makes all of these changes, or none.
    fn set_all(&self, py: Python, values: BTreeMap<String, Object>) -> PyResult<Turn> {
        let values = values.into_iter().map(|(name, value)| Ok((name, host::value(&value)?)));
        let values = values.collect::<PyResult<Vec<(String, Value)>>>()?;
        self.obey(py, |game| game.set_all(values))
    }

    /// Moves a thing, or with `None` takes it off stage.
    #[pyo3(name = "move", signature = (thing, holder))]
    fn move_thing(&self, py: Python, thing: &str, holder: Option<&str>) -> PyResult<Turn> {
        self.obey(py, |game| game.move_thing(thing, holder))
    }

    /// Calls one of the story's functions. The turn has whatever it printed, and its result as `value`.
    #[pyo3(signature = (name, *values))]
    fn call(&self, py: Python, name: &str, values: &Bound<PyTuple>) -> PyResult<Turn> {
        let values = host::value(values.as_any())?;
        self.obey(py, |game| game.call(name, values))
    }

    /// Has the player attempt an action, with no parsing. The turn's `value` is whether it was done.
    #[pyo3(signature = (action, *values))]
    fn try_action(&self, py: Python, action: &str, values: &Bound<PyTuple>) -> PyResult<Turn> {
        let values = host::value(values.as_any())?;
        self.obey(py, |game| game.try_action(action, values))
    }

    /// The same, for another character.
    #[pyo3(signature = (actor, action, *values))]
    fn try_action_by(&self, py: Python, actor: &str, action: &str, values: &Bound<PyTuple>) -> PyResult<Turn> {
        let values = host::value(values.as_any())?;
        self.obey(py, |game| game.try_action_by(actor, action, values))
    }

    /// Calls `watcher(now, before)` after each turn that leaves something changed. It gives a function that stops that.
    fn watch<'py>(this: &Bound<'py, Self>, name: &str, watcher: Py<PyAny>) -> PyResult<Object<'py>> {
        let (py, game) = (this.py(), this.get());
        game.with(py, |playing| playing.game.watch(name))?.map_err(bridge_error)?;
        game.listeners(py)?.call_method1("watch", (name, watcher, this.getattr("_unwatch")?))
    }

    fn _unwatch(&self, py: Python, name: &str) -> PyResult<()> {
        self.with(py, |playing| playing.game.unwatch(name))
    }

    /// Calls `handler(**values)` for each such cue, once its turn is over. It gives a function that stops that.
    fn on<'py>(&self, py: Python<'py>, cue: &str, handler: Py<PyAny>) -> PyResult<Object<'py>> {
        let cues = self.story.get().0.cues();
        if !cues.iter().any(|own| own == cue) {
            let cues = if cues.is_empty() { "none".into() } else { cues.join(", ") };
            return Err(BridgeError::new_err(format!("`{cue}` is not a cue; the story has {cues}")));
        }
        self.listeners(py)?.call_method1("on", (cue, handler))
    }

    /// Answers for one of the story's `host function`s. If it raises, the command is taken back and that is raised again.
    fn supply(&self, py: Python, name: &str, function: Py<PyAny>) -> PyResult<()> {
        host::check_not_in_callback()?;
        // Another thread may call for it as soon as the engine has its name.
        self.functions.bind(py).set_item(name, function)?;
        let added = self.with(py, |playing| playing.game.supply(name, supplied(&self.functions, name)))?;
        if added.is_err() {
            self.functions.bind(py).del_item(name)?;
        }
        added.map_err(bridge_error)
    }

    /// What the story's `word` declarations give a narrator to know of a word.
    fn context(&self, py: Python, word: &str) -> PyResult<BTreeMap<String, String>> {
        self.with(py, |playing| playing.game.context(word))
    }

    /// Starts to write down all that happens, for `recording`.
    fn record(&self, py: Python) -> PyResult<()> {
        self.with(py, |playing| playing.game.record())
    }

    /// A transcript from the call of `record` on, which `Story.replay` plays again.
    fn recording(&self, py: Python) -> PyResult<Option<String>> {
        self.with(py, |playing| playing.game.recording().map(str::to_owned))
    }

    /// A cheap copy that plays on by itself. It has the supplied functions, but no undo history, watchers or handlers.
    fn fork(&self, py: Python) -> PyResult<Self> {
        let (mut game, last) = self.with(py, |own| (own.game.fork(), own.last_turn()))?;
        let functions = Functions::new(self.functions.bind(py).copy()?.unbind());
        for (name, _) in functions.bind(py).iter() {
            let name: String = name.extract()?;
            game.supply(&name, supplied(&functions, &name)).map_err(bridge_error)?;
        }
        Ok(Self::of(self.story.clone_ref(py), game, Some(last), functions))
    }

    /// Starts the random generator afresh, so that forks of one game can meet different luck.
    fn reseed(&self, py: Python, seed: u64) -> PyResult<()> {
        self.with(py, |playing| playing.game.reseed(seed))
    }

    /// The whole game but for its undo history, as the JSON of a save's file.
    fn save(&self, py: Python) -> PyResult<String> {
        self.with(py, |playing| playing.game.save())
    }

    /// The values of the story's lasting variables, as JSON to be stored and given to the next `Game`.
    fn lasting(&self, py: Python) -> PyResult<String> {
        self.with(py, |playing| playing.game.lasting())
    }

    /// Returns to a save of this story, even one made before the story was edited.
    fn restore(&self, py: Python, save: &str) -> PyResult<Turn> {
        self.play(py, |game| game.restore(save).map(Turn::from).map_err(restore_error))
    }

    fn __copy__(&self, py: Python) -> PyResult<Self> {
        self.fork(py)
    }

    fn __deepcopy__(&self, memo: &Bound<PyDict>) -> PyResult<Self> {
        self.fork(memo.py())
    }

    fn __getnewargs__(&self, py: Python) -> PyResult<(Py<Story>, u64)> {
        Ok((self.story.clone_ref(py), self.with(py, |playing| playing.game.seed())?))
    }

    fn __getstate__(&self, py: Python) -> PyResult<(String, String, Turn)> {
        self.with(py, |playing| (playing.game.save(), playing.game.lasting(), playing.last_turn()))
    }

    fn __setstate__(&self, py: Python, state: (String, String, Turn)) -> PyResult<()> {
        let (save, lasting, last) = state;
        self.with(py, |playing| playing.game.set_lasting(&lasting))?.map_err(restore_error)?;
        self.restore(py, &save)?;
        self.with(py, |playing| playing.inherited = Some(last))
    }

    /// A handler or a supplied function often refers to its game.
    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&*self.functions)?;
        visit.call(self.listeners.get())
    }

    fn __repr__(&self) -> String {
        format!("<Game of {:?}>", self.story.get().0.title())
    }
}

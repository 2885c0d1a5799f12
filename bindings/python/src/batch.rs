//! Steps many games at once, outside Python's lock.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::{io, panic, thread};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::game::Game;
use crate::host;
use crate::turn::Turn;

/// With fewer, starting a thread would cost more than it saves.
const GAMES_FOR_A_THREAD: usize = 16;
/// As much as a main thread has, which the limits on a story assume.
const STACK_BYTES: usize = 8 << 20;

static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));

type TurnAndCommands = (Turn, Vec<String>);

/// Plays one line in each game, and gives each turn with the commands that then make sense.
///
/// The threads last only as long as the call, so a process can be forked between calls.
#[pyfunction]
#[pyo3(signature = (games, lines, *, commands = true, threads = None))]
pub fn play_all(
    py: Python,
    games: Vec<Py<Game>>,
    lines: Vec<String>,
    commands: bool,
    threads: Option<NonZeroUsize>,
) -> PyResult<Vec<TurnAndCommands>> {
    host::check_not_in_callback()?;
    if games.len() != lines.len() {
        return Err(PyValueError::new_err(format!("there are {} games but {} lines", games.len(), lines.len())));
    }
    let mut distinct = std::collections::HashMap::new();
    if let Some((first, again)) = (0..games.len()).find_map(|at| Some((distinct.insert(games[at].as_ptr(), at)?, at))) {
        return Err(PyValueError::new_err(format!("games {first} and {again} are the same game; fork it")));
    }
    let step = |(game, line): (&Py<Game>, &String)| game.get().step(line, commands);
    let play = |(games, lines): (&[Py<Game>], &[String])| games.iter().zip(lines).map(step).collect::<Vec<_>>();
    let threads = threads.map_or_else(|| CORES.min(games.len() / GAMES_FOR_A_THREAD), NonZeroUsize::get);
    let share = games.len().div_ceil(threads.max(1)).max(1);
    let steps = py.detach(|| {
        thread::scope(|scope| {
            let mut shares = games.chunks(share).zip(lines.chunks(share));
            let own = shares.next();
            let start = |share| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || play(share));
            let others = shares.map(start).collect::<io::Result<Vec<_>>>()?;
            let mut steps = own.map(play).unwrap_or_default();
            steps.extend(others.into_iter().flat_map(|it| it.join().unwrap_or_else(|why| panic::resume_unwind(why))));
            io::Result::Ok(steps)
        })
    });
    let steps = steps?;
    // One game's listener may write to another, which must then hear of its own turn first.
    steps.iter().zip(&games).try_for_each(|((played, _), game)| game.get().queue_events(py, played))?;
    // Every game's listeners hear of its turn, even if another game's have raised.
    let concluded = steps
        .into_iter()
        .zip(&games)
        .map(|((played, lines), game)| Ok((game.get().tell_listeners(py, played)?, lines)));
    concluded.collect::<Vec<PyResult<TurnAndCommands>>>().into_iter().collect()
}

//! The time and memory that a search may use, and its reports of progress.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// How often memory is measured and progress is reported.
const CHECK_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// In bytes, for the whole process.
    pub memory: usize,
}

/// Why a search stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitReached {
    Time,
    Memory,
    /// There were too many states, or too many commands in one, to go through.
    Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Winning,
    Shortening,
    Listing,
    FindingDeadEnds,
}

/// How far the work has come.
#[derive(Clone, Copy, Debug)]
pub struct SearchProgress {
    pub task: Task,
    pub elapsed: Duration,
    pub commands: u64,
    pub memory: usize,
}

pub type ProgressListener<'a> = &'a (dyn Fn(SearchProgress) + Sync);

pub struct Budget<'a> {
    limits: Limits,
    start: Instant,
    task: Task,
    last_check: Mutex<Instant>,
    is_full: AtomicBool,
    commands: &'a AtomicU64,
    listener: ProgressListener<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, commands: &'a AtomicU64, listener: ProgressListener<'a>) -> Self {
        let start = Instant::now();
        Self { limits, start, task: Task::Winning, last_check: start.into(), is_full: false.into(), commands, listener }
    }

    /// A budget for one task, with a part of what is left.
    pub fn share(&self, task: Task, part: f64) -> Self {
        let (spent, held) = (self.start.elapsed(), memory());
        let time = spent + self.time_left().mul_f64(part);
        let memory = held.min(self.limits.memory) + (self.limits.memory.saturating_sub(held) as f64 * part) as usize;
        Self { task, start: self.start, ..Self::new(Limits { time, memory }, self.commands, self.listener) }
    }

    pub fn time_left(&self) -> Duration {
        self.limits.time.saturating_sub(self.start.elapsed())
    }

    pub fn spend(&self, commands: usize) {
        self.commands.fetch_add(commands as u64, Relaxed);
    }

    pub fn limit_reached(&self) -> Option<LimitReached> {
        let elapsed = self.start.elapsed();
        if let Ok(mut last) = self.last_check.try_lock()
            && last.elapsed() >= CHECK_INTERVAL
        {
            *last = Instant::now();
            let memory = memory();
            self.is_full.fetch_or(memory > self.limits.memory, Relaxed);
            (self.listener)(SearchProgress { task: self.task, elapsed, commands: self.commands.load(Relaxed), memory });
        }
        let late = (elapsed >= self.limits.time).then_some(LimitReached::Time);
        self.is_full.load(Relaxed).then_some(LimitReached::Memory).or(late)
    }
}

fn memory() -> usize {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem)
}

//! What a game holds only while it replies to a line. None of it is saved.

use prithee_model::{Event, HostRequest, QueryId};
use prithee_runtime::{Budget, FinishedAction, Request};

/// What the host was asked to do.
#[derive(Clone, Debug)]
pub(crate) enum HostTask {
    Save(String),
    Restore(String),
    /// A RESTORE that names no save.
    Choose,
    List,
    Transcript(bool),
}

#[derive(Debug, Default)]
pub(crate) struct LineState {
    /// The reply so far.
    pub events: Vec<Event>,
    /// What the story's code has asked of the engine, and has yet to be done.
    pub requests: Vec<Request>,
    /// What the latest action came to, until its turn has ended.
    pub finished_action: Option<FinishedAction>,
    /// The steps left to the line that is being played, if one is.
    pub budget: Option<Budget>,
    /// What the host has yet to reply to, and the commands that wait for that.
    pub host_task: Option<(HostTask, String)>,
    /// The query that the player was last shown.
    pub shown_query: Option<QueryId>,
}

impl LineState {
    /// Gives a full budget, and stops waiting for the host.
    pub fn begin(&mut self) {
        (self.host_task, self.budget) = (None, Some(Budget::default()));
    }

    /// For a fork of the game, which waits for the same things and has said nothing.
    pub fn fork(&self) -> Self {
        Self { host_task: self.host_task.clone(), shown_query: self.shown_query, ..Self::default() }
    }

    /// Carries on the reply of a game that has been replaced in the middle of a line.
    pub fn take_over(&mut self, old: &mut Self) {
        (self.events, self.budget) = (std::mem::take(&mut old.events), old.budget.take());
        old.host_task = None;
    }

    /// The budget is kept only if the line will go on once the host has replied.
    pub fn release_budget(&mut self) {
        if !self.is_waiting_for_host() {
            self.budget = None;
        }
    }

    pub fn ask_host(&mut self, task: HostTask, request: HostRequest) {
        self.host_task = Some((task, String::new()));
        self.events.push(Event::Host(request));
    }

    pub fn is_waiting_for_host(&self) -> bool {
        self.host_task.is_some()
    }

    pub fn has_quit(&self) -> bool {
        self.events.contains(&Event::Quit)
    }

    /// Whether nothing has been said since the event at `start`, and no request is waiting that might say something.
    pub fn is_silent(&self, start: usize) -> bool {
        // "(first taking the hat)" leads up to a reply, and is none.
        let says_something = |event: &Event| match event {
            Event::Message { message, .. } | Event::Prose { replaces: Some(message), .. }
                if message.id.starts_with("implicit") =>
            {
                false
            }
            Event::Prose { text, .. } => !text.is_blank(),
            _ => is_spoken(event),
        };
        self.requests.is_empty() && !self.events[start..].iter().any(says_something)
    }
}

pub(crate) fn is_spoken(event: &Event) -> bool {
    matches!(event, Event::Message { .. } | Event::Prose { .. })
}

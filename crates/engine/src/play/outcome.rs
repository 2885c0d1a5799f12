//! How a line begins and ends, and what becomes of a fault in it.

use std::sync::Arc;

use prithee_model::{Event, Join, Message, Query, Tag, Text};
use prithee_resolver::{Correction, Failure};
use prithee_runtime::Fault;

use crate::exits::known_exits;
use crate::game::{Game, Turn};
use crate::undo::Checkpoint;

impl Game {
    /// Starts a line that UNDO takes back by itself.
    pub(crate) fn begin_line(&mut self, line: &str) {
        let checkpoint = Checkpoint {
            mark: self.world.mark(),
            memory: self.dialogue.memory.clone(),
            pending: self.dialogue.queries.pending.as_slice().into(),
            line: line.trim().into(),
            has_acted: false,
            has_asked: false,
        };
        self.undo.open(checkpoint, &mut self.world);
    }

    /// Whether the latest line has asked a question that is still waiting.
    pub(crate) fn is_within_line(&self) -> bool {
        self.query().is_some() && self.undo.current().is_some_and(|line| line.has_asked)
    }

    pub(crate) fn close_line(&mut self) {
        if !self.is_within_line() {
            self.undo.close();
        }
    }

    /// Ends a reply, after which the player is prompted.
    pub(crate) fn finish(&mut self) -> Turn {
        self.lead_up_to_prompt();
        self.hand_over()
    }

    /// Shows the active query if the player has not just seen it, and gives what happened.
    pub(crate) fn hand_over(&mut self) -> Turn {
        self.resume_dialogue();
        if self.host_task.is_none() {
            self.close_line();
        }
        if let Some(query) =
            self.query().filter(|query| self.shown != Some(query.id) && self.host_task.is_none()).cloned()
        {
            self.shown = Some(query.id);
            self.events.push(Event::Prose { text: Arc::new(asked(&query)), join: Join::Paragraph, replaces: None });
            self.events.push(Event::Query(Box::new(query)));
        }
        if self.host_task.is_none() {
            self.budget = None;
        }
        let events = std::mem::take(&mut self.events);
        Turn { text: self.narrate(&events), events }
    }

    /// Runs some of the story's code. If it fails, all that it did is taken back, and the fault is reported.
    pub(crate) fn guarded<T>(&mut self, run: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Option<T> {
        let (mark, events, requests) = (self.world.mark(), self.events.len(), self.requests.len());
        let fault = match run(self) {
            Ok(result) => return Some(result),
            Err(fault) => fault,
        };
        self.world.rollback(mark);
        self.events.truncate(events);
        self.requests.truncate(requests);
        self.refresh();
        let (file, line, reason) = (self.story.program.file(fault.at).to_string(), fault.at.line, fault.reason);
        self.tell(
            Message::new("fault")
                .with("file", file.as_str())
                .with("line", i64::from(line))
                .with("reason", reason.as_str()),
        );
        self.events.push(Event::Fault { reason, file, line });
        None
    }

    pub(crate) fn reject(&mut self, line: &str, failure: Failure) {
        self.events.push(Event::Rejected { reason: failure.message.id.clone(), line: line.into(), span: failure.span });
        let (start, reason) = (self.events.len(), failure.message.id.clone());
        self.tell(failure.message);
        if failure.wants_exits {
            let text = |way| Text::clone(self.story.direction_text(way));
            let quoted = |way| self.word(&Message::new("quoted").with("words", text(way)));
            let ways: Vec<_> = known_exits(self).into_iter().map(quoted).collect();
            self.say(Message::new("ways_from_here").with("ways", ways), Join::Sentence);
        }
        self.reword_rejection(line, reason, start);
    }

    pub(crate) fn show_corrections(&mut self, corrections: Vec<Correction>) {
        for correction in corrections {
            self.say(correction.message(), Join::Note);
            let Correction { typed, meant, span } = correction;
            self.events.push(Event::Correction { typed, meant, span });
        }
    }
}

/// A query's message, with any list of options in a span of its own.
fn asked(query: &Query) -> Text {
    let (prompt, list) = query.message.split_at_checked(query.prompt.len()).unwrap_or((&query.message, ""));
    let mut text = Text::plain(prompt);
    if !list.is_empty() {
        text.append(&Text::tagged(Tag::Options, if prompt.is_empty() { list.trim_start_matches('\n') } else { list }));
    }
    text
}

//! The lines of an explanation, and what is needed to word them.

use prithee_model::{SmolStr, ThingId};
use prithee_story::{Location, Story};
use prithee_world::World;

use crate::sources::{Sources, compiled};

/// A runaway rule could otherwise fill the memory, and nobody reads further.
const MOST_LINES: usize = 2_000;

#[derive(Clone, Copy)]
pub(super) struct StoryView<'a> {
    pub story: &'a Story,
    pub world: &'a World,
    sources: Sources<'a>,
}

impl<'a> StoryView<'a> {
    pub fn new(story: &'a prithee::Story, world: &'a World) -> Self {
        Self { story: compiled(story), world, sources: Sources::of(story) }
    }

    pub fn key(self, thing: ThingId) -> SmolStr {
        self.story.key(self.world, thing)
    }

    /// A line of source, and where it is.
    pub fn cite(self, at: Location) -> String {
        format!("{}  [{}]", self.sources.quote(at), self.sources.program.place(at))
    }
}

#[derive(Debug, Default)]
pub(super) struct ExplanationLines {
    lines: Vec<String>,
    /// How many actions are under way.
    pub depth: usize,
    /// What the last line is about, if that is a piece of source.
    pub subject: Option<Location>,
}

impl ExplanationLines {
    pub fn push(&mut self, line: impl AsRef<str>) {
        self.subject = None;
        self.lines.push("  ".repeat(self.depth) + line.as_ref());
    }

    pub fn is_full(&self) -> bool {
        self.lines.len() >= MOST_LINES
    }

    pub fn push_about(&mut self, at: Location, line: impl AsRef<str>) {
        self.push(line);
        self.subject = Some(at);
    }

    /// Takes back the last line.
    pub fn pop(&mut self) {
        self.lines.pop();
    }

    pub fn finish(mut self) -> String {
        self.lines.extend(self.is_full().then(|| "… and more lines than can be shown".into()));
        self.lines.join("\n")
    }
}

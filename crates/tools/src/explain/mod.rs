//! Says why a line did what it did, from what the resolver and the runtime report as they work.

mod acting;
mod choosing;
mod cost;
mod lines;

use std::sync::{Mutex, MutexGuard, PoisonError};

use prithee_story::{Note, Watcher};
use prithee_world::World;

use acting::RuleExplainer;
use choosing::ReadingExplainer;
use lines::{ExplanationLines, StoryView};

#[derive(Debug)]
pub(crate) struct Explainer {
    /// The story without its watcher, so that asking it things makes no notes.
    story: prithee::Story,
    draft: Mutex<(ExplanationLines, ReadingExplainer, RuleExplainer)>,
}

impl Explainer {
    pub fn new(story: &prithee::Story) -> Self {
        let draft = (
            ExplanationLines::default(),
            ReadingExplainer::default(),
            RuleExplainer::new(crate::sources::compiled(story)),
        );
        Self { story: story.clone(), draft: Mutex::new(draft) }
    }

    fn draft(&self) -> MutexGuard<'_, (ExplanationLines, ReadingExplainer, RuleExplainer)> {
        self.draft.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All that has happened since this was last called.
    pub fn take(&self) -> String {
        let (out, choosing, _) = &mut *self.draft();
        *choosing = ReadingExplainer::default();
        std::mem::take(out).finish()
    }
}

impl Watcher for Explainer {
    fn note(&self, world: &World, note: Note) {
        let ((out, choosing, acting), context) = (&mut *self.draft(), StoryView::new(&self.story, world));
        match note {
            _ if out.is_full() => {}
            Note::Resolving { words, is_repair } => choosing.begin(out, words, is_repair),
            Note::Found(finding) => choosing.hear(context, finding),
            Note::Resolved(outcome) => choosing.conclude(context, out, outcome),
            note => acting.hear(context, out, note),
        }
    }
}

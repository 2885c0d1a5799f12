//! Says why a line did what it did, from what the resolver and the runtime report as they work.

mod acting;
mod choosing;
mod cost;
mod page;

use std::sync::{Mutex, MutexGuard, PoisonError};

use prithee_story::{Note, Watcher};
use prithee_world::World;

use acting::Acting;
use choosing::Choosing;
use page::{Context, Page};

#[derive(Debug)]
pub(crate) struct Explainer {
    /// The story without its watcher, so that asking it things makes no notes.
    story: prithee::Story,
    draft: Mutex<(Page, Choosing, Acting)>,
}

impl Explainer {
    pub fn new(story: &prithee::Story) -> Self {
        let draft = (Page::default(), Choosing::default(), Acting::new(crate::sources::compiled(story)));
        Self { story: story.clone(), draft: Mutex::new(draft) }
    }

    fn draft(&self) -> MutexGuard<'_, (Page, Choosing, Acting)> {
        self.draft.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All that has happened since this was last called.
    pub fn take(&self) -> String {
        let (page, choosing, _) = &mut *self.draft();
        *choosing = Choosing::default();
        std::mem::take(page).finish()
    }
}

impl Watcher for Explainer {
    fn note(&self, world: &World, note: Note) {
        let ((page, choosing, acting), context) = (&mut *self.draft(), Context::new(&self.story, world));
        match note {
            _ if page.is_full() => {}
            Note::Resolving { words, is_repair } => choosing.begin(page, words, is_repair),
            Note::Found(finding) => choosing.hear(context, finding),
            Note::Resolved(outcome) => choosing.conclude(context, page, outcome),
            note => acting.hear(context, page, note),
        }
    }
}

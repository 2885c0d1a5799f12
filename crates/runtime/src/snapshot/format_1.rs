//! Works out what a snapshot of format 1 left unsaid. It held only what differed from the story's start.

use prithee_story::Story;
use prithee_world::TraitId;

use super::data::Snapshot;
use super::placing::{PLACED, UnusualPlacement, holds_things};

pub(super) fn complete(story: &Story, snapshot: &mut Snapshot) {
    let (start, program) = (&story.start, &story.program);
    let player = story.key(start, program.player);
    for (key, saved) in &mut snapshot.things {
        // Nothing says whether the story's own code brought an odd thing about, so it is taken to have.
        saved.oddities = UnusualPlacement::ALL.into();
        let has_moved = saved.traits.contains_key("moved");
        let seen_in = saved.seen.as_ref().map(|[holder, _]| holder);
        if saved.holder.is_none() {
            saved.holder = seen_in.filter(|&holder| *key == player || *holder == player && !has_moved).cloned();
        }
        let (Some(thing), Some(holder)) = (story.thing(start, key), &saved.holder) else { continue };
        let holder = story.thing(start, holder);
        let is_put_down = has_moved && holder != start.holder(thing) && holder.is_none_or(|it| holds_things(start, it));
        for id in PLACED {
            let was_cleared = is_put_down && id == TraitId::PART || has_moved && id == TraitId::WIDESPREAD;
            let name = program.traits[id.index()].key.clone();
            saved.traits.entry(name).or_insert(start.has(thing, id) && !was_cleared);
        }
    }
}

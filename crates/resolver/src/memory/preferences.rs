//! What the player chose before, counted per action and noun.

use std::sync::Arc;

use prithee_model::{SmolStr, ThingId};
use prithee_parser::Vocabulary;

use crate::outcome::Plan;
use crate::scene::Scene;

/// After this many of the same choice in a row, the question is no longer asked.
const STEADY: u32 = 3;
/// How far a thing's share of the choices can raise its score.
const WEIGHT: f64 = 0.5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub action: SmolStr,
    pub noun: SmolStr,
    /// How often each thing was chosen. The latest choice is last.
    pub counts: Vec<(ThingId, u32)>,
    /// How many times running the latest choice was made.
    pub run: u32,
}

/// Shared between copies until it changes, since every turn's undo record holds one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences(pub(crate) Option<Arc<Vec<Tally>>>);

impl Preferences {
    /// Counts an answer. `option` is the group of identical things that was picked.
    pub fn learn(&mut self, action: &str, noun: &str, option: &[ThingId]) {
        let Some(&first) = option.first() else { return };
        let tallies = self.tallies_mut();
        let at = tallies.iter().position(|tally| tally.action == action && tally.noun == noun).unwrap_or_else(|| {
            tallies.reserve_exact(1);
            tallies.push(Tally { action: action.into(), noun: noun.into(), counts: Vec::new(), run: 0 });
            tallies.len() - 1
        });
        let tally = &mut tallies[at];
        tally.run =
            if tally.latest().is_some_and(|latest| option.contains(&latest)) { tally.run.saturating_add(1) } else { 1 };
        let earlier = tally.counts.iter().position(|&(thing, _)| thing == first).map(|at| tally.counts.remove(at).1);
        tally.counts.push((first, earlier.unwrap_or(0).saturating_add(1)));
    }

    /// Makes every settled question open again, as UNDO does.
    pub fn end_runs(&mut self) {
        if self.tallies().iter().any(|tally| tally.run > 0) {
            self.tallies_mut().iter_mut().for_each(|tally| tally.run = 0);
        }
    }

    /// 1 + 0.5 × the option's share of the choices.
    pub(crate) fn bias(&self, action: &str, noun: &str, option: &[ThingId]) -> f64 {
        let counts = self.find(action, noun).into_iter().flat_map(|tally| &tally.counts);
        let (own, all) = counts.fold((0.0, 0.0), |(own, all), &(thing, count)| {
            (own + if option.contains(&thing) { f64::from(count) } else { 0.0 }, all + f64::from(count))
        });
        1.0 + WEIGHT * own / f64::max(all, 1.0)
    }

    /// The thing that has been chosen often enough in a row.
    pub(crate) fn steady(&self, action: &str, noun: &str) -> Option<ThingId> {
        self.find(action, noun).filter(|tally| tally.run >= STEADY)?.latest()
    }

    /// Naming another thing that the noun covers ends a run.
    pub(super) fn note(&mut self, plan: &Plan, scene: &dyn Scene, vocabulary: &Vocabulary) {
        let action = scene.action(plan.action).name.as_str();
        let breaks = |tally: &Tally| {
            let things = || plan.arguments.iter().flat_map(|argument| argument.things());
            let covers =
                |&thing: &ThingId| scene.names(thing).iter().any(|own| *vocabulary.text(own.word) == tally.noun);
            tally.run > 0
                && tally.action.as_str() == action
                && things().any(covers)
                && !things()
                    .any(|&thing| tally.latest().is_some_and(|latest| thing == latest || is_copy(scene, thing, latest)))
        };
        if !plan.arguments.iter().all(|it| it.things().is_empty()) && self.tallies().iter().any(breaks) {
            self.tallies_mut().iter_mut().filter(|tally| breaks(tally)).for_each(|tally| tally.run = 0);
        }
    }

    pub(super) fn map_things(&mut self, map: &mut dyn FnMut(ThingId) -> Option<ThingId>) {
        for tally in self.0.iter_mut().flat_map(Arc::make_mut) {
            if tally.latest().and_then(&mut *map).is_none() {
                tally.run = 0;
            }
            tally.counts = tally.counts.iter().filter_map(|&(thing, count)| Some((map(thing)?, count))).collect();
        }
    }

    fn find(&self, action: &str, noun: &str) -> Option<&Tally> {
        self.tallies().iter().find(|tally| tally.action == action && tally.noun == noun)
    }

    fn tallies(&self) -> &[Tally] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    fn tallies_mut(&mut self) -> &mut Vec<Tally> {
        Arc::make_mut(self.0.get_or_insert_default())
    }
}

impl Tally {
    fn latest(&self) -> Option<ThingId> {
        self.counts.last().map(|&(thing, _)| thing)
    }
}

fn is_copy(scene: &dyn Scene, a: ThingId, b: ThingId) -> bool {
    scene.names(a) == scene.names(b) && scene.holder(a) == scene.holder(b) && scene.states(a) == scene.states(b)
}

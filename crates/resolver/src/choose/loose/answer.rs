//! Reads the answer to "which one?" loosely: "the big one", "the one with the curved handle".

use prithee_parser::{Line, Role};

use super::MOST_TERMS;
use super::cache::LooseCache;
use super::naming::{Namer, Need};
use crate::choose::search::Search;
use crate::context::Resolver;
use crate::outcome::{Plan, Which};
use crate::scene::Facts;
use crate::thesaurus::Accord;

impl Resolver<'_> {
    /// The one option of which the words say most, and nothing false.
    pub(crate) fn option_meant(&self, line: &Line, plan: &Plan, which: &Which) -> Option<usize> {
        let terms = 0..line.sentence_end(0);
        let turns =
            [Role::Negation, Role::Not, Role::No, Role::Except, Role::And, Role::Or, Role::Condition, Role::Question];
        let is_plain = terms.len() <= MOST_TERMS && terms.clone().all(|at| line.after(at..terms.end, &turns).is_none());
        (is_plain && self.settings.guesses && !self.scene.action(plan.action).is_risky).then_some(())?;
        let things: Vec<_> = which.options.iter().map(|option| option[0]).collect();
        let (actor, action, slot) = (which.actor, plan.action, which.slot);
        let search =
            Search { resolver: self, line, actor, scope: &things, action, slot, is_before_slot: false, settled: &[] };
        let cache = LooseCache::new(self);
        let namer = Namer { search: &search, cache: &cache, need: Need::Thing, reads_descriptions: true };
        let (words, _) = namer.words(terms);
        let score = |&thing: &_| {
            let accords: Vec<_> = words.iter().map(|word| namer.says_of(thing, word)).collect();
            let is_possible = !accords.contains(&Accord::Contradicts) && !self.is(thing, Facts::EXACT);
            if is_possible { accords.iter().filter(|&&it| it == Accord::Agrees).count() } else { 0 }
        };
        let scores: Vec<_> = things.iter().map(score).collect();
        let best = scores.iter().copied().max().filter(|&best| best > 0)?;
        let mut winners = (0..scores.len()).filter(|&at| scores[at] == best);
        winners.next().filter(|_| winners.next().is_none())
    }
}

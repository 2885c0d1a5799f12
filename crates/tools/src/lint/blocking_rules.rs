//! Finds the rule that always runs before another, and leaves it no turn.

use prithee_model::{ActionId, ThingId};
use prithee_story::walk::{self, BlockRole, Node};
use prithee_story::{Block, ExprKind, Filter, Match, Phase, Rule, StatementKind, Story};
use rustc_hash::{FxHashMap, FxHashSet};

/// How many rules on one thing or action are compared with the rest, so that thousands cost no more than their number.
const MOST_RIVALS: usize = 200;

/// A rule, and its place in the order that rules are tried.
pub(super) type Ranked<'s> = (usize, &'s Rule);

/// The key that a rule is indexed by: each thing of its first filter that admits only things, or else each of its
/// actions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum IndexKey {
    Thing(ThingId),
    Action(ActionId),
}

/// The rules that have no `when`, and are sure to stop the rest of their phase.
pub(super) struct BlockingRules<'s> {
    story: &'s Story,
    filed: FxHashMap<(Phase, IndexKey), Vec<Ranked<'s>>>,
}

pub(super) fn ranked(story: &Story) -> impl Iterator<Item = Ranked<'_>> {
    story.rules.ranked().iter().map(|id| &story.program.rules[id.index()]).enumerate()
}

fn subjects(rule: &Rule) -> impl Iterator<Item = &Filter> {
    rule.arguments.iter().chain([&rule.room])
}

impl<'s> BlockingRules<'s> {
    pub fn new(story: &'s Story) -> Self {
        let mut filed = FxHashMap::<_, Vec<_>>::default();
        for (rank, rule) in ranked(story).filter(|(_, rule)| rule.when.is_none() && is_final(story, rule)) {
            let headings: Vec<_> = match subjects(rule).find_map(Filter::only_things) {
                Some(things) => things.map(IndexKey::Thing).collect(),
                None => rule.actions.iter().copied().map(IndexKey::Action).collect(),
            };
            for heading in headings {
                let rules = filed.entry((rule.phase, heading)).or_default();
                rules.extend((rules.len() < MOST_RIVALS).then_some((rank, rule)));
            }
        }
        Self { story, filed }
    }

    pub fn blocker_of(&self, (rank, rule): Ranked, action: ActionId) -> Option<&'s Rule> {
        let earlier: &[Phase] = match rule.phase {
            Phase::Before => &[Phase::Before],
            Phase::Allow => &[Phase::Before, Phase::Allow],
            Phase::Instead => &[Phase::Before, Phase::Instead],
            Phase::Report => &[Phase::Before, Phase::Instead, Phase::Report],
            Phase::Failed => &[Phase::Failed],
            Phase::After => &[Phase::Before, Phase::Instead, Phase::After],
        };
        // A rival must cover all of a filter's things, so any one of them will find it.
        let things = || subjects(rule).filter_map(|filter| filter.0.first()?.thing()).map(IndexKey::Thing);
        earlier.iter().find_map(|&phase| {
            let filed = things().chain([IndexKey::Action(action)]).filter_map(|it| self.filed.get(&(phase, it)));
            let blocks = |(own, rival): &&Ranked| {
                (phase != rule.phase || *own < rank) && rival.actions.contains(&action) && self.covers(rival, rule)
            };
            filed.filter_map(|rivals| rivals.iter().find(blocks)).min_by_key(|it| it.0).map(|it| it.1)
        })
    }

    /// Whether the one rule's filters admit all that the other's do.
    fn covers(&self, outer: &Rule, inner: &Rule) -> bool {
        self.includes(&outer.actor, Some(&inner.actor))
            && self.includes(&outer.room, Some(&inner.room))
            && outer.arguments.iter().enumerate().all(|(at, wide)| self.includes(wide, inner.arguments.get(at)))
    }

    fn includes(&self, wide: &Filter, narrow: Option<&Filter>) -> bool {
        let Story { program, start, .. } = self.story;
        let Some(narrow) = narrow.filter(|it| !it.0.is_empty() && !wide.0.is_empty()) else { return wide.0.is_empty() };
        let admitted: FxHashSet<_> = wide.0.iter().collect();
        // A trait may come and go, but a kind stays.
        let kinds =
            |thing| start.traits(thing).filter(|id| program.traits[id.index()].kind.is_some()).map(Match::Trait);
        let ways = |&own: &Match| own.thing().into_iter().flat_map(kinds).chain([own]);
        narrow.0.iter().all(|own| ways(own).any(|way| admitted.contains(&way)))
    }
}

/// Whether a rule, once it applies, is sure to keep the rest of its phase from running.
fn is_final(story: &Story, rule: &Rule) -> bool {
    match rule.phase {
        Phase::Instead | Phase::Report | Phase::Allow | Phase::Failed => {
            !has_statement(story, &rule.body, |step| matches!(step, StatementKind::Continue))
        }
        Phase::Before | Phase::After => {
            rule.body
                .statements
                .iter()
                .any(|it| matches!(it.kind, StatementKind::Refuse(_) | StatementKind::Redirect(_)))
                && !has_statement(story, &rule.body, |step| matches!(step, StatementKind::Return(_)))
        }
    }
}

/// Whether a block has such a statement, or the `original` that it calls has.
pub(super) fn has_statement(story: &Story, block: &Block, is_it: fn(&StatementKind) -> bool) -> bool {
    let (mut found, mut waiting, mut called) = (false, vec![block], FxHashSet::default());
    while let Some(block) = waiting.pop() {
        walk::statements(&block.statements, &mut |_, node| {
            found |= matches!(node, Node::Statement(step) if is_it(step));
            if let Some(ExprKind::Call(id, _)) = node.kind() {
                let function = &story.program.functions[id.index()];
                waiting.extend(
                    (walk::role_of(function) == BlockRole::Original && called.insert(*id)).then_some(&function.body),
                );
            }
        });
    }
    found
}

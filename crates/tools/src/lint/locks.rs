//! Locks that nothing can open.

use prithee_model::ThingId;
use prithee_story::walk::{self, BlockRole, Node};
use prithee_story::{Block, Mark, Match, Place, Root, Rule, StatementKind, Story};
use prithee_world::{PropertyId, TraitId};
use rustc_hash::FxHashSet;

use super::story_facts::StoryFacts;
use super::warning::Warning;

pub(super) fn keyless(facts: &StoryFacts) -> Vec<Warning> {
    let (Story { program, start, .. }, Some(property)) = (facts.story, facts.key) else { return Vec::new() };
    let handled = handled(facts.story, property);
    let is_handled = |lock| {
        let ways = start.traits(lock).map(Match::Trait).chain([Match::Thing(lock)]);
        ways.map(Some).chain([None]).any(|way| handled.contains(&way))
    };
    let locks = facts.things().filter(|&(id, _)| start.has(id, TraitId::LOCKABLE) || start.has(id, TraitId::LOCKED));
    let finding = |(lock, thing): (ThingId, &prithee_story::Thing)| {
        let name = |key: ThingId| &program.things[key.index()].key;
        let is_shut_in = |key| start.has(lock, TraitId::LOCKED) && start.is_within(key, lock) && !facts.is_named(key);
        let (trouble, help) = match facts.story.property(start, lock, property).thing() {
            None => ("has no key".into(), "name one with a line such as `key iron_key`, or unlock it in a rule"),
            Some(key) if is_shut_in(key) => (format!("has its key, `{}`, locked inside it", name(key)), "move the key"),
            Some(key) if facts.stays_off_stage(key) => (
                format!("has a key, `{}`, that is never on stage", name(key)),
                "nest the key in a room, or `move` it in a rule",
            ),
            Some(_) => return None,
        };
        let message = format!("the lock of `{}` {trouble}", thing.key);
        Some(Warning { code: "missing-key", at: thing.at, message, help: help.into() })
    };
    locks.filter(|&(lock, _)| !is_handled(lock)).filter_map(finding).collect()
}

/// The locks that the story's own code works, or has a reply for. `None` stands for any lock.
fn handled(story: &Story, key: PropertyId) -> FxHashSet<Option<Match>> {
    let (program, mut found) = (&story.program, FxHashSet::default());
    let opening: Vec<_> = story.marked(Mark::Opens).collect();
    let named = |rule: &Rule| rule.arguments.iter().flat_map(|filter| filter.0.clone()).map(Some).collect::<Vec<_>>();
    for rule in program.rules.iter().filter(|rule| !program.is_library(rule.at)) {
        let (worked, named) = (worked_in(&rule.body, key), named(rule));
        let is_reply = rule.when.is_none() && rule.actions.iter().any(|action| opening.contains(action));
        // A rule that names things and works some lock unnamed is taken to work theirs.
        found.extend(worked.iter().filter(|it| it.is_some() || named.is_empty()));
        found.extend((is_reply || worked.contains(&None)).then_some(named).into_iter().flatten());
    }
    let others =
        walk::blocks(program).into_iter().filter(|(role, it)| *role != BlockRole::Rule && !program.is_library(it.at));
    found.extend(others.flat_map(|(_, block)| worked_in(block, key)));
    found
}

fn worked_in(block: &Block, key: PropertyId) -> Vec<Option<Match>> {
    let mut found = Vec::new();
    walk::statements(&block.statements, &mut |_, node| match node {
        // Opening a thing unlocks it.
        Node::Statement(
            StatementKind::SetTrait(lock, TraitId::LOCKED, _) | StatementKind::SetTrait(lock, TraitId::OPEN, true),
        ) => found.push(lock.named_thing().map(Match::Thing)),
        Node::Statement(StatementKind::Set(Place { root: Root::Property(lock, id), .. }, _)) if *id == key => {
            found.push(lock.named_thing().map(Match::Thing))
        }
        _ => {}
    });
    found
}

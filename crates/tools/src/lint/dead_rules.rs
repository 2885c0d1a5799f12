//! Rules, questions, timers and dialogues that can never run.

use prithee_model::ActionId;
use prithee_story::{DIALOGUE_PREFIX, FunctionId, Location, Match, QuestionId};
use prithee_world::{Value, VariableId};
use rustc_hash::FxHashMap;

use super::blocking_rules::{BlockingRules, Ranked, ranked};
use super::changes::PossibleChanges;
use super::refusals::RefusalCheck;
use super::story_facts::StoryFacts;
use super::warning::{Warning, WhyDead};

pub(super) fn dead(facts: &StoryFacts) -> Vec<Warning> {
    [dead_rules(facts), never_begun(facts)].into_iter().flatten().collect()
}

fn finding(at: Location, fact: &str, why: &str, help: &str) -> Warning {
    Warning { code: "dead-rule", at, message: format!("{fact}: {why}"), help: help.into() }
}

fn dead_rules(facts: &StoryFacts) -> Vec<Warning> {
    let program = &facts.story.program;
    // A rule on several actions may have been compiled once for each, and is dead only if all of those are.
    let mut verdicts: FxHashMap<Location, Option<WhyDead>> = FxHashMap::default();
    let (blockers, changes) = (BlockingRules::new(facts.story), PossibleChanges::new(facts.story));
    let mut refusals = RefusalCheck::new(facts, &changes);
    for (rank, rule) in ranked(facts.story).filter(|(_, rule)| !program.is_library(rule.at)) {
        match cause(facts, &blockers, &mut refusals, (rank, rule)) {
            None => _ = verdicts.insert(rule.at, None),
            cause => _ = verdicts.entry(rule.at).or_insert(cause),
        }
    }
    let dead = verdicts.into_iter().filter_map(|(at, cause)| Some((at, cause?)));
    dead.map(|(at, (why, help))| finding(at, "this rule can never run", &why, &help)).collect()
}

/// The questions, timers and dialogues that no code sets going.
fn never_begun(facts: &StoryFacts) -> Vec<Warning> {
    let (program, mut found) = (&facts.story.program, Vec::new());
    for (id, question) in (0..).map(QuestionId).zip(&program.questions) {
        if !facts.asked.contains(&id) {
            found.push(finding(question.at, "this question is never put", "no `ask` names it", "`ask` it in a rule"));
        }
    }
    for (id, variable) in (0..).map(VariableId).zip(&program.variables) {
        if variable.key.ends_with("/due") && !facts.computed.contains(&id) {
            found.push(finding(variable.at, "this timer can never run", "no `start` names it", "`start` it in a rule"));
        }
    }
    for (id, function) in (0..).map(FunctionId).zip(&program.functions) {
        let is_dialogue = function.key.strip_prefix(DIALOGUE_PREFIX).is_some_and(|name| !name.contains('/'));
        if is_dialogue && !facts.used_functions.contains(&id) {
            let (why, help) = ("no `talk`, `divert` or `raise` names it", "`talk` it in a rule or a topic");
            found.push(finding(function.body.at, "this dialogue is never begun", why, help));
        }
    }
    found
}

fn cause(
    facts: &StoryFacts,
    blockers: &BlockingRules,
    refusals: &mut RefusalCheck,
    (rank, rule): Ranked,
) -> Option<WhyDead> {
    let program = &facts.story.program;
    if rule.when.as_ref().is_some_and(|when| when.expr.constant() == Some(&Value::Truth(false))) {
        return Some(("its `when` is always false".into(), "change the condition, or remove the rule".into()));
    }
    let is_absent = |it: &Match| it.thing().is_some_and(|thing| facts.stays_off_stage(thing));
    let takes_any = |slot: usize| {
        rule.actions.iter().any(|action| program.actions[action.index()].slots.get(slot).is_some_and(|it| it.anywhere))
    };
    let mut filters = rule.arguments.iter().enumerate().filter(|&(slot, _)| !takes_any(slot)).map(|it| it.1);
    let absent = filters.find(|filter| !filter.0.is_empty() && filter.0.iter().all(is_absent));
    if let Some(thing) = absent.and_then(|filter| filter.0[0].thing()) {
        let why = format!("`{}` is never on stage", program.things[thing.index()].key);
        return Some((why, "nest the thing in a room, or `move` it in a rule".into()));
    }
    let cause = |&action| {
        cause_in(facts, blockers, (rank, rule), action)
            .or_else(|| (!facts.is_unpredictable).then(|| refusals.cause(rule, action))?)
    };
    let causes: Option<Vec<_>> = rule.actions.iter().map(cause).collect();
    causes?.into_iter().next()
}

fn cause_in(facts: &StoryFacts, blockers: &BlockingRules, (rank, rule): Ranked, id: ActionId) -> Option<WhyDead> {
    let (story, action) = (facts.story, &facts.story.program.actions[id.index()]);
    if !action.uses_pack && action.grammar.is_empty() && !facts.tried.contains(&id) {
        return Some((
            format!("`{}` has no pattern, and nothing tries it", action.key),
            "give the action a `grammar` line".into(),
        ));
    }
    let blocker = blockers.blocker_of((rank, rule), id)?;
    let why = format!(
        "the rule at {}:{} always comes first, and leaves it no turn",
        story.program.file(blocker.at),
        blocker.at.line
    );
    Some((why, "give that rule a `when`, or make one rule of the two".into()))
}

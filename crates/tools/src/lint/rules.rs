//! Rules that can never run.

use prithee_model::{ActionId, ThingId};
use prithee_story::{Block, Expr, Filter, Location, Match, Phase, QuestionId, Rule, Step, Story};
use prithee_world::{Value, VariableId};
use rustc_hash::FxHashMap;

use super::survey::{Finding, Survey};
use crate::code::{self, Node};

/// Why a rule cannot run, and what to do about it.
type Cause = (String, &'static str);

pub(super) fn dead(survey: &Survey) -> Vec<Finding> {
    let program = &survey.story.program;
    // A rule on several actions may have been compiled once for each.
    let mut verdicts: FxHashMap<Location, Option<Cause>> = FxHashMap::default();
    for rule in program.rules.iter().filter(|rule| !program.is_library(rule.at)) {
        let cause = cause(survey, rule);
        verdicts.entry(rule.at).and_modify(|earlier| drop(earlier.take_if(|_| cause.is_none()))).or_insert(cause);
    }
    let rules = verdicts.into_iter().filter_map(|(at, cause)| Some((at, "this rule can never run", cause?)));
    let unasked = (0..).map(QuestionId).zip(&program.questions).filter(|(id, _)| !survey.asked.contains(id));
    let questions = unasked
        .map(|(_, it)| (it.at, "this question is never put", ("no `ask` names it".into(), "`ask` it in a rule")));
    let timers = (0..).map(VariableId).zip(&program.variables).filter(|(_, it)| it.key.ends_with("/due"));
    let timers = timers.filter(|(id, _)| !survey.computed.contains(id));
    let timers = timers
        .map(|(_, it)| (it.at, "this timer can never run", ("no `start` names it".into(), "`start` it in a rule")));
    let finding = |(at, fact, (why, help)): (_, &str, Cause)| Finding {
        code: "dead-rule",
        at,
        message: format!("{fact}: {why}"),
        help: help.into(),
    };
    rules.chain(questions).chain(timers).map(finding).collect()
}

fn cause(survey: &Survey, rule: &Rule) -> Option<Cause> {
    let program = &survey.story.program;
    if rule.when.as_ref().is_some_and(|when| matches!(when.expr, Expr::Constant(Value::Truth(false)))) {
        return Some(("its `when` is always false".into(), "change the condition, or remove the rule"));
    }
    let is_absent = |it: &Match| thing_of(it).is_some_and(|thing| survey.stays_off_stage(thing));
    let absent = rule.arguments.iter().find(|filter| !filter.0.is_empty() && filter.0.iter().all(is_absent));
    if let Some(thing) = absent.and_then(|filter| thing_of(&filter.0[0])) {
        let why = format!("`{}` is never on stage", program.things[thing.index()].key);
        return Some((why, "nest the thing in a room, or `move` it in a rule"));
    }
    let causes: Option<Vec<_>> = rule.actions.iter().map(|&action| cause_in(survey, rule, action)).collect();
    causes?.into_iter().next()
}

fn cause_in(survey: &Survey, rule: &Rule, id: ActionId) -> Option<Cause> {
    let (story, action) = (survey.story, &survey.story.program.actions[id.index()]);
    if !action.uses_pack && action.grammar.is_empty() && !survey.tried.contains(&id) {
        return Some((
            format!("`{}` has no pattern, and nothing tries it", action.key),
            "give the action a `grammar` line",
        ));
    }
    let filters = rule.arguments.iter().chain([&rule.room, &rule.actor]);
    let things = || filters.clone().flat_map(|filter| &filter.0).filter_map(thing_of);
    let earlier: &[Phase] = match rule.phase {
        Phase::Before => &[Phase::Before],
        Phase::Allow => &[Phase::Before, Phase::Allow],
        Phase::Instead => &[Phase::Before, Phase::Instead],
        Phase::Report => &[Phase::Before, Phase::Instead, Phase::Report],
        Phase::After => &[Phase::Before, Phase::Instead, Phase::After],
    };
    let ranked = earlier.iter().flat_map(|&phase| story.rules.rules(id, phase, things()));
    let mut rivals = ranked.map(|it| &story.program.rules[it.index()]).take_while(|it| !std::ptr::eq(*it, rule));
    let rival = rivals.find(|it| it.actions.contains(&id) && covers(story, it, rule) && is_final(it))?;
    let why = format!(
        "the rule at {}:{} always comes first, and leaves it no turn",
        story.program.file(rival.at),
        rival.at.line
    );
    Some((why, "give that rule a `when`, or make one rule of the two"))
}

fn thing_of(alternative: &Match) -> Option<ThingId> {
    if let Match::Thing(thing) = alternative { Some(*thing) } else { None }
}

/// Whether the one rule applies whenever the other does.
fn covers(story: &Story, outer: &Rule, inner: &Rule) -> bool {
    // A trait may come and go, but a kind stays.
    let is_of_kind = |own: &Match, wide: &Match| {
        matches!((own, wide), (Match::Thing(thing), Match::Trait(id))
            if story.program.traits[id.index()].kind.is_some() && story.start.has(*thing, *id))
    };
    let includes = |wide: &Filter, narrow: Option<&Filter>| {
        let is_in = |own: &Match| wide.0.iter().any(|it| it == own || is_of_kind(own, it));
        wide.0.is_empty() || narrow.is_some_and(|narrow| !narrow.0.is_empty() && narrow.0.iter().all(is_in))
    };
    outer.when.is_none()
        && includes(&outer.actor, Some(&inner.actor))
        && includes(&outer.room, Some(&inner.room))
        && outer.arguments.iter().enumerate().all(|(at, wide)| includes(wide, inner.arguments.get(at)))
}

/// Whether a rule, once it applies, is sure to keep the rest of its phase from running.
fn is_final(rule: &Rule) -> bool {
    match rule.phase {
        Phase::Instead | Phase::Report | Phase::Allow => !holds(&rule.body, |step| matches!(step, Step::Continue)),
        Phase::Before | Phase::After => {
            rule.body.statements.iter().any(|it| matches!(it.step, Step::Refuse(_) | Step::Redirect(_)))
                && !holds(&rule.body, |step| matches!(step, Step::Return(_)))
        }
    }
}

fn holds(block: &Block, is_it: fn(&Step) -> bool) -> bool {
    let mut found = false;
    code::statements(&block.statements, &mut |_, node| found |= matches!(node, Node::Step(step) if is_it(step)));
    found
}

//! The story, the game, and the action under way.

use prithee_model::{Ending, ThingId};
use prithee_story::SlotKind;
use prithee_world::{ActionValue, Progress, Value};

use crate::run::machine::{Run, Runner};

pub(super) fn turn_count(run: &mut Runner) -> Run<i64> {
    Ok(run.world().progress().turn.into())
}

pub(super) fn max_score(run: &mut Runner) -> Run<i64> {
    Ok(run.story.program.max_score)
}

pub(super) fn story_title(run: &mut Runner) -> Run<Value> {
    Ok(Value::text(&run.story.program.about.title))
}

pub(super) fn story_author(run: &mut Runner) -> Run<Value> {
    Ok(Value::text(run.story.program.about.author.as_deref().unwrap_or_default()))
}

pub(super) fn story_headline(run: &mut Runner) -> Run<Value> {
    Ok(Value::text(run.story.program.about.headline.as_deref().unwrap_or_default()))
}

pub(super) fn story_ended(run: &mut Runner) -> Run<bool> {
    Ok(run.has_ended())
}

pub(super) fn story_won(run: &mut Runner) -> Run<bool> {
    Ok(run.world().progress().ending == Some(Ending::Won))
}

pub(super) fn under_orders(run: &mut Runner) -> Run<bool> {
    Ok(run.ordered)
}

pub(super) fn story_replies(run: &mut Runner) -> Run<bool> {
    run.story_replies()
}

pub(super) fn has_rule_for(run: &mut Runner, item: &Value) -> Run<bool> {
    Ok(run.has_rule_for(item))
}

pub(super) fn current_action(run: &mut Runner) -> Run<Value> {
    let deed = run.deed.as_ref().or(run.turn_deed.map(|done| &done.0));
    deed.cloned().map_or(Ok(Value::Nothing), |deed| run.action_value(deed))
}

pub(super) fn actor_of(_: &mut Runner, deed: Option<&ActionValue>) -> Run<Option<ThingId>> {
    Ok(deed.map(|deed| deed.actor))
}

pub(super) fn things_of(run: &mut Runner, deed: Option<&ActionValue>) -> Run<Value> {
    let actions = &run.story.program.actions;
    let filled = deed.into_iter().flat_map(|deed| actions[deed.action.index()].slots.iter().zip(&deed.args));
    Ok(filled.filter(|(slot, _)| slot.kind == SlotKind::Thing).filter_map(|(_, arg)| arg.thing()).collect())
}

pub(super) fn command_items(run: &mut Runner) -> Run<Value> {
    Ok(if run.command_items == Value::Nothing { Vec::new().into() } else { run.command_items.clone() })
}

/// The turn's rules are the player's, and no part of any action that is under way.
pub(super) fn pass_turn(run: &mut Runner) -> Run<()> {
    let (deed, ordered) = (run.deed.take(), std::mem::take(&mut run.ordered));
    let result = run.as_actor(run.world().player(), Runner::close_turn);
    (run.deed, run.ordered) = (deed, ordered);
    result
}

pub(super) fn resume_story(run: &mut Runner) -> Run<()> {
    let world = run.world_mut()?;
    world.set_progress(Progress { ending: None, ending_announced: false, ..world.progress() });
    Ok(())
}

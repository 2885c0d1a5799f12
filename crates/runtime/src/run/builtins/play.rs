//! The story, the game, and the action under way.

use prithee_model::{Ending, Event, Join, Tag};
use prithee_world::{Progress, Value};

use crate::run::machine::{Run, Runner};

/// How far back a mention is looked for, so that a room of many holders costs no more than they do.
const MOST_PARAGRAPHS: usize = 64;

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
    let invocation = run.invocation.as_ref().or(run.turn_invocation.map(|done| &done.0));
    invocation.cloned().map_or(Ok(Value::Nothing), |invocation| run.action_value(invocation))
}

pub(super) fn command_items(run: &mut Runner) -> Run<Value> {
    Ok(if run.command_items == Value::Nothing { Vec::new().into() } else { run.command_items.clone() })
}

/// The turn's rules are the player's, and no part of any action that is under way.
pub(super) fn pass_turn(run: &mut Runner) -> Run<()> {
    let (invocation, ordered) = (run.invocation.take(), std::mem::take(&mut run.ordered));
    let result = run.as_actor(run.world().player(), Runner::close_turn);
    (run.invocation, run.ordered) = (invocation, ordered);
    result
}

pub(super) fn resume_story(run: &mut Runner) -> Run<()> {
    let world = run.world_mut()?;
    world.set_progress(Progress { ending: None, ending_announced: false, ..world.progress() });
    Ok(())
}

pub(super) fn typed_line(run: &mut Runner) -> Run<Value> {
    Ok(Value::text(run.line))
}

pub(super) fn refusal(run: &mut Runner) -> Run<Value> {
    match run.refusal.as_deref().cloned() {
        Some(Event::Message { message, .. }) => run.original(&message).map(Value::Text),
        Some(Event::Prose { text, .. }) => Ok(Value::Text(text)),
        _ => Ok(Value::text("")),
    }
}

pub(super) fn refusal_id(run: &mut Runner) -> Run<Value> {
    Ok(Value::text(match run.refusal.as_deref() {
        Some(Event::Message { message, .. } | Event::Prose { replaces: Some(message), .. }) => &message.id,
        _ => "",
    }))
}

pub(super) fn mentioned_things(run: &mut Runner) -> Run<Value> {
    let is_boundary = |event: &Event| {
        matches!(event, Event::Action { .. } | Event::NextCommand | Event::Prose { join: Join::Heading, .. })
    };
    let recent = run.events().iter().rev().take(MOST_PARAGRAPHS).take_while(|event| !is_boundary(event));
    let prose =
        recent.filter_map(|it| if let Event::Prose { text, replaces: None, .. } = it { Some(text) } else { None });
    let things: Vec<_> = prose.flat_map(|text| text.tags().filter_map(Tag::thing)).map(Value::Thing).collect();
    run.spend(things.len() / 4).map(|()| things.into())
}

pub(super) fn output_mark(run: &mut Runner) -> Run<i64> {
    Ok(run.events().len() as i64)
}

/// Blanks take the place of what was said, since other code holds positions among the events.
pub(super) fn captured_since(run: &mut Runner, mark: i64) -> Run<Value> {
    let start = usize::try_from(mark).unwrap_or(0).min(run.events().len());
    run.spend(run.events().len() - start)?;
    let text = run.story.language.narrate(&run.events()[start..], run.story.telling.now(run.world()));
    for event in &mut run.effects()?.events[start..] {
        if matches!(event, Event::Message { .. } | Event::Prose { .. }) {
            *event = Event::Prose { text: Default::default(), join: Join::Paragraph, replaces: None };
        }
    }
    run.made(text).map(Value::Text)
}

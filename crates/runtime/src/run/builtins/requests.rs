//! What a story asks of the engine.

use prithee_model::ThingId;

use crate::request::Request;
use crate::run::machine::{Run, Runner};

pub(super) fn request_verb(run: &mut Runner, item: ThingId) -> Run<()> {
    run.request(Request::AskVerb(item))
}

pub(super) fn refer_to(run: &mut Runner, item: ThingId) -> Run<()> {
    run.request(Request::Refer(item))
}

pub(super) fn request_repeat(run: &mut Runner, times: i64) -> Run<()> {
    run.request(Request::Repeat(times))
}

pub(super) fn request_quit(run: &mut Runner) -> Run<()> {
    run.request(Request::Quit)
}

pub(super) fn request_restart(run: &mut Runner) -> Run<()> {
    run.request(Request::Restart)
}

pub(super) fn request_undo(run: &mut Runner) -> Run<()> {
    run.request(Request::Undo)
}

fn named(slot: &str) -> Option<String> {
    Some(slot.trim().to_owned()).filter(|slot| !slot.is_empty())
}

pub(super) fn request_save(run: &mut Runner, slot: String) -> Run<()> {
    run.request(Request::Save(named(&slot)))
}

pub(super) fn request_restore(run: &mut Runner, slot: String) -> Run<()> {
    run.request(Request::Restore(named(&slot)))
}

pub(super) fn request_saves(run: &mut Runner) -> Run<()> {
    run.request(Request::ListSaves)
}

pub(super) fn request_transcript(run: &mut Runner, keep: bool) -> Run<()> {
    run.request(Request::Transcript(keep))
}

pub(super) fn request_setting(run: &mut Runner, name: String, value: String) -> Run<()> {
    run.request(Request::Setting(name.trim().to_owned(), value))
}

pub(super) fn request_settings(run: &mut Runner) -> Run<()> {
    run.request(Request::ShowSettings)
}

pub(super) fn offer_hint(run: &mut Runner) -> Run<bool> {
    let program = &run.story.program;
    let Some(question) = program.goals else { return Ok(false) };
    let mut open = Vec::new();
    for goal in &program.questions[question.index()].options {
        open.extend(run.formula_holds(goal.when.as_ref(), &[])?.then_some(goal));
    }
    match open[..] {
        [] => return Ok(false),
        [only] => drop(run.block(&only.body, &[])?),
        _ => run.request(Request::Ask { question, args: Vec::new() })?,
    }
    Ok(true)
}

pub(super) fn request_map(run: &mut Runner) -> Run<()> {
    run.request(Request::ShowMap)
}

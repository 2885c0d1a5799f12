//! Mends a slip in a topic. Any words make a topic, so such a command does not fail, but it raises nothing.

use prithee_model::{Orderable, ThingId};
use prithee_parser::Line;

use super::edit::Trust;
use super::repair::{LONGEST_FAULT, Repair};
use crate::choose::Resolution;
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::{Argument, Plan};
use crate::scene::Facts;

impl Resolver<'_> {
    /// Only a misspelling of one of the listener's topics is mended: a story may want other words as typed.
    pub(crate) fn repair_topic(&self, line: &Line, command: &CommandChain, plan: &Plan) -> Option<Repair> {
        if subject(plan) != Some(None) || !self.settings.repairs {
            return None;
        }
        let terms = (0..line.terms.len()).take_while(|&at| line.byte(at) < plan.end);
        let mut unknown = terms.filter(|&at| line.terms[at].is_unknown()).take(LONGEST_FAULT).peekable();
        unknown.peek()?;
        let people = plan.arguments.iter().flat_map(Argument::things).chain([&plan.actor]);
        let topics: Vec<_> = people.flat_map(|&person| self.scene.topics(person)).collect();
        let named = topics.iter().flat_map(|&(topic, about)| {
            [topic].into_iter().chain(about.filter(|&thing| !self.is(thing, Facts::HIDDEN)))
        });
        let targets = self.targets_among(named);
        let mut edits: Vec<_> = unknown.flat_map(|at| self.edits(line, at..at + 1, &targets)).collect();
        edits.order_by_key(|edit| edit.cost);
        let trust = if self.scene.action(plan.action).is_risky { Trust::Always } else { Trust::UnlessRisky };
        edits.into_iter().filter(|edit| edit.trust <= trust).take(LONGEST_FAULT).find_map(|edit| {
            let (command, correction) = edit.apply(command, line);
            let attempt = self.resolve_from_text(&command);
            let Resolution::Act(mended) = &attempt else { return None };
            let is_raised = topics.iter().any(|&(topic, _)| subject(mended) == Some(Some(topic)));
            (is_raised && mended.action == plan.action).then(|| Repair::sure(command, vec![correction], attempt))
        })
    }
}

/// What the plan's topic is about, if it has a topic.
fn subject(plan: &Plan) -> Option<Option<ThingId>> {
    plan.arguments.iter().find_map(|it| if let Argument::Topic { thing, .. } = it { Some(*thing) } else { None })
}

//! Explains which actions and rules ran.

use prithee_story::walk::{self, BlockRole, Node};
use prithee_story::{FunctionId, Hooks, Location, Note, StatementKind, Story};
use prithee_world::Value;
use rustc_hash::FxHashMap;

use super::lines::{ExplanationLines, StoryView};
use crate::show_values::value_words;
use crate::sources::is_in;

/// What it means when the code at some place starts to run.
#[derive(Clone, Copy, Debug)]
enum PlaceMeaning {
    /// The block that starts here runs, and is called this.
    Runs(Location, &'static str),
    /// The `when` of the rule that starts here is tested.
    Tests(Location),
    Continues,
}

#[derive(Debug)]
pub(super) struct RuleExplainer {
    on_entry: FxHashMap<Location, PlaceMeaning>,
    on_statement: FxHashMap<Location, PlaceMeaning>,
}

impl RuleExplainer {
    pub fn new(story: &Story) -> Self {
        let (mut on_entry, mut on_statement) = (FxHashMap::default(), FxHashMap::default());
        for (role, block) in walk::blocks(&story.program) {
            match role {
                BlockRole::Function => {}
                BlockRole::Original => on_entry.extend([(block.at, PlaceMeaning::Runs(block.at, "original"))]),
                // The library's timed rules run in every turn, so only the actions that they try are shown.
                BlockRole::Timed if story.program.is_library(block.at) => {}
                BlockRole::Timed => on_statement
                    .extend(walk::first_written(block).map(|at| (at, PlaceMeaning::Runs(block.at, "Then:")))),
                BlockRole::Part(name) => on_entry.extend([(block.at, PlaceMeaning::Runs(block.at, name))]),
                BlockRole::Rule => on_entry.extend([(block.at, PlaceMeaning::Runs(block.at, "rule"))]),
                BlockRole::Topic => on_entry.extend([(block.at, PlaceMeaning::Runs(block.at, "topic"))]),
                BlockRole::Handler => on_entry.extend([(block.at, PlaceMeaning::Runs(block.at, "Handler:"))]),
            }
            walk::statements(&block.statements, &mut |at, node| {
                on_statement.extend(
                    matches!(node, Node::Statement(StatementKind::Continue)).then_some((at, PlaceMeaning::Continues)),
                );
            });
        }
        // The engine asks what is perceived and what things are called many times in a turn.
        let questions: Vec<_> = Hooks::of(&story.program).pure().collect();
        let functions = (0..).map(FunctionId).zip(&story.program.functions).filter(|it| !questions.contains(&it.0));
        let on_calls = functions.flat_map(|it| walk::rules_on(it.1)).filter(|it| is_in(&story.program, None, it.0));
        on_statement.extend(on_calls.map(|(rule, first)| (first, PlaceMeaning::Runs(rule, "rule"))));
        let conditional = story.program.rules.iter().filter_map(|rule| Some((rule.when.as_ref()?.at, rule.at)));
        on_entry.extend(conditional.map(|(condition, rule)| (condition, PlaceMeaning::Tests(rule))));
        Self { on_entry, on_statement }
    }

    pub fn hear(&self, context: StoryView, out: &mut ExplanationLines, note: Note) {
        match note {
            Note::Began { action, actor, args, is_implicit } => {
                let StoryView { story, world, .. } = context;
                let given = args.iter().rposition(|arg| *arg != Value::Nothing).map_or(0, |last| last + 1);
                let args: Vec<_> =
                    args[..given].iter().map(|arg| format!(" {}", value_words(story, world, arg))).collect();
                let by = (actor != world.player()).then(|| format!(" by {}", context.key(actor)));
                let (heading, name) = (
                    if is_implicit { "Implicit action" } else { "Action" },
                    &story.program.actions[action.index()].key,
                );
                out.push(format!("{heading}: {name}{}{}", args.join(","), by.unwrap_or_default()));
                out.depth += 1;
            }
            Note::Ended { done } => {
                out.push(if done { "=> done" } else { "=> not done" });
                out.depth = out.depth.saturating_sub(1);
            }
            Note::Entered(at) => self.on_entry.get(&at).into_iter().for_each(|sign| sign.show(context, out)),
            Note::Statement(at) => self.on_statement.get(&at).into_iter().for_each(|sign| sign.show(context, out)),
            Note::Refused(at) => {
                if out.subject.is_some_and(|last| (last.module, last.line) == (at.module, at.line)) {
                    out.pop();
                }
                out.push(format!("refused  {}", context.cite(at)));
            }
            Note::TakenBack => out.push("(what it did so far is taken back)"),
            Note::Resolving { .. } | Note::Found(_) | Note::Resolved(_) => {}
        }
    }
}

impl PlaceMeaning {
    fn show(self, context: StoryView, out: &mut ExplanationLines) {
        match self {
            // If the `when` holds, the rule runs next, and its line takes the place of this one.
            Self::Tests(rule) => {
                out.push_about(Location { end: 0, ..rule }, format!("skipped  {}", context.cite(rule)));
            }
            Self::Runs(block, name) => {
                if out.subject == Some(Location { end: 0, ..block }) {
                    out.pop();
                }
                // The line that is quoted may start with the same word.
                let cited = context.cite(block);
                let rest = cited.strip_prefix(name).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(&cited);
                out.push_about(block, format!("{name:<8} {rest}"));
            }
            Self::Continues => out.push("(it gave way, with `continue`)"),
        }
    }
}

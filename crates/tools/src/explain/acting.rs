//! Explains which actions and rules ran.

use prithee_story::walk::{self, Job, Node};
use prithee_story::{FunctionId, Hooks, Location, Note, StatementKind, Story};
use prithee_world::Value;
use rustc_hash::FxHashMap;

use super::page::{Context, Page};
use crate::naming::value_words;
use crate::sources::is_in;

/// What it means when the code at some place starts to run.
#[derive(Clone, Copy, Debug)]
enum Sign {
    /// The block that starts here runs, and is called this.
    Runs(Location, &'static str),
    /// The `when` of the rule that starts here is tested.
    Tests(Location),
    Continues,
}

#[derive(Debug)]
pub(super) struct Acting {
    on_entry: FxHashMap<Location, Sign>,
    on_statement: FxHashMap<Location, Sign>,
}

impl Acting {
    pub fn new(story: &Story) -> Self {
        let (mut on_entry, mut on_statement) = (FxHashMap::default(), FxHashMap::default());
        for (job, block) in walk::blocks(&story.program) {
            match job {
                Job::Function => {}
                Job::Original => on_entry.extend([(block.at, Sign::Runs(block.at, "original"))]),
                // The library's run in every turn, and show themselves by the actions that they try.
                Job::Timed if story.program.is_library(block.at) => {}
                Job::Timed => {
                    on_statement.extend(walk::first_written(block).map(|at| (at, Sign::Runs(block.at, "Then:"))))
                }
                Job::Part(name) => on_entry.extend([(block.at, Sign::Runs(block.at, name))]),
                Job::Rule => on_entry.extend([(block.at, Sign::Runs(block.at, "rule"))]),
                Job::Topic => on_entry.extend([(block.at, Sign::Runs(block.at, "topic"))]),
                Job::Handler => on_entry.extend([(block.at, Sign::Runs(block.at, "Handler:"))]),
            }
            walk::statements(&block.statements, &mut |at, node| {
                on_statement
                    .extend(matches!(node, Node::Step(StatementKind::Continue)).then_some((at, Sign::Continues)));
            });
        }
        // The engine asks what is perceived and what things are called many times in a turn.
        let questions: Vec<_> = Hooks::of(&story.program).pure().collect();
        let functions = (0..).map(FunctionId).zip(&story.program.functions).filter(|it| !questions.contains(&it.0));
        let on_calls = functions.flat_map(|it| walk::rules_on(it.1)).filter(|it| is_in(&story.program, None, it.0));
        on_statement.extend(on_calls.map(|(rule, first)| (first, Sign::Runs(rule, "rule"))));
        let conditional = story.program.rules.iter().filter_map(|rule| Some((rule.when.as_ref()?.at, rule.at)));
        on_entry.extend(conditional.map(|(condition, rule)| (condition, Sign::Tests(rule))));
        Self { on_entry, on_statement }
    }

    pub fn hear(&self, context: Context, page: &mut Page, note: Note) {
        match note {
            Note::Began { action, actor, args, is_implicit } => {
                let Context { story, world, .. } = context;
                let given = args.iter().rposition(|arg| *arg != Value::Nothing).map_or(0, |last| last + 1);
                let args: Vec<_> =
                    args[..given].iter().map(|arg| format!(" {}", value_words(story, world, arg))).collect();
                let by = (actor != world.player()).then(|| format!(" by {}", context.key(actor)));
                let (heading, name) = (
                    if is_implicit { "Implicit action" } else { "Action" },
                    &story.program.actions[action.index()].key,
                );
                page.push(format!("{heading}: {name}{}{}", args.join(","), by.unwrap_or_default()));
                page.depth += 1;
            }
            Note::Ended { done } => {
                page.push(if done { "=> done" } else { "=> not done" });
                page.depth = page.depth.saturating_sub(1);
            }
            Note::Entered(at) => self.on_entry.get(&at).into_iter().for_each(|sign| sign.show(context, page)),
            Note::Statement(at) => self.on_statement.get(&at).into_iter().for_each(|sign| sign.show(context, page)),
            Note::Refused(at) => {
                if page.subject.is_some_and(|last| (last.module, last.line) == (at.module, at.line)) {
                    page.pop();
                }
                page.push(format!("refused  {}", context.cite(at)));
            }
            Note::TakenBack => page.push("(what it did so far is taken back)"),
            Note::Resolving { .. } | Note::Found(_) | Note::Resolved(_) => {}
        }
    }
}

impl Sign {
    fn show(self, context: Context, page: &mut Page) {
        match self {
            // If the `when` holds, the rule runs next, and its line takes the place of this one.
            Self::Tests(rule) => {
                page.push_about(Location { end: 0, ..rule }, format!("skipped  {}", context.cite(rule)));
            }
            Self::Runs(block, name) => {
                if page.subject == Some(Location { end: 0, ..block }) {
                    page.pop();
                }
                // The line that is quoted may start with the same word.
                let cited = context.cite(block);
                let rest = cited.strip_prefix(name).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(&cited);
                page.push_about(block, format!("{name:<8} {rest}"));
            }
            Self::Continues => page.push("(it gave way, with `continue`)"),
        }
    }
}

//! The stock messages of the packages that come with Prithee, which are worded in story code and not in a pack.

use prithee_library::{PACKAGES, Package};
use prithee_model::SmolStr;
use prithee_story::{Builtin, ExprKind, Location, Program, walk};
use prithee_syntax::tree::{Item, Node};
use prithee_syntax::{Span, parse};
use rustc_hash::FxHashSet;

/// The declaration of each one that is said and that the story has not reworded, as the story would write it.
pub(super) fn declarations(program: &Program, is_said: impl Fn(&str) -> bool) -> Vec<String> {
    let word_lists = word_lists(program);
    let shown = program.messages.iter().filter(|(id, _)| is_said(id) && !word_lists.contains(*id));
    let wordings: Vec<Location> = shown.map(|(_, message)| message.text.at).collect();
    let mut found = Vec::new();
    for package in PACKAGES {
        let own: Vec<_> = wordings.iter().filter(|at| program.file(**at) == package.file).collect();
        let mut spans = message_spans(&parse(package.source).items);
        spans.retain(|span| own.iter().any(|at| (span.start..span.end).contains(&at.start)));
        found.extend(spans.into_iter().map(|span| unindented(package, span)));
    }
    found
}

/// The messages in which a package looks typed words up. They are never printed.
fn word_lists(program: &Program) -> FxHashSet<SmolStr> {
    let mut ids = FxHashSet::default();
    walk::everything(program, &mut |at, node| {
        if let Some(ExprKind::Builtin(Builtin::SharesWord | Builtin::Split, args)) = node.kind()
            && PACKAGES.iter().any(|package| package.file == program.file(at))
        {
            for arg in args {
                if let ExprKind::Message(call) = &arg.kind {
                    ids.insert(call.id.clone());
                }
            }
        }
    });
    ids
}

/// Where each `message` is declared, for any language.
fn message_spans(items: &[Node<Item>]) -> Vec<Span> {
    let spans = items.iter().flat_map(|item| match &item.kind {
        Item::Message(_) => vec![item.span],
        Item::InLanguage(_, inner) => message_spans(inner),
        _ => Vec::new(),
    });
    spans.collect()
}

fn unindented(package: &Package, span: Span) -> String {
    let indent = package.source[..span.range().start].rsplit('\n').next().unwrap_or_default();
    package.source[span.range()].lines().flat_map(|line| [line.strip_prefix(indent).unwrap_or(line), "\n"]).collect()
}

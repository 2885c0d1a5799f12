//! A file's declarations, as a tree.

use gen_lsp_types::{DocumentSymbol, SymbolKind as Icon};
use prithee_syntax::tree::{self, Item, Member, Node, Variable};
use prithee_syntax::{Span, parse};

use crate::document::Document;

/// What the outline shows of a declaration: the span of its name, its icon and what it holds.
type OutlineEntry = (Span, Icon, Vec<DocumentSymbol>);

pub fn outline(document: &Document) -> Vec<DocumentSymbol> {
    let symbols = |node: &Node<Item>| -> Vec<_> {
        entries(document, &node.kind).into_iter().filter_map(|entry| symbol(document, node.span, entry)).collect()
    };
    parse(&document.text).items.iter().flat_map(symbols).collect()
}

fn entries(document: &Document, item: &Item) -> Vec<OutlineEntry> {
    let fields = |all: &[Variable]| all.iter().filter_map(|it| leaf(document, it.name.span, Icon::Field)).collect();
    let (span, icon) = match item {
        Item::Thing(thing) => return vec![thing_entry(document, thing)],
        Item::Kind(kind) => return vec![(kind.id.span, Icon::Class, thing_entry(document, kind).2)],
        Item::Traits(names) | Item::Relations(names, _) => {
            return names.iter().map(|name| (name.span, Icon::Interface, Vec::new())).collect();
        }
        Item::Values(id, values) => {
            let values = values.iter().filter_map(|value| leaf(document, value.id.span, Icon::EnumMember));
            return vec![(id.span, Icon::Enum, values.collect())];
        }
        Item::Record(id, own) => return vec![(id.span, Icon::Struct, fields(own))],
        Item::Table(table) => return vec![(table.id.span, Icon::Array, fields(&table.columns))],
        Item::Error | Item::Renamed(..) => return Vec::new(),
        Item::Replace(inner) | Item::Private(inner) => return entries(document, inner),
        Item::InLanguage(_, items) => return items.iter().flat_map(|it| entries(document, &it.kind)).collect(),
        Item::Use(package, _) => (package.span, Icon::Package),
        Item::ExtendTable(id, _) => (id.span, Icon::Array),
        Item::Unit(id, _) => (id.span, Icon::Number),
        Item::Story(title, _) => (title.span, Icon::File),
        Item::Variable(variable) | Item::Lasting(variable) => (variable.name.span, Icon::Variable),
        Item::Property(property) => (property.name.span, Icon::Property),
        Item::Function(function) => (function.name.span, Icon::Function),
        Item::Direction(direction) => (direction.id.span, Icon::Constant),
        Item::Word(word) => (word.text.span, Icon::String),
        Item::Message(message) => (message.id.span, Icon::String),
        Item::Goal(goal) => (goal.id.span, Icon::Event),
        Item::Timer(name, _) | Item::Scene(name, _) => (name.span, Icon::Event),
        Item::Action(action) | Item::Extend(action) => (action.id.span, Icon::Method),
        Item::Rule(rule) => (rule.header, Icon::Event),
        Item::Question(question) => (question.id.span, Icon::Function),
        Item::Dialogue(dialogue) => (dialogue.id.span, Icon::Event),
        Item::ReplacePart(part) => (part.owner.span.to(part.name.span), Icon::Method),
    };
    vec![(span, icon, Vec::new())]
}

fn thing_entry(document: &Document, thing: &tree::Thing) -> OutlineEntry {
    let member = |node: &Node<Member>| {
        let entry = match &node.kind {
            Member::Thing(inner) => thing_entry(document, inner),
            Member::Variable(variable) => (variable.name.span, Icon::Property, Vec::new()),
            Member::Rule(rule) => (rule.header, Icon::Event, Vec::new()),
            Member::Dialogue(dialogue) => (dialogue.id.span, Icon::Event, Vec::new()),
            Member::Topic(topic) => {
                let property =
                    |it: &Node<Variable>| symbol(document, it.span, (it.kind.name.span, Icon::Property, Vec::new()));
                (topic.id.span, Icon::String, topic.properties.iter().filter_map(property).collect())
            }
            _ => return None,
        };
        symbol(document, node.span, entry)
    };
    let icon =
        if matches!(thing.class, tree::Class::Room | tree::Class::Region) { Icon::Namespace } else { Icon::Object };
    (thing.id.span, icon, thing.members.iter().filter_map(member).collect())
}

fn leaf(document: &Document, name: Span, icon: Icon) -> Option<DocumentSymbol> {
    symbol(document, name, (name, icon, Vec::new()))
}

#[expect(deprecated, reason = "the type has no default, so every field must be given")]
fn symbol(document: &Document, whole: Span, (span, icon, children): OutlineEntry) -> Option<DocumentSymbol> {
    let name = document.text.get(span.range())?.split_whitespace().collect::<Vec<_>>().join(" ");
    let (start, end) = (whole.start.min(span.start) as usize, whole.end.max(span.end) as usize);
    let keyword = document.text[start..span.start as usize].split_whitespace().find(|&word| word != "private");
    (!name.is_empty()).then(|| DocumentSymbol {
        name,
        detail: Some(keyword.unwrap_or_default().into()),
        kind: icon,
        range: document.range(start..end),
        selection_range: document.range(span.range()),
        children: Some(children),
        tags: None,
        deprecated: None,
    })
}

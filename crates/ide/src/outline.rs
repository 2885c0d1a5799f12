//! A file's declarations, as a tree.

use prithee_syntax::tree::{self, Item, Member, Node};
use prithee_syntax::{Span, parse};
use serde_json::{Value, json};

use crate::document::Document;

/// The protocol's kinds of symbol.
#[derive(Clone, Copy)]
enum Icon {
    File = 1,
    Namespace = 3,
    Class = 5,
    Method = 6,
    Property = 7,
    Interface = 11,
    Function = 12,
    Variable = 13,
    Constant = 14,
    String = 15,
    Object = 19,
    Event = 24,
}

/// What the outline shows of a declaration: the span of its name, its icon and what it holds.
type Entry = (Span, Icon, Vec<Value>);

pub fn outline(document: &Document) -> Vec<Value> {
    let symbols = |node: &Node<Item>| -> Vec<_> {
        entries(document, &node.kind).into_iter().filter_map(|entry| symbol(document, node.span, entry)).collect()
    };
    parse(&document.text).items.iter().flat_map(symbols).collect()
}

fn entries(document: &Document, item: &Item) -> Vec<Entry> {
    let (span, icon) = match item {
        Item::Thing(thing) => return vec![thing_entry(document, thing)],
        Item::Kind(kind) => return vec![(kind.id.span, Icon::Class, thing_entry(document, kind).2)],
        Item::Traits(names) | Item::Relations(names) => {
            return names.iter().map(|name| (name.span, Icon::Interface, Vec::new())).collect();
        }
        Item::Renamed(..) => return Vec::new(),
        Item::Replace(inner) => return entries(document, inner),
        Item::Story(title, _) => (title.span, Icon::File),
        Item::Variable(variable) => (variable.name.span, Icon::Variable),
        Item::Property(property) => (property.name.span, Icon::Property),
        Item::Function(function) => (function.name.span, Icon::Function),
        Item::Direction(direction) => (direction.id.span, Icon::Constant),
        Item::Word(word) => (word.text.span, Icon::String),
        Item::Message(id, _) => (id.span, Icon::String),
        Item::Timer(name, _) | Item::Scene(name, _) => (name.span, Icon::Event),
        Item::Action(action) | Item::Extend(action) => (action.id.span, Icon::Method),
        Item::Rule(rule) => (rule.header, Icon::Event),
        Item::Question(question) => (question.id.span, Icon::Function),
        Item::ReplacePart(part) => (part.owner.span.to(part.name.span), Icon::Method),
    };
    vec![(span, icon, Vec::new())]
}

fn thing_entry(document: &Document, thing: &tree::Thing) -> Entry {
    let member = |node: &Node<Member>| {
        let entry = match &node.kind {
            Member::Thing(inner) => thing_entry(document, inner),
            Member::Variable(variable) => (variable.name.span, Icon::Property, Vec::new()),
            Member::Rule(rule) => (rule.header, Icon::Event, Vec::new()),
            Member::Topic(topic) => (topic.id.span, Icon::String, Vec::new()),
            _ => return None,
        };
        symbol(document, node.span, entry)
    };
    let icon = if thing.class == tree::Class::Room { Icon::Namespace } else { Icon::Object };
    (thing.id.span, icon, thing.members.iter().filter_map(member).collect())
}

fn symbol(document: &Document, whole: Span, (span, icon, children): Entry) -> Option<Value> {
    let name = document.text.get(span.range())?.split_whitespace().collect::<Vec<_>>().join(" ");
    let (start, end) = (whole.start.min(span.start) as usize, whole.end.max(span.end) as usize);
    let first = document.line_of(start);
    let below = (document.line_of(end) + 1..document.line_count()).filter(|&line| document.indent(line).is_some());
    let last = below.take_while(|&line| document.indent(line) > document.indent(first)).last();
    let keyword = document.text[start..span.start as usize].split_whitespace().next();
    (!name.is_empty()).then(|| {
        json!({
            "name": name,
            "detail": keyword.unwrap_or_default(),
            "kind": icon as u8,
            "range": document.range(start..last.map_or(end, |line| document.line_range(line).end)),
            "selectionRange": document.range(span.range()),
            "children": children,
        })
    })
}

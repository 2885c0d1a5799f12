//! The ids that are also what players read and type, because no words in quotes follow them.

use prithee_syntax::tree::{FunctionClass, Item, Member, Thing};
use prithee_syntax::{Span, parse};

/// The place of each, in order, taking in whatever stands between the id and where its words would go.
pub fn ids_used_as_names(source: &str) -> Vec<Span> {
    let mut ids = Vec::new();
    parse(source).items.iter().for_each(|item| in_item(source, &item.kind, &mut ids));
    ids
}

fn in_item(source: &str, item: &Item, ids: &mut Vec<Span>) {
    match item {
        Item::Private(inner) => in_item(source, inner, ids),
        Item::InLanguage(_, items) => items.iter().for_each(|it| in_item(source, &it.kind, ids)),
        Item::Thing(thing) | Item::Kind(thing) => in_thing(thing, ids),
        Item::Direction(direction) if direction.words.is_empty() => ids.push(direction.id.span),
        Item::Values(_, values) => ids.extend(values.iter().filter(|it| it.words.is_empty()).map(|it| it.id.span)),
        Item::Function(function) if function.class == FunctionClass::Adjective && function.words.is_empty() => {
            let name = function.name.span.range();
            let parameters = source[name.end..].find(')').filter(|_| !function.parameters.is_empty());
            ids.push(Span::new(name.start, name.end + parameters.map_or(0, |closer| closer + 1)));
        }
        _ => {}
    }
}

fn in_thing(thing: &Thing, ids: &mut Vec<Span>) {
    ids.extend(thing.name.is_none().then_some(thing.id.span));
    for member in &thing.members {
        match &member.kind {
            Member::Thing(inner) => in_thing(inner, ids),
            Member::Topic(topic) if topic.names.is_empty() => ids.push(topic.id.span),
            _ => {}
        }
    }
}

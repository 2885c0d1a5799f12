//! Offers the names and words that fit at the cursor. The story is compiled with [`CURSOR`] in place of the word there,
//! and the parser and the compiler say what they would have taken instead.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use gen_lsp_types::{CompletionItem, CompletionItemKind as Icon, CompletionList, TextEdit};
use prithee_compiler::{Class, Entity, Index, compile_with_index};
use prithee_story::Location;
use prithee_syntax::{CURSOR, TokenKind, is_word_letter, parse, tokens};

use crate::document::Document;
use crate::hover::heading;
use crate::project::{Project, sources};

/// With more names than this, the editor is told to ask again as the word grows.
const MOST_NAMES: usize = 500;

pub fn complete(project: &Project, document: &Document, offset: usize) -> Option<CompletionList> {
    let start = document.text[..offset].trim_end_matches(is_word_letter).len();
    let end = document.text.len() - document.text[offset..].trim_start_matches(is_word_letter).len();
    let text = with_cursor(&document.text, start..end)?;
    let mut files = sources(&project.documents);
    files.iter_mut().find(|file| file.name == document.name)?.text.clone_from(&text);
    let (module, (_, index)) = (parse(&text), compile_with_index(&files));

    let item_start = module.items.iter().map(|item| item.span.start).take_while(|&at| at as usize <= start).last();
    let is_above = |at: Location| {
        index.modules[at.module.index()].file == document.name
            && (item_start.unwrap_or_default()..start as u32).contains(&at.start)
    };
    let meanings = meanings(&index, is_above);
    let (partial, mut offered) = (document.text[start..offset].to_lowercase(), HashSet::new());
    let mut fits =
        |label| str::to_lowercase(label).contains(&partial) && !str::contains(label, CURSOR) && offered.insert(label);
    let mut labels: Vec<_> = index.offers.iter().map(String::as_str).filter(|&it| fits(it)).take(MOST_NAMES).collect();
    let names = labels.len();
    labels.extend(module.expected.iter().copied().filter(|&word| fits(word)));

    let range = document.range(start..offset);
    let item = |(rank, label): (usize, &str)| {
        let entity = meanings.get(label).filter(|_| rank < names);
        let (kind, detail) = entity.map_or((Icon::Keyword, String::new()), |it| (icon(it.class), heading(it)));
        CompletionItem {
            label: label.into(),
            kind: Some(kind),
            detail: Some(detail),
            sort_text: Some(format!("{rank:04}")),
            text_edit: Some(TextEdit { range, new_text: label.into() }.into()),
            ..CompletionItem::default()
        }
    };
    let items = labels.into_iter().enumerate().map(item).collect();
    Some(CompletionList { is_incomplete: names == MOST_NAMES, items, ..CompletionList::default() })
}

/// The text with [`CURSOR`] for this word, and with the brace and quote around it closed if they are still open. There
/// is none for a word in a comment, or in prose outside its braces.
fn with_cursor(text: &str, word: Range<usize>) -> Option<String> {
    let mut text = [&text[..word.start], CURSOR, &text[word.end..]].concat();
    let (token, end) = (tokens(&text).find(|it| it.span.end as usize > word.start)?, word.start + CURSOR.len());
    let Range { start: first, end: last } = token.span.range();
    match token.kind {
        TokenKind::Comment => return None,
        TokenKind::String | TokenKind::OpenString | TokenKind::Bar => {
            let brace = first + text[first..word.start].rfind(['{', '}'])?;
            if text[brace..].starts_with('}') || text[..brace].ends_with('\\') {
                return None;
            }
            let is_closed = text[end..last].matches(['{', '}']).next() == Some("}");
            text.insert_str(last, if token.kind == TokenKind::OpenString { "\"" } else { "" });
            text.insert_str(end, if is_closed { "" } else { "}" });
        }
        _ => {}
    }
    Some(text)
}

/// What each offered name stands for. Of namesakes, that is a local declared above the cursor, or else the one whose
/// class most of the other offers have.
fn meanings(index: &Index, is_above: impl Fn(Location) -> bool) -> HashMap<&str, &Entity> {
    let offers: HashSet<&str> = index.offers.iter().map(String::as_str).collect();
    let is_in_sight = |it: &&Entity| it.class != Class::Local || it.at.is_some_and(&is_above);
    let mut entities: Vec<_> =
        index.entities.iter().filter(|it| offers.contains(&*it.name)).filter(is_in_sight).collect();
    let mut counts = HashMap::new();
    for (class, _) in entities.iter().map(|it| (it.class, &it.name)).collect::<HashSet<_>>() {
        *counts.entry(class).or_insert(0) += 1;
    }
    let is_library = |it: &Entity| it.at.is_none_or(|at| index.modules[at.module.index()].is_library());
    entities.sort_by_key(|it| (it.class == Class::Local, counts[&it.class], Reverse(is_library(it))));
    entities.into_iter().map(|entity| (entity.name.as_str(), entity)).collect()
}

fn icon(class: Class) -> Icon {
    match class {
        Class::Action | Class::Part => Icon::Method,
        Class::Function | Class::Condition | Class::Adjective | Class::Relation | Class::Question => Icon::Function,
        Class::Field => Icon::Field,
        Class::Variable | Class::Local | Class::Slot | Class::Table => Icon::Variable,
        Class::Kind => Icon::Class,
        Class::Trait => Icon::Interface,
        Class::Room | Class::Package => Icon::Module,
        Class::Property => Icon::Property,
        Class::Unit => Icon::Unit,
        Class::Thing | Class::Topic => Icon::Value,
        Class::ValueSet => Icon::Enum,
        Class::NamedValue => Icon::EnumMember,
        Class::Direction | Class::Value => Icon::Constant,
        Class::Record => Icon::Struct,
        Class::Timer | Class::Scene | Class::Dialogue | Class::Choice => Icon::Event,
    }
}

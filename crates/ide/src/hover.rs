//! What hovering over a name shows.

use gen_lsp_types::{Hover, MarkupContent, MarkupKind};
use prithee_compiler::{Class, Entity};

use crate::document::Document;
use crate::project::{Project, bytes};

/// The most characters of a declaration that are shown.
const LONGEST_LINE: usize = 200;

/// Such as `function reach(item: thing)`.
pub fn heading(entity: &Entity) -> String {
    let class = match entity.class {
        Class::ValueSet => "values".to_owned(),
        Class::NamedValue => "value".to_owned(),
        class => format!("{class:?}").to_lowercase(),
    };
    format!("{class} {}{}", entity.name, entity.signature)
}

pub fn hover(project: &Project, document: &Document, offset: usize) -> Option<Hover> {
    let mention = *project.mentions_at(document, offset).first()?;
    let entity = &project.index.entities[mention.entity];
    let mut code = vec![heading(entity)];
    let mut notes = vec![entity.summary.to_owned()];
    if !entity.owners.is_empty() && !matches!(entity.class, Class::Thing | Class::Room) {
        notes.push(format!("Of {}.", entity.owners[..entity.owners.len().min(10)].join(", ")));
    }
    match entity.at.and_then(|at| Some((project.document(at)?, at))) {
        Some((home, at)) => {
            let line = home.line_of(at.start as usize);
            let comments = (0..line).rev().take_while(|&above| home.line(above).trim_start().starts_with('#')).count();
            let shown = (line - comments..=line).map(|it| home.line(it).trim().chars().take(LONGEST_LINE).collect());
            let shown: Vec<String> = shown.collect();
            // A declaration that starts as its heading does says all that, and more.
            code.retain(|heading| !shown[comments].starts_with(heading.as_str()));
            code.extend(shown);
            let file = if project.is_own(entity) { home.name.rsplit(['/', '\\']).next()? } else { &home.name };
            notes.push(format!("Line {} of {file}.", line + 1));
        }
        None => notes.push("Part of the engine.".to_owned()),
    }
    let notes = notes.iter().filter(|note| !note.is_empty()).map(|note| format!("\n\n{}", escaped(note)));
    // The fence is longer than any run of backticks in the author's text.
    let code = code.join("\n");
    let fence = "`".repeat(code.split(|letter| letter != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    let value = format!("{fence}story\n{code}\n{fence}{}", notes.collect::<String>());
    let contents = MarkupContent { kind: MarkupKind::Markdown, value }.into();
    Some(Hover { contents, range: Some(document.range(bytes(mention.at))) })
}

fn escaped(text: &str) -> String {
    text.chars().flat_map(|letter| "\\*_[]<>&!".contains(letter).then_some('\\').into_iter().chain([letter])).collect()
}

//! Renames, and refuses unless compiling the result shows that every name still means what it did.

use std::collections::HashMap;
use std::ops::Range;

use gen_lsp_types::{TextEdit, WorkspaceEdit};
use prithee_compiler::{Class, Diagnostic, Entity, Index, Mention, Severity, compile_with_index};
use prithee_story::Location;
use prithee_syntax::{Span, TokenKind, is_word_letter, tokens};

use crate::default_names::ids_used_as_names;
use crate::document::{Document, composed};
use crate::project::{Project, bytes, sources};

/// The name at an offset, if it is the story's to change.
pub fn renameable(project: &Project, document: &Document, offset: usize) -> Result<Vec<Mention>, String> {
    let mentions = project.mentions_at(document, offset);
    let mut entities = mentions.iter().map(|mention| (&project.index.entities[mention.entity], mention.at));
    match entities.find_map(|(entity, at)| fixed_because(project, entity, at)) {
        Some(reason) => Err(reason),
        None if mentions.is_empty() => Err("there is no declared name here".to_owned()),
        None => Ok(mentions),
    }
}

/// Why the name that is mentioned at a place cannot be changed from there.
fn fixed_because(project: &Project, entity: &Entity, mention: Location) -> Option<String> {
    let package = |at: Location| project.index.modules[at.module.index()].package;
    let reason = match entity.at {
        _ if entity.class == Class::Package => "is the name of a package's folder, and is changed by moving that",
        _ if !project.is_own(entity) || entity.name == "player" => "is the library's name, and cannot be changed",
        Some(at) if package(at) != package(mention) => "belongs to a package, which other stories may use",
        _ => return None,
    };
    Some(format!("`{}` {reason}", entity.name))
}

pub fn rename(project: &Project, document: &Document, offset: usize, new: &str) -> Result<WorkspaceEdit, String> {
    let (mentions, new) = (renameable(project, document, offset)?, composed(new));
    let is_word = |token: prithee_syntax::Token| token.kind == TokenKind::Word && token.span.range().len() == new.len();
    if !tokens(&new).next().is_some_and(is_word) || new.contains(['#', ':']) {
        return Err(format!("`{new}` cannot be a name: use letters, digits and `_`"));
    }
    let entity = &project.index.entities[mentions[0].entity];
    let (mut files, mut changes) = (sources(&project.documents), HashMap::<_, Vec<_>>::new());
    let places = project.places_of(&mentions);
    for (document, file) in project.documents.iter().zip(&mut files) {
        let own = places.iter().copied().filter(|&at| project.is_in(at, document));
        let used_as_names = ids_used_as_names(&document.text);
        let edits: Vec<_> = own.map(|at| edit(entity, &document.text, &used_as_names, bytes(at), &new)).collect();
        if !edits.is_empty() {
            let shown =
                edits.iter().map(|(at, text)| TextEdit { range: document.range(at.clone()), new_text: text.clone() });
            changes.insert(document.uri.as_str().into(), shown.collect());
        }
        file.text = edited(&document.text, &edits);
    }
    project.documents.iter().try_for_each(|document| check_read(project, document, &entity.name))?;
    let (compiled, index) = compile_with_index(&files);
    let (before, after) = (errors(&project.diagnostics), errors(&compiled.diagnostics));
    if after.len() > before.len() {
        let fresh = after.iter().find(|new| before.iter().all(|old| old.message != new.message)).unwrap_or(&after[0]);
        return Err(format!("that name would bring an error: {}", fresh.message));
    }
    if shared_meanings(&index) != shared_meanings(&project.index) {
        return Err(format!("`{new}` would change what some other name means"));
    }
    let home = project.documents.iter().find(|document| entity.at.is_some_and(|at| project.is_in(at, document)));
    if let Some(home) = home.filter(|_| is_in_saves(entity.class) && new != entity.name) {
        let (end, gap) = (home.text.len(), if home.text.ends_with('\n') { "" } else { "\n" });
        let line = format!("{gap}renamed {} to {new}\n", entity.name);
        let edit = TextEdit { range: home.range(end..end), new_text: line };
        changes.entry(home.uri.as_str().into()).or_default().push(edit);
    }
    Ok(WorkspaceEdit { changes: Some(changes), ..WorkspaceEdit::default() })
}

/// Whether saves know it by its name, and can follow a `renamed` line.
fn is_in_saves(class: Class) -> bool {
    !matches!(class, Class::Value | Class::Package | Class::Local | Class::Slot | Class::Part)
}

/// The edits are in order.
fn edited(text: &str, edits: &[(Range<usize>, String)]) -> String {
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (at, new) in edits {
        result.extend([&text[copied..at.start.max(copied)], new]);
        copied = copied.max(at.end);
    }
    result + &text[copied..]
}

/// Where an id is also what players read and type, the old one is kept for them in quotes.
fn edit(entity: &Entity, text: &str, used_as_names: &[Span], at: Range<usize>, new: &str) -> (Range<usize>, String) {
    let declaration = used_as_names.binary_search_by_key(&at.start, |span| span.start as usize).ok();
    let Some(end) = declaration.filter(|_| new != entity.name).map(|found| used_as_names[found].end as usize) else {
        return (at, new.to_owned());
    };
    let words: Vec<_> = entity.name.split('_').filter(|word| !word.is_empty()).collect();
    (at.start..end, format!("{new}{} \"{}\"", &text[at.end..end], words.join(" ")))
}

/// A use on a line that could not be read, or one that an error left unresolved, would be left behind.
fn check_read(project: &Project, document: &Document, name: &str) -> Result<(), String> {
    if !project.index.modules.iter().any(|module| module.file == document.name) {
        return Ok(());
    }
    let own = errors(&project.diagnostics).into_iter().filter(|error| error.file == document.name);
    let lines = own.map(|error| document.line_range(document.line_of(error.span.start)));
    let broken = prithee_syntax::parse(&document.text).broken.into_iter().map(|span| span.range());
    for stretch in lines.chain(broken) {
        let mut found =
            document.text.get(stretch.clone()).unwrap_or_default().match_indices(name).map(|it| stretch.start + it.0);
        let is_missed = |&at: &usize| {
            let is_whole = !document.text[..at].ends_with(is_word_letter)
                && !document.text[at + name.len()..].starts_with(is_word_letter);
            is_whole && project.mentions_at(document, at).is_empty()
        };
        if let Some(at) = found.find(is_missed) {
            let line = document.line_of(at) + 1;
            return Err(format!(
                "an error hides what `{name}` means on line {line} of {}: mend it first",
                document.name
            ));
        }
    }
    Ok(())
}

fn errors(diagnostics: &[Diagnostic]) -> Vec<&Diagnostic> {
    diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error).collect()
}

/// For each mention of a name, the first mentions that mean the same. It holds no names or offsets, so it can be
/// compared before and after a renaming.
fn shared_meanings(index: &Index) -> Vec<Vec<usize>> {
    let mut firsts = HashMap::new();
    let places = index.mentions.chunk_by(|one, other| one.at == other.at).enumerate();
    let meanings = |(place, mentions): (usize, &[Mention])| {
        let mut same: Vec<_> = mentions.iter().map(|it| *firsts.entry(it.entity).or_insert(place)).collect();
        same.sort_unstable();
        same
    };
    places.map(meanings).collect()
}

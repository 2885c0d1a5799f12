//! Finds the faults in a pack's messages.

use prithee_model::{Orderable, SmolStr};
use rustc_hash::{FxHashMap, FxHashSet};

use super::catalog::{Catalog, MOST_REFERENCES};
use super::forms::Forms;
use super::parts::{self, Compiled, Reference};
use crate::pack::{Pack, PackError};

/// A message, a term or an attribute of either.
#[derive(Debug)]
struct Entry {
    /// Every reference among its parts, in any variant.
    references: Vec<Reference>,
    /// Each variable that it reads itself, with its line.
    variables: Vec<(SmolStr, usize)>,
    file: SmolStr,
    line: usize,
}

impl Entry {
    fn fault(&self, id: &str, line: usize, reason: String) -> PackError {
        PackError { file: self.file.to_string(), line, reason: format!("in `{id}`: {reason}") }
    }
}

/// A variable that is left for a message's sender to give.
struct Read<'a> {
    name: &'a SmolStr,
    line: usize,
    /// The message or term that has it.
    id: &'a str,
    entry: &'a Entry,
}

/// What the entries of a [`Catalog`] read and refer to, by the same keys.
#[derive(Debug, Default)]
pub(crate) struct Outline {
    entries: FxHashMap<SmolStr, Entry>,
    /// In the order of the files.
    keys: Vec<SmolStr>,
}

impl Outline {
    /// It is made only if every message is sound.
    pub fn of(catalog: &Catalog) -> Result<Self, PackError> {
        let mut outline = Self::default();
        for (file, text) in &catalog.files {
            outline.add_file(file, text, &catalog.forms)?;
        }
        let fault = |id: &SmolStr, reason| outline.entries[id].fault(id, outline.entries[id].line, reason);
        for id in &outline.keys {
            outline.follow(id, id, &mut { MOST_REFERENCES }).map_err(|reason| fault(id, reason))?;
        }
        for id in &outline.keys {
            let mut references = outline.entries[id].references.iter();
            references.try_for_each(|it| outline.check_arguments(it)).map_err(|reason| fault(id, reason))?;
        }
        Ok(outline)
    }

    fn add_file(&mut self, file: &str, text: &str, forms: &Forms) -> Result<(), PackError> {
        let resource = fluent_syntax::parser::parse_runtime(text).map_err(|(_, errors)| {
            let first = errors.first();
            let reason = first.map(ToString::to_string).unwrap_or_default();
            PackError::at(file, text, first.map_or(0, |error| error.pos.start), reason)
        })?;
        let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| text.as_ptr().addr() + at).collect();
        let line_of = |name: &str| line_ends.partition_point(|&end| end < name.as_ptr().addr()) + 1;
        for (key, name, pattern) in resource.body.iter().flat_map(parts::patterns) {
            let line = line_of(name);
            let fault = |reason| PackError { file: file.into(), line, reason: format!("in `{key}`: {reason}") };
            let Compiled { references, variables, .. } = parts::compile(pattern, forms).map_err(fault)?;
            let variables = variables.into_iter().map(|name| (name.into(), line_of(name))).collect();
            match self.entries.insert(key.clone(), Entry { references, variables, file: file.into(), line }) {
                None => self.keys.push(key),
                Some(earlier) if file == Pack::REWORDED && earlier.file != file => {}
                Some(_) => return Err(fault("this message is defined twice".into())),
            }
        }
        Ok(())
    }

    /// Follows every reference from a message, in all its variants, to find one that is missing or has no end.
    fn follow(&self, id: &str, origin: &str, references_left: &mut u32) -> Result<(), String> {
        for next in &self.entries.get(id).ok_or_else(|| format!("there is no `{id}`"))?.references {
            if next.id == origin {
                return Err("this message refers to itself".into());
            }
            let endless = || format!("this message leads to over {MOST_REFERENCES} references, or to a loop");
            *references_left = references_left.checked_sub(1).ok_or_else(endless)?;
            self.follow(&next.id, origin, references_left)?;
        }
        Ok(())
    }

    /// A term may ignore an argument. But if it also goes without one that it reads, the name was misspelt.
    fn check_arguments(&self, reference: &Reference) -> Result<(), String> {
        let own = || self.entries[&reference.id].variables.iter().map(|(name, _)| name);
        let ignored = reference.arguments.iter().find(|(given, _)| own().all(|name| name != given));
        match ignored.and_then(|(given, _)| Some((given, own().find(|name| !reference.gives(name))?))) {
            Some((given, wanted)) => Err(format!("`{}` has no `${given}`, but reads `${wanted}`", reference.id)),
            None => Ok(()),
        }
    }

    /// The variables that an entry reads, itself or through any reference that does not give them.
    fn reads<'a>(&'a self, id: &'a str, through: Option<&Reference>, found: &mut Vec<Read<'a>>) {
        let Some(entry) = self.entries.get(id) else { return };
        let open = entry.variables.iter().filter(|(name, _)| through.is_none_or(|reference| !reference.gives(name)));
        found.extend(open.map(|(name, line)| Read { name, line: *line, id, entry }));
        entry.references.iter().for_each(|next| self.reads(&next.id, Some(next), found));
    }

    pub fn variables(&self, id: &str) -> Vec<SmolStr> {
        let mut reads = Vec::new();
        self.reads(id, None, &mut reads);
        reads.into_iter().map(|read| read.name.clone()).collect()
    }

    /// Each variable that a message reads and is not sent with. `sent` gives none for a message that is never sent.
    pub fn unsent_variables(&self, sent: &dyn Fn(&str) -> Option<Vec<SmolStr>>) -> Vec<PackError> {
        let references = self.entries.values().flat_map(|entry| &entry.references);
        // A term's own parameter may be left out, which chooses its default variant.
        let parameters: FxHashSet<_> =
            references.flat_map(|it| it.arguments.iter().map(|(name, _)| (it.id.as_str(), name))).collect();
        let (mut faults, mut told) = (Vec::new(), FxHashSet::default());
        for (message, mut sent) in self.keys.iter().filter_map(|id| Some((id, sent(id)?))) {
            let mut reads = Vec::new();
            self.reads(message, None, &mut reads);
            reads.retain(|read| !sent.contains(read.name) && !parameters.contains(&(read.id, read.name)));
            sent.order();
            sent.dedup();
            for Read { name, line, id, entry } in reads.into_iter().filter(|read| told.insert((read.id, read.name))) {
                let names: Vec<_> = sent.iter().map(|name| format!("`${name}`")).collect();
                let has = if names.is_empty() { "no variables".into() } else { names.join(", ") };
                faults.push(entry.fault(id, line, format!("there is no `${name}`; `{message}` is sent with {has}")));
            }
        }
        faults
    }
}

//! A pack's Fluent messages. A game uses few of them, so each is compiled when it is first wanted.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use prithee_model::SmolStr;
use rustc_hash::FxHashMap;

use super::forms::Forms;
use super::parts::{self, Part};
use crate::pack::Pack;

/// How many references to other messages one message may lead to.
pub(super) const MOST_REFERENCES: u32 = 64;

/// Its keys are written as references are: `message`, `-term`, `-term.attribute`.
#[derive(Debug)]
pub(crate) struct Catalog {
    pub(super) forms: Arc<Forms>,
    /// The path and text of each. A later one may reword what an earlier one has.
    pub(super) files: Vec<(String, Cow<'static, str>)>,
    entries: Vec<Entry>,
    /// The latest entry for each message and term.
    latest: FxHashMap<SmolStr, u32>,
}

/// A message or a term, with its attributes.
#[derive(Debug)]
struct Entry {
    file: usize,
    bytes: Range<usize>,
    /// The entry that it rewords, which has whatever it leaves out.
    earlier: Option<u32>,
    /// Some have only attributes.
    has_value: bool,
    compiled: OnceLock<Vec<(SmolStr, Vec<Part>)>>,
}

impl Catalog {
    /// The messages are taken to be sound. [`Outline`](super::Outline) finds those that are not.
    pub fn new(pack: &Pack, forms: Arc<Forms>) -> Self {
        let (reworded, usual): (Vec<_>, Vec<_>) = pack.files_of("ftl").partition(|file| file.0 == Pack::REWORDED);
        let files: Vec<_> = usual.into_iter().chain(reworded).map(|(path, _)| (path.into(), pack.text(path))).collect();
        let (mut entries, mut latest) = (Vec::<Entry>::new(), FxHashMap::default());
        for (file, (_, text)) in files.iter().enumerate() {
            for start in [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)) {
                let Some((id, has_value)) = opening(&text[start..]) else { continue };
                entries.last_mut().filter(|it| it.file == file).into_iter().for_each(|it| it.bytes.end = start);
                let earlier = latest.insert(id.into(), entries.len() as u32);
                entries.push(Entry { file, bytes: start..text.len(), earlier, has_value, compiled: OnceLock::new() });
            }
        }
        Self { forms, files, entries, latest }
    }

    pub(super) fn get(&self, key: &str) -> Option<&[Part]> {
        let latest = self.latest.get(key).or_else(|| self.latest.get(key.split_once('.')?.0));
        self.versions(latest).find_map(|entry| {
            let compiled = entry.compiled.get_or_init(|| self.compile(entry));
            compiled.iter().find(|(own, _)| own == key).map(|(_, parts)| &parts[..])
        })
    }

    pub fn contains(&self, id: &str) -> bool {
        self.versions(self.latest.get(id)).any(|entry| entry.has_value)
    }

    /// Those of the messages, in no order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.latest.keys().map(SmolStr::as_str).filter(|id| !id.starts_with('-') && self.contains(id))
    }

    fn versions(&self, latest: Option<&u32>) -> impl Iterator<Item = &Entry> {
        let entry = |at: u32| &self.entries[at as usize];
        std::iter::successors(latest.copied().map(entry), move |later| later.earlier.map(entry))
    }

    #[cold]
    fn compile(&self, entry: &Entry) -> Vec<(SmolStr, Vec<Part>)> {
        let resource = fluent_syntax::parser::parse_runtime(&self.files[entry.file].1[entry.bytes.clone()]);
        let patterns = resource.iter().flat_map(|it| &it.body).flat_map(parts::patterns);
        patterns.filter_map(|(key, _, pattern)| Some((key, parts::compile(pattern, &self.forms).ok()?.parts))).collect()
    }
}

/// The id of the entry that starts at this line, if one does, and whether it has a value. Within an entry, no line
/// starts with a name and an `=`.
fn opening(text: &str) -> Option<(&str, bool)> {
    let length = text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte)).count();
    let (id, rest) = text.split_at(Some(length).filter(|&length| length > 0)?);
    let rest = rest.trim_start_matches(' ').strip_prefix('=')?.trim_start_matches(' ');
    Some((id, !(rest.starts_with('\n') && rest.trim_start().starts_with('.'))))
}

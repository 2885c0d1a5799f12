//! The stock messages that a story can still show, for an author who wants every word to be their own.

mod bundled;
mod reach;

use std::collections::{BTreeMap, BTreeSet};

use prithee::internals::compiled;
use prithee_compiler::{language_of, pack_of};
use prithee_language::{ENGINE_MESSAGES, Language, Pack, Wording};
use prithee_model::SmolStr;
use prithee_story::Program;
use rustc_hash::FxHashSet;

/// A comment by which an author takes the stock words for their own.
const KEPT: &str = "kept";
/// How the English pack marks a message that holds words to recognize.
const UNPRINTED: &str = "Never printed";
const HEADING: &str = "\
### Stock messages that this story can show. Put each in your own words, and leave what is in { braces } if you need it.
### To keep one as it is, write `# kept` on the line above. `prithee messages --check` lists those that are left.
";

pub struct StockMessages {
    /// Where the story's own wordings go, from its folder.
    pub path: String,
    /// Those that it can show and that are still in the stock words.
    pub left: Vec<Wording>,
    /// Likewise those of the packages that come with Prithee, as `message` lines.
    pub of_packages: Vec<String>,
}

impl StockMessages {
    pub fn of(story: &prithee::Story) -> Self {
        let english = Pack::built_in("english").unwrap_or_default().wordings();
        let current = [english.clone(), pack_of(story.sources()).wordings()].concat();
        let by_id: BTreeMap<_, _> = current.iter().map(|it| (it.id.as_str(), it)).collect();
        let (program, said) = (&compiled(story).program, reach::ReachableMessages::of(compiled(story)).messages);

        // A pack may have messages of its own for the engine to find, such as an implicit action's.
        let is_foreign = |it: &&Wording| english.iter().all(|own| own.id != it.id);
        let sent = english.iter().chain(current.iter().filter(is_foreign)).filter(|it| is_sent(program, &said, it));
        let shown = with_those_used(sent.map(|it| it.id.as_str()).collect(), &by_id);

        let shipped =
            Language::BUILT_IN.iter().filter_map(|name| Pack::built_in(name)).flat_map(|pack| pack.wordings());
        let stock: BTreeSet<_> = shipped.map(|it| it.source).collect();
        let is_left = |it: &&Wording| {
            let is_kept = it.comment.iter().any(|line| line.trim().eq_ignore_ascii_case(KEPT));
            std::ptr::eq(by_id[it.id.as_str()], *it)
                && shown.contains(it.id.as_str())
                && it.has_words
                && stock.contains(&it.source)
                && !is_kept
        };
        let path = format!("{}/{}", language_of(story.sources()), Pack::REWORDED);
        let of_packages = bundled::declarations(program, |id| said.contains(&(id.into(), false)));
        Self { path, of_packages, left: current.iter().filter(is_left).cloned().collect() }
    }

    /// The story's file, with those added that it lacks, and how many they are.
    pub fn written_after(&self, earlier: &str) -> (String, usize) {
        let lacking: Vec<_> = self.left.iter().filter(|it| it.file != Pack::REWORDED).collect();
        let mut text =
            if earlier.trim().is_empty() { HEADING.to_owned() } else { earlier.trim_end().to_owned() + "\n" };
        for group in lacking.chunk_by(|one, next| one.file == next.file) {
            text += &format!("\n## From {}\n\n", group[0].file);
            for wording in group {
                text.extend(wording.comment.iter().map(|line| format!("# {line}\n")));
                text += &wording.source;
            }
        }
        (text, lacking.len())
    }
}

/// Whether the pack's wording of a message can be printed. `said` is what the story's code and the library's can send.
fn is_sent(program: &Program, said: &FxHashSet<(SmolStr, bool)>, wording: &Wording) -> bool {
    let id = wording.id.as_str();
    let is_said = |is_original| said.contains(&(id.into(), is_original));
    let is_unprinted = wording.comment.first().is_some_and(|line| line.starts_with(UNPRINTED));
    let is_reworded = program.messages.contains_key(id);
    !is_unprinted && (is_said(true) || !is_reworded && (is_said(false) || is_engines(program, wording)))
}

/// Some messages, and those that they refer to at any depth.
fn with_those_used<'w>(mut waiting: Vec<&'w str>, by_id: &BTreeMap<&str, &'w Wording>) -> BTreeSet<&'w str> {
    let mut found = BTreeSet::new();
    while let Some(id) = waiting.pop() {
        if let Some(&wording) = by_id.get(id)
            && found.insert(id)
        {
            waiting.extend(wording.uses.iter().map(String::as_str));
        }
    }
    found
}

/// Whether the engine or a platform may send it. The library's files hold only what its code sends, but for these.
fn is_engines(program: &Program, wording: &Wording) -> bool {
    let id = wording.id.as_str();
    let is_of_action = |rest: &str| program.actions.iter().any(|action| rest.starts_with(action.key.as_str()));
    !id.starts_with('-')
        && (!wording.file.contains("library-")
            || id == "implicit"
            || ENGINE_MESSAGES.iter().any(|message| message.0 == id)
            || ["implicit_", "missing_"].iter().any(|start| id.strip_prefix(start).is_some_and(is_of_action)))
}

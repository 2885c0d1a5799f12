//! The stock messages of the packages that come with Prithee, which are worded in story code and not in a pack.

use prithee_library::PACKAGES;
use prithee_model::SmolStr;
use prithee_story::{Location, Program};

/// How a package marks a paragraph of messages that hold words to recognize.
const UNPRINTED: &str = "never printed";

/// The declaration of each one that is said and that the story has not reworded, as the story would write it.
pub(super) fn declarations(program: &Program, is_said: impl Fn(&str) -> bool) -> Vec<String> {
    let mut found: Vec<_> = program.messages.iter().filter(|it| is_said(it.0)).map(|it| (it.0, it.1.text.at)).collect();
    found.sort_by_key(|(_, at)| (at.module, at.line));
    let declaration = |(id, at): (&SmolStr, Location)| {
        let source = PACKAGES.iter().find(|package| package.file == program.file(at))?.source;
        // The mark stands over the wording for any language.
        let (above, _) = source.split_once(&format!("\nmessage {id} "))?;
        let is_unprinted = above.rsplit("\n\n").next()?.contains(UNPRINTED);
        let lines: Vec<_> = source.lines().skip(at.line.checked_sub(1)? as usize).collect();
        let (first, rest) = lines.split_first().filter(|_| !is_unprinted)?;
        let depth = |line: &str| line.len() - line.trim_start().len();
        let own = [first].into_iter().chain(rest.iter().take_while(|line| depth(line) > depth(first)));
        Some(own.map(|line| format!("{}\n", &line[depth(first)..])).collect())
    };
    found.into_iter().filter_map(declaration).collect()
}

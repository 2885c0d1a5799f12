//! Inform's square brackets. They compile, but are printed as they stand in prose, and are optional words in a pattern.

use prithee_story::{Location, ModuleId};
use prithee_syntax::{TokenKind, tokens};

use super::warning::Warning;
use crate::sources::Sources;

/// How each begins, and what to write in its place.
const BRACKETS: [(&str, &str); 14] = [
    ("[something]", "a slot, such as `<item>`"),
    ("[someone]", "a slot, such as `<listener>`"),
    ("[any thing]", "a slot, such as `<item>`"),
    ("[things]", "a slot, such as `<item>`"),
    ("[if ", "`{if …}`"),
    ("[otherwise]", "`{else}`"),
    ("[end if]", "`{end}`"),
    ("[one of]", "`{random}`, `{cycle}` or `{steps}`, with `{or}` between the choices and `{end}` after them"),
    ("[line break]", "`{line}`"),
    ("[paragraph break]", "a blank line"),
    ("[the noun]", "`{the item}`, with the name of the action's slot"),
    ("[noun]", "`{item}`, with the name of the action's slot"),
    ("[the second noun]", "`{the holder}`, with the name of the action's second slot"),
    ("[first time]", "`{first}`"),
];

/// The first in each piece of text.
pub(super) fn from_inform(sources: Sources) -> Vec<Warning> {
    let mut found = Vec::new();
    for module in (0..sources.program.modules.len()).map(ModuleId::at) {
        let mut at = Location { module, line: 1, ..Location::default() };
        let Some(file) = sources.file(at) else { continue };
        for token in tokens(&file.text) {
            let text = &file.text[token.span.range()];
            let first = || BRACKETS.iter().filter_map(|it| Some((text.find(it.0)?, it))).min_by_key(|it| it.0);
            let is_text = matches!(token.kind, TokenKind::String | TokenKind::Bar);
            if let Some((offset, (bracket, right))) = is_text.then(first).flatten() {
                let (line, start) = (at.line + line_ends(&text[..offset]), token.span.start + offset as u32);
                let bracket = bracket.trim_end();
                found.push(Warning {
                    code: "inform-brackets",
                    at: Location { line, start, end: start + bracket.len() as u32, ..at },
                    message: format!("`{bracket}` is only words here, and does not do what it does in Inform"),
                    help: format!("write {right}"),
                });
            }
            at.line += line_ends(text);
        }
    }
    found
}

fn line_ends(text: &str) -> u32 {
    text.matches('\n').count() as u32
}

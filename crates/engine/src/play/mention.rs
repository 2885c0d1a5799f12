//! Whether a reply already says which thing it is about.

use prithee_model::{Name, Noun, SmolStr, Tag, Text};

/// Whether a reply has the thing's name, and the states that told it apart.
pub(super) fn names(reply: &Text, noun: &Noun) -> bool {
    let own = || reply.tags().filter(|tag| tag.thing() == Some(noun.thing));
    let is_whole = |tag: &Tag| noun.qualifier.is_none() || matches!(tag, Tag::Thing { is_qualified: true, .. });
    noun.is_player || noun.aside.is_none() && (own().any(is_whole) || is_written_out(reply, noun))
}

/// Whether an author has typed the name into their prose, where it has no id. A note would only repeat it.
fn is_written_out(reply: &Text, noun: &Noun) -> bool {
    let mut text = reply.to_string();
    for (bytes, _) in reply.spans().filter(|(_, tag)| tag.thing().is_some_and(|other| other != noun.thing)) {
        text.replace_range(bytes.clone(), &" ".repeat(bytes.len()));
    }
    let is_declined = noun.name.declension.is_some();
    let has_name = holds(&text, &noun.name.text) || is_declined && holds_starts(&text, &stems(&noun.name));
    let has_state = |state: &SmolStr| holds(&text, state) || is_declined && holds_starts(&text, without_ending(state));
    has_name && noun.qualifier.iter().all(has_state)
}

/// As whole words, in any letter case.
fn holds(text: &str, words: &str) -> bool {
    let is_in = |text: &str, words: &str| {
        let is_apart = |at: usize| {
            !text[..at].ends_with(char::is_alphanumeric) && !text[at + words.len()..].starts_with(char::is_alphanumeric)
        };
        let first = words.bytes().next();
        let mut starts = text.bytes().enumerate().filter(|&(_, byte)| Some(byte) == first);
        starts.any(|(at, _)| text[at..].starts_with(words) && is_apart(at))
    };
    is_in(text, words) || is_in(&text.to_lowercase(), &words.to_lowercase())
}

/// Whether some words in a row start with these, whatever their endings.
fn holds_starts(text: &str, starts: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).map(str::to_lowercase).collect()
    };
    let starts = words(starts);
    let fits = |run: &[String]| run.iter().zip(&starts).all(|(word, start)| word.starts_with(start));
    !starts.is_empty() && words(text).windows(starts.len()).any(fits)
}

/// The name, less the endings of its adjectives.
fn stems(name: &Name) -> String {
    let mut text = name.text.to_string();
    for (place, stem) in name.declension.iter().flat_map(|declension| declension.stems.iter().rev()) {
        text.replace_range(place.clone(), stem);
    }
    text
}

/// Agreement may change a state's last letter: "lleno", "llena".
fn without_ending(state: &str) -> &str {
    state.char_indices().last().map_or(state, |(last, _)| &state[..last])
}

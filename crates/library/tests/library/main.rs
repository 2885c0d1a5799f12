//! The modules, the packs and the reference stay in step.

use prithee_language::{Language, Pack};
use prithee_library::{DIALOGUE, MODULES};
use prithee_story::Builtin;

const REFERENCE: &str = include_str!("../../../../docs/library.md");

fn code_lines() -> impl Iterator<Item = &'static str> {
    MODULES.iter().chain([&DIALOGUE]).flat_map(|module| module.source.lines()).filter_map(|line| line.split('#').next())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The word after each use of a keyword. As a type, in `deed: action)`, it has no word after it.
fn after(keyword: &str) -> Vec<&'static str> {
    let uses = code_lines().flat_map(|line| line.split(' ').zip(line.split(' ').skip(1)));
    uses.filter(|it| it.0.rsplit('(').next() == Some(keyword)).filter_map(|it| words(it.1).next()).collect()
}

#[test]
fn the_modules_hold_no_sentences() {
    for line in code_lines() {
        let is_wordless = |quoted: &str| quoted.split(['{', '}']).step_by(2).all(|words| !words.contains(' '));
        assert!(line.split('"').skip(1).step_by(2).all(is_wordless), "{line}");
    }
}

#[test]
fn every_pack_has_words_for_everything() {
    for language in Language::BUILT_IN.iter().map(|name| Language::built_in(name).unwrap()) {
        after("action").iter().for_each(|id| assert!(!language.patterns(id).is_empty(), "{id}"));
        after("adjective").iter().for_each(|id| assert!(!language.adjective_words(id).is_empty(), "{id}"));
        after("message").iter().for_each(|id| assert!(language.has_message(id), "{id}"));
        for id in code_lines().filter_map(|line| words(line.strip_prefix("direction ")?).next()) {
            assert!(!language.direction_words(id).is_empty(), "{id}");
        }
    }
}

#[test]
fn every_message_of_the_library_is_sent() {
    let (pack, sent) = (Pack::built_in("english").unwrap(), after("message"));
    let lines =
        pack.files().filter(|(path, _)| path.starts_with("messages/library")).flat_map(|(_, text)| text.lines());
    let ids = lines.filter(|line| line.starts_with(char::is_lowercase)).filter_map(|line| line.split_once(" ="));
    let unsent: Vec<_> = ids.map(|it| it.0).filter(|id| !sent.contains(id) && !id.starts_with("implicit")).collect();
    assert!(unsent.is_empty(), "{unsent:?}");
}

#[test]
fn the_reference_names_everything() {
    let keywords = ["action", "named", "trait", "property", "var", "function", "condition", "adjective", "question"];
    let builtins = Builtin::ALL.iter().map(|builtin| builtin.name());
    let mentioned: Vec<&str> = words(REFERENCE).chain(words(include_str!("../../../../docs/data.md"))).collect();
    let private: Vec<_> = code_lines().filter_map(|line| words(line.strip_prefix("private ")?).nth(1)).collect();
    let is_public = |name: &&str| !private.contains(name);
    let names = keywords.into_iter().flat_map(after).filter(is_public).chain(builtins);
    let missing: Vec<_> = names.filter(|name| !mentioned.contains(name)).collect();
    assert!(missing.is_empty(), "docs/library.md lacks {missing:?}");
}

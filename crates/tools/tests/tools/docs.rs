//! Every `story` block in the docs compiles, and every `transcript` block is true of the story before it.

use prithee::{Game, Story};

use crate::play::{clean, files_with, passes, repository, shown};

struct Block<'a> {
    line: usize,
    language: &'a str,
    text: String,
}

fn blocks(page: &str) -> Vec<Block<'_>> {
    let (mut lines, mut found) = ((1..).zip(page.lines()), Vec::new());
    while let Some((line, text)) = lines.next() {
        let Some(language) = text.strip_prefix("```") else { continue };
        let inside = lines.by_ref().map(|(_, text)| text).take_while(|text| *text != "```");
        found.push(Block { line, language, text: inside.collect::<Vec<_>>().join("\n") });
    }
    found
}

/// Plays a transcript's commands from a fresh start, and writes what it should have said. The opening is optional.
fn replayed(story: &Story, transcript: &str) -> String {
    let mut game = Game::new(story, 0);
    let opening = (!transcript.starts_with('>')).then(|| shown(game.last_turn()));
    let commands = transcript.lines().filter_map(|line| line.strip_prefix("> "));
    let exchanges = commands.map(|command| format!("> {command}\n{}", shown(game.input(command))));
    opening.into_iter().chain(exchanges).collect::<Vec<_>>().join("\n\n")
}

/// The words of each paragraph, since a page may wrap its lines where it likes. A command always starts a paragraph.
fn paragraphs(text: &str) -> Vec<Vec<&str>> {
    let lines: Vec<&str> = text.lines().collect();
    let paragraphs = lines.chunk_by(|_, next| !next.trim().is_empty() && !next.starts_with("> "));
    let words = paragraphs.map(|lines| lines.iter().flat_map(|&line| line.split_whitespace()).collect::<Vec<_>>());
    words.filter(|words| !words.is_empty()).collect()
}

#[test]
fn a_blank_line_in_a_reply_counts_and_wrapping_does_not() {
    let played = paragraphs("> jump\nYou jump.\n\nA bell rings.\n> wait\nTime passes.");
    assert_eq!(played, paragraphs("> jump\nYou\njump.\n\nA bell rings.\n\n> wait\nTime passes."));
    assert_ne!(played, paragraphs("> jump\nYou jump.\nA bell rings.\n> wait\nTime passes."));
    assert_ne!(played, paragraphs("> jump\nYou jump.\n\nA bell rings.\n> wait\nTime\n\npasses."));
}

#[test]
fn every_example_compiles_and_plays_as_shown() {
    let pages = [files_with("md", &repository()), files_with("md", &repository().join("docs"))].concat();
    let mut transcripts = 0;
    for page in pages {
        let mut story = None;
        for Block { line, language, text } in blocks(&std::fs::read_to_string(&page).unwrap()) {
            let place = format!("{}:{line}", page.display());
            match (language, &story) {
                ("story", _) => story = Some(clean(Story::from_source(&text), &place)),
                ("transcript" | "regtest", None) => panic!("{place}: no story comes before this"),
                ("transcript", Some(story)) => {
                    let played = replayed(story, &text);
                    assert!(paragraphs(&played) == paragraphs(&text), "{place} should read:\n{played}");
                    transcripts += 1;
                }
                ("regtest", Some(story)) => passes(story, &text, &place),
                _ => {}
            }
        }
    }
    assert!(transcripts > 0);
}

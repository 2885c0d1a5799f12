//! `prithee vocab`

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Context;
use prithee::Game;
use serde_json::Value;

use crate::json_text::{fields, items, table, words};
use crate::loading;
use crate::report::{print, printable};

const DETAILS: [&str; 6] = ["action", "requires_object", "synonyms", "value", "properties", "context"];
/// In the list of all words. One word's own page shows every source.
const MOST_SOURCES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Show every sense of this word alone
    word: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = Game::new(&loading::load(&args.story)?, 0);
    let shown = match args.word {
        Some(word) => senses(&word, &game.word(&word).with_context(|| format!("the story has no word \"{word}\""))?),
        None => table(&game.vocabulary().as_object().into_iter().flatten().map(summary).collect::<Vec<_>>()),
    };
    print(&shown)
}

fn source(sense: &Value) -> String {
    format!("{} {}", words(&sense["layer"]), words(&sense["source"]))
}

fn summary((word, entry): (&String, &Value)) -> [String; 3] {
    let mut seen = BTreeSet::new();
    let mut sources: Vec<_> = items(&entry["senses"]).iter().map(source).filter(|it| seen.insert(it.clone())).collect();
    if sources.len() > MOST_SOURCES {
        sources.truncate(MOST_SOURCES);
        sources.push(format!("and {} more", seen.len() - MOST_SOURCES));
    }
    [printable(word), words(&entry["types"]), sources.join(", ")]
}

fn senses(word: &str, entry: &Value) -> String {
    let row = |sense: &Value| [format!("  {}", words(&sense["type"])), source(sense), fields(sense, &DETAILS)];
    let rows: Vec<_> = items(&entry["senses"]).iter().map(row).collect();
    format!("{}: {}\n{}", printable(word), words(&entry["types"]), table(&rows))
}

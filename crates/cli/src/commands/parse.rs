//! `prithee parse`

use std::path::PathBuf;

use prithee::{Game, protocol};
use serde_json::{Value, json};

use crate::json_text::{fields, items, table, words};
use crate::loading;
use crate::report::print;

const PARTS: [&str; 6] = ["addressee", "verb", "direct_object", "preposition", "indirect_object", "further_objects"];
const INNER_PARTS: [&str; 4] = ["items", "except", "owner", "place"];

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// What a player might type
    line: String,
    /// Print the JSON protocol's reply
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut game = Game::new(&loading::load(&args.story)?, 0);
    let parse = game.parse(&args.line)?;
    let shown = if args.json {
        protocol::respond(&mut game, json!({ "parse": args.line }).to_string().as_bytes()) + "\n"
    } else {
        let commands = (1..).zip(items(&parse["commands"])).map(|(number, it)| command(number, it));
        tokens(&parse["commands"][0]["tokens"]) + &commands.collect::<String>()
    };
    print(&shown)
}

fn tokens(tokens: &Value) -> String {
    let heading = ["at", "word", "normalized", "could be"].map(String::from);
    let row = |token: &Value| ["position", "word", "normalized", "part_of_speech"].map(|name| words(&token[name]));
    table(&[heading].into_iter().chain(items(tokens).iter().map(row)).collect::<Vec<_>>())
}

fn command(number: usize, command: &Value) -> String {
    let mut shown = format!("\ncommand {number}{}", reading(command));
    for alternative in items(&command["alternatives"]) {
        shown += &format!("or{}", reading(alternative));
    }
    let passed = items(&command["tokens"]).iter().filter(|token| token["passed_over"] == true);
    let passed: Vec<_> = passed.map(|token| words(&token["word"])).collect();
    if !passed.is_empty() {
        shown += &format!("  passed over in play: {}\n", passed.join(" "));
    }
    if let Some(error) = command.get("error").filter(|_| passed.is_empty()) {
        let [reason, word, position] = ["reason", "word", "position"].map(|name| words(&error[name]));
        shown += &format!("  not understood: {}, \"{word}\" at {position}\n", reason.replace('_', " "));
    }
    shown
}

fn reading(reading: &Value) -> String {
    let mut rows = Vec::new();
    add_phrases(&reading["structure"], &PARTS, 1, &mut rows);
    let pattern = reading["pattern"].as_str().map(|_| format!(": {}", words(&reading["pattern"])));
    let confidence = reading["confidence"].as_f64().unwrap_or_default();
    format!("{} (confidence {confidence:.2})\n{}", pattern.unwrap_or_default(), table(&rows))
}

fn add_phrases(whole: &Value, parts: &[&str], depth: usize, rows: &mut Vec<[String; 3]>) {
    for &part in parts {
        let phrases = if whole[part].is_object() { std::slice::from_ref(&whole[part]) } else { items(&whole[part]) };
        for phrase in phrases {
            let label = "  ".repeat(depth) + &part.replace('_', " ");
            let details = fields(phrase, &["head", "modifiers", "articles", "determiners"]);
            rows.push([label, format!("\"{}\"", words(&phrase["text"])), details]);
            add_phrases(phrase, &INNER_PARTS, depth + 1, rows);
        }
    }
}

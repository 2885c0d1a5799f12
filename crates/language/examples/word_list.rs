//! Derives the English pack's `words.txt` from SCOWL's lists:
//!
//!     cargo run -p prithee-language --example word_list -- /usr/share/dict/scowl > crates/language/packs/english/words.txt

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use prithee_language::Language;

/// SCOWL's levels, each with the longest word kept from it. A long word seldom lies one slip from another.
const LEVELS: [(u32, usize); 5] = [(10, 14), (20, 13), (35, 11), (40, 9), (50, 7)];
const LISTS: [&str; 5] = ["english-words", "american-words", "british-words", "english-contractions", "english-upper"];
/// The longest name that is kept. "Walter" is more likely someone absent than a slip for "water".
const LONGEST_NAME: usize = 6;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("give the folder that holds SCOWL's lists")?);
    let english = Language::built_in("english").ok_or("the English pack is missing")?;
    let mut words = BTreeSet::new();
    for (level, longest) in LEVELS {
        for path in LISTS.map(|list| folder.join(format!("{list}.{level}"))).into_iter().filter(|path| path.exists()) {
            let list = String::from_utf8_lossy(&std::fs::read(path)?).into_owned();
            let longest = |word: &str| if word.starts_with(char::is_uppercase) { LONGEST_NAME } else { longest };
            let is_kept = |word: &&str| {
                (2..=longest(word)).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_alphabetic())
            };
            words.extend(list.lines().filter(is_kept).map(str::to_lowercase));
        }
    }
    let mut lines: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for word in words.iter().filter(|word| !english.stems(word).any(|stem| words.contains(stem.as_str()))) {
        let (prefix, rest) = word.split_at(word.len().min(3));
        lines.entry(prefix).or_default().push(if rest.is_empty() { "-" } else { rest });
    }
    println!(
        "# Derived from SCOWL, copyright 2000-2011 Kevin Atkinson. Its notice is in SCOWL-COPYRIGHT, beside the packs."
    );
    for (prefix, endings) in lines {
        println!("{prefix} {}", endings.join(" "));
    }
    Ok(())
}

//! Derives a pack's `words.txt` from Debian's `scowl` or `wspanish`:
//!
//!     cargo run -p prithee-language --example word_list -- english /usr/share/dict/scowl > words.txt
//!     cargo run -p prithee-language --example word_list -- spanish /usr/share/dict/spanish > words.txt

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use prithee_language::Language;
use prithee_parser::Morphology;

/// SCOWL's levels, each with the longest word kept from it. A long word seldom lies one slip from another.
const LEVELS: [(u32, usize); 5] = [(10, 14), (20, 13), (35, 11), (40, 9), (50, 8)];
const LISTS: [&str; 4] = ["english-words", "american-words", "british-words", "english-contractions"];
/// The Spanish list has no levels.
const LONGEST_SPANISH: usize = 7;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [name, path] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give `english` or `spanish`, and then the path of its list".into());
    };
    let (credit, lists) = match name.as_str() {
        "english" => (
            "SCOWL, copyright 2000-2011 Kevin Atkinson. Its notice is in SCOWL-COPYRIGHT, beside the packs",
            scowl(Path::new(path)),
        ),
        "spanish" => {
            ("the word list of Debian's wspanish, which is in the public domain", vec![(path.into(), LONGEST_SPANISH)])
        }
        _ => return Err("only the English and Spanish lists are derived".into()),
    };
    let language = Language::built_in(name).ok_or("the pack is missing")?;
    let mut words = BTreeSet::new();
    for (path, longest) in lists {
        let list = String::from_utf8_lossy(&std::fs::read(path)?).into_owned();
        let is_kept =
            |word: &&str| (2..=longest).contains(&word.chars().count()) && word.chars().all(char::is_lowercase);
        words.extend(list.lines().filter(is_kept).map(|word| language.normalize(word)).filter(|word| word.is_ascii()));
    }
    let mut lines: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for word in words.iter().filter(|word| !language.stems(word).any(|stem| words.contains(&stem))) {
        let (prefix, rest) = word.split_at(word.len().min(3));
        lines.entry(prefix).or_default().push(if rest.is_empty() { "-" } else { rest });
    }
    println!("# Derived from {credit}.");
    for (prefix, endings) in lines {
        println!("{prefix} {}", endings.join(" "));
    }
    Ok(())
}

fn scowl(folder: &Path) -> Vec<(PathBuf, usize)> {
    let level = |(level, longest)| LISTS.map(|list| (folder.join(format!("{list}.{level}")), longest));
    LEVELS.into_iter().flat_map(level).filter(|(path, _)| path.exists()).collect()
}

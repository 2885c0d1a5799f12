//! `prithee new`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use uuid::Uuid;

use crate::report::printable;

const TEMPLATE: &str = include_str!("new.story");

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make, or a single file if it ends in .story
    name: PathBuf,
}

pub fn run(Args { name }: Args) -> anyhow::Result<()> {
    let is_file = name.extension().is_some_and(|ending| ending == "story");
    let is_empty_folder = name.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    if name.exists() && (is_file || !is_empty_folder) {
        bail!("{} already exists; choose another name", name.display());
    }
    let path = if is_file { name.clone() } else { name.join("main.story") };
    let base = if is_file { name.file_stem() } else { name.file_name() };
    let ifid = format!("{:X}", Uuid::new_v4());
    let source =
        TEMPLATE.replace("$IFID", &ifid).replace("$TITLE", &title(&base.unwrap_or_default().to_string_lossy()));
    create(&path, &source).with_context(|| format!("cannot write {}", path.display()))?;

    let [path, name] = [path, name].map(|path| printable(&path.to_string_lossy()));
    let quote =
        if name.contains(|letter: char| !letter.is_alphanumeric() && !"-_./".contains(letter)) { "\"" } else { "" };
    Ok(writeln!(io::stdout(), "Made {path}. To play it:\n\n    prithee play {quote}{name}{quote}")?)
}

fn create(path: &Path, source: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create_new(path)?.write_all(source.as_bytes())
}

/// "The Red Door" for `the-red-door`. Only words are kept, so that nothing in a name is read as story source.
fn title(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric() && !matches!(letter, '\'' | '\u{300}'..='\u{36F}'));
    let capitalised = words.filter_map(|word| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    });
    capitalised.reduce(|title, word| title + " " + &word).unwrap_or_else(|| "Untitled".to_owned())
}

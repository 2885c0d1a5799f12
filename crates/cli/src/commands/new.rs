//! `prithee new`

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, bail};
use prithee_files::ends_in;
use uuid::Uuid;

use crate::report::{print, printable};
use crate::whole_file;

const TEMPLATE: &str = include_str!("new.story");
const WALKTHROUGH: &str = include_str!("new.regtest");

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make, or a single file if it ends in .story
    name: PathBuf,
}

pub fn run(Args { name }: Args) -> anyhow::Result<()> {
    let is_file = ends_in(&name, "story");
    if is_file && name.exists() || whole_file::is_occupied(&name) {
        bail!("{} already exists; choose another name", name.display());
    }
    let path = if is_file { name.clone() } else { name.join("main.story") };
    let base = if is_file { name.file_stem() } else { name.file_name() };
    let ifid = format!("{:X}", Uuid::new_v4());
    let source =
        TEMPLATE.replace("$IFID", &ifid).replace("$TITLE", &title(&base.unwrap_or_default().to_string_lossy()));
    create(&path, &source).with_context(|| format!("cannot write {}", path.display()))?;
    if !is_file {
        let script = name.join("walkthrough.regtest");
        create(&script, WALKTHROUGH).with_context(|| format!("cannot write {}", script.display()))?;
    }

    let [path, name] = [path, name].map(|path| printable(&path.to_string_lossy()));
    print(&format!("Made {path}. To play it:\n\n    prithee play {}\n", as_argument(&name)))
}

fn create(path: &Path, source: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let was_there = folder.exists();
    fs::create_dir_all(folder)?;
    let outcome = whole_file::create(path, source.as_bytes());
    if outcome.is_err() && !was_there {
        let _ = fs::remove_dir(folder);
    }
    outcome
}

/// So that the system's shell passes the path on as it is, and it is not taken for an option.
fn as_argument(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    if path.chars().all(|letter| letter.is_alphanumeric() || "-_./".contains(letter)) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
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

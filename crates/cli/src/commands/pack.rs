//! `prithee pack`

use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::builder::PossibleValuesParser;
use prithee_language::{Language, Pack, WORD_LIST_NOTICE};

use crate::report::{print, printable};
use crate::whole_file;

#[derive(clap::Args)]
pub struct Args {
    /// The pack to copy
    #[arg(value_parser = PossibleValuesParser::new(Language::BUILT_IN))]
    language: String,
    /// The folder to make
    folder: PathBuf,
}

pub fn run(Args { language, folder }: Args) -> anyhow::Result<()> {
    if whole_file::is_occupied(&folder) {
        bail!("{} already exists; choose another name", folder.display());
    }
    let pack = Pack::built_in(&language).with_context(|| format!("there is no pack `{language}`"))?;
    let notice = (language == "english").then_some(("SCOWL-COPYRIGHT", WORD_LIST_NOTICE));
    for (name, text) in pack.files().chain(notice) {
        let path = folder.join(name);
        whole_file::make_folder_for(&path)
            .and_then(|()| whole_file::create(&path, text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    print(&format!("Wrote the {language} pack to {}.\n", printable(&folder.to_string_lossy())))
}

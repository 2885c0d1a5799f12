//! `prithee messages`

use std::path::PathBuf;

use anyhow::{Context, ensure};
use prithee_files::{entry_named, home_of};
use prithee_tools::stock::StockMessages;

use crate::report::{counted, print, printable};
use crate::scripts;
use crate::{loading, whole_file};

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Write nothing, list the stock messages that are left, and exit with 1 if there are any
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let stock = StockMessages::of(&loading::load(&args.story)?);
    let count = stock.left.len() + stock.of_packages.len();
    if count == 0 {
        return print("No stock message is left.\n");
    }
    if !stock.of_packages.is_empty() {
        print(&format!(
            "# From packages. Copy these lines into the story, and reword them.\n{}\n",
            stock.of_packages.concat()
        ))?;
    }
    let listed = |it: &prithee_language::Wording| {
        format!("{}: {}\n", it.file, printable(it.source.lines().next().unwrap_or_default()))
    };
    if args.check {
        print(&stock.left.iter().map(listed).collect::<String>())?;
    }
    ensure!(!args.check, "the story can still show {}", counted(count, "stock message"));
    let folder = home_of(&args.story);
    let step = |inner: PathBuf, part: &str| entry_named(&inner, part).unwrap_or_else(|| inner.join(part));
    let path = stock.path.split('/').fold(folder.to_owned(), step);
    let earlier = path.exists().then(|| scripts::read(&path)).transpose();
    let (text, added) =
        stock.written_after(&earlier.with_context(|| format!("cannot read {}", path.display()))?.unwrap_or_default());
    if added > 0 {
        whole_file::write_output(&path, text.as_bytes())?;
    }
    let left = counted(stock.left.len(), "stock message");
    print(&format!("Added {added} to {}, which now has {left} to reword.\n", printable(&path.to_string_lossy())))
}

//! `prithee review`

use std::fmt::Write as _;
use std::path::PathBuf;

use anyhow::ensure;
use prithee_model::json_line;
use prithee_tools::{Review, ReviewItem, Section};
use serde_json::json;

use crate::loading;
use crate::report::{self, counted, print, printable_lines};
use crate::scripts;

/// Of each section but the comments.
const USUALLY_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Transcripts that testers made, with TRANSCRIPT or from the page's menu
    #[arg(required = true)]
    transcripts: Vec<PathBuf>,
    /// Show every remark, and not only the commonest
    #[arg(long)]
    all: bool,
    /// Print every remark as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let story = loading::load(&args.story)?;
    let (mut review, mut read, mut lines) = (Review::new(&story), 0, 0);
    for path in &args.transcripts {
        let name = path.display().to_string();
        match scripts::read(path).map_err(|error| error.to_string()).and_then(|text| review.read(&name, &text)) {
            Ok(count) => (read, lines) = (read + 1, lines + count),
            Err(reason) => report::warn(&format!("{name} is left out: {reason}")),
        }
    }
    ensure!(read > 0, "no transcript could be read");
    let remarks = review.remarks();
    if args.json {
        let one = |it: &ReviewItem| {
            json!({ "section": it.section.title(), "place": it.place, "subject": it.subject, "count": it.count,
                "transcripts": it.testers, "examples": it.examples })
        };
        return print(&(json_line(&json!({ "remarks": Vec::from_iter(remarks.iter().map(one)) })) + "\n"));
    }
    let mut text = format!("{}, with {}.\n", counted(read, "transcript"), counted(lines, "typed line"));
    for section in remarks.chunk_by(|one, next| one.section == next.section) {
        let most = if args.all || section[0].section == Section::Comments { section.len() } else { USUALLY_SHOWN };
        writeln!(text, "\n{}", section[0].section.title())?;
        for ReviewItem { place, subject, count, testers, examples, .. } in section.iter().take(most) {
            let whose = testers.first().filter(|_| testers.len() == 1).cloned();
            writeln!(
                text,
                "{count:>4}  {place}: {subject}  ({})",
                whose.unwrap_or_else(|| counted(testers.len(), "transcript"))
            )?;
            examples.iter().try_for_each(|example| writeln!(text, "        {example}"))?;
        }
        if section.len() > most {
            writeln!(text, "      and {} more, which --all shows", section.len() - most)?;
        }
    }
    print(&printable_lines(&text))
}

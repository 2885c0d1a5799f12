//! `prithee explain`

use std::path::PathBuf;

use prithee::Game;
use prithee_tools::Debugger;

use crate::loading;
use crate::report::print;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Lines to play from the start, each in quotes. The last is explained; the rest may be debug commands
    #[arg(value_name = "LINE", required = true)]
    lines: Vec<String>,
    /// Explain every line
    #[arg(long)]
    all: bool,
    /// Seed the story's randomness
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (mut debugger, story) = Debugger::attach(&loading::load(&args.story)?);
    let (mut game, mut shown) = (Game::new(&story, args.seed), Vec::new());
    for (number, line) in (1..).zip(&args.lines) {
        let (reply, why) = match debugger.command(&mut game, line) {
            Some(aside) => (aside.text, String::new()),
            None => {
                let turn = game.input(line);
                ([vec![turn.text()], turn.option_lines()].concat().join("\n"), debugger.played(turn).to_owned())
            }
        };
        shown.push(format!("> {line}\n{reply}\n"));
        if (args.all || number == args.lines.len()) && !why.is_empty() {
            shown.push(why + "\n");
        }
    }
    print(&shown.join("\n"))
}

//! `prithee completions`

use clap_complete::Shell;

use crate::report::print;

#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete for
    shell: Shell,
}

pub fn run(args: Args, mut whole: clap::Command) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut whole, "prithee", &mut script);
    print(&String::from_utf8_lossy(&script))
}

//! `prithee build-engine`

use crate::browser::engine;
use crate::report::print;

#[derive(clap::Args)]
pub struct Args {
    /// Install Rust's WebAssembly target if it is missing, without asking
    #[arg(long)]
    install: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    engine::obtain(args.install)?;
    print("The browser engine is ready.\n")
}

//! One file for each subcommand.

mod build_engine;
mod check;
mod completions;
mod explain;
mod library;
mod lsp;
mod map;
mod messages;
mod new;
mod pack;
mod parse;
mod play;
mod publish;
mod review;
mod serve;
mod solve;
mod test;
mod vocab;

use clap::CommandFactory;

/// Plays and checks parser interactive fiction.
#[derive(clap::Parser)]
#[command(name = "prithee", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a story
    Play(play::Args),
    /// Report a story's or a package's errors and warnings
    Check(check::Args),
    /// Run a story's or a package's RegTest scripts and transcripts
    Test(test::Args),
    /// Report what testers' transcripts show to be lacking
    Review(review::Args),
    /// Write out the stock messages that a story can show, to put in your own words
    Messages(messages::Args),
    /// Show why a line did what it did
    Explain(explain::Args),
    /// Draw a story's rooms as an SVG map
    Map(map::Args),
    /// Start a story of your own
    New(new::Args),
    /// Play a story in a browser, following your edits
    Serve(serve::Args),
    /// Write a story as one web page
    Publish(publish::Args),
    /// Build the browser engine, which `publish` needs
    BuildEngine(build_engine::Args),
    /// Search for a win, and for moves after which there is none
    Solve(solve::Args),
    /// Serve an editor, by the Language Server Protocol on standard input and output
    Lsp,
    /// Show how a line is parsed
    Parse(parse::Args),
    /// Show the words that a story knows, and where each came from
    Vocab(vocab::Args),
    /// Write the standard library's source, messages and patterns to a folder, to read them
    Library(library::Args),
    /// Copy a language pack to a folder, to read its messages or start a new language
    Pack(pack::Args),
    /// Print the script that lets a shell complete this command
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Play(args) => play::run(args),
            Self::Check(args) => check::run(args),
            Self::Test(args) => test::run(args),
            Self::Review(args) => review::run(args),
            Self::Messages(args) => messages::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Map(args) => map::run(args),
            Self::New(args) => new::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Publish(args) => publish::run(args),
            Self::BuildEngine(args) => build_engine::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Lsp => lsp::run(),
            Self::Parse(args) => parse::run(args),
            Self::Vocab(args) => vocab::run(args),
            Self::Library(args) => library::run(args),
            Self::Pack(args) => pack::run(args),
            Self::Completions(args) => completions::run(args, Cli::command()),
        }
    }
}

//! `prithee play`

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use prithee::keeping::{self, Keeper, Platform, SaveLocation, SourcePath};
use prithee::{Game, Host, Story, protocol};
use prithee_tools::Debugger;
use prithee_tools::testing::{Recorder, SavesInMemory, Setup, setting};

use crate::loading;
use crate::play::{AuthorTools, FileStore, Speaker, Transcripts, piped, terminal};
use crate::report::print;
use crate::scripts::format_of;

/// Where a program is playing, so that its runs repeat.
const FIXED_SEED: u64 = 0;

#[derive(clap::Args)]
pub struct Args {
    /// A .story file, or a folder of them
    story: PathBuf,
    /// Speak the JSON protocol: one reply on a line for each request on a line
    #[arg(long)]
    json: bool,
    /// In piped play, print each line read after its prompt
    #[arg(long, conflicts_with = "json")]
    echo: bool,
    /// Also read each reply aloud, through espeak-ng or the program that PRITHEE_SPEECH names
    #[arg(long, conflicts_with = "json")]
    speak: bool,
    /// At a terminal, print only plain lines: no cursor movement, colour, wrapping or status line
    #[arg(long, conflicts_with = "json")]
    screen_reader: bool,
    /// Seed the story's randomness [default: random in a terminal, otherwise 0]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
    /// Change a setting: learning, repairs, guesses or interruption=on|off, prompts=sentence|numbered, grouping=NUMBER
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
    /// Keep saves and transcripts in this folder [default: one for the story, in your data folder]
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// Take debug commands, such as /goto, /fetch, /show and /why; /help lists them
    #[arg(long, conflicts_with = "json")]
    debug: bool,
    /// Write this game down as a test, in a new .regtest or .transcript file
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    record: Option<PathBuf>,
}

/// It never replaces a file, which may be a test that took an hour to make.
fn recorder(path: &Path, setup: &Setup, game: &Game) -> anyhow::Result<Recorder<File>> {
    let format =
        format_of(path).with_context(|| format!("{} should end in .regtest or .transcript", path.display()))?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let started = File::create_new(path).and_then(|file| {
        Recorder::new(format, &name, setup, game.last_turn(), file).inspect_err(|_| drop(fs::remove_file(path)))
    });
    started.with_context(|| format!("cannot record to {}", path.display()))
}

/// `voice` is the language to speak, and whether the next line cuts a reply short.
fn hosted(mut game: Game, host: impl Host + 'static, voice: Option<(&str, bool)>) -> anyhow::Result<Game> {
    match voice {
        Some((language, interrupts)) => game.set_host(Speaker::new(host, language, game.last_turn(), interrupts)?),
        None => game.set_host(host),
    }
    Ok(game)
}

/// What keeps a story's saves, and what keeps its transcripts.
fn keeping_on_disk(story: &Story, args: &Args, platform: Platform) -> (Keeper, Transcripts) {
    let places = SaveLocation::new(story, Some(SourcePath::of(&args.story)));
    let (store, places) = match &args.saves {
        Some(folder) => (FileStore(folder.clone()), places.in_one_folder()),
        None => (FileStore(crate::folders::data()), places),
    };
    let transcripts = Transcripts::new(store.folder(places.folder()));
    (Keeper::new(Arc::new(store), places, platform, RandomState::new().hash_one(())), transcripts)
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let story = loading::load(&args.story).inspect_err(|error| {
        if args.json {
            // A client waits for a first line. Standard error has the reason too.
            let _ = print(&(protocol::refuse(error) + "\n"));
        }
    })?;
    // It is needed until the program ends, when taking it apart would only waste time.
    let story = std::mem::ManuallyDrop::new(story);
    let mut settings = story.settings();
    for (name, value) in &args.set {
        settings.set(name, value)?;
    }
    let is_interactive = !args.json && io::stdin().is_terminal() && io::stdout().is_terminal();
    let seed = args.seed.unwrap_or_else(|| if is_interactive { RandomState::new().hash_one(()) } else { FIXED_SEED });
    let (debugger, watched) = args.debug.then(|| Debugger::attach(&story)).unzip();
    let played = watched.as_ref().unwrap_or(&story);
    let voice = args.speak.then_some((story.language(), is_interactive));
    let game = if args.record.is_some() {
        // A recording must meet the saves that its replay will, which are none, and must not cost the author a game.
        hosted(Game::with_settings(played, seed, settings), SavesInMemory::default(), voice)?
    } else {
        let platform = if is_interactive { Platform::Terminal } else { Platform::Program };
        let (keeper, transcripts) = keeping_on_disk(&story, &args, platform);
        hosted(keeping::start(played, seed, settings, keeper), transcripts, voice)?
    };
    let recorder = args.record.map(|path| recorder(&path, &Setup { seed, settings: args.set }, &game)).transpose()?;
    let tools = AuthorTools { debugger, recorder };
    if is_interactive {
        terminal::play(game, args.screen_reader, tools)
    } else if args.json {
        Ok(piped::play_json(&story, game)?)
    } else {
        Ok(piped::play_text(game, args.echo, tools)?)
    }
}

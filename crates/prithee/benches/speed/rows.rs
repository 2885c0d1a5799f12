//! The measures. Each checks that the game did what was asked of it.

use std::fmt::Write;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use prithee::{Ending, Event, Game, Story};

use crate::meter::{Whose, median, median_pair, seconds, usage};
use crate::peer::Peer;
use crate::plain;
use crate::report::{Goal, row};
use crate::town;
use crate::walk::{Walk, WalkLine, check};
use crate::world::{World, crowded_room, description};

/// Has a process load the story at the next argument, and do nothing else.
pub const OPEN: &str = "--open";

/// Divides the sizes of large worlds and the numbers of repeats.
#[derive(Clone, Copy)]
pub struct Scale(pub usize);

impl Scale {
    pub fn of(self, full: usize) -> usize {
        (full / self.0).max(1)
    }
}

pub fn turns(scale: Scale) -> Result<()> {
    beside_inform("Prithee, 1000 things", grid_speed(1_000, scale)?, 150.0, scale)
}

/// Prints a speed, and how many times as fast that is as Inform 6 in the generated world.
fn beside_inform(what: &str, speed: impl FnMut() -> Result<f64>, goal: f64, scale: Scale) -> Result<()> {
    let world = World::new(1_000);
    let steps: Vec<_> = Walk::new(&world).take(scale.of(3_000)).collect();
    let Some(peer) = Peer::compile(&world)? else {
        row(what, median(speed)?, "turns/s", Goal::None);
        println!("Inform 6 is not measured: install inform6, its library and dfrotz");
        return Ok(());
    };
    let [own, peers] = median_pair(speed, || peer.speed(&steps))?;
    row(what, own, "turns/s", Goal::None);
    row("Inform 6 under dfrotz, 1000 things", peers, "turns/s", Goal::None);
    row("  Prithee's speed over that", own / peers, "times", Goal::AtLeast(goal));
    Ok(())
}

pub fn large(scale: Scale) -> Result<()> {
    let things = scale.of(100_000);
    let [large, small] = median_pair(grid_speed(things, scale)?, grid_speed(1_000, scale)?)?;
    row("Prithee, 1000 things", small, "turns/s", Goal::None);
    row(&format!("Prithee, {things} things"), large, "turns/s", Goal::None);
    row("  over the speed at 1000", large / small, "times", Goal::AtLeast(0.7));
    Ok(())
}

pub fn town(scale: Scale) -> Result<()> {
    let sizes = [1, scale.of(10)];
    for (what, is_talk) in [("A turn", false), ("An ASK", true)] {
        let lines = town::lines(scale.of(600), is_talk);
        let mut runs = [town_costs(sizes, &lines)?, town_costs(sizes, &lines)?, town_costs(sizes, &lines)?];
        runs.sort_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
        let costs = runs[1];
        for (size, cost) in sizes.iter().zip(costs) {
            row(&format!("{what} in a town of {} rooms", 300 * size), cost, "ms", Goal::None);
        }
        row("  over that in the smaller town", costs[1] / costs[0], "times", Goal::AtMost(15.0));
    }
    Ok(())
}

/// The milliseconds that a line takes in each of two towns. They play by turns, as the machine's speed drifts.
fn town_costs(sizes: [usize; 2], lines: &[(String, String)]) -> Result<[f64; 2]> {
    // A story keeps the routes that it has worked out, and working them out is part of the cost.
    let start = |size| Story::from_source(&town::story(size)).map(|story| Game::new(&story, 0));
    let (mut games, mut costs, mut text) = ([start(sizes[0])?, start(sizes[1])?], [0.0; 2], String::new());
    for stretch in lines.chunks(60) {
        for (game, cost) in games.iter_mut().zip(&mut costs) {
            *cost += seconds(|| play(game, stretch.iter().map(|(line, _)| line), &mut text))?;
            let missing = stretch.iter().find(|(_, reply)| !text.contains(reply));
            ensure!(missing.is_none(), "a town did not answer {missing:?}");
        }
    }
    let is_whole = |game: &Game| game.last_turn().status().turns as usize == lines.len();
    ensure!(games.iter().all(is_whole), "a turn of a town was taken back");
    Ok(costs.map(|cost| cost * 1e3 / lines.len() as f64))
}

pub fn walkthrough(scale: Scale) -> Result<()> {
    let (story, lines) = unclaimed()?;
    let mut text = String::new();
    let speed = || {
        let mut games: Vec<_> = (0..scale.of(200)).map(|_| Game::new(&story, 0)).collect();
        let spent = seconds(|| games.iter_mut().for_each(|game| play(game, &lines, &mut text)))?;
        let status = games[0].last_turn().status();
        ensure!(status.ending == Some(Ending::Won), "the walkthrough did not win");
        Ok(f64::from(status.turns) * games.len() as f64 / spent)
    };
    beside_inform("Unclaimed's walkthrough", speed, 50.0, scale)
}

pub fn start(scale: Scale) -> Result<()> {
    let cloak = start_up(&sample("cloak"))?;
    row("From source to first prompt, Cloak of Darkness", cloak, "ms", Goal::AtMost(25.0));
    row("From source to first prompt, Unclaimed", start_up(&sample("unclaimed"))?, "ms", Goal::None);
    let folder = tempfile::tempdir()?;
    let grid = |things: usize, time_goal, memory_goal| {
        let file = folder.path().join("grid.story");
        std::fs::write(&file, World::new(things).story())?;
        let spent = start_up(&file)?;
        row(&format!("From source to first prompt, {things} things"), spent, "ms", time_goal);
        row("  peak memory", usage(Whose::Children)?.megabytes, "MB", memory_goal);
        anyhow::Ok(spent)
    };
    let tenth = grid(scale.of(10_000), Goal::None, Goal::None)?;
    let whole = grid(scale.of(100_000), Goal::AtMost(1_000.0), Goal::AtMost(300.0))?;
    row("  time over that for a tenth of the things", whole / tenth, "times", Goal::None);
    Ok(())
}

pub fn fork(scale: Scale) -> Result<()> {
    let world = World::new(1_000);
    let mut game = Game::new(&Story::from_source(&world.story())?, 0);
    play(&mut game, Walk::new(&world).take(1_000).map(|step| step.line), &mut String::new());
    let times = scale.of(100_000);
    let timed = |what: &str, work: &dyn Fn()| {
        let spent = median(|| seconds(|| (0..times).for_each(|_| work())))?;
        let measure = format!("{what} and drop, 1000 things, 1000 turns in");
        row(&measure, spent * 1e6 / times as f64, "µs", Goal::AtMost(10.0));
        Ok(())
    };
    timed("Fork", &|| drop(black_box(game.fork())))?;
    timed("Snapshot", &|| drop(black_box(game.snapshot())))
}

pub fn games(scale: Scale) -> Result<()> {
    let ((story, lines), mut text) = (unclaimed()?, String::new());
    let started = |_| {
        let mut game = Game::new(&story, 0);
        // The last line would end the story.
        for line in lines[..lines.len() - 1].iter().map(String::as_str).chain(["wait"; 100]) {
            if game.last_turn().status().turns < 100 {
                play(&mut game, [line], &mut text);
            }
        }
        game
    };
    let games: Vec<_> = (0..scale.of(10_000)).map(started).collect();
    let status = games[0].last_turn().status();
    ensure!(status.turns >= 100 && status.ending.is_none(), "the games are not live 100 turns in");
    let measure = format!("{} live games of Unclaimed, 100 turns in", games.len());
    row(&measure, usage(Whose::Own)?.megabytes, "MB", Goal::AtMost(450.0));
    Ok(())
}

pub fn crowd(scale: Scale) -> Result<()> {
    let (source, names) = crowded_room(1_000);
    let game = Game::new(&Story::from_source(&source)?, 0);
    let timed = |measure: &str, line: &str, went_well: &dyn Fn(&Game) -> bool| {
        let (times, mut text) = (scale.of(100), String::new());
        let spent = median(|| {
            let mut forks: Vec<_> = (0..times).map(|_| game.fork()).collect();
            let spent = seconds(|| forks.iter_mut().for_each(|fork| play(fork, [line], &mut text)))?;
            ensure!(went_well(&forks[0]), "`{line}` said: {text}");
            Ok(spent)
        })?;
        row(&format!("{measure}, in a room of 1000 things"), spent * 1e3 / times as f64, "ms", Goal::AtMost(5.0));
        anyhow::Ok(())
    };
    let name = &names[500];
    let describes = |game: &Game| game.last_turn().text().contains(&description(500));
    timed("A typo in a noun", &format!("examine {name}q"), &describes)?;
    timed("A typo in the verb", &format!("exmaine {name}"), &describes)?;
    let rejects = |game: &Game| game.last_turn().events().any(|event| matches!(event, Event::Rejected { .. }));
    timed("A word beyond repair", "examine qzjxwv", &rejects)?;
    let holds_all = |game: &Game| {
        game.things().values().filter(|thing| thing.holder.as_deref() == Some("player")).count() == names.len()
    };
    timed("TAKE ALL", "take all", &holds_all)
}

pub fn loose(scale: Scale) -> Result<()> {
    let game = Game::new(&Story::from_source(&plain::story())?, 0);
    let timed = |line: &str, meant: Option<&str>| {
        let (times, mut text) = (scale.of(1_000), String::new());
        let spent = median(|| {
            let mut forks: Vec<_> = (0..times).map(|_| game.fork()).collect();
            let spent = seconds(|| forks.iter_mut().for_each(|fork| play(fork, [line], &mut text)))?;
            let acted = forks[0].last_turn().events().find_map(|event| match event {
                Event::Action { things, .. } => things.first().map(ToString::to_string),
                _ => None,
            });
            ensure!(acted == meant.map(|name| format!("the_{name}")), "`{line}` said: {text}");
            Ok(spent)
        })?;
        anyhow::Ok(spent * 1e3 / times as f64)
    };
    let strict = timed("examine the sofa", Some("sofa"))?;
    row("A line read as typed, in a room of 50 things", strict, "ms", Goal::None);
    for (line, meant) in plain::LINES {
        let words = line.split(' ').count();
        let what = if meant.is_some() { "read loosely" } else { "beyond any reading" };
        row(&format!("  one of {words} words, {what}"), timed(line, meant)?, "ms", Goal::AtMost(2.0));
    }
    Ok(())
}

pub fn long(scale: Scale) -> Result<()> {
    let world = World::new(1_000);
    let mut game = Game::new(&Story::from_source(&world.story())?, 0);
    let (mut walk, mut text) = (Walk::new(&world), String::new());
    let mut memory_after = |turns: usize| {
        for step in walk.by_ref().take(turns) {
            play(&mut game, [&step.line], &mut text);
            check(&[step], &text)?;
        }
        anyhow::Ok(usage(Whose::Own)?.megabytes)
    };
    let (first, all) = (scale.of(100_000), scale.of(1_000_000));
    let early = memory_after(first)?;
    row(&format!("Peak memory after {first} turns of one game"), early, "MB", Goal::None);
    row(&format!("  growth by turn {all}"), memory_after(all - first)? - early, "MB", Goal::AtMost(1.0));
    Ok(())
}

/// Makes a generated world, and gives what measures the turns to a CPU second in one game of it.
fn grid_speed(things: usize, scale: Scale) -> Result<impl FnMut() -> Result<f64>> {
    let world = World::new(things);
    let story = Story::from_source(&world.story())?;
    let steps: Vec<WalkLine> = Walk::new(&world).take(scale.of(100_000)).collect();
    let mut text = String::new();
    Ok(move || {
        let mut game = Game::new(&story, 0);
        let spent = seconds(|| play(&mut game, steps.iter().map(|step| &step.line), &mut text))?;
        check(&steps, &text)?;
        Ok(steps.len() as f64 / spent)
    })
}

/// Plays the lines, and leaves all that the game said in `text`.
pub fn play(game: &mut Game, lines: impl IntoIterator<Item = impl AsRef<str>>, text: &mut String) {
    text.clear();
    for line in lines {
        _ = writeln!(text, "{}", game.input(line.as_ref()));
    }
}

/// The CPU milliseconds of a whole process that compiles the story and prints its opening.
pub fn start_up(story: &Path) -> Result<f64> {
    median(|| {
        let before = usage(Whose::Children)?.seconds;
        let output = Command::new(std::env::current_exe()?).arg(OPEN).arg(story).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok((usage(Whose::Children)?.seconds - before) * 1e3)
    })
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../stories").join(name)
}

/// The full-length story, and the lines of its walkthrough.
pub fn unclaimed() -> Result<(Story, Vec<String>)> {
    let file = sample("unclaimed").join("walkthrough.regtest");
    let script = std::fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let lines = script.lines().filter_map(|line| line.strip_prefix("> ")).map(str::to_owned).collect();
    Ok((Story::load(sample("unclaimed"))?, lines))
}

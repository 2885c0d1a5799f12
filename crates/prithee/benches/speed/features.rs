//! What a feature costs a story that does not use it, and one that does. Every story here is the same generated world.

use anyhow::Result;
use prithee::{Game, Story};

use crate::meter::seconds;
use crate::report::{Goal, row};
use crate::rows::{Scale, play, start_up};
use crate::walk::{Walk, WalkLine, check};
use crate::world::World;

/// The least that a story can add in order to have a feature. None changes what the commands do.
const USES: [(&str, &str); 7] = [
    ("a viewpoint that changes", "thing twin is person\non start: now player = player"),
    ("an exit that changes", "room annex\non start: now r0.up = annex"),
    ("its own say in the senses", "on things_seen when turn_count < 0: now things += player"),
    ("names that it works out", "on printed_name when turn_count < 0: now name = \"ghost\""),
    ("its own reading of each line", "on read_line when turn_count < 0: now typed = \"wait\""),
    ("a dialogue", "dialogue chat\n  | \"Hello.\"\n  choice \"Goodbye.\""),
    ("the packages `clock` and `money`", "use clock\nuse money"),
];

pub fn features(scale: Scale) -> Result<()> {
    let world = World::new(1_000);
    let plain = world.story();
    let optional = prithee_library::MODULES.iter().filter(|it| !it.is_required).map(|it| it.name);
    let least = plain.replacen('\n', &format!("\n  omit {}\n", Vec::from_iter(optional).join(", ")), 1);
    let using = USES.map(|(_, source)| format!("{plain}\n{source}\n"));

    let sources = Vec::from_iter([&plain, &least].into_iter().chain(&using));
    let costs = costs(&sources, &Vec::from_iter(Walk::new(&world).take(scale.of(100_000))))?;
    row(
        "A turn with no feature in use, over one with the least library",
        costs[0] / costs[1],
        "times",
        Goal::AtMost(1.05),
    );
    for ((feature, _), cost) in USES.iter().zip(&costs[2..]) {
        row(&format!("  with {feature}, over none"), cost / costs[0], "times", Goal::None);
    }

    let folder = tempfile::tempdir()?;
    let all = format!("{plain}\n{}\n", USES.map(|(_, source)| source).join("\n"));
    let mut starts = [0.0; 2];
    for _ in 0..scale.of(10) {
        for (source, spent) in [&plain, &all].into_iter().zip(&mut starts) {
            std::fs::write(folder.path().join("grid.story"), source)?;
            *spent += start_up(&folder.path().join("grid.story"))?;
        }
    }
    row("A start with all of those in use, over one with none", starts[1] / starts[0], "times", Goal::None);
    Ok(())
}

/// The CPU seconds that each story takes over the same steps. They play by turns, as the machine's speed drifts.
fn costs(sources: &[&String], steps: &[WalkLine]) -> Result<Vec<f64>> {
    let start = |source: &&String| Story::from_source(source).map(|story| Game::new(&story, 0));
    let mut games = sources.iter().map(start).collect::<Result<Vec<_>, _>>()?;
    let (mut costs, mut text) = (vec![0.0; games.len()], String::new());
    for stretch in steps.chunks(2_000) {
        for (game, cost) in games.iter_mut().zip(&mut costs) {
            *cost += seconds(|| play(game, stretch.iter().map(|step| &step.line), &mut text))?;
            check(stretch, &text)?;
        }
    }
    Ok(costs)
}

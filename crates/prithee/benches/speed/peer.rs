//! Inform 6 under dfrotz, on the same world and the same commands.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::meter::{Whose, median, usage};
use crate::walk::{WalkLine, check};
use crate::world::World;

/// Turns to a CPU second with start-up subtracted, or nothing if Inform 6 or dfrotz is not installed.
pub fn speed(world: &World, steps: &[WalkLine]) -> Result<Option<f64>> {
    let (Some(compiler), Some(interpreter)) = (installed("inform6"), installed("dfrotz")) else { return Ok(None) };
    let folder = tempfile::tempdir()?;
    let file = |name: &str| folder.path().join(name);
    fs::write(file("grid.inf"), world.inform())?;
    let compiled = Command::new(compiler).args(["-v8", "-~S", "grid.inf"]).current_dir(&folder).output()?;
    ensure!(compiled.status.success(), "inform6 failed:\n{}", String::from_utf8_lossy(&compiled.stdout));

    let play = |steps: &[WalkLine]| {
        fs::write(file("typed"), steps.iter().map(|step| step.line.clone() + "\n").collect::<String>())?;
        let before = usage(Whose::Children)?.seconds;
        let mut command = Command::new(&interpreter);
        command.args(["-m", "-q", "-w", "250", "-h", "250"]).arg(file("grid.z8"));
        // Running out of input counts as a failure, so the transcript is checked in place of the status.
        command.stdin(File::open(file("typed"))?).stdout(File::create(file("said"))?).output()?;
        let spent = usage(Whose::Children)?.seconds - before;
        check(steps, &String::from_utf8_lossy(&fs::read(file("said"))?))?;
        Ok(spent)
    };
    Ok(Some(steps.len() as f64 / (median(|| play(steps))? - median(|| play(&[]))?)))
}

/// Debian keeps dfrotz in a folder that is not on every path.
fn installed(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(["/usr/games".into()]);
    folders.map(|folder| folder.join(program)).find(|file| file.is_file())
}

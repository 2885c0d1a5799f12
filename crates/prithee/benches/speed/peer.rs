//! Inform 6 under dfrotz, on the same world and the same commands.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::meter::{Whose, usage};
use crate::walk::{WalkLine, check};
use crate::world::World;

/// The generated world, compiled by Inform 6.
pub struct Peer {
    interpreter: PathBuf,
    folder: TempDir,
}

impl Peer {
    /// Gives nothing if Inform 6 or dfrotz is not installed.
    pub fn compile(world: &World) -> Result<Option<Self>> {
        let (Some(compiler), Some(interpreter)) = (installed("inform6"), installed("dfrotz")) else { return Ok(None) };
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("grid.inf"), world.inform())?;
        let compiled = Command::new(compiler).args(["-v8", "-~S", "grid.inf"]).current_dir(&folder).output()?;
        ensure!(compiled.status.success(), "inform6 failed:\n{}", String::from_utf8_lossy(&compiled.stdout));
        Ok(Some(Self { interpreter, folder }))
    }

    /// Turns to a CPU second in one run, with start-up subtracted.
    pub fn speed(&self, steps: &[WalkLine]) -> Result<f64> {
        Ok(steps.len() as f64 / (self.seconds(steps)? - self.seconds(&[])?))
    }

    fn seconds(&self, steps: &[WalkLine]) -> Result<f64> {
        let file = |name: &str| self.folder.path().join(name);
        fs::write(file("typed"), steps.iter().map(|step| step.line.clone() + "\n").collect::<String>())?;
        let before = usage(Whose::Children)?.seconds;
        let mut command = Command::new(&self.interpreter);
        command.args(["-m", "-q", "-w", "250", "-h", "250"]).arg(file("grid.z8"));
        // Running out of input counts as a failure, so the transcript is checked in place of the status.
        command.stdin(File::open(file("typed"))?).stdout(File::create(file("said"))?).output()?;
        let spent = usage(Whose::Children)?.seconds - before;
        check(steps, &String::from_utf8_lossy(&fs::read(file("said"))?))?;
        Ok(spent)
    }
}

/// Debian keeps dfrotz in a folder that is not on every path.
fn installed(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(["/usr/games".into()]);
    folders.map(|folder| folder.join(program)).find(|file| file.is_file())
}

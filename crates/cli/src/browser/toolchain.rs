//! Finds a Rust that compiles to WebAssembly, and installs one if the user agrees.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use anyhow::{bail, ensure};

use crate::report::complain;

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_VERSION: &str = "1.96.0";
const CONDA_CLIENTS: [&str; 3] = ["micromamba", "mamba", "conda"];

/// A Rust that has the target.
pub struct Toolchain {
    /// The PATH that finds it, unless it is the user's own.
    path: Option<OsString>,
}

impl Toolchain {
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        if let Some(path) = &self.path {
            command.env("PATH", path).env_remove("RUSTC");
        }
        command
    }

    /// Whether its compiler takes this flag.
    pub fn accepts(&self, flag: &str) -> bool {
        self.target_folder(&[flag]).is_some()
    }

    fn has_target(&self) -> bool {
        self.target_folder(&[]).is_some_and(|folder| folder.is_dir())
    }

    fn target_folder(&self, flags: &[&str]) -> Option<PathBuf> {
        let printed = self.command("rustc").args(flags).args(["--print", "target-libdir", "--target", TARGET]).output();
        printed.ok().filter(|it| it.status.success()).map(|it| String::from_utf8_lossy(&it.stdout).trim().into())
    }
}

/// The user's own Rust if it has the target or rustup can add it, and otherwise conda-forge's, kept in `cache`.
pub fn find(cache: &Path, may_install: bool) -> anyhow::Result<Toolchain> {
    let own = Toolchain { path: None };
    if own.has_target() {
        return Ok(own);
    }
    let conda = cache.join(format!("rust-{CONDA_VERSION}"));
    let folders = [conda.join("bin"), conda.join("Library").join("bin")];
    let path = env::join_paths(folders.into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())))?;
    let from_conda = Toolchain { path: Some(path) };
    if from_conda.has_target() {
        return Ok(from_conda);
    }
    ensure!(
        may_install || is_agreed(&conda),
        "the browser engine needs Rust's {TARGET} target, and nothing was installed; run `rustup target add {TARGET}`, \
         or `prithee build-engine --install`"
    );
    if install(Command::new("rustup").args(["target", "add", TARGET])) && own.has_target() {
        return Ok(own);
    }
    let packages = [format!("rust={CONDA_VERSION}"), format!("rust-std-{TARGET}={CONDA_VERSION}")];
    let options = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"];
    if CONDA_CLIENTS.iter().any(|client| install(Command::new(client).args(options).arg(&conda).args(&packages))) {
        return Ok(from_conda);
    }
    bail!("Rust's {TARGET} target could not be installed: it needs rustup, or one of {}", CONDA_CLIENTS.join(", "))
}

/// Only someone at a terminal can be asked.
fn is_agreed(conda: &Path) -> bool {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    complain(&format!(
        "The browser engine needs Rust's {TARGET} target. Add it with rustup or, failing that, put conda-forge's Rust in \
         {}? [y/N]",
        conda.display()
    ));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    ["y", "yes"].contains(&answer.trim().to_lowercase().as_str())
}

fn install(command: &mut Command) -> bool {
    let Ok(mut child) = command.stdout(io::stderr()).spawn() else { return false };
    complain(&format!("Installing the {TARGET} target with {}", command.get_program().display()));
    child.wait().is_ok_and(|status| status.success())
}

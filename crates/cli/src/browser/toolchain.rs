//! Finds a Rust that compiles to WebAssembly, and installs one if the user agrees.

use std::io::IsTerminal;
use std::path::Path;
use std::process::Command;
use std::{env, io};

use anyhow::{bail, ensure};

use crate::report::complain;

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_VERSION: &str = "1.96.0";
const CONDA_CLIENTS: [&str; 3] = ["micromamba", "mamba", "conda"];

/// The user's own Cargo if it has the target or rustup can add it, and otherwise conda-forge's, kept in `cache`.
pub fn cargo(cache: &Path, may_install: bool) -> anyhow::Result<Command> {
    let conda = cache.join(format!("rust-{CONDA_VERSION}"));
    let from_conda = |program: &str| -> anyhow::Result<Command> {
        let own = [conda.join("bin"), conda.join("Library").join("bin")];
        let path = env::join_paths(own.into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())))?;
        let mut command = Command::new(program);
        command.env("PATH", path).env_remove("RUSTC");
        Ok(command)
    };
    if has_target(Command::new("rustc")) {
        return Ok(Command::new("cargo"));
    }
    if has_target(from_conda("rustc")?) {
        return from_conda("cargo");
    }
    ensure!(
        may_install || is_agreed(&conda),
        "the browser engine needs Rust's {TARGET} target, and nothing was installed; run `rustup target add {TARGET}`, \
         or `prithee build-engine --install`"
    );
    if install(Command::new("rustup").args(["target", "add", TARGET])) && has_target(Command::new("rustc")) {
        return Ok(Command::new("cargo"));
    }
    let packages = [format!("rust={CONDA_VERSION}"), format!("rust-std-{TARGET}={CONDA_VERSION}")];
    let options = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"];
    if CONDA_CLIENTS.iter().any(|client| install(Command::new(client).args(options).arg(&conda).args(&packages))) {
        return from_conda("cargo");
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

fn has_target(mut rustc: Command) -> bool {
    let printed = rustc.args(["--print", "target-libdir", "--target", TARGET]).output();
    printed.is_ok_and(|printed| Path::new(String::from_utf8_lossy(&printed.stdout).trim()).is_dir())
}

fn install(command: &mut Command) -> bool {
    let Ok(mut child) = command.stdout(io::stderr()).spawn() else { return false };
    complain(&format!("Installing the {TARGET} target with {}", command.get_program().display()));
    child.wait().is_ok_and(|status| status.success())
}

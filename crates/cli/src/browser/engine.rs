//! The WebAssembly engine that a published page carries. It is built once, and kept beside this program.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, ensure};
use directories::{BaseDirs, ProjectDirs};
use prithee_web::SOURCE_FOLDER;

use super::toolchain::{self, TARGET};

/// Names another place to keep it.
const VARIABLE: &str = "PRITHEE_ENGINE";
const FILE_NAME: &str = "prithee-engine.wasm";
/// Every player downloads it, so it is built for size.
const PROFILE: [(&str, &str); 5] =
    [("OPT_LEVEL", "z"), ("LTO", "true"), ("CODEGEN_UNITS", "1"), ("STRIP", "true"), ("PANIC", "abort")];
/// As much stack as a native main thread has, and no padding in the code.
const LINKER_FLAGS: [&str; 2] = ["-Clink-arg=-zstack-size=8388608", "-Clink-arg=--compress-relocations"];

pub fn path() -> anyhow::Result<PathBuf> {
    let beside = || Ok(env::current_exe()?.with_file_name(FILE_NAME));
    env::var_os(VARIABLE).map_or_else(beside, |path| Ok(path.into()))
}

pub fn read() -> anyhow::Result<Vec<u8>> {
    let path = path()?;
    let advice = "run `prithee build-engine` once, and then publish again";
    let engine =
        fs::read(&path).with_context(|| format!("there is no browser engine yet; {advice} ({})", path.display()))?;
    ensure!(engine.ends_with(&stamp()?), "{} was not built for this prithee; {advice}", path.display());
    Ok(engine)
}

pub fn build() -> anyhow::Result<Vec<u8>> {
    let manifest = Path::new(SOURCE_FOLDER).join("Cargo.toml");
    ensure!(
        manifest.is_file(),
        "Prithee's source is no longer in {SOURCE_FOLDER}; install it again, and then run this"
    );
    let cache = ProjectDirs::from("", "", "prithee").map_or(".prithee".into(), |dirs| dirs.cache_dir().to_owned());
    let output = cache.join("target");
    // The places of panics would otherwise put the name of the user's home in every published page.
    let hide_home = BaseDirs::new().map(|dirs| format!("--remap-path-prefix={}=~", dirs.home_dir().display()));
    let flags: Vec<_> = hide_home.into_iter().chain(LINKER_FLAGS.map(String::from)).collect();
    let mut cargo = toolchain::cargo(&cache)?;
    cargo.args(["rustc", "--lib", "--crate-type", "cdylib", "--release", "--target", TARGET]);
    cargo.arg("--manifest-path").arg(manifest).arg("--target-dir").arg(&output);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\u{1F}"));
    cargo.envs(PROFILE.map(|(name, value)| (format!("CARGO_PROFILE_RELEASE_{name}"), value)));
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the browser engine did not compile");
    let engine = fs::read(output.join(TARGET).join("release").join("prithee_web.wasm"))?;
    Ok([engine, stamp()?].concat())
}

/// A custom section that ties an engine to the program that built it, so that one left from an earlier install is
/// never published. A program's length survives copying, as its date does not.
fn stamp() -> anyhow::Result<Vec<u8>> {
    let name = format!("prithee {} {}", env!("CARGO_PKG_VERSION"), env::current_exe()?.metadata()?.len());
    let length = u8::try_from(name.len())?;
    Ok([&[0, length + 1, length], name.as_bytes()].concat())
}

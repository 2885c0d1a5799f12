//! Compiles the WebAssembly engine, from the copy of its source that this program carries.

use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, ensure};

use super::toolchain::{self, TARGET};
use crate::folders;
use crate::report::complain;

/// The path and content of each file in a Cargo workspace.
const SOURCE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/engine_source.rs"));
/// Every player downloads it, so it is built for size.
const PROFILE: [(&str, &str); 5] =
    [("OPT_LEVEL", "z"), ("LTO", "true"), ("CODEGEN_UNITS", "1"), ("STRIP", "true"), ("PANIC", "abort")];
/// As much stack as a native main thread has, and no padding in the code.
const LINKER_FLAGS: [&str; 2] = ["-Clink-arg=-zstack-size=8388608", "-Clink-arg=--compress-relocations"];
/// Code packs better with one instruction for each copy, and without the passes that rearrange it for a real processor,
/// which is the browser's job. LLVM does not promise to keep these flags, so each is used only where it is known.
const SIZE_FLAGS: [&str; 5] = [
    "-Cllvm-args=-max-store-memcpy=1",
    "-Cllvm-args=-disable-block-placement",
    "-Cllvm-args=-disable-lsr",
    "-Cllvm-args=-disable-machine-cse",
    "-Cllvm-args=-disable-machine-licm",
];

pub fn build_engine(may_install: bool) -> anyhow::Result<Vec<u8>> {
    ensure!(!SOURCE.is_empty(), "this prithee was built without the engine's source; install it with `cargo install`");
    let cache = path::absolute(folders::cache())?;
    let toolchain = toolchain::find(&cache, may_install)?;
    complain("Building the browser engine. This takes a few minutes, once for each version of Prithee.");
    let work = fs::create_dir_all(&cache)
        .and_then(|()| tempfile::Builder::new().prefix("engine-").tempdir_in(&cache))
        .and_then(|work| unpack(work.path()).map(|()| work))
        .with_context(|| format!("cannot write in {}", cache.display()))?;
    let output = work.path().join("target");
    let mut cargo = toolchain.command("cargo");
    cargo.args([
        "rustc",
        "--package",
        "prithee-web",
        "--lib",
        "--crate-type",
        "cdylib",
        "--release",
        "--target",
        TARGET,
    ]);
    cargo.arg("--manifest-path").arg(work.path().join("Cargo.toml")).arg("--target-dir").arg(&output);
    cargo.arg("--").args(SIZE_FLAGS.into_iter().filter(|flag| toolchain.accepts(flag)));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags().join("\u{1F}"));
    cargo.envs(PROFILE.map(|(name, value)| (format!("CARGO_PROFILE_RELEASE_{name}"), value)));
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the browser engine did not compile");
    let engine = output.join(TARGET).join("release").join("prithee_web.wasm");
    fs::read(&engine).with_context(|| format!("cannot read {}", engine.display()))
}

fn unpack(folder: &Path) -> io::Result<()> {
    SOURCE.iter().try_for_each(|(name, content)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, content)
    })
}

fn flags() -> Vec<String> {
    // The places of panics would otherwise put the names of the user's folders in every published page.
    let private = env::home_dir().into_iter().chain(env::var_os("CARGO_HOME").map(PathBuf::from));
    let hidden = private.map(|folder| format!("--remap-path-prefix={}=~", folder.display()));
    hidden.chain(LINKER_FLAGS.map(String::from)).collect()
}

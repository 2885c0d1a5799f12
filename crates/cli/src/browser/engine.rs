//! The WebAssembly engine that a published page carries. A release archive's program has it built in. Any other
//! builds it once, and keeps it in a file.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Context;

use super::building::build_engine;
use crate::report::complain;
use crate::{folders, whole_file};

/// Stands for the engine's source. `build.rs` makes this and the next.
const FINGERPRINT: &str = env!("ENGINE_FINGERPRINT");
const BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/engine.wasm"));
/// Names another place to keep it.
const VARIABLE: &str = "PRITHEE_ENGINE";
const FILE_NAME: &str = "prithee-engine.wasm";

/// Builds it first, if there is none that was made from this program's source.
pub fn obtain(may_install: bool) -> anyhow::Result<Vec<u8>> {
    let (stamp, places) = (stamp(), places());
    let kept = places.iter().filter(|path| path.is_file()).filter_map(|path| fs::read(path).ok());
    if let Some(engine) = [BUILT_IN.to_vec()].into_iter().chain(kept).find(|engine| engine.ends_with(&stamp)) {
        return Ok(engine);
    }
    let engine = [build_engine(may_install)?, stamp].concat();
    complain(&format!("Wrote {}", keep(&engine)?.display()));
    Ok(engine)
}

/// Gives the place where it now is.
fn keep(engine: &[u8]) -> anyhow::Result<PathBuf> {
    let write = |path: &Path| {
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let advice = || format!("cannot write {}; set {VARIABLE} to a file that you can", path.display());
        folder.and_then(|()| whole_file::replace(path, engine)).with_context(advice)
    };
    let mut failure = anyhow::anyhow!("there is nowhere to keep the engine");
    for path in places() {
        match write(&path) {
            Ok(()) => return Ok(path),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

/// Beside the program, and for a user who may not write there, among their data.
fn places() -> Vec<PathBuf> {
    if let Some(chosen) = env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
        return vec![chosen.into()];
    }
    let beside = env::current_exe().map(|program| program.with_file_name(FILE_NAME));
    beside.into_iter().chain([folders::data().join(FILE_NAME)]).collect()
}

/// A custom section that names the engine's source, so that one from another version is never published.
fn stamp() -> Vec<u8> {
    let name = format!("prithee {FINGERPRINT}");
    let length = name.len() as u8;
    [&[0, length + 1, length], name.as_bytes()].concat()
}

//! The WebAssembly engine that a published page carries. A release archive's program has it built in. Any other
//! builds it once, and keeps it in a file.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, anyhow};

use super::building::build_engine;
use crate::report::complain;
use crate::{folders, whole_file};

/// Stands for the engine's source. `build.rs` makes this and the next.
const FINGERPRINT: &str = env!("ENGINE_FINGERPRINT");
const BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/engine.wasm"));
/// Names another place to keep it.
const VARIABLE: &str = "PRITHEE_ENGINE";
const FILE_NAME: &str = "prithee-engine.wasm";

/// The engine, packed for a page. It is built first, if there is none that was made from this program's source.
pub fn obtain(may_install: bool) -> anyhow::Result<String> {
    let kept = places().into_iter().filter(|path| path.is_file()).filter_map(|path| fs::read(path).ok());
    if let Some(packed) = [BUILT_IN.to_vec()].into_iter().chain(kept).find_map(|file| packed_in(&file)) {
        return Ok(packed);
    }
    let engine = build_engine(may_install)?;
    let packed =
        prithee_web::pack_engine(&engine).map_err(|cause| anyhow!("cannot pack the browser engine: {cause}"))?;
    complain(&format!("Wrote {}", keep(&[engine, section(&packed)].concat())?.display()));
    Ok(packed)
}

/// Gives the place where it now is.
fn keep(engine: &[u8]) -> anyhow::Result<PathBuf> {
    let write = |path: &Path| {
        let folder = whole_file::make_folder_for(path);
        let advice = || format!("cannot write {}; set {VARIABLE} to a file that you can", path.display());
        folder.and_then(|()| whole_file::replace(path, engine)).with_context(advice)
    };
    let mut failure = anyhow!("there is nowhere to keep the engine");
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

/// It names the engine's source, so that one from another version is never published.
fn section_name() -> String {
    let name = format!("prithee {FINGERPRINT}");
    format!("{}{name}", char::from(name.len() as u8))
}

/// Packing takes seconds, so it is done once, and kept in a custom section at the end of the engine's file.
fn section(packed: &str) -> Vec<u8> {
    let content = section_name() + packed;
    let length = (0..5).map(|place| (content.len() >> (7 * place)) as u8 & 0x7F | if place < 4 { 0x80 } else { 0 });
    [0].into_iter().chain(length).chain(content.bytes()).collect()
}

fn packed_in(file: &[u8]) -> Option<String> {
    let name = section_name();
    let start = file.windows(name.len()).rposition(|bytes| bytes == name.as_bytes())?;
    let packed = String::from_utf8(file[start + name.len()..].to_vec()).ok()?;
    // A file that was cut short has the wrong length before the name.
    file.ends_with(&section(&packed)).then_some(packed)
}

//! Turns the shipped packs' TOML into JSON, which is read several times as fast, and on every start.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    // The packs are embedded as a folder, so a new file in it must trigger a rebuild.
    println!("cargo::rerun-if-changed=packs");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    for entry in WalkDir::new("packs") {
        let path = entry?.into_path();
        if path.is_dir() {
            fs::create_dir_all(out.join(path))?;
        } else if path.extension().is_some_and(|it| it == "toml") {
            let table: toml::Table =
                toml::from_str(&fs::read_to_string(&path)?).map_err(|error| format!("{}: {error}", path.display()))?;
            fs::write(out.join(&path), serde_json::to_string(&table)?)?;
        }
    }
    Ok(())
}

//! Writes each fuzz target's first inputs into the folder where cargo-fuzz looks for them.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    for target in prithee_fuzz::TARGETS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(".targets/corpus").join(target.name);
        fs::create_dir_all(&folder)?;
        for (number, seed) in (target.seeds)().iter().enumerate() {
            fs::write(folder.join(format!("seed-{number}")), seed)?;
        }
    }
    Ok(())
}

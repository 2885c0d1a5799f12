//! `prithee build-engine`

use crate::browser::{build_engine, engine};
use crate::report::print;

pub fn run() -> anyhow::Result<()> {
    if engine::read().is_ok() {
        return print("The browser engine is ready.\n");
    }
    let path = engine::keep(&build_engine()?)?;
    print(&format!("Wrote {}\n", path.display()))
}

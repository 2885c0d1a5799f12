//! `soak [LINES [SEED]]` plays random and mutated lines, a million unless told otherwise, across the shipped stories.

use std::error::Error;

use prithee_fuzz::{SHIPPED, Tally, soak};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |position, usual| std::env::args().nth(position).map_or(Ok(usual), |number| number.parse::<usize>());
    let (lines, seed) = (argument(1, 1_000_000)?, argument(2, 0)?);
    let mut failed = 0;
    for (story, name) in SHIPPED.iter().enumerate() {
        let Tally { lines, acted, asked, answered, repaired, rejected, failures } =
            soak(story, seed as u64, lines.div_ceil(SHIPPED.len()));
        println!(
            "{name}: {lines} lines, {acted} acted, {asked} asked, {answered} answered, {repaired} repaired, {rejected} rejected"
        );
        failures.iter().for_each(|failure| println!("  {failure}"));
        failed += failures.len();
    }
    if failed == 0 { Ok(()) } else { Err(format!("{failed} episodes broke an invariant").into()) }
}

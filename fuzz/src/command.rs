//! Typed lines. The first two bytes pick a story and a place in its walkthrough.

use crate::invariants::{check_options, check_parse, play_checked};
use crate::stories::{SAMPLER, SHIPPED_WALKTHROUGHS};

/// Printable bytes keep a seed valid text, which can then be mutated by the word.
const FIRST: u8 = b'0';

pub fn run(input: &[u8]) {
    let [story, place, typed @ ..] = input else { return };
    let [story, place] = [story, place].map(|byte| usize::from(byte.wrapping_sub(FIRST)));
    let mut game =
        SHIPPED_WALKTHROUGHS.get(story % (SHIPPED_WALKTHROUGHS.len() + 1)).unwrap_or(&SAMPLER).game_at(place);
    for line in String::from_utf8_lossy(typed).split('\n').take(8) {
        check_parse(&game, line);
        play_checked(&mut game, line);
        check_options(&game);
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (play, story) in SHIPPED_WALKTHROUGHS.iter().chain([&*SAMPLER]).zip(FIRST..) {
        for (lines, place) in play.lines.windows(3).zip(FIRST..=u8::MAX) {
            seeds.push([&[story, place, b' '], lines.join("\n").as_bytes()].concat());
        }
    }
    seeds
}

//! Dialogues made at random, and played among other commands. None may break down, and each move is saved and undone
//! whole.

use fastrand::Rng;
use prithee::{Event, Game, Story};

use crate::invariants::{check_options, check_save, play_checked, world_of};

const SETTING: &str = r#"var total = 0
kind guard is thing, person
  topic duty: talk d2(1)
room hall
  north to yard
  thing lamp
  thing ann is guard
  thing bob is guard
room yard
instead jump: talk d0(0) with ann
instead sing: talk d1(5)
after take: raise aside
dialogue aside: divert d3(2)
"#;
const DIALOGUES: usize = 4;
const LINES: [&str; 9] =
    ["jump", "sing", "ask bob about duty", "take lamp", "drop lamp", "north", "south", "never mind", "look"];
const CONDITIONS: [&str; 5] = ["n > 1", "total mod 2 = 0", "lamp in player", "taken(d3)", "times_taken(d1) < 2"];

struct Writer {
    rng: Rng,
    source: String,
    dialogue: usize,
    lines: usize,
}

impl Writer {
    fn line(&mut self, depth: usize, text: &str) {
        self.source += &format!("{}{text}\n", "  ".repeat(depth));
        self.lines += 1;
    }

    fn condition(&mut self) -> &'static str {
        CONDITIONS[self.rng.usize(..CONDITIONS.len())]
    }

    /// A dialogue goes only to later ones until it has waited, so that none runs for ever.
    fn block(&mut self, depth: usize, has_waited: bool, is_in_loop: bool) {
        for _ in 0..self.rng.usize(1..3) {
            self.line(depth, &format!("\"Line {}, with {{n}}.\"", self.lines));
            let other = self.rng.usize(if has_waited { 0 } else { self.dialogue + 1 }..=DIALOGUES);
            match self.rng.u8(..10) {
                0..=2 if depth < 4 => self.choices(depth, is_in_loop),
                3 if depth < 3 => {
                    self.line(depth, "repeat");
                    self.choices(depth + 1, true);
                }
                4 if depth < 4 => {
                    let condition = self.condition();
                    self.line(depth, &format!("if {condition}"));
                    self.block(depth + 1, has_waited, is_in_loop);
                }
                5 if other < DIALOGUES => self.line(depth, &format!("talk d{other}(n + 1)")),
                6 if other < DIALOGUES => self.line(depth, &format!("divert d{other}(total)")),
                7 => self.line(depth, if is_in_loop { "break" } else { "move player to yard" }),
                8 => self.line(depth, "let n = n + 1"),
                _ => self.line(depth, "now total += n"),
            }
        }
    }

    fn choices(&mut self, depth: usize, is_in_loop: bool) {
        for word in &["Red", "Green", "Blue"][..self.rng.usize(1..4)] {
            let sticky = if self.rng.bool() { "sticky " } else { "" };
            let when = if self.rng.u8(..3) == 0 { format!(" when {}", self.condition()) } else { String::new() };
            self.line(depth, &format!("{sticky}choice \"{word}.\"{when}"));
            self.block(depth + 1, true, is_in_loop);
        }
        if self.rng.u8(..3) == 0 {
            self.line(depth, "else: \"Nothing is left.\"");
        }
    }
}

/// Plays the dialogues that a seed makes, and gives how many choices were made.
pub fn check_dialogues(seed: u64) -> usize {
    let mut writer = Writer { rng: Rng::with_seed(seed), source: SETTING.to_owned(), dialogue: 0, lines: 0 };
    for dialogue in 0..DIALOGUES {
        writer.dialogue = dialogue;
        writer.line(0, &format!("dialogue d{dialogue}(n: number)\n  on cancel: now total += 1"));
        writer.block(1, false, false);
    }
    let Writer { mut rng, source, .. } = writer;
    let story = Story::from_source(&source).unwrap_or_else(|error| panic!("seed {seed}: {error}\n{source}"));
    prithee_tools::warnings(&story);
    let (mut game, mut answers) = (Game::new(&story, seed), 0);
    for _ in 0..20 {
        let options = game.query().map(|query| query.options.clone()).unwrap_or_default();
        let answer = rng.choice(&options).filter(|_| rng.u8(..4) > 0);
        let line = answer.map_or(LINES[rng.usize(..LINES.len())], String::as_str);
        check_options(&game);
        check_save(&game, Game::new(&story, 0), line);
        let before = world_of(&game);
        if play_checked(&mut game, line).iter().any(|event| matches!(event, Event::QueryResponse { .. })) {
            let after = world_of(&game);
            game.input("undo");
            assert_eq!(game.query().map(|query| &query.options), Some(&options), "seed {seed}\n{source}");
            assert_eq!(world_of(&game), before, "seed {seed}: UNDO left some of {line:?}\n{source}");
            game.input(line);
            assert_eq!(world_of(&game), after, "seed {seed}: after UNDO, {line:?} does something else\n{source}");
            answers += 1;
        }
    }
    answers
}

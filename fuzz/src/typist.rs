//! Makes up lines, from sensible to senseless.

use fastrand::Rng;
use prithee::Game;

use crate::mutate::{AWKWARD, mutate};
use crate::stories::Walkthrough;

pub(crate) struct Typist<'p> {
    play: &'p Walkthrough,
    pub rng: Rng,
    /// Every word that the story knows.
    words: Vec<String>,
    /// Those that belong to no thing and start no command: articles, pronouns, AND, ALL and the like.
    grammar_words: Vec<String>,
    /// What made sense a few lines ago. Listing it afresh for each line would take most of the time.
    commands: Vec<String>,
}

impl<'p> Typist<'p> {
    pub fn new(play: &'p Walkthrough, seed: u64) -> Self {
        let vocabulary = play.game_at(0).vocabulary();
        let entries = vocabulary.as_object().expect("words with their entries");
        let is_content = |kind: &serde_json::Value| ["noun", "verb", "adjective"].iter().any(|own| kind == own);
        let is_grammar =
            |entry: &serde_json::Value| entry["types"].as_array().is_some_and(|all| !all.iter().all(is_content));
        Self {
            play,
            rng: Rng::with_seed(seed),
            words: entries.keys().cloned().collect(),
            grammar_words: entries
                .iter()
                .filter(|(_, entry)| is_grammar(entry))
                .map(|(word, _)| word.clone())
                .collect(),
            commands: Vec::new(),
        }
    }

    pub fn look_around(&mut self, game: &Game) {
        self.commands = game.commands();
    }

    pub fn line(&mut self, game: &Game) -> String {
        let mut line = self.plain_line(game);
        while self.rng.u8(..6) == 0 {
            let joint = pick(&mut self.rng, &[". ", ", ", " ", "; "]);
            line = line + &joint + &self.plain_line(game);
        }
        while self.rng.u8(..5) < 2 {
            self.spoil(&mut line);
        }
        line
    }

    fn plain_line(&mut self, game: &Game) -> String {
        let Self { play, rng, words, grammar_words, commands } = self;
        match (rng.u8(..20), game.query()) {
            (0..6, Some(query)) => pick(rng, &query.options),
            (6..10, Some(_)) => rng.u8(..4).to_string(),
            (10..12, Some(_)) => pick(rng, grammar_words),
            (0..8, _) => pick(rng, commands),
            (8..13, _) => pick(rng, &play.lines),
            (13..18, _) => {
                // A single word of a name is what draws a question.
                let suggestions = game.suggestions();
                let mut line = pick(rng, if rng.clone().bool() { &suggestions.verbs } else { words });
                for _ in 0..rng.u8(1..4) {
                    let name = pick(rng, &suggestions.names);
                    let word = if rng.u8(..3) == 0 {
                        pick(rng, grammar_words)
                    } else {
                        pick(rng, &Vec::from_iter(name.split(' ')))
                    };
                    line = line + " " + &word;
                }
                line
            }
            (18, _) => pick(rng, words),
            _ => (0..rng.u8(..12)).map(|_| pick(rng, words) + " ").collect(),
        }
    }

    fn spoil(&mut self, line: &mut String) {
        let Self { rng, words, grammar_words, .. } = self;
        if rng.bool() {
            return mutate(line, rng, &mut |rng| match rng.u8(..4) {
                0 => pick(rng, AWKWARD),
                1 => pick(rng, words),
                _ => pick(rng, grammar_words),
            });
        }
        let mut letters: Vec<char> = line.chars().collect();
        let at = rng.usize(..=letters.len());
        match rng.u8(..6) {
            0 | 1 if at < letters.len() => drop(letters.remove(at)),
            2 if at + 1 < letters.len() => letters.swap(at, at + 1),
            3 => letters.insert(at, rng.char(..)),
            4 => letters.insert(at, rng.char(' '..='~')),
            _ => letters.insert(at, rng.lowercase()),
        }
        *line = letters.into_iter().collect();
    }
}

fn pick(rng: &mut Rng, choices: &[impl AsRef<str>]) -> String {
    rng.choice(choices).map_or("", AsRef::as_ref).to_owned()
}

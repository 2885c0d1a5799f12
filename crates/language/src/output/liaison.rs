//! Words that change with the sound after them: "a" becomes "an", and "le" is elided to "l'".

use prithee_model::{SmolStr, Text, unaccented};
use serde::{Deserialize, Serialize, Serializer};

use super::forms::Forms;
use crate::input::APOSTROPHES;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Liaison {
    word: SmolStr,
    becomes: SmolStr,
    #[serde(default)]
    before: Prefixes,
    /// Whole words, where `before` has the starts of words.
    #[serde(default)]
    nouns: Prefixes,
    #[serde(default)]
    except: Prefixes,
    /// The letters whose names start with such a sound, for a word that is spelt out: "an FBI badge".
    #[serde(default)]
    letters: String,
    /// Likewise the numbers, for digits that are read as starting with one: "an 11th hour", but "a 110".
    #[serde(default)]
    numbers: Vec<SmolStr>,
    /// It changes wherever it meets something that is filled in, and not only as an article or in a list.
    #[serde(default)]
    anywhere: bool,
}

impl Liaison {
    fn elides(&self) -> bool {
        self.becomes.ends_with(APOSTROPHES)
    }

    /// Whether it changes before anything that is filled in.
    fn is_open(&self) -> bool {
        self.anywhere || self.elides()
    }

    /// Whether the words start with one of its sounds, as they are read aloud.
    #[inline]
    fn precedes(&self, words: &str) -> bool {
        // Nearly every name starts with a plain word, which is read as it is written.
        if let [first @ b'a'..=b'z', second, third, ..] = *words.as_bytes()
            && (is_plain_vowel(second) || second.is_ascii_lowercase() && is_plain_vowel(third))
            && !self.nouns.sharing_first(words).iter().any(|noun| noun.as_bytes().starts_with(&[first, second]))
        {
            return !self.before.sharing_first(words).is_empty() && self.before.open(words) && !self.except.open(words);
        }
        self.precedes_as_read_aloud(words)
    }

    #[inline(never)]
    fn precedes_as_read_aloud(&self, words: &str) -> bool {
        // A quote or a bracket is not read.
        let words = words.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let letters = &words[..words.find(|letter: char| !letter.is_alphabetic()).unwrap_or(words.len())];
        let digits = &words[..words.bytes().take_while(u8::is_ascii_digit).count()];
        if !self.letters.is_empty() && is_spelt_out(letters) {
            return self.letters.contains(&letters[..1].to_ascii_lowercase());
        }
        // Digits are read in threes from the right, but four are read as two pairs.
        let first = if digits.len() == 4 { 2 } else { (digits.len() + 2) % 3 + 1 };
        digits.get(..first).is_some_and(|first| self.numbers.iter().any(|number| number == first))
            || self.before.open(words) && !self.except.open(words)
            || self.nouns.has(&letters.to_lowercase())
    }
}

fn is_plain_vowel(letter: u8) -> bool {
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u')
}

/// Whether a word is read a letter at a time: "U", "FBI" and "HDMI" are, and "NASA" and "RED" are not.
fn is_spelt_out(word: &str) -> bool {
    let is_vowel = |letter: &u8| b"AEIOUY".contains(letter);
    match word.as_bytes() {
        [only] => only.is_ascii_alphabetic(),
        // "mp3" is, but "Mr" and "St" are short for words.
        all @ [_, _, ..] if all.iter().all(|it| it.is_ascii_lowercase() && !is_vowel(&it.to_ascii_uppercase())) => true,
        all if !all.iter().all(u8::is_ascii_uppercase) => false,
        [first, second, ..] if !is_vowel(first) && is_vowel(second) => false,
        [_, _] | [_, _, _] => true,
        all @ [_, _, _, _] if !all[..3].iter().any(is_vowel) => true,
        all => all.get(1..4).is_some_and(|next| !next.iter().any(is_vowel)),
    }
}

/// Starts of words, in lower case, sorted by the last bits of their first byte.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Vec<SmolStr>")]
struct Prefixes(Box<[Vec<SmolStr>; 32]>);

impl From<Vec<SmolStr>> for Prefixes {
    fn from(prefixes: Vec<SmolStr>) -> Self {
        let mut table = Self::default();
        for prefix in prefixes.iter().map(|prefix| prefix.to_lowercase()) {
            table.0[usize::from(first_byte(&prefix) % 32)].push(prefix.into());
        }
        table
    }
}

impl Serialize for Prefixes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.iter().flatten().collect::<Vec<_>>().serialize(serializer)
    }
}

impl Prefixes {
    /// A start that is listed without accents stands for the same with any.
    fn open(&self, words: &str) -> bool {
        const LONGEST: usize = 32;
        if first_byte(words).is_ascii() && self.sharing_first(words).is_empty() {
            return false;
        }
        if words.as_bytes()[..words.len().min(LONGEST)].is_ascii() {
            return self.open_exactly(words);
        }
        let lower: String = words.chars().take(LONGEST).flat_map(char::to_lowercase).collect();
        self.open_exactly(&lower) || self.open_exactly(&without_accents(&lower))
    }

    fn open_exactly(&self, word: &str) -> bool {
        let opens = |prefix: &SmolStr| word.get(..prefix.len()).is_some_and(|front| front.eq_ignore_ascii_case(prefix));
        self.sharing_first(word).iter().any(opens)
    }

    fn has(&self, word: &str) -> bool {
        self.sharing_first(word).iter().any(|own| own == word)
    }

    /// Those with the word's first byte, and perhaps a few others.
    #[inline]
    fn sharing_first(&self, word: &str) -> &[SmolStr] {
        &self.0[usize::from(first_byte(word) % 32)]
    }
}

fn first_byte(word: &str) -> u8 {
    word.bytes().next().unwrap_or_default().to_ascii_lowercase()
}

pub(super) fn without_accents(words: &str) -> SmolStr {
    words.chars().flat_map(unaccented).collect()
}

/// The "d" and the "argent" of "d'argent".
pub(super) fn split_elided(words: &str) -> Option<(&str, &str)> {
    words.split_once(APOSTROPHES).filter(|(front, _)| !front.contains(' '))
}

/// The space after a word, which an elided one goes without.
#[inline]
pub(super) fn space_after(word: &str) -> &'static str {
    if !word.as_bytes().last().is_some_and(u8::is_ascii_alphabetic) && word.ends_with(APOSTROPHES) { "" } else { " " }
}

impl Forms {
    /// Each word that is cut short before some sounds, and what it becomes: "le" and "l'".
    pub fn elisions(&self) -> impl Iterator<Item = (&str, &str)> {
        self.before_vowel.iter().filter(|it| it.elides()).map(|it| (it.word.as_str(), it.becomes.as_str()))
    }

    /// Whether the word ever changes with what follows it.
    pub(super) fn has_liaison(&self, word: &str) -> bool {
        self.before_vowel.iter().any(|liaison| liaison.word == word)
    }

    /// The word as it is written before `next`.
    pub(super) fn before<'a>(&'a self, word: &'a str, next: &str) -> &'a str {
        self.before_vowel.iter().find(|it| it.word == word && it.precedes(next)).map_or(word, |it| &it.becomes)
    }

    /// Fits the word that ends `out` to the words that are to follow, and gives those, less any space that was lost.
    #[inline]
    pub(super) fn lead_into<'n>(&self, out: &mut Text, next: &'n str) -> &'n str {
        let has_any = *self.has_open_liaison.get_or_init(|| self.before_vowel.iter().any(Liaison::is_open));
        if has_any { self.fit_last_word(out, next) } else { next }
    }

    fn fit_last_word<'n>(&self, out: &mut Text, next: &'n str) -> &'n str {
        let (written, rest) = match (out.tail(), next.strip_prefix(' ')) {
            (written, Some(rest)) => (written, rest),
            (written, None) if written.ends_with(' ') => (&written[..written.len() - 1], next),
            _ => return next,
        };
        let mut liaisons = self.before_vowel.iter().filter(|it| it.is_open());
        if !written.ends_with(char::is_alphabetic) {
            return next;
        }
        let start = written.trim_end_matches(char::is_alphabetic).len();
        let (word, is_capital) = (written[start..].to_lowercase(), written[start..].starts_with(char::is_uppercase));
        // The "le" of "prends-le" belongs to the word before it.
        let meet = rest.starts_with(char::is_alphanumeric) && !written[..start].ends_with('-');
        let found = liaisons.find(|it| meet && it.word == word && it.precedes(rest));
        let Some(liaison) = found else { return next };
        let start = out.shorten_tail(start);
        out.push(&liaison.becomes);
        out.push(space_after(&liaison.becomes));
        if is_capital {
            out.capitalize_from(start);
        }
        rest
    }
}

//! Chooses among the variants of a message.

use prithee_model::{Arg, Gender, Noun, SmolStr};

use super::liaison::without_accents;
use super::parts::Part;
use super::plurals::Category;

/// The variants of one choice, in the language with this tag.
#[derive(Clone, Copy)]
pub(super) struct Variants<'a> {
    pub all: &'a [(SmolStr, Vec<Part>)],
    pub tag: &'a str,
}

impl<'a> Variants<'a> {
    pub fn by_key(self, key: &str) -> Option<&'a [Part]> {
        self.all.iter().find(|(own, _)| own == key).map(|(_, parts)| parts.as_slice())
    }

    pub fn by_value(self, arg: &Arg) -> Option<&'a [Part]> {
        let number = |noun: &Noun| if is_plural(noun) { "plural" } else { "singular" };
        match arg {
            Arg::Number(_) | Arg::List(_) => self.by_number(count(arg), false),
            Arg::Truth(truth) => self.by_key(if *truth { "true" } else { "false" }),
            Arg::Text(text) if text.is_blank() => self.by_key("nothing"),
            // A variant's key cannot hold accents.
            Arg::Text(text) if !text.as_str().is_ascii() => self.by_key(&without_accents(text.as_str())),
            Arg::Text(text) => self.by_key(text.as_str()),
            Arg::Term { id, .. } => self.by_key(id),
            Arg::Noun(noun) => self.by_key("player").filter(|_| noun.is_player).or_else(|| self.by_key(number(noun))),
            Arg::Nothing => self.by_key("nothing"),
        }
    }

    /// `zero` and `one` are open to a count of 0 and 1 in every language, whether or not CLDR gives it those.
    pub fn by_number(self, number: i64, is_ordinal: bool) -> Option<&'a [Part]> {
        let plain = |wanted, key| self.by_key(key).filter(|_| number == wanted && !is_ordinal);
        self.by_key(&number.to_string()).or_else(|| plain(0, "zero")).or_else(|| {
            match Category::of(number, is_ordinal, self.tag) {
                Category::Other => plain(1, "one").or_else(|| self.by_key("other")),
                category => self.by_key(category.key()),
            }
        })
    }

    pub fn by_gender(self, arg: &Arg) -> Option<&'a [Part]> {
        match arg {
            Arg::List(items) if items.len() == 1 => self.by_gender(&items[0]),
            Arg::List(items) if !items.is_empty() => self.by_key("plural"),
            Arg::Noun(noun) => self.by_key("plural").filter(|_| is_plural(noun)).or_else(|| {
                self.by_key(match noun.gender {
                    Gender::Masculine => "masculine",
                    Gender::Feminine => "feminine",
                    Gender::Neuter => "neuter",
                    Gender::Common => "common",
                })
            }),
            _ => None,
        }
    }
}

fn is_plural(noun: &Noun) -> bool {
    noun.is_plural || noun.count > 1
}

pub(super) fn count(arg: &Arg) -> i64 {
    match arg {
        Arg::Number(number) => *number,
        Arg::List(items) => i64::try_from(items.len()).unwrap_or(i64::MAX),
        Arg::Noun(noun) => noun.count.into(),
        Arg::Nothing => 0,
        _ => 1,
    }
}

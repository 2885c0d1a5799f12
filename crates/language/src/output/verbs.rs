//! Verbs that agree with their subjects.

use prithee_model::{SmolStr, Tense};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize};

use crate::rewrite::{Rules, first_fit};

/// What a verb agrees with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Subject {
    First,
    Second,
    #[default]
    Third,
    Plural,
}

/// A form of a verb. A bare tense stands in for each of its persons that a pack leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cell {
    Present,
    PresentFirst,
    PresentSecond,
    PresentThird,
    PresentPlural,
    Past,
    PastFirst,
    PastSecond,
    PastThird,
    PastPlural,
    Gerund,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Verbs {
    /// Words that prose may use bare, like `{is}`, and the verb that each stands for.
    pub in_prose: FxHashMap<SmolStr, SmolStr>,
    regular: FxHashMap<Cell, Rules>,
    irregular: FxHashMap<SmolStr, Irregular>,
}

/// A verb's own forms: a table, or a string of the four present forms and the four past, with `-` for a regular one.
#[derive(Debug, Serialize)]
enum Irregular {
    Table(FxHashMap<Cell, SmolStr>),
    Row(String),
}

/// A pack's file leaves it to the value to show which it is. Bytes cannot, so they say.
impl<'de> Deserialize<'de> for Irregular {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(remote = "Irregular", untagged)]
        #[serde(expecting = "a table of forms such as `past`, or a string of forms with spaces between them")]
        enum Written {
            Table(FxHashMap<Cell, SmolStr>),
            Row(String),
        }
        #[derive(Deserialize)]
        #[serde(remote = "Irregular")]
        enum Tagged {
            Table(FxHashMap<Cell, SmolStr>),
            Row(String),
        }
        if deserializer.is_human_readable() {
            Written::deserialize(deserializer)
        } else {
            Tagged::deserialize(deserializer)
        }
    }
}

impl Irregular {
    fn get(&self, cell: Cell) -> Option<&str> {
        use Cell::*;
        let order = [
            PresentFirst,
            PresentSecond,
            PresentThird,
            PresentPlural,
            PastFirst,
            PastSecond,
            PastThird,
            PastPlural,
            Gerund,
        ];
        match self {
            Self::Table(forms) => forms.get(&cell).map(SmolStr::as_str),
            Self::Row(forms) => {
                forms.split(' ').nth(order.iter().position(|&own| own == cell)?).filter(|&it| it != "-")
            }
        }
    }
}

/// One verb as it agrees with each subject, in each tense.
#[derive(Debug)]
pub(super) struct Conjugation([[SmolStr; 4]; 2]);

impl Conjugation {
    pub fn of(&self, subject: Subject, tense: Tense) -> &str {
        &self.0[tense as usize][subject as usize]
    }
}

impl Verbs {
    pub(super) fn conjugation(&self, verb: &str) -> Conjugation {
        let subjects = [Subject::First, Subject::Second, Subject::Third, Subject::Plural];
        Conjugation([Tense::Present, Tense::Past].map(|tense| subjects.map(|subject| self.agree(verb, subject, tense))))
    }

    pub fn agree(&self, verb: &str, subject: Subject, tense: Tense) -> SmolStr {
        use Cell::*;
        let (persons, bare) = match tense {
            Tense::Present => ([PresentFirst, PresentSecond, PresentThird, PresentPlural], Present),
            Tense::Past => ([PastFirst, PastSecond, PastThird, PastPlural], Past),
        };
        self.inflect(verb, &[persons[subject as usize], bare])
    }

    pub fn gerund(&self, verb: &str) -> SmolStr {
        self.inflect(verb, &[Cell::Gerund])
    }

    /// Only the first word changes, so "pick up" gives "picks up".
    fn inflect(&self, phrase: &str, cells: &[Cell]) -> SmolStr {
        let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
        let irregular = self.irregular.get(verb).and_then(|forms| cells.iter().find_map(|cell| forms.get(*cell)));
        let form = irregular.map(SmolStr::new).unwrap_or_else(|| {
            first_fit(cells.iter().find_map(|cell| self.regular.get(cell)).map_or(&[], |rules| rules), verb)
        });
        if rest.is_empty() { form } else { [form.as_str(), rest].into_iter().collect() }
    }
}

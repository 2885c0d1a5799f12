//! CLDR's plural categories, by which a number chooses the words around it.

use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Category {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

impl Category {
    /// The category of a count, or of a position, in the language with this tag. CLDR gives `other` where it has no rules.
    pub fn of(number: i64, is_ordinal: bool, tag: &str) -> Self {
        // The rules are static data, so finding them costs little, and they cannot be shared between threads.
        let language = tag.parse().unwrap_or(LanguageIdentifier::UNKNOWN);
        let find = if is_ordinal { PluralRules::try_new_ordinal } else { PluralRules::try_new_cardinal };
        match find((&language).into()).map(|rules| rules.category_for(number.unsigned_abs())) {
            Ok(PluralCategory::Zero) => Self::Zero,
            Ok(PluralCategory::One) => Self::One,
            Ok(PluralCategory::Two) => Self::Two,
            Ok(PluralCategory::Few) => Self::Few,
            Ok(PluralCategory::Many) => Self::Many,
            Ok(PluralCategory::Other) | Err(_) => Self::Other,
        }
    }

    /// The key of its variant in a message.
    pub fn key(self) -> &'static str {
        ["zero", "one", "two", "few", "many", "other"][self as usize]
    }
}

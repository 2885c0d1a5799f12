//! Takes accents off letters, and puts them on. The iterators of `unicode_normalization` would do this too, but they bring
//! its tables of compatibility forms into every published page.

use smallvec::SmallVec;
use unicode_normalization::char::{canonical_combining_class, compose, decompose_canonical, is_combining_mark};

use crate::Orderable;

/// The parts of a letter, less any that are marks: "e" for "é".
pub fn unaccented(letter: char) -> impl Iterator<Item = char> {
    let mut parts = SmallVec::<[char; 4]>::new();
    decompose_canonical(letter, |part| parts.extend(Some(part).filter(|&it| it.is_ascii() || !is_combining_mark(it))));
    parts.into_iter()
}

/// The text with each accent joined to its letter where Unicode has one character for both. This is its form NFC.
pub fn composed(text: &str) -> Vec<char> {
    let mut parts = Vec::with_capacity(text.len());
    text.chars().for_each(|letter| decompose_canonical(letter, |it| parts.push((canonical_combining_class(it), it))));
    parts.split_mut(|&(class, _)| class == 0).for_each(|marks| marks.order_by_key(|&(class, _)| class));
    let (mut letters, mut base, mut last_class) = (Vec::with_capacity(parts.len()), None::<usize>, 0);
    for (class, part) in parts {
        let within_reach = base.filter(|&at| at + 1 == letters.len() || last_class < class);
        if let Some((at, whole)) = within_reach.and_then(|at| Some((at, compose(letters[at], part)?))) {
            letters[at] = whole;
        } else {
            (base, last_class) = (if class == 0 { Some(letters.len()) } else { base }, class);
            letters.push(part);
        }
    }
    letters
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn both_agree_with_the_standard_forms() {
        let letters: Vec<_> =
            "aä\u{212B}ệ\u{308}\u{323}\u{302}\u{301}\u{1100}\u{1161}\u{11A8}한\u{958}ﬁ".chars().collect();
        for number in 0..letters.len().pow(4) {
            let text: String = (0..4).map(|at| letters[number / letters.len().pow(at) % letters.len()]).collect();
            assert_eq!(composed(&text), Vec::from_iter(text.nfc()), "{text:?}");
            assert!(text.chars().flat_map(unaccented).eq(text.nfd().filter(|&it| !is_combining_mark(it))), "{text:?}");
        }
    }
}

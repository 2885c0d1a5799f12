//! Changes to text by the word and by the line, which leave far more of it meaningful than changes by the byte.

use std::ops::Range;

use fastrand::Rng;

/// Pieces that have a way of finding faults.
#[rustfmt::skip]
pub(crate) const AWKWARD: &[&str] = &[
    "0", "-1", "1", "2", "255", "65536", "4294967295", "9223372036854775807", "18446744073709551616", "1e99", "null",
    "true", "[]", "{}", "\"\"", "\"", "'", "'s", ",", ".", "...", ";", ":", "?", "!", "&", "-", "(", ")", "{", "}", "<", ">",
    "[", "]", "|", "*", "#", "@", "/", "\\", "../x", "  ", "\t", "\0", "\u{1b}[2J", "\u{9b}", "\u{10}", "\u{a0}", "\u{200b}",
    "\u{301}", "\u{202e}", "\u{feff}", "İ", "ß", "ẞ", "ﬃ", "é", "ñ", "Ⅷ", "²", "٣", "字", "🙂", "“", "”", "’", "¿",
    "0.1", "-0.0", "1.", ".5", "1,000.5", "0.0000000000000000000000000001", "79228162514264337593543950336", "$1", "$-0.005",
    "11:59 pm", "24:00", "1 to 9223372036854775807", "by 0", "[:]", "[[]]", "::", "+=", "nothing", "row()", "original()",
    "current_action", "action", "order by", "descending", "private", "use", "values", "unit", "table", "record", "map of",
];

/// Replaces, adds, repeats or drops a word or line. `spare` gives words from elsewhere.
pub(crate) fn mutate(text: &mut String, rng: &mut Rng, spare: &mut dyn FnMut(&mut Rng) -> String) {
    let by_line = text.contains('\n') && rng.u8(..3) == 0;
    let pieces = if by_line { lines(text) } else { words(text) };
    let (Some(target), Some(source)) = (rng.choice(&pieces).cloned(), rng.choice(&pieces).cloned()) else {
        return text.push_str(&spare(rng));
    };
    let (start, gap) = (target.start..target.start, if by_line { "" } else { " " });
    let (range, replacement) = match rng.u8(..8) {
        0 => (target, String::new()),
        1 | 2 => (target, text[source].to_owned()),
        3 => (start, format!("{}{gap}", &text[source])),
        4 if by_line => (start, "  ".into()),
        4 | 5 => (start, spare(rng) + " "),
        _ if by_line => (target.clone(), text[target].trim_start().to_owned()),
        _ => (target, spare(rng)),
    };
    text.replace_range(range, &replacement);
}

/// A mutator for libFuzzer. It gives the new size, or nothing where the input is left to libFuzzer's own.
pub fn mutate_text(input: &mut [u8], size: usize, most: usize, seed: u32) -> Option<usize> {
    let mut rng = Rng::with_seed(seed.into());
    let mut text = str::from_utf8(&input[..size]).ok().filter(|_| rng.u8(..3) > 0)?.to_owned();
    mutate(&mut text, &mut rng, &mut |rng| AWKWARD[rng.usize(..AWKWARD.len())].into());
    input.get_mut(..text.len()).filter(|_| text.len() <= most)?.copy_from_slice(text.as_bytes());
    Some(text.len())
}

fn lines(text: &str) -> Vec<Range<usize>> {
    text.split_inclusive('\n').map(|line| range_of(line, text)).collect()
}

fn words(text: &str) -> Vec<Range<usize>> {
    let pieces = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    pieces.filter(|word| !word.is_empty()).map(|word| range_of(word, text)).collect()
}

fn range_of(part: &str, whole: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

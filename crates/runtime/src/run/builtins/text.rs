//! Text. A character is what a reader takes for one, with any accents on it.

use std::collections::BTreeSet;
use std::sync::Arc;

use prithee_model::Text;
use prithee_world::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::lists::between;
use super::patterns::{captures, word_ranges};
use crate::run::machine::{Run, Runner};

pub(super) fn worded(_: &mut Runner, words: Arc<Text>) -> Run<Value> {
    Ok(Value::Text(words))
}

pub(super) fn lowercase(run: &mut Runner, words: String) -> Run<Value> {
    run.made_plain(&words.to_lowercase())
}

pub(super) fn uppercase(run: &mut Runner, words: String) -> Run<Value> {
    run.made_plain(&words.to_uppercase())
}

pub(super) fn capitalized(run: &mut Runner, words: Arc<Text>) -> Run<Value> {
    if words.as_str().starts_with(|first: char| first.is_ascii_uppercase()) {
        return Ok(Value::Text(words));
    }
    let mut text = Arc::unwrap_or_clone(words);
    text.capitalize_from(0);
    run.made(text).map(Value::Text)
}

pub(super) fn title_case(run: &mut Runner, words: String) -> Run<Value> {
    let (mut out, mut from) = (String::with_capacity(words.len()), 0);
    for word in word_ranges(&words) {
        let first = words[word.start..].chars().next().unwrap_or(' ');
        out.push_str(&words[from..word.start]);
        out.extend(first.to_uppercase());
        from = word.start + first.len_utf8();
    }
    run.made_plain(&(out + &words[from..]))
}

pub(super) fn contains(_: &mut Runner, words: String, part: String) -> Run<bool> {
    Ok(words.to_lowercase().contains(&part.to_lowercase()))
}

pub(super) fn starts_with(_: &mut Runner, words: String, part: String) -> Run<bool> {
    Ok(words.to_lowercase().starts_with(&part.to_lowercase()))
}

pub(super) fn ends_with(_: &mut Runner, words: String, part: String) -> Run<bool> {
    Ok(words.to_lowercase().ends_with(&part.to_lowercase()))
}

pub(super) fn shares_word(_: &mut Runner, words: String, others: String) -> Run<bool> {
    let (words, others) = (words.to_lowercase(), others.to_lowercase());
    let is_gap = |letter: char| !letter.is_alphanumeric();
    let others: BTreeSet<_> = others.split(is_gap).collect();
    Ok(words.split(is_gap).any(|word| !word.is_empty() && others.contains(word)))
}

/// Finding where characters end costs more than copying them.
fn characters<'w>(run: &mut Runner, words: &'w str) -> Run<Vec<&'w str>> {
    run.spend(words.len() / 4)?;
    Ok(words.graphemes(true).collect())
}

fn texts<'w>(run: &mut Runner, pieces: impl IntoIterator<Item = &'w str>) -> Run<Vec<Value>> {
    let pieces: Vec<_> = pieces.into_iter().collect();
    run.check_items(pieces.len())?;
    run.spend(pieces.len())?;
    Ok(pieces.into_iter().map(Value::text).collect())
}

pub(super) fn length(run: &mut Runner, words: String) -> Run<i64> {
    Ok(characters(run, &words)?.len() as i64)
}

pub(super) fn letters(run: &mut Runner, words: String) -> Run<Vec<Value>> {
    texts(run, words.graphemes(true))
}

pub(super) fn words(run: &mut Runner, words: String) -> Run<Vec<Value>> {
    texts(run, word_ranges(&words).map(|word| &words[word]))
}

/// Empty text has no pieces, and an empty separator lies between all the characters.
pub(super) fn split(run: &mut Runner, words: String, separator: String) -> Run<Vec<Value>> {
    if words.is_empty() || separator.is_empty() { letters(run, words) } else { texts(run, words.split(&separator)) }
}

pub(super) fn joined(run: &mut Runner, items: &[Value], separator: Arc<Text>) -> Run<Value> {
    run.spend(items.len())?;
    let mut all = Text::default();
    for (at, item) in items.iter().enumerate() {
        if at > 0 {
            all.append(&separator);
        }
        all.append(&*run.text(item)?);
        run.check_length(all.size())?;
    }
    run.made(all).map(Value::Text)
}

pub(super) fn replaced(run: &mut Runner, words: String, old: String, new: String) -> Run<Value> {
    let count = if old.is_empty() { 0 } else { words.matches(&old).count() };
    run.check_length(count.saturating_mul(new.len()))?;
    run.spend(count / 4)?;
    run.made_plain(&words.replacen(&old, &new, count))
}

pub(super) fn excerpt(run: &mut Runner, words: String, first: i64, last: i64) -> Run<Value> {
    let characters = characters(run, &words)?;
    run.made_plain(&between(&characters, first, last).concat())
}

pub(super) fn trimmed(run: &mut Runner, words: String) -> Run<Value> {
    run.made_plain(words.trim())
}

fn padded(run: &mut Runner, words: &Text, width: i64, is_left: bool) -> Run<Value> {
    let length = characters(run, &words.to_string())?.len();
    let count = usize::try_from(width.max(0)).unwrap_or(usize::MAX).saturating_sub(length);
    run.check_length(count)?;
    let spaces = Text::plain(&" ".repeat(count));
    let (mut all, second) = if is_left { (spaces.clone(), words) } else { (words.clone(), &spaces) };
    all.append(second);
    run.made(all).map(Value::Text)
}

pub(super) fn padded_left(run: &mut Runner, words: Arc<Text>, width: i64) -> Run<Value> {
    padded(run, &words, width, true)
}

pub(super) fn padded_right(run: &mut Runner, words: Arc<Text>, width: i64) -> Run<Value> {
    padded(run, &words, width, false)
}

pub(super) fn repeated(run: &mut Runner, words: Arc<Text>, times: i64) -> Run<Value> {
    let bytes = words.size();
    let times = if bytes == 0 { 0 } else { usize::try_from(times.max(0)).unwrap_or(usize::MAX) };
    run.check_length(bytes.saturating_mul(times))?;
    run.spend(times / 4)?;
    let mut all = Text::default();
    (0..times).for_each(|_| all.append(&words));
    run.made(all).map(Value::Text)
}

pub(super) fn matches(run: &mut Runner, words: String, pattern: String) -> Run<bool> {
    Ok(captures(run, &words, &pattern)?.is_some())
}

pub(super) fn r#match(run: &mut Runner, words: String, pattern: String) -> Run<Vec<Value>> {
    let taken = captures(run, &words, &pattern)?;
    texts(run, taken.into_iter().flatten())
}

pub(super) fn numbers_in(run: &mut Runner, words: String) -> Run<Value> {
    run.spend(words.len() / 2)?;
    let found = prithee_story::decimals_in(&words, run.story.language.decimal_mark());
    run.check_items(found.len()).map(|()| found.into_iter().collect())
}

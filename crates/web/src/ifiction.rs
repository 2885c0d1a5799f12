//! A story's identifier and catalogue record, as the Treaty of Babel has them.

use prithee::Story;

use crate::error::Error;
use crate::markup::text;

pub fn is_ifid(text: &str) -> bool {
    (8..=63).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// In capitals, if the story has one.
pub fn ifid(story: &Story) -> Result<Option<String>, Error> {
    let Some(ifid) = story.ifid() else { return Ok(None) };
    if is_ifid(ifid) { Ok(Some(ifid.to_ascii_uppercase())) } else { Err(Error::Ifid(ifid.into())) }
}

pub fn record(story: &Story) -> Result<String, Error> {
    let ifid = ifid(story)?.ok_or(Error::MissingDetail("ifid"))?;
    let needed = |name, words: Option<&str>| words.and_then(value).ok_or(Error::MissingDetail(name));
    let published = story.published().and_then(value);
    if published.as_deref().is_some_and(|date| !is_date(date)) {
        return Err(Error::Date(story.published().unwrap_or_default().into()));
    }
    let details = [
        ("title", Some(value(story.title()).ok_or(Error::NoTitle)?)),
        ("author", Some(needed("author", story.author())?)),
        ("language", value(&language_and_country(story.language()))),
        ("headline", story.headline().and_then(value)),
        ("firstpublished", published),
        ("genre", story.genre().and_then(value)),
        ("description", story.blurb().and_then(paragraphs)),
    ];
    let element = |(name, value): (&str, Option<String>)| Some(format!("      <{name}>{}</{name}>\n", value?));
    let details: String = details.into_iter().filter_map(element).collect();
    Ok(format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<ifindex version="1.0" xmlns="http://babel.ifarchive.org/protocol/iFiction/">
  <story>
    <identification>
      <ifid>{ifid}</ifid>
      <format>html</format>
    </identification>
    <bibliographic>
{details}    </bibliographic>
  </story>
</ifindex>
"#
    ))
}

/// A value is never empty, and has single spaces between its words and none around them.
fn value(words: &str) -> Option<String> {
    Some(text(words).split_whitespace().collect::<Vec<_>>().join(" ")).filter(|value| !value.is_empty())
}

fn paragraphs(blurb: &str) -> Option<String> {
    blurb.lines().filter_map(value).reduce(|above, paragraph| above + "<br/>" + &paragraph)
}

/// The record has no room for the rest of a tag such as `sr-Latn-RS`.
fn language_and_country(tag: &str) -> String {
    let (language, rest) = tag.split_once('-').unwrap_or((tag, ""));
    let mut before_extensions = rest.split('-').take_while(|subtag| subtag.len() > 1);
    match before_extensions.find(|subtag| subtag.len() == 2) {
        Some(country) => format!("{language}-{country}"),
        None => language.into(),
    }
}

fn is_date(date: &str) -> bool {
    let number = |part: &str, digits: usize, most: u32| {
        let is_digits = part.len() == digits && part.bytes().all(|byte| byte.is_ascii_digit());
        part.parse().ok().filter(|number| is_digits && (1..=most).contains(number))
    };
    match date.split('-').collect::<Vec<_>>()[..] {
        [year] => number(year, 4, 9999).is_some(),
        [year, month, day] => {
            let month = number(year, 4, 9999).zip(number(month, 2, 12));
            month.is_some_and(|(year, month)| number(day, 2, days_in(year, month)).is_some())
        }
        _ => false,
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    match month {
        2 => 28 + u32::from(year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

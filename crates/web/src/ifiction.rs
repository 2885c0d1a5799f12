//! A story's identifier and catalogue record, as the Treaty of Babel has them.

use prithee::Story;

use crate::error::Error;
use crate::markup::text;

/// In capitals, if the story has one.
pub fn ifid(story: &Story) -> Result<Option<String>, Error> {
    let Some(ifid) = story.ifid() else { return Ok(None) };
    if (8..=63).contains(&ifid.len()) && ifid.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        Ok(Some(ifid.to_ascii_uppercase()))
    } else {
        Err(Error::Ifid(ifid.into()))
    }
}

pub fn record(story: &Story) -> Result<String, Error> {
    let ifid = ifid(story)?.ok_or(Error::MissingDetail("ifid"))?;
    let author = story.author().filter(|name| !name.trim().is_empty()).ok_or(Error::MissingDetail("author"))?;
    if let Some(date) = story.published().filter(|date| !is_date(date)) {
        return Err(Error::Date(date.into()));
    }
    let details = [
        ("title", Some(text(story.title()))),
        ("author", Some(text(author))),
        ("language", Some(text(story.language()))),
        ("headline", story.headline().map(text)),
        ("firstpublished", story.published().map(text)),
        ("genre", story.genre().map(text)),
        ("description", story.blurb().map(paragraphs)),
    ];
    let element = |(name, value): (&str, Option<String>)| {
        value.filter(|value| !value.trim().is_empty()).map(|value| format!("      <{name}>{}</{name}>\n", value.trim()))
    };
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

fn paragraphs(blurb: &str) -> String {
    blurb.lines().filter(|line| !line.trim().is_empty()).map(text).collect::<Vec<_>>().join("<br/>")
}

fn is_date(date: &str) -> bool {
    let fits = |part: &str, digits: usize, most: u32| {
        let is_digits = part.len() == digits && part.bytes().all(|byte| byte.is_ascii_digit());
        is_digits && part.parse().is_ok_and(|number| (1..=most).contains(&number))
    };
    match date.split('-').collect::<Vec<_>>()[..] {
        [year] => fits(year, 4, 9999),
        [year, month, day] => fits(year, 4, 9999) && fits(month, 2, 12) && fits(day, 2, 31),
        _ => false,
    }
}

//! A query's options, as they are read aloud.

use prithee_engine::Game as Engine;
use prithee_model::{Candidate, Query, QueryType, Text};

use crate::wording::{Param, message};

/// A sentence for each option, under any headings. A listener needs no list to answer yes or no.
pub(crate) fn spoken_options(engine: &Engine, query: &Query) -> Vec<String> {
    let option = |at: usize| spoken_option(engine, query, at);
    if query.kind == QueryType::YesNo {
        Vec::new()
    } else if query.groups.is_empty() {
        (0..query.options.len()).filter_map(option).collect()
    } else {
        let groups = query.groups.iter().map(|group| (group.heading.clone(), group.options.iter().copied()));
        groups.flat_map(|(heading, options)| [heading].into_iter().chain(options.filter_map(option))).collect()
    }
}

fn spoken_option<'q>(engine: &Engine, query: &'q Query, at: usize) -> Option<String> {
    let label = query.options.get(at)?;
    let parts = |it: &'q Candidate| Some((it.hint_position?, it.metadata.hint.as_deref()?));
    let words = match query.candidates.get(at).and_then(parts) {
        Some((position, hint)) => {
            let name = &label.chars().take(position).collect::<String>();
            message(engine, "spoken_hint", &[("name", Param::Text(name)), ("hint", Param::Text(hint))])
        }
        None => label.trim_end_matches('.').to_owned(),
    };
    let id = if query.numbered { "spoken_option" } else { "spoken_option_unnumbered" };
    let params = [("number", Param::Number(i64::try_from(at).ok()? + 1)), ("option", Param::Text(&words))];
    let mut sentence = Text::plain(&message(engine, id, &params));
    sentence.capitalize_from(0);
    Some(sentence.to_string())
}

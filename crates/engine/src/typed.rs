//! The decimal, amount or named value that a player's words stand for.

use prithee_model::{Arg, Message};
use prithee_parser::{Line, Parser, Role, WordTypes, words_of};
use prithee_story::{Story, Type, TypeId, ValueSetId, read_decimal, write_decimal};
use prithee_world::{Amount, Decimal, NamedId, Value};

/// Longer words than these are no value, which keeps the many ways to cut a long line cheap.
const LONGEST: usize = 200;
/// How many named values a reply lists.
const LISTED: usize = 12;

pub(crate) fn value(story: &Story, ty: TypeId, words: &str) -> Option<Value> {
    let (types, mark) = (&story.program.types, story.language.decimal_mark());
    let words = Some(words).filter(|words| words.len() <= LONGEST)?;
    let size = |read: &dyn Fn(&str) -> Option<Decimal>| read(words).or_else(|| read(&in_digits(&line(story, words))));
    match types[ty] {
        Type::Decimal => size(&|words| read_decimal(words, mark)).map(Value::from),
        Type::Amount(id) => {
            let size = size(&|words| types.units[id.index()].read_typed(words, mark))?;
            Some(Amount { size, unit: Some(id) }.into())
        }
        Type::Named(set) => named(story, set, words).map(Value::Named),
        _ => Some(Value::text(words)),
    }
}

/// Says what would do instead of these words.
pub(crate) fn advice(story: &Story, ty: TypeId, words: &str) -> Message {
    let (types, mark) = (&story.program.types, story.language.decimal_mark());
    let message = match types[ty] {
        Type::Amount(id) => {
            let examples = types.units[id.index()].examples(mark);
            Message::new("not_an_amount").with("examples", examples.iter().map(String::as_str).collect::<Vec<_>>())
        }
        Type::Named(set) => {
            let word = |id: NamedId| Arg::from(types.named_values[id.index()].words[0].as_str());
            let options: Vec<_> = types.values(set).take(LISTED).map(word).collect();
            Message::new("not_a_named_value")
                .with("options", options)
                .with("has_more", types.values(set).nth(LISTED).is_some())
        }
        _ => Message::new("not_a_decimal").with("example", write_decimal(Decimal::new(25, 1), mark).as_str()),
    };
    message.with("words", words)
}

fn line<'a>(story: &'a Story, words: &'a str) -> Line<'a> {
    Parser { vocabulary: &story.lexicon.vocabulary, grammar: &story.lexicon.grammar, language: &*story.language }
        .line(words)
}

/// "An hour and twenty minutes" as "1 hour 20 minutes".
fn in_digits(line: &Line) -> String {
    let (mut out, mut copied, mut at, count) = (String::new(), 0, 0, line.terms.len());
    while at < count {
        let has_words = |end: usize| !line.text(at..end).chars().all(|it| !it.is_alphabetic());
        let number = (at + 1..=count)
            .rev()
            .filter(|&end| has_words(end))
            .find_map(|end| Some((end, line.amount(at..end)?.to_string())));
        let sign = || line.after(at..count, &[Role::Minus]).map(|end| (end, "-".into()));
        let idle = || line.after(at..count, &[Role::And, Role::Article, Role::Filler]).map(|end| (end, String::new()));
        let Some((end, digits)) = number.or_else(sign).or_else(idle) else {
            at += 1;
            continue;
        };
        let bytes = line.bytes(at..end);
        out.extend([&line.raw[copied..bytes.start], &digits]);
        (copied, at) = (bytes.end, end);
    }
    out + &line.raw[copied..]
}

/// One of a value's phrases as it is written, or with the endings that an adjective takes, or words that only it has.
fn named(story: &Story, set: ValueSetId, words: &str) -> Option<NamedId> {
    let (types, language, line) = (&story.program.types, &*story.language, line(story, words));
    let start = line.skip(0..line.terms.len(), &[Role::Article, Role::IndefiniteArticle, Role::Filler]);
    let phrases = |id: NamedId| types.named_values[id.index()].words.iter().map(|phrase| words_of(language, phrase));
    let written = |words: &str| {
        let typed = words_of(language, words);
        types.values(set).find(|&id| !typed.is_empty() && phrases(id).any(|phrase| phrase == typed))
    };
    let terms = &line.terms[start..];
    let is_inflected = |id: &NamedId| {
        let own = story.lexicon.named_states.get(id).map_or(&[][..], |state| &state.words);
        matches!(terms, [term] if own.iter().any(|it| term.names(it.word)))
            && phrases(*id).all(|phrase| phrase.len() == 1)
    };
    let in_part = || {
        let typed = words_of(language, line.rest(start));
        let has_them = |id: &NamedId| phrases(*id).any(|phrase| typed.iter().all(|word| phrase.contains(word)));
        let mut having = types.values(set).filter(has_them);
        let is_content =
            terms.iter().any(|term| !term.types.intersects(WordTypes::PREPOSITION | WordTypes::CONJUNCTION));
        having.next().filter(|_| is_content && having.next().is_none())
    };
    let whole = written(words).or_else(|| written(line.rest(start)));
    whole.or_else(|| types.values(set).find(is_inflected)).or_else(in_part)
}

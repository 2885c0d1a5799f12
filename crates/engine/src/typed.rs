//! The decimal, amount or named value that a player's words stand for.

use prithee_model::{Arg, Message, SmolStr};
use prithee_parser::{Line, Morphology, Parser, Role, WordTypes, words_of};
use prithee_story::{Story, Type, TypeId, Unit, ValueSetId, read_decimal, write_decimal};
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
            let unit = &types.units[id.index()];
            let size = size(&|words| unit.read_typed(words, mark)).or_else(|| spoken_time(story, unit, words))?;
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
            let (unit, message) = (&types.units[id.index()], Message::new("not_an_amount"));
            let examples = unit.examples(mark);
            message
                .with("is_time", unit.clock.is_some())
                .with("examples", examples.iter().map(String::as_str).collect::<Vec<_>>())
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

/// A time as a clock is read out, such as "half past seven" or "ten to nine pm": an hour, and a phrase that moves it.
fn spoken_time(story: &Story, unit: &Unit, words: &str) -> Option<Decimal> {
    let (language, words) = (&*story.language, in_digits(&line(story, unit.clock.as_ref().map(|_| words)?)));
    // A dash may be a minus, or may join two words.
    let is_joined = |word: &str| word.starts_with(char::is_alphanumeric);
    let words = words.split_whitespace().flat_map(|word| word.split(move |it| it == '-' && is_joined(word)));
    let words: Vec<_> = words.map(|word| language.normalize(word)).collect();
    language.times().find_map(|(phrase, minutes)| {
        let phrase: Vec<_> = phrase.split(' ').map(|word| (word != "#").then(|| language.normalize(word))).collect();
        let factor = |(own, word): (&Option<SmolStr>, &SmolStr)| match own {
            Some(own) => (own == word).then_some(1),
            None => word.parse::<i32>().ok().filter(|count| (-59..60).contains(count)),
        };
        let factor_of = |typed: &[SmolStr]| phrase.iter().zip(typed).map(factor).product::<Option<i32>>();
        let (at, factor) =
            words.windows(phrase.len()).enumerate().rev().find_map(|(at, it)| Some((at, factor_of(it)?)))?;
        let hour = unit.read_typed(&[&words[..at], &words[at + phrase.len()..]].concat().join(" "), '.')?;
        let moved = hour + Decimal::from(minutes) * Decimal::from(factor);
        (hour % Decimal::from(60)).is_zero().then(|| unit.wrapped(moved))
    })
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

//! Finds where a stylesheet names other files, and where it has comments.

use std::ops::Range;

use cssparser::{ParseError, Parser, Token};

pub struct Reference {
    /// The bytes that stand for the file: a `url(…)`, a string, or a whole `@import` rule.
    pub place: Range<usize>,
    pub address: String,
    /// For an `@import`, the heads of the rules that say when it applies, the outermost first.
    pub import: Option<Vec<String>>,
}

/// The byte at which a stylesheet cannot be read, and why.
pub struct Fault(pub usize, pub &'static str);

type Scanned<T = ()> = Result<T, ParseError<()>>;

pub fn references(css: &str) -> Result<Vec<Reference>, Fault> {
    let mut scan = Scan::default();
    match scan.block(&mut Parser::new(css), false) {
        Ok(()) => Ok(scan.found),
        Err(_) => Err(Fault(scan.latest, scan.reason.unwrap_or("its brackets are nested too deeply"))),
    }
}

/// Gives the stylesheet with nothing in its comments, which are the author's own business. An empty one stays, since it
/// may keep two words apart, and so do line breaks.
pub fn without_comments(css: &str) -> String {
    fn find(parser: &mut Parser, places: &mut Vec<Range<usize>>) -> Scanned {
        loop {
            let start = parser.position().byte_index();
            match parser.next_including_whitespace_and_comments() {
                Err(_) => return Ok(()),
                // By custom, `/*!` marks a licence that must stay.
                Ok(Token::Comment(words)) if !words.starts_with('!') => places.push(start + 2..start + 2 + words.len()),
                Ok(
                    Token::Function(_) | Token::CurlyBracketBlock | Token::ParenthesisBlock | Token::SquareBracketBlock,
                ) => parser.parse_nested_block(|inner| find(inner, places))?,
                Ok(_) => {}
            }
        }
    }
    let (mut places, mut kept, mut copied) = (Vec::new(), String::new(), 0);
    // Brackets that are nested too deeply for this are refused by `references`.
    let _ = find(&mut Parser::new(css), &mut places);
    for place in places {
        kept += &css[copied..place.start];
        kept.extend(css[place.clone()].matches('\n'));
        copied = place.end;
    }
    kept + &css[copied..]
}

/// Whether every bracket and comment is closed, so that what comes after the stylesheet stays apart from it.
pub fn is_closed(css: &str) -> bool {
    let marked = format!("{css}\n@end-of-file");
    let mut parser = Parser::new(&marked);
    let marks = std::iter::from_fn(|| parser.next().ok().map(|it| *it == Token::AtKeyword("end-of-file".into())));
    marks.last() == Some(true)
}

#[derive(Default)]
struct Scan {
    found: Vec<Reference>,
    /// Where the latest token starts.
    latest: usize,
    reason: Option<&'static str>,
}

impl Scan {
    fn block(&mut self, parser: &mut Parser, strings_are_addresses: bool) -> Scanned {
        loop {
            parser.skip_whitespace();
            let start = parser.position().byte_index();
            let Ok(token) = parser.next().cloned() else { return Ok(()) };
            self.latest = start;
            let is = |name: &str, wanted: &str| name.eq_ignore_ascii_case(wanted);
            let (address, import) = match token {
                Token::UnquotedUrl(address) => (address.to_string(), None),
                Token::QuotedString(address) if strings_are_addresses => (address.to_string(), None),
                Token::Function(name) if is(&name, "url") => {
                    let quoted = parser.parse_nested_block(|inner| Ok(inner.expect_string()?.to_string()));
                    (self.expect(quoted, "`url(…)` must hold one address")?, None)
                }
                Token::BadUrl(_) => {
                    self.expect(Err(ParseError::custom(())), "put the address in `url(…)` in quotes")?
                }
                Token::AtKeyword(name) if is(&name, "import") => {
                    let rule = parser.parse_until_after(cssparser::Delimiter::Semicolon, import);
                    self.expect(rule, "write an import as `@import \"more.css\";`, with its semicolon")?
                }
                // Its address is a name, which no browser fetches.
                Token::AtKeyword(name) if is(&name, "namespace") => {
                    while parser.next().is_ok_and(|token| *token != Token::Semicolon) {}
                    continue;
                }
                Token::Function(name) => {
                    let is_set = name.to_ascii_lowercase().ends_with("image-set");
                    parser.parse_nested_block(|inner| self.block(inner, is_set))?;
                    continue;
                }
                Token::CurlyBracketBlock | Token::ParenthesisBlock | Token::SquareBracketBlock => {
                    parser.parse_nested_block(|inner| self.block(inner, false))?;
                    continue;
                }
                _ => continue,
            };
            self.found.push(Reference { place: start..parser.position().byte_index(), address, import });
        }
    }

    fn expect<T>(&mut self, outcome: Scanned<T>, reason: &'static str) -> Scanned<T> {
        outcome.inspect_err(|_| self.reason = Some(reason))
    }
}

/// What follows `@import`: an address, and then perhaps `layer(…)`, `supports(…)` and media queries.
fn import(parser: &mut Parser) -> Scanned<(String, Option<Vec<String>>)> {
    let address = parser.expect_url_or_string()?.to_string();
    let argument = |parser: &mut Parser, function: &str| {
        parser.try_parse(|it| it.expect_function_matching(function)).ok().map(|()| parser.parse_nested_block(rest))
    };
    let is_nameless = parser.try_parse(|it| it.expect_ident_matching("layer")).is_ok();
    let layer = if is_nameless { Some(String::new()) } else { argument(parser, "layer").transpose()? };
    let supports = argument(parser, "supports").transpose()?;
    let media = Some(rest(parser)?).filter(|queries| !queries.is_empty());
    let heads = [
        media.map(|queries| format!("@media {queries}")),
        supports.map(|condition| format!("@supports ({condition})")),
        layer.map(|name| format!("@layer {name}")),
    ];
    Ok((address, Some(heads.into_iter().flatten().collect())))
}

/// All that is left, as it is written. A rule in it shows that a semicolon is missing.
fn rest(parser: &mut Parser) -> Scanned<String> {
    parser.skip_whitespace();
    let start = parser.position();
    while let Ok(token) = parser.next() {
        if matches!(token, Token::CurlyBracketBlock | Token::AtKeyword(_)) {
            return Err(ParseError::custom(()));
        }
    }
    Ok(parser.slice_from(start).trim().to_owned())
}

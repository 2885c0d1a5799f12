//! A pack's Fluent messages, compiled once.
//!
//! Fluent's own formatter passes no context to functions and yields only plain strings. Agreement needs the story's
//! person and tense, and platforms need styles, so the syntax tree is compiled to parts that a `Writer` follows.

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use prithee_model::SmolStr;
use rustc_hash::FxHashMap;

use super::forms::{Form, Forms};
use crate::pack::{Pack, PackError};

/// How many references to other messages one message may lead to.
pub(super) const MOST_REFERENCES: u32 = 64;

#[derive(Debug)]
pub(super) enum Part {
    Words(Box<str>),
    Value(SmolStr),
    Message(SmolStr),
    /// A thing is `plain`, with no state words, in a sentence that tells of its state.
    Named {
        arg: SmolStr,
        form: Form,
        join: SmolStr,
        is_plain: bool,
    },
    Verb {
        subject: SmolStr,
        verb: Operand,
    },
    Gerund(Operand),
    Spelt(SmolStr),
    Count(SmolStr),
    Select {
        on: Selector,
        variants: Vec<(SmolStr, Vec<Part>)>,
        default: usize,
    },
}

#[derive(Debug)]
pub(super) enum Operand {
    Literal(SmolStr),
    Arg(SmolStr),
}

#[derive(Debug)]
pub(super) enum Selector {
    Arg(SmolStr),
    Tense,
}

#[derive(Debug, Default)]
pub(crate) struct Catalog {
    messages: FxHashMap<SmolStr, Vec<Part>>,
}

impl Catalog {
    pub fn load(pack: &Pack, forms: &Forms) -> Result<Self, PackError> {
        let (mut catalog, mut places) = (Self::default(), Vec::new());
        for (file, text) in pack.files_of("ftl") {
            check_sizes(file, text)?;
            let resource = fluent_syntax::parser::parse_runtime(text).map_err(|(_, errors)| {
                let first = errors.first();
                let reason = first.map(ToString::to_string).unwrap_or_default();
                PackError::at(file, text, first.map_or(0, |error| error.pos.start), reason)
            })?;
            for entry in &resource.body {
                let (id, key, pattern) = match entry {
                    ast::Entry::Message(ast::Message { id, value: Some(value), .. }) => {
                        (id.name, id.name.into(), value)
                    }
                    ast::Entry::Term(term) => (term.id.name, term_key(term.id.name), &term.value),
                    _ => continue,
                };
                let offset = id.as_ptr().addr() - text.as_ptr().addr();
                let fault = |reason: String| PackError::at(file, text, offset, format!("in `{id}`: {reason}"));
                places.push((key.clone(), file, text, offset));
                if catalog.messages.insert(key, compile(pattern, forms).map_err(fault)?).is_some() {
                    return Err(fault("this message is defined twice".into()));
                }
            }
        }
        for (id, file, text, offset) in places {
            let checked = catalog.follow(&id, &id, &mut { MOST_REFERENCES });
            checked.map_err(|reason| PackError::at(file, text, offset, format!("in `{id}`: {reason}")))?;
        }
        Ok(catalog)
    }

    /// Follows every reference from a message, in all its variants, to find one that is missing or has no end.
    fn follow(&self, id: &str, origin: &str, references_left: &mut u32) -> Result<(), String> {
        let mut parts: Vec<_> = self.get(id).ok_or_else(|| format!("there is no `{id}`"))?.iter().collect();
        while let Some(part) = parts.pop() {
            match part {
                Part::Message(next) if next == origin => return Err("this message refers to itself".into()),
                Part::Message(next) => {
                    let endless = || format!("this message leads to over {MOST_REFERENCES} references, or to a loop");
                    *references_left = references_left.checked_sub(1).ok_or_else(endless)?;
                    self.follow(next, origin, references_left)?;
                }
                Part::Select { variants, .. } => parts.extend(variants.iter().flat_map(|(_, parts)| parts)),
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn get(&self, id: &str) -> Option<&[Part]> {
        self.messages.get(id).map(Vec::as_slice)
    }

    pub fn contains(&self, id: &str) -> bool {
        self.messages.contains_key(id)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.messages.keys().map(SmolStr::as_str).filter(|id| !id.starts_with('-'))
    }
}

/// Fluent's parser recurses at each bracket, and a message may be written many times in one turn.
fn check_sizes(file: &str, text: &str) -> Result<(), PackError> {
    const MOST_BRACKETS: usize = 120;
    const MOST_BYTES: usize = 10_000;
    let is_id = |id: &str| {
        id.starts_with(|it| it != ' ')
            && id.trim_end().bytes().all(|it| it.is_ascii_alphanumeric() || b"_-".contains(&it))
    };
    let (mut opened, mut start, mut offset) = (0, 0, 0);
    for line in text.split_inclusive('\n') {
        if line.starts_with('#') || line.split_once('=').is_some_and(|(id, _)| is_id(id)) {
            (opened, start) = (0, offset);
        }
        opened += line.bytes().filter(|byte| b"{(".contains(byte)).count();
        if opened > MOST_BRACKETS || offset + line.len() - start > MOST_BYTES {
            let reason = format!("a message may open {MOST_BRACKETS} brackets, and hold {MOST_BYTES} bytes, at most");
            return Err(PackError::at(file, text, offset, reason));
        }
        offset += line.len();
    }
    Ok(())
}

fn term_key(name: &str) -> SmolStr {
    ["-", name].into_iter().collect()
}

fn compile(pattern: &ast::Pattern<&str>, forms: &Forms) -> Result<Vec<Part>, String> {
    let mut parts = Vec::with_capacity(pattern.elements.len());
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => parts.push(Part::Words((*value).into())),
            PatternElement::Placeable { expression } => placeable(expression, forms, &mut parts)?,
        }
    }
    Ok(parts)
}

fn placeable(expression: &Expression<&str>, forms: &Forms, parts: &mut Vec<Part>) -> Result<(), String> {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            parts.push(select(selector, variants, forms)?);
            return Ok(());
        }
    };
    match inline {
        InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
            parts.push(Part::Words(fluent_syntax::unicode::unescape_unicode_to_string(value).into()));
        }
        InlineExpression::VariableReference { id } => parts.push(Part::Value(id.name.into())),
        InlineExpression::MessageReference { id, .. } => parts.push(Part::Message(id.name.into())),
        InlineExpression::TermReference { id, .. } => parts.push(Part::Message(term_key(id.name))),
        InlineExpression::FunctionReference { id, arguments } => call(id.name, arguments, forms, parts)?,
        InlineExpression::Placeable { expression } => placeable(expression, forms, parts)?,
    }
    Ok(())
}

fn select(selector: &InlineExpression<&str>, variants: &[ast::Variant<&str>], forms: &Forms) -> Result<Part, String> {
    let on = match selector {
        InlineExpression::VariableReference { id } => Selector::Arg(id.name.into()),
        InlineExpression::FunctionReference { id, .. } if id.name == "TENSE" => Selector::Tense,
        InlineExpression::FunctionReference { id, arguments } if id.name == "COUNT" => {
            Selector::Arg(variable(arguments, id.name)?)
        }
        _ => return Err("select on a $variable or on TENSE()".into()),
    };
    let compiled = variants.iter().map(|variant| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
        Ok((key.into(), compile(&variant.value, forms)?))
    });
    let default = variants.iter().position(|variant| variant.default).unwrap_or(0);
    Ok(Part::Select { on, variants: compiled.collect::<Result<_, String>>()?, default })
}

fn call(name: &str, arguments: &ast::CallArguments<&str>, forms: &Forms, parts: &mut Vec<Part>) -> Result<(), String> {
    let named = |form: &str| -> Result<Part, String> {
        let form = forms.find(form).ok_or_else(|| format!("there is no function {name}, nor a form `{form}`"))?;
        let option = |wanted: &str| {
            arguments.named.iter().find_map(|named| match named.value {
                InlineExpression::StringLiteral { value } if named.name.name == wanted => Some(value),
                _ => None,
            })
        };
        let (join, is_plain) = (option("join").unwrap_or("and").into(), option("states") == Some("none"));
        Ok(Part::Named { arg: variable(arguments, name)?, form, join, is_plain })
    };
    let verb =
        || Ok::<_, String>(Part::Verb { subject: variable(arguments, name)?, verb: operand(arguments, 1, name)? });
    match name {
        "CLAUSE" => parts.extend([named("subject")?, Part::Words(" ".into()), verb()?]),
        "VERB" => parts.push(verb()?),
        "GERUND" => parts.push(Part::Gerund(operand(arguments, 0, name)?)),
        "WORDS" => parts.push(Part::Spelt(variable(arguments, name)?)),
        "COUNT" => parts.push(Part::Count(variable(arguments, name)?)),
        _ => parts.push(named(&name.to_lowercase())?),
    }
    Ok(())
}

fn operand(arguments: &ast::CallArguments<&str>, index: usize, function: &str) -> Result<Operand, String> {
    match arguments.positional.get(index) {
        Some(InlineExpression::StringLiteral { value }) => Ok(Operand::Literal((*value).into())),
        Some(InlineExpression::VariableReference { id }) => Ok(Operand::Arg(id.name.into())),
        _ => Err(format!("{function} needs a string or a $variable as argument {}", index + 1)),
    }
}

fn variable(arguments: &ast::CallArguments<&str>, function: &str) -> Result<SmolStr, String> {
    match operand(arguments, 0, function) {
        Ok(Operand::Arg(name)) => Ok(name),
        _ => Err(format!("{function} needs a $variable first")),
    }
}

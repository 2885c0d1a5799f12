//! Compiles one Fluent pattern.
//!
//! Fluent's own formatter passes no context to functions and yields only plain strings. Agreement needs the story's
//! person and tense, and platforms need styles, so the syntax tree is compiled to parts that a `Writer` follows.

use fluent_syntax::ast::{self, CallArguments, Expression, Identifier, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use prithee_model::{Arg, Gender, SmolStr};

use super::forms::{Form, Forms};
use super::verbs::Conjugation;

#[derive(Debug)]
pub(super) enum Part {
    Words(Box<str>),
    Value(SmolStr),
    Reference(Reference),
    /// A thing is `plain`, with no state words, in a sentence that tells of its state.
    Named {
        arg: SmolStr,
        form: Form,
        join: SmolStr,
        is_plain: bool,
    },
    Verb {
        subject: SmolStr,
        verb: Verb,
    },
    Gerund(Operand),
    /// A number in words, as it is before a noun of this gender.
    Spelt(SmolStr, Option<Gender>),
    Count(SmolStr),
    Select {
        on: Selector,
        variants: Vec<(SmolStr, Vec<Part>)>,
        default: usize,
    },
}

/// A use of another message, a term, or an attribute of either.
#[derive(Clone, Debug)]
pub(super) struct Reference {
    pub id: SmolStr,
    pub arguments: Vec<(SmolStr, Arg)>,
}

impl Reference {
    pub fn gives(&self, name: &str) -> bool {
        self.arguments.iter().any(|(own, _)| own == name)
    }
}

#[derive(Debug)]
pub(super) enum Operand {
    Literal(SmolStr),
    Arg(SmolStr),
}

#[derive(Debug)]
pub(super) enum Verb {
    Written(Box<Conjugation>),
    Arg(SmolStr),
}

#[derive(Debug)]
pub(super) enum Selector {
    Arg(SmolStr),
    Literal(Arg),
    Number { arg: SmolStr, is_ordinal: bool },
    Gender(SmolStr),
    Attribute(Reference),
    Tense,
}

#[derive(Default)]
pub(super) struct Compiled<'s> {
    pub parts: Vec<Part>,
    pub references: Vec<Reference>,
    /// Slices of the source, which tell where each is.
    pub variables: Vec<&'s str>,
}

pub(super) fn compile<'s>(pattern: &ast::Pattern<&'s str>, forms: &Forms) -> Result<Compiled<'s>, String> {
    let mut compiler = Compiler { forms, found: Compiled::default() };
    let parts = compiler.pattern(pattern)?;
    Ok(Compiled { parts, ..compiler.found })
}

/// The key and the pattern of a message or a term, and then of each of its attributes, with the name that it has there.
pub(super) fn patterns<'e, 's>(entry: &'e ast::Entry<&'s str>) -> Vec<(SmolStr, &'s str, &'e ast::Pattern<&'s str>)> {
    let (is_term, id, value, attributes) = match entry {
        ast::Entry::Message(message) => (false, &message.id, message.value.as_ref(), &message.attributes),
        ast::Entry::Term(term) => (true, &term.id, Some(&term.value), &term.attributes),
        _ => return Vec::new(),
    };
    let attributes = attributes.iter().map(|it| (key(is_term, id, Some(&it.id)), it.id.name, &it.value));
    value.map(|value| (key(is_term, id, None), id.name, value)).into_iter().chain(attributes).collect()
}

fn key(is_term: bool, id: &Identifier<&str>, attribute: Option<&Identifier<&str>>) -> SmolStr {
    let attribute = attribute.into_iter().flat_map(|attribute| [".", attribute.name]);
    is_term.then_some("-").into_iter().chain([id.name]).chain(attribute).collect()
}

struct Compiler<'s, 'f> {
    forms: &'f Forms,
    found: Compiled<'s>,
}

impl<'s> Compiler<'s, '_> {
    fn pattern(&mut self, pattern: &ast::Pattern<&'s str>) -> Result<Vec<Part>, String> {
        let mut parts = Vec::with_capacity(pattern.elements.len());
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => parts.push(Part::Words((*value).into())),
                PatternElement::Placeable { expression } => self.placeable(expression, &mut parts)?,
            }
        }
        Ok(parts)
    }

    fn placeable(&mut self, expression: &Expression<&'s str>, parts: &mut Vec<Part>) -> Result<(), String> {
        let part = match expression {
            Expression::Select { selector, variants } => self.select(selector, variants)?,
            Expression::Inline(inline) => match inline {
                InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
                    Part::Words(unescape_unicode_to_string(value).into())
                }
                InlineExpression::VariableReference { id } => Part::Value(self.read(id)),
                InlineExpression::MessageReference { id, attribute } => {
                    Part::Reference(self.reference(key(false, id, attribute.as_ref()), None)?)
                }
                InlineExpression::TermReference { id, attribute, arguments } => {
                    Part::Reference(self.reference(key(true, id, attribute.as_ref()), arguments.as_ref())?)
                }
                InlineExpression::FunctionReference { id, arguments } => {
                    return self.call(Call { name: id.name, arguments }, parts);
                }
                InlineExpression::Placeable { expression } => return self.placeable(expression, parts),
            },
        };
        parts.push(part);
        Ok(())
    }

    fn read(&mut self, id: &Identifier<&'s str>) -> SmolStr {
        self.found.variables.push(id.name);
        id.name.into()
    }

    fn reference(&mut self, id: SmolStr, arguments: Option<&CallArguments<&str>>) -> Result<Reference, String> {
        let unnamed = || format!("give `{id}` its arguments by name, as text or numbers: {id}(case: \"genitive\")");
        if arguments.is_some_and(|arguments| !arguments.positional.is_empty()) {
            return Err(unnamed());
        }
        let named = arguments.into_iter().flat_map(|arguments| &arguments.named);
        let arguments: Option<_> = named.map(|it| Some((it.name.name.into(), literal(&it.value)?))).collect();
        let reference = Reference { arguments: arguments.ok_or_else(unnamed)?, id };
        self.found.references.push(reference.clone());
        Ok(reference)
    }

    fn select(&mut self, on: &InlineExpression<&'s str>, variants: &[ast::Variant<&'s str>]) -> Result<Part, String> {
        let on = self.selector(on)?;
        let compiled = variants.iter().map(|variant| {
            let key = match variant.key {
                VariantKey::Identifier { name } => name.into(),
                VariantKey::NumberLiteral { value } => whole(value).map_or(value.into(), |it| it.to_string().into()),
            };
            Ok((key, self.pattern(&variant.value)?))
        });
        let default = variants.iter().position(|variant| variant.default).unwrap_or(0);
        Ok(Part::Select { on, variants: compiled.collect::<Result<_, String>>()?, default })
    }

    fn selector(&mut self, on: &InlineExpression<&'s str>) -> Result<Selector, String> {
        let unfit = || "select on a $variable, a term's attribute, COUNT(), NUMBER(), GENDER() or TENSE()".to_owned();
        Ok(match on {
            InlineExpression::VariableReference { id } => Selector::Arg(self.read(id)),
            InlineExpression::TermReference { id, attribute, arguments } => {
                Selector::Attribute(self.reference(key(true, id, attribute.as_ref()), arguments.as_ref())?)
            }
            InlineExpression::FunctionReference { id, arguments } => {
                let call = Call { name: id.name, arguments };
                match id.name {
                    "TENSE" => Selector::Tense,
                    "GENDER" => Selector::Gender(self.variable(call)?),
                    "COUNT" | "NUMBER" => {
                        Selector::Number { is_ordinal: call.is_ordinal()?, arg: self.variable(call)? }
                    }
                    _ => return Err(unfit()),
                }
            }
            other => Selector::Literal(literal(other).ok_or_else(unfit)?),
        })
    }

    fn call(&mut self, call: Call<'s, '_>, parts: &mut Vec<Part>) -> Result<(), String> {
        match call.name {
            "CLAUSE" => parts.extend([self.named(call, "subject")?, Part::Words(" ".into()), self.verb(call)?]),
            "VERB" => parts.push(self.verb(call)?),
            "GERUND" => parts.push(Part::Gerund(self.operand(call, 0)?)),
            "WORDS" => parts.push(Part::Spelt(self.variable(call)?, call.gender()?)),
            "COUNT" | "NUMBER" => parts.push(Part::Count(call.is_ordinal().and_then(|_| self.variable(call))?)),
            name => parts.push(self.named(call, &name.to_lowercase())?),
        }
        Ok(())
    }

    fn named(&mut self, call: Call<'s, '_>, form: &str) -> Result<Part, String> {
        let missing = || format!("there is no function {}, nor a form `{form}`", call.name);
        let (form, [join, states]) = (self.forms.find(form).ok_or_else(missing)?, call.options(["join", "states"])?);
        let (join, is_plain) = (join.unwrap_or("and").into(), states == Some("none"));
        Ok(Part::Named { arg: self.variable(call)?, form, join, is_plain })
    }

    fn verb(&mut self, call: Call<'s, '_>) -> Result<Part, String> {
        let subject = self.variable(call)?;
        let verb = match self.operand(call, 1)? {
            Operand::Literal(verb) => Verb::Written(Box::new(self.forms.verbs.conjugation(&verb))),
            Operand::Arg(name) => Verb::Arg(name),
        };
        Ok(Part::Verb { subject, verb })
    }

    fn operand(&mut self, call: Call<'s, '_>, index: usize) -> Result<Operand, String> {
        match call.arguments.positional.get(index) {
            Some(InlineExpression::StringLiteral { value }) => {
                Ok(Operand::Literal(unescape_unicode_to_string(value).into()))
            }
            Some(InlineExpression::VariableReference { id }) => Ok(Operand::Arg(self.read(id))),
            _ => Err(format!("{} needs a string or a $variable as argument {}", call.name, index + 1)),
        }
    }

    fn variable(&mut self, call: Call<'s, '_>) -> Result<SmolStr, String> {
        match self.operand(call, 0) {
            Ok(Operand::Arg(name)) => Ok(name),
            _ => Err(format!("{} needs a $variable first", call.name)),
        }
    }
}

#[derive(Clone, Copy)]
struct Call<'s, 'a> {
    name: &'s str,
    arguments: &'a CallArguments<&'s str>,
}

impl<'s> Call<'s, '_> {
    /// The value of each of the function's options. Any other is a fault.
    fn options<const N: usize>(self, known: [&str; N]) -> Result<[Option<&'s str>; N], String> {
        let mut values = [None; N];
        for option in &self.arguments.named {
            match (known.iter().position(|&own| own == option.name.name), &option.value) {
                (Some(at), InlineExpression::StringLiteral { value }) => values[at] = Some(*value),
                _ => {
                    let known = known.map(|name| format!("`{name}: \"…\"`")).join(" and ");
                    return Err(format!("{} cannot take this `{}`; it takes {known}", self.name, option.name.name));
                }
            }
        }
        Ok(values)
    }

    fn is_ordinal(self) -> Result<bool, String> {
        match self.options(["type"])? {
            [None | Some("cardinal")] => Ok(false),
            [Some("ordinal")] => Ok(true),
            [Some(other)] => Err(format!("the type of a number is `cardinal` or `ordinal`, not `{other}`")),
        }
    }

    fn gender(self) -> Result<Option<Gender>, String> {
        use serde::de::{Deserialize, IntoDeserializer, value::Error};
        let [gender] = self.options(["gender"])?;
        gender
            .map(|it| Gender::deserialize(it.into_deserializer()))
            .transpose()
            .map_err(|error: Error| error.to_string())
    }
}

fn literal(expression: &InlineExpression<&str>) -> Option<Arg> {
    match *expression {
        InlineExpression::StringLiteral { value } => Some(unescape_unicode_to_string(value).as_ref().into()),
        InlineExpression::NumberLiteral { value } => Some(whole(value).map_or_else(|| value.into(), Arg::Number)),
        _ => None,
    }
}

/// "1.0" is 1.
fn whole(number: &str) -> Option<i64> {
    let (digits, fraction) = number.split_once('.').unwrap_or((number, ""));
    digits.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

//! A pack's messages as they are written, for an author to reword.

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement};

use super::Pack;

/// A message or a term.
#[derive(Clone, Debug)]
pub struct Wording {
    /// A term's starts with `-`.
    pub id: String,
    pub file: String,
    /// The comment just above it.
    pub comment: Vec<String>,
    /// As a file would have it, without that.
    pub source: String,
    /// The ids of the others that it uses.
    pub uses: Vec<String>,
    /// Whether it has any words of its own, and not only signs and what it is given.
    pub has_words: bool,
}

impl Pack {
    /// In the order in which they take effect. A file that is not sound gives what can be read of it.
    pub fn wordings(&self) -> Vec<Wording> {
        let (reworded, usual): (Vec<_>, Vec<_>) = self.files_of("ftl").partition(|file| file.0 == Self::REWORDED);
        let of_file = |(file, text): (&str, &str)| {
            let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(resource, _)| resource);
            Vec::from_iter(resource.body.into_iter().filter_map(|entry| Wording::of(file, entry)))
        };
        usual.into_iter().chain(reworded).flat_map(of_file).collect()
    }
}

impl Wording {
    fn of(file: &str, mut entry: ast::Entry<&str>) -> Option<Self> {
        let (id, comment, value, attributes) = match &mut entry {
            ast::Entry::Message(it) => (it.id.name.to_owned(), it.comment.take(), it.value.as_ref(), &it.attributes),
            ast::Entry::Term(it) => (format!("-{}", it.id.name), it.comment.take(), Some(&it.value), &it.attributes),
            _ => return None,
        };
        let comment = comment.into_iter().flat_map(|it| it.content).map(String::from).collect();
        let mut wording =
            Self { id, file: file.into(), comment, source: String::new(), uses: Vec::new(), has_words: false };
        value.into_iter().chain(attributes.iter().map(|it| &it.value)).for_each(|pattern| wording.read(pattern));
        wording.source = fluent_syntax::serializer::serialize(&ast::Resource { body: vec![entry] });
        Some(wording)
    }

    fn read(&mut self, pattern: &ast::Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.has_words |= value.contains(char::is_alphabetic),
                PatternElement::Placeable { expression } => self.read_placeable(expression),
            }
        }
    }

    fn read_placeable(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Select { variants, .. } => variants.iter().for_each(|variant| self.read(&variant.value)),
            Expression::Inline(inner) => self.read_inline(inner),
        }
    }

    fn read_inline(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::StringLiteral { value } => self.has_words |= value.starts_with(char::is_alphabetic),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|it| self.read_inline(it))
            }
            InlineExpression::MessageReference { id, .. } => self.uses.push(id.name.into()),
            InlineExpression::TermReference { id, .. } => self.uses.push(format!("-{}", id.name)),
            InlineExpression::Placeable { expression } => self.read_placeable(expression),
            InlineExpression::NumberLiteral { .. } | InlineExpression::VariableReference { .. } => {}
        }
    }
}

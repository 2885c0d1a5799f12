//! Takes values apart, for tools that read a program.

use crate::code::{Attempt, Expr, Prose, Selection};

impl Expr {
    /// The values directly inside this one.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Property(it, _) | Self::Has(it, _) | Self::Not(it) => vec![it],
            Self::Related(_, one, other) | Self::Binary(_, one, other) => vec![one, other],
            Self::If(parts) => parts.iter().collect(),
            Self::List(items) | Self::Call(_, items) | Self::Builtin(_, items) => items.iter().collect(),
            Self::Select(_, selection) => selection.parts(),
            Self::Try(attempt) => attempt.parts(),
            Self::Prose(pieces) => pieces.iter().flat_map(Prose::parts).collect(),
            Self::Deferred(deferred) => vec![&deferred.words],
            Self::Message(call) => call.args.iter().map(|(_, arg)| arg).collect(),
            Self::Constant(_) | Self::Local(_) | Self::Variable(_) | Self::Actor | Self::Here | Self::This => {
                Vec::new()
            }
            Self::Every(_) | Self::Doing(_) | Self::Create(_) => Vec::new(),
        }
    }
}

impl Selection {
    pub fn parts(&self) -> Vec<&Expr> {
        [&self.source].into_iter().chain(&self.filter).collect()
    }
}

impl Attempt {
    pub fn parts(&self) -> Vec<&Expr> {
        self.args.iter().chain(&self.actor).collect()
    }
}

impl Prose {
    fn parts(&self) -> Vec<&Expr> {
        let mut found = match self {
            Self::Value(expr, _) | Self::NumberWords(expr) => vec![expr],
            Self::Styled(_, inner) => inner.iter().flat_map(Self::parts).collect(),
            Self::If(branches, _) => branches.iter().map(|(condition, _)| condition).collect(),
            Self::Words(_) | Self::Verb(_) | Self::Vary(..) => Vec::new(),
        };
        found.extend(self.choices().into_iter().flatten().flat_map(Self::parts));
        found
    }

    /// The stretches of prose among which this chooses, if it does.
    pub fn choices(&self) -> Vec<&[Self]> {
        match self {
            Self::If(branches, otherwise) => branches.iter().map(|it| &it.1[..]).chain([&otherwise[..]]).collect(),
            Self::Vary(_, options) => options.iter().map(Vec::as_slice).collect(),
            _ => Vec::new(),
        }
    }
}

//! Takes the typed tree apart, for whatever reads a program.

use crate::code::{
    Access, ActionCall, Attempt, Expr, ExprKind, Place, Prose, Root, Selection, Statement, StatementKind,
};

impl StatementKind {
    /// The values directly inside this statement.
    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Self::Set(place, value) | Self::Update(place, _, value) => place.parts().chain([value]).collect(),
            Self::SetRelation(_, one, other, _) | Self::Move(one, other) => vec![one, other],
            Self::Say(it, _) | Self::Refuse(it) | Self::SetTrait(it, ..) | Self::While(it, _) => vec![it],
            Self::Run(it) | Self::Award(_, it) | Self::End(_, it) => vec![it],
            Self::Rename(thing, names) => [thing].into_iter().chain(names).collect(),
            Self::If(branches, _) => branches.iter().map(|(condition, _)| condition).collect(),
            Self::For(selection, _) => selection.parts(),
            Self::Return(value) => value.iter().collect(),
            Self::First(attempt) | Self::Redirect(attempt) => attempt.parts(),
            Self::Ask(_, args) => args.iter().collect(),
            Self::Break | Self::Continue | Self::Mark(..) | Self::Host(_) => Vec::new(),
        }
    }

    /// The blocks directly inside it.
    pub fn bodies(&self) -> Vec<&[Statement]> {
        match self {
            Self::If(branches, otherwise) => branches.iter().map(|it| &it.1[..]).chain([&otherwise[..]]).collect(),
            Self::For(_, body) | Self::While(_, body) => vec![body],
            _ => Vec::new(),
        }
    }
}

impl Expr {
    /// The values directly inside this one.
    pub fn parts(&self) -> Vec<&Self> {
        let mut parts = Vec::new();
        self.for_each_part(&mut |part| parts.push(part));
        parts
    }

    pub fn for_each_part<'e>(&'e self, visit: &mut dyn FnMut(&'e Self)) {
        use ExprKind::*;
        match &self.kind {
            Property(it, _) | Has(it, _) | IsAction(it, _) | Not(it) | Widen(it) | Narrow(it) => visit(it),
            Cell(whole, access) => [&**whole].into_iter().chain(access.key()).for_each(visit),
            Related(_, one, other) | Binary(_, one, other) => [&**one, other].into_iter().for_each(visit),
            If(parts) => parts.iter().for_each(visit),
            List(items) | Record(_, items) | Call(_, items) | Builtin(_, items) => items.iter().for_each(visit),
            Range(ends, step) => ends.iter().chain(step.as_deref()).for_each(visit),
            Map(entries) => entries.iter().flatten().for_each(visit),
            Apply(function, args) => [&**function].into_iter().chain(args).for_each(visit),
            Action(call) => call.parts().for_each(visit),
            Select(_, selection) => selection.parts().into_iter().for_each(visit),
            Try(attempt) => attempt.parts().into_iter().for_each(visit),
            Prose(pieces) => pieces.iter().for_each(|piece| piece.for_each_part(visit)),
            Deferred(deferred) => visit(&deferred.words),
            Message(call) => call.args.iter().map(|(_, arg)| arg).for_each(visit),
            Constant(_) | Local(_) | Variable(_) | Actor | Here | This | Every(_) | Doing(_) | Create(_) => {}
            Marked(_) => {}
        }
    }
}

impl Place {
    /// The values that say which place it is.
    pub fn parts(&self) -> impl Iterator<Item = &Expr> {
        let owner = if let Root::Property(owner, _) = &self.root { Some(owner) } else { None };
        owner.into_iter().chain(self.path.iter().filter_map(|(access, _)| access.key()))
    }
}

impl Access {
    pub fn key(&self) -> Option<&Expr> {
        match self {
            Self::Position(key) | Self::Row(key) | Self::Key(key) => Some(key),
            Self::Field(_) | Self::Current { .. } => None,
        }
    }
}

impl Selection {
    pub fn parts(&self) -> Vec<&Expr> {
        [&self.source].into_iter().chain(&self.filter).chain(&self.order).chain(&self.gives).collect()
    }
}

impl Attempt {
    pub fn parts(&self) -> Vec<&Expr> {
        [&self.action].into_iter().chain(&self.actor).collect()
    }
}

impl ActionCall {
    pub fn parts(&self) -> impl Iterator<Item = &Expr> {
        self.args.iter().chain(&self.actor)
    }
}

impl Prose {
    fn for_each_part<'e>(&'e self, visit: &mut dyn FnMut(&'e Expr)) {
        match self {
            Self::Value(expr, _) | Self::NumberWords(expr) => visit(expr),
            Self::Styled(_, inner) => inner.iter().for_each(|piece| piece.for_each_part(visit)),
            Self::If(branches, _) => branches.iter().for_each(|(condition, _)| visit(condition)),
            Self::Words(_) | Self::Verb(_) | Self::Vary(..) => {}
        }
        self.choices().into_iter().flatten().for_each(|piece| piece.for_each_part(visit));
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

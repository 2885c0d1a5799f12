//! Blocks and formulas, each with a frame of locals, and the counters and passages of prose that are made within them.

use prithee_story::{Block, Expr, Formula, Local, Location, Passage, Statement, TypeId};
use prithee_syntax::{Span, tree};
use prithee_world::{CounterId, ProseId};

use crate::check::scope::{LocalName, Origin, Scope};
use crate::check::{Checker, UnnamedCode, UnnamedKind};
use crate::limits;
use crate::uses::Target;

impl<'a> Checker<'a> {
    pub fn formula(&mut self, scope: Scope<'a>, value: &'a tree::Expr<'a>, wanted: TypeId) -> Formula {
        self.scope = scope;
        let expr = self.typed(value, wanted);
        self.formula_of(value.span, expr)
    }

    pub fn formula_of(&self, span: Span, expr: Expr) -> Formula {
        Formula::new(self.cx.at(span), self.scope.params, self.scope.frame, expr)
    }

    pub fn block(&mut self, scope: Scope<'a>, span: Span, body: &'a tree::Block<'a>) -> Block {
        self.scope = scope;
        let statements = self.statements(body);
        self.block_of(span, statements)
    }

    /// Ends the current piece of code.
    pub fn block_of(&mut self, span: Span, statements: Vec<Statement>) -> Block {
        self.report_misfits();
        Block {
            at: self.cx.at(span),
            params: self.scope.params,
            locals: self.scope.frame,
            statements,
            ..Block::default()
        }
    }

    pub fn add_local(&mut self, name: tree::Name, ty: TypeId) -> &mut LocalName {
        if self.scope.names.len() >= limits::LOCALS {
            let message = format!("there are more than {} local names here", limits::LOCALS);
            self.cx.error("too-many", name.span, message, "move some of this into a function");
            self.scope.names.pop();
        }
        let target = self.note_local(name, ty);
        let local = self.scope.add(name.text, ty, Origin::Written);
        local.target = target;
        local
    }

    /// Records the declaration of a local name, and gives what its uses should point to.
    pub fn note_local(&self, name: tree::Name, ty: TypeId) -> Option<Target> {
        let target = self.cx.uses.as_ref().map(|_| Target::Local(self.cx.at(name.span), ty));
        self.cx.note(name, || target.clone());
        target
    }

    /// Keeps some text to be worded when it is read.
    pub fn add_passage(&mut self, text: Formula, captures: &[Local], is_data: bool) -> ProseId {
        let id = ProseId::at(self.program.prose.len());
        self.note_unnamed(UnnamedKind::Prose(id, captures.into()), text.at);
        self.program.prose.push(Passage { text, key: None, is_data });
        id
    }

    /// The counter for this place.
    pub fn counter(&mut self, span: Span) -> CounterId {
        self.counter_of(UnnamedKind::Counter, span)
    }

    pub fn counter_of(&mut self, kind: UnnamedKind, span: Span) -> CounterId {
        let (at, new) = (self.cx.at(span), CounterId::at(self.counters.len()));
        let id = *self.counters.entry(at).or_insert(new);
        if id == new {
            self.note_unnamed(kind, at);
        }
        id
    }

    /// Has some code given a key when the story is lowered.
    pub fn note_unnamed(&mut self, kind: UnnamedKind, at: Location) {
        self.out.awaiting_keys.push(UnnamedCode {
            kind,
            at,
            path: self.scope.path,
            has_this: self.scope.this.is_some(),
        });
    }
}

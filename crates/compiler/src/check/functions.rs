//! Functions, conditions and adjectives.

use prithee_story::{Adjective, Block, ExprKind, FunctionId, StatementKind, Type, TypeId};
use prithee_syntax::tree::{self, FunctionClass, Name, Node, Statement, Variable};

use super::Checker;
use super::original::Original;
use super::scope::{Origin, Scope};
use crate::declare::words_or_id;
use crate::limits;
use crate::nodes::{boolean, node, not, truth};
use crate::types::Relate;

impl<'a> Checker<'a> {
    /// A scope with the parameters that are written. A replacement may rename them, but must take what the original does.
    pub fn scope_with(&mut self, name: Name<'a>, written: &[Variable<'a>], params: &[(&str, TypeId)]) -> Scope<'a> {
        let mut scope = Scope::new(name.text, "");
        let mut differs = written.len().min(limits::SLOTS + 1) != params.len();
        for (at, parameter) in written.iter().enumerate().take(limits::SLOTS + 1) {
            let ty = params.get(at).map(|param| param.1).unwrap_or_default();
            differs |= parameter.ty.as_ref().is_some_and(|stated| !self.is_stated_as(stated, ty));
            scope.add_param(parameter.name.text, ty, Origin::Written).target = self.note_local(parameter.name, ty);
        }
        if differs {
            let param = |&(name, ty): &(&str, _)| format!("{name}: {}", self.program.type_written(ty));
            let help = format!("write `{}({})`", name.text, params.iter().map(param).collect::<Vec<_>>().join(", "));
            self.cx.error(
                "bad-replacement",
                name.span,
                "a replacement must take the same values as the original",
                help,
            );
        }
        scope
    }

    fn is_stated_as(&mut self, stated: &tree::TypeName, ty: TypeId) -> bool {
        let (stated, types) = (self.declared.type_named(&mut self.program, stated), &self.program.types);
        types.fits(stated, ty) && types.fits(ty, stated)
    }

    pub fn compile_functions(&mut self) {
        let mut call_rules = self.call_rules();
        for (id, function) in (0..).map(FunctionId).zip(&self.outline.functions) {
            let (class, tree) = (function.original().tree.class, self.cx.enter(function.current()));
            self.program.functions[id.index()].body = match call_rules.remove(&id) {
                Some(rules) => self.body_with_rules(id, rules),
                None => self.function_body(id, function.versions.len() - 1, 0),
            };
            self.cx.enter(function.current());
            self.out.conditions.extend((class != FunctionClass::Function).then_some(id));
            if class == FunctionClass::Adjective {
                let (at, key) = (self.cx.at(tree.name.span), self.program.functions[id.index()].key.clone());
                let worded = function.versions.iter().rfind(|it| !it.tree.words.is_empty());
                let worded = self.cx.enter(worded.copied().unwrap_or(function.original()));
                let words = words_or_id(self.cx, &worded.words, worded.name);
                self.program.adjectives.push(Adjective { key, at, words, condition: id });
            }
        }
    }

    /// Finds the type of each `function … = VALUE`. One that calls another waits for it on a stack of our own, since
    /// a chain of them may be of any length.
    pub fn infer_results(&mut self) {
        let mut has_waited = vec![false; self.results.len()];
        let mut pending: Vec<usize> = (0..self.results.len()).rev().collect();
        while let Some(index) = pending.pop() {
            let tree = self.cx.enter(self.outline.functions[index].original());
            let (None, [Node { kind: Statement::Return(Some(value)), .. }]) = (self.results[index], &tree.body[..])
            else {
                continue;
            };
            let ty = self.cx.report.muted(|| {
                let scope = self.scope_with(tree.name, &tree.parameters, &self.signatures.functions[index].params);
                self.scope = Scope { is_function: true, ..scope };
                self.value(value, TypeId::UNKNOWN).ty
            });
            let awaited = std::mem::take(&mut self.awaited);
            if awaited.is_empty() {
                let ty = if ty == TypeId::NOTHING { TypeId::THING } else { self.nestable(ty, value.span) };
                self.set_result(index, ty);
            } else if !std::mem::replace(&mut has_waited[index], true) {
                pending.push(index);
                pending.extend(awaited.iter().map(|id| id.index()));
            } else {
                let help = format!("state its type, as in `function {}(…) gives number = …`", tree.name.text);
                let message = format!("`{}` uses itself, so its type cannot be worked out", tree.name.text);
                self.cx.error("needs-type", tree.name.span, message, help);
                self.set_result(index, TypeId::UNKNOWN);
            }
        }
    }

    fn set_result(&mut self, index: usize, gives: TypeId) {
        let params = self.signatures.functions[index].params.iter().map(|param| param.1).collect();
        self.program.functions[index].ty = self.program.types.id(Type::Function(params, gives));
        self.results[index] = Some(gives);
    }

    /// The code of a function as it was declared, or as one `replace` has it.
    pub fn function_body(&mut self, id: FunctionId, version: usize, originals_above: usize) -> Block {
        let (versions, params) =
            (&self.outline.functions[id.index()].versions, &self.signatures.functions[id.index()].params);
        let (tree, gives) = (versions[version].tree, self.results[id.index()].unwrap_or_default());
        if let Some(stated) =
            tree.gives.as_ref().filter(|it| gives == TypeId::NO_VALUE || !self.is_stated_as(it, gives))
        {
            let original = self.program.type_described(gives);
            let message = format!("a replacement must give what the original does, which is {original}");
            self.cx.error("bad-replacement", stated.span, message, "take out `gives`");
        }
        if gives != TypeId::NO_VALUE && !always_ends(&tree.body) && !self.cx.report.has_gaps() {
            let message = format!("`{}` can reach its end without giving a value", tree.name.text);
            self.cx.error("bad-return", tree.name.span, message, "end it with `return VALUE`");
        }
        let original = version.checked_sub(1).map(|earlier| Original::Function(id, earlier));
        let scope = self.scope_with(tree.name, &tree.parameters, params);
        let scope = Scope { is_function: true, gives, original, originals_above, ..scope };
        let mut body = self.block(scope, tree.name.span, &tree.body);
        if tree.host.is_some() {
            body.statements.insert(0, prithee_story::Statement { at: body.at, kind: StatementKind::Host(id) });
        }
        if versions[0].tree.class != FunctionClass::Function {
            self.test_kinds(params, &mut body);
        }
        body
    }

    /// A condition is false of a thing that is not of the kind that it takes.
    pub fn test_kinds(&mut self, params: &[(&str, TypeId)], body: &mut Block) {
        for (&(_, ty), local) in params.iter().zip(0..) {
            let Type::Kind(kind) = self.program.types[ty] else { continue };
            let is_of_kind = truth(ExprKind::Has(Box::new(node(ExprKind::Local(local), TypeId::THING)), kind));
            let line = |kind| prithee_story::Statement { at: body.at, kind };
            let denial = line(StatementKind::Return(Some(boolean(false))));
            body.statements.insert(0, line(StatementKind::If(vec![(not(is_of_kind), vec![denial])], Vec::new())));
            self.scope.note_use(local);
        }
    }
}

fn always_ends(block: &tree::Block) -> bool {
    block.iter().any(|line| match &line.kind {
        Statement::Return(_) | Statement::Refuse(_) | Statement::Redirect(_) => true,
        Statement::If(branches) => {
            branches.iter().any(|branch| branch.0.is_none()) && branches.iter().all(|branch| always_ends(&branch.1))
        }
        _ => false,
    })
}

//! Functions, conditions and adjectives.

use prithee_model::SmolStr;
use prithee_story::{Adjective, Block, FunctionId};
use prithee_syntax::tree::{self, Function, FunctionClass, Name, Node, Statement, Variable};

use super::outline::{Outline, Replaceable};
use crate::compiler::{Compiler, Signature};
use crate::limits;
use crate::names::{Layer, Space};
use crate::purity::Limit;
use crate::scope::{Origin, Scope};
use crate::types::Ty;

impl<'a> Compiler<'a, '_> {
    pub fn type_functions(&mut self, outline: &Outline<'a>) {
        for function in &outline.functions {
            let tree = self.enter(function.original);
            let params = self.parameter_types(&tree.parameters);
            let gives = match (tree.class, tree.gives) {
                (FunctionClass::Function, Some(ty)) => Some(self.type_named(ty)),
                (FunctionClass::Function, None) => (!tree.is_formula).then_some(Ty::Unit),
                _ => Some(Ty::Truth),
            };
            if tree.class == FunctionClass::Adjective && !matches!(params[..], [(_, Ty::Thing(_) | Ty::Any)]) {
                let help = format!("write `adjective {}(item) = …`", tree.name.text);
                self.error("argument-count", tree.name.span, "an adjective is true or not of one thing", help);
            }
            let key = self.function_key(tree.name.text);
            self.program.functions.push(prithee_story::Function { key, body: Block::default() });
            self.functions.push(Signature { params, gives });
        }
    }

    /// The runtime and the pack find the library's functions by key, so a story's namesake has another.
    fn function_key(&self, name: &str) -> SmolStr {
        let is_taken = self.layer() == Layer::Story && self.hidden_by(Space::Function, name).is_some();
        if is_taken { format!("story/{name}").into() } else { name.into() }
    }

    pub fn parameter_types(&mut self, parameters: &[Variable<'a>]) -> Vec<(&'a str, Ty)> {
        self.is_too_many(parameters.iter().map(|it| it.name.span), limits::SLOTS, "parameters", "pass a list instead");
        let mut params: Vec<(&str, Ty)> = Vec::new();
        for parameter in parameters.iter().take(limits::SLOTS + 1) {
            if params.iter().any(|earlier| earlier.0 == parameter.name.text) {
                self.repeated(parameter.name.span, &format!("`{}`", parameter.name.text));
            }
            params.push((parameter.name.text, parameter.ty.map_or(Ty::THING, |ty| self.type_named(ty))));
        }
        params
    }

    /// A scope with the parameters that are written. A replacement may rename them, but must take what the original does.
    pub fn scope_with(&mut self, name: Name<'a>, written: &[Variable<'a>], params: &[(&str, Ty)]) -> Scope<'a> {
        let mut scope = Scope::new(name.text, "");
        let mut differs = written.len().min(limits::SLOTS + 1) != params.len();
        for (at, parameter) in written.iter().enumerate().take(limits::SLOTS + 1) {
            let ty = params.get(at).map(|param| param.1.clone()).unwrap_or_default();
            differs |= parameter.ty.is_some_and(|stated| !self.type_named(stated).fits(&ty));
            let target = self.note_local(parameter.name, &ty);
            scope.add_param(parameter.name.text, ty, Origin::Written);
            scope.point_last_to(target);
        }
        if differs {
            let list: Vec<_> = params.iter().map(|(name, ty)| format!("{name}: {}", ty.written())).collect();
            let help = format!("write `{}({})`", name.text, list.join(", "));
            self.error("bad-replacement", name.span, "a replacement must take the same values as the original", help);
        }
        scope
    }

    pub fn compile_functions(&mut self, outline: &Outline<'a>) {
        self.infer_types(&outline.functions);
        for (index, function) in outline.functions.iter().enumerate() {
            let (id, tree) = (FunctionId::at(index), self.enter(function.current()));
            self.program.functions[index].body = self.function_body(id, tree, function.original.tree.class);
            if function.original.tree.class == FunctionClass::Adjective {
                let at = self.at(tree.name.span);
                let worded = self.enter(if tree.words.is_empty() { function.original } else { function.current() });
                let (key, words) =
                    (self.program.functions[index].key.clone(), self.words_or_id(&worded.words, worded.name));
                self.program.adjectives.push(Adjective { key, at, words, condition: id });
            }
        }
    }

    /// Finds the type of each `function … = VALUE`. One that calls another waits for it on a stack of our own, since
    /// a chain of them may be of any length.
    fn infer_types(&mut self, functions: &[Replaceable<'a, Function<'a>>]) {
        let mut has_waited = vec![false; functions.len()];
        let mut pending: Vec<usize> = (0..functions.len()).rev().collect();
        while let Some(index) = pending.pop() {
            let tree = self.enter(functions[index].original);
            let (None, [Node { kind: Statement::Return(Some(value)), .. }]) =
                (&self.functions[index].gives, &tree.body[..])
            else {
                continue;
            };
            // Faults are reported when the function is compiled in earnest.
            self.report.is_muted = true;
            self.scope = self.scope_with(tree.name, &tree.parameters, &self.functions[index].params.clone());
            let (_, ty) = self.value(value, &Ty::Any);
            self.report.is_muted = false;
            let awaited = std::mem::take(&mut self.awaited);
            if awaited.is_empty() {
                self.functions[index].gives = Some(if ty == Ty::Nothing { Ty::THING } else { ty });
            } else if !std::mem::replace(&mut has_waited[index], true) {
                pending.push(index);
                pending.extend(awaited.iter().map(|id| id.index()));
            } else {
                let help = format!("state its type, as in `function {}(…) gives number = …`", tree.name.text);
                let message = format!("`{}` uses itself, so its type cannot be worked out", tree.name.text);
                self.error("needs-type", tree.name.span, message, help);
                self.functions[index].gives = Some(Ty::Any);
            }
        }
    }

    fn function_body(&mut self, id: FunctionId, tree: &'a Function<'a>, class: FunctionClass) -> Block {
        let Signature { params, gives } = self.functions[id.index()].clone();
        let (gives, name) = (gives.unwrap_or_default(), tree.name);
        if let Some(stated) = tree.gives.filter(|&stated| gives == Ty::Unit || !self.type_named(stated).fits(&gives)) {
            let message = format!("a replacement must give what the original does, which is {}", gives.described());
            self.error("bad-replacement", stated.name.span, message, "take out `gives`");
        }
        if gives != Ty::Unit && !always_ends(&tree.body) && !self.report.has_gaps() {
            let message = format!("`{}` can reach its end without giving a value", name.text);
            self.error("bad-return", name.span, message, "end it with `return VALUE`");
        }
        let limit = if class == FunctionClass::Function { Limit::FREE } else { Limit::pure("a condition") };
        let scope = Scope { function: Some(id), gives, limit, ..self.scope_with(name, &tree.parameters, &params) };
        self.block(scope, name.span, &tree.body)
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

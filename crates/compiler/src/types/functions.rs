//! What functions and questions take and give.

use prithee_model::SmolStr;
use prithee_story::{Block, Function, HostRole, PackageId, Type, TypeId};
use prithee_syntax::tree::{self, FunctionClass, Node, Statement, Variable};

use super::{Signature, Typer, literal_type};
use crate::limits;
use crate::symbol::Space;

impl<'a> Typer<'a, '_> {
    pub fn type_functions(&mut self) {
        for function in &self.declared.outline.functions {
            let tree = self.cx.enter(function.original());
            let (params, gives) = (self.parameter_types(&tree.parameters), self.stated_result(tree));
            let gives = gives.or_else(|| self.evident_result(tree, &params));
            let types = &mut self.program.types;
            let is_of_thing = matches!(params[..], [(_, ty)] if types.is_thing(ty) || ty == TypeId::UNKNOWN);
            if tree.class == FunctionClass::Adjective && !is_of_thing {
                let help = format!("write `adjective {}(item) = …`", tree.name.text);
                self.cx.error("argument-count", tree.name.span, "an adjective is true or not of one thing", help);
            }
            // A condition can be asked of anything, and is false of a thing of another kind.
            let is_open = |ty| tree.class != FunctionClass::Function && matches!(types[ty], Type::Kind(_));
            let takes = params.iter().map(|param| if is_open(param.1) { TypeId::THING } else { param.1 }).collect();
            let ty = types.id(Type::Function(takes, gives.unwrap_or_default()));
            let key = self.function_key(tree.name.text);
            let host = tree.host.map(|role| match role {
                tree::HostRole::Receives => HostRole::Receives,
                tree::HostRole::Supplies => HostRole::Supplies,
            });
            let names = params.iter().map(|param| param.0.into()).collect();
            self.program.functions.push(Function { params: names, host, ..Function::new(key, ty, Block::default()) });
            self.signatures.functions.push(Signature { params, gives });
        }
    }

    fn stated_result(&mut self, tree: &tree::Function) -> Option<TypeId> {
        match (tree.class, &tree.gives, &tree.body[..]) {
            (FunctionClass::Condition | FunctionClass::Adjective, ..) => Some(TypeId::TRUTH),
            (_, Some(ty), _) => Some(self.declared.type_named(self.program, ty)),
            (_, None, [Node { kind: Statement::Return(Some(_)), .. }]) if tree.is_formula => None,
            _ => Some(TypeId::NO_VALUE),
        }
    }

    /// What a formula gives, where its shape shows that. The function can then be a first value.
    fn evident_result(&self, tree: &tree::Function, params: &[(&str, TypeId)]) -> Option<TypeId> {
        let [Node { kind: Statement::Return(Some(value)), .. }] = &tree.body[..] else { return None };
        Some(evident_type(value, params)).filter(|&ty| ty != TypeId::UNKNOWN)
    }

    /// The runtime and the pack find the library's functions by key, so a story's namesake has another.
    fn function_key(&self, name: &str) -> SmolStr {
        let hidden = self.declared.names.hidden_by(Space::Function, name);
        let is_taken = self.cx.is_in_story() && hidden.is_some_and(|it| it.home.package == Some(PackageId::LIBRARY));
        if is_taken { format!("story/{name}").into() } else { self.cx.key(name) }
    }

    pub fn type_questions(&mut self) {
        for question in &self.declared.outline.questions {
            let params = self.parameter_types(&self.cx.enter(question.original()).parameters);
            self.signatures.questions.push(Signature { params, gives: None });
        }
        for dialogue in &self.declared.outline.dialogues {
            self.cx.enter(dialogue.body);
            let params = self.parameter_types(dialogue.declaration.map_or(&[], |it| &it.parameters));
            self.signatures.dialogues.push(Signature { params, gives: None });
        }
    }

    fn parameter_types(&mut self, parameters: &[Variable<'a>]) -> Vec<(&'a str, TypeId)> {
        let spans = parameters.iter().map(|it| it.name.span);
        self.cx.is_too_many(spans, limits::SLOTS, "parameters", "pass a list instead");
        let mut params: Vec<(&str, TypeId)> = Vec::new();
        for Variable { name, ty, value, .. } in parameters.iter().take(limits::SLOTS + 1) {
            if params.iter().any(|earlier| earlier.0 == name.text) {
                self.cx.repeated(name.span, &format!("`{}`", name.text));
            }
            let ty = match (ty, value) {
                (_, Some(value)) => {
                    let help = format!("write `{}: TYPE`, and pass the value in each call", name.text);
                    self.cx.error("misplaced-line", value.span, "a parameter cannot have a value of its own", help);
                    TypeId::UNKNOWN
                }
                (Some(ty), _) => self.declared.type_named(self.program, ty),
                (None, None) => TypeId::THING,
            };
            params.push((name.text, ty));
        }
        params
    }
}

fn evident_type(value: &tree::Expr, params: &[(&str, TypeId)]) -> TypeId {
    use tree::{ExprKind, Operator, Quantifier};
    let common = |one, other| Some(evident_type(one, params)).filter(|&ty| ty == evident_type(other, params));
    let is_plain = |ty: &TypeId| [TypeId::NUMBER, TypeId::DECIMAL, TypeId::TEXT, TypeId::TRUTH].contains(ty);
    let found = match &value.kind {
        ExprKind::Name(name) => params.iter().find(|param| param.0 == name.text).map(|param| param.1),
        ExprKind::Binary(Operator::Add | Operator::Subtract | Operator::Multiply, pair)
        | ExprKind::Binary(Operator::Divide | Operator::Modulo, pair) => common(&pair[0], &pair[1]),
        ExprKind::Choose(parts) => common(&parts[0], &parts[2]),
        ExprKind::Binary(..) | ExprKind::Is(..) | ExprKind::Not(_) | ExprKind::Doing(_) => Some(TypeId::TRUTH),
        ExprKind::Quantified(Quantifier::Any | Quantifier::No | Quantifier::All, _) => Some(TypeId::TRUTH),
        _ => return literal_type(value),
    };
    found.filter(is_plain).unwrap_or_default()
}

//! Calls of built-in functions, whose types may follow from their arguments.

use prithee_story::{Bound, Builtin, Expr, ExprKind, Type, TypeId};

use super::{Found, is_zero};
use crate::check::Checker;
use crate::types::Relate;

/// What each generic type has turned out to be.
type Settled = Vec<(Bound, TypeId)>;

impl Checker<'_> {
    pub fn builtin_type(&mut self, builtin: Builtin) -> TypeId {
        let (declared, program, signature) = (self.declared, &mut self.program, builtin.signature());
        *self.builtins.entry(builtin).or_insert_with(|| {
            let params = signature.params.iter().map(|param| declared.builtin_type(program, param.1)).collect();
            let gives = declared.builtin_type(program, signature.gives);
            program.types.id(Type::Function(params, gives))
        })
    }

    /// What an argument is wanted as, given those before it.
    pub fn hint_for(&mut self, params: &[TypeId], earlier: &[Expr]) -> TypeId {
        let settled = self.settle(params, earlier);
        let known = self.substituted(params[earlier.len()], &settled, &Type::Generic);
        if settled.is_empty() { known } else { self.program.types.loose(known) }
    }

    pub fn builtin_call(&mut self, builtin: Builtin, params: &[TypeId], gives: TypeId, args: Vec<Expr>) -> Found {
        let (settled, mut is_faulty) = (self.settle(params, &args), false);
        let mut fit = |(arg, &param): (Expr, &TypeId)| {
            let wanted = self.substituted(param, &settled, &Type::Generic);
            let arg = self.fitted(arg, wanted);
            is_faulty |= arg.ty == TypeId::UNKNOWN;
            arg
        };
        let args = args.into_iter().zip(params).map(&mut fit).collect();
        // Only zeros and empty lists leave a quantity unsettled.
        let usual = |bound| {
            if matches!(bound, Bound::Quantity | Bound::Ordered) && !is_faulty { Type::Number } else { Type::Unknown }
        };
        (ExprKind::Builtin(builtin, args), self.substituted(gives, &settled, &usual))
    }

    fn settle(&mut self, params: &[TypeId], args: &[Expr]) -> Settled {
        let mut settled = Settled::new();
        for (&param, arg) in params.iter().zip(args) {
            if !is_zero(arg) || self.program.types[param] == Type::Generic(Bound::Item) {
                self.unify(param, arg.ty, &mut settled);
            }
        }
        settled
    }

    fn unify(&mut self, param: TypeId, found: TypeId, settled: &mut Settled) {
        let types = &mut self.program.types;
        match (&types[param], &types[found]) {
            (_, Type::Unknown) => {}
            (&Type::Generic(bound), _) if types.fits(found, param) => match settled.iter_mut().find(|it| it.0 == bound)
            {
                Some((_, known)) => *known = types.join(*known, found).unwrap_or(*known),
                None => settled.push((bound, found)),
            },
            (&Type::List(param), &Type::List(item) | &Type::Table(item)) => self.unify(param, item, settled),
            (&Type::Map(key_param, param), &Type::Map(key, item)) => {
                self.unify(key_param, key, settled);
                self.unify(param, item, settled);
            }
            _ => {}
        }
    }

    fn substituted(&mut self, ty: TypeId, settled: &Settled, otherwise: &dyn Fn(Bound) -> Type) -> TypeId {
        let made = match self.program.types[ty] {
            Type::Generic(bound) => match settled.iter().find(|it| it.0 == bound) {
                Some(&(_, known)) => return known,
                None => otherwise(bound),
            },
            Type::List(item) => Type::List(self.substituted(item, settled, otherwise)),
            Type::Map(key, item) => {
                Type::Map(self.substituted(key, settled, otherwise), self.substituted(item, settled, otherwise))
            }
            _ => return ty,
        };
        self.program.types.id(made)
    }
}

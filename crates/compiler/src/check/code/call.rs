//! Calls of functions, conditions and relations, and the making of records.

use std::sync::Arc;

use prithee_story::{Expr, ExprKind, Type, TypeId};
use prithee_syntax::tree::{self, Argument, Name};
use prithee_world::{RecordId, Value};

use super::history::HISTORY;
use super::name::Meaning;
use super::{FAULTY, Found, placed};
use crate::check::Checker;
use crate::check::dialogue::TALLIES;
use crate::limits;
use crate::nodes::node;
use crate::symbol::{Space, Symbol};
use crate::uses::Target;

/// Each parameter's argument, if it was given one.
type Arranged<'a> = Vec<Option<&'a tree::Expr<'a>>>;

impl<'a> Checker<'a> {
    /// How many values it takes, if it can be called.
    pub fn arity(&self, symbol: Symbol) -> Option<usize> {
        match symbol {
            Symbol::Function(id) => Some(self.signatures.functions[id.index()].params.len()),
            Symbol::Relation(_) => Some(2),
            Symbol::Builtin(builtin) => Some(builtin.signature().params.len()),
            _ => None,
        }
    }

    fn parameter_names(&self, symbol: Symbol) -> Vec<&'a str> {
        match symbol {
            Symbol::Function(id) => self.signatures.functions[id.index()].params.iter().map(|it| it.0).collect(),
            Symbol::Builtin(builtin) => builtin.signature().params.iter().map(|it| it.0).collect(),
            _ => vec!["a", "b"],
        }
    }

    /// The types of what it takes, and of what it gives.
    pub fn shape_of_call(&mut self, symbol: Symbol) -> (Arc<[TypeId]>, TypeId) {
        match symbol {
            Symbol::Function(id) => {
                let params = self.signatures.functions[id.index()].params.iter().map(|it| it.1).collect();
                (params, self.results[id.index()].unwrap_or_default())
            }
            Symbol::Builtin(builtin) => {
                let ty = self.builtin_type(builtin);
                self.function_parts(ty).unwrap_or_default()
            }
            _ => ([TypeId::THING; 2].into(), TypeId::TRUTH),
        }
    }

    fn function_parts(&self, ty: TypeId) -> Option<(Arc<[TypeId]>, TypeId)> {
        if let Type::Function(params, gives) = &self.program.types[ty] { Some((params.clone(), *gives)) } else { None }
    }

    /// `name(arguments)`
    pub fn call(&mut self, name: Name<'a>, arguments: &'a [Argument<'a>], wanted: TypeId) -> Found {
        let types = &self.program.types;
        let is_kept = |&it: &Meaning| {
            matches!(types[self.meaning_type(it)], Type::Function(..))
                && it.symbol().is_none_or(|it| self.arity(it).is_none())
        };
        let kept = self.meanings(name.text).next().filter(is_kept);
        if let Some(meaning) = kept {
            let function = placed(self.meaning_value(meaning, name), name.span);
            return self.applied(function, name, arguments);
        }
        let record = |ty: TypeId| if let Type::Record(id) = types[ty] { Some((id, ty)) } else { None };
        let is_fitting =
            |it: Symbol| self.arity(it) == Some(arguments.len()) || it.as_type().and_then(record).is_some();
        let fitting = self.names.find(&[Space::Function, Space::Type], name, |it| is_fitting(it).then_some(it));
        let symbol = fitting.or_else(|| self.names.find(&[Space::Function], name, Some));
        match (symbol, symbol.and_then(Symbol::as_type).or((name.text == "row").then_some(wanted)).and_then(record)) {
            (Some(Symbol::Type(_)) | None, Some((id, ty))) => {
                let arguments = arguments.iter().map(|it| (it.label, &it.value)).collect();
                (self.record(id, name, arguments), ty)
            }
            (Some(symbol), _) => {
                let given = arguments.iter().map(|it| (it.label, &it.value)).collect();
                self.call_with(symbol, name, given)
            }
            (None, None) if name.text == "original" => self.original(name, arguments),
            (None, None) if HISTORY.contains(&name.text) => self.history(name, arguments),
            (None, None) if name.text == "turns_until" => self.turns_until(name, arguments),
            (None, None) if TALLIES.contains(&name.text) => self.tally(name, arguments),
            (None, None) if name.text == "row" => {
                let help = "add it to its table, or state its type: `let new: row of TABLE = row(…)`";
                self.cx.error("needs-type", name.span, "nothing here says which table this is a row of", help);
                FAULTY
            }
            (None, None) => {
                self.names.unknown(
                    &[Space::Function, Space::Type],
                    name,
                    "a function or condition",
                    &[&HISTORY[..], &TALLIES].concat(),
                );
                FAULTY
            }
        }
    }

    /// `bob knows ann`
    pub fn between(&mut self, name: Name<'a>, pair: &'a [tree::Expr<'a>; 2]) -> Found {
        if self.names.offer(&[Space::Function], name, |it| {
            self.arity(it) == Some(2) && !matches!(it, Symbol::Builtin(it) if it.signature().gives != "truth")
        }) {
            return FAULTY;
        }
        let fitting = self.names.find(&[Space::Function], name, |it| (self.arity(it) == Some(2)).then_some(it));
        let symbol = fitting.or_else(|| self.names.resolve(&[Space::Function], name, "a relation or condition", Some));
        symbol.map_or(FAULTY, |symbol| self.call_with(symbol, name, pair.iter().map(|it| (None, it)).collect()))
    }

    fn call_with(&mut self, symbol: Symbol, name: Name<'a>, given: Vec<(Option<Name>, &'a tree::Expr<'a>)>) -> Found {
        let Some(arranged) = self.arrange(name, &self.parameter_names(symbol), &|_| false, given) else {
            return FAULTY;
        };
        let (params, mut args) = (self.shape_of_call(symbol).0, Vec::with_capacity(arranged.len()));
        for value in arranged.into_iter().flatten() {
            let hint = if let Symbol::Builtin(_) = symbol { self.hint_for(&params, &args) } else { params[args.len()] };
            args.push(self.value(value, hint));
        }
        self.call_of(symbol, args)
    }

    /// Puts arguments in the order of the parameters. None if they do not match up.
    pub fn arrange(
        &self,
        callee: Name,
        params: &[&str],
        is_optional: &dyn Fn(usize) -> bool,
        given: Vec<(Option<Name>, &'a tree::Expr<'a>)>,
    ) -> Option<Arranged<'a>> {
        let half_typed = given.iter().map(|it| it.1).find(|it| self.cx.has_cursor(self.cx.text(it.span)));
        let (count, mut arranged) = (given.len(), vec![None; params.len()]);
        for (at, (label, value)) in given.into_iter().enumerate().take(params.len()) {
            let position = label.map_or(Some(at), |label| params.iter().position(|&it| it == label.text));
            let Some(position) = position else {
                self.cx.not_among("unknown-name", label?, &format!("something that `{}` takes", callee.text), params);
                return None;
            };
            if arranged[position].replace(value).is_some() {
                self.cx.repeated(value.span, &format!("`{}`", params[position]));
                return None;
            }
        }
        // An editor asks about an argument before the later ones are written.
        arranged.iter_mut().for_each(|it| *it = it.or(half_typed));
        if count > params.len() || arranged.iter().enumerate().any(|(at, it)| it.is_none() && !is_optional(at)) {
            let message = format!("`{}` takes {}, not {count}", callee.text, values(params.len()));
            let help = format!("write `{}({})`", callee.text, params.join(", "));
            self.cx.error("argument-count", callee.span, message, help);
            return None;
        }
        Some(arranged)
    }

    /// Arguments that must each be of their parameter's type.
    pub fn arguments(
        &mut self,
        callee: Name,
        params: &[(&str, TypeId)],
        given: &'a [Argument<'a>],
    ) -> Option<Vec<Expr>> {
        let names: Vec<&str> = params.iter().map(|param| param.0).collect();
        let arranged =
            self.arrange(callee, &names, &|_| false, given.iter().map(|it| (it.label, &it.value)).collect())?;
        Some(arranged.into_iter().flatten().zip(params).map(|(value, param)| self.typed(value, param.1)).collect())
    }

    /// A call whose arguments are as many as they should be, and are yet to be made to fit.
    pub fn call_of(&mut self, symbol: Symbol, args: Vec<Expr>) -> Found {
        let (params, gives) = self.shape_of_call(symbol);
        if let Symbol::Builtin(builtin) = symbol {
            return self.builtin_call(builtin, &params, gives, args);
        }
        let mut args: Vec<_> = args.into_iter().zip(params.iter()).map(|(arg, &ty)| self.fitted(arg, ty)).collect();
        match symbol {
            Symbol::Function(id) => {
                self.awaited.extend(self.results[id.index()].is_none().then_some(id));
                // A condition tests the kinds of its things itself.
                let takes = self.function_parts(self.program.functions[id.index()].ty).unwrap_or_default().0;
                let untested = |(arg, &ty): (Expr, &TypeId)| match arg.kind {
                    ExprKind::Narrow(inner) if ty == TypeId::THING => *inner,
                    _ => arg,
                };
                (ExprKind::Call(id, args.into_iter().zip(takes.iter()).map(untested).collect()), gives)
            }
            Symbol::Relation(id) => match (args.pop(), args.pop()) {
                (Some(second), Some(first)) => (ExprKind::Related(id, Box::new(first), Box::new(second)), gives),
                _ => FAULTY,
            },
            _ => FAULTY,
        }
    }

    /// A function, condition or relation, as a value.
    pub fn function_value(&mut self, name: Name) -> Option<Found> {
        let (value, ty) = match self.names.find(&[Space::Function], name, Some)? {
            Symbol::Function(id) => {
                self.awaited.extend(self.results[id.index()].is_none().then_some(id));
                self.out.valued.insert(id);
                (Value::Function(id), self.program.functions[id.index()].ty)
            }
            Symbol::Relation(id) => {
                (Value::Relation(id), self.program.types.id(Type::Function([TypeId::THING; 2].into(), TypeId::TRUTH)))
            }
            builtin => {
                let params = self.parameter_names(builtin).join(", ");
                let help = format!("wrap it in one of your own: `function mine({params}) = {}({params})`", name.text);
                self.cx.error("wrong-type", name.span, "one of the engine's functions cannot be a value", help);
                return Some(FAULTY);
            }
        };
        Some((ExprKind::Constant(value), ty))
    }

    /// `butler.greeting(cook)`
    pub fn apply(&mut self, function: &'a tree::Expr<'a>, arguments: &'a [Argument<'a>]) -> Found {
        let expr = self.value(function, TypeId::UNKNOWN);
        self.applied(expr, Name { text: self.cx.text(function.span), span: function.span }, arguments)
    }

    fn applied(&mut self, function: Expr, name: Name, arguments: &'a [Argument<'a>]) -> Found {
        let Some((params, gives)) = self.function_parts(function.ty) else {
            if function.ty != TypeId::UNKNOWN {
                let message = format!("this is {}, which cannot be called", self.program.type_described(function.ty));
                self.cx.error("wrong-type", name.span, message, "take out the round brackets");
            }
            return FAULTY;
        };
        let written: Vec<_> = params.iter().map(|&ty| self.program.type_written(ty).to_uppercase()).collect();
        let params: Vec<_> = written.iter().map(String::as_str).zip(params.iter().copied()).collect();
        self.arguments(name, &params, arguments)
            .map_or(FAULTY, |args| (ExprKind::Apply(Box::new(function), args), gives))
    }

    /// A record, or a table's row.
    pub fn record(&mut self, id: RecordId, name: Name, given: Vec<(Option<Name>, &'a tree::Expr<'a>)>) -> ExprKind {
        let written = self.outline.records[id.index()].fields.tree;
        let names: Vec<_> = written.iter().take(limits::FIELDS).map(|field| field.name.text).collect();
        for label in given.iter().filter_map(|it| it.0) {
            self.cx.note(label, || Some(Target::Field(id, names.iter().position(|&it| it == label.text)?)));
        }
        let Some(arranged) = self.arrange(name, &names, &|at| written[at].value.is_some(), given) else {
            return FAULTY.0;
        };
        let field = |(at, value): (usize, Option<_>)| {
            let field = &self.program.types.records[id.index()].fields[at];
            match value {
                Some(value) => self.typed(value, field.ty),
                None => node(ExprKind::Constant(field.usual.clone().unwrap_or_default()), field.ty),
            }
        };
        ExprKind::Record(id, arranged.into_iter().enumerate().map(field).collect())
    }
}

pub fn values(count: usize) -> String {
    match count {
        0 => "no values".to_owned(),
        1 => "1 value".to_owned(),
        _ => format!("{count} values"),
    }
}

//! Values and operators.

use prithee_story::{BinaryOp, Expr, Quantifier, Selection};
use prithee_syntax::Span;
use prithee_syntax::limits::VALUE_DEPTH;
use prithee_syntax::tree::{self, ExprKind, Name, Operator};
use prithee_world::{TraitId, Value};

use crate::compiler::Compiler;
use crate::names::{Space, Symbol};
use crate::purity::Effect;
use crate::types::Ty;

impl<'a> Compiler<'a, '_> {
    /// A value that must be of the wanted type.
    pub fn typed(&mut self, value: &'a tree::Expr<'a>, wanted: &Ty) -> Expr {
        self.checked(value, wanted).0
    }

    /// Like [`typed`](Self::typed), with the type that was found.
    pub fn checked(&mut self, value: &'a tree::Expr<'a>, wanted: &Ty) -> (Expr, Ty) {
        let (expr, found) = self.value(value, wanted);
        if self.demand(value.span, &found, wanted) { (expr, found) } else { Self::faulty() }
    }

    pub fn demand(&mut self, span: Span, found: &Ty, wanted: &Ty) -> bool {
        if let (Ty::Thing(Some(shape)), Ty::Thing(Some(kind))) = (found, wanted) {
            let (thing, name) = (&self.shapes[*shape], self.shapes[*kind].id);
            let is_stranger =
                !thing.is_kind() && !thing.is_doubtful && self.shapes.lineage(*shape).all(|it| it != *kind);
            if is_stranger && self.shapes[*kind].is_kind() {
                let message = format!("`{}` is not of the kind `{name}`, which is needed here", thing.id);
                self.error("wrong-type", span, message, format!("declare it with `is {name}`, or use another"));
            }
        }
        if found.fits(wanted) {
            return true;
        }
        let message = match found {
            Ty::Unit => "this gives no value, but one is needed here".to_owned(),
            _ => format!("this is {}, but {} is needed here", found.described(), wanted.described()),
        };
        let help = match (found, wanted) {
            (Ty::Unit, _) => "give the function a type with `gives`, and `return` a value from it".to_owned(),
            (Ty::Thing(_), Ty::Truth) => "test it, as in `lamp is lit` or `lamp != nothing`".to_owned(),
            (Ty::Number, Ty::Truth) => "compare it, as in `total > 0`".to_owned(),
            (Ty::List(_), Ty::Truth | Ty::Number) => "`count(LIST)` gives the number of items".to_owned(),
            (_, Ty::Text) => "put it in prose, as in `\"{total}\"`".to_owned(),
            (_, Ty::List(item)) if found.fits(item) => "put it in square brackets, to make a list of one".to_owned(),
            (Ty::Text, Ty::Thing(_) | Ty::Direction | Ty::Number) => "write it without quotes".to_owned(),
            _ => format!("write {} in its place", wanted.described()),
        };
        self.error("wrong-type", span, message, help);
        false
    }

    /// `wanted` only settles what an ambiguous name means, and which words a state may hold.
    pub fn value(&mut self, value: &'a tree::Expr<'a>, wanted: &Ty) -> (Expr, Ty) {
        match &value.kind {
            ExprKind::Number(number) => (Expr::Constant(Value::Number(*number)), Ty::Number),
            ExprKind::Prose(prose) => (self.text_value(prose, value.span, wanted), Ty::Text),
            ExprKind::Name(name) => self.named_value(*name, wanted),
            ExprKind::List(items) => self.list(items, wanted),
            ExprKind::Property(owner, name) => self.property(owner, *name, wanted),
            ExprKind::Call(name, arguments) => self.call(*name, arguments),
            ExprKind::Between(name, pair) => self.call_as(*name, &pair[..], "a relation or condition"),
            ExprKind::Is(subject, name) => self.test(subject, *name),
            ExprKind::Not(inner) => (Expr::Not(Box::new(self.typed(inner, &Ty::Truth))), Ty::Truth),
            ExprKind::Negative(inner) => {
                (binary(BinaryOp::Subtract, number(0), self.typed(inner, &Ty::Number)), Ty::Number)
            }
            ExprKind::Binary(operator, pair) => self.operation(*operator, pair, wanted),
            ExprKind::Choose(parts) => self.conditional(parts, wanted),
            ExprKind::Every(name) => self.every(*name),
            ExprKind::Quantified(quantifier, each) => self.quantified(*quantifier, each),
            ExprKind::Doing(names) => {
                (Expr::Doing(names.iter().filter_map(|&it| self.action_named(it)).collect()), Ty::Truth)
            }
            ExprKind::Create(name) => self.create(*name, value.span),
            ExprKind::During(name) => self.scene_test(*name, true),
            ExprKind::Happened(name) => self.scene_test(*name, false),
            ExprKind::Message(id, arguments) => (self.message(*id, arguments), Ty::Text),
            ExprKind::Try(attempt) => (self.tried(attempt, value.span), Ty::Truth),
        }
    }

    pub fn tried(&mut self, attempt: &'a tree::Attempt<'a>, span: Span) -> Expr {
        self.effect(Effect::Changes, span, "`try` carries out an action");
        self.attempt(attempt).map_or(Expr::Constant(false.into()), |attempt| Expr::Try(Box::new(attempt)))
    }

    fn text_value(&mut self, prose: &'a tree::Prose<'a>, span: Span, wanted: &Ty) -> Expr {
        let text = self.prose(prose);
        if let (Ty::State(words), Expr::Constant(Value::Text(word))) = (wanted, &text) {
            let word = word.to_string();
            if !words.has(&word) {
                let words = &words.in_order;
                let all = || format!("its words are: {}", words[..words.len().min(40)].join(", "));
                let help = self.did_you_mean(&word, words.iter().map(|word| word.as_str())).unwrap_or_else(all);
                self.error("unknown-state", span, format!("this state is never \"{word}\""), help);
            }
        }
        text
    }

    fn list(&mut self, items: &'a [tree::Expr<'a>], wanted: &Ty) -> (Expr, Ty) {
        let hint = if let Ty::List(item) = wanted { Ty::clone(item) } else { Ty::Any };
        let mut common = Ty::Any;
        let mut values = Vec::with_capacity(items.len());
        for item in items {
            let (value, ty) = self.value(item, if hint == Ty::Any { &common } else { &hint });
            common = self.common_type(&common, &ty, item.span);
            values.push(value);
        }
        (Expr::List(values), self.list_of(common, items.first().map_or(Span::default(), |item| item.span)))
    }

    /// Lists could otherwise grow deeper with each `let`.
    fn list_of(&mut self, item: Ty, span: Span) -> Ty {
        if item.depth() >= VALUE_DEPTH {
            self.error("too-deep", span, "these lists are nested too deeply", "keep the items in things instead");
            return Ty::Any;
        }
        item.list()
    }

    /// The type that covers an earlier value and the one at `span`.
    fn common_type(&mut self, earlier: &Ty, later: &Ty, span: Span) -> Ty {
        earlier.join(later).filter(|common| *common != Ty::Unit).unwrap_or_else(|| {
            self.demand(span, later, &earlier.loose());
            Ty::Any
        })
    }

    fn conditional(&mut self, [yes, condition, no]: &'a [tree::Expr<'a>; 3], wanted: &Ty) -> (Expr, Ty) {
        let condition = self.typed(condition, &Ty::Truth);
        let (first, first_type) = self.value(yes, wanted);
        let (second, second_type) =
            self.value(no, &if *wanted == Ty::Any { first_type.loose() } else { wanted.clone() });
        (Expr::If(Box::new([condition, first, second])), self.common_type(&first_type, &second_type, no.span))
    }

    fn operation(&mut self, operator: Operator, [left, right]: &'a [tree::Expr<'a>; 2], wanted: &Ty) -> (Expr, Ty) {
        let (op, takes, gives) = match operator {
            Operator::Equal => return self.equality(BinaryOp::Equal, left, right),
            Operator::NotEqual => return self.equality(BinaryOp::NotEqual, left, right),
            Operator::In => return self.membership(left, right),
            Operator::Add | Operator::Subtract => {
                let first = self.value(left, &wanted.loose());
                return self.sum(operator, first, left.span, right);
            }
            Operator::Or => (BinaryOp::Or, Ty::Truth, Ty::Truth),
            Operator::And => (BinaryOp::And, Ty::Truth, Ty::Truth),
            Operator::Less => (BinaryOp::Less, Ty::Number, Ty::Truth),
            Operator::AtMost => (BinaryOp::LessOrEqual, Ty::Number, Ty::Truth),
            Operator::Greater => (BinaryOp::Greater, Ty::Number, Ty::Truth),
            Operator::AtLeast => (BinaryOp::GreaterOrEqual, Ty::Number, Ty::Truth),
            Operator::Within => (BinaryOp::Within, Ty::THING, Ty::Truth),
            Operator::Multiply => (BinaryOp::Multiply, Ty::Number, Ty::Number),
            Operator::Divide => (BinaryOp::Divide, Ty::Number, Ty::Number),
            Operator::Modulo => (BinaryOp::Modulo, Ty::Number, Ty::Number),
        };
        (binary(op, self.typed(left, &takes), self.typed(right, &takes)), gives)
    }

    /// Two values that are compared, with the one that says more about their type compiled first.
    fn equality(&mut self, op: BinaryOp, left: &'a tree::Expr<'a>, right: &'a tree::Expr<'a>) -> (Expr, Ty) {
        let is_turned = matches!(left.kind, ExprKind::Prose(_));
        let (leader, follower) = if is_turned { (right, left) } else { (left, right) };
        let (first, first_type) = self.value(leader, &literal_type(follower));
        let (second, second_type) = self.value(follower, &first_type);
        self.common_type(&first_type, &second_type, follower.span);
        (if is_turned { binary(op, second, first) } else { binary(op, first, second) }, Ty::Truth)
    }

    fn membership(&mut self, item: &'a tree::Expr<'a>, source: &'a tree::Expr<'a>) -> (Expr, Ty) {
        let (member, member_type) = self.checked(item, &Ty::Any);
        let hint = if matches!(source.kind, ExprKind::List(_)) { member_type.clone().list() } else { Ty::Any };
        let (whole, held) = self.source(source, &hint);
        if held.join(&member_type).is_none() {
            self.demand(item.span, &member_type, &held.loose());
        }
        (binary(BinaryOp::In, member, whole), Ty::Truth)
    }

    /// A list, or a thing for what it holds, with the type of its items.
    fn source(&mut self, source: &'a tree::Expr<'a>, hint: &Ty) -> (Expr, Ty) {
        match self.value(source, hint) {
            (expr, Ty::List(item)) => (expr, Ty::clone(&item)),
            (expr, Ty::Thing(_) | Ty::Topic) => (expr, Ty::THING),
            (_, other) => {
                self.demand(source.span, &other, &Ty::Any.list());
                Self::faulty()
            }
        }
    }

    pub fn sum(&mut self, operator: Operator, left: (Expr, Ty), span: Span, right: &'a tree::Expr<'a>) -> (Expr, Ty) {
        let op = if operator == Operator::Add { BinaryOp::Add } else { BinaryOp::Subtract };
        let (second, ty) = match &left.1 {
            Ty::List(item) => {
                let (second, ty) = self.value(right, &item.loose());
                let is_item = !matches!(ty, Ty::List(_)) || (**item != Ty::Any && ty.fits(item));
                let whole = if is_item {
                    self.common_type(item, &ty, right.span).list()
                } else {
                    self.common_type(&left.1, &ty, right.span)
                };
                (second, whole)
            }
            Ty::Text | Ty::State(_) if op == BinaryOp::Add => (self.typed(right, &Ty::Text), Ty::Text),
            other if self.demand(span, other, &Ty::Number) => (self.typed(right, other), other.clone()),
            _ => return Self::faulty(),
        };
        (binary(op, left.0, second), ty)
    }

    fn of_trait(&self, id: TraitId) -> Ty {
        Ty::Thing(self.shapes.of_kind.get(&id).copied())
    }

    fn every(&mut self, name: Name) -> (Expr, Ty) {
        self.trait_named(name).map_or_else(Self::faulty, |id| (Expr::Every(id), self.of_trait(id).list()))
    }

    fn create(&mut self, name: Name, span: Span) -> (Expr, Ty) {
        self.effect(Effect::Changes, span, "`create` makes a thing");
        let Some(id) = self.trait_named(name) else { return Self::faulty() };
        if !self.shapes.of_kind.contains_key(&id) {
            let help = format!("declare a kind with it, as in `kind candle is {}`, and create that", name.text);
            self.error("not-a-kind", name.span, format!("`{}` is a trait, not a kind", name.text), help);
        }
        (Expr::Create(id), self.of_trait(id))
    }

    fn scene_test(&mut self, name: Name, is_during: bool) -> (Expr, Ty) {
        let variable = |symbol| match symbol {
            Symbol::Scene { during, happened } => Some(if is_during { during } else { happened }),
            _ => None,
        };
        let found = self.resolve(&[Space::Scene], name, "a scene", variable);
        found.map_or_else(Self::faulty, |id| (Expr::Variable(id), Ty::Truth))
    }

    /// Adds the name to the scope, for the caller to take away again.
    pub fn selection(&mut self, each: &'a tree::Each<'a>) -> (Selection, Ty) {
        let (source, item) = self.source(&each.source, &Ty::Any);
        let local = self.add_local(each.name, item.clone());
        (Selection { local, source, filter: each.filter.as_ref().map(|it| self.typed(it, &Ty::Truth)) }, item)
    }

    fn quantified(&mut self, quantifier: tree::Quantifier, each: &'a tree::Each<'a>) -> (Expr, Ty) {
        let (selection, item) = self.selection(each);
        self.scope.names.pop();
        let (quantifier, ty) = match quantifier {
            tree::Quantifier::Each => (Quantifier::Each, item.list()),
            tree::Quantifier::Any => (Quantifier::Any, Ty::Truth),
            tree::Quantifier::No => (Quantifier::No, Ty::Truth),
            tree::Quantifier::All => (Quantifier::All, Ty::Truth),
        };
        (Expr::Select(quantifier, Box::new(selection)), ty)
    }
}

/// The type of a value that shows in how it is written.
pub fn literal_type(value: &tree::Expr) -> Ty {
    match value.kind {
        ExprKind::Number(_) => Ty::Number,
        ExprKind::Prose(_) | ExprKind::Message(..) => Ty::Text,
        _ => Ty::Any,
    }
}

pub fn binary(op: BinaryOp, left: Expr, right: Expr) -> Expr {
    Expr::Binary(op, Box::new(left), Box::new(right))
}

pub fn number(number: i64) -> Expr {
    Expr::Constant(Value::Number(number))
}

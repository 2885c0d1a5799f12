//! Statements.

use prithee_model::{Ending, Join};
use prithee_story::{BinaryOp, Builtin, Expr, Location, Place, Statement, Step};
use prithee_syntax::Span;
use prithee_syntax::tree::{self, ExprKind, Manner, Name, Node, Operator, Statement as Written};
use prithee_world::{TraitId, Value, VariableId};

use super::expression::{binary, literal_type, number};
use super::name::Meaning;
use crate::compiler::Compiler;
use crate::names::{Space, Symbol};
use crate::purity::Effect;
use crate::scope::Origin;
use crate::types::Ty;

/// What a timer's variable holds while it is not counting.
pub const STOPPED: i64 = -1;

impl<'a> Compiler<'a, '_> {
    pub fn statements(&mut self, block: &'a tree::Block<'a>) -> Vec<Statement> {
        let outer = self.scope.names.len();
        let mut statements = Vec::with_capacity(block.len());
        for line in block {
            statements.extend(self.step(line).map(|step| Statement { at: self.at(line.span), step }));
        }
        self.scope.names.truncate(outer);
        statements
    }

    /// `None` for a statement that is faulty.
    fn step(&mut self, line: &'a Node<Written<'a>>) -> Option<Step> {
        Some(match &line.kind {
            Written::If(branches) => {
                let (tested, otherwise) = self.branches(branches, Self::statements);
                Step::If(tested, otherwise)
            }
            Written::For(each, body) => {
                let step = Step::For(self.selection(each).0, self.statements(body));
                self.scope.names.pop();
                step
            }
            Written::While(condition, body) => Step::While(self.typed(condition, &Ty::Truth), self.statements(body)),
            _ => return self.simple_step(line),
        })
    }

    /// Those that hold no block are kept apart, so that each level of nesting takes little of the stack.
    fn simple_step(&mut self, line: &'a Node<Written<'a>>) -> Option<Step> {
        if let Some((effect, doing)) = effect_of(&line.kind) {
            self.effect(effect, line.span, doing);
        }
        Some(match &line.kind {
            Written::Say(manner, value) => Step::Say(self.printable(value), join(*manner)),
            Written::Refuse(words) => Step::Refuse(self.words_or_blank(words.as_ref())),
            Written::Now(claim) => self.make_so(claim, true)?,
            Written::Assign(place, operator, value) => self.assign(place, *operator, value)?,
            Written::Move(thing, holder) => {
                let name = Some(self.text(thing.span)).filter(|&name| name != "this").unwrap_or(self.scope.path[0]);
                self.program.moved_by_name.insert(name.into());
                Step::Move(self.typed(thing, &Ty::THING), self.typed(holder, &Ty::THING))
            }
            Written::Remove(thing) => Step::Move(self.typed(thing, &Ty::THING), Expr::Constant(Value::Nothing)),
            Written::Rename(thing, names) => {
                Step::Rename(self.typed(thing, &Ty::THING), names.iter().map(|it| self.typed(it, &Ty::Text)).collect())
            }
            Written::Let(variable) => self.local(variable),
            Written::Return(value) => self.returned(value.as_ref(), line.span)?,
            Written::Try(attempt) => Step::Run(self.tried(attempt, line.span)),
            Written::First(attempt) => Step::First(self.attempt(attempt)?),
            Written::Redirect(attempt) => Step::Redirect(self.attempt(attempt)?),
            Written::Continue => self.continued(line.span),
            Written::Ask(name, arguments) => self.ask(*name, arguments)?,
            Written::Award(points) => Step::Award(self.counter(line.span), self.typed(points, &Ty::Number)),
            Written::Win(words) => Step::End(Ending::Won, self.words_or_blank(words.as_ref())),
            Written::Lose(words) => Step::End(Ending::Lost, self.words_or_blank(words.as_ref())),
            Written::Start(timer, turns) => self.start_timer(*timer, turns)?,
            Written::Stop(timer) => Step::Set(Place::Variable(self.timer_named(*timer)?), number(STOPPED)),
            Written::Call(name, arguments) => Step::Run(self.call(*name, arguments).0),
            Written::If(_) | Written::For(..) | Written::While(..) => return self.step(line),
        })
    }

    pub fn words_or_blank(&mut self, words: Option<&'a tree::Expr<'a>>) -> Expr {
        words.map_or_else(|| Expr::Constant(Value::text("")), |words| self.typed(words, &Ty::Text))
    }

    fn make_so(&mut self, claim: &'a tree::Expr<'a>, truth: bool) -> Option<Step> {
        let help = match &claim.kind {
            ExprKind::Not(inner) => return self.make_so(inner, !truth),
            ExprKind::Binary(Operator::In | Operator::Within, _) => "write `move THING to HOLDER`, or `remove THING`",
            ExprKind::Binary(Operator::And, _) => "give each change a `now` line of its own",
            ExprKind::Is(..) | ExprKind::Between(..) => match self.value(claim, &Ty::Truth) {
                (_, Ty::Any) => return None,
                (Expr::Has(thing, id), _) if !self.is_fixed_trait(id) => {
                    return Some(Step::SetTrait(*thing, id, truth));
                }
                (Expr::Has(..), _) => "a thing keeps its kind; use a trait for what can change",
                (Expr::Related(id, first, second), _) => return Some(Step::SetRelation(id, *first, *second, truth)),
                _ => "a condition follows from other things; change those, as in `now door is not open`",
            },
            _ => "write it like `now lamp is lit`, `now total = 3` or `now bob knows ann`",
        };
        self.error("cannot-change", claim.span, "`now` cannot make this so", help);
        None
    }

    fn is_fixed_trait(&self, id: TraitId) -> bool {
        id == TraitId::TOPIC || self.shapes.of_kind.contains_key(&id)
    }

    fn is_changeable(&self, meaning: Meaning) -> bool {
        match meaning {
            Meaning::Local(at) => self.scope.names[at].origin == Origin::Written,
            Meaning::Own(_) | Meaning::Declared(Symbol::Variable(_)) => true,
            Meaning::Declared(_) => false,
        }
    }

    /// What `now` is to change, as a value and as a place.
    fn target(&mut self, target: &'a tree::Expr<'a>, hint: &Ty) -> Option<((Expr, Ty), Place)> {
        let name = if let ExprKind::Name(name) = target.kind { Some(name) } else { None };
        let changeable =
            name.and_then(|name| Some((self.meanings(name.text).find(|&it| self.is_changeable(it))?, name)));
        let (current, ty) = match changeable {
            Some((meaning, name)) => self.meaning_value(meaning, name),
            None => self.value(target, hint),
        };
        let place = match &current {
            Expr::Local(local) if changeable.is_some() => Place::Local(*local),
            Expr::Variable(id) if name.is_some() => Place::Variable(*id),
            Expr::Property(owner, id) => Place::Property(Expr::clone(owner), *id),
            _ if ty == Ty::Any => return None,
            _ => {
                let help = "`now` can set a variable, a property, or a name made with `let`";
                self.error("cannot-change", target.span, "this cannot be given a new value", help);
                return None;
            }
        };
        Some(((current, ty), place))
    }

    fn assign(
        &mut self,
        target: &'a tree::Expr<'a>,
        operator: Option<Operator>,
        value: &'a tree::Expr<'a>,
    ) -> Option<Step> {
        let (current, place) = self.target(target, &literal_type(value))?;
        if !matches!(place, Place::Local(_)) {
            self.effect(Effect::Changes, target.span, "`now` changes the world");
        }
        let ty = current.1.clone();
        let new = match operator {
            Some(operator) => self.sum(operator, current, target.span, value).0,
            None if ty == Ty::Text => {
                let words = self.typed(value, &ty);
                self.deferred(&place, words, value.span)
            }
            None => self.typed(value, &ty),
        };
        Some(Step::Set(place, new))
    }

    fn local(&mut self, variable: &'a tree::Variable<'a>) -> Step {
        let stated = variable.ty.map(|ty| self.type_named(ty));
        let wanted = stated.clone().unwrap_or_default();
        let (value, found) = match &variable.value {
            Some(value) => self.checked(value, &wanted),
            None => (Expr::Constant(wanted.blank()), Ty::Any),
        };
        Step::Set(Place::Local(self.add_local(variable.name, stated.unwrap_or_else(|| found.loose()))), value)
    }

    fn returned(&mut self, value: Option<&'a tree::Expr<'a>>, span: Span) -> Option<Step> {
        match (value, self.scope.gives.clone()) {
            (None, Ty::Unit) => return Some(Step::Return(None)),
            (Some(_), Ty::Unit) => {
                let help = "write `return` alone, or give the function a type with `gives`";
                self.error("bad-return", span, "there is nothing here to give a value to", help);
            }
            (None, gives) => {
                self.error("bad-return", span, format!("this must give {}", gives.described()), "write `return VALUE`");
            }
            (Some(value), gives) => return Some(Step::Return(Some(self.typed(value, &gives)))),
        }
        None
    }

    fn continued(&mut self, span: Span) -> Step {
        if !self.scope.may_continue {
            let help = "other rules carry on by themselves; `return` leaves one early";
            self.error("misplaced-line", span, "`continue` belongs in an `instead` or `report` rule", help);
        }
        Step::Continue
    }

    fn ask(&mut self, name: Name, arguments: &'a [tree::Expr<'a>]) -> Option<Step> {
        let question = |symbol| if let Symbol::Question(id) = symbol { Some(id) } else { None };
        let id = self.resolve(&[Space::Question], name, "a question", question)?;
        let values = self.arguments(name, &self.questions[id.index()].params.clone(), arguments)?;
        Some(Step::Ask(id, values.into_iter().map(|(value, _)| value).collect()))
    }

    fn timer_named(&mut self, name: Name) -> Option<VariableId> {
        self.resolve(
            &[Space::Timer],
            name,
            "a timer",
            |symbol| if let Symbol::Timer(id) = symbol { Some(id) } else { None },
        )
    }

    /// A timer holds the count of ended turns at which it is due. The turn under way is not one of its turns.
    fn start_timer(&mut self, name: Name, turns: &'a tree::Expr<'a>) -> Option<Step> {
        let now = if self.scope.is_opening { number(-1) } else { Expr::Builtin(Builtin::Turns, Vec::new()) };
        let due = binary(BinaryOp::Add, now, self.typed(turns, &Ty::Number));
        Some(Step::Set(Place::Variable(self.timer_named(name)?), Expr::Builtin(Builtin::Max, vec![number(0), due])))
    }
}

fn join(manner: Manner) -> Join {
    match manner {
        Manner::Say => Join::Paragraph,
        Manner::Add => Join::Sentence,
        Manner::Line => Join::Line,
        Manner::Note => Join::Note,
        Manner::Heading => Join::Heading,
    }
}

/// What a statement does whatever its values are.
fn effect_of(statement: &Written) -> Option<(Effect, &'static str)> {
    Some(match statement {
        Written::Refuse(_) => (Effect::Prepares, "`refuse` stops an action"),
        Written::First(_) => (Effect::Prepares, "`first` carries out an action"),
        Written::Say(..) => (Effect::Changes, "this prints"),
        Written::Redirect(_) => (Effect::Changes, "`redirect` carries out an action"),
        Written::Ask(..) => (Effect::Changes, "`ask` puts a question"),
        Written::Now(_)
        | Written::Move(..)
        | Written::Remove(_)
        | Written::Rename(..)
        | Written::Award(_)
        | Written::Win(_)
        | Written::Lose(_)
        | Written::Start(..)
        | Written::Stop(_) => (Effect::Changes, "this changes the world"),
        _ => return None,
    })
}

/// An `if` with no `else`.
pub fn when(at: Location, condition: Expr, body: Vec<Statement>) -> Statement {
    Statement { at, step: Step::If(vec![(condition, body)], Vec::new()) }
}

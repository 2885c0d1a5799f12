//! Statements.

use std::sync::Arc;

use prithee_model::{Ending, Join, Name, ThingId};
use prithee_story::{
    BinaryOp, Block, Expr, ExprKind, FunctionId, Location, Note, Place, QuestionId, Root, Selection, Statement,
    StatementKind,
};
use prithee_world::{CounterId, Naming, Progress, TraitId, Value, VariableId};

use super::machine::{Level, Run, Runner, Stop};
use super::values::discard;
use crate::limits;
use crate::request::Request;

/// Whether the statements have returned. The value is then in [`Runner::returned`].
type Flow = Run<bool>;

impl Runner<'_> {
    pub(super) fn block(&mut self, block: &Block, args: &[Value]) -> Run<Value> {
        let args = &args[..args.len().min(block.params as usize)];
        if let Some(value) = self.story.watcher.is_none().then(|| self.without_frame(block, args)).flatten() {
            return self.spend(1).map(|()| value.clone());
        }
        let base = self.push_copies(args);
        self.run_block(block, base)
    }

    /// What a block gives, if it plainly does nothing else, as a check that passes does.
    fn without_frame<'b>(&self, block: &'b Block, args: &[Value]) -> Option<&'b Value> {
        for statement in &block.statements {
            match &statement.step {
                StatementKind::If(branches, otherwise) if otherwise.is_empty() => {
                    branches.iter().all(|(it, _)| self.at_a_glance(it, args) == Some(false)).then_some(())?;
                }
                StatementKind::For(Selection { source: Expr { kind: ExprKind::Every(id), .. }, .. }, _) => {
                    (self.world().members(*id).len() == 0).then_some(())?;
                }
                StatementKind::Return(Some(value)) => return value.constant(),
                _ => return None,
            }
        }
        Some(&Value::Nothing)
    }

    /// Its arguments are on the stack from `base` on.
    pub(super) fn run_block(&mut self, block: &Block, base: usize) -> Run<Value> {
        self.in_frame(block.at, (block.params, block.locals), base, |runner| match &block.statements[..] {
            // Most functions are one expression.
            [Statement { at, step: StatementKind::Return(Some(value)) }] => {
                runner.begin(*at).and_then(|()| runner.eval(value))
            }
            statements => runner.statements(statements).map(|_| std::mem::take(&mut runner.returned)),
        })
    }

    pub(super) fn blocks(&mut self, blocks: &[Block], args: &[Value]) -> Run<()> {
        blocks.iter().try_for_each(|block| self.block(block, args).map(drop))
    }

    #[inline(always)]
    fn begin(&mut self, statement: Location) -> Run<()> {
        self.at = statement;
        self.note(|| Note::Statement(statement));
        self.spend(1)
    }

    fn statements(&mut self, statements: &[Statement]) -> Flow {
        for statement in statements {
            self.begin(statement.at)?;
            let has_returned = match &statement.step {
                StatementKind::If(branches, otherwise) => match self.branch(branches, otherwise)? {
                    [] => false,
                    body => self.nested(body)?,
                },
                StatementKind::For(selection, _) if self.is_plainly_empty(&selection.source) => false,
                StatementKind::For(selection, body) => self.for_each(selection, body).or_else(after_loop)?,
                StatementKind::While(condition, body) => self.repeat(condition, body).or_else(after_loop)?,
                StatementKind::Return(None) => true,
                StatementKind::Return(Some(value)) => self.give_back(value)?,
                StatementKind::Host(function) => self.ask_host(*function)?,
                StatementKind::Set(place @ Place { root: Root::Local(_), .. }, value) => {
                    self.set(place, value).map(|()| false)?
                }
                step @ StatementKind::Update(Place { root: Root::Local(_), .. }, ..) => {
                    self.simple(step).map(|()| false)?
                }
                step => self.in_earnest(|runner| runner.simple(step)).map(|()| false)?,
            };
            if has_returned {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn give_back(&mut self, value: &Expr) -> Flow {
        let value = self.eval(value)?;
        discard(std::mem::replace(&mut self.returned, value));
        Ok(true)
    }

    #[inline(never)]
    fn ask_host(&mut self, function: FunctionId) -> Flow {
        Ok(self.turn_to_host(function)?.map(|value| self.returned = value).is_some())
    }

    #[inline]
    fn nested(&mut self, statements: &[Statement]) -> Flow {
        self.descend(Level::Code)?;
        let flow = self.statements(statements);
        self.ascend(Level::Code);
        flow
    }

    /// The first branch whose condition holds.
    #[inline]
    pub(super) fn branch<'c, T>(&mut self, branches: &'c [(Expr, Vec<T>)], otherwise: &'c [T]) -> Run<&'c [T]> {
        for (condition, body) in branches {
            if self.holds(condition)? {
                return Ok(body);
            }
        }
        Ok(otherwise)
    }

    #[inline(never)]
    fn for_each(&mut self, selection: &Selection, body: &[Statement]) -> Flow {
        let (source, at) = (self.source(selection)?, self.at);
        for item in (0..).map_while(|index| source.get(index)) {
            self.at = at;
            let this = if selection.is_this { item.1.thing() } else { self.this };
            if self.passes(selection, &source, item)? && self.as_this(this, |runner| runner.nested(body))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(never)]
    fn repeat(&mut self, condition: &Expr, body: &[Statement]) -> Flow {
        let at = self.at;
        while self.holds(condition)? {
            if self.nested(body)? {
                return Ok(true);
            }
            self.at = at;
            self.spend(1)?;
        }
        Ok(false)
    }

    #[inline(never)]
    fn simple(&mut self, step: &StatementKind) -> Run<()> {
        match step {
            StatementKind::Say(words, join) => self.say_expr(words, *join).map(drop),
            StatementKind::Refuse(words) => self.refuse(words),
            StatementKind::Set(place, value) => self.set(place, value),
            StatementKind::Update(place, op, change) => self.update(place, *op, change),
            StatementKind::SetTrait(thing, id, on) => self.set_trait(thing, *id, *on),
            StatementKind::SetRelation(id, from, to, holds) => self.set_relation(*id, from, to, *holds),
            StatementKind::Move(thing, holder) => self.move_thing(thing, holder),
            StatementKind::Rename(thing, names) => self.rename(thing, names),
            StatementKind::Run(expr) => self.eval(expr).map(drop),
            StatementKind::First(attempt) => self.first(attempt),
            StatementKind::Redirect(attempt) => self.redirect(attempt),
            StatementKind::Break => Err(Stop::LeftLoop),
            StatementKind::Continue => Err(Stop::Continued),
            StatementKind::Ask(question, args) => self.ask(*question, args),
            StatementKind::Award(counter, points) => self.award(*counter, points),
            StatementKind::Mark(counter, is_set) => self.mark_choice(*counter, *is_set),
            StatementKind::End(ending, words) => self.end_story(*ending, words),
            StatementKind::If(..)
            | StatementKind::For(..)
            | StatementKind::While(..)
            | StatementKind::Return(_)
            | StatementKind::Host(_) => Ok(()),
        }
    }

    fn refuse(&mut self, words: &Expr) -> Run<()> {
        self.note(|| Note::Refused(self.at));
        self.varied.clear();
        if self.objection.is_some() {
            self.objection = Some(self.eval(words).and_then(|words| self.text(&words))?);
            return Err(Stop::Refused { said: false });
        }
        let said = self.is_witnessed(self.actor)? && self.say_expr(words, Join::Paragraph)?;
        Err(Stop::Refused { said })
    }

    fn set_trait(&mut self, thing: &Expr, id: TraitId, on: bool) -> Run<()> {
        let (story, thing) = (self.story, self.eval_thing(thing)?);
        self.world_mut().map(|world| story.set_trait(world, thing, id, on))
    }

    fn move_thing(&mut self, thing: &Expr, holder: &Expr) -> Run<()> {
        let (thing, holder) = (self.eval_thing(thing)?, self.eval(holder)?.thing());
        self.move_to(thing, holder)
    }

    pub(super) fn move_to(&mut self, thing: ThingId, holder: Option<ThingId>) -> Run<()> {
        if let Some(holder) = holder.filter(|&holder| !self.world().has(holder, TraitId::ROOM)) {
            let (above, (held, below)) = (self.world().holders(holder).count() + 1, self.world().extent(thing));
            self.spend(above + held)?;
            if above + below >= limits::HOLDERS {
                return Err(self.fault(format!("things cannot be nested more than {} deep", limits::HOLDERS)));
            }
        }
        self.world_mut()?.move_to(thing, holder).map_err(|error| {
            let key = |thing| self.story.key(self.world(), thing);
            self.fault(format!("`{}` cannot move to `{}`: {error}", key(thing), holder.map(key).unwrap_or_default()))
        })
    }

    fn rename(&mut self, thing: &Expr, texts: &[Expr]) -> Run<()> {
        let thing = self.eval_thing(thing)?;
        let mut names = Vec::new();
        for text in self.eval_all(texts)? {
            let text = self.text(&text)?;
            names.push(self.analysed(text.as_str())?);
        }
        let mut names = names.into_iter();
        let naming = names.next().map(|name| Naming { name, also: names.collect() });
        let old = Arc::clone(self.story.name(self.world(), thing));
        self.world_mut()?.set_naming(thing, naming);
        self.follow_name(thing, &old)
    }

    /// Changes `proper` and `plural` where the old name implied one thing and the new name implies another.
    fn follow_name(&mut self, thing: ThingId, old: &Name) -> Run<()> {
        let (language, new) = (&self.story.language, Arc::clone(self.story.name(self.world(), thing)));
        let (was_personal, is_personal) = (language.is_personal_name(&old.text), language.is_personal_name(&new.text));
        let world = self.world_mut()?;
        let is_person = world.has(thing, TraitId::PERSON);
        if old.is_plural && !was_personal && (!new.is_plural || is_personal && is_person) {
            world.set_trait(thing, TraitId::PLURAL, false);
        }
        if was_personal != is_personal && (was_personal || is_person && !world.has(thing, TraitId::PLURAL)) {
            world.set_trait(thing, TraitId::PROPER, is_personal);
        }
        Ok(())
    }

    fn ask(&mut self, question: QuestionId, args: &[Expr]) -> Run<()> {
        let args = self.eval_all(args)?.into_iter().zip(&self.story.program.questions[question.index()].params);
        let args = args.map(|(arg, &ty)| self.keepable(arg, ty, 0)).collect::<Run<_>>()?;
        self.request(Request::Ask { question, args })
    }

    fn award(&mut self, counter: CounterId, points: &Expr) -> Run<()> {
        let counter = (counter, self.this);
        if self.world().counter(counter) == 0 {
            let points = self.eval(points)?;
            let score = self.number(self.variable(VariableId::SCORE))?;
            let score = self.arithmetic(BinaryOp::Add, score, self.number(&points)?)?;
            let world = self.world_mut()?;
            world.set_counter(counter, 1);
            world.set_variable(VariableId::SCORE, Some(score));
        }
        Ok(())
    }

    fn mark_choice(&mut self, counter: CounterId, is_set: bool) -> Run<()> {
        let counter = (counter, self.this);
        self.world_mut().map(|world| world.set_counter(counter, is_set.into()))
    }

    /// The first ending stands.
    fn end_story(&mut self, ending: Ending, words: &Expr) -> Run<()> {
        if !self.has_ended() {
            self.say_expr(words, Join::Paragraph)?;
            let world = self.world_mut()?;
            world.set_progress(Progress { ending: Some(ending), ..world.progress() });
        }
        Ok(())
    }
}

fn after_loop(stop: Stop) -> Flow {
    if matches!(stop, Stop::LeftLoop) { Ok(false) } else { Err(stop) }
}

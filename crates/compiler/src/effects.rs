//! Works out what each function may change, and reports the code that does more than its place allows.

use prithee_story::{
    Block, Effect, Expr, ExprKind, Formula, FunctionId, Hooks, Location, ModuleId, Program, Root, Statement,
    StatementKind, Type, TypeId, walk,
};
use prithee_syntax::Span;
use prithee_world::ProseId;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::Unlowered;
use crate::context::Context;
use crate::sources::span_of;
use crate::types::Relate;

/// What code does beyond working out a value, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SideEffect {
    /// It draws on chance within prose, which is held still wherever nothing may change.
    Varies,
    Draws,
    /// It uses `first` or `refuse`, which can be taken back unseen.
    Prepares,
    Changes,
}

impl SideEffect {
    const ALL: [Self; 4] = [Self::Varies, Self::Draws, Self::Prepares, Self::Changes];

    fn within(self, is_in_prose: bool) -> Self {
        if is_in_prose && self == Self::Draws { Self::Varies } else { self }
    }
}

/// What a place allows.
const PURE: &[SideEffect] = &[SideEffect::Varies];
const DRAWING: &[SideEffect] = &[SideEffect::Varies, SideEffect::Draws];
const PREPARING: &[SideEffect] = &[SideEffect::Varies, SideEffect::Prepares];

/// A function, or all the function values of one sort.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Callee {
    Function(FunctionId),
    Value(Vec<Sort>),
}

/// A type, in only so much detail that two which differ in it never hold the same function.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Sort {
    MayBeNothing,
    Text,
    Collection,
    Exactly(TypeId),
}

enum Event {
    /// With what to say of it.
    SideEffect(SideEffect, String),
    Call(Callee),
}

/// Is given each event, where it is, and whether that is within prose.
type Visit<'v> = &'v mut dyn FnMut(Event, (ModuleId, Span), bool);

/// Where each callee comes to have each side effect, if it has.
type Causes = FxHashMap<Callee, [Option<Location>; SideEffect::ALL.len()]>;

struct Effects<'a> {
    cx: &'a Context<'a>,
    program: &'a Program,
    unlowered: &'a Unlowered<'a>,
    causes: Causes,
}

/// Gives the assigned prose that changes something, and so must be worded as it is assigned.
pub fn check(cx: &Context, program: &Program, unlowered: &Unlowered) -> FxHashSet<ProseId> {
    let mut effects = Effects { cx, program, unlowered, causes: Causes::default() };
    effects.causes = effects.of_functions();
    effects.check_actions();
    effects.check_conditions();
    effects.check_whens();
    effects.check_wordings();
    let changes = |id: &ProseId| {
        let mut changes = false;
        let text = &program.prose[id.index()].text;
        effects.value(text.at.module, &text.expr, false, &mut |event, _, _| {
            changes |= !matches!(event, Event::Call(callee) if !effects.causes.contains_key(&callee));
        });
        changes
    };
    unlowered.assigned_prose.iter().copied().filter(changes).collect()
}

/// Going through code.
impl Effects<'_> {
    fn statements(&self, statements: &[Statement], visit: Visit) {
        for Statement { at, kind } in statements {
            if let Some((side_effect, doing)) = side_effect_of(kind) {
                visit(Event::SideEffect(side_effect, doing.into()), (at.module, span_of(*at)), false);
            }
            kind.parts().into_iter().for_each(|part| self.value(at.module, part, false, visit));
            kind.bodies().into_iter().for_each(|body| self.statements(body, visit));
        }
    }

    fn value(&self, module: ModuleId, expr: &Expr, is_in_prose: bool, visit: Visit) {
        let mut meet =
            |event| visit(event, (module, Span { start: expr.extent.start, end: expr.extent.end }), is_in_prose);
        match &expr.kind {
            ExprKind::Try(_) => meet(Event::SideEffect(SideEffect::Changes, "`try` carries out an action".into())),
            ExprKind::Create(_) => meet(Event::SideEffect(SideEffect::Changes, "`create` makes a thing".into())),
            ExprKind::Call(id, _) => meet(Event::Call(Callee::Function(*id))),
            ExprKind::Apply(function, _) => self.sort_of(function.ty).into_iter().map(Event::Call).for_each(meet),
            ExprKind::Builtin(builtin, args) => match builtin.signature().effect {
                Effect::Computes => {}
                Effect::Reads => args.iter().filter_map(|arg| self.sort_of(arg.ty)).map(Event::Call).for_each(meet),
                Effect::Draws => meet(Event::SideEffect(SideEffect::Draws, format!("`{}` does", builtin.name()))),
                Effect::Changes => meet(Event::SideEffect(SideEffect::Changes, format!("`{}` does", builtin.name()))),
            },
            _ => {}
        }
        let is_in_prose = is_in_prose || matches!(expr.kind, ExprKind::Prose(_));
        expr.for_each_part(&mut |part| self.value(module, part, is_in_prose, visit));
    }

    /// What a call of a value of this type may run.
    fn sort_of(&self, ty: TypeId) -> Option<Callee> {
        let types = &self.program.types;
        let sort = |&ty: &TypeId| match ty {
            _ if types.may_be_nothing(ty) => Sort::MayBeNothing,
            _ if types.is_text(ty) => Sort::Text,
            _ if types.depth(ty) > 0 => Sort::Collection,
            _ => Sort::Exactly(ty),
        };
        let Type::Function(params, gives) = &types[ty] else { return None };
        Some(Callee::Value(params.iter().chain([gives]).map(sort).collect()))
    }

    /// What each function does, itself or by those that it calls. A condition's faults are its own, and go no further.
    fn of_functions(&self) -> Causes {
        let (program, conditions) = (&self.program, FxHashSet::from_iter(&self.unlowered.conditions));
        let (mut callers, mut pending) = (FxHashMap::<Callee, Vec<(Callee, bool)>>::default(), Vec::new());
        for (id, function) in (0..).map(FunctionId).zip(&program.functions) {
            let own = Callee::Function(id);
            self.statements(&function.body.statements, &mut |event, (module, span), is_in_prose| match event {
                Event::Call(callee) => callers.entry(callee).or_default().push((own.clone(), is_in_prose)),
                Event::SideEffect(side_effect, _) => {
                    pending.push((own.clone(), side_effect.within(is_in_prose), self.cx.sources.locate(module, span)));
                }
            });
            let sort = self.sort_of(function.ty).filter(|_| self.unlowered.valued.contains(&id));
            callers.entry(own).or_default().extend(sort.map(|sort| (sort, false)));
        }
        pending.reverse();
        let mut causes = Causes::default();
        while let Some((callee, side_effect, at)) = pending.pop() {
            let is_barred =
                side_effect != SideEffect::Varies && matches!(&callee, Callee::Function(id) if conditions.contains(id));
            if !is_barred && causes.get(&callee).is_none_or(|known| known[side_effect as usize].is_none()) {
                let above = callers.get(&callee).into_iter().flatten();
                pending
                    .extend(above.map(|(caller, is_in_prose)| (caller.clone(), side_effect.within(*is_in_prose), at)));
                causes.entry(callee).or_default()[side_effect as usize] = Some(at);
            }
        }
        causes
    }
}

/// The places where not everything may change.
impl Effects<'_> {
    fn check_actions(&self) {
        for action in &self.program.actions {
            self.formulas(action.expects.iter().map(|it| &it.condition), PURE, "an `expect`");
            self.formulas(action.prefers.iter().map(|it| &it.condition), PURE, "a `prefer`");
            self.formulas(action.offers.iter().map(|it| &it.condition), PURE, "an `offer`");
            self.formulas(action.all.iter().map(|it| &it.condition), PURE, "an `all`");
            self.formulas(action.slots.iter().flat_map(|slot| &slot.default), PURE, "a `default`");
            self.formulas(action.grammar.iter().flat_map(|it| &it.when).map(|it| &it.condition), PURE, "a `when`");
            let readers = action.slots.iter().filter_map(|slot| slot.reader);
            readers.for_each(|id| {
                self.block(
                    &self.program.functions[id.index()].body,
                    PREPARING,
                    "apart from `refuse`, a slot's function",
                )
            });
            action.needs.iter().for_each(|need| self.block(need, PREPARING, "apart from `first`, a `need`"));
        }
        for (_, check) in &self.unlowered.checks {
            self.values(check.body.at.module, &check.when, PURE, "a check");
            let refusal = check.body.statements.iter().flat_map(|line| line.kind.parts());
            self.values(check.body.at.module, refusal, DRAWING, "a check");
        }
    }

    fn check_conditions(&self) {
        let (unlowered, program) = (self.unlowered, self.program);
        unlowered.conditions.iter().for_each(|id| self.block(&program.functions[id.index()].body, PURE, "a condition"));
        for function in Hooks::of(program).pure().map(|id| &program.functions[id.index()]) {
            self.block(&function.body, PURE, &format!("`{}`", function.key));
        }
        for update in unlowered.histories.values().map(|it| &it.update) {
            walk::statements(&update.statements, &mut |at, node| {
                let walk::Node::Statement(StatementKind::Set(_, next)) = node else { return };
                self.values(at.module, [next], PURE, "a condition");
            });
        }
    }

    fn check_whens(&self) {
        let (unlowered, program) = (self.unlowered, self.program);
        let whens = program.rules.iter().flat_map(|it| &it.when).chain(program.topics.iter().flat_map(|it| &it.when));
        self.formulas(whens, PURE, "a `when`");
        let timed = unlowered.turn_rules.iter().map(|it| &it.2).chain(unlowered.start_rules.iter().map(|it| &it.1));
        for code in
            timed.chain(unlowered.scenes.iter().flat_map(|scene| scene.endings.iter().chain([&scene.beginning])))
        {
            // These are tested just once in a turn, so they may draw.
            self.values(code.body.at.module, &code.when, DRAWING, "a `when`");
        }
    }

    /// Exits, first values, messages and questions.
    fn check_wordings(&self) {
        let (unlowered, program) = (self.unlowered, self.program);
        let exits = || program.things.iter().flat_map(|room| &room.exits);
        self.formulas(exits().flat_map(|exit| exit.when.as_deref()), PURE, "an exit");
        self.formulas(exits().flat_map(|exit| exit.refusal.as_deref()), DRAWING, "an exit");
        let first_values =
            (0..).map(ProseId).zip(&program.prose).filter(|it| !unlowered.assigned_prose.contains(&it.0));
        self.formulas(first_values.map(|it| &it.1.text), DRAWING, "a description or first value");
        self.formulas(program.messages.values().map(|message| &message.text), DRAWING, "a message");
        for question in &program.questions {
            self.formulas([&question.prompt], DRAWING, "a question's wording");
            self.formulas(question.options.iter().map(|it| &it.label), PURE, "an option's wording");
            self.formulas(question.options.iter().flat_map(|it| &it.when), PURE, "a `when`");
            self.formulas(&question.among, PURE, "an `among`");
        }
    }

    fn formulas<'f>(&self, formulas: impl IntoIterator<Item = &'f Formula>, allowed: &[SideEffect], place: &str) {
        formulas.into_iter().for_each(|formula| self.values(formula.at.module, [&formula.expr], allowed, place));
    }

    fn values<'e>(
        &self,
        module: ModuleId,
        values: impl IntoIterator<Item = &'e Expr>,
        allowed: &[SideEffect],
        place: &str,
    ) {
        values.into_iter().for_each(|expr| self.value(module, expr, false, &mut self.judge(allowed, place)));
    }

    fn block(&self, block: &Block, allowed: &[SideEffect], place: &str) {
        self.statements(&block.statements, &mut self.judge(allowed, place));
    }

    fn judge(&self, allowed: &[SideEffect], place: &str) -> impl FnMut(Event, (ModuleId, Span), bool) {
        move |event, (module, span), is_in_prose| {
            let is_barred = |side_effect: &SideEffect| !allowed.contains(&side_effect.within(is_in_prose));
            self.cx.turn_to(module);
            match event {
                Event::SideEffect(side_effect, doing) if is_barred(&side_effect) => {
                    self.report(side_effect, span, format!("{place} may change nothing, but {doing}"));
                }
                Event::SideEffect(..) => {}
                Event::Call(callee) => {
                    let cause =
                        |side_effect: SideEffect| Some((side_effect, self.causes.get(&callee)?[side_effect as usize]?));
                    if let Some((side_effect, cause)) =
                        SideEffect::ALL.into_iter().rev().filter(is_barred).find_map(cause)
                    {
                        self.report_call(&callee, self.cx.at(span), place, side_effect, cause);
                    }
                }
            }
        }
    }

    fn report_call(&self, callee: &Callee, call: Location, place: &str, side_effect: SideEffect, cause: Location) {
        let (cx, program) = (self.cx, &self.program);
        let name = match callee {
            Callee::Function(id) => {
                let key = program.functions[id.index()].key.trim_start_matches("story/");
                format!("`{}`", key.split('/').next().unwrap_or(key))
            }
            Callee::Value(_) => "a function that this could be".to_owned(),
        };
        // A package's call is sound until a later one replaces what it calls.
        if program.package(call) < program.package(cause) {
            let user = if program.is_library(call) { "the library" } else { "a package" };
            cx.turn_to(cause.module);
            self.report(
                side_effect,
                span_of(cause),
                format!("{user} uses {name} where nothing may change, on {}", cx.place(call)),
            );
        } else {
            self.report(
                side_effect,
                span_of(call),
                format!("{place} may change nothing, but {name} does, on {}", cx.place(cause)),
            );
        }
    }

    fn report(&self, side_effect: SideEffect, span: Span, message: String) {
        let remedy = match side_effect {
            SideEffect::Draws => "draw in a rule's block, as in `if chance(1, 3)`, or keep the draw in a variable",
            _ if message.starts_with("a description") => "give the text from an `on description_of` rule, which may",
            _ => "make the change in a `do` block or a rule",
        };
        self.cx.error("impure", span, message, format!("this is tried out unseen, any number of times; {remedy}"));
    }
}

/// What a statement does whatever its values are.
fn side_effect_of(step: &StatementKind) -> Option<(SideEffect, &'static str)> {
    Some(match step {
        StatementKind::Refuse(_) => (SideEffect::Prepares, "`refuse` stops an action"),
        StatementKind::First(_) => (SideEffect::Prepares, "`first` carries out an action"),
        StatementKind::Say(..) => (SideEffect::Changes, "this prints"),
        StatementKind::Redirect(_) => (SideEffect::Changes, "`redirect` carries out an action"),
        StatementKind::Host(_) => (SideEffect::Changes, "this turns to the host"),
        StatementKind::Ask(..) => (SideEffect::Changes, "`ask` puts a question"),
        StatementKind::Set(place, _) | StatementKind::Update(place, ..) if matches!(place.root, Root::Local(_)) => {
            return None;
        }
        StatementKind::Set(..) | StatementKind::Update(..) => (SideEffect::Changes, "`now` changes the world"),
        StatementKind::SetTrait(..)
        | StatementKind::SetRelation(..)
        | StatementKind::Move(..)
        | StatementKind::Rename(..)
        | StatementKind::Award(..)
        | StatementKind::Mark(..)
        | StatementKind::End(..) => (SideEffect::Changes, "this changes the world"),
        StatementKind::If(..)
        | StatementKind::For(..)
        | StatementKind::While(..)
        | StatementKind::Return(_)
        | StatementKind::Run(_)
        | StatementKind::Break
        | StatementKind::Continue => {
            return None;
        }
    })
}

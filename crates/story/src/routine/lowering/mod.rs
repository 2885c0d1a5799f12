//! Turns the typed tree into instructions. This file keeps track of registers, labels and inlined calls.
//!
//! The register for a value is always written last, so it may be a local that the value itself reads.

mod condition;
mod prose;
mod selection;
mod statement;
mod value;

use prithee_world::{FunctionId, Value};

use super::{Arguments, Instruction, NOWHERE, Op, Operand, Register, Routine, SideEffect, Task};
use crate::code::{Block, Expr, ExprKind, Formula, Local, Root, Statement, StatementKind};
use crate::source::Location;
use crate::story::Story;
use crate::types::{Type, TypeId};

/// A function of one value is inlined where it is called, if it has no more parts than this.
const MOST_INLINE_PARTS: usize = 48;
/// So many parts may be inlined into one routine.
const INLINE_BUDGET: usize = 600;
const MOST_INLINE_DEPTH: usize = 4;
/// A constant that is among the first so many of its routine is not stored again.
const MOST_COMPARED: usize = 12;

pub(crate) fn lower_block(story: &Story, block: &Block) -> Routine {
    lower_together(story, std::slice::from_ref(block))
}

/// The blocks of one stage of an action, in as few routines as will do the same.
pub(crate) fn lower_stage(story: &Story, blocks: &[Block]) -> Box<[Routine]> {
    let may_join = |first: &Block, next: &Block| {
        story.watcher.is_none() && first.params == next.params && runs_on(&first.statements, first.params)
    };
    blocks.chunk_by(may_join).map(|blocks| lower_together(story, blocks)).collect()
}

fn lower_together(story: &Story, blocks: &[Block]) -> Routine {
    let locals = blocks.iter().map(|block| block.locals).max().unwrap_or_default();
    Lowering::routine(story, blocks[0].at, blocks[0].params, locals, |lowering| {
        blocks.iter().for_each(|block| lowering.statements(&block.statements));
        lowering.return_constant(Value::Nothing);
    })
}

/// Whether more code can follow in the same frame: these never return, and leave the parameters as they were.
fn runs_on(statements: &[Statement], params: u32) -> bool {
    statements.iter().all(|statement| match &statement.kind {
        StatementKind::Return(_) => false,
        StatementKind::Set(place, _) | StatementKind::Update(place, ..) => {
            !matches!(place.root, Root::Local(local) if local < params)
        }
        _ => statement.kind.bodies().into_iter().all(|body| runs_on(body, params)),
    })
}

pub(crate) fn lower_formula(story: &Story, formula: &Formula) -> Routine {
    Lowering::routine(story, formula.at, formula.params, formula.locals, |it| it.return_value(&formula.expr))
}

/// A place to jump to, which may lie ahead.
#[derive(Clone, Copy, PartialEq)]
struct Label(u32);

/// A function that is being inlined, and what stands for each of its locals.
struct Inlined {
    function: FunctionId,
    locals: Vec<Operand>,
}

struct Lowering<'s> {
    story: &'s Story,
    routine: Routine,
    /// A watcher must hear of every call and statement, so with one the code is lowered just as it is written.
    takes_short_cuts: bool,
    /// Where the actor is, in a story in which that cannot change while a routine runs.
    actor: Option<Register>,
    /// The first register that is not in use.
    free: Register,
    /// Those in use that may hold a list, a map or a record.
    sharing: Vec<Register>,
    /// The instruction that each label stands before.
    labels: Vec<u32>,
    /// The instructions whose `to` is as yet a label.
    jumps: Vec<usize>,
    /// The latest instruction to have a label before it.
    last_labelled: usize,
    inlined: Vec<Inlined>,
    inline_budget: usize,
    loops: Vec<statement::Loop>,
    // These three go into the next instruction.
    at: Location,
    steps: u8,
    is_testing: Option<bool>,
}

impl<'s> Lowering<'s> {
    fn routine(story: &'s Story, at: Location, params: u32, locals: u32, lower: impl FnOnce(&mut Self)) -> Routine {
        // One register more, for the actor.
        let free = locals.max(params) + 1;
        let constants = vec![false.into(), true.into(), Value::Nothing];
        let mut lowering = Self {
            story,
            routine: Routine { params, registers: free, actor: NOWHERE, constants, ..Routine::default() },
            takes_short_cuts: story.watcher.is_none(),
            actor: (!story.program.has_viewpoints).then_some(free - 1),
            free,
            sharing: Vec::new(),
            labels: Vec::new(),
            jumps: Vec::new(),
            last_labelled: 0,
            inlined: Vec::new(),
            inline_budget: INLINE_BUDGET,
            loops: Vec::new(),
            at,
            steps: 1,
            is_testing: None,
        };
        if story.watcher.is_some() {
            lowering.side_effect(SideEffect::NoteEntry(at));
        }
        lower(&mut lowering);
        let Self { mut routine, labels, jumps, .. } = lowering;
        let instructions = &mut routine.instructions;
        for &jump in &jumps {
            instructions[jump].to = labels[instructions[jump].to as usize];
        }
        // The later are shortened first.
        for &jump in jumps.iter().rev() {
            let own = instructions[jump];
            match (own.op, instructions.get(own.to as usize)) {
                (_, Some(&Instruction { op: Op::Jump, to, steps: 0, .. })) => instructions[jump].to = to,
                (Op::Jump, Some(&last @ Instruction { op: Op::Return(_), steps: 0, .. })) => {
                    instructions[jump] = Instruction { steps: own.steps, ..last };
                }
                _ => {}
            }
        }
        routine
    }

    fn emit(&mut self, to: Register, op: Op) {
        let (steps, is_testing) = (std::mem::take(&mut self.steps), self.is_testing);
        self.routine.instructions.push(Instruction { op, to, when: true, steps, is_testing });
        self.routine.places.push(self.at);
    }

    fn task(&mut self, to: Register, task: Task) {
        self.emit(to, Op::Task(self.routine.tasks.len() as u32));
        self.routine.tasks.push(task);
    }

    fn side_effect(&mut self, effect: SideEffect) {
        self.emit(NOWHERE, Op::SideEffect(self.routine.side_effects.len() as u32));
        self.routine.side_effects.push(effect);
    }

    fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as u32 - 1)
    }

    fn place(&mut self, label: Label) {
        self.merge_traits_before(label);
        self.last_labelled = self.routine.instructions.len();
        self.labels[label.0 as usize] = self.last_labelled as u32;
    }

    fn jump_if(&mut self, test: Op, when: bool, target: Label) {
        let at = self.routine.instructions.len();
        self.jumps.push(at);
        self.emit(target.0, test);
        self.routine.instructions[at].when = when;
    }

    fn jump(&mut self, target: Label) {
        self.jump_if(Op::Jump, true, target);
    }

    fn constant(&mut self, value: Value) -> Operand {
        let constants = &mut self.routine.constants;
        let same = constants.iter().take(MOST_COMPARED).position(|own| own.is_plain() && *own == value);
        constants.extend(same.is_none().then_some(value));
        Operand::constant(same.unwrap_or(constants.len() - 1))
    }

    fn local(&self, local: Local) -> Operand {
        self.inlined.last().map_or(Operand::register(local), |inlined| inlined.locals[local as usize])
    }

    /// A register that stays in use until the end of the [`scoped`](Self::scoped) code around it.
    fn register(&mut self) -> Register {
        self.free += 1;
        self.routine.registers = self.routine.registers.max(self.free);
        self.free - 1
    }

    /// Lowers something, and then frees the registers that it took.
    fn scoped(&mut self, lower: impl FnOnce(&mut Self)) {
        let (free, sharing) = (self.free, self.sharing.len());
        lower(self);
        self.free_registers(free, sharing);
    }

    fn free_registers(&mut self, free: Register, sharing: usize) {
        self.sharing.split_off(sharing).into_iter().for_each(|register| self.emit(register, Op::Clear));
        self.free = free;
    }

    /// Whether a value of this type may be changed where it lies, which needs it to have one owner.
    fn is_editable(&self, ty: TypeId) -> bool {
        let ty = &self.story.program.types[ty];
        matches!(ty, Type::List(_) | Type::Table(_) | Type::Map(..) | Type::Record(_) | Type::Unknown)
    }

    fn testing<T>(&mut self, is_testing: Option<bool>, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.is_testing;
        self.is_testing = is_testing.or(outer);
        let lowered = lower(self);
        self.is_testing = outer;
        lowered
    }

    fn operands(&mut self, exprs: &[Expr]) -> Vec<Operand> {
        exprs.iter().map(|expr| self.operand(expr)).collect()
    }

    fn arguments(&mut self, exprs: &[Expr]) -> Arguments {
        let (operands, start) = (self.operands(exprs), self.routine.arguments.len() as u32);
        self.routine.arguments.extend(operands);
        Arguments { start, end: self.routine.arguments.len() as u32 }
    }

    /// Lowers a function's one value in place of a call to it, if it is small enough, and tells whether it was.
    fn inline(&mut self, function: FunctionId, args: &[Expr], lower: &mut dyn FnMut(&mut Self, &Expr)) -> bool {
        let (program, body) = (&self.story.program, &self.story.program.functions[function.index()].body);
        let may_nest = self.inlined.len() < MOST_INLINE_DEPTH && self.inlined.iter().all(|it| it.function != function);
        let Some(value) = body.only_value().filter(|_| self.takes_short_cuts && may_nest) else { return false };
        // This is kept, or each call of a function that holds a long list would cost the length of that list.
        let Some(parts) = body.lowered.inline_parts.get_or_init(|| self.inline_parts(value)).map(usize::from) else {
            return false;
        };
        if parts > self.inline_budget || args.len() != body.params as usize {
            return false;
        }
        self.inline_budget -= parts;
        self.scoped(|this| {
            let mut locals = this.operands(args);
            locals.extend((body.params..body.locals).map(|_| Operand::register(this.register())));
            let (caller, callee) = (this.at, body.statements[0].at);
            // A fault in the library is laid at the story's line that called it.
            this.at = if program.is_library(callee) && !program.is_library(caller) { caller } else { callee };
            this.inlined.push(Inlined { function, locals });
            lower(this, value);
            this.inlined.pop();
            this.at = caller;
        });
        true
    }

    /// The size of a function's one value, if it is fit to be inlined.
    fn inline_parts(&self, value: &Expr) -> Option<u8> {
        let mut parts = 0;
        count_parts(value, &mut parts);
        (parts <= MOST_INLINE_PARTS && !self.leaves_item_shared(value)).then_some(parts as u8)
    }

    /// Whether it goes through lists, maps or records. The last of them would stay in the caller's registers, so that
    /// the next change to it would have to copy it.
    fn leaves_item_shared(&self, expr: &Expr) -> bool {
        let mut leaves = match &expr.kind {
            ExprKind::Select(_, selection) => match self.story.program.types[selection.source.ty] {
                Type::List(item) | Type::Table(item) | Type::Map(item, _) => self.is_editable(item),
                _ => false,
            },
            _ => false,
        };
        expr.for_each_part(&mut |part| leaves = leaves || self.leaves_item_shared(part));
        leaves
    }
}

/// Whether it takes no work, and so may be left out or read twice.
fn is_name(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Local(_) | ExprKind::Constant(_) | ExprKind::Actor)
}

/// It stops soon after there are too many to inline.
fn count_parts(expr: &Expr, count: &mut usize) {
    *count += 1;
    if *count <= MOST_INLINE_PARTS {
        expr.for_each_part(&mut |part| count_parts(part, count));
    }
}

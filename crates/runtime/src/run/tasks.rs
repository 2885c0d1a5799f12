//! Sends each of the rarer instructions to the code that does its work.

use prithee_model::ActionId;
use prithee_story::Note;
use prithee_story::routine::{Operand, SideEffect, Task};
use prithee_world::{RelationId, TraitId, Value};

use super::frame::Frame;
use super::machine::{Run, Runner, Stop};
use super::values::copy;

impl Runner<'_> {
    /// Those that are common or may nest deeply are apart from the rest, which keeps this function's stack frame small.
    #[inline(never)]
    pub(super) fn task(&mut self, task: &Task, frame: &Frame) -> Run<Value> {
        match task {
            Task::Try(attempt) => self.try_action(attempt, frame).map(Value::Truth),
            Task::Written => self.finish_writing(),
            Task::Message(call) => self.eval_message(call, frame),
            Task::Apply(function, args) => self.apply(&frame[*function], args, frame),
            Task::Fitting(source, pattern) => self.fitting(&frame[*source], *pattern),
            _ => self.lesser_task(task, frame),
        }
    }

    #[inline(never)]
    fn lesser_task(&mut self, task: &Task, frame: &Frame) -> Run<Value> {
        Ok(match *task {
            Task::Related(id, from, to) => self.is_related(id, &frame[from], &frame[to]).into(),
            Task::Has(thing, id) => frame[thing].thing().is_some_and(|it| self.world().has(it, id)).into(),
            Task::IsAction(value, id) => matches!(&frame[value], Value::Action(it) if it.action == id).into(),
            Task::Among { wanted, whole, is_table } => self.is_among(&frame[wanted], &frame[whole], is_table)?.into(),
            Task::InRange(value, span) => self.is_in_range(&frame[value], span, frame)?.into(),
            Task::Cell { whole, whole_ty, ref access, ty } => {
                self.read_cell(&frame[whole], whole_ty, access, ty, frame)?
            }
            Task::Widen(value, ty) => self.widened(&frame[value], ty)?.unwrap_or_else(|| frame[value].clone()),
            Task::Narrow(value, ty) => self.narrowed(copy(&frame[value]), ty)?,
            Task::Range(span) => self.list_range(span, frame)?,
            Task::Record(id, ref fields) => self.make_record(id, frame.copies(fields))?,
            Task::Map(ref entries) => self.make_map(entries, frame)?,
            Task::Action(ref call) => self.make_action(call, frame)?,
            Task::Every(id) => self.every(id)?,
            Task::Doing(ref actions) => self.is_doing(actions).into(),
            Task::Marked(id) => (self.world().counter((id, self.this)) > 0).into(),
            Task::Create(kind) => self.create(kind)?.into(),
            Task::Capture(prose, ref locals) => self.capture(prose, locals, frame.registers())?,
            Task::Vary(variation, count) => Value::Number(self.vary(variation, count)? as i64),
            Task::Position => Value::Number(self.work.position() as i64),
            Task::Read(ref place) => self.read_place(place, frame)?,
            Task::Try(_) | Task::Written | Task::Message(_) | Task::Apply(..) | Task::Fitting(..) => {
                unreachable!("`task` does it")
            }
        })
    }

    #[inline(never)]
    pub(super) fn side_effect(&mut self, effect: &SideEffect, frame: &mut Frame) -> Run<()> {
        match *effect {
            SideEffect::Write(ref writing) => self.write(writing, frame),
            SideEffect::NoFirst => Err(self.fault("there is no `first`, since none passes: test with `any` before it")),
            SideEffect::LoopRange(span) => self.begin_loop_of_range(span, frame),
            SideEffect::LoopSorted { gathered, is_descending } => {
                self.begin_sorted_loop(&frame[gathered], is_descending)
            }
            SideEffect::SetThis(thing) => {
                self.this = frame[thing].thing();
                Ok(())
            }
            SideEffect::Say(words, saying) => self.say_words(&frame[words], saying),
            SideEffect::SayMessage(ref call, saying) => self.say_message(call, frame, saying),
            SideEffect::Refusing(at) => self.begin_refusal(at),
            SideEffect::Set { ref place, value, is_deferred } => self.set(place, value, is_deferred, frame),
            SideEffect::Update { ref place, op, change, old } => self.update(place, op, change, old, frame),
            SideEffect::SetTrait(thing, id, on) => self.set_trait(self.thing(&frame[thing])?, id, on),
            SideEffect::SetRelation(id, from, to, holds) => {
                self.set_relation(id, self.thing(&frame[from])?, self.thing(&frame[to])?, holds)
            }
            SideEffect::Move(thing, holder) => self.move_to(self.thing(&frame[thing])?, frame[holder].thing()),
            SideEffect::Rename(thing, ref names) => self.rename(self.thing(&frame[thing])?, names, frame),
            SideEffect::First(ref attempt) => self.first(attempt, frame),
            SideEffect::Redirect { ref attempt, is_library } => self.redirect(attempt, frame, is_library),
            SideEffect::Continue => Stop::Continued.result(),
            SideEffect::Ask(question, ref args) => self.ask(question, args, frame),
            SideEffect::Award(counter, points) => self.award(counter, &frame[points]),
            SideEffect::Mark(counter, is_set) => self.mark_choice(counter, is_set),
            SideEffect::End(ending) => self.end_story(ending),
            SideEffect::NoteEntry(at) | SideEffect::NoteStatement(at) => {
                let is_entry = matches!(effect, SideEffect::NoteEntry(_));
                self.note(|| if is_entry { Note::Entered(at) } else { Note::Statement(at) });
                Ok(())
            }
        }
    }

    fn apply(&mut self, function: &Value, args: &[Operand], frame: &Frame) -> Run<Value> {
        match (function, args) {
            (Value::Function(function), _) => self.call_from(frame, *function, args),
            (Value::Relation(id), &[from, to]) => Ok(self.is_related(*id, &frame[from], &frame[to]).into()),
            (other, _) => Err(self.mismatch("a function", other)),
        }
    }

    fn is_related(&self, id: RelationId, from: &Value, to: &Value) -> bool {
        from.thing().zip(to.thing()).is_some_and(|(from, to)| self.world().related(id, from, to))
    }

    fn is_doing(&self, actions: &[ActionId]) -> bool {
        let current =
            self.invocation.as_ref().map_or(self.turn_actions, |invocation| std::slice::from_ref(&invocation.action));
        current.iter().any(|action| actions.contains(action))
    }

    fn every(&mut self, id: TraitId) -> Run<Value> {
        let count = self.world().members(id).len();
        self.spend(count)?;
        Ok(self.world().members(id).collect())
    }
}

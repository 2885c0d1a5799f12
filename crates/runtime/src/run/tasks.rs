//! Sends each of the rarer instructions to the code that does its work.

use prithee_model::ActionId;
use prithee_story::Note;
use prithee_story::routine::{Operand, Task};
use prithee_world::{RelationId, TraitId, Value};

use super::frame::Frame;
use super::machine::{Run, Runner, Stop};
use super::values::copy;

impl Runner<'_> {
    /// Those that are common or may nest deeply come first, and the rest are apart, which keeps this function's stack frame small.
    #[inline(never)]
    pub(super) fn task(&mut self, task: &Task, frame: &mut Frame) -> Run<Value> {
        match task {
            Task::Try(attempt) => return self.try_action(attempt, frame).map(Value::Truth),
            Task::Write(writing) => return self.write(writing, frame),
            Task::Message(call) => return self.eval_message(call, frame),
            Task::Apply(function, args) => return self.apply(&frame[*function], args, frame),
            Task::Fitting(source, pattern) => return self.fitting(&frame[*source], *pattern),
            Task::Refusing(at) => self.begin_refusal(*at),
            Task::SetTrait(thing, id, on) => self.set_trait(self.thing(&frame[*thing])?, *id, *on),
            Task::Say(words, saying) => self.say_words(&frame[*words], *saying),
            Task::SayMessage(call, saying) => self.say_message(call, frame, *saying),
            Task::Set { place, value, is_deferred } => self.set(place, *value, *is_deferred, frame),
            Task::Update { place, op, change, old } => self.update(place, *op, *change, *old, frame),
            Task::First(attempt) => self.first(attempt, frame),
            Task::Redirect { attempt, is_library } => self.redirect(attempt, frame, *is_library),
            Task::Move(thing, holder) => self.move_to(self.thing(&frame[*thing])?, frame[*holder].thing()),
            _ => return self.lesser_task(task, frame),
        }
        .map(Value::from)
    }

    #[inline(never)]
    fn lesser_task(&mut self, task: &Task, frame: &mut Frame) -> Run<Value> {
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
            _ => self.lesser_statement(task, frame)?.into(),
        })
    }

    #[inline(never)]
    fn lesser_statement(&mut self, task: &Task, frame: &Frame) -> Run<()> {
        match *task {
            Task::NoFirst => Err(self.fault("there is no `first`, since none passes: test with `any` before it")),
            Task::LoopRange(span) => self.begin_loop_of_range(span, frame),
            Task::LoopSorted { gathered, is_descending } => self.begin_sorted_loop(&frame[gathered], is_descending),
            Task::SetThis(thing) => {
                self.this = frame[thing].thing();
                Ok(())
            }
            Task::SetRelation(id, from, to, holds) => {
                self.set_relation(id, self.thing(&frame[from])?, self.thing(&frame[to])?, holds)
            }
            Task::Rename(thing, ref names) => self.rename(self.thing(&frame[thing])?, frame.copies(names)),
            Task::Continue => Stop::Continued.result(),
            Task::Ask(question, ref args) => self.ask(question, frame.copies(args)),
            Task::Award(counter, points) => self.award(counter, &frame[points]),
            Task::Mark(counter, is_set) => self.mark_choice(counter, is_set),
            Task::End(ending) => self.end_story(ending),
            Task::NoteEntry(at) | Task::NoteStatement(at) => {
                self.note(|| if matches!(task, Task::NoteEntry(_)) { Note::Entered(at) } else { Note::Statement(at) });
                Ok(())
            }
            _ => unreachable!("no code does this task"),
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

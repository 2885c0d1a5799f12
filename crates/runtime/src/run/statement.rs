//! The statements that change things, their names, the score and the ending.

use std::sync::Arc;

use prithee_model::{Ending, Name, ThingId};
use prithee_story::routine::Operand;
use prithee_story::{BinaryOp, QuestionId};
use prithee_world::{CounterId, Naming, Progress, TraitId, Value, VariableId};

use super::frame::Frame;
use super::machine::{Run, Runner};
use crate::limits;
use crate::request::Request;

impl Runner<'_> {
    pub(super) fn set_trait(&mut self, thing: ThingId, id: TraitId, on: bool) -> Run<()> {
        let story = self.story;
        self.world_mut().map(|world| story.set_trait(world, thing, id, on))
    }

    #[inline(never)]
    pub(super) fn move_to(&mut self, thing: ThingId, holder: Option<ThingId>) -> Run<()> {
        if let Some(holder) = holder.filter(|&holder| !self.world().has(holder, TraitId::ROOM)) {
            let (above, (held, below)) = (self.world().holders(holder).count() + 1, self.world().extent(thing));
            self.spend(above + held)?;
            if above + below >= limits::HOLDERS {
                return Err(self.fault(format!("things cannot be nested more than {} deep", limits::HOLDERS)));
            }
        }
        if holder.is_none() {
            self.world_mut()?.note_in_hand(thing);
        }
        self.world_mut()?.move_to(thing, holder).map_err(|error| {
            let key = |thing| self.story.key(self.world(), thing);
            self.fault(format!("`{}` cannot move to `{}`: {error}", key(thing), holder.map(key).unwrap_or_default()))
        })
    }

    #[inline(never)]
    pub(super) fn rename(&mut self, thing: ThingId, texts: &[Operand], frame: &Frame) -> Run<()> {
        let mut names = Vec::new();
        for &text in texts {
            let text = self.text(&frame[text])?;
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

    #[inline(never)]
    pub(super) fn ask(&mut self, question: QuestionId, args: &[Operand], frame: &Frame) -> Run<()> {
        let args = frame.copies(args).into_iter().zip(&self.story.program.questions[question.index()].params);
        let args = args.map(|(arg, &ty)| self.keepable(arg, ty, 0)).collect::<Run<_>>()?;
        self.request(Request::Ask { question, args })
    }

    #[inline(never)]
    pub(super) fn award(&mut self, counter: CounterId, points: &Value) -> Run<()> {
        let (counter, score) = ((counter, self.this), self.number(self.variable(VariableId::SCORE))?);
        let score = self.arithmetic(BinaryOp::Add, score, self.number(points)?)?;
        let world = self.world_mut()?;
        world.set_counter(counter, 1);
        world.set_variable(VariableId::SCORE, Some(score));
        Ok(())
    }

    pub(super) fn mark_choice(&mut self, counter: CounterId, is_set: bool) -> Run<()> {
        let counter = (counter, self.this);
        self.world_mut().map(|world| world.set_counter(counter, is_set.into()))
    }

    pub(super) fn end_story(&mut self, ending: Ending) -> Run<()> {
        self.world_mut().map(|world| world.set_progress(Progress { ending: Some(ending), ..world.progress() }))
    }
}

//! What a host can do to a game that no typed line can.

use prithee_resolver::{Argument, Plan};
use prithee_runtime::{Budget, Runner};
use prithee_story::{Mark, SlotKind};
use prithee_world::{ActionValue, Value};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use crate::game::{Game, Turn};

/// Values are in a list by position, or in an object by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Assign(Map<String, Json>),
    Call { function: String, values: Json },
    Try { action: String, values: Json, actor: Option<String> },
}

impl Game {
    /// A variable, a property or the like, by its name in the source.
    pub fn get(&self, name: &str) -> Result<Json, String> {
        Runner::reading(&self.story, &self.world).read_json(name)
    }

    /// Gives the turn, and the value of a call or whether an action was done. After an error, nothing has changed.
    ///
    /// An action is a line of its own. Anything else belongs to the latest command, and UNDO takes it back with that.
    pub fn obey(&mut self, order: &Order) -> Result<(Turn, Json), String> {
        (self.host_task, self.budget) = (None, Some(Budget::default()));
        self.replaced.clear();
        let mark = self.world.mark();
        let value = match order {
            Order::Assign(values) => self.assign(values),
            Order::Call { function, values } => self.call(function, values),
            Order::Try { action, values, actor } => self.attempt(action, values, actor.as_deref()),
        };
        if value.is_err() {
            self.world.rollback(mark);
            self.events.clear();
            self.requests.clear();
            self.supplies.iter_mut().for_each(|supplies| supplies.returned.clear());
            self.refresh();
        }
        let has_reply = !self.events.is_empty() || self.query().is_some_and(|query| self.shown != Some(query.id));
        let turn = if value.is_ok() && has_reply { self.finish() } else { Turn::default() };
        self.budget.take_if(|_| self.host_task.is_none());
        Ok((turn, value?))
    }

    fn assign(&mut self, values: &Map<String, Json>) -> Result<Json, String> {
        let mark = self.world.mark();
        self.runner().write_json(values)?;
        if self.world.mark() != mark {
            self.observe();
        }
        Ok(Json::Null)
    }

    fn call(&mut self, function: &str, values: &Json) -> Result<Json, String> {
        let (mark, room) = (self.world.mark(), self.world.room_of(self.player()));
        let value = self.runner().call_json(function, values)?;
        if self.world.mark() != mark {
            self.guarded(|game| {
                if game.world.room_of(game.player()) != room {
                    game.break_silence(0, room)?;
                }
                game.runner().conclude()
            });
            self.observe();
        }
        self.serve_requests();
        Ok(value)
    }

    fn attempt(&mut self, name: &str, values: &Json, actor: Option<&str>) -> Result<Json, String> {
        let (ActionValue { action, actor, args }, words) = self.runner().action_json(name, values, actor)?;
        let definition = &self.story.program.actions[action.index()];
        let argument = |(slot, arg): (&prithee_story::Slot, &Value)| match arg.thing() {
            Some(thing) if slot.kind == SlotKind::Thing => Argument::Things([thing].into_iter().collect()),
            _ => Argument::Nothing,
        };
        let plan = Plan::new(action, actor, definition.slots.iter().zip(&args).map(argument).collect());
        if definition.is(Mark::Meta) {
            self.continue_or_begin_line(&words);
        } else if self.has_ended() {
            return Err(format!("cannot try `{name}`: the story has ended"));
        } else if !self.set_question_aside(&words) {
            return Err(format!("cannot try `{name}`: the active query must be answered first"));
        }
        let is_done = self.guarded(|game| game.act_with(&plan, args.into(), false)).unwrap_or(false);
        self.serve_requests();
        Ok(is_done.into())
    }
}

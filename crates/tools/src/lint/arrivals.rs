//! `report` and `after` rules on `go` for a way that no exit takes. They run once the actor has arrived.

use prithee_model::{ActionId, DirectionId, ThingId};
use prithee_story::{Mark, Match, Phase, Rule, Story};
use prithee_world::TraitId;
use rustc_hash::FxHashSet;

use super::warning::WhyDead;

pub(super) struct ArrivalCheck<'s> {
    story: &'s Story,
    /// The library's `go`, unless the story has changed when it goes ahead or where it leads.
    go: Option<ActionId>,
    /// Each exit's direction, with the room that it leads to and again with none.
    exits: FxHashSet<(DirectionId, Option<ThingId>)>,
    /// The directions that need no exit, since they may mean getting into or out of a thing.
    needing_none: &'static [&'static str],
}

impl<'s> ArrivalCheck<'s> {
    pub fn new(story: &'s Story) -> Self {
        let program = &story.program;
        let go = program.actions.iter().position(|action| {
            let mut parts = action.checks.iter().chain(&action.effects);
            action.is(Mark::Travels) && program.is_library(action.at) && parts.all(|part| program.is_library(part.at))
        });
        let exits = program.things.iter().flat_map(|room| &room.exits).filter(|exit| exit.to.is_some());
        let has_seat = (0..program.things.len()).any(|at| story.start.has(ThingId::at(at), TraitId::SUPPORTER));
        Self {
            story,
            go: go.map(ActionId::at),
            exits: exits.flat_map(|exit| [(exit.direction, exit.to), (exit.direction, None)]).collect(),
            needing_none: if has_seat { &["in", "out", "up", "down"] } else { &["in", "out"] },
        }
    }

    pub fn cause(&self, rule: &Rule, action: ActionId) -> Option<WhyDead> {
        let (program, ways) = (&self.story.program, &rule.arguments.first()?.0);
        let &Match::Direction(first) = ways.first()? else { return None };
        let room = if let [Match::Thing(room)] = rule.room.0[..] { Some(room) } else { None };
        let key = |way: DirectionId| program.directions[way.index()].key.as_str();
        let never_leads = |room: Option<ThingId>| {
            let is_dead = |way| !self.exits.contains(&(way, room)) && !self.needing_none.contains(&key(way));
            ways.iter().all(|it| matches!(*it, Match::Direction(way) if is_dead(way)))
        };
        if Some(action) != self.go || !matches!(rule.phase, Phase::Report | Phase::After) || !never_leads(room) {
            return None;
        }
        let way = key(first);
        let Some(room) = room.filter(|_| !never_leads(None)) else {
            return Some((format!("no exit leads {way}"), "add the exit, or make this an `instead` rule".into()));
        };
        let room = &program.things[room.index()].key;
        let why = format!("it is for arriving in `{room}`, and no exit leads {way} into that room");
        Some((why, "nest it in the room that the exit leads to, or make it a `before` rule".into()))
    }
}

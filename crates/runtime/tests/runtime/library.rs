//! Any library action, by anyone, with any arguments, in a house that has one of everything.

use prithee_model::{ActionId, DirectionId, Event, ThingId};
use prithee_runtime::{PlayerAction, Runner, apply, snapshot};
use prithee_story::{Slot, SlotKind};
use prithee_world::{TraitId, Value, draw_below};

use crate::play::Play;

const TURNS: usize = 6000;

/// Chooses with the engine's generator, so that the run is always the same.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        draw_below(&mut self.0, bound as u64) as usize
    }

    fn argument(&mut self, slot: &Slot, scope: &[ThingId]) -> Value {
        let thing = scope[self.below(scope.len())];
        match slot.kind {
            _ if slot.optional && self.below(2) == 0 => Value::Nothing,
            SlotKind::Thing => thing.into(),
            SlotKind::Direction => DirectionId::at(self.below(12)).into(),
            SlotKind::Number => Value::Number(3),
            SlotKind::Text => Value::text("blue"),
            SlotKind::Topic => Value::subject(Some(thing).filter(|_| self.below(2) == 0), "that"),
        }
    }
}

fn assert_reads_well(text: &str) {
    let is_broken = text.contains(['_', '{', '$'])
        || ["  ", " .", "the nothing", "the yourself"].iter().any(|it| text.contains(it));
    assert!(!is_broken && !text.starts_with(char::is_lowercase), "{text:?}");
}

#[test]
fn nothing_faults_or_is_left_unanswered() {
    let Play { story, mut world, .. } = Play::new(concat!("\n", include_str!("house.story")));
    let (program, mut dice, mut scope) = (&story.program, Dice(0), Vec::new());
    let common: Vec<_> = ["go", "take", "enter", "open", "put_in"].iter().filter_map(|key| story.action(key)).collect();
    for turn in 0..TURNS {
        let action = common.get(dice.below(15)).copied().unwrap_or(ActionId::at(dice.below(program.actions.len())));
        let declared = &program.actions[action.index()];
        world.scope(program.player, &mut scope);
        world.note_seen(program.player, &scope);
        let other = scope[dice.below(scope.len())];
        let actor = if world.has(other, TraitId::PERSON) { other } else { program.player };
        let args: Vec<_> = declared.slots.iter().map(|slot| dice.argument(slot, &scope)).collect();

        let (mut events, mut requests) = (Vec::new(), Vec::new());
        let mut runner = Runner::new(&story, &mut world, &mut events, &mut requests);
        let attempt = PlayerAction { action, actor, args: &args, ordered: actor != program.player, qualifiers: &[] };
        runner.perform(attempt).unwrap_or_else(|fault| panic!("{}: {fault:?}", declared.key));
        drop(runner);
        let text = story.language.narrate(&events, program.narration).to_string();
        assert!(!text.is_empty() || !requests.is_empty(), "{} {args:?} by {actor:?} says nothing", declared.key);
        assert!(events.iter().any(|event| matches!(event, Event::Action { implicit: false, .. })), "{text}");
        assert_reads_well(&text);
        Runner::new(&story, &mut world, &mut events, &mut requests).end_turn().unwrap();

        assert!(world.room_of(program.player).is_some());
        assert!(
            world.members(TraitId::WORN).all(|it| world.holder(it).is_some_and(|by| world.has(by, TraitId::PERSON)))
        );
        if turn % 300 == 0 {
            let mut restored = story.start.fork();
            assert_eq!(apply(&story, &mut restored, &snapshot(&story, &world)), Ok(vec![]));
            assert!(std::mem::replace(&mut world, story.start.fork()) == restored);
        }
    }
}

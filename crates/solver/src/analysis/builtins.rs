//! What each built-in function can do, and what it depends on.
//!
//! One that only computes, or only draws, needs no line here. Any other that has none leaves a gap in every proof.

use prithee_story::{Builtin, Effect, Expr, Type};
use prithee_world::TraitId;

use super::code::Reader;
use super::slice::Weight;
use crate::gap::Gap;

impl Reader<'_> {
    pub(super) fn weight_of_builtin(&mut self, builtin: Builtin, args: &[Expr]) -> Weight {
        use Builtin::*;
        let (types, effect) = (&self.program.types, builtin.signature().effect);
        let own = match builtin {
            Discuss | SetExit | SetPresent => Weight::Changes,
            // The library's own UNDO, RESTART and long WAIT are no part of the puzzle, or do what other commands can.
            Quit | Restart | Repeat if self.is_story => Weight::Changes,
            Undo | Restore if self.is_story => {
                self.note_gap(Gap::History);
                Weight::Changes
            }
            Quit | Restart | Repeat | Undo | Restore | Save | ListSaves | Transcript | Setting | ShowSettings
            | AskVerb | Refer => Weight::Prints,
            Sound | Pause | Clear | ShowMap | OfferHint => Weight::Prints,
            _ if effect == Effect::Changes => {
                self.note_any_gap(Gap::Builtin);
                Weight::Changes
            }
            // To read a text is to word it.
            _ if self.heeds_printing && args.iter().any(|arg| types.is_text(arg.ty)) => Weight::Changes,
            // Where a draw counts, so does everything else.
            _ => Weight::Prints,
        };
        let functions = args.iter().filter(|arg| matches!(types[arg.ty], Type::Function(..)));
        functions.map(|function| self.apply(function)).fold(own, Weight::max)
    }

    /// Notes what a built-in function reads. True if its arguments have been noted too.
    pub(super) fn need_builtin(&mut self, builtin: Builtin, args: &[Expr]) -> bool {
        use Builtin::*;
        let types = &self.program.types;
        args.iter().filter(|arg| matches!(types[arg.ty], Type::Function(..))).for_each(|it| self.need_result(it));
        match builtin {
            Seen | LastHolder | LastRoom => {
                self.slice.has_sightings = true;
                self.heed_combined_moves();
            }
            KnownRoute => {
                self.slice.has_routes = true;
                self.slice.traits.entry(TraitId::VISITED).or_default().insert(None);
            }
            // Typed words can be followed through this one.
            Contains => {
                self.guess(args);
                return self.search_typed(&args[0], &args[1]);
            }
            Listed => self.clues.takes_anything |= self.count(&args[0]),
            Typed => self.lose_track(Gap::Words),
            Worded => self.need_as_words(args),
            // The library uses it only to choose among things that a player could name outright.
            Latest => self.note_gap(Gap::History),
            // The library uses it only to shorten a list.
            Mentioned => self.note_gap(Gap::Builtin),
            TypedLine => self.note_gap(Gap::Words),
            Annotated => {
                for hook in [self.story.hooks.aside_for, self.story.hooks.group_name].into_iter().flatten() {
                    self.need_call(hook);
                }
            }
            Replies => self.slice.has_replies = true,
            CurrentAction => self.need_current_action(),
            // These read where things are, the traits that the engine acts on, exits and topics, which always count.
            Holder | RoomOf | Sees | MakesOut | Hears | Feels | Perceives | Overlooked | InView | HasLight
            | Surroundings | Barrier | Exits | Destination | Door | Passable | Obstacle | Route | WayToward
            | Topics | TopicFor | Ended | Won => {}
            // These read what things there are, and their link.
            PathBetween | ReachableFrom => {}
            // The clock is a cell.
            Turns => {}
            // These read nothing that changes, or only print.
            Opposite | MaxScore | Title | Author | Headline | Ordered | HasRule => {}
            _ => match builtin.signature().effect {
                Effect::Computes => {
                    self.guess(args);
                    self.need_as_words(args);
                }
                Effect::Draws => self.slice.has_chance = true,
                Effect::Reads => self.note_any_gap(Gap::Builtin),
                // These give nothing.
                Effect::Changes => {}
            },
        }
        false
    }

    /// It carries all that was typed for its slots, and that is not followed.
    fn need_current_action(&mut self) {
        self.notes.heeds_doing = true;
        self.notes.heeds_memory |= self.is_story;
        self.heed_combined_moves();
        match self.context.typed.first() {
            // Here it may be any action.
            _ if self.context.actions.is_empty() => self.note_gap(Gap::History),
            Some((_, input)) => self.lose_track(input.gap()),
            None => {}
        }
    }
}

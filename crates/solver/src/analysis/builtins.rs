//! What each built-in function can do, and what it depends on.
//!
//! A function that only computes, or only draws at random, needs no line here. Any other that has no line makes every
//! search of a story that uses it not exhaustive.

use prithee_story::{Builtin, Effect, Expr, Type};
use prithee_world::TraitId;

use super::slice::Impact;
use super::statements::BlockReader;
use crate::gap::Gap;

impl BlockReader<'_> {
    pub(super) fn impact_of_builtin(&mut self, builtin: Builtin, args: &[Expr]) -> Impact {
        use Builtin::*;
        let (types, effect) = (&self.program.types, builtin.signature().effect);
        let own = match builtin {
            Discuss | SetExit | SetPresent => Impact::Changes,
            // The library's own UNDO, RESTART and long WAIT are no part of the search, or do what other commands can.
            Quit | Restart | Repeat if self.is_story => Impact::Changes,
            Undo | Restore if self.is_story => {
                self.note_gap(Gap::History);
                Impact::Changes
            }
            Quit | Restart | Repeat | Undo | Restore | Save | ListSaves | Transcript | Setting | ShowSettings
            | AskVerb | Refer => Impact::Prints,
            Sound | Pause | Clear | ShowMap | OfferHint => Impact::Prints,
            _ if effect == Effect::Changes => {
                self.note_any_gap(Gap::Builtin);
                Impact::Changes
            }
            // Reading a text words it, which moves any varying prose in it on.
            _ if self.printing_counts && args.iter().any(|arg| types.is_text(arg.ty)) => Impact::Changes,
            // A random draw needs no impact of its own. If chance matters at all, every part of the state is compared.
            _ => Impact::Prints,
        };
        let functions = args.iter().filter(|arg| matches!(types[arg.ty], Type::Function(..)));
        functions.map(|function| self.apply(function)).fold(own, Impact::max)
    }

    /// Notes what a built-in function reads. True if its arguments have been noted too.
    pub(super) fn need_builtin(&mut self, builtin: Builtin, args: &[Expr]) -> bool {
        use Builtin::*;
        let types = &self.program.types;
        args.iter().filter(|arg| matches!(types[arg.ty], Type::Function(..))).for_each(|it| self.need_result(it));
        match builtin {
            Seen | LastHolder | LastRoom => {
                self.slice.has_sightings = true;
                self.notice_combined_moves();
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
            Listed => self.heuristics.takes_anything |= self.count(&args[0]),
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

    /// The current action carries all that was typed for its slots, and the analysis does not follow those values.
    fn need_current_action(&mut self) {
        self.sensitivities.notices_current_action = true;
        self.sensitivities.notices_remembered_things |= self.is_story;
        self.notice_combined_moves();
        match self.context.typed.first() {
            // Here it may be any action.
            _ if self.context.actions.is_empty() => self.note_gap(Gap::History),
            Some((_, input)) => self.lose_track(input.gap()),
            None => {}
        }
    }
}

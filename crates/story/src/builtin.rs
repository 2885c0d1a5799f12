//! The one table of the functions that the engine gives to every story.
//!
//! They are used like a story's own: `holder_of(lamp)`; with no parameters, bare, as `turn_count`; and one that gives a truth
//! as a condition, as in `lamp is seen` and `actor sees lamp`.

use serde::{Deserialize, Serialize};

/// Hands the table to another macro. A row has the function's variant, effect, name, parameters, result and summary.
/// Types are written as in a story, with each [`Bound`](crate::Bound) for a type that the call settles.
///
/// The function itself is the one of that name in the runtime's module for the row's group.
#[macro_export]
macro_rules! with_builtins {
    ($then:ident) => {
        $then! {
            places {
                Holder Reads holder_of(item: "thing") "thing" "what holds it directly";
                RoomOf Reads room_of(item: "thing") "thing" "the room that it is in at any depth, or is";
                Sees Reads sees(viewer: "thing", item: "thing") "truth" "whether the one sees the other, or has it at hand in the dark";
                MakesOut Reads makes_out(viewer: "thing", item: "thing") "truth" "whether the one sees the other well enough to examine it";
                Hears Reads hears(listener: "thing", item: "thing") "truth" "whether the two are in one place, or `things_heard` says so";
                Feels Reads feels(who: "thing", item: "thing") "truth" "whether `things_felt` has put it within their reach";
                Perceives Reads perceives(who: "thing", item: "thing") "truth" "whether they can name it, by any sense";
                Overlooked Reads overlooked(item: "thing") "truth" "whether `things_seen` has taken it out of the player's sight";
                InView Reads in_view(viewer: "thing") "list of thing" "all that the viewer perceives";
                SetPresent Changes set_present(item: "thing", place: "thing", is_present: "truth") "" "makes a backdrop present in a room, or absent from it";
                Listed Reads listed_in(holder: "thing") "list of thing" "what is `in` it, but for scenery, parts, hidden things and the player";
                HasLight Reads has_light(viewer: "thing") "truth" "whether there is light where the viewer is";
                Surroundings Reads surroundings_of(viewer: "thing") "thing" "the room, or the closed container that hides it";
                Barrier Reads barrier_between(viewer: "thing", item: "thing") "thing" "the first closed container in the way";
                Seen Reads seen(item: "thing") "truth" "whether the player has ever perceived it";
                LastHolder Reads last_holder_of(item: "thing") "thing" "what held it when the player last saw it";
                LastRoom Reads last_room_of(item: "thing") "thing" "the room in which the player last saw it";
                Latest Reads latest_of(items: "list of thing") "thing" "the one among them that a command last named, or `nothing`";
                Counted Reads counted(items: "list of thing") "list of thing" "one of each set of copies, which prints as all of them: three coins";
                Annotated Reads annotated(items: "list of thing") "list of thing" "the list for printing, each thing followed by its `aside_for`";
            }
            routes {
                Exits Reads exits_of(place: "thing") "list of direction" "the directions that lead somewhere, open or not";
                Destination Reads room_toward(place: "thing", way: "direction") "thing" "where an exit leads";
                Door Reads door_toward(place: "thing", way: "direction") "thing" "the door that an exit goes through";
                Passable Reads passable(place: "thing", way: "direction") "truth" "whether an exit leads somewhere and its `when` holds";
                Obstacle Reads obstacle_toward(place: "thing", way: "direction") "text" "an exit's own refusal, if it has one";
                SetExit Changes set_exit(place: "thing", way: "direction", goal: "thing") "" "makes an exit lead to a room, or with `nothing` nowhere";
                Opposite Reads opposite_of(way: "direction") "direction" "the way back";
                Route Reads route_between(start: "thing", goal: "thing") "list of direction" "a shortest way, avoiding locked doors and shut exits if it can";
                KnownRoute Reads known_route_between(start: "thing", goal: "thing") "list of direction" "likewise, through visited rooms only";
                WayToward Reads way_toward(start: "thing", goal: "thing") "direction" "the first step of a shortest way, or `nothing`";
                PathBetween Reads path_between(start: "thing", goal: "thing", link: "function(thing, thing) gives truth") "list of thing" "a shortest chain of links, without its start";
                ReachableFrom Reads reachable_from(start: "thing", link: "function(thing, thing) gives truth") "list of thing" "all that chains of links lead to, nearest first";
            }
            topics {
                Topics Reads topics_of(speaker: "thing") "list of thing" "the topics that someone can be asked about now";
                TopicFor Reads topic_for(speaker: "thing", subject: "topic") "thing" "the one among them that a topic or thing raises";
                Discuss Changes discuss(speaker: "thing", subject: "topic") "" "runs that topic, which is then `discussed`";
                Typed Reads words_of(subject: "topic") "text" "the words typed for a topic";
            }
            numbers {
                Abs Computes abs(size: "quantity") "quantity" "the size without its sign";
                Min Computes min(a: "ordered", b: "ordered") "ordered" "the lesser";
                Max Computes max(a: "ordered", b: "ordered") "ordered" "the greater";
                Round Computes round(size: "decimal") "number" "the nearest number";
                Floor Computes floor(size: "decimal") "number" "the number at or below it";
                Ceiling Computes ceiling(size: "decimal") "number" "the number at or above it";
                Rounded Computes rounded(size: "quantity", places: "number") "quantity" "the value to that many decimal places";
                Power Computes power(base: "quantity", times: "number") "quantity" "the base multiplied by itself that many times";
                SquareRoot Computes square_root(size: "decimal") "decimal" "its square root";
                Formatted Computes formatted(size: "decimal", format: "text") "text" "the number in a format such as `#,##0.00`";
                NextOf Computes next_of(value: "named") "named" "the value after it, or the last";
                PreviousOf Computes previous_of(value: "named") "named" "the value before it, or the first";
                Random Draws random(least: "number", most: "number") "number" "a number at random";
                Chance Draws chance(times: "number", out_of: "number") "truth" "true that often";
            }
            text {
                Worded Reads worded(words: "text") "text" "the text as it reads now; its varying prose moves on, as when it is printed";
                Lowercase Computes lowercase(words: "text") "text" "the text in small letters";
                Capitalized Computes capitalized(words: "text") "text" "the text with a capital first letter";
                Contains Computes contains(words: "text", part: "text") "truth" "whether the one has the other in it, in any letter case";
                SharesWord Computes shares_word(words: "text", others: "text") "truth" "whether the two have a whole word in common, in any letter case";
                Uppercase Computes uppercase(words: "text") "text" "the text in capitals";
                TitleCase Computes title_case(words: "text") "text" "the text with a capital for each word";
                Length Computes length(words: "text") "number" "how many characters it has";
                Letters Computes letters(words: "text") "list of text" "its characters";
                Words Computes words(words: "text") "list of text" "its words, without their punctuation";
                Split Computes split(words: "text", separator: "text") "list of text" "the pieces between separators";
                Joined Computes joined(items: "list of item", separator: "text") "text" "the items as one text";
                Replaced Computes replaced(words: "text", old: "text", new: "text") "text" "the text with the new for each of the old";
                Excerpt Computes excerpt(words: "text", first: "number", last: "number") "text" "the characters at those positions";
                Trimmed Computes trimmed(words: "text") "text" "the text without spaces at its ends";
                PaddedLeft Computes padded_left(words: "text", width: "number") "text" "the text with spaces before it, up to that width";
                PaddedRight Computes padded_right(words: "text", width: "number") "text" "the text with spaces after it, up to that width";
                Repeated Computes repeated(words: "text", times: "number") "text" "the text that many times over";
                StartsWith Computes starts_with(words: "text", part: "text") "truth" "whether it does, in any letter case";
                EndsWith Computes ends_with(words: "text", part: "text") "truth" "whether it does, in any letter case";
                Matches Computes matches(words: "text", pattern: "text") "truth" "whether the whole text fits a pattern such as `i am <name>`";
                Match Computes r#match(words: "text", pattern: "text") "list of text" "the words that each slot of the pattern takes";
                NumbersIn Computes numbers_in(words: "text") "list of decimal" "the numbers that it has in digits";
            }
            lists {
                Count Computes count(items: "collection") "number" "how many items there are";
                ItemAt Computes item_at(items: "list of item", position: "number") "item" "the item at a position, counted from 1";
                Only Computes only(items: "list of thing") "thing" "the one thing in a list, or `nothing` if it has none or several";
                Pick Draws pick(items: "list of item") "item" "an item at random";
                LastOf Computes last_of(items: "list of item") "item" "the last item";
                PositionOf Computes position_of(items: "list of item", item: "item") "number" "where the item first is, or 0";
                Slice Computes slice(items: "list of item", first: "number", last: "number") "list of item" "the items at those positions";
                Inserted Computes inserted(items: "list of item", position: "number", item: "item") "list of item" "the list with the item at that position";
                WithoutItem Computes without_item(items: "list of item", position: "number") "list of item" "the list without the item at that position";
                Sorted Computes sorted(items: "list of item") "list of item" "the list in order";
                Reversed Computes reversed(items: "list of item") "list of item" "the list backwards";
                Shuffled Draws shuffled(items: "list of item") "list of item" "the list in an order drawn at random";
                Distinct Computes distinct(items: "list of item") "list of item" "the list without repeats";
                Sum Computes sum(items: "list of quantity") "quantity" "the items added up";
                Least Computes least(items: "list of ordered") "ordered" "the least item";
                Greatest Computes greatest(items: "list of ordered") "ordered" "the greatest item";
                KeysOf Computes keys_of(entries: "map of key to item") "list of key" "a map's keys, in order";
                ValuesOf Computes values_of(entries: "map of key to item") "list of item" "a map's values, in the order of their keys";
                CopyOf Computes copy_of(value: "item") "item" "the same value, for a `let` whose fields are to be changed";
            }
            play {
                Turns Reads turn_count() "number" "how many turns have ended";
                MaxScore Reads max_score() "number" "the story's `max_score`";
                Title Reads story_title() "text" "the story's title";
                Author Reads story_author() "text" "its author";
                Headline Reads story_headline() "text" "its headline";
                Ended Reads story_ended() "truth" "whether it has been won or lost";
                Won Reads story_won() "truth" "whether it has been won";
                Ordered Reads under_orders() "truth" "whether the actor is doing as the player said";
                Replies Reads story_replies() "truth" "whether a `report` or `after` rule of the story's names this action, and applies";
                HasRule Reads has_rule_for(item: "thing") "truth" "whether a rule names this action, with the thing as its first argument";
                CurrentAction Reads current_action() "action" "the action under way; between turns, the one that the command came to";
                CommandItems Reads command_items() "list of thing" "the things of the command under way, if it names several";
                PassTurn Changes pass_turn() "" "ends a turn now, with its `every turn` rules, timers and scenes";
                Resume Changes resume_story() "" "takes back the ending, so that play goes on";
                TypedLine Reads typed_line() "text" "the line that the player typed";
                Refusal Reads refusal() "text" "in a `failed` rule, what would have been said";
                RefusalId Reads refusal_id() "text" "the id of that message, if it is one";
                Mentioned Reads mentioned_things() "list of thing" "what the story's prose has named since the last heading or action";
                OutputMark Reads output_mark() "number" "how far the reply has got, for `captured_since`";
                Captured Changes captured_since(mark: "number") "text" "what has been printed since that mark, which the player then does not see";
            }
            actions {
                ActorOf Computes actor_of(deed: "action") "thing" "who does it";
                ThingsOf Computes things_of(deed: "action") "list of thing" "the things in its slots";
                VerbOf Computes verb_of(deed: "action") "text" "the id of its action, such as `put_in`";
                Fits Computes fits(deed: "action", pattern: "action") "truth" "whether it is the pattern, but for the slots that that leaves out";
                DoneBy Computes done_by(deed: "action", who: "thing") "action" "the same action with another actor";
                WithThing Computes with_thing(deed: "action", old: "thing", new: "thing") "action" "the same action with one thing in place of another";
            }
            showing {
                Styled Computes styled(styles: "text", words: "text") "text" "the words in those styles";
                Link Computes link(words: "text", command: "text") "text" "the words, as a link that types the command";
                Picture Computes picture(file: "text", description: "text") "text" "the picture, or its description where it cannot be shown";
                MediaName Computes media_file(file: "text") "text" "the name, once it is known to be of a file in the story's folder";
                Sound Changes request_sound(file: "text") "" "plays a sound, with no caption";
                Pause Changes pause() "" "waits for a key before the rest of the reply is shown";
                Clear Changes clear_screen() "" "clears the screen";
            }
            requests {
                AskVerb Changes request_verb(item: "thing") "" "asks the player what to do with a thing";
                Refer Changes refer_to(item: "thing") "" "makes it what IT, HIM, HER or THEM means";
                Repeat Changes request_repeat(times: "number") "" "does this turn's action again, quietly, in that many more turns";
                OfferHint Changes offer_hint() "truth" "gives the next hint for the one open goal, or asks which; false if none is open";
                ShowMap Changes request_map() "" "shows the player's map";
                Quit Changes request_quit() "" "ends play";
                Restart Changes request_restart() "" "starts again";
                Undo Changes request_undo() "" "takes back the last command";
                Save Changes request_save(slot: "text") "" "saves; blank text means the usual slot";
                Restore Changes request_restore(slot: "text") "" "restores; blank text asks which";
                ListSaves Changes request_saves() "" "lists the saves and the kept games";
                Transcript Changes request_transcript(keep: "truth") "" "starts or stops a transcript";
                Setting Changes request_setting(name: "text", value: "text") "" "changes one of the parser's settings";
                ShowSettings Changes request_settings() "" "shows them all";
            }
        }
    };
}

/// What a function does, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Its result follows from its arguments alone.
    Computes,
    Reads,
    /// It uses the game's random numbers.
    Draws,
    /// It prints, asks something of the engine, or changes the world.
    Changes,
}

#[derive(Clone, Copy, Debug)]
pub struct Signature {
    name: &'static str,
    /// Each with its type.
    pub params: &'static [(&'static str, &'static str)],
    /// Empty if it gives no value.
    pub gives: &'static str,
    pub effect: Effect,
    pub summary: &'static str,
}

impl Signature {
    /// Such a function's text is never shown, so its varying prose stays as it is.
    pub fn only_tests_text(&self) -> bool {
        matches!((self.effect, self.params, self.gives), (Effect::Computes, [(_, "text"), ..], "truth" | "number"))
    }
}

macro_rules! declare {
    ($($group:ident {
        $($variant:ident $effect:ident $name:ident($($param:ident: $ty:literal),*) $gives:literal $summary:literal;)*
    })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Builtin {
            $($(#[doc = $summary] $variant,)*)*
        }

        impl Builtin {
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];
        }

        const SIGNATURES: &[Signature] = &[$($(Signature {
            name: stringify!($name),
            params: &[$((stringify!($param), $ty)),*],
            gives: $gives,
            effect: Effect::$effect,
            summary: $summary,
        },)*)*];
    };
}

with_builtins!(declare);

impl Builtin {
    pub fn signature(self) -> &'static Signature {
        &SIGNATURES[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.signature().name.trim_start_matches("r#")
    }
}

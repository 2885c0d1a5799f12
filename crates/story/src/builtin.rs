//! The functions that the engine gives to every story.
//!
//! They are used like a story's own: `holder_of(lamp)`; with no parameters, bare, as `turn_count`; and one that gives a truth
//! as a condition, as in `lamp is seen` and `actor sees lamp`.

/// The type of a parameter or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Number,
    Text,
    Truth,
    Direction,
    Thing,
    Topic,
    Things,
    Directions,
    /// A list of any type.
    List,
    /// An item of the type in the `List` parameter.
    Item,
    /// No result.
    Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Pure,
    /// It prints, asks something of the engine, or changes the world or its random numbers.
    Changes,
}

#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub name: &'static str,
    pub params: &'static [(&'static str, Shape)],
    pub result: Shape,
    pub effect: Effect,
    pub summary: &'static str,
}

macro_rules! builtins {
    ($($variant:ident $effect:ident $name:ident($($param:ident: $shape:ident),*) -> $result:ident $summary:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Builtin {
            $(#[doc = $summary] $variant,)*
        }

        impl Builtin {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn signature(self) -> &'static Signature {
                match self {
                    $(Self::$variant => &Signature {
                        name: stringify!($name),
                        params: &[$((stringify!($param), Shape::$shape)),*],
                        result: Shape::$result,
                        effect: Effect::$effect,
                        summary: $summary,
                    },)*
                }
            }
        }
    };
}

builtins! {
    Holder Pure holder_of(item: Thing) -> Thing "what holds it directly";
    RoomOf Pure room_of(item: Thing) -> Thing "the room that it is in at any depth, or is";
    Sees Pure sees(viewer: Thing, item: Thing) -> Truth "whether the one perceives the other";
    InView Pure in_view(viewer: Thing) -> Things "all that the viewer perceives";
    Listed Pure listed_in(holder: Thing) -> Things "what is `in` it, but for scenery, parts, hidden things and the player";
    HasLight Pure has_light(viewer: Thing) -> Truth "whether there is light where the viewer is";
    Surroundings Pure surroundings_of(viewer: Thing) -> Thing "the room, or the closed container that hides it";
    Barrier Pure barrier_between(viewer: Thing, item: Thing) -> Thing "the first closed container in the way";
    Seen Pure seen(item: Thing) -> Truth "whether the player has ever perceived it";
    LastHolder Pure last_holder_of(item: Thing) -> Thing "what held it when the player last saw it";
    LastRoom Pure last_room_of(item: Thing) -> Thing "the room in which the player last saw it";

    Exits Pure exits_of(place: Thing) -> Directions "the directions that lead somewhere, open or not";
    Destination Pure room_toward(place: Thing, way: Direction) -> Thing "where an exit leads";
    Door Pure door_toward(place: Thing, way: Direction) -> Thing "the door that an exit goes through";
    Passable Pure passable(place: Thing, way: Direction) -> Truth "whether an exit leads somewhere and its `when` holds";
    Obstacle Pure obstacle_toward(place: Thing, way: Direction) -> Text "an exit's own refusal, if it has one";
    Opposite Pure opposite_of(way: Direction) -> Direction "the way back";
    Route Pure route_between(start: Thing, goal: Thing) -> Directions "a shortest way, avoiding locked doors and shut exits if it can";
    KnownRoute Pure known_route_between(start: Thing, goal: Thing) -> Directions "likewise, through visited rooms only";
    WayToward Pure way_toward(start: Thing, goal: Thing) -> Direction "the first step of a shortest way, or `nothing`";

    Topics Pure topics_of(speaker: Thing) -> Things "the topics that someone can be asked about now";
    TopicFor Pure topic_for(speaker: Thing, subject: Topic) -> Thing "the one among them that a topic or thing raises";
    Discuss Changes discuss(speaker: Thing, subject: Topic) -> Unit "runs that topic, which is then `discussed`";
    Typed Pure words_of(subject: Topic) -> Text "the words typed for a topic";

    Count Pure count(items: List) -> Number "how many items there are";
    ItemAt Pure item_at(items: List, position: Number) -> Item "the item at a position, counted from 1";
    Only Pure only(items: Things) -> Thing "the one thing in a list, or `nothing` if it has none or several";
    Latest Pure latest_of(items: Things) -> Thing "the one among them that a command last named, or `nothing`";
    Pick Changes pick(items: List) -> Item "an item at random";
    Random Changes random(least: Number, most: Number) -> Number "a number at random";
    Min Pure min(a: Number, b: Number) -> Number "the lesser";
    Max Pure max(a: Number, b: Number) -> Number "the greater";
    Worded Pure worded(words: Text) -> Text "the text as it reads now; its varying prose moves on, as when it is printed";
    Lowercase Pure lowercase(words: Text) -> Text "the text in small letters";
    Capitalized Pure capitalized(words: Text) -> Text "the text with a capital first letter";
    Contains Pure contains(words: Text, part: Text) -> Truth "whether the one has the other in it, in any letter case";
    SharesWord Pure shares_word(words: Text, others: Text) -> Truth "whether the two have a whole word in common, in any letter case";
    Annotated Pure annotated(items: Things) -> Things "the list for printing, each thing followed by its `aside_for`";

    Turns Pure turn_count() -> Number "how many turns have ended";
    MaxScore Pure max_score() -> Number "the story's `max_score`";
    Title Pure story_title() -> Text "the story's title";
    Author Pure story_author() -> Text "its author";
    Headline Pure story_headline() -> Text "its headline";
    Ended Pure story_ended() -> Truth "whether it has been won or lost";
    Won Pure story_won() -> Truth "whether it has been won";
    Ordered Pure under_orders() -> Truth "whether the actor is doing as the player said";
    Replies Pure story_replies() -> Truth "whether a `report` or `after` rule of the story's names this action, and applies";
    HasRule Pure has_rule_for(item: Thing) -> Truth "whether a rule names this action, with the thing as its first argument";

    AskVerb Changes request_verb(item: Thing) -> Unit "asks the player what to do with a thing";
    Repeat Changes request_repeat(times: Number) -> Unit "does this turn's action again, quietly, in that many more turns";
    Quit Changes request_quit() -> Unit "ends play";
    Restart Changes request_restart() -> Unit "starts again";
    Undo Changes request_undo() -> Unit "takes back the last command";
    Save Changes request_save(slot: Text) -> Unit "saves; blank text means the usual slot";
    Restore Changes request_restore(slot: Text) -> Unit "restores; blank text asks which";
    ListSaves Changes request_saves() -> Unit "lists the saves and the kept games";
    Transcript Changes request_transcript(keep: Truth) -> Unit "starts or stops a transcript";
    Setting Changes request_setting(name: Text, value: Text) -> Unit "changes one of the parser's settings";
    ShowSettings Changes request_settings() -> Unit "shows them all";
}

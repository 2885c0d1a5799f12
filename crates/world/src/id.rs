//! Ids of what a story declares, and the few that the engine itself relies on.

use prithee_model::id_type;

id_type! {
    /// A trait or a kind.
    TraitId
}

id_type! {
    /// A property. Things that declare the same name share the id.
    PropertyId
}

id_type! {
    /// A global variable.
    VariableId
}

id_type! {
    /// A relation between two things.
    RelationId
}

id_type! {
    /// A place in the source that counts how often it was reached: varying prose, or an `award`.
    CounterId
}

id_type! {
    /// Prose that is a property's or variable's first value, and is worded afresh each time it is printed.
    ProseId
}

macro_rules! core_ids {
    ($id:ident: $($(#[$doc:meta])* $constant:ident $name:literal,)*) => {
        const _: () = {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Position { $($constant),* }

            impl $id {
                $($(#[$doc])* pub const $constant: Self = Self(Position::$constant as u32);)*

                /// The source names of the ids that every story has, in order of id.
                pub const CORE: &[&str] = &[$($name),*];
            }
        };
    };
}

core_ids! { TraitId:
    /// The kind of everything but rooms and topics.
    THING "thing",
    /// The kind of rooms.
    ROOM "room",
    TOPIC "topic",
    CONTAINER "container",
    SUPPORTER "supporter",
    ENTERABLE "enterable",
    OPENABLE "openable",
    OPEN "open",
    LOCKABLE "lockable",
    LOCKED "locked",
    TRANSPARENT "transparent",
    FIXED "fixed",
    SCENERY "scenery",
    HIDDEN "hidden",
    WEARABLE "wearable",
    WORN "worn",
    EDIBLE "edible",
    DRINKABLE "drinkable",
    SWITCHABLE "switchable",
    ON "on",
    LIT "lit",
    DARK "dark",
    PLURAL "plural",
    PROPER "proper",
    PERSON "person",
    HE "he",
    SHE "she",
    THEY "they",
    OBEDIENT "obedient",
    PART "part",
    DOOR "door",
    /// A door or backdrop that is present in all its rooms. Moving or removing it ends that.
    WIDESPREAD "widespread",
    /// A thing that has changed holder in play.
    MOVED "moved",
    /// A room in which the player has ended a turn.
    VISITED "visited",
    SUGGESTED "suggested",
    DISCUSSED "discussed",
    /// What stands for a group of rooms. It is no thing, and is never on stage.
    REGION "region",
    /// A room that has [`PropertyId::EXITS`]. No author can write a name with a `/` in it.
    REROUTED "exits/changed",
}

core_ids! { PropertyId:
    /// What a bare string in a thing, room or kind sets.
    DESCRIPTION "description",
    /// A thing's own wording of what tells it from others in a question.
    DISTINCTION "distinction",
    /// What a thing's score in a question is multiplied by, in per cent.
    BIAS "bias",
    /// The region that a room or region lies directly in.
    REGION "region",
    /// Where a room's exits lead, by direction, where that was changed in play.
    EXITS "exits/changed",
    /// Whether each door or backdrop is present in a room, where that was changed in play.
    PRESENT "found_in/changed",
    /// The holder and room of each thing that someone had seen when they ceased to be the player.
    SIGHTINGS "player/seen",
    /// The rooms that they had visited.
    VISITS "player/visited",
}

core_ids! { VariableId:
    SCORE "score",
    PLAYER "player/now",
}

id_type! {
    /// A function or condition.
    FunctionId
}

id_type! {
    /// One value of a `values` line. Those of one line have ids in a row, in their order.
    NamedId
}

id_type! {
    /// A `record`, or the row of a `table`.
    RecordId
}

id_type! {
    /// A `unit`.
    UnitId
}

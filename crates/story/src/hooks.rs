//! The library's functions that the engine calls, each named as its field is.

use prithee_world::FunctionId;

use crate::program::Program;

/// A story may replace any, or write rules on it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hooks {
    /// Prints the title.
    pub show_banner: Option<FunctionId>,
    pub describe_room: Option<FunctionId>,
    /// Gives the room's name for the status line.
    pub room_heading: Option<FunctionId>,
    /// Takes a thing, and is like a `need` block.
    pub reach: Option<FunctionId>,
    /// Takes a thing, and gives the remark that follows it in an `annotated` list.
    pub aside_for: Option<FunctionId>,
    /// Says that the actor will not carry out an order.
    pub decline_order: Option<FunctionId>,
    /// Runs last in each turn.
    pub notice_changes: Option<FunctionId>,
    pub announce_ending: Option<FunctionId>,
    /// Puts the choices of any dialogue that is under way. Only a story with a dialogue has it.
    pub resume_dialogue: Option<FunctionId>,

    // The library's own forms of the rest change nothing, so each is here only if the story has had a say in it.
    pub light_here: Option<FunctionId>,
    pub things_seen: Option<FunctionId>,
    pub things_heard: Option<FunctionId>,
    pub things_felt: Option<FunctionId>,
    pub printed_name: Option<FunctionId>,
    pub typed_names: Option<FunctionId>,
    pub group_name: Option<FunctionId>,
    pub read_line: Option<FunctionId>,
    pub reject_line: Option<FunctionId>,
    pub before_prompt: Option<FunctionId>,
    pub prompt: Option<FunctionId>,
    pub act_on_several: Option<FunctionId>,
    pub takes_time: Option<FunctionId>,
    pub action_ended: Option<FunctionId>,
    pub status_line: Option<FunctionId>,
    pub status_note: Option<FunctionId>,
}

impl Hooks {
    pub fn of(program: &Program) -> Self {
        let function = |key: &str| program.functions.iter().position(|it| it.key == key).map(FunctionId::at);
        let changed = |key| function(key).filter(|id| !program.is_library(program.functions[id.index()].body.at));
        Self {
            show_banner: function("show_banner"),
            describe_room: function("describe_room"),
            room_heading: function("room_heading"),
            reach: function("reach"),
            aside_for: function("aside_for"),
            decline_order: function("decline_order"),
            notice_changes: function("notice_changes"),
            announce_ending: function("announce_ending"),
            resume_dialogue: function("resume_dialogue")
                .filter(|id| program.is_library(program.functions[id.index()].body.at)),
            light_here: changed("light_here"),
            things_seen: changed("things_seen"),
            things_heard: changed("things_heard"),
            things_felt: changed("things_felt"),
            printed_name: changed("printed_name"),
            typed_names: changed("typed_names"),
            group_name: changed("group_name"),
            read_line: changed("read_line"),
            reject_line: changed("reject_line"),
            before_prompt: changed("before_prompt"),
            prompt: changed("prompt"),
            act_on_several: changed("act_on_several"),
            takes_time: changed("takes_time"),
            action_ended: changed("action_ended"),
            status_line: changed("status_line"),
            status_note: changed("status_note"),
        }
    }

    /// Those that say what can be perceived.
    pub fn senses(&self) -> impl Iterator<Item = FunctionId> {
        [self.light_here, self.things_seen, self.things_heard, self.things_felt].into_iter().flatten()
    }

    #[inline]
    pub fn has_senses(&self) -> bool {
        self.light_here.is_some()
            || self.things_seen.is_some()
            || self.things_heard.is_some()
            || self.things_felt.is_some()
    }

    /// Those that say what things are called.
    pub fn names(&self) -> impl Iterator<Item = FunctionId> {
        [self.printed_name, self.typed_names].into_iter().flatten()
    }

    /// Those that are asked at any time, and so may change nothing.
    pub fn pure(&self) -> impl Iterator<Item = FunctionId> {
        self.senses()
            .chain(self.names())
            .chain(self.group_name)
            .chain(self.prompt)
            .chain(self.status_line)
            .chain(self.status_note)
    }
}

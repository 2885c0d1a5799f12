//! The standard library: behaviour modules written in the story language.
//!
//! They hold no words of any human language. A pack's `library/` has their patterns, and its messages their replies.

/// One story file.
#[derive(Clone, Copy, Debug)]
pub struct Module {
    /// What `omit` calls it.
    pub name: &'static str,
    pub source: &'static str,
    /// Whether other modules depend on it, so that it cannot be omitted.
    pub is_required: bool,
}

macro_rules! modules {
    ($($name:literal $is_required:literal,)*) => {
        &[$(Module {
            name: $name,
            source: include_str!(concat!("../modules/", $name, ".story")),
            is_required: $is_required,
        }),*]
    };
}

/// Every module, in the order that they load.
pub const MODULES: &[Module] = modules! {
    "core" true,
    "hooks" true,
    "looking" true,
    "carrying" true,
    "opening" true,
    "moving" true,
    "locks" false,
    "clothing" true,
    "devices" false,
    "eating" false,
    "posture" true,
    "conversation" false,
    "characters" false,
    "using" false,
    "senses" false,
    "handling" false,
    "violence" false,
    "gestures" false,
    "shifting" false,
    "liquids" false,
    "tinkering" false,
    "pastimes" false,
    "dealings" false,
    "system" false,
    "settings" false,
};

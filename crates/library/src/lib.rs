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
    "showing" true,
    "mapping" false,
    "system" false,
    "settings" false,
};

/// What dialogues run on. It comes after the other modules, and only in a story that has a dialogue.
pub const DIALOGUE: Module =
    Module { name: "dialogue", source: include_str!("../modules/dialogue.story"), is_required: true };

/// A package that comes with Prithee, which a story can `use` with no folder of its own.
#[derive(Clone, Copy, Debug)]
pub struct Package {
    pub name: &'static str,
    /// What diagnostics call its one file.
    pub file: &'static str,
    pub source: &'static str,
}

macro_rules! packages {
    ($($name:literal)*) => {
        &[$(Package {
            name: $name,
            file: concat!("library/packages/", $name, "/", $name, ".story"),
            source: include_str!(concat!("../packages/", $name, "/", $name, ".story")),
        }),*]
    };
}

pub const PACKAGES: &[Package] = packages!("bulk" "clock" "history" "layers" "liquids" "money" "postures");

/// Each module and package, by its path within the library.
pub fn files() -> impl Iterator<Item = (String, &'static str)> {
    let modules = MODULES.iter().chain([&DIALOGUE]).map(|it| (format!("{}.story", it.name), it.source));
    modules.chain(PACKAGES.iter().map(|it| (it.file.trim_start_matches("library/").into(), it.source)))
}

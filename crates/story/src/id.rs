//! Ids of the parts of a program that a world never refers to.

use prithee_model::id_type;

id_type! {
    /// A source file.
    #[derive(Default)]
    ModuleId
}

id_type! {
    /// The library, a package or the story. Each comes after those that it uses.
    #[derive(Default)]
    PackageId
}

impl PackageId {
    pub const LIBRARY: Self = Self(0);
}

id_type! {
    /// An `adjective`.
    AdjectiveId
}

id_type! {
    /// A `question`.
    QuestionId
}

id_type! {
    /// A rule about actions.
    RuleId
}

//! Ids of the parts of a program that a world never refers to.

use prithee_model::id_type;

id_type! {
    /// A source file.
    #[derive(Default)]
    ModuleId
}

id_type! {
    /// A function or condition.
    FunctionId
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

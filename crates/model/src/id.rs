//! Integer ids. Each is a position in a table, in order of declaration.

/// Declares an id type that indexes one table.
#[macro_export]
macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u32);

        impl $name {
            /// The id of the entry at this position.
            pub const fn at(index: usize) -> Self {
                Self(index as u32)
            }

            /// The position of this entry in its table.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id_type! {
    /// A thing or a room.
    ThingId
}

id_type! {
    /// An action.
    ActionId
}

id_type! {
    /// A direction.
    DirectionId
}

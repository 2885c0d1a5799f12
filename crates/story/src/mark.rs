//! The marks on an action's declaration. They are all that the engine, the solver and the lints know of any one action.

use serde::{Deserialize, Serialize};

use crate::action::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// It takes no turn.
    Meta,
    /// It is never done on a guess.
    Risky,
    /// It is a mere look.
    Glance,
    /// AGAIN repeats it, though it is `meta`.
    Repeatable,
    /// It is `meta`, and is obeyed even where any words at all would answer a question.
    Urgent,
    /// A noun typed alone runs it.
    Examines,
    /// The directions that it names are the exits that a platform may show.
    ListsExits,
    /// It is worth doing only to let a turn pass.
    Waits,
    /// It lets as many turns pass as the player says.
    WaitsLong,
    /// It takes an exit.
    Travels,
    /// It gets past a lock.
    Opens,
    /// It puts the actor in or on a thing.
    Enters,
    /// It picks a thing up.
    Takes,
}

impl Mark {
    /// The marks that a word in a declaration gives.
    pub fn named(word: &str) -> &'static [Self] {
        match word {
            "meta" => &[Self::Meta],
            "risky" => &[Self::Risky],
            "glance" => &[Self::Glance],
            "repeatable" => &[Self::Repeatable],
            "urgent" => &[Self::Urgent, Self::Meta],
            "examines" => &[Self::Examines, Self::Glance],
            "lists_exits" => &[Self::ListsExits],
            "waits" => &[Self::Waits],
            "waits_long" => &[Self::WaitsLong],
            "travels" => &[Self::Travels],
            "opens" => &[Self::Opens],
            "enters" => &[Self::Enters],
            "takes" => &[Self::Takes],
            _ => &[],
        }
    }

    /// Whether it says what an action is for, and so passes to one that takes the action's place.
    pub fn is_role(self) -> bool {
        !matches!(self, Self::Meta | Self::Risky | Self::Glance)
    }
}

/// Gives the roles of each superseded action to the one that took its name.
pub(crate) fn pass_on_roles(actions: &mut [Action]) {
    for at in 0..actions.len() {
        let (earlier, later) = actions.split_at_mut(at + 1);
        let old = &earlier[at];
        for heir in later.iter_mut().take_while(|_| old.is_superseded).filter(|it| it.key == old.key) {
            // A story may give the name to an action that is no mere look.
            let is_glance = heir.is(Mark::Glance);
            heir.marks
                .extend(old.marks.iter().filter(|&&mark| mark.is_role() && (mark != Mark::Examines || is_glance)));
        }
    }
}

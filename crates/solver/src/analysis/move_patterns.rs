//! Patterns of moves that are worth trying, such as the one that a rule is written for.

use prithee_model::ActionId;
use prithee_story::{Filter, Local, Rule};

/// A rule on more actions than this is about all of them alike, and singles none out.
pub const FEW_ACTIONS: usize = 8;

#[derive(Clone, Debug)]
pub struct MovePattern {
    pub action: ActionId,
    /// With none, the player and anyone obedient.
    pub actor: Option<Filter>,
    pub arguments: Vec<Filter>,
    pub room: Filter,
    /// In a move that has several things, at least one must fit this.
    pub focus: Filter,
    /// The parameters of its rule that count.
    pub reads: Vec<Local>,
    /// The story's own code does something here, so what the action usually expects is no guide.
    pub is_story: bool,
}

impl MovePattern {
    pub fn of_action(action: ActionId, is_story: bool) -> Self {
        Self {
            action,
            actor: None,
            arguments: Vec::new(),
            room: Filter::default(),
            focus: Filter::default(),
            reads: Vec::new(),
            is_story,
        }
    }

    pub fn of_rule(rule: &Rule, reads: &[Local]) -> impl Iterator<Item = Self> {
        rule.actions.iter().take(FEW_ACTIONS).map(|&action| Self {
            action,
            actor: Some(rule.actor.clone()),
            arguments: rule.arguments.clone(),
            room: rule.room.clone(),
            focus: Filter::default(),
            reads: reads.into(),
            is_story: true,
        })
    }
}

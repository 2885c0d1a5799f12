//! A story's words. The `lexicon` crate fills these tables in.

use prithee_model::{ActionId, SmolStr};
use prithee_parser::{Grammar, Names, PatternId, Vocabulary, WordId};
use prithee_resolver::{ActionInfo, State};
use prithee_world::{NamedId, TraitId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::renamings::Renamings;

#[derive(Debug, Default)]
pub struct Lexicon {
    pub vocabulary: Vocabulary,
    pub grammar: Grammar,
    /// For each declared thing.
    pub names: Vec<Names>,
    pub renamings: Renamings,
    /// For each adjective.
    pub adjectives: Vec<State>,
    /// For each word that a `state` line lists.
    pub states: FxHashMap<SmolStr, State>,
    /// For each named value that a property or a slot can hold.
    pub named_states: FxHashMap<NamedId, State>,
    pub state_words: FxHashSet<WordId>,
    /// For each action.
    pub actions: Vec<ActionInfo>,
    /// For each pattern with a `when`, its action and its position among that action's own.
    pub conditional: FxHashMap<PatternId, (ActionId, usize)>,
    pub examine: Option<ActionId>,
    /// The library's trait for a thing that is never read loosely.
    pub exact: Option<TraitId>,
}

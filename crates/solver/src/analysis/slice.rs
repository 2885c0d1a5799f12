//! The program slice: the parts of a world that can affect how the story ends. The rest changes only what is printed.

use std::collections::BTreeSet;

use prithee_model::{ActionId, SmolStr, ThingId};
use prithee_story::FunctionId;
use prithee_story::walk::within;
use prithee_world::{Amount, CounterId, ProseId, RelationId, TraitId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cells::{Cell, CellUsage};
use super::typed::TypedValueUses;

/// The engine's traits that it keeps for the story's sake, and never acts on itself.
const RECORDS: [TraitId; 4] = [TraitId::MOVED, TraitId::VISITED, TraitId::SUGGESTED, TraitId::DISCUSSED];

/// The most that some code can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Impact {
    #[default]
    Prints,
    /// It can stop an action, or let one go on.
    Diverts,
    /// It attempts other actions.
    TriesActions,
    /// It changes something in the slice.
    Changes,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slice {
    pub cells: FxHashMap<Cell, CellUsage>,
    /// Each trait that is tested, with the things that it is tested on. `None` stands for any thing.
    pub traits: FxHashMap<TraitId, FxHashSet<Option<ThingId>>>,
    pub relations: FxHashSet<RelationId>,
    pub counters: FxHashSet<CounterId>,
    pub has_sightings: bool,
    /// It counts which ways the player knows between rooms.
    pub has_routes: bool,
    pub has_chance: bool,
    /// Some of the counters are those of varying prose.
    pub has_varying_prose: bool,
    /// It counts whether the story has a reply to an action.
    pub has_replies: bool,
    /// What each cell is compared with.
    pub constants: FxHashMap<Cell, BTreeSet<Amount>>,
    pub typed: TypedValueUses,
    pub actions: FxHashSet<ActionId>,
    /// The library's actions that are left out, as doing only what others can.
    pub shortcuts: FxHashSet<ActionId>,
    /// Each function that can be called.
    pub functions: FxHashMap<FunctionId, Impact>,
    /// The functions whose results count.
    pub valued: FxHashSet<FunctionId>,
    /// The messages whose wording counts.
    pub messages: FxHashSet<SmolStr>,
    /// The unworded prose in values that count.
    pub prose: FxHashSet<ProseId>,
}

impl Slice {
    pub fn usage(&mut self, cell: Cell) -> &mut CellUsage {
        self.cells.entry(cell).or_default()
    }

    /// Takes in the prose that is in a value, at any depth.
    pub fn take_prose(&mut self, value: &Value) {
        self.prose.extend(within(value).filter_map(|inner| match inner {
            Value::Prose(id, _) => Some(*id),
            Value::Assigned(assigned) => Some(assigned.prose),
            _ => None,
        }));
    }

    /// Whether a trait counts on this thing, or with none, on any.
    pub fn has_trait(&self, id: TraitId, thing: Option<ThingId>) -> bool {
        let is_read = |of: &FxHashSet<_>| thing.is_none() || of.contains(&None) || of.contains(&thing);
        id.index() < TraitId::CORE.len() && !RECORDS.contains(&id) || self.traits.get(&id).is_some_and(is_read)
    }
}

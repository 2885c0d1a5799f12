//! Every word sequence of every pattern, as one tree. Patterns that start alike share a path.

use std::num::NonZeroU32;

use prithee_model::{ActionId, Sieve};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::vocabulary::WordId;

prithee_model::id_type! {
    /// A pattern, in order of definition.
    PatternId
}

/// A point reached in the tree. There are many, and a missing one takes no more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(NonZeroU32);

impl NodeId {
    const fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SlotKind {
    Thing,
    Direction,
    Number,
    Text,
    Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edge {
    Word(WordId),
    Slot(SlotKind),
}

impl Edge {
    pub fn slot(self) -> Option<SlotKind> {
        if let Self::Slot(kind) = self { Some(kind) } else { None }
    }
}

/// A pattern as its author wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub text: Box<str>,
    pub action: ActionId,
    pub claim: super::Claim,
    /// It shares its forms with any other pattern, and is tried first.
    pub is_conditional: bool,
    /// For each of its slots, its position among the action's.
    pub(crate) slots: SmallVec<[u8; 8]>,
}

/// The end of one word sequence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaf {
    pub pattern: PatternId,
    /// Nobody wrote this sequence: it has a particle moved after the object.
    pub is_derived: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub from: Option<(NodeId, Edge)>,
    /// The words that go on from here.
    words: Sieve,
    /// The first node that a slot leads to from here.
    first_slot: Option<NodeId>,
    /// If a slot leads here, the next node that one leads to from the same place.
    next_slot: Option<NodeId>,
    pub leaf: Option<Leaf>,
    /// The end of the first sequence that goes on from here to a slot: what an unfinished command is taken to start.
    pub continuation: Option<NodeId>,
}

impl Node {
    pub fn has_slots(&self) -> bool {
        self.first_slot.is_some()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    words: FxHashMap<(NodeId, WordId), NodeId>,
    /// Patterns with a leaf's form that apply only sometimes: they have a condition, or take only some words.
    others: FxHashMap<NodeId, Vec<Leaf>>,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], words: FxHashMap::default(), others: FxHashMap::default() }
    }
}

impl Tree {
    pub const ROOT: NodeId = NodeId::at(0);

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }

    pub fn others(&self, id: NodeId) -> &[Leaf] {
        self.others.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn add_other(&mut self, id: NodeId, leaf: Leaf) {
        self.others.entry(id).or_default().push(leaf);
    }

    #[inline]
    pub fn after(&self, node: NodeId, word: WordId) -> Option<NodeId> {
        self.node(node).words.may_have(word.0).then(|| self.words.get(&(node, word)).copied())?
    }

    /// The slots that go on from a node, and where each leads, in the order that they were added.
    #[inline]
    pub fn slots(&self, node: NodeId) -> impl Iterator<Item = (SlotKind, NodeId)> {
        let nodes = std::iter::successors(self.node(node).first_slot, |&it| self.node(it).next_slot);
        nodes.filter_map(|it| Some((self.node(it).from?.1.slot()?, it)))
    }

    /// Makes room for so many more nodes.
    pub fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes);
        self.words.reserve(nodes / 2);
    }

    /// The edges that lead to a node, from the root.
    pub fn path(&self, to: NodeId) -> Vec<Edge> {
        let mut path: Vec<_> = self.edges_back(to).collect();
        path.reverse();
        path
    }

    pub fn first_word(&self, to: NodeId) -> Option<WordId> {
        self.edges_back(to).filter_map(|edge| if let Edge::Word(word) = edge { Some(word) } else { None }).last()
    }

    fn edges_back(&self, from: NodeId) -> impl Iterator<Item = Edge> {
        std::iter::successors(self.node(from).from, |&(parent, _)| self.node(parent).from).map(|(_, edge)| edge)
    }

    /// The node at the end of a path, made if need be.
    pub fn grow(&mut self, path: &[Edge]) -> NodeId {
        path.iter().fold(Self::ROOT, |node, &edge| {
            let fresh = NodeId::at(self.nodes.len());
            let next = match edge {
                Edge::Word(word) => {
                    self.node_mut(node).words.add(word.0);
                    *self.words.entry((node, word)).or_insert(fresh)
                }
                Edge::Slot(kind) => self.after_slot(node, kind, fresh),
            };

            if next == fresh {
                self.nodes.push(Node { from: Some((node, edge)), ..Node::default() });
            }
            next
        })
    }

    /// Where a slot leads from a node, which is to `fresh` if it has led nowhere so far.
    fn after_slot(&mut self, node: NodeId, kind: SlotKind, fresh: NodeId) -> NodeId {
        let mut last = None;
        for (own, next) in self.slots(node) {
            if own == kind {
                return next;
            }
            last = Some(next);
        }
        match last {
            Some(last) => *self.node_mut(last).next_slot.insert(fresh),
            None => *self.node_mut(node).first_slot.insert(fresh),
        }
    }

    /// Offers a sequence as the continuation of each unfinished start of it that ends in its verb or in a slot.
    pub fn offer_continuation(&mut self, end: NodeId) {
        let (mut at, mut has_slot_ahead) = (end, false);
        while let Some((parent, edge)) = self.node(at).from {
            has_slot_ahead |= matches!(edge, Edge::Slot(_));
            let may_stop =
                self.node(parent).from.is_some_and(|(before, edge)| before == Self::ROOT || edge.slot().is_some());
            if has_slot_ahead && may_stop && matches!(edge, Edge::Word(_)) {
                self.node_mut(parent).continuation.get_or_insert(end);
            }
            at = parent;
        }
    }
}

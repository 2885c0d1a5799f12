//! What is known of each thing, room and kind.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use prithee_model::ThingId;
use prithee_story::{Filter, Match, ModuleId, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{Class, Member, Node, Quoted, Thing};
use prithee_world::TraitId;
use rustc_hash::FxHashMap;

use crate::symbol::ShapeId;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Copies follow the first.
    Thing {
        first: ThingId,
        count: u32,
    },
    Kind(TraitId),
}

/// The declaration of a thing, a room or a kind.
pub struct Shape<'a> {
    pub id: &'a str,
    pub module: ModuleId,
    /// The kinds `thing` and `room` have none, nor has a player that the story leaves out.
    pub tree: Option<&'a Thing<'a>>,
    pub role: Role,
    /// The type of the thing, or of anything of the kind.
    pub ty: TypeId,
    pub holder: Option<ShapeId>,
    /// What is nested in a kind.
    pub parts: Vec<ShapeId>,
    /// The `copies` of a thing that is nested in a kind.
    pub copies: Option<u32>,
    /// For a part or a region, the trait that has its name. Every part of that name has it, as does every room there.
    pub name_trait: Option<TraitId>,
    /// The region that it lies directly in.
    pub region: Option<ShapeId>,
    pub kind: Option<ShapeId>,
    /// All that it starts with, its kinds included, in order of id.
    pub traits: Vec<TraitId>,
    /// Something after its `is` was faulty, so what it lacks is no fault of its own.
    pub is_doubtful: bool,
    /// Its own `plural` and `article` lines.
    pub plural: Option<&'a Quoted<'a>>,
    pub article: Option<&'a Quoted<'a>>,
}

impl<'a> Shape<'a> {
    pub fn new(id: &'a str, module: ModuleId, tree: Option<&'a Thing<'a>>, role: Role) -> Self {
        let lines = || tree.iter().flat_map(|tree| &tree.members).map(|member| &member.kind);
        let plural = lines().find_map(|line| if let Member::Plural(text) = line { Some(&**text) } else { None });
        let article = lines().find_map(|line| if let Member::Article(text) = line { Some(&**text) } else { None });
        Self {
            id,
            module,
            tree,
            role,
            ty: TypeId::UNKNOWN,
            holder: None,
            parts: Vec::new(),
            copies: None,
            name_trait: None,
            region: None,
            kind: None,
            traits: Vec::new(),
            is_doubtful: false,
            plural,
            article,
        }
    }

    /// Where its id is written.
    pub fn span(&self) -> Span {
        self.tree.map_or(Span::default(), |tree| tree.id.span)
    }

    /// How many things it declares. A kind counts as one.
    pub fn count(&self) -> usize {
        if let Role::Thing { count, .. } = self.role { count as usize } else { 1 }
    }

    pub fn members(&self) -> &'a [Node<Member<'a>>] {
        self.tree.map_or(&[], |tree| &tree.members)
    }

    pub fn has(&self, id: TraitId) -> bool {
        self.traits.binary_search(&id).is_ok()
    }

    pub fn is_kind(&self) -> bool {
        matches!(self.role, Role::Kind(_))
    }

    pub fn is_region(&self) -> bool {
        self.tree.is_some_and(|tree| tree.class == Class::Region)
    }

    /// Whether it is nested in a kind.
    pub fn is_part(&self) -> bool {
        self.is_kind() && self.holder.is_some()
    }

    /// The thing and its copies. A kind has none.
    pub fn things(&self) -> impl Iterator<Item = ThingId> + use<> {
        let ids = if let Role::Thing { first, count } = self.role { first.0..first.0 + count } else { 0..0 };
        ids.map(ThingId)
    }

    /// What admits the thing and its copies, everything of the kind, or the rooms of the region.
    pub fn filter(&self) -> Filter {
        match self.role {
            _ if self.is_region() => Filter(self.name_trait.map(Match::Trait).into_iter().collect()),
            Role::Kind(id) => Filter::of(Match::Trait(id)),
            Role::Thing { .. } => Filter(self.things().map(Match::Thing).collect()),
        }
    }
}

/// A kind's part, as one thing has it.
#[derive(Clone, Copy)]
pub struct Fitted {
    pub part: ShapeId,
    pub first: ThingId,
    /// How many things were made for it, which is none if the owner has its own nested in it.
    pub made: u32,
}

#[derive(Default)]
pub struct Shapes<'a> {
    pub all: Vec<Shape<'a>>,
    pub of_kind: FxHashMap<TraitId, ShapeId>,
    pub of_type: FxHashMap<TypeId, ShapeId>,
    /// By owner and id.
    pub fitted: BTreeMap<(ThingId, &'a str), Fitted>,
    /// The things and rooms that start with each trait or kind.
    pub having: FxHashMap<TraitId, Vec<ShapeId>>,
    /// The topics with each id, and whose they are.
    pub topics: FxHashMap<&'a str, Vec<(ShapeId, ThingId)>>,
}

impl<'a> Shapes<'a> {
    pub const THING: ShapeId = ShapeId(0);
    pub const ROOM: ShapeId = ShapeId(1);
    /// How many shapes come before any that is declared.
    pub const CORE: usize = 2;

    pub fn add(&mut self, shape: Shape<'a>) -> ShapeId {
        let id = ShapeId::at(self.all.len());
        if let Role::Kind(kind) = shape.role {
            self.of_kind.insert(kind, id);
        }
        self.of_type.insert(shape.ty, id);
        self.all.push(shape);
        id
    }

    pub fn ids(&self) -> impl Iterator<Item = ShapeId> + use<> {
        (0..self.all.len()).map(ShapeId::at)
    }

    /// A shape, then its kinds, nearest first.
    pub fn lineage(&self, id: ShapeId) -> impl Iterator<Item = ShapeId> {
        std::iter::successors(Some(id), |&inner| self[inner].kind)
    }

    pub fn having(&self, id: TraitId) -> &[ShapeId] {
        self.having.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn topics_named(&self, name: &str) -> &[(ShapeId, ThingId)] {
        self.topics.get(name).map_or(&[], Vec::as_slice)
    }

    /// The topic of this name that a shape or its nearest kind has.
    pub fn topic_of(&self, shape: ShapeId, name: &str) -> Option<ThingId> {
        let named = self.topics_named(name);
        let own = |it| named.binary_search_by_key(&it, |topic| topic.0).ok().map(|at| named[at].1);
        self.lineage(shape).find_map(own)
    }
}

impl<'a> Index<ShapeId> for Shapes<'a> {
    type Output = Shape<'a>;

    fn index(&self, id: ShapeId) -> &Shape<'a> {
        &self.all[id.index()]
    }
}

impl IndexMut<ShapeId> for Shapes<'_> {
    fn index_mut(&mut self, id: ShapeId) -> &mut Self::Output {
        &mut self.all[id.index()]
    }
}

//! Works out the kind and the first traits of each thing, room and kind.

use prithee_syntax::tree::{Class, Member, Quality, Thing};
use prithee_world::TraitId;
use rustc_hash::FxHashSet;

use super::Declarer;
use super::shapes::{Role, Shapes};
use crate::limits;
use crate::names::spaced;
use crate::symbol::{ShapeId, Space, Symbol};

/// What a thing cannot sensibly be without, unless it says `not`.
const IMPLIED: [(TraitId, TraitId); 5] = [
    (TraitId::DOOR, TraitId::OPENABLE),
    (TraitId::DOOR, TraitId::FIXED),
    (TraitId::WORN, TraitId::WEARABLE),
    (TraitId::LOCKED, TraitId::LOCKABLE),
    (TraitId::OBEDIENT, TraitId::PERSON),
];

/// Anything nested in something with none of these is a part of it.
const HOLDERS: [TraitId; 4] = [TraitId::ROOM, TraitId::CONTAINER, TraitId::SUPPORTER, TraitId::PERSON];

impl<'a> Declarer<'a> {
    pub fn classify_shapes(&mut self) {
        let (mut kinds, things): (Vec<_>, Vec<_>) =
            self.shapes.ids().skip(Shapes::CORE).partition(|&id| self.shapes[id].is_kind());
        kinds.iter().chain(&things).for_each(|&id| self.choose_kind(id));
        kinds.iter().for_each(|&id| self.check_ancestry(id));
        things.iter().for_each(|&id| self.inherit_part(id));
        // A part's traits depend on its owner's, and nothing is a kind of a part.
        let owners = |id| std::iter::successors(self.shapes[id].holder, |&it| self.shapes[it].holder).count();
        kinds.sort_by_cached_key(|&id| (owners(id), self.shapes.lineage(id).count()));
        let sealed = self.program.library_trait("sealed");
        kinds.iter().chain(&things).for_each(|&id| self.gather_traits(id, sealed));
        for id in things {
            let Shapes { all, having, .. } = &mut self.shapes;
            all[id.index()].traits.iter().for_each(|&own| having.entry(own).or_default().push(id));
        }
    }

    /// In `kind door is door`, the second is the library's.
    fn quality_named(&self, shape: ShapeId, quality: &Quality) -> Option<TraitId> {
        let other = |symbol: Symbol| symbol.as_trait().filter(|&id| self.shapes[shape].role != Role::Kind(id));
        self.names
            .find(&[Space::Trait], quality.name, other)
            .or_else(|| self.names.find(&[Space::Trait], quality.name, Symbol::as_trait))
    }

    fn choose_kind(&mut self, id: ShapeId) {
        let tree = self.shapes[id].tree;
        self.cx.turn_to(self.shapes[id].module);
        let mut kind: Option<ShapeId> = None;
        for quality in tree.iter().flat_map(|tree| &tree.qualities) {
            let name = quality.name;
            let found = self.quality_named(id, quality).or_else(|| self.names.trait_named(name));
            self.shapes[id].is_doubtful |= found.is_none();
            let Some(&named) = found.and_then(|found| self.shapes.of_kind.get(&found)) else { continue };
            if quality.is_denied {
                self.cx.error("bad-kind", name.span, "`not` can take away a trait, but not a kind", "take this out");
            } else if let Some(earlier) = kind.replace(named) {
                let message =
                    format!("this is already of the kind `{}`, and can have only one", self.shapes[earlier].id);
                self.cx.error("bad-kind", name.span, message, "keep the narrower kind, or make one of them a trait");
                self.shapes[id].is_doubtful = true;
            }
        }
        let is_room = tree.is_some_and(|tree| tree.class == Class::Room);
        self.shapes[id].kind = Some(kind.unwrap_or(if is_room { Shapes::ROOM } else { Shapes::THING }));
        self.shapes[id].is_doubtful |= self.cx.report.may_be_unread(self.shapes[id].id);
    }

    /// Cuts a kind off from its parent if they never lead back to `thing` or `room`.
    fn check_ancestry(&mut self, id: ShapeId) {
        let ancestors = || self.shapes.lineage(id).skip(1).take(limits::KIND_DEPTH + 1);
        let Some(tree) = self.shapes[id].tree else { return };
        let message = match ancestors().position(|ancestor| ancestor == id) {
            Some(_) => format!("`{}` is a kind of itself", tree.id.text),
            None if ancestors().count() > limits::KIND_DEPTH && !self.leads_into_loop(id) => {
                format!("there are more than {} levels of kinds above `{}`", limits::KIND_DEPTH, tree.id.text)
            }
            None => return,
        };
        self.cx.turn_to(self.shapes[id].module);
        self.cx.error("bad-kind", tree.id.span, message, "make it a kind of `thing` or `room`");
        (self.shapes[id].kind, self.shapes[id].is_doubtful) = (Some(Shapes::THING), true);
    }

    /// Such a kind is mended when the loop is reported.
    fn leads_into_loop(&self, id: ShapeId) -> bool {
        let mut far = self.shapes.lineage(id).skip(limits::KIND_DEPTH).take(limits::KIND_DEPTH);
        far.next().is_some_and(|first| far.any(|later| later == first))
    }

    fn gather_traits(&mut self, id: ShapeId, sealed: Option<TraitId>) {
        let (shape, kind) = (&self.shapes[id], self.shapes[id].kind.unwrap_or(Shapes::THING));
        let (tree, span) = (shape.tree, shape.span());
        self.cx.turn_to(shape.module);
        let count = self.shapes[kind].traits.len() + tree.map_or(0, |tree| tree.qualities.len());
        let is_afforded = self.cx.affords(count.saturating_mul(shape.count()), span);
        let (shape, kind) = (&self.shapes[id], &self.shapes[if is_afforded { kind } else { Shapes::THING }]);
        let (mut traits, is_doubtful) = (kind.traits.clone(), kind.is_doubtful || !is_afforded);
        let stated = |is_denied: bool| {
            let qualities = tree.iter().flat_map(|tree| &tree.qualities).filter(move |it| it.is_denied == is_denied);
            qualities.filter_map(|it| self.quality_named(id, it)).filter(|it| !self.shapes.of_kind.contains_key(it))
        };
        for own in stated(false) {
            traits.push(own);
            traits.extend(IMPLIED.iter().filter(|pair| pair.0 == own).map(|pair| pair.1));
            // Only what is openable can be closed without a lock.
            traits.extend((Some(own) == sealed).then_some(TraitId::OPENABLE));
        }
        match shape.role {
            Role::Kind(own) => traits.extend([own].into_iter().chain(shape.name_trait)),
            Role::Thing { first, .. } if first == self.program.player => traits.push(TraitId::PERSON),
            Role::Thing { .. } if shape.is_region() => traits = vec![TraitId::REGION],
            Role::Thing { .. } => {}
        }
        if traits.contains(&TraitId::ROOM) {
            traits.extend(self.traits_from_regions(id));
        }
        if traits.contains(&TraitId::PERSON) && !traits.contains(&TraitId::PLURAL) && self.has_personal_name(id) {
            traits.push(TraitId::PROPER);
        }
        if shape.holder.is_some_and(|holder| !HOLDERS.iter().any(|&it| self.shapes[holder].has(it))) {
            traits.push(TraitId::PART);
        }
        traits.sort_unstable();
        traits.dedup();
        let denied: FxHashSet<_> = stated(true).collect();
        traits.retain(|own| !denied.contains(own));
        let shape = &mut self.shapes[id];
        (shape.traits, shape.is_doubtful) = (traits, shape.is_doubtful || is_doubtful);
        if let Some(tree) = tree {
            self.check_standing(id, tree);
            // Exits to a room with a faulty kind are not faulty too.
            if tree.class == Class::Room && !self.shapes[id].has(TraitId::ROOM) {
                (self.shapes[id].traits, self.shapes[id].is_doubtful) = (vec![TraitId::ROOM], true);
            }
        }
    }

    /// Whether one thing has a name such as "Bob", and neither it nor its kinds say that this takes an article.
    fn has_personal_name(&self, id: ShapeId) -> bool {
        let shape = &self.shapes[id];
        let takes_article = |own: ShapeId| {
            let mut qualities = self.shapes[own].tree.iter().flat_map(|tree| &tree.qualities);
            self.shapes[own].article.is_some() || qualities.any(|it| it.is_denied && it.name.text == "proper")
        };
        let name =
            shape.tree.and_then(|tree| tree.name.as_ref()).map_or_else(|| spaced(shape.id), |it| it.text.to_string());
        !shape.is_kind()
            && shape.count() == 1
            && self.cx.language.is_personal_name(&name)
            && !self.shapes.lineage(id).any(takes_article)
    }

    /// Checks that a declaration suits its kind, and its place.
    fn check_standing(&mut self, id: ShapeId, tree: &Thing) {
        let (shape, name) = (&self.shapes[id], tree.id);
        let is_room = shape.has(TraitId::ROOM);
        let copies = tree.members.iter().find(|member| matches!(member.kind, Member::Copies(_)));
        let (code, span, message, help) = match copies {
            Some(line) if shape.is_kind() && !shape.is_part() => {
                ("misplaced-line", line.span, "only a thing can have copies", "put this line in a thing of this kind")
            }
            _ if shape.is_kind() && !shape.is_part() || shape.is_doubtful => return,
            _ if is_room && tree.class != Class::Room => {
                ("bad-kind", name.span, "this is a thing, but its kind is a kind of room", "declare it with `room`")
            }
            _ if !is_room && tree.class == Class::Room => {
                ("bad-kind", name.span, "this is a room, but its kind is a kind of thing", "add `is room` to the kind")
            }
            _ if is_room && shape.holder.is_some() => (
                "misplaced-line",
                name.span,
                "a room cannot be inside anything",
                "do not indent it; link it with an exit",
            ),
            _ if !shape.is_part() && shape.holder.is_some_and(|holder| self.shapes[holder].is_kind()) => {
                ("misplaced-line", name.span, "a kind cannot hold the player", "nest this in a thing of that kind")
            }
            _ => return,
        };
        self.cx.error(code, span, message, help);
    }
}

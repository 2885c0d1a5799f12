//! Which region each room lies in. A region is a value, and also a trait that its rooms have.

use prithee_syntax::tree::{Class, ExprKind, Member};
use prithee_world::TraitId;
use rustc_hash::FxHashMap;

use super::Declarer;
use crate::limits;
use crate::symbol::{ShapeId, Space, Symbol};

impl Declarer<'_> {
    /// A room, kind or region that is not nested in one may name it: `room glade is forest`, or a line `region forest`.
    pub fn join_regions(&mut self) {
        let regions = self.shapes.ids().filter(|&id| self.shapes[id].is_region());
        let by_trait: FxHashMap<_, _> = regions.filter_map(|id| Some((self.shapes[id].name_trait?, id))).collect();
        for id in self.shapes.ids().filter(|_| !by_trait.is_empty()) {
            let is_kind = self.shapes[id].is_kind();
            let tree = self.shapes[id].tree.filter(|it| is_kind || matches!(it.class, Class::Room | Class::Region));
            let Some(tree) = tree else { continue };
            self.cx.turn_to(self.shapes[id].module);
            let set = tree.members.iter().filter_map(|member| match &member.kind {
                Member::Set(line) if line.name.text == "region" => {
                    if let ExprKind::Name(name) = line.value.kind {
                        Some(name)
                    } else {
                        None
                    }
                }
                _ => None,
            });
            let mut named = tree.qualities.iter().filter(|it| !it.is_denied).map(|it| it.name).chain(set);
            let region =
                named.find_map(|name| by_trait.get(&self.names.find(&[Space::Trait], name, Symbol::as_trait)?));
            self.shapes[id].region = self.shapes[id].region.or(region.copied());
            if self.regions_around(id).any(|outer| outer == id) {
                let message = format!("`{}` is nested in itself", tree.id.text);
                self.cx.error("nested-in-itself", tree.id.span, message, "take it out of one of the regions");
                self.shapes[id].region = None;
            }
        }
    }

    fn regions_around(&self, id: ShapeId) -> impl Iterator<Item = ShapeId> {
        std::iter::successors(self.shapes[id].region, |&inner| self.shapes[inner].region).take(limits::KIND_DEPTH)
    }

    /// What a room has from the regions around it: their names, and the traits that they state.
    pub fn traits_from_regions(&self, room: ShapeId) -> Vec<TraitId> {
        let mut traits = Vec::new();
        for region in self.regions_around(room).map(|id| &self.shapes[id]) {
            self.cx.turn_to(region.module);
            let stated = region.tree.iter().flat_map(|tree| &tree.qualities).filter(|it| !it.is_denied);
            let stated = stated.filter_map(|it| self.names.find(&[Space::Trait], it.name, Symbol::as_trait));
            traits.extend(stated.filter(|it| !self.shapes.of_kind.contains_key(it)).chain(region.name_trait));
        }
        self.cx.turn_to(self.shapes[room].module);
        traits
    }
}

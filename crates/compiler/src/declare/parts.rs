//! The things nested in a kind. Each is a kind of its own, and every thing of the outer kind is given one.

use prithee_model::ThingId;
use prithee_story::Trait;
use prithee_syntax::tree::{self, Member};
use prithee_world::TraitId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Declarer;
use super::shapes::{Fitted, Role, Shape, Shapes};
use crate::limits;
use crate::symbol::{ShapeId, Space};

impl<'a> Declarer<'a> {
    pub fn declare_part(&mut self, part: &'a tree::Thing<'a>, owner: ShapeId, kind: TraitId) -> Option<()> {
        let (id, key) = (TraitId::at(self.program.traits.len()), &self.program.traits[kind.index()].key);
        let key = format!("{key}.{}", part.id.text).into();
        self.program.traits.push(Trait { key, at: self.cx.at(part.id.span), kind: None });
        let shape = Shape::new(part.id.text, self.cx.module(), Some(part), Role::Kind(id));
        let shape = self.add_shape(Shape { holder: Some(owner), copies: self.copies_of(part), ..shape });
        self.shapes[owner].parts.push(shape);
        self.declare_members(shape)
    }

    /// Gives each part a trait of its name, so that `any lid` covers every kind's lid. A name that is taken stays so.
    pub fn name_parts(&mut self) {
        let mut made = FxHashSet::default();
        for id in self.shapes.ids() {
            let Some(tree) = self.shapes[id].tree.filter(|_| self.shapes[id].is_part()) else { continue };
            self.cx.turn_to(self.shapes[id].module);
            self.shapes[id].name_trait = match self.names.find(&[Space::Trait, Space::Function], tree.id, Some) {
                Some(symbol) => symbol.as_trait().filter(|it| made.contains(it)),
                None => Some(self.declare_trait(tree.id)).inspect(|&it| _ = made.insert(it)),
            };
        }
    }

    /// A thing that is nested where its holder's kind has a part of that id is that part, with more said of it.
    pub fn inherit_part(&mut self, id: ShapeId) {
        let shape = &self.shapes[id];
        let kinds = shape.holder.into_iter().flat_map(|holder| self.shapes.lineage(holder).skip(1));
        let part = kinds.flat_map(|kind| &self.shapes[kind].parts).find(|&&part| self.shapes[part].id == shape.id);
        if let Some(&part) = part.filter(|_| shape.kind == Some(Shapes::THING) && !shape.is_kind()) {
            self.shapes[id].kind = Some(part);
        }
    }

    /// The parts that a thing or kind comes with: the nearest of each id, unless a nearer line sets that property.
    fn parts_of(&self, id: ShapeId) -> Vec<ShapeId> {
        let (mut settled, mut parts) = (FxHashSet::default(), Vec::new());
        if self.shapes.lineage(id).all(|it| self.shapes[it].parts.is_empty()) {
            return parts;
        }
        for shape in self.shapes.lineage(id).map(|it| &self.shapes[it]) {
            let set =
                shape.members().iter().filter_map(|it| if let Member::Set(set) = &it.kind { Some(set) } else { None });
            settled.extend(set.map(|set| set.name.text));
            parts.extend(shape.parts.iter().copied().filter(|&part| settled.insert(self.shapes[part].id)));
            self.cx.affords(shape.members().len(), shape.span());
        }
        parts
    }

    /// How many things come with one of this kind. None if there is no end to them, or too many.
    fn count_parts(&self, kind: ShapeId, depth: usize, known: &mut FxHashMap<ShapeId, Option<usize>>) -> Option<usize> {
        if let Some(&count) = known.get(&kind) {
            return count;
        }
        known.insert(kind, None);
        let mut add = |sum: usize, part: ShapeId| {
            if depth >= limits::KIND_DEPTH {
                return None;
            }
            let inner = self.count_parts(part, depth + 1, known)?;
            Some(sum + (1 + inner) * self.shapes[part].copies.unwrap_or(1) as usize).filter(|&it| it <= limits::PARTS)
        };
        let count = self.parts_of(kind).into_iter().try_fold(0, &mut add);
        known.insert(kind, count);
        count
    }

    /// Gives each declared thing the parts of its kinds.
    pub fn make_parts(&mut self) -> Option<()> {
        if !self.shapes.all.iter().any(Shape::is_part) {
            return Some(());
        }
        let (mut counts, mut nested) = (FxHashMap::default(), FxHashMap::default());
        for id in self.shapes.ids() {
            let shape = &self.shapes[id];
            self.cx.turn_to(shape.module);
            if shape.is_kind() && self.count_parts(id, 0, &mut counts).is_none() {
                let message = format!("`{}` has itself among its parts, or more than {}", shape.id, limits::PARTS);
                self.cx.error("nested-in-itself", shape.span(), message, "make some of them in play, with `create`");
                return Some(());
            }
            let holder = shape.holder.and_then(|holder| self.shapes[holder].things().next());
            nested.extend(holder.zip(shape.things().next()).map(|(holder, thing)| ((holder, shape.id), thing)));
        }
        for id in self.shapes.ids() {
            self.shapes[id].things().try_for_each(|owner| self.fit_parts(owner, id, &nested))?;
        }
        Some(())
    }

    fn fit_parts(&mut self, owner: ThingId, of: ShapeId, nested: &FxHashMap<(ThingId, &str), ThingId>) -> Option<()> {
        for part in self.parts_of(of) {
            let (&Shape { id, copies, module, .. }, span) = (&self.shapes[part], self.shapes[part].span());
            if let Some(&first) = nested.get(&(owner, id)) {
                self.shapes.fitted.insert((owner, id), Fitted { part, first, made: 0 });
                continue;
            }
            self.cx.turn_to(module);
            let key = format!("{}.{id}", self.program.things[owner.index()].key);
            let (first, made) = (ThingId::at(self.program.things.len()), copies.unwrap_or(1));
            self.cx.affords((self.shapes[part].traits.len() + key.len()) * made as usize, span).then_some(())?;
            self.add_things(&key, span, copies)?;
            self.shapes.fitted.insert((owner, id), Fitted { part, first, made });
            for thing in (first.0..first.0 + made).map(ThingId) {
                self.program.things[thing.index()].holder = Some(owner);
                self.fit_parts(thing, part, nested)?;
            }
        }
        Some(())
    }
}

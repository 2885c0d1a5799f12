//! `let` and `now`. A change to one cell costs that cell, and not all that it is in.

use std::sync::Arc;

use prithee_story::routine::{Operand, Register};
use prithee_story::{BinaryOp, Local, Root, Type, TypeId};
use prithee_world::{Assigned, Edit, PathStep, Storage, Value, VariableId};
use smallvec::{SmallVec, smallvec};

use super::cells::CellKey;
use super::frame::Frame;
use super::machine::{Run, Runner};
use super::values::{copy, plainly_equal};

/// For the journal's record of one edit.
const EDIT_STEPS: usize = 4;
/// A list that would need more cuts than this is made anew instead, which is quicker.
const MOST_CUTS: usize = 16;

type Place = prithee_story::Place<Operand>;
type Edits = SmallVec<[Edit; 1]>;

#[derive(Clone, Copy)]
enum Base {
    Local(Local),
    Kept(Storage),
}

/// A place, with the values in it worked out.
struct Target<'p> {
    base: Base,
    ty: TypeId,
    ways: Vec<CellKey>,
    place: &'p Place,
}

/// Where a target leads now.
struct Cell {
    path: Vec<PathStep>,
    ty: TypeId,
    value: Value,
    /// How much of the path leads to a map that lacks the next key.
    missing_at: Option<usize>,
}

impl Runner<'_> {
    /// Prose that `is_deferred` may be kept unworded.
    #[inline(never)]
    pub(super) fn set(&mut self, place: &Place, value: Operand, is_deferred: bool, frame: &mut Frame) -> Run<()> {
        if self.is_set_to(place, &frame[value], frame) {
            return Ok(());
        }
        let (value, (base, ty)) = (copy(&frame[value]), self.base(place, frame)?);
        match base {
            Base::Kept(home)
                if place.path.is_empty() && value.is_plain() && self.types().admits(self.world(), ty, &value) =>
            {
                self.keep(home, value)
            }
            _ => self.put(place, value, is_deferred, frame),
        }
    }

    /// Whether a variable or a property has been given this plain value already.
    #[inline(always)]
    fn is_set_to(&self, place: &Place, value: &Value, frame: &Frame) -> bool {
        let old = match place.root {
            Root::Variable(id) => self.world().variable(id),
            Root::Property(owner, id) => frame[owner].thing().and_then(|it| self.world().property(it, id)),
            Root::Local(_) => None,
        };
        place.path.is_empty() && value.is_plain() && old.is_some_and(|old| plainly_equal(old, value) == Some(true))
    }

    #[inline(never)]
    fn put(&mut self, place: &Place, value: Value, is_deferred: bool, frame: &mut Frame) -> Run<()> {
        let (target, locals) = (&self.target(place, frame)?, frame.registers_mut());

        let cell = self.locate(target, locals)?;
        // What is there to be shown, as a description is, keeps any prose unworded.
        let is_shown = matches!(place.root, Root::Property(_, id) if self.story.program.is_standard(id));
        let keeps_prose = self.takes_prose(cell.ty)
            && match target.ways.last() {
                None => is_deferred || is_shown,
                Some(way) => is_deferred && matches!(way, CellKey::Field(_)),
            };
        let value = match value {
            Value::Prose(prose, this) if keeps_prose => {
                Value::Assigned(Arc::new(Assigned { prose, this, actor: self.actor, locals: Vec::new() }))
            }
            Value::Assigned(_) if keeps_prose => self.weigh(&value, cell.path.len()).map(|()| value)?,
            _ => self.fitted(target, value, cell.ty, cell.path.len())?,
        };
        self.commit(target, cell, smallvec![Edit::Replace(value)], locals)
    }

    pub(super) fn read_place(&mut self, place: &Place, frame: &Frame) -> Run<Value> {
        let target = self.target(place, frame)?;
        self.locate(&target, frame.registers()).map(|cell| cell.value)
    }

    /// `earlier` has what was there before the change was worked out, which may have moved the cell or changed it.
    #[inline(never)]
    pub(super) fn update(
        &mut self,
        place: &Place,
        op: BinaryOp,
        change: Operand,
        earlier: Option<Register>,
        frame: &mut Frame,
    ) -> Run<()> {
        let (target, by) = (&self.target(place, frame)?, &frame[change].clone());
        let mut cell = self.locate(target, frame.registers())?;
        let (mut old, mut is_same) = (std::mem::take(&mut cell.value), true);
        if let Some(earlier) = earlier {
            let new = std::mem::replace(&mut old, std::mem::take(&mut frame.registers_mut()[earlier as usize]));
            is_same = match (&old, new) {
                (Value::List(old), Value::List(new)) => Arc::ptr_eq(old, &new),
                (Value::Map(old), Value::Map(new)) => Arc::ptr_eq(old, &new),
                _ => false,
            };
        }
        let edits = match if is_same { self.edits(target, &cell, &old, op, by)? } else { None } {
            Some(edits) => edits,
            None => {
                let new = self.operate(op, &old, by)?;
                smallvec![Edit::Replace(self.fitted(target, new, cell.ty, cell.path.len())?)]
            }
        };
        // With this gone, the list or map has one owner again, and is changed where it lies.
        drop(old);
        self.commit(target, cell, edits, frame.registers_mut())
    }

    /// The small edits that add to a list or map, or take from it.
    fn edits(&mut self, target: &Target, cell: &Cell, old: &Value, op: BinaryOp, by: &Value) -> Run<Option<Edits>> {
        let by = match (old, op) {
            (Value::List(_) | Value::Map(_), BinaryOp::Add) => {
                &self.fitted(target, by.clone(), cell.ty, cell.path.len())?
            }
            _ => by,
        };
        Ok(match (old, op) {
            (Value::List(items), BinaryOp::Add) => {
                let more = self.list(by)?;
                self.check_items(items.len() + more.len())?;
                self.spend(more.len() / 4)?;
                Some(smallvec![Edit::Splice { at: items.len(), removed: 0, items: more.to_vec() }])
            }
            (Value::List(items), BinaryOp::Subtract) => {
                let gone = self.positions(items, by)?;
                let runs = gone.chunk_by(|a, b| a + 1 == *b).rev();
                let cuts = runs.map(|run| Edit::Splice { at: run[0], removed: run.len(), items: Vec::new() });
                Some(cuts.collect::<Edits>()).filter(|cuts| cuts.len() <= MOST_CUTS)
            }
            (Value::Map(entries), BinaryOp::Add | BinaryOp::Subtract) => {
                let changes = self.entry_changes(op, by, entries.len())?;
                let added = changes.iter().filter(|(key, value)| value.is_some() && !entries.contains_key(key));
                self.check_entries(entries.len() + added.count())?;
                Some(changes.into_iter().map(|(key, value)| Edit::Entry(key, value)).collect())
            }
            _ => None,
        })
    }

    #[inline]
    fn base(&self, place: &Place, frame: &Frame) -> Run<(Base, TypeId)> {
        Ok(match &place.root {
            Root::Local(local) => (Base::Local(*local), TypeId::UNKNOWN),
            Root::Variable(id) => (Base::Kept(Storage::Variable(*id)), self.story.program.variables[id.index()].ty),
            Root::Property(owner, id) => {
                let thing = self.thing(&frame[*owner])?;
                (Base::Kept(Storage::Property(thing, *id)), self.story.property_type(self.world(), thing, *id))
            }
        })
    }

    fn target<'p>(&mut self, place: &'p Place, frame: &Frame) -> Run<Target<'p>> {
        let ((base, ty), mut ways) = (self.base(place, frame)?, Vec::new());
        for (access, _) in &place.path {
            ways.push(self.way(access, frame)?);
        }
        Ok(Target { base, ty, ways, place })
    }

    fn whole(&self, base: Base, locals: &[Value]) -> Value {
        match base {
            Base::Local(local) => locals[local as usize].clone(),
            Base::Kept(Storage::Variable(id)) => self.variable(id).clone(),
            Base::Kept(Storage::Property(thing, id)) => self.property(thing, id),
        }
    }

    fn locate(&mut self, target: &Target, locals: &[Value]) -> Run<Cell> {
        let mut cell =
            Cell { path: Vec::new(), ty: target.ty, value: self.whole(target.base, locals), missing_at: None };
        for (way, (_, written)) in target.ways.iter().zip(&target.place.path) {
            let step = self.step_into(&cell.value, cell.ty, way, locals)?.ok_or_else(|| self.no_cell(way))?;
            if let (PathStep::Entry(key), Type::Map(ty, _)) = (&step, &self.types()[cell.ty]) {
                self.weigh(&key.0, cell.path.len() + 1)?;
                self.check_type(&key.0, *ty, |_| Some("a key of this map".into()))?;
            }
            // One thing's property may have a narrower type than the compiler knew of.
            cell.ty = Some(self.cell_type(cell.ty, way)).filter(|&ty| ty != TypeId::UNKNOWN).unwrap_or(*written);
            cell.value = match cell.value.inner(&step) {
                Some(inner) => inner.clone(),
                None => {
                    self.check_entries(self.map(&cell.value)?.len() + 1)?;
                    cell.missing_at.get_or_insert(cell.path.len());
                    self.types().blank(cell.ty)
                }
            };
            cell.path.push(step);
        }
        Ok(cell)
    }

    /// A value as it goes into a cell of this type, at this depth. A whole local holds it as it is.
    fn fitted(&mut self, target: &Target, value: Value, ty: TypeId, depth: usize) -> Run<Value> {
        if matches!(target.base, Base::Local(_)) && target.ways.is_empty() {
            return Ok(value);
        }
        let value = self.keepable(value, ty, depth)?;
        self.check_type(&value, ty, |runner| runner.name_of(target)).map(|()| value)
    }

    fn name_of(&self, target: &Target) -> Option<String> {
        let (Base::Kept(home), program) = (target.base, &self.story.program) else { return None };
        let name = match home {
            Storage::Variable(id) => program.variables[id.index()].key.to_string(),
            Storage::Property(thing, id) => {
                format!("{}.{}", self.story.key(self.world(), thing), program.properties[id.index()].key)
            }
        };
        Some(format!("{}`{name}`", if target.ways.is_empty() { "" } else { "this part of " }))
    }

    fn commit(
        &mut self,
        target: &Target,
        Cell { mut path, ty, value, missing_at }: Cell,
        mut edits: Edits,
        locals: &mut [Value],
    ) -> Run<()> {
        drop(value);
        if let (Base::Kept(home), [], [Edit::Replace(value)]) = (target.base, &path[..], &mut edits[..]) {
            return self.keep(home, std::mem::take(value));
        }
        if let Some(depth) = missing_at {
            // Past a missing key, the path can only go through maps that are as yet empty.
            let mut entry = self.types().blank(ty);
            edits.iter_mut().for_each(|edit| entry.swap(&[], edit));
            let mut keys =
                path.drain(depth..).filter_map(|it| if let PathStep::Entry(key) = it { Some(key) } else { None });
            let first = keys.next();
            let entry = keys.rfold(entry, |inner, key| Value::Map(Arc::new([(key, inner)].into())));
            edits = first.map(|key| Edit::Entry(key, Some(entry))).into_iter().collect();
        }
        release_items(target, locals);
        let is_replaced = matches!(edits[..], [Edit::Replace(_)]);
        self.prepare_to_edit(target.base, &path, is_replaced, locals)?;
        for mut edit in edits {
            match target.base {
                Base::Local(local) => locals[local as usize].swap(&path, &mut edit),
                Base::Kept(home) => {
                    self.spend(EDIT_STEPS).and_then(|()| self.world_mut())?.edit(home, path.clone(), edit)
                }
            }
        }
        self.refresh_items(target, &path, locals);
        self.check_kept()
    }

    pub(super) fn keep(&mut self, home: Storage, value: Value) -> Run<()> {
        if matches!(home, Storage::Variable(id) if self.story.telling.is_held_by(id)) {
            self.word_messages()?;
        }
        match home {
            Storage::Variable(VariableId::PLAYER) => self.become_player(&value)?,
            Storage::Variable(id) => self.world_mut()?.set_variable(id, Some(value)),
            Storage::Property(thing, id) => self.world_mut()?.set_property(thing, id, Some(value)),
        }
        self.check_kept()
    }

    /// Moves a first value into the world, and pays for copying whatever on the path is shared.
    fn prepare_to_edit(&mut self, base: Base, path: &[PathStep], is_replaced: bool, locals: &[Value]) -> Run<()> {
        let Some(edited) = path.get(..path.len().wrapping_sub(usize::from(is_replaced))) else { return Ok(()) };
        let own = match base {
            Base::Local(local) => locals.get(local as usize),
            Base::Kept(Storage::Variable(id)) => self.world().variable(id),
            Base::Kept(Storage::Property(thing, id)) => self.world().property(thing, id),
        };
        match (own, base) {
            (Some(whole), _) => self.spend(copying_steps(whole, edited)),
            (None, Base::Kept(home)) => {
                let first = self.whole(base, locals);
                self.weigh(&first, 0).and_then(|()| self.keep(home, first))
            }
            (None, Base::Local(_)) => Ok(()),
        }
    }

    fn refresh_items(&self, target: &Target, path: &[PathStep], locals: &mut [Value]) {
        let Some(last) = target.ways.iter().rposition(|way| matches!(way, CellKey::Current { .. })) else { return };
        let mut value = self.whole(target.base, locals);
        for (way, step) in target.ways[..=last].iter().zip(path) {
            value = value.inner(step).cloned().unwrap_or_default();
            if let CellKey::Current { item, .. } = way {
                locals[*item as usize] = value.clone();
            }
        }
    }
}

/// A loop's own hold on its item would make each change copy the item.
fn release_items(target: &Target, locals: &mut [Value]) {
    for way in &target.ways {
        if let CellKey::Current { item, .. } = way {
            locals[*item as usize] = Value::Nothing;
        }
    }
}

/// What lies inside something that is shared must be copied too.
fn copying_steps(whole: &Value, path: &[PathStep]) -> usize {
    let (mut steps, mut is_shared, mut path, mut next) = (0, false, path.iter(), Some(whole));
    while let Some(value) = next {
        let (owners, cost) = match value {
            Value::List(items) | Value::Record(_, items) => (Arc::strong_count(items), items.len() / 8),
            Value::Map(entries) => (Arc::strong_count(entries), entries.len() / 2),
            _ => (1, 0),
        };
        is_shared |= owners > 1;
        steps += if is_shared { cost } else { 0 };
        next = path.next().and_then(|step| value.inner(step));
    }
    steps
}

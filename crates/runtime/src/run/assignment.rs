//! `let` and `now`. A change to one cell costs that cell, and not all that it is in.

use std::sync::Arc;

use prithee_story::routine::{Operand, Register};
use prithee_story::{BinaryOp, Local, Root, Type, TypeId};
use prithee_world::{Assigned, Edit, Home, Inward, Value, VariableId};
use smallvec::{SmallVec, smallvec};

use super::cells::Way;
use super::frame::Frame;
use super::machine::{Run, Runner};
use super::values::is_plain;

/// For the journal's record of one edit.
const EDIT_STEPS: usize = 4;
/// To take more items than this out of a list, it is sooner made anew.
const MOST_CUTS: usize = 16;

type Place = prithee_story::Place<Operand>;
type Edits = SmallVec<[Edit; 1]>;

#[derive(Clone, Copy)]
enum Base {
    Local(Local),
    Kept(Home),
}

/// A place, with the values in it worked out.
struct Address<'p> {
    base: Base,
    ty: TypeId,
    ways: Vec<Way>,
    place: &'p Place,
}

/// Where an address leads now.
struct Cell {
    path: Vec<Inward>,
    ty: TypeId,
    value: Value,
    /// How much of the path leads to a map that lacks the next key.
    lack: Option<usize>,
}

impl Runner<'_> {
    /// Prose that `is_deferred` may be kept unworded.
    pub(super) fn set(&mut self, place: &Place, value: Value, is_deferred: bool, frame: &mut Frame) -> Run<()> {
        let address = self.address(place, frame)?;
        if let (Base::Kept(home), [], true) = (address.base, &address.ways[..], is_plain(&value)) {
            self.check_type(&value, address.ty, |runner| runner.name_of(&address))?;
            return self.keep(home, value);
        }
        self.put(&address, value, is_deferred, frame.registers)
    }

    #[inline(never)]
    fn put(&mut self, address: &Address, value: Value, is_deferred: bool, locals: &mut [Value]) -> Run<()> {
        let (place, cell) = (address.place, self.locate(address, locals)?);
        // What is there to be shown, as a description is, keeps any prose unworded.
        let is_shown = matches!(place.root, Root::Property(_, id) if self.story.program.is_standard(id));
        let keeps_prose = self.takes_prose(cell.ty)
            && match address.ways.last() {
                None => is_deferred || is_shown,
                Some(way) => is_deferred && matches!(way, Way::Field(_)),
            };
        let value = match value {
            Value::Prose(prose, this) if keeps_prose => {
                Value::Assigned(Arc::new(Assigned { prose, this, actor: self.actor, locals: Vec::new() }))
            }
            Value::Assigned(_) if keeps_prose => self.weigh(&value, cell.path.len()).map(|()| value)?,
            _ => self.fitted(address, value, cell.ty, cell.path.len())?,
        };
        self.commit(address, cell, smallvec![Edit::Replace(value)], locals)
    }

    pub(super) fn read_place(&mut self, place: &Place, frame: &Frame) -> Run<Value> {
        let address = self.address(place, frame)?;
        self.locate(&address, frame.registers).map(|cell| cell.value)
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
        let (address, by) = (&self.address(place, frame)?, &frame[change].clone());
        let mut cell = self.locate(address, frame.registers)?;
        let (mut old, mut is_same) = (std::mem::take(&mut cell.value), true);
        if let Some(earlier) = earlier {
            let new = std::mem::replace(&mut old, std::mem::take(&mut frame.registers[earlier as usize]));
            is_same = match (&old, new) {
                (Value::List(old), Value::List(new)) => Arc::ptr_eq(old, &new),
                (Value::Map(old), Value::Map(new)) => Arc::ptr_eq(old, &new),
                _ => false,
            };
        }
        let edits = match if is_same { self.edits(address, &cell, &old, op, by)? } else { None } {
            Some(edits) => edits,
            None => {
                let new = self.operate(op, &old, by)?;
                smallvec![Edit::Replace(self.fitted(address, new, cell.ty, cell.path.len())?)]
            }
        };
        // With this gone, the list or map has one owner again, and is changed where it lies.
        drop(old);
        self.commit(address, cell, edits, frame.registers)
    }

    /// The small edits that add to a list or map, or take from it.
    fn edits(&mut self, address: &Address, cell: &Cell, old: &Value, op: BinaryOp, by: &Value) -> Run<Option<Edits>> {
        let by = match (old, op) {
            (Value::List(_) | Value::Map(_), BinaryOp::Add) => {
                &self.fitted(address, by.clone(), cell.ty, cell.path.len())?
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
    fn address<'p>(&mut self, place: &'p Place, frame: &Frame) -> Run<Address<'p>> {
        let (base, ty) = match &place.root {
            Root::Local(local) => (Base::Local(*local), TypeId::UNKNOWN),
            Root::Variable(id) => (Base::Kept(Home::Variable(*id)), self.story.program.variables[id.index()].ty),
            Root::Property(owner, id) => {
                let thing = self.thing(&frame[*owner])?;
                (Base::Kept(Home::Property(thing, *id)), self.story.property_type(self.world(), thing, *id))
            }
        };
        let mut ways = Vec::new();
        for (access, _) in &place.path {
            ways.push(self.way(access, frame)?);
        }
        Ok(Address { base, ty, ways, place })
    }

    fn whole(&self, base: Base, locals: &[Value]) -> Value {
        match base {
            Base::Local(local) => locals[local as usize].clone(),
            Base::Kept(Home::Variable(id)) => self.variable(id).clone(),
            Base::Kept(Home::Property(thing, id)) => self.property(thing, id),
        }
    }

    fn locate(&mut self, address: &Address, locals: &[Value]) -> Run<Cell> {
        let mut cell = Cell { path: Vec::new(), ty: address.ty, value: self.whole(address.base, locals), lack: None };
        for (way, (_, written)) in address.ways.iter().zip(&address.place.path) {
            let step = self.step_into(&cell.value, cell.ty, way, locals)?.ok_or_else(|| self.no_cell(way))?;
            if let (Inward::Entry(key), Type::Map(ty, _)) = (&step, &self.types()[cell.ty]) {
                self.weigh(&key.0, cell.path.len() + 1)?;
                self.check_type(&key.0, *ty, |_| Some("a key of this map".into()))?;
            }
            // One thing's property may have a narrower type than the compiler knew of.
            cell.ty = Some(self.cell_type(cell.ty, way)).filter(|&ty| ty != TypeId::UNKNOWN).unwrap_or(*written);
            cell.value = match cell.value.inner(&step) {
                Some(inner) => inner.clone(),
                None => {
                    self.check_entries(self.map(&cell.value)?.len() + 1)?;
                    cell.lack.get_or_insert(cell.path.len());
                    self.types().blank(cell.ty)
                }
            };
            cell.path.push(step);
        }
        Ok(cell)
    }

    /// A value as it goes into a cell of this type, at this depth. A whole local holds it as it is.
    fn fitted(&mut self, address: &Address, value: Value, ty: TypeId, depth: usize) -> Run<Value> {
        if matches!(address.base, Base::Local(_)) && address.ways.is_empty() {
            return Ok(value);
        }
        let value = self.keepable(value, ty, depth)?;
        self.check_type(&value, ty, |runner| runner.name_of(address)).map(|()| value)
    }

    fn name_of(&self, address: &Address) -> Option<String> {
        let (Base::Kept(home), program) = (address.base, &self.story.program) else { return None };
        let name = match home {
            Home::Variable(id) => program.variables[id.index()].key.to_string(),
            Home::Property(thing, id) => {
                format!("{}.{}", self.story.key(self.world(), thing), program.properties[id.index()].key)
            }
        };
        Some(format!("{}`{name}`", if address.ways.is_empty() { "" } else { "this part of " }))
    }

    fn commit(
        &mut self,
        address: &Address,
        Cell { mut path, ty, value, lack }: Cell,
        mut edits: Edits,
        locals: &mut [Value],
    ) -> Run<()> {
        drop(value);
        if let (Base::Kept(home), [], [Edit::Replace(value)]) = (address.base, &path[..], &mut edits[..]) {
            return self.keep(home, std::mem::take(value));
        }
        if let Some(depth) = lack {
            // Past a missing key, the path can only go through maps that are as yet empty.
            let mut entry = self.types().blank(ty);
            edits.iter_mut().for_each(|edit| entry.swap(&[], edit));
            let mut keys =
                path.drain(depth..).filter_map(|it| if let Inward::Entry(key) = it { Some(key) } else { None });
            let first = keys.next();
            let entry = keys.rfold(entry, |inner, key| Value::Map(Arc::new([(key, inner)].into())));
            edits = first.map(|key| Edit::Entry(key, Some(entry))).into_iter().collect();
        }
        release_items(address, locals);
        let is_replaced = matches!(edits[..], [Edit::Replace(_)]);
        self.prepare_to_edit(address.base, &path, is_replaced, locals)?;
        for mut edit in edits {
            match address.base {
                Base::Local(local) => locals[local as usize].swap(&path, &mut edit),
                Base::Kept(home) => {
                    self.spend(EDIT_STEPS).and_then(|()| self.world_mut())?.edit(home, path.clone(), edit)
                }
            }
        }
        self.refresh_items(address, &path, locals);
        self.check_kept()
    }

    pub(super) fn keep(&mut self, home: Home, value: Value) -> Run<()> {
        if matches!(home, Home::Variable(id) if self.story.telling.is_held_by(id)) {
            self.word_messages()?;
        }
        match home {
            Home::Variable(VariableId::PLAYER) => self.become_player(&value)?,
            Home::Variable(id) => self.world_mut()?.set_variable(id, Some(value)),
            Home::Property(thing, id) => self.world_mut()?.set_property(thing, id, Some(value)),
        }
        self.check_kept()
    }

    /// Moves a first value into the world, and pays for copying whatever on the path is shared.
    fn prepare_to_edit(&mut self, base: Base, path: &[Inward], is_replaced: bool, locals: &[Value]) -> Run<()> {
        let Some(edited) = path.get(..path.len().wrapping_sub(usize::from(is_replaced))) else { return Ok(()) };
        let own = match base {
            Base::Local(local) => locals.get(local as usize),
            Base::Kept(Home::Variable(id)) => self.world().variable(id),
            Base::Kept(Home::Property(thing, id)) => self.world().property(thing, id),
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

    fn refresh_items(&self, address: &Address, path: &[Inward], locals: &mut [Value]) {
        let Some(last) = address.ways.iter().rposition(|way| matches!(way, Way::Current { .. })) else { return };
        let mut value = self.whole(address.base, locals);
        for (way, step) in address.ways[..=last].iter().zip(path) {
            value = value.inner(step).cloned().unwrap_or_default();
            if let Way::Current { item, .. } = way {
                locals[*item as usize] = value.clone();
            }
        }
    }
}

/// A loop's own hold on its item would make each change copy the item.
fn release_items(address: &Address, locals: &mut [Value]) {
    for way in &address.ways {
        if let Way::Current { item, .. } = way {
            locals[*item as usize] = Value::Nothing;
        }
    }
}

/// What lies inside something that is shared must be copied too.
fn copying_steps(whole: &Value, path: &[Inward]) -> usize {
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

//! Each action's slots, patterns and flags: all that other code needs to know of it.

use prithee_story::{Action, Grammar, Mark, Slot, SlotType};
use prithee_syntax::tree::{self, ActionLine, Name, Quoted, Step};
use prithee_syntax::{Span, is_word_letter};

use super::outline::{ActionOutline, Outline};
use crate::compiler::Compiler;
use crate::limits;
use crate::names::Layer;
use crate::scope::{Origin, Scope};
use crate::uses::Target;

#[derive(Clone, Copy)]
enum SlotWord {
    Type(SlotType),
    Distant,
    Known,
    Strict,
    Optional,
}

const SLOT_WORDS: [(&str, SlotWord); 9] = [
    ("thing", SlotWord::Type(SlotType::Thing)),
    ("number", SlotWord::Type(SlotType::Number)),
    ("direction", SlotWord::Type(SlotType::Direction)),
    ("text", SlotWord::Type(SlotType::Text)),
    ("topic", SlotWord::Type(SlotType::Topic)),
    ("distant", SlotWord::Distant),
    ("known", SlotWord::Known),
    ("strict", SlotWord::Strict),
    ("optional", SlotWord::Optional),
];
const SLOT_TYPES: &[(&str, SlotWord)] = SLOT_WORDS.split_at(5).0;

/// An action whose lines are being read.
struct Draft {
    action: Action,
    /// Whether each slot's type has been stated.
    is_typed: Vec<bool>,
}

impl<'a> Compiler<'a, '_> {
    pub fn type_slots(&mut self, outline: &Outline<'a>) {
        for action in &outline.actions {
            let action = self.action_outline(action);
            self.program.actions.push(action);
        }
    }

    fn action_outline(&mut self, outline: &ActionOutline<'a>) -> Action {
        let original = self.enter(outline.declaration.original);
        let uses_pack = self.layer() == Layer::Library;
        let (key, at) = (original.id.text.into(), self.at(original.id.span));
        let action = Action { key, at, uses_pack, is_superseded: outline.is_superseded, ..Action::default() };
        let mut draft = Draft { action, is_typed: Vec::new() };
        let mut known = None;
        // A replacement keeps the roles of the original.
        draft.action.marks.extend(marks(original).filter(|mark| mark.is_role()));
        if outline.declaration.replacement.is_some() && uses_pack {
            // The pack's patterns, and the library's own use of the action, still need its slots.
            self.read_slots(original, &mut draft);
            known = Some(draft.action.slots.len());
        }
        for (index, &block) in outline.blocks.iter().enumerate() {
            let block = self.enter(block);
            self.read_slots(block, &mut draft);
            self.read_patterns(block, &mut draft, index == 0);
            // Patterns and code that were written for the action before know nothing of a slot that is added.
            let first_added = *known.get_or_insert(draft.action.slots.len());
            draft.action.slots[first_added..].iter_mut().for_each(|slot| slot.optional = true);
        }
        for (_, step) in &outline.steps {
            // Filled in properly with the rest of the code. `try` needs to know already that it may be left out.
            let Step::Default(name, _) = step.tree else { continue };
            let slot = draft.action.slots.iter_mut().find(|slot| slot.name == name.text);
            slot.into_iter().for_each(|slot| slot.default = Some(self.blank_formula()));
        }
        draft.action
    }

    fn blank_formula(&self) -> prithee_story::Formula {
        prithee_story::Formula { at: self.at(Span::default()), params: 0, locals: 0, expr: Self::faulty().0 }
    }

    /// Slots are in the order of the `slot` lines if those name all that the first pattern does, or else in its order.
    fn read_slots(&mut self, block: &'a tree::Action<'a>, draft: &mut Draft) {
        let lines = || {
            block
                .lines
                .iter()
                .filter_map(|it| if let ActionLine::Slot(name, words) = &it.kind { Some((name, words)) } else { None })
        };
        if draft.action.slots.is_empty() {
            // The library is written against the order of the English patterns, whatever a pack does with its words.
            let language = prithee_language::Language::english();
            let packs = language.patterns(block.id.text).first().filter(|_| draft.action.uses_pack).map(String::as_str);
            let first = packs.or_else(|| patterns(block).next().map(|(_, pattern)| &*pattern.text)).unwrap_or_default();
            let named = || slots_in(first).map(|slot| slot.name).take(limits::SLOTS + 1);
            if !named().all(|name| lines().any(|line| line.0.text == name)) {
                named().for_each(|name| _ = self.slot(draft, name, block.id.span));
            }
        }
        for (name, words) in lines() {
            let Some(at) = self.slot(draft, name.text, name.span) else { continue };
            words.iter().for_each(|&word| self.qualify(draft, at, word, &SLOT_WORDS));
        }
    }

    /// The position of a slot, which is added if it is new.
    fn slot(&mut self, draft: &mut Draft, name: &str, span: Span) -> Option<usize> {
        let slots = &mut draft.action.slots;
        if let Some(at) = slots.iter().position(|slot| slot.name == name) {
            return Some(at);
        }
        if slots.len() == limits::SLOTS {
            self.error(
                "too-many",
                span,
                format!("an action can have at most {} slots", limits::SLOTS),
                "split it in two",
            );
            return None;
        }
        slots.push(Slot { name: name.into(), at: self.at(span), ..Slot::default() });
        draft.is_typed.push(false);
        Some(slots.len() - 1)
    }

    fn qualify(&mut self, draft: &mut Draft, at: usize, word: Name, allowed: &[(&str, SlotWord)]) {
        let slot = &mut draft.action.slots[at];
        match self.choice(word, "something that a slot can be", allowed) {
            Some(SlotWord::Type(kind)) if draft.is_typed[at] && slot.kind != kind => {
                let message = format!("the slot `{}` already has another type", slot.name);
                self.error("wrong-type", word.span, message, "give each type of slot a name of its own");
            }
            Some(SlotWord::Type(kind)) => (slot.kind, draft.is_typed[at]) = (kind, true),
            Some(SlotWord::Distant) => slot.distant = true,
            Some(SlotWord::Known) => slot.known = true,
            Some(SlotWord::Strict) => slot.strict = true,
            Some(SlotWord::Optional) => slot.optional = true,
            None => {}
        }
    }

    /// Only an action's own patterns bring new slots. In an `extend`, a new name is more likely a slip.
    fn read_patterns(&mut self, block: &'a tree::Action<'a>, draft: &mut Draft, may_add: bool) {
        for (overrides, pattern) in patterns(block) {
            let (mut text, mut copied) = (String::new(), 0);
            for slot in slots_in(&pattern.text) {
                self.pattern_slot(&slot, pattern.span, draft, may_add);
                text.extend([&pattern.text[copied..slot.inside.start], slot.name]);
                copied = slot.inside.end;
            }
            text.push_str(&pattern.text[copied..]);
            draft.action.grammar.push(Grammar { at: self.at(pattern.span), text, overrides });
        }
        draft.action.marks.extend(marks(block));
        draft.is_typed.fill(true);
    }

    fn pattern_slot(&mut self, slot: &PatternSlot, span: Span, draft: &mut Draft, may_add: bool) {
        if slot.name.is_empty() || !slot.name.chars().all(is_word_letter) {
            return self.error("bad-pattern", span, "a slot needs a name of one word", "write it like `<item>`");
        }
        if !may_add && draft.action.slots.iter().all(|known| known.name != slot.name) {
            return self.unknown_slot(&draft.action, Name { text: slot.name, span });
        }
        if let (Some(at), Some(text)) = (self.slot(draft, slot.name, span), slot.ty) {
            self.qualify(draft, at, Name { text, span }, SLOT_TYPES);
        }
    }

    pub fn unknown_slot(&mut self, action: &Action, name: Name) {
        let (known, what) = (action.slots.iter().map(|slot| slot.name.as_str()), format!("a slot of `{}`", action.key));
        match &known.collect::<Vec<_>>()[..] {
            [] => self.error("unknown-name", name.span, format!("`{}` is not {what}", name.text), "it has no slots"),
            known => self.not_among("unknown-name", name, &what, known),
        }
    }

    /// Makes a slot the next parameter. One that another layer named does not hide this layer's own names.
    pub fn add_slot(&self, scope: &mut Scope, slot: &Slot) {
        let origin = if self.layer_of(slot.at.module) == self.layer() { Origin::Slot } else { Origin::Given };
        scope.add_param(&slot.name, slot.kind.into(), origin);
        scope.point_last_to(self.uses.as_ref().map(|_| Target::of_slot(slot)));
        scope.is_in_action = true;
    }
}

pub fn patterns<'t, 'a>(block: &'t tree::Action<'a>) -> impl Iterator<Item = (bool, &'t Quoted<'a>)> {
    let lines = block.lines.iter().filter_map(|line| match &line.kind {
        ActionLine::Grammar { overrides, patterns } => Some(patterns.iter().map(|pattern| (*overrides, pattern))),
        _ => None,
    });
    lines.flatten()
}

pub struct PatternSlot<'p> {
    pub name: &'p str,
    ty: Option<&'p str>,
    /// Where the text between the angle brackets is.
    inside: std::ops::Range<usize>,
}

pub fn slots_in(pattern: &str) -> impl Iterator<Item = PatternSlot<'_>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + pattern[from..].find('<')? + 1;
        from = start + pattern[start..].find('>')?;
        let mut halves = pattern[start..from].splitn(2, ':').map(str::trim);
        Some(PatternSlot { name: halves.next()?, ty: halves.next(), inside: start..from })
    })
}

fn marks(block: &tree::Action) -> impl Iterator<Item = Mark> {
    block
        .lines
        .iter()
        .flat_map(|it| if let ActionLine::Mark(word) = it.kind { Mark::named(word) } else { &[] })
        .copied()
}

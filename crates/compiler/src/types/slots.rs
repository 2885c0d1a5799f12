//! Each action's slots, patterns and flags: all that other code needs to know of it.

use prithee_story::{Action, Formula, FunctionId, Grammar, Mark, Slot, SlotKind, TypeId};
use prithee_syntax::tree::{self, ActionLine, ActionPart, Name, Quoted};
use prithee_syntax::{Span, is_word_letter};

use super::Typer;
use crate::context::Context;
use crate::declare::ActionOutline;
use crate::limits;
use crate::nodes::nothing;
use crate::symbol::{Space, Symbol};

#[derive(Clone, Copy)]
enum SlotWord {
    Type(TypeId, SlotKind),
    /// A function of the words, and what it gives.
    Read(FunctionId, TypeId),
    Distant,
    Known,
    Anywhere,
    Strict,
    Optional,
}

const SLOT_WORDS: [(&str, SlotWord); 11] = [
    ("thing", SlotWord::Type(TypeId::THING, SlotKind::Thing)),
    ("number", SlotWord::Type(TypeId::NUMBER, SlotKind::Number)),
    ("direction", SlotWord::Type(TypeId::DIRECTION, SlotKind::Direction)),
    ("text", SlotWord::Type(TypeId::TEXT, SlotKind::Text)),
    ("topic", SlotWord::Type(TypeId::TOPIC, SlotKind::Topic)),
    ("decimal", SlotWord::Type(TypeId::DECIMAL, SlotKind::Text)),
    ("distant", SlotWord::Distant),
    ("known", SlotWord::Known),
    ("anywhere", SlotWord::Anywhere),
    ("strict", SlotWord::Strict),
    ("optional", SlotWord::Optional),
];
const SLOT_TYPES: &[(&str, SlotWord)] = SLOT_WORDS.split_at(6).0;

/// An action whose lines are being read.
struct Draft {
    action: Action,
    /// Whether each slot's type has been stated.
    is_typed: Vec<bool>,
}

impl<'a> Typer<'a, '_> {
    pub fn type_slots(&mut self) {
        for action in &self.declared.outline.actions {
            let action = self.action_outline(action);
            self.program.actions.push(action);
        }
    }

    fn action_outline(&mut self, outline: &ActionOutline<'a>) -> Action {
        let original = self.cx.enter(outline.declaration.original());
        let uses_pack = self.cx.is_in_library();
        let (key, at) = (self.cx.key(original.id.text), self.cx.at(original.id.span));
        let action = Action { key, at, uses_pack, is_superseded: outline.is_superseded, ..Action::default() };
        let mut draft = Draft { action, is_typed: Vec::new() };
        let mut known = None;
        // A replacement keeps the roles of the original.
        draft.action.marks.extend(marks(original).filter(|mark| mark.is_role()));
        if outline.declaration.versions.len() > 1 && self.cx.package() < self.cx.package_of(outline.blocks[0].module) {
            // The pack's patterns, and an earlier package's own use of the action, still need its slots.
            self.read_slots(original, &mut draft);
            known = Some(draft.action.slots.len());
        }
        for (index, &block) in outline.blocks.iter().enumerate() {
            let block = self.cx.enter(block);
            self.read_slots(block, &mut draft);
            self.read_patterns(block, &mut draft, index == 0);
            // Patterns and code that were written for the action before know nothing of a slot that is added.
            let first_added = *known.get_or_insert(draft.action.slots.len());
            draft.action.slots[first_added..].iter_mut().for_each(|slot| slot.optional = true);
        }
        for own in &outline.steps {
            // Filled in properly with the rest of the code. `try` needs to know already that it may be left out.
            let ActionPart::Default(name, _) = own.step.tree else { continue };
            let slot = draft.action.slots.iter_mut().find(|slot| slot.name == name.text);
            slot.into_iter().for_each(|slot| slot.default = Some(self.blank_formula()));
        }
        draft.action
    }

    fn blank_formula(&self) -> Formula {
        Formula::new(self.cx.at(Span::default()), 0, 0, nothing())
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
            self.cx.error(
                "too-many",
                span,
                format!("an action can have at most {} slots", limits::SLOTS),
                "split it in two",
            );
            return None;
        }
        let (distant, known, anywhere, strict, optional, reader, default, default_uses) = Default::default();
        let (name, at, ty, kind) = (name.into(), self.cx.at(span), TypeId::THING, SlotKind::Thing);
        slots.push(Slot {
            name,
            at,
            ty,
            kind,
            distant,
            known,
            anywhere,
            strict,
            optional,
            reader,
            default,
            default_uses,
        });
        draft.is_typed.push(false);
        Some(slots.len() - 1)
    }

    fn qualify(&mut self, draft: &mut Draft, at: usize, word: Name, allowed: &[(&str, SlotWord)]) {
        let slot = &mut draft.action.slots[at];
        match self.slot_word(word, allowed) {
            Some(SlotWord::Type(ty, _) | SlotWord::Read(_, ty)) if draft.is_typed[at] && slot.ty != ty => {
                let message = format!("the slot `{}` already has another type", slot.name);
                self.cx.error("wrong-type", word.span, message, "give each type of slot a name of its own");
            }
            Some(SlotWord::Type(ty, kind)) => (slot.ty, slot.kind, draft.is_typed[at]) = (ty, kind, true),
            Some(SlotWord::Read(reader, ty)) => {
                (slot.ty, slot.kind, slot.reader, draft.is_typed[at]) = (ty, SlotKind::Text, Some(reader), true);
            }
            Some(SlotWord::Distant) => slot.distant = true,
            Some(SlotWord::Known) => slot.known = true,
            Some(SlotWord::Anywhere) => (slot.known, slot.anywhere) = (true, true),
            Some(SlotWord::Strict) => slot.strict = true,
            Some(SlotWord::Optional) => slot.optional = true,
            None => {}
        }
    }

    /// One of the language's words, or else a unit, a type of named values, or a function that reads words.
    fn slot_word(&self, word: Name, allowed: &[(&str, SlotWord)]) -> Option<SlotWord> {
        let (names, types) = (&self.declared.names, &self.program.types);
        let is_typeable = |&ty: &TypeId| !matches!(types[ty], prithee_story::Type::Record(_));
        let own = || names.find(&[Space::Type], word, |it: Symbol| it.as_type().filter(is_typeable));
        let plain = allowed.iter().find(|it| it.0 == word.text).map(|it| it.1);
        let found = plain.or_else(|| Some(SlotWord::Type(own()?, SlotKind::Text))).or_else(|| self.reader(word));
        if found.is_none() && !self.cx.report.is_full() {
            let known: Vec<_> = allowed.iter().map(|it| it.0).chain(names.in_sight(&[Space::Type], "")).collect();
            self.cx.not_among("unknown-word", word, "something that a slot can be", &known);
        }
        found
    }

    fn reader(&self, word: Name) -> Option<SlotWord> {
        let id = self.declared.names.find(&[Space::Function], word, Symbol::function)?;
        let signature = &self.signatures.functions[id.index()];
        let gives =
            signature.gives.filter(|&it| it != TypeId::NO_VALUE && matches!(signature.params[..], [(_, TypeId::TEXT)]));
        if gives.is_none() {
            let help = format!("declare it like `function {}(words: text) gives number`", word.text);
            self.cx.error("wrong-type", word.span, "a slot's function takes one text, and states what it gives", help);
        }
        Some(SlotWord::Read(id, gives.unwrap_or_default()))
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
            let (at, forms) = (self.cx.at(pattern.span), self.forms_of(text, pattern.span));
            if let [fullest, .., barest] = &forms[..]
                && may_add
            {
                let has = |form: &str, name: &str| slots_in(form).any(|slot| slot.name == name);
                let slots = draft.action.slots.iter_mut();
                slots.for_each(|slot| slot.optional |= has(fullest, &slot.name) && !has(barest, &slot.name));
            }
            draft.action.grammar.extend(forms.into_iter().map(|text| Grammar { at, text, overrides, when: None }));
        }
        draft.action.marks.extend(marks(block));
        draft.is_typed.fill(true);
    }

    /// A pattern with and without each slot that is in square brackets. The fullest is first, and the barest last.
    fn forms_of(&self, pattern: String, span: Span) -> Vec<String> {
        let (mut forms, mut waiting) = (Vec::new(), vec![pattern]);
        while let Some(form) = waiting.pop() {
            let Some((before, inside, after)) = split_at_optional_slot(&form) else {
                forms.push(form);
                continue;
            };
            if forms.len() + waiting.len() + 1 >= limits::PATTERN_FORMS {
                let message = "this pattern has too many slots in square brackets";
                self.cx.error("too-many", span, message, "split it into several patterns");
                return Vec::new();
            }
            let joined =
                |pieces: [&str; 3]| Vec::from_iter(pieces.iter().flat_map(|it| it.split_whitespace())).join(" ");
            waiting.extend([joined([before, "", after]), joined([before, inside, after])]);
        }
        forms
    }

    fn pattern_slot(&mut self, slot: &PatternSlot, span: Span, draft: &mut Draft, may_add: bool) {
        if slot.name.is_empty() || !slot.name.chars().all(is_word_letter) {
            return self.cx.error("bad-pattern", span, "a slot needs a name of one word", "write it like `<item>`");
        }
        if !may_add && draft.action.slots.iter().all(|known| known.name != slot.name) {
            return unknown_slot(self.cx, &draft.action, Name { text: slot.name, span });
        }
        if let (Some(at), Some(text)) = (self.slot(draft, slot.name, span), slot.ty) {
            self.qualify(draft, at, Name { text, span }, SLOT_TYPES);
        }
    }
}

pub fn unknown_slot(cx: &Context, action: &Action, name: Name) {
    let (known, what) = (action.slots.iter().map(|slot| slot.name.as_str()), format!("a slot of `{}`", action.key));
    match &known.collect::<Vec<_>>()[..] {
        [] => cx.error("unknown-name", name.span, format!("`{}` is not {what}", name.text), "it has no slots"),
        known => cx.not_among("unknown-name", name, &what, known),
    }
}

pub fn patterns<'t, 'a>(block: &'t tree::Action<'a>) -> impl Iterator<Item = (bool, &'t Quoted<'a>)> {
    let lines = block.lines.iter().filter_map(|line| match &line.kind {
        ActionLine::Grammar { overrides, patterns, .. } => Some(patterns.iter().map(|pattern| (*overrides, pattern))),
        _ => None,
    });
    lines.flatten()
}

pub struct PatternSlot<'p> {
    pub name: &'p str,
    pub ty: Option<&'p str>,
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

/// What comes before, inside and after the first outermost square brackets that hold a slot.
fn split_at_optional_slot(pattern: &str) -> Option<(&str, &str, &str)> {
    let (mut openings, mut latest_slot) = (Vec::new(), None);
    for (at, letter) in pattern.char_indices() {
        match letter {
            '<' => latest_slot = Some(at),
            '[' => openings.push(at),
            ']' => {
                if let Some(start) = openings.pop().filter(|&start| openings.is_empty() && Some(start) < latest_slot) {
                    return Some((&pattern[..start], &pattern[start + 1..at], &pattern[at + 1..]));
                }
            }
            _ => {}
        }
    }
    None
}

fn marks(block: &tree::Action) -> impl Iterator<Item = Mark> {
    block
        .lines
        .iter()
        .flat_map(|it| if let ActionLine::Mark(word) = it.kind { Mark::named(word) } else { &[] })
        .copied()
}

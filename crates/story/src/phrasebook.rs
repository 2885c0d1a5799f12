//! The forms in which each action can be typed.

use prithee_model::ActionId;
use prithee_parser::FormPart;

use crate::move_index::SlotSet;
use crate::story::Story;

/// A stretch of a form.
#[derive(Debug)]
pub enum Piece {
    Words(String),
    Slot(usize),
}

/// The forms of an action that have the same slots.
#[derive(Debug)]
pub struct Family {
    pub slots: SlotSet,
    pub forms: Vec<Vec<Piece>>,
}

impl Family {
    pub fn has(&self, slot: usize) -> bool {
        self.slots >> slot & 1 == 1
    }
}

/// A story's grammar, by action.
#[derive(Debug)]
pub struct Phrasebook {
    actions: Vec<Vec<Family>>,
    /// Whether a thing may be told from its copies by counting: "second coin".
    pub has_ordinals: bool,
}

impl Phrasebook {
    pub fn new(story: &Story) -> Self {
        let mut actions: Vec<Vec<Family>> = story.program.actions.iter().map(|_| Vec::new()).collect();
        for (action, form) in story.lexicon.grammar.forms(|_, _| true) {
            let slots = form.iter().map(|step| if let FormPart::Slot(at) = step { 1 << at } else { 0 }).sum();
            let (families, form) = (&mut actions[action.index()], pieces(story, action, &form));
            match families.iter_mut().find(|family| family.slots == slots) {
                Some(family) => family.forms.push(form),
                None => families.push(Family { slots, forms: vec![form] }),
            }
        }
        // A form that leaves out a needed slot only shortens a form that has it.
        for (families, action) in actions.iter_mut().zip(&story.program.actions) {
            let needed = action.slots.iter().enumerate().filter(|(_, slot)| !slot.optional).map(|(at, _)| 1 << at);
            let needed = needed.sum::<u32>() & families.iter().fold(0, |all, family| all | family.slots);
            families.retain(|family| family.slots & needed == needed);
        }
        Self { actions, has_ordinals: false }
    }

    pub fn with_ordinals(story: &Story) -> Self {
        Self { has_ordinals: true, ..Self::new(story) }
    }

    /// How many ways there are to fill an action's slots, given how many there are for each.
    pub fn count_moves(&self, action: ActionId, ways: &dyn Fn(usize) -> usize) -> usize {
        let slots = |family: &Family| (0..u32::BITS as usize).filter(|&slot| family.has(slot)).collect::<Vec<_>>();
        let count = |family| slots(family).into_iter().map(ways).fold(1, usize::saturating_mul);
        self.families(action).iter().map(count).fold(0, usize::saturating_add)
    }

    pub fn families(&self, action: ActionId) -> &[Family] {
        &self.actions[action.index()]
    }
}

/// Words that a pattern joins, as in "in/on", are joined again.
fn pieces(story: &Story, action: ActionId, form: &[FormPart]) -> Vec<Piece> {
    let patterns = &story.program.actions[action.index()].grammar;
    let mut pieces = Vec::new();
    for step in form {
        match (*step, pieces.last_mut()) {
            (FormPart::Slot(at), _) => pieces.push(Piece::Slot(at)),
            (FormPart::Word(word), Some(Piece::Words(words))) => {
                let (last, word) = (words.rsplit(' ').next().unwrap_or_default(), story.lexicon.vocabulary.text(word));
                let is_written =
                    |joint: &char| patterns.iter().any(|it| it.text.contains(&format!("{last}{joint}{word}")));
                words.push(['/', '-'].into_iter().find(is_written).unwrap_or(' '));
                words.push_str(word);
            }
            (FormPart::Word(word), _) => pieces.push(Piece::Words(story.lexicon.vocabulary.text(word).to_string())),
        }
    }
    pieces
}

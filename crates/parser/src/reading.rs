//! Matches the words of one command against the grammar, in every way that they fit.

use std::cmp::Reverse;
use std::ops::Range;

use prithee_model::ActionId;
use smallvec::SmallVec;

use crate::grammar::{Claim, Edge, FormPart, Grammar, Leaf, NodeId, PatternId, SlotKind, Tree};
use crate::joints::End;
use crate::line::{Line, TermKind};
use crate::number::LONGEST_NUMBER;
use crate::role::Role;
use crate::vocabulary::WordTypes;

/// How many steps the matching of one command may take. It bounds the work that any line can cause.
const MOST_STEPS: u32 = 200_000;
const MOST_READINGS: usize = 2_000;

/// The terms that fill one slot. None do if the player left it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filled {
    /// Its position among the action's slots.
    pub slot: usize,
    pub kind: SlotKind,
    pub terms: Range<usize>,
}

/// What a reading lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    /// Only the last slot, which a typed word leads up to: "put apple in".
    Dangling,
    /// A slot that nothing typed points to: "put apple".
    Implied,
}

/// One way to read one command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The action and its pattern, or none for a bare noun.
    pub pattern: Option<(ActionId, PatternId)>,
    /// Who is told to do it.
    pub addressee: Option<Range<usize>>,
    /// The terms that the pattern covers.
    pub body: Range<usize>,
    /// In the order typed.
    pub slots: SmallVec<[Filled; 2]>,
    pub gap: Gap,
    /// Where the next command starts.
    pub next: usize,
    /// How many words in its slots could not be in a noun phrase.
    pub strays: usize,
    /// How many articles in its slots follow a noun, where a new phrase is likelier to start: "child the egg".
    pub seams: usize,
    /// How many of its words the pattern itself accounts for.
    pub literals: usize,
    pub(crate) is_derived: bool,
    /// Its pattern is the story's, and not the library's.
    pub is_own: bool,
    pub(crate) node: NodeId,
}

impl Reading {
    /// Readings of one rank are equally good as grammar. The lowest is the best.
    pub fn rank(&self) -> impl Ord + Copy + use<> {
        (Reverse(self.next), self.strays, Reverse(self.literals))
    }

    /// Whether it is the story's reading of the very words and slots that the other is the library's reading of.
    pub fn displaces(&self, other: &Self) -> bool {
        self.is_own
            && !other.is_own
            && (&self.addressee, &self.body, self.gap) == (&other.addressee, &other.body, other.gap)
            && self.slots.iter().map(|slot| &slot.terms).eq(other.slots.iter().map(|slot| &slot.terms))
    }

    /// The words and slots of the form that it matched.
    pub fn steps(&self, grammar: &Grammar) -> Vec<FormPart> {
        self.pattern.map_or_else(Vec::new, |(_, pattern)| grammar.steps(self.node, pattern))
    }

    /// Whether two of its slots have no word between them, so that the cut is a guess.
    pub fn has_adjacent_slots(&self) -> bool {
        self.slots.windows(2).any(|pair| pair[0].terms.end == pair[1].terms.start && pair[1].kind == SlotKind::Thing)
    }

    /// Whether it is a whole command with a verb, and nothing in it is out of place.
    pub fn is_sound(&self) -> bool {
        self.pattern.is_some() && self.literals > 0 && self.gap == Gap::None && self.strays == 0
    }

    /// Whether its pattern takes any words at all.
    pub fn is_catch_all(&self) -> bool {
        self.literals == 0 && matches!(&self.slots[..], [Filled { kind: SlotKind::Text | SlotKind::Topic, .. }])
    }

    /// How likely it is from the words alone, from 0 to 1.
    pub fn confidence(&self) -> f64 {
        let gap = [1.0, 0.7, 0.4][self.gap as usize];
        let form = if self.pattern.is_none() { 0.5 } else { 1.0 };
        gap * form / (1.0 + self.strays as f64)
    }
}

/// Where a match has got to.
#[derive(Clone, Copy)]
struct Cursor {
    node: NodeId,
    at: usize,
    literals: usize,
    gap: Gap,
    /// A term for a preposition and its object, typed before its place in the pattern: "öffne *damit* die Tür".
    early: Option<usize>,
}

pub(crate) struct Matcher<'a> {
    line: &'a Line<'a>,
    grammar: &'a Grammar,
    /// In order of `body`.
    ends: &'a [End],
    /// The term at which the last of them is.
    limit: usize,
    start: usize,
    addressee: Option<Range<usize>>,
    slots: SmallVec<[(SlotKind, Range<usize>); 3]>,
    steps_left: u32,
    pub readings: Vec<Reading>,
    /// The first term that no pattern got past.
    pub furthest: usize,
}

impl<'a> Matcher<'a> {
    pub fn new(line: &'a Line<'a>, grammar: &'a Grammar, ends: &'a [End]) -> Self {
        let (slots, readings) = (SmallVec::new(), Vec::with_capacity(6));
        let limit = ends.last().map_or(0, |end| end.body);
        Self {
            line,
            grammar,
            ends,
            limit,
            start: 0,
            addressee: None,
            slots,
            steps_left: MOST_STEPS,
            readings,
            furthest: 0,
        }
    }

    /// Adds every reading of a command that starts at this term.
    pub fn read(&mut self, start: usize, addressee: Option<Range<usize>>) {
        (self.start, self.addressee) = (start, addressee);
        self.visit(Cursor { node: Tree::ROOT, at: start, literals: 0, gap: Gap::None, early: None });
    }

    pub fn is_exhausted(&self) -> bool {
        self.steps_left == 0 || self.readings.len() > MOST_READINGS
    }

    fn visit(&mut self, cursor: Cursor) {
        if self.is_exhausted() {
            return;
        }
        self.steps_left -= 1;
        if cursor.gap == Gap::None && self.slots.iter().all(|(kind, _)| *kind != SlotKind::Thing) {
            self.furthest = self.furthest.max(cursor.at);
        }
        if cursor.early.is_none() && (cursor.literals > 0 || !self.slots.is_empty() && cursor.gap == Gap::None) {
            self.finish(cursor);
        }
        if !self.line.implied.is_empty() {
            self.follow_implied(cursor);
        }
        self.follow_word(cursor, cursor.at);
        let past_filler = self.line.skip(cursor.at..self.limit, &[Role::Filler, Role::Adverb]);
        if past_filler > cursor.at && cursor.at > self.start {
            // An adverb counts as it would in a pattern that held it.
            let literals = cursor.literals + usize::from(self.line.is(cursor.at, &[Role::Adverb]));
            self.follow_word(Cursor { literals, ..cursor }, past_filler);
        }
        if self.grammar.has_verb_last {
            self.follow_infinitive(cursor, past_filler);
        }
        for (kind, node) in self.grammar.tree.slots(cursor.node) {
            self.fill(kind, Cursor { node, ..cursor });
        }
        let follows_infinitive = || cursor.literals == 1 && self.line.terms[self.start].as_literal.is_none();
        let is_second_of_several = cursor.at == self.start + 1 && cursor.at + 1 < self.limit;
        if is_second_of_several && self.line.is(cursor.at, &[Role::Formal]) && follows_infinitive() {
            self.visit(Cursor { at: cursor.at + 1, ..cursor });
        }
    }

    /// Reads the "zu" of "den Hebel zu ziehen" and "aufzuziehen", but not of "zuziehen", as a part of the verb.
    fn follow_infinitive(&mut self, cursor: Cursor, at: usize) {
        let line = self.line;
        if at == 0 || at + 1 >= self.limit || !line.is(at, &[Role::Infinitive]) {
            return;
        }
        let is_joined = |left: usize| line.bytes(left..left + 1).end == line.byte(left + 1);
        if line.terms[at + 1].types.contains(WordTypes::VERB) && (!is_joined(at) || is_joined(at - 1)) {
            // It outweighs a pattern that has the same word as a particle.
            self.follow_word(Cursor { literals: cursor.literals + 2, ..cursor }, at + 1);
        }
    }

    fn follow_word(&mut self, cursor: Cursor, at: usize) {
        let Some(term) = self.line.terms.get(at).filter(|term| at < self.limit && !term.is_quoted) else { return };
        for word in [term.word, term.as_literal].into_iter().flatten() {
            if let Some(node) = self.grammar.tree.after(cursor.node, word) {
                self.visit(Cursor { node, at: at + 1, literals: cursor.literals + 1, ..cursor });
            }
        }
    }

    /// Reads a word such as "dahinter" as a preposition of the pattern, and as the thing in the slot after that.
    fn follow_implied(&mut self, cursor: Cursor) {
        let (line, tree) = (self.line, &self.grammar.tree);
        let at = cursor.early.unwrap_or_else(|| line.skip(cursor.at..self.limit, &[Role::Filler]));
        let mut prepositions = line.implied.iter().filter(|&&(term, _)| term == at).peekable();
        if prepositions.peek().is_none() || at >= self.limit {
            return;
        }
        let past = Cursor { at: cursor.at.max(at + 1), literals: cursor.literals + 1, early: None, ..cursor };
        for (_, words) in prepositions {
            let after = words.iter().try_fold(cursor.node, |node, &word| tree.after(node, word));
            let slots = after.into_iter().flat_map(|node| tree.slots(node));
            for (kind, node) in slots.filter(|(kind, _)| matches!(kind, SlotKind::Thing | SlotKind::Topic)) {
                self.with_slot(kind, at..at + 1, Cursor { node, ..past });
                // Where nothing has been spoken of, the player is asked.
                self.with_slot(kind, past.at..past.at, Cursor { node, gap: Gap::Implied, ..past });
            }
        }
        if cursor.early.is_none() && self.slots.is_empty() && at + 1 < self.limit {
            self.visit(Cursor { at: at + 1, early: Some(at), ..cursor });
        }
    }

    /// Tries each stretch of terms in a slot, the longest first. The cursor is already past the slot's edge.
    fn fill(&mut self, kind: SlotKind, cursor: Cursor) {
        let (line, limit) = (self.line, self.limit);
        let start = if cursor.at > self.start { line.skip(cursor.at..limit, &[]) } else { cursor.at };
        let is_exact = matches!(kind, SlotKind::Direction | SlotKind::Number);
        let longest = match kind {
            SlotKind::Direction => limit.min(start + 3),
            SlotKind::Number => limit.min(start + LONGEST_NUMBER),
            _ => limit,
        };
        for end in (start + 1..=longest).rev() {
            let fits = match kind {
                SlotKind::Direction => line.direction(start..end).is_some(),
                SlotKind::Number => line.amount(start..end).is_some(),
                // "Nimm damit" takes nothing.
                SlotKind::Thing if end == start + 1 && line.is_only_implied(start) => false,
                _ => line.terms[end - 1].kind == TermKind::Word,
            };
            if fits && !self.is_dead_end(kind, Cursor { at: end, ..cursor }) {
                let literals = cursor.literals + if is_exact { end - start } else { 0 };
                self.with_slot(kind, start..end, Cursor { at: end, literals, ..cursor });
            }
        }
        let follows_word = cursor.at > self.start && self.slots.last().is_none_or(|(_, terms)| terms.end < cursor.at);
        let is_last = self.ends.iter().any(|end| end.body == cursor.at);
        if (is_last || follows_word) && !self.is_dead_end(kind, cursor) {
            let gap = if is_last && follows_word { Gap::Dangling } else { Gap::Implied };
            self.with_slot(kind, cursor.at..cursor.at, Cursor { gap: gap.max(cursor.gap), ..cursor });
        }
    }

    /// Whether it is plain at a glance that nothing comes of ending a slot for things here. That is so of most places.
    #[inline]
    fn is_dead_end(&self, kind: SlotKind, Cursor { node, at, .. }: Cursor) -> bool {
        let (tree, Some(term)) = (&self.grammar.tree, self.line.terms.get(at)) else { return false };
        kind == SlotKind::Thing
            && term.is_plain()
            && self.line.implied.is_empty()
            && !tree.node(node).has_slots()
            && self.ends.iter().all(|end| end.body != at)
            && [term.word, term.as_literal].into_iter().flatten().all(|word| tree.after(node, word).is_none())
    }

    fn with_slot(&mut self, kind: SlotKind, terms: Range<usize>, cursor: Cursor) {
        self.slots.push((kind, terms));
        self.visit(cursor);
        self.slots.pop();
    }

    /// Records the readings that end here.
    fn finish(&mut self, cursor: Cursor) {
        let tree = &self.grammar.tree;
        let node = tree.node(cursor.node);
        // A lone "put" lacks its object, and is not the start of "put down".
        let has_own_slot = self.slots.is_empty() && node.has_slots();
        let follows_thing =
            self.slots.first().is_some_and(|(kind, terms)| *kind == SlotKind::Thing && !terms.is_empty());
        let adverb = follows_thing.then(|| self.line.after(cursor.at..self.limit, &[Role::Adverb])).flatten();
        for end in self.ends.iter().filter(|end| end.body == cursor.at || Some(end.body) == adverb) {
            if node.leaf.is_some() {
                self.record(cursor, *end);
            } else if let Some(node) = node.continuation.filter(|_| cursor.literals > 0 && !has_own_slot) {
                self.record(Cursor { node, gap: Gap::Implied, ..cursor }, *end);
            }
        }
    }

    fn record(&mut self, cursor: Cursor, end: End) {
        let node = self.grammar.tree.node(cursor.node);
        let is_conditional = |leaf: &&Leaf| self.grammar.pattern(leaf.pattern).is_conditional;
        // One that always applies is tried last.
        let first = node.leaf.iter().find(is_conditional);
        for leaf in first.into_iter().chain(self.grammar.tree.others(cursor.node)) {
            self.record_leaf(cursor, end, leaf);
        }
        if let (Some(leaf), None) = (&node.leaf, first) {
            self.record_leaf(cursor, end, leaf);
        }
    }

    fn record_leaf(&mut self, cursor: Cursor, end: End, leaf: &Leaf) {
        let unreached = || self.grammar.tree.path(cursor.node).into_iter().filter_map(Edge::slot);
        let filled = |(index, &slot): (usize, &u8)| {
            let left_out = || (unreached().nth(index).unwrap_or(SlotKind::Thing), cursor.at..cursor.at);
            let (kind, terms) = self.slots.get(index).cloned().unwrap_or_else(left_out);
            Filled { slot: slot.into(), kind, terms }
        };
        let mut slots = SmallVec::<[Filled; 2]>::new();
        self.grammar.pattern(leaf.pattern).slots.iter().enumerate().for_each(|slot| slots.push(filled(slot)));
        let things = slots.iter().filter(|filled| filled.kind == SlotKind::Thing);
        self.readings.push(Reading {
            pattern: Some((self.grammar.pattern(leaf.pattern).action, leaf.pattern)),
            addressee: self.addressee.clone(),
            body: self.start..cursor.at,
            strays: things.clone().map(|filled| self.line.strays(filled.terms.clone())).sum(),
            seams: things.map(|filled| self.line.seams(filled.terms.clone())).sum(),
            slots,
            gap: cursor.gap,
            next: end.next,
            literals: cursor.literals,
            is_derived: leaf.is_derived,
            is_own: self.grammar.pattern(leaf.pattern).claim != Claim::Library,
            node: cursor.node,
        });
    }
}

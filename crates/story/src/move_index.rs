//! What is worked out once for a story, so that listing a game's moves costs little.

use std::ops::Range;
use std::sync::RwLock;

use prithee_model::{ActionId, Orderable, ThingId};
use prithee_parser::words_of;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::action::{Action, Filter, Phase, Preference, Rule};
use crate::code::{Block, Expr, ExprKind, Formula, Statement, StatementKind};
use crate::id::RuleId;
use crate::mark::Mark;
use crate::phrasebook::Phrasebook;
use crate::program::Program;
use crate::source::Location;
use crate::story::Story;
use crate::walk::{self, Node};

/// A bit for each slot of an action, by position.
pub type SlotSet = u32;

/// One of the terms that `and` joins in an `expect`, `offer` or `check`. It can be tested once its slots are filled.
#[derive(Debug)]
pub struct Condition {
    pub slots: SlotSet,
    /// It takes the action's slots.
    pub test: Formula,
    pub when_rule_applies: WhenRuleApplies,
}

/// How far a condition holds where one of the story's rules names the action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenRuleApplies {
    /// The story's own `offer`.
    Always,
    /// The library's `offer`, or an `expect`. The rule knows better what suits the slots that it names.
    OtherSlots,
    /// A `check`, which the rule may take the place of.
    Never,
}

/// How one action's moves are found.
#[derive(Debug, Default)]
pub struct ActionMoves {
    pub conditions: Vec<Condition>,
    /// Those of the conditions that come from an `expect`.
    pub expected: Range<usize>,
    /// Each set of slots with which it is offered. With none, it is listed only where a rule leads to it.
    pub offered: Vec<SlotSet>,
    /// With every slot filled and no rule in the way, the conditions decide whether it goes ahead.
    pub is_decided: bool,
}

/// One of the story's rules, which makes an action worth trying on the things that it names.
#[derive(Clone, Copy, Debug)]
pub struct RuleTarget {
    pub rule: RuleId,
    pub action: ActionId,
    /// The slots to fill.
    pub slots: SlotSet,
    /// The slots that its header or its `when` says something of.
    pub named: SlotSet,
}

/// The plainest line of each move that has been judged, and whether that line means it or else none does.
pub type Wordings = FxHashMap<String, (ActionId, bool)>;

#[derive(Debug)]
pub struct MoveIndex {
    pub book: Phrasebook,
    /// By action.
    pub actions: Vec<ActionMoves>,
    /// The actions that are offered with some slots.
    pub offered: Vec<ActionId>,
    /// By a thing or room that each needs at hand.
    pub rule_targets: FxHashMap<Option<ThingId>, Vec<RuleTarget>>,
    /// The things whose printed name is, as declared, also a name of another.
    pub namesakes: FxHashSet<ThingId>,
    /// No pattern has a `when`, so the same words always mean the same action.
    pub has_fixed_grammar: bool,
    /// Shared by all the story's games.
    pub wordings: RwLock<Wordings>,
}

impl MoveIndex {
    pub(crate) fn of(story: &Story) -> Self {
        let (program, book) = (&story.program, Phrasebook::with_ordinals(story));
        let barred: FxHashSet<_> = program.rules.iter().filter(|it| bars(it)).flat_map(|it| &it.actions).collect();
        let is_open = |id: &ActionId| !barred.contains(id) && !program.actions[id.index()].is(Mark::Meta);
        let ids = || (0..program.actions.len()).map(ActionId::at);
        let actions: Vec<_> = ids().map(|id| listing(program, &book, id)).collect();
        let offered = ids().filter(|id| is_open(id) && !actions[id.index()].offered.is_empty()).collect();
        let mut rule_targets = FxHashMap::<_, Vec<_>>::default();
        for (at, rule) in program.rules.iter().enumerate() {
            if !rule.names_actions || program.is_library(rule.at) || rule.only_refuses() {
                continue;
            }
            let named = filtered_slots(rule) | rule.when.iter().fold(0, |all, it| all | slots_in(&it.expr, it.params));
            let adds_to = |id: &ActionId| named != 0 || actions[id.index()].offered.is_empty();
            for action in rule.actions.iter().copied().filter(|id| is_open(id) && adds_to(id)) {
                let Some(slots) = fewest_slots(&book, action, named) else { continue };
                let homes: Vec<_> = match rule.arguments.iter().chain([&rule.room]).find_map(Filter::only_things) {
                    Some(things) => things.map(Some).collect(),
                    None => vec![None],
                };
                let lead = RuleTarget { rule: RuleId::at(at), action, slots, named };
                homes.into_iter().for_each(|home| rule_targets.entry(home).or_default().push(lead));
            }
        }
        let has_fixed_grammar = program.actions.iter().flat_map(|it| &it.grammar).all(|it| it.when.is_none());
        Self {
            book,
            actions,
            offered,
            rule_targets,
            has_fixed_grammar,
            namesakes: namesakes(story),
            wordings: RwLock::default(),
        }
    }
}

fn listing(program: &Program, book: &Phrasebook, id: ActionId) -> ActionMoves {
    let action = &program.actions[id.index()];
    let (mut listing, params) = (ActionMoves::default(), action.slots.len() as u32);
    let mut add = |test: &Expr, locals: u32, when_rule_applies| {
        let formula = |test: &Expr| Formula::new(action.at, params, locals, test.clone());
        let condition =
            |test: &Expr| Condition { slots: slots_in(test, params), test: formula(test), when_rule_applies };
        listing.conditions.extend(test.terms().into_iter().map(condition));
    };
    for Preference { condition, .. } in &action.offers {
        add(
            &condition.expr,
            condition.locals,
            if program.is_library(condition.at) { WhenRuleApplies::OtherSlots } else { WhenRuleApplies::Always },
        );
    }
    action.expects.iter().for_each(|it| add(&it.condition.expr, it.condition.locals, WhenRuleApplies::OtherSlots));
    // A `need` may put right what a check would refuse, and which key fits is a secret.
    let is_checked = action.needs.is_empty() && !action.is(Mark::Opens);
    let checks: Vec<_> = action.checks.iter().filter(|_| is_checked).filter_map(requirement).collect();
    checks.iter().for_each(|(test, locals)| add(test, *locals, WhenRuleApplies::Never));
    let is_touched = |slot: &crate::Slot| slot.kind == crate::SlotKind::Thing && !slot.distant && !slot.known;
    listing.is_decided = is_checked && checks.len() == action.checks.len() && !action.slots.iter().any(is_touched);
    let count = |all: &[Preference]| all.iter().map(|it| it.condition.expr.terms().len()).sum::<usize>();
    listing.expected = count(&action.offers)..count(&action.offers) + count(&action.expects);
    let mentioned = action.offers.iter().flat_map(|it| &it.slots).fold(0, |all, slot| all | 1 << slot);
    listing.offered = if !action.offers.is_empty() {
        fewest_slots(book, id, mentioned).into_iter().collect()
    } else if program.is_library(action.at) && action.effects.iter().all(|it| program.is_library(it.at))
        || only_replies(action)
    {
        Vec::new()
    } else {
        book.families(id).iter().map(|family| family.slots).collect()
    };
    listing
}

/// Whether it has the same to say of anything, as in "That does not ring".
fn only_replies(action: &Action) -> bool {
    let is_bare = action.effects.is_empty() && action.checks.is_empty() && action.expects.is_empty();
    is_bare && !action.slots.is_empty() && !action.is(Mark::Glance)
}

/// The smallest set of slots that the action can be typed with, among those with most of these.
fn fewest_slots(book: &Phrasebook, action: ActionId, wanted: SlotSet) -> Option<SlotSet> {
    let sets = book.families(action).iter().map(|family| family.slots);
    sets.min_by_key(|slots| ((wanted & !slots).count_ones(), slots.count_ones()))
}

/// The condition of a check, and the size of its frame.
fn requirement(check: &Block) -> Option<(Expr, u32)> {
    let [Statement { kind: StatementKind::If(branches, _), .. }] = &check.statements[..] else { return None };
    let [(Expr { kind: ExprKind::Not(test), .. }, _)] = &branches[..] else { return None };
    Some((Expr::clone(test), check.locals))
}

fn slots_in(expr: &Expr, count: u32) -> SlotSet {
    let mut slots = 0;
    walk::expression(Location::default(), expr, &mut |_, node: Node| match node.kind() {
        Some(&ExprKind::Local(local)) if local < count.min(SlotSet::BITS) => slots |= 1 << local,
        _ => {}
    });
    slots
}

fn filtered_slots(rule: &Rule) -> SlotSet {
    let filters = rule.arguments.iter().zip(0..SlotSet::BITS);
    filters.filter(|(filter, _)| !filter.0.is_empty()).fold(0, |all, (_, slot)| all | 1 << slot)
}

impl Rule {
    /// Whether its body is one `refuse`.
    pub fn only_refuses(&self) -> bool {
        matches!(self.body.statements[..], [Statement { kind: StatementKind::Refuse(_), .. }])
    }
}

/// Whether it refuses its actions always, and to everyone.
fn bars(rule: &Rule) -> bool {
    let is_general = rule.when.is_none() && filtered_slots(rule) == 0 && rule.room.0.is_empty();
    rule.phase == Phase::Before && is_general && rule.actor.0.is_empty() && rule.only_refuses()
}

fn namesakes(story: &Story) -> FxHashSet<ThingId> {
    let (world, mut counts) = (&story.start, FxHashMap::<_, usize>::default());
    let things = || (0..story.program.things.len()).map(ThingId::at);
    let words = |name: &prithee_model::Name| {
        let mut words = words_of(&*story.language, &name.text);
        words.order();
        words
    };
    for thing in things() {
        let others = story.templates(world, thing).flat_map(|it| &it.also).map(|name| words(name));
        let names: FxHashSet<_> = others.chain([words(story.name(world, thing))]).collect();
        names.into_iter().for_each(|name| *counts.entry(name).or_default() += 1);
    }
    things().filter(|&thing| counts[&words(story.name(world, thing))] > 1).collect()
}

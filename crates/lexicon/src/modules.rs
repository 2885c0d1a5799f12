//! The words that behaviour modules bring: verbs, directions, adjectives and words of their own.

use std::sync::Arc;

use prithee_language::Language;
use prithee_model::{ActionId, DirectionId, Orderable, SmolStr};
use prithee_parser::{Claim, Details, Layer, Morphology, Sense, Source, Usage, WordTypes};
use prithee_resolver::{ActionInfo, SlotInfo};
use prithee_story::{
    Action, BinaryOp, Expr, ExprKind, Lexicon, Local, Location, Mark, PackageId, Problem, Program, Severity, Slot,
};
use prithee_world::TraitId;
use rustc_hash::FxHashSet;

use crate::states::define_state;

pub(crate) fn define(lexicon: &mut Lexicon, program: &Program, language: &Language, problems: &mut Vec<Problem>) {
    for word in &program.words {
        let normalized = |text: &SmolStr| language.normalize(text);
        let details = Details {
            synonyms: word.also.iter().map(normalized).collect(),
            value: word.value.clone(),
            properties: word.properties.clone(),
            context: word.context.clone(),
            ..Details::default()
        };
        let kind = WordTypes::named(&word.kind).unwrap_or(WordTypes::NOUN);
        let sense = Sense { details: Some(Arc::new(details)), ..Sense::new(kind, source(program, word.at)) };
        lexicon.vocabulary.define_with_synonyms(&normalized(&word.text), sense);
    }
    define_directions(lexicon, program, language);
    for adjective in &program.adjectives {
        let state = define_state(lexicon, language, adjective.words_in(language), &source(program, adjective.at));
        lexicon.adjectives.push(state);
    }
    lexicon.actions = program.actions.iter().map(info).collect();
    lexicon.examine = ActionInfo::examine(&lexicon.actions);
    lexicon.exact =
        program.traits.iter().position(|it| it.key == "exact" && program.is_library(it.at)).map(TraitId::at);
    for (id, action) in (0..).map(ActionId).zip(&program.actions) {
        let typed: Vec<_> = action.slots.iter().filter(|slot| slot.is_value()).map(sort_of).collect();
        if !typed.is_empty() {
            lexicon.grammar.mark_choosy(id, typed);
        }
    }
    define_patterns(lexicon, program, language, problems);
}

/// A word that one of the story's own directions has is not also the library's.
fn define_directions(lexicon: &mut Lexicon, program: &Program, language: &Language) {
    let own = program.directions.iter().filter(|it| !program.is_library(it.at)).flat_map(|it| &it.words);
    let taken: FxHashSet<_> = own.map(|word| language.normalize(word)).collect();
    for (id, direction) in (0..).map(DirectionId).zip(&program.directions) {
        let mut words = direction.words_in(language).to_vec();
        words.retain(|word| !program.is_library(direction.at) || !taken.contains(&language.normalize(word)));
        lexicon.vocabulary.define_direction(language, id, &direction.key, &words, source(program, direction.at));
    }
}

/// The pack's patterns come first, as their modules' own. Then come those in story files, in the order written.
/// A package's give way to those of any that comes after it.
fn define_patterns(lexicon: &mut Lexicon, program: &Program, language: &Language, problems: &mut Vec<Problem>) {
    let actions = || program.actions.iter().enumerate().filter(|(_, action)| !action.is_superseded);
    let packs = actions().filter(|(_, action)| action.uses_pack);
    let packs = packs.flat_map(|(index, action)| {
        language.patterns(&action.key).iter().map(move |text| (index, action.at, text, Claim::Library, None))
    });
    let claim = |overrides| if overrides { Claim::Override } else { Claim::Own };
    let own = actions().flat_map(|(index, action)| {
        let patterns = action.grammar.iter().enumerate();
        patterns.map(move |(at, it)| (index, it.at, &it.text, claim(it.overrides), it.when.as_ref().map(|_| at)))
    });
    let mut own: Vec<_> = own.collect();
    own.order_by_key(|(_, at, ..)| (program.package(*at), at.module, at.start));
    lexicon.grammar.reserve(packs.clone().count() + own.len());
    let (mut package, mut its_first) = (PackageId::LIBRARY, 0);
    for (count, (index, at, text, claim, conditional)) in packs.chain(own).enumerate() {
        if claim != Claim::Library && program.package(at) != package {
            if package != PackageId::LIBRARY {
                lexicon.grammar.yield_to_later();
                its_first = count;
            }
            package = program.package(at);
        }
        let info = &lexicon.actions[index];
        let slots: Vec<_> = info.slots.iter().map(|slot| (slot.name.as_str(), slot.kind)).collect();
        let usage =
            Usage { action: ActionId::at(index), name: &info.name, slots: &slots, source: &source(program, at), claim };
        let added = match conditional {
            None => lexicon.grammar.add(text, usage, &mut lexicon.vocabulary, language),
            Some(position) => {
                lexicon.grammar.add_conditional(text, usage, &mut lexicon.vocabulary, language).map(|id| {
                    lexicon.conditional.insert(id, (usage.action, position));
                    None
                })
            }
        };
        let (code, severity, message, help) = match added {
            Ok(None) => continue,
            Ok(Some(shadow)) => {
                let earlier = lexicon.grammar.pattern(shadow.by);
                let owner = &lexicon.actions[earlier.action.index()].name;
                let message = match earlier.claim < claim && earlier.claim == Claim::Library {
                    true => format!("this takes \"{}\" from the library's `{owner}`", shadow.form),
                    false if shadow.by.index() < its_first => {
                        format!("this takes \"{}\" from a package's `{owner}`", shadow.form)
                    }
                    false => format!("\"{}\" already means `{owner}`, which keeps it", shadow.form),
                };
                let help = format!(
                    "if it is meant for `{}`, start this line with `grammar override`; or drop the form, and write a rule: \
                     `instead {owner}`",
                    info.name
                );
                ("shadowed-pattern", Severity::Warning, message, help)
            }
            Err(error) => ("bad-pattern", Severity::Error, format!("{error}: \"{text:.200}\""), String::new()),
        };
        problems.push(Problem { code, at, severity, message, help });
    }
}

/// A number that is the same for slots that take the same words.
fn sort_of(slot: &Slot) -> u32 {
    slot.reader.map_or(slot.ty.0, |reader| u32::MAX - reader.0)
}

fn source(program: &Program, at: Location) -> Source {
    Source::new(
        Layer::Module,
        program.modules.get(at.module.index()).map(|module| module.name.clone()).unwrap_or_default(),
    )
}

fn info(action: &Action) -> ActionInfo {
    let slots = action.slots.iter().zip(0..).map(|(slot, local)| SlotInfo {
        takes_person: action.expects.iter().any(|expect| demands_person(&expect.condition.expr, local)),
        name: slot.name.clone(),
        kind: slot.kind,
        is_known: slot.known,
        is_anywhere: slot.anywhere,
        is_value: slot.is_value(),
        is_strict: slot.strict,
        is_optional: slot.optional,
    });
    ActionInfo {
        name: action.key.clone(),
        slots: slots.collect(),
        is_risky: action.is(Mark::Risky),
        is_urgent: action.is(Mark::Urgent),
        is_glance: action.is(Mark::Glance),
        examines: action.is(Mark::Examines) && !action.is_superseded,
        is_idle: action.effects.is_empty() && !action.is(Mark::Glance),
    }
}

/// Whether a condition is `SLOT is person`, alone or joined to others by `and`.
fn demands_person(condition: &Expr, slot: Local) -> bool {
    match &condition.kind {
        ExprKind::Has(thing, TraitId::PERSON) => matches!(thing.kind, ExprKind::Local(own) if own == slot),
        ExprKind::Binary(BinaryOp::And, left, right) => demands_person(left, slot) || demands_person(right, slot),
        _ => false,
    }
}

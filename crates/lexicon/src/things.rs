//! The words that the story's world brings: names, synonyms and state words.

use prithee_language::Language;
use prithee_model::{Name, SmolStr, ThingId};
use prithee_parser::{Layer, Meaning, Names, Source, Vocabulary};
use prithee_story::{Lexicon, Program, Type};
use rustc_hash::FxHashSet;

use crate::states::define_state;

pub(crate) fn define(lexicon: &mut Lexicon, program: &Program, language: &Language) {
    let unnamed_player = language.player_name().text;
    lexicon.names.reserve_exact(program.things.len());
    for (index, thing) in program.things.iter().enumerate() {
        let (id, mut names) = (ThingId::at(index), program.names(&thing.template));
        // The pack's name for the player is a pronoun, which in an order means someone else.
        names.retain(|name| id != program.player || name.text != unnamed_player);
        lexicon.names.push(define_names(&mut lexicon.vocabulary, language, &names, id, thing.key.clone()));
    }
    let things = program.things.iter().map(|thing| (&thing.key, &*thing.template));
    let kinds = program.traits.iter().filter_map(|kind| Some((&kind.key, kind.kind.as_deref()?)));
    let states = things.chain(kinds).flat_map(|(key, template)| template.states.iter().map(move |it| (key, it.ty)));
    let slots = program.actions.iter().flat_map(|action| action.slots.iter().map(|it| (&action.key, it.ty)));
    let (types, mut defined) = (&program.types, FxHashSet::default());
    for (key, ty) in states.chain(slots) {
        let source = || Source::new(Layer::World, key.clone());
        match &types[ty] {
            Type::State(words) => {
                for word in &words.in_order {
                    let state = define_state(lexicon, language, std::slice::from_ref(word), &source());
                    lexicon.states.insert(word.clone(), state);
                }
            }
            Type::Named(set) if defined.insert(*set) => {
                for id in types.values(*set) {
                    let state = define_state(lexicon, language, &types.named_values[id.index()].words, &source());
                    lexicon.named_states.insert(id, state);
                }
            }
            _ => {}
        }
    }
}

/// Defines a thing's names, be they declared or come by in play. `key` is its id in the source.
pub fn define_names(
    vocabulary: &mut Vocabulary,
    language: &Language,
    names: &[&Name],
    thing: ThingId,
    key: SmolStr,
) -> Names {
    vocabulary.define_names(language, names, &Source::new(Layer::World, key), Meaning::Thing(thing))
}

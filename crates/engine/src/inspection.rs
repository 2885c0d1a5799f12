//! What a game's words come to, for authors and hosts to inspect.

use std::sync::Arc;

use prithee_model::{Orderable, ThingId};
use prithee_parser::{Details, Layer, Parse, Sense, Source, Vocabulary, WordTypes};
use prithee_resolver::{Closeness, CommandChain, Facts, Outcome, Scene, Understanding, other_words};

use crate::game::Game;

/// How a line parses, with the tokens marked that playing it now would pass over.
pub fn parse(game: &Game, line: &str) -> Parse {
    let (mut parse, mut command) = (game.parser().parse(line), CommandChain::new(line));
    for shown in &mut parse.commands {
        let found = game.resolve(|resolver| resolver.understand(&command));
        let Ok(Understanding { outcome, passed_over, .. }) = found else { break };
        let position = |byte: usize| line.get(..byte).unwrap_or(line).chars().count();
        for terms in passed_over.into_iter().map(|bytes| position(bytes.start)..position(bytes.end)) {
            let tokens = shown.tokens.iter_mut().filter(|token| terms.contains(&token.span.position));
            tokens.for_each(|token| token.is_passed_over = true);
        }
        let Outcome::Act(plan) = outcome else { break };
        plan.pass(&mut command, game.player());
    }
    parse
}

/// The vocabulary, with the other words for things among the rest.
pub fn whole_vocabulary(game: &Game) -> Vocabulary {
    let (view, own) = (game.view(), game.parser().vocabulary);
    let things = (0..game.world.thing_count()).map(ThingId::at).filter(|_| game.settings().guesses);
    let mut whole = own.clone();
    for thing in things.filter(|&it| !view.facts(it).intersects(Facts::EXACT | Facts::TOPIC | Facts::ROOM)) {
        let is_free = |word: &str| own.id(word).is_none_or(|id| own.things(id).next().is_none());
        let mut others = other_words(&view, thing, own, &*game.story.language);
        others.retain(|&(word, closeness)| closeness < Closeness::Alike && is_free(word));
        others.order();
        others.dedup_by_key(|(word, _)| *word);
        for (word, closeness) in others {
            let properties = [("closeness".into(), format!("{closeness:?}").to_lowercase().into())].into();
            let details = Some(Arc::new(Details { properties, ..Details::default() }));
            let source = Source::new(Layer::Thesaurus, view.key(thing));
            whole.define(word, Sense { details, ..Sense::new(WordTypes::NOUN, source) });
        }
    }
    whole
}

//! Tells things apart by their names.

use prithee_model::{Text, ThingId};
use prithee_parser::{NamePart, NameWord};
use smallvec::smallvec;

use super::distinction::Distinction;
use crate::context::Resolver;

pub(super) fn distinction<'a>(resolver: &Resolver<'a>, thing: ThingId) -> Distinction<'a> {
    Distinction { names: smallvec![&resolver.scene.names(thing)[..]], is_name: true, ..Distinction::default() }
}

/// The printed name needs no hint. Where `rivals` look the same in every way, a word of another name is shown.
pub(super) fn hint(resolver: &Resolver, thing: ThingId, rivals: &[ThingId]) -> Option<Text> {
    let names = resolver.scene.names(thing);
    let lacks = |rival: ThingId, word: &NameWord| resolver.scene.names(rival).iter().all(|own| own.word != word.word);
    let mut telling: Vec<&str> = Vec::new();
    for &rival in rivals.iter().filter(|&&rival| rival != thing && !resolver.scene.is_disguised(thing)) {
        let word =
            names.iter().find(|word| matches!(word.part, NamePart::Head | NamePart::Modifier) && lacks(rival, word));
        let word = word.map(|word| resolver.parser.vocabulary.written(word.word).as_str());
        telling.extend(word.filter(|word| !telling.contains(word)));
    }
    (!telling.is_empty()).then(|| Text::plain(&telling.join(" ")))
}

/// The words of the printed name.
pub(super) fn printed(names: &[NameWord]) -> &[NameWord] {
    &names[..names.iter().take_while(|word| word.name == 0).count()]
}

pub(super) fn is_printed_alike(a: &[NameWord], b: &[NameWord]) -> bool {
    !a.is_empty() && a.first() == b.first() && printed(a) == printed(b)
}

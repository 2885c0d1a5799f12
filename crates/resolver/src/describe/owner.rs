//! Tells things apart by who has them. The place hint already shows that, so this only adds answers.

use prithee_model::{Gender, ThingId};
use prithee_parser::{Pronoun, Role};
use smallvec::smallvec;

use super::distinction::Distinction;
use crate::context::Resolver;
use crate::scene::Facts;

pub(super) fn distinction<'a>(resolver: &Resolver<'a>, actor: ThingId, thing: ThingId) -> Distinction<'a> {
    let player = resolver.scene.player();
    let is_owner = |&holder: &ThingId| holder == player || resolver.is(holder, Facts::PERSON);
    let Some(owner) = resolver.holders(thing).find(is_owner) else { return Distinction::default() };
    let noun = resolver.scene.noun(owner);
    let mut roles = match noun.gender {
        _ if owner == player => vec![Role::Possessive(Pronoun::Speaker)],
        _ if noun.is_plural => vec![Role::Possessive(Pronoun::Plural)],
        Gender::Masculine => vec![Role::Possessive(Pronoun::Masculine)],
        Gender::Feminine => vec![Role::Possessive(Pronoun::Feminine)],
        Gender::Common => vec![Role::Possessive(Pronoun::Plural)],
        Gender::Neuter => vec![Role::Possessive(Pronoun::Neuter)],
    };
    roles.extend((owner == actor).then_some(Role::Possessive(Pronoun::Actor)));
    if owner == player {
        roles.push(if resolver.is(thing, Facts::WORN) { Role::Worn } else { Role::Carried });
    }
    Distinction { names: smallvec![&resolver.scene.names(owner)[..]], roles, ..Distinction::default() }
}

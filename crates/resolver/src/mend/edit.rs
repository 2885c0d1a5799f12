//! The small changes to a line that might be what the player meant.

use std::cell::OnceCell;
use std::ops::Range;

use prithee_model::{Orderable, SmolStr, ThingId};
use prithee_parser::{Line, Pronoun, Role, Slip, WordId, WordTypes, slip};

use crate::command::CommandChain;
use crate::context::Resolver;
use crate::outcome::Correction;

/// What it costs to change a word between singular and plural, which is not counted as a misspelling.
const NUMBER: u32 = 2;
const SAME_SOUND: u32 = 5;
/// How much likelier a word is for being one that players often type.
const COMMON: u32 = 2;

/// When a change may be made without asking. Each asks more often than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    Always,
    UnlessRisky,
    ForAGlance,
    Never,
}

#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub terms: Range<usize>,
    pub meant: String,
    pub cost: u32,
    pub trust: Trust,
}

impl Edit {
    pub fn apply(self, command: &CommandChain, line: &Line) -> (CommandChain, Correction) {
        let edited = command.edited(line.bytes(self.terms.clone()), &self.meant);
        let typed = line.text(self.terms.clone()).into();
        (edited, Correction { typed, meant: self.meant, span: line.span(self.terms) })
    }
}

/// The words that a slip may be mended to, and those that it must be left as.
pub(super) struct Targets {
    /// Sorted.
    names: Vec<WordId>,
    /// Those that a name has in the singular, though they look like some other word's plural: "Schale".
    singulars: Vec<WordId>,
    prose: Vec<SmolStr>,
    /// How each of the names sounds.
    sounds: Vec<OnceCell<SmolStr>>,
}

impl Resolver<'_> {
    /// The words of what is in scope, and of visited rooms.
    pub(super) fn targets(&self, actor: ThingId) -> Targets {
        self.targets_among(self.scene.scope(actor).iter().copied().chain(self.scene.visited()))
    }

    pub(super) fn targets_among(&self, things: impl Iterator<Item = ThingId>) -> Targets {
        let (mut names, mut singulars) = (Vec::new(), Vec::new());
        for own in things.flat_map(|thing| self.scene.names(thing).iter()) {
            let is_singular = matches!(own.pronoun, Some(Pronoun::Masculine | Pronoun::Feminine | Pronoun::Neuter));
            names.push(own.word);
            singulars.extend(is_singular.then_some(own.word));
        }
        names.order();
        names.dedup();
        Targets { sounds: vec![OnceCell::new(); names.len()], names, singulars, prose: self.prose_words() }
    }

    fn sound_of(&self, word: WordId, targets: &Targets) -> SmolStr {
        let sound = || self.spelling.sound(self.parser.vocabulary.text(word));
        targets.names.binary_search(&word).map_or_else(|_| sound(), |at| targets.sounds[at].get_or_init(sound).clone())
    }

    /// Every plausible change to one of these terms, the likeliest first.
    pub(super) fn edits(&self, line: &Line, terms: Range<usize>, targets: &Targets) -> Vec<Edit> {
        let mut edits = Vec::new();
        for at in terms.clone().filter(|&at| line.terms[at].is_word()) {
            edits.extend(self.plural(line, at, targets));
            // "Lol" is no slip for LOOK.
            let is_meant = || line.is(at, &[Role::Remark]) || self.in_prose(&targets.prose, line, at).is_some();
            if line.terms[at].is_unknown() && !is_meant() {
                edits.extend(self.respellings(line, at, targets));
                edits.extend(self.splits(line, at));
            } else if (WordTypes::VERB | WordTypes::PARTICLE).contains(line.terms[at].types) {
                edits.extend(self.homophones(line, at, targets));
            }
        }
        edits.extend((terms.start.saturating_sub(1)..terms.end).filter_map(|at| self.join(line, at)));
        edits.order_by_key(|edit| edit.cost);
        edits
    }

    /// "Drawer" for the drawers.
    fn plural(&self, line: &Line, at: usize, targets: &Targets) -> Option<Edit> {
        let is_here = |word: Option<WordId>| word.is_some_and(|word| targets.names.binary_search(&word).is_ok());
        let mut meant = None;
        self.parser.language.plurals(line.word(at), &mut |plural| {
            let word = line.vocabulary.id(plural).filter(|word| !targets.singulars.contains(word));
            meant = meant.take().or_else(|| is_here(word).then(|| plural.to_string()));
        });
        let is_another_thing = || self.recalled(line, at..at + 1).is_some();
        let meant = meant.filter(|_| !is_here(line.terms[at].word) && !is_another_thing())?;
        Some(Edit { terms: at..at + 1, meant, cost: NUMBER, trust: Trust::Always })
    }

    /// The name that this one is the plural of.
    fn singular_of(&self, plural: WordId, targets: &Targets) -> Option<WordId> {
        let text = |word| self.parser.vocabulary.text(word).as_str();
        let is_singular = |&word: &WordId| {
            let mut is_found = false;
            self.parser.language.plurals(text(word), &mut |own| is_found |= own == text(plural));
            is_found
        };
        let stems =
            targets.names.iter().copied().filter(|&word| word != plural && text(plural).starts_with(text(word)));
        stems.filter(|_| !targets.singulars.contains(&plural)).find(is_singular)
    }

    fn respellings(&self, line: &Line, at: usize, targets: &Targets) -> Vec<Edit> {
        let (spelling, typed) = (self.spelling, line.word(at));
        let (is_word, sound) = (spelling.is_word(typed), spelling.sound(typed));
        let respell = |word: WordId, is_name: bool| {
            let meant = line.vocabulary.text(word);
            let slip = slip(typed, meant, spelling);
            let may_rhyme = slip.is_some() || is_name && meant.len().abs_diff(typed.len()) <= 3;
            let (cost, trust) = match slip {
                _ if may_rhyme && self.sound_of(word, targets) == sound && meant != typed => (
                    slip.map_or(SAME_SOUND, |slip| slip.cost.min(SAME_SOUND)),
                    if is_word { Trust::UnlessRisky } else { Trust::Always },
                ),
                Some(slip) if is_word => (slip.cost, real_word_trust(slip, typed, is_name)?),
                Some(Slip { cost: cost @ ..=Slip::ORDINARY, .. }) => (cost, Trust::Always),
                Some(Slip { cost, is_slight }) if is_slight => (cost, Trust::UnlessRisky),
                Some(slip) => (slip.cost, if is_name { Trust::ForAGlance } else { Trust::Never }),
                None => return None,
            };
            // "Cloke" is two slips from "cloaks", but nothing in it says that more than one cloak is meant.
            let lacks_ending = is_name && cost > Slip::ORDINARY && typed.chars().last() != meant.chars().last();
            let word = lacks_ending.then(|| self.singular_of(word, targets)).flatten().unwrap_or(word);
            let cost = cost + if is_name || spelling.is_common(meant) { 0 } else { COMMON };
            Some(Edit { terms: at..at + 1, meant: line.vocabulary.written(word).to_string(), cost, trust })
        };
        let others = self.parser.grammar.literals().iter().chain(line.vocabulary.function_words());
        let others =
            others.filter(|word| targets.names.binary_search(word).is_err()).filter_map(|&word| respell(word, false));
        targets.names.iter().filter_map(|&word| respell(word, true)).chain(others).collect()
    }

    /// "Night" for the knight. A pattern has the word, so it is only ever asked about.
    fn homophones(&self, line: &Line, at: usize, targets: &Targets) -> impl Iterator<Item = Edit> {
        let sound = self.spelling.sound(line.word(at));
        let alike = targets.names.iter().filter(move |&&word| self.sound_of(word, targets) == sound);
        let meant = alike.map(|&word| line.vocabulary.written(word).to_string());
        meant.map(move |meant| Edit { terms: at..at + 1, meant, cost: SAME_SOUND, trust: Trust::Never })
    }

    /// A missing space: "takelantern".
    fn splits(&self, line: &Line, at: usize) -> Vec<Edit> {
        let typed = line.word(at);
        let types =
            |word: &str| line.vocabulary.id(word).map(|id| line.vocabulary.types(id)).filter(|types| !types.is_empty());
        let split = |(cut, _): (usize, char)| {
            let (front, back) = typed.split_at(cut);
            let (first, second) = (types(front)?, types(back)?);
            let is_compound = first.intersects(WordTypes::NAMING)
                && second.intersects(WordTypes::NAMING)
                && cut > 2
                && back.len() > 2;
            let is_phrasal = first.contains(WordTypes::VERB)
                && line.vocabulary.id(back).is_some_and(|word| line.vocabulary.has_role(word, Role::Particle));
            let trust = match self.spelling.is_word(typed) && !is_compound && !is_phrasal {
                // "Looks" is not "look s".
                true if back.len() == 1 => return None,
                true => Trust::Never,
                false => Trust::Always,
            };
            Some(Edit { terms: at..at + 1, meant: format!("{front} {back}"), cost: Slip::ORDINARY + 1, trust })
        };
        typed.char_indices().skip(1).take(32).filter_map(split).collect()
    }

    /// A stray space, "sh elf", or one typed a letter early or late, "tak elamp".
    fn join(&self, line: &Line, at: usize) -> Option<Edit> {
        let pair = line.terms.get(at..at + 2).filter(|pair| pair.iter().all(|term| term.is_word()))?;
        let (first, second) = (line.word(at), line.word(at + 1));
        let joined = format!("{first}{second}");
        let is_known = |word: &str| line.vocabulary.id(word).is_some_and(|id| !line.vocabulary.types(id).is_empty());
        let moved = || {
            let cuts = [first.len() + 1, first.len().saturating_sub(1)]
                .into_iter()
                .filter(|_| pair.iter().any(|term| term.is_unknown()))
                .filter(|_| !self.spelling.is_word(first) || !self.spelling.is_word(second));
            let (front, back) = cuts
                .filter_map(|cut| joined.split_at_checked(cut))
                .find(|(front, back)| is_known(front) && is_known(back))?;
            Some(format!("{front} {back}"))
        };
        let meant = if is_known(&joined) { joined.clone() } else { moved()? };
        Some(Edit { terms: at..at + 2, meant, cost: Slip::ORDINARY - 1, trust: Trust::Always })
    }
}

/// A correctly spelt word is far more often a thing that is absent, or a verb that is unknown, than a slip.
fn real_word_trust(slip: Slip, typed: &str, is_name: bool) -> Option<Trust> {
    match slip.cost {
        ..=Slip::SINGLE if is_name && (slip.is_slight || typed.chars().count() > 3) => Some(Trust::ForAGlance),
        ..=Slip::SINGLE if is_name => Some(Trust::Never),
        ..=Slip::ORDINARY => Some(Trust::Never),
        _ => None,
    }
}

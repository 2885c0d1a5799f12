//! The jobs that grammar words do. A language says which words do which.

use std::hash::BuildHasher;

use prithee_model::Sieve;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

/// What a pronoun agrees with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pronoun {
    Neuter,
    Masculine,
    Feminine,
    Plural,
    /// Spanish "los". A word for it is a word for [`Plural`](Self::Plural) too.
    MasculinePlural,
    FemininePlural,
    /// Whatever was last acted on: "that".
    Latest,
    /// Whichever person was last acted on, or else is here: Spanish "le".
    Person,
    /// The player: "me".
    Speaker,
    /// Whoever is to act: "yourself".
    Actor,
    /// What a word for a preposition and its object leaves unsaid: the "da" of "dahinter".
    #[serde(skip_deserializing)]
    Implied,
}

/// How a thing stands to the place that picks it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    In,
    On,
    /// In, on or held by.
    From,
}

/// What a grammar word or phrase does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Article,
    IndefiniteArticle,
    Demonstrative,
    All,
    /// All the others of a sort, or else everything: "the rest".
    Rest,
    Both,
    Any,
    Other,
    Last,
    /// Stands for a noun: the red *one*.
    One,
    /// Stands for a plural noun: the red *ones*.
    Ones,
    Of,
    Except,
    And,
    Or,
    Then,
    Preposition,
    /// A word after a verb that may also follow its object: pick *up*.
    Particle,
    /// Passed over wherever it stands between phrases.
    Filler,
    /// Passed over before a command: "I want to".
    Opening,
    /// Passed over after a command: "with my hands".
    Tail,
    /// Passed over after a thing, and before a word of a pattern: put it *back* on.
    Adverb,
    /// Makes a command of the infinitive before it: "öffnen *Sie* die Tür".
    Formal,
    /// May stand before a verb that comes last: "versuch, die Tür *zu* öffnen".
    Infinitive,
    /// Is often typed with a full stop, whether or not the name has one: "Mrs".
    Title,
    /// Stops the command that it opens from being carried out.
    Negation,
    Again,
    Oops,
    /// *Tell* Bob to wait.
    Order,
    /// Tell Bob *to* wait.
    OrderLink,
    /// Opens words for someone, which a comma or quotes set off from the name: *say to* Bob "jump".
    Address,
    /// Opens a question that is put to someone: Bob, *what is* the comet.
    Question,
    /// As a topic, whoever is asked: "himself".
    Reflexive,
    /// *Minus* five.
    Minus,
    /// A verb that may be said of stairs or a passage: *follow* the path.
    Travel,
    /// A verb of going that may take the name of a room: "enter", but not "take".
    Approach,
    /// A noun for a way up or down, which a room may have only in its prose.
    Stairs,
    /// Likewise, for a way in any direction.
    Passage,
    /// The first word for a direction that stairs may lead in.
    Vertical,
    Yes,
    No,
    Cancel,
    /// In an answer: *not* the red one.
    Not,
    /// In an answer: the *carried* one.
    Carried,
    /// In an answer: the *worn* one.
    Worn,
    /// In an answer: the one *on the floor*.
    Here,
    /// A noun for what every room has, whatever its prose says.
    Floor,
    /// Passed over in an answer: "I mean", "number".
    AnswerFiller,
    /// Leads to where a thing is to go: put it *into* the box. A loose reading may take it for `Onto`.
    Into,
    Onto,
    /// Opens words that say where a thing is, other than in or on something: "next to".
    Landmark,
    /// A landmark that takes two things, joined by AND.
    Between,
    /// Says where, with no thing named: "over there", "on your left".
    Whereabouts,
    /// May stand between a thing and its place: "that is", "lying".
    Relative,
    /// Opens words that say more of a thing, which may be true or false of it: "with", "which is".
    Detail,
    /// Opens a reason or a purpose, which runs to the end of the command: "so that".
    Reason,
    /// Opens a purpose that is a command in its turn, after its first word: "to put".
    Sequel,
    /// Makes what follows less than a command, so it is never passed over: "if", "why".
    Condition,
    /// Opens a condition on a command, which is offered without it: "if", "until".
    Proviso,
    /// Opens a condition that is only polite: "if you can".
    Courtesy,
    /// Opens a move to where a thing is, which the story need not model: "go" to the kitchen and.
    Going,
    Swearing,
    /// What a player may call the game, before a command or after it: "robot".
    Hail,
    /// May be passed over before a verb: "sorry", "*go* open".
    Preamble,
    /// Strengthens an adjective: "very".
    Intensifier,
    /// In a description, leads to what a thing is not: "like".
    Likeness,
    /// An amount of a thing: a *piece* of cheese.
    Measure,
    /// Where on a thing: the *top* of the dresser.
    Side,
    /// What a thing may have, and the story not model: the *lid* of the box.
    Piece,
    /// What shuts a piece of furniture, and so may stand for it: close the *door*.
    Cover,
    /// Stands for any noun: the shiny *thing*.
    Thing,
    Man,
    Woman,
    /// Anyone at all: "person".
    Someone,
    /// Among a thing's other words, shows that it is no man or woman: "animal".
    Beast,
    /// A way to go that depends on where one faces: "left".
    Bearing,
    /// What a room has besides its floor: "ceiling".
    Surroundings,
    /// What everyone has: "hands".
    Body,
    Clothes,
    /// Marks a line as a remark and no command: "this is".
    Remark,
    /// Asks what a question wants, and is no answer to it: "what do you mean".
    Puzzled,
    /// Leads up to an answer in free text: "my name is".
    Introduction,
    /// Takes back what was typed before it: "I mean".
    Retraction,
    /// May stand among the words that do so: no, *wait*.
    Hesitation,
    /// An opening that asks about a command, and does not give it: "should I".
    Musing,
    /// Accepts the offer of a game in progress: "continue".
    Resume,
    /// The words of a name around one that would otherwise end the command: "now and then".
    #[serde(skip_deserializing)]
    Name,
    #[serde(skip_deserializing)]
    Number(u32),
    /// A count that is met by fewer: "a few".
    #[serde(skip_deserializing)]
    Roughly(u32),
    /// From 1.
    #[serde(skip_deserializing)]
    Ordinal(u32),
    #[serde(skip_deserializing)]
    Pronoun(Pronoun),
    #[serde(skip_deserializing)]
    Possessive(Pronoun),
    #[serde(skip_deserializing)]
    Place(Relation),
}

impl Role {
    /// By this, most jobs are quickly told from this one.
    #[inline]
    pub(crate) fn sieve(self) -> Sieve {
        Sieve::of(FxBuildHasher.hash_one(std::mem::discriminant(&self)) as u32)
    }
}

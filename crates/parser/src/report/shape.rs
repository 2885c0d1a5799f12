//! What a report holds.

use prithee_model::{SmolStr, Span};
use serde::Serialize;

use crate::error::Problem;
use crate::vocabulary::Sense;

/// Every command of a line.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Parse {
    pub commands: Vec<Command>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Token"))]
pub struct TokenView {
    pub word: String,
    pub normalized: SmolStr,
    #[serde(flatten)]
    pub span: Span,
    pub part_of_speech: Vec<String>,
    pub candidates: Vec<Sense>,
    /// A loose reading makes nothing of it. Only a world can tell, so the parser leaves this false.
    #[serde(rename = "passed_over", skip_serializing_if = "std::ops::Not::not")]
    pub is_passed_over: bool,
}

/// One command, in its best reading.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ParsedCommand"))]
pub struct Command {
    pub raw_input: String,
    /// All the tokens of the line. Phrases point into these.
    pub tokens: Vec<TokenView>,
    #[serde(flatten)]
    pub best: Alternative,
    /// The other readings, best first.
    pub alternatives: Vec<Alternative>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Alternative {
    pub structure: Structure,
    pub pattern: Option<String>,
    pub confidence: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ParseError"))]
pub struct ErrorView {
    pub reason: Problem,
    pub word: String,
    #[serde(flatten)]
    pub span: Span,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Structure {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub addressee: Option<NounPhraseView>,
    pub verb: Option<Phrase>,
    pub direct_object: Option<NounPhraseView>,
    pub preposition: Option<Phrase>,
    pub indirect_object: Option<NounPhraseView>,
    /// What fills any third and later slots.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub further_objects: Vec<NounPhraseView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Phrase {
    pub tokens: Vec<usize>,
    pub text: String,
}

/// A noun phrase. A list has `items`, and takes its head and the rest from the last of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "NounPhrase"))]
pub struct NounPhraseView {
    #[serde(flatten)]
    pub phrase: Phrase,
    pub head: Option<String>,
    pub modifiers: Vec<String>,
    pub articles: Vec<String>,
    pub determiners: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Box<NounPhraseView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Box<NounPhraseView>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<NounPhraseView>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub except: Vec<NounPhraseView>,
}

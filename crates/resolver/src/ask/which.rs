//! "Which do you mean?"

use prithee_model::{Candidate, Message, OptionGroup, Orderable, Prompts, Query, QueryType, Text, ThingId};
use prithee_parser::{QUOTES, words_of};

use crate::context::Resolver;
use crate::describe::Description;
use crate::outcome::Which;
use crate::scene::Facts;

impl Resolver<'_> {
    /// Puts the options in order of score, and words the question.
    pub(crate) fn ask_which(&self, which: &mut Which) -> Query {
        let learned = |option: &[ThingId]| match self.settings.learning {
            true => self.memory.preferences.bias(&which.action, &which.noun, option),
            false => 1.0,
        };
        let options = std::mem::take(&mut which.options);
        let described = self.scored(which.actor, options, learned);
        which.options = described.iter().map(|(_, option)| option.things.clone()).collect();
        let is_listed = self.settings.prompts == Prompts::Numbered || described.len() > self.settings.grouping;
        let labels: Vec<Text> = described.iter().map(|(_, option)| option.label.clone()).collect();
        let id = match labels.len() {
            _ if is_listed => "which_listed",
            2 => "which_of_two",
            _ => "which_of_several",
        };
        let message = Message::new(id).with("options", labels).with("noun", which.noun.as_str());
        self.with_options(self.query(QueryType::Disambiguation, &message), which.actor, &described, is_listed)
    }

    /// Gives a story's own question these things as its options. Also returns the things behind each option.
    pub fn offer(&self, query: Query, things: &[ThingId]) -> (Query, Vec<Vec<ThingId>>) {
        let actor = self.scene.player();
        let mut things: Vec<_> = things.iter().copied().filter(|&thing| !self.is(thing, Facts::HIDDEN)).collect();
        things.order();
        things.dedup();
        let described = self.scored(actor, self.options(actor, &things), |_| 1.0);
        let is_listed = self.settings.prompts == Prompts::Numbered || described.len() > self.settings.grouping;
        (
            self.with_options(query, actor, &described, is_listed),
            described.into_iter().map(|(_, it)| it.things).collect(),
        )
    }

    /// Gives a story's own question these options.
    pub fn offer_labels(&self, mut query: Query, labels: Vec<String>) -> Query {
        // A number is a fair name for "Platform 2", but nobody would call a whole sentence by one.
        let is_sentence = |label: &str| label.trim_end_matches(QUOTES).ends_with(['.', '!', '?', '…']);
        query.numbered = !labels.iter().any(|label| !is_sentence(label) && self.has_number(label));
        query.options = labels;
        if self.settings.prompts == Prompts::Numbered {
            self.list_options(&mut query);
        }
        query
    }

    fn scored(
        &self,
        actor: ThingId,
        options: Vec<Vec<ThingId>>,
        learned: impl Fn(&[ThingId]) -> f64,
    ) -> Vec<(f64, Description)> {
        let score = |option: Description| (learned(&option.things) * self.scene.bias(option.things[0]), option);
        let mut described: Vec<_> = self.describe(actor, options).into_iter().map(score).collect();
        described.order_by(|(a, first), (b, second)| b.total_cmp(a).then(first.things[0].cmp(&second.things[0])));
        described
    }

    fn with_options(
        &self,
        mut query: Query,
        actor: ThingId,
        described: &[(f64, Description)],
        is_listed: bool,
    ) -> Query {
        query.options = described.iter().map(|(_, option)| option.label.as_str().into()).collect();
        query.candidates = described.iter().map(|(score, option)| self.candidate(actor, option, *score)).collect();
        let names = described.iter().flat_map(|(_, option)| self.scene.names(option.things[0]).iter());
        let names = names.map(|own| self.parser.vocabulary.text(own.word).as_str());
        query.numbered = !query.options.iter().map(String::as_str).chain(names).any(|words| self.has_number(words));
        if described.len() > self.settings.grouping {
            query.groups = self.groups(&described.iter().map(|(_, option)| option.things[0]).collect::<Vec<_>>());
        }
        if is_listed {
            self.list_options(&mut query);
        }
        query
    }

    /// Whether a number would name an option with these words, and so cannot mean a position.
    fn has_number(&self, words: &str) -> bool {
        words.contains(char::is_numeric)
            && words_of(self.parser.language, words).iter().any(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Adds the options to the message, one to a line.
    fn list_options(&self, query: &mut Query) {
        let line = |at: usize| {
            let id = if query.numbered { "option_numbered" } else { "option_unnumbered" };
            self.wording
                .word(&Message::new(id).with("number", at + 1).with("option", query.options[at].as_str()))
                .into()
        };
        let mut lines = vec![query.prompt.clone()];
        for group in &query.groups {
            lines.push(group.heading.clone());
            lines.extend(group.options.iter().copied().map(line));
        }
        if query.groups.is_empty() {
            lines.extend((0..query.options.len()).map(line));
        }
        (query.message, query.listed) = (lines.join("\n"), true);
    }

    fn groups(&self, things: &[ThingId]) -> Vec<OptionGroup> {
        let player = self.scene.player();
        let (carried, seen): (Vec<_>, Vec<_>) = (0..things.len()).partition(|&at| self.is_within(things[at], player));
        let others = if carried.is_empty() { "group_all_here" } else { "group_seen" };
        let group = |(id, options): (&'static str, Vec<usize>)| {
            let mut group = OptionGroup::default();
            group.heading = self.wording.word(&Message::new(id).with("actor", self.scene.noun(player))).into();
            group.options = options;
            group
        };
        let mut groups = [("group_carried", carried), (others, seen)];
        // The options keep their order, so this is what lets the numbers count up.
        groups.order_by_key(|(_, options)| options.first().copied());
        groups.into_iter().filter(|(_, options)| !options.is_empty()).map(group).collect()
    }

    fn candidate(&self, actor: ThingId, option: &Description, score: f64) -> Candidate {
        let (thing, mut candidate) = (option.things[0], Candidate::default());
        candidate.id = self.scene.key(thing);
        candidate.name = option.noun.name.text.to_string();
        candidate.description = option.label.as_str().into();
        let named = option.label.spans().find(|(_, tag)| option.hint.is_some() && tag.thing() == Some(thing));
        let (label, name_end) = (option.label.as_str(), named.map(|(bytes, _)| bytes.end));
        candidate.hint_position = name_end.filter(|&end| end < label.len()).map(|end| label[..end].chars().count());
        let metadata = &mut candidate.metadata;
        metadata.distance = self.distance(actor, thing);
        metadata.last_used = self.scene.last_used(thing);
        metadata.states = self.scene.states(thing).iter().map(|state| state.hint.to_string()).collect();
        metadata.hint = option.hint.as_ref().map(Text::to_string);
        (metadata.count, metadata.score) = (option.things.len(), score);
        candidate
    }

    /// The steps from the actor to the thing's holder, through the first holder that they share.
    fn distance(&self, actor: ThingId, thing: ThingId) -> u32 {
        let around = || std::iter::once(actor).chain(self.holders(actor)).zip(0..);
        let shared = self
            .holders(thing)
            .zip(0..)
            .find_map(|(holder, down)| Some(down + around().find(|&(own, _)| own == holder)?.1));
        shared.unwrap_or_else(|| around().last().map_or(0, |(_, up)| up))
    }
}

//! Words the resolver's questions.

mod missing;
mod which;

use prithee_model::{Arg, Message, Query, QuerySource, QueryType, Text};

use crate::context::Resolver;

impl Resolver<'_> {
    /// A query of the parser's own, with this message.
    pub fn query(&self, kind: QueryType, message: &Message) -> Query {
        let mut query = Query::default();
        (query.source, query.kind, query.interruptible) =
            (QuerySource::Disambiguation, kind, self.settings.interruption);
        query.message_id = message.id.to_string();
        query.prompt = self.wording.word(message).into();
        query.message.clone_from(&query.prompt);
        // A query has its options in a list of their own.
        let params = message.args.iter().filter(|(name, _)| name != "options");
        query.params = params.map(|(name, arg)| (name.to_string(), self.in_words(arg).into())).collect();
        if kind == QueryType::YesNo {
            query.options = [true, false].map(|truth| self.in_words(&Arg::Truth(truth)).into()).into();
        }
        query.numbered = !query.options.is_empty();
        query
    }

    /// Any value, as a sentence would name it.
    pub fn in_words(&self, arg: &Arg) -> Text {
        self.wording.word(&Message::new("value").with("value", arg.clone()))
    }
}

//! What to say when ALL covers nothing in a holder that the line names.

use prithee_model::Message;
use prithee_parser::{Line, Relation, Role};

use crate::choose::FailedReading;
use crate::context::Resolver;
use crate::scene::Facts;

impl Resolver<'_> {
    /// TAKE ALL FROM TABLE is told about the table. In PUT ALL ON TABLE, the table is not the trouble.
    pub(super) fn nothing_in_holder(
        &self,
        line: &Line,
        FailedReading { miss, reading, .. }: &FailedReading,
    ) -> Option<Message> {
        let end = reading.as_ref()?.body.end;
        let is_source = |at: usize| {
            line.phrase(at..end, |role| match role {
                Role::Place(relation) => (relation == Relation::From || at < miss.terms.end).then_some(()),
                _ => None,
            })
        };
        let (link, ((), name)) = (miss.terms.start + 1..end).find_map(|at| Some((at, is_source(at)?)))?;
        let name = line.skip(name..end, &[Role::Article]);
        let scope = self.scene.scope(self.scene.player());
        let holder = self.recalled(line, name..end).filter(|holder| scope.contains(holder))?;
        let (noun, facts) = (self.scene.noun(holder), self.scene.facts(holder));
        if facts.contains(Facts::SHUT) {
            return Some(Message::new("holder_closed").with("thing", noun));
        }
        let place = self.place_hint(self.scene.player(), noun);
        let is_bare = !scope.iter().any(|&it| self.scene.holder(it) == Some(holder) && !self.is(it, Facts::PART));
        let message = Message::new(if is_bare { "holder_bare" } else { "nothing_fits_there" });
        Some(message.with("words", line.text(miss.terms.start..link.min(miss.terms.end))).with("place", place))
    }
}

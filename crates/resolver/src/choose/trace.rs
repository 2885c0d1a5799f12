//! Tells a tracer what became of each candidate.

use prithee_model::ThingId;

use super::matching::Candidates;
use super::search::Search;
use super::selection::{Selection, Want};
use crate::command::Choice;
use crate::trace::{CandidateOutcome, Finding};

impl Search<'_> {
    /// Takes what [`select`](Self::select) took, and what it gave.
    #[cold]
    pub fn trace(
        &self,
        item: &Candidates,
        excepted: &[ThingId],
        answer: Option<&Choice>,
        takes_several: bool,
        selection: Option<&Selection>,
    ) {
        let want = self.want(item, takes_several);
        let fitting = self.pool(&Candidates { is_other: false, ..item.clone() }, want != Want::Exactly(1));
        let pool = self.pool(item, want != Want::Exactly(1));
        let (kept, kept_fate) = match selection {
            Some(Selection::Settled { things, .. }) => (things.to_vec(), CandidateOutcome::Chosen),
            Some(Selection::Open { options, .. }) => (options.concat(), CandidateOutcome::Offered),
            None => (Vec::new(), CandidateOutcome::Chosen),
        };
        let fate = |thing: ThingId| match kept.first() {
            _ if kept.contains(&thing) => kept_fate.clone(),
            _ if excepted.contains(&thing) => CandidateOutcome::Excepted,
            _ if !fitting.contains(&thing) && item.is_everything => CandidateOutcome::NotInAll,
            _ if !fitting.contains(&thing) => CandidateOutcome::WorseFit { has_head: has_head(item, thing) },
            _ if !pool.contains(&thing) => CandidateOutcome::NotTheOther,
            None => CandidateOutcome::TooFew,
            _ if item.ordinal.is_some() => CandidateOutcome::NotThatOrdinal,
            _ if answer.is_some_and(|answer| !answer.things.contains(&thing)) => CandidateOutcome::NotTheAnswer,
            Some(&winner) => self.fate_beside(thing, winner, want),
        };
        self.resolver.note(|| Finding::Candidates {
            actor: self.actor,
            action: self.action,
            slot: self.slot,
            words: self.line.text(item.terms.clone()).into(),
            settled: self.settled.to_vec(),
            fates: item.matches.iter().map(|&(thing, _)| (thing, fate(thing))).collect(),
        });
    }

    /// Why a thing lost whose words fit as well as the winner's.
    fn fate_beside(&self, thing: ThingId, winner: ThingId, want: Want) -> CandidateOutcome {
        match want {
            _ if self.others().any(|other| other == thing) => CandidateOutcome::InAnotherSlot,
            _ if self.suitability(thing) < self.suitability(winner) => CandidateOutcome::LessSense { than: winner },
            Want::All => CandidateOutcome::NotInAll,
            Want::Exactly(_) if self.resolver.options(self.actor, &[winner, thing]).len() > 1 => {
                CandidateOutcome::NotTheHabit
            }
            Want::Exactly(_) | Want::Whichever(_) => CandidateOutcome::NotTheFirst,
        }
    }
}

fn has_head(item: &Candidates, thing: ThingId) -> bool {
    item.matches.iter().any(|(own, found)| *own == thing && found.fit.has_head)
}

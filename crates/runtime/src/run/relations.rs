//! `now ann loves bob`, and whatever else the relation's manner then makes so.

use prithee_model::ThingId;
use prithee_world::RelationId;

use super::machine::{Run, Runner};

impl Runner<'_> {
    pub(super) fn set_relation(&mut self, id: RelationId, from: ThingId, to: ThingId, holds: bool) -> Run<()> {
        let manner = self.story.program.relation_manners[id.index()];
        let others = |runner: &Self, thing| runner.world().related_from(id, thing).collect::<Vec<_>>();
        if self.world().related(id, from, to) == holds {
            return Ok(());
        } else if manner.is_grouped && holds {
            let [one, other] = [from, to].map(|end| [others(self, end), vec![end]].concat());
            one.iter()
                .try_for_each(|&a| other.iter().filter(|&&b| b != a).try_for_each(|&b| self.link(id, a, b, true)))?;
        } else if manner.is_grouped {
            others(self, from).into_iter().try_for_each(|other| self.link(id, from, other, false))?;
        } else {
            for end in [from].into_iter().chain(manner.is_mutual.then_some(to)).filter(|_| manner.is_single && holds) {
                others(self, end).into_iter().try_for_each(|other| self.link(id, end, other, false))?;
            }
            self.link(id, from, to, holds)?;
        }
        self.check_kept()
    }

    fn link(&mut self, id: RelationId, from: ThingId, to: ThingId, holds: bool) -> Run<()> {
        self.world_mut()?.set_related(id, from, to, holds);
        if self.story.program.relation_manners[id.index()].is_mutual {
            self.spend(2)?;
            self.world_mut()?.set_related(id, to, from, holds);
        }
        Ok(())
    }
}

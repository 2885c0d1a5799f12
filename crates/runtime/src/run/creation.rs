//! `create`.

use prithee_model::ThingId;
use prithee_story::{Part, Template};
use prithee_world::TraitId;
use rustc_hash::FxHashSet;

use super::machine::{Run, Runner};
use crate::limits;

impl<'a> Runner<'a> {
    /// Makes a thing of a kind, with the parts of that kind, and theirs.
    pub(super) fn create(&mut self, kind: TraitId) -> Run<ThingId> {
        let made = self.create_alone(kind)?;
        let mut owners = vec![(made, 1)];
        while let Some((owner, depth)) = owners.pop() {
            for part in self.parts(owner)? {
                if depth >= limits::HOLDERS {
                    return Err(self.fault(format!("things cannot be nested more than {} deep", limits::HOLDERS)));
                }
                for copy in 0..part.copies {
                    let thing = self.create_alone(part.kind)?;
                    self.world_mut()?.place(thing, Some(owner)).map_err(|error| self.fault(error.to_string()))?;
                    if copy == 0 {
                        self.world_mut()?.set_property(owner, part.property, Some(thing.into()));
                    }
                    owners.push((thing, depth + 1));
                }
            }
        }
        Ok(made)
    }

    fn create_alone(&mut self, kind: TraitId) -> Run<ThingId> {
        let Some(template) = &self.story.program.traits[kind.index()].kind else {
            return Err(self.fault("only a kind can be created"));
        };
        if self.world().created().len() >= limits::CREATED_THINGS {
            return Err(self.fault(format!("no more than {} things can be made in play", limits::CREATED_THINGS)));
        }
        Ok(self.world_mut()?.create(kind, &template.traits))
    }

    /// Those of its kinds' parts that no nearer kind overrules.
    fn parts(&mut self, owner: ThingId) -> Run<Vec<&'a Part>> {
        let kinds: Vec<&'a Template> = self.story.templates(self.world(), owner).collect();
        let (mut parts, mut settled) = (Vec::new(), FxHashSet::default());
        for kind in &kinds[..kinds.iter().rposition(|kind| !kind.parts.is_empty()).map_or(0, |last| last + 1)] {
            self.spend(kind.parts.len() + kind.properties.len() / 4)?;
            parts.extend(kind.parts.iter().filter(|part| settled.insert(part.property)));
            settled.extend(kind.properties.iter().map(|given| given.0));
        }
        Ok(parts)
    }
}

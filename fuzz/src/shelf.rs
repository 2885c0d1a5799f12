//! Saves kept in memory.

use std::collections::BTreeMap;

use prithee::{Host, HostReply, HostRequest};

#[derive(Default)]
pub(crate) struct Shelf(pub BTreeMap<String, String>);

impl Host for Shelf {
    fn serve(&mut self, request: &HostRequest) -> HostReply {
        match request {
            HostRequest::Save { slot, overwrite: false, .. } if self.0.contains_key(slot) => HostReply::Exists,
            HostRequest::Save { slot, data, .. } => {
                assert!(slot.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter)), "slot {slot:?}");
                self.0.insert(slot.clone(), data.clone());
                HostReply::Done(slot.clone())
            }
            HostRequest::Restore { slot, .. } => match self.0.get(slot) {
                Some(data) => HostReply::Loaded(data.clone()),
                None => HostReply::Missing(self.0.keys().cloned().collect()),
            },
            _ => HostReply::Done("memory".into()),
        }
    }
}

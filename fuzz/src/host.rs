//! A host that keeps saves in memory, and checks their names.

use prithee::{Host, HostReply, HostRequest};
use prithee_tools::testing::SavesInMemory;

#[derive(Default)]
pub(crate) struct CheckingHost(SavesInMemory);

impl Host for CheckingHost {
    fn serve(&mut self, request: &HostRequest) -> HostReply {
        if let HostRequest::Save { slot, .. } = request {
            assert!(slot.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter)), "slot {slot:?}");
        }
        self.0.serve(request)
    }
}

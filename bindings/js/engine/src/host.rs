//! Asks JavaScript something, in the middle of a call from it.

use std::cell::RefCell;

thread_local! {
    /// The question, and then its answer. So no address passes through the import.
    pub static MAILBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
#[link(wasm_import_module = "prithee")]
unsafe extern "C" {
    safe fn answer();
}

pub fn ask(question: &str) -> Vec<u8> {
    MAILBOX.set(question.into());
    #[cfg(target_family = "wasm")]
    answer();
    MAILBOX.take()
}

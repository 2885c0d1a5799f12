//! What a lint finds.

use prithee_story::Location;

/// A warning, before it is fitted to its line of source.
pub(super) struct Warning {
    pub code: &'static str,
    pub at: Location,
    pub message: String,
    pub help: String,
}

/// Why a rule cannot run, and what to do about it.
pub(super) type WhyDead = (String, String);

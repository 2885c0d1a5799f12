//! The schema of all that passes between the page and this crate. `scripts/generate-types.js` makes the page's
//! TypeScript types from it.

use prithee::protocol::schema::generator;
use serde_json::{Value, json};

use crate::menus::{Item, Surroundings};
use crate::page::Page;
use crate::server::draft::Draft;
use crate::session::{Reply, Request};
use crate::view::LabelledRoom;

/// `crates/web/tests/types/schema.json`
pub fn of_page() -> Value {
    let (mut read, mut written) = (generator(false), generator(true));
    read.subschema_for::<Request>();
    written.subschema_for::<Page>();
    written.subschema_for::<Draft>();
    written.subschema_for::<Reply>();
    // These are a reply's `answer`.
    written.subschema_for::<LabelledRoom>();
    written.subschema_for::<Surroundings>();
    written.subschema_for::<Item>();
    let mut definitions = read.take_definitions(true);
    definitions.extend(written.take_definitions(true));
    json!({ "$defs": definitions })
}

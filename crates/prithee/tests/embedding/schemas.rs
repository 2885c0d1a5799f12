//! The committed schemas are those that the types give.

use prithee::protocol::schema::{assert_current, of_package, of_protocol};

#[test]
fn the_schemas_are_current() {
    assert_current("protocol/schema.json", &of_protocol());
    assert_current("bindings/js/schema.json", &of_package());
}

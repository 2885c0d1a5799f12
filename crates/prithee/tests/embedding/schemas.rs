//! The committed schemas are those that the types give.

use std::path::Path;

use prithee::protocol::schema;

#[test]
fn the_schemas_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (path, made) in
        [("protocol/schema.json", schema::of_protocol()), ("bindings/js/schema.json", schema::of_package())]
    {
        let text = format!("{made:#}\n");
        if std::env::var_os("PRITHEE_BLESS").is_some() {
            std::fs::write(root.join(path), &text).unwrap();
        }
        let is_current = std::fs::read_to_string(root.join(path)).unwrap() == text;
        assert!(is_current, "{path} is out of date; run this test again with PRITHEE_BLESS=1");
    }
}

//! A furnished room, and what a newcomer might type in it.

use std::fmt::Write;

const FURNITURE: &str = "sofa desk dresser shelf stool bench counter bed armchair sideboard";
const SMALL_THINGS: &str = "knife book mug cloth jacket apple sword candle rope teapot hammer pillow vase spoon bottle \
    coin letter boot scarf lantern bucket brush clock mirror plate pencil wallet umbrella basket flute helmet loaf \
    needle compass blanket feather bell comb map whistle";

/// Each line, with the thing that it acts on. The last is beyond any reading, and so tries them all.
pub const LINES: [(&str, Option<&str>); 5] = [
    ("examine the couch", Some("sofa")),
    ("pick up the fruit", Some("apple")),
    ("put the dirty old rag in the couch next to the lamp so that I can find it", Some("cloth")),
    ("would you pass me the big cup to the right of the mirror", Some("mug")),
    ("move the small green gizmo from the piano to the top of the fridge by the window", None),
];

/// A room of 50 things, each with a description.
pub fn story() -> String {
    let mut source = String::from("story \"Plain\"\nroom hall\n");
    let furniture = FURNITURE.split(' ').map(|name| (name, " is supporter, fixed"));
    for (name, traits) in furniture.chain(SMALL_THINGS.split(' ').map(|name| (name, ""))) {
        _ = writeln!(
            source,
            "  thing the_{name} \"{name}\"{traits}\n    \"It is well made, and worn at the corners.\""
        );
    }
    source
}

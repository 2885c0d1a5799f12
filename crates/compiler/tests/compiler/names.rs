//! No word is reserved, and neither a story nor the library captures the other's names.

use prithee_story::Builtin;

use crate::play::{compiled, replies, story};

const KEYWORDS: &str = "story room thing kind trait var state property relation condition adjective function direction \
    word timer scene message action extend replace question before allow instead report after every turn on start also \
    plural article copies found_in starts_in topic about is not in within and or mod if else when where to by through \
    one_way each any no all doing create during happened try quietly first redirect continue ask award win lose stop say add \
    line note heading refuse now move remove rename let for while return true false nothing actor here this named except \
    gives list of number text truth grammar slot expect prefer default need check do meta risky glance option range \
    among source cycle steps random end verb words the a answer item key open door north up out score description \
    capacity holder count player_piano café 鍵 2nd";

fn names() -> impl Iterator<Item = &'static str> {
    KEYWORDS.split(' ').chain(Builtin::ALL.iter().take(2).map(|builtin| builtin.name()))
}

#[test]
fn a_thing_may_have_any_name() {
    for name in names() {
        let source = format!(
            "room shop
  thing chest is container, openable, lockable, locked
    key {name}
  thing bag is container
    thing {name} \"gadget\" is wearable
after take {name} when {name} is not worn and {name} in player
  if {name} within player and not {name} is lit and chest.key = {name}
    now {name} is lit
    move {name} to bag
    add \"{{The {name}}} slips.\""
        );
        let replies = replies(&source, &[&format!("take {name}"), "unlock chest"]);
        assert!(replies[0].ends_with("The gadget slips."), "{name}: {replies:?}");
    }
}

#[test]
fn a_room_may_have_any_name() {
    for name in names() {
        let source = format!("story \"A\"\n  start shop\nroom {name} \"Far\"\nroom shop\n  east to {name}\n");
        assert!(replies(&source, &["go east"])[0].starts_with("Far"), "{name}");
    }
}

#[test]
fn a_property_or_variable_may_have_any_name() {
    for name in names().filter(|&name| name != "description") {
        let source = format!(
            "var {name} = 10
kind meter
  var {name} = 1
  after take
    now {name} += 1
room shop
  thing dial is meter
    {name} = 4
after take
  now {name} = {name} + dial.{name}
  add \"{{({name})}} {{dial.{name}}}\""
        );
        assert!(replies(&source, &["take dial"])[0].ends_with("15 5"), "{name}");
    }
}

#[test]
fn an_action_may_have_any_name() {
    let library = story("room shop");
    for name in names().filter(|name| library.action(name).is_none()) {
        let source = format!(
            "action {name}
  grammar \"frob <x>\"
  report \"Frobbed.\"
room shop
  thing lamp
    after {name}: add \"Nested.\"
after {name} lamp when doing {name}: add \"After.\"
instead wait: try {name} lamp"
        );
        assert_eq!(replies(&source, &["wait"]), ["Frobbed. After. Nested."], "{name}");
    }
}

#[test]
fn a_name_with_two_meanings_has_the_one_that_fits() {
    let source = "room shop
  north to yard
  thing north
room yard
instead take north: try go north";
    assert!(replies(source, &["take north"])[0].starts_with("Yard"));
}

#[test]
fn a_storys_thing_is_not_captured_by_a_library_slot() {
    let source = "room shop\n  thing item \"parcel\"\n  thing lamp\ninstead take: \"{The item}.\"";
    assert_eq!(replies(source, &["take lamp"]), ["The parcel."]);
}

#[test]
fn the_library_keeps_its_own_names() {
    let source = "var score = \"a tune\"
function describe_room(): \"Mine.\"
room shop
  thing box is container
    var capacity = \"vast\"
  thing coin
instead wait
  award 2
  \"{score}, {box.capacity}\"";
    let replies = replies(source, &["wait", "put_in coin box", "look"]);
    assert!(replies[0].starts_with("a tune, vast") && replies[0].contains("score"), "{replies:?}");
    assert!(replies[2].starts_with("Shop") && replies[2].contains("coin"), "{replies:?}");
}

#[test]
fn any_module_that_is_not_required_can_be_omitted() {
    let optional: Vec<&str> = prithee_library::MODULES.iter().filter(|it| !it.is_required).map(|it| it.name).collect();
    let whole = story("room shop").program.modules.len();
    for omitted in optional.chunks(1).chain([&optional[..]]) {
        let story = story(&format!("story \"A\"\n  omit {}\nroom shop", omitted.join(", ")));
        assert_eq!(story.program.modules.len(), whole - omitted.len());
    }
}

#[test]
fn the_library_and_the_examples_in_the_reference_compile_cleanly() {
    let reference = include_str!("../../../../docs/language.md");
    let examples: Vec<&str> =
        reference.split("```story\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() > 5);
    for example in examples {
        assert_eq!(compiled(example).diagnostics, [], "{example}");
    }
}

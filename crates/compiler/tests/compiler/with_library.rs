//! What the compiler and the library do between them.

use crate::play::{compiled, replies};

const GARAGE: &str = "room garage\n  north to lane\n  out to lane when false\n  thing car is vehicle, container
  thing bench is supporter, enterable\nroom lane\n";

#[test]
fn a_before_go_rule_can_let_the_player_out_of_a_thing() {
    let story = format!("{GARAGE}before go when player not in garage and not gets_out(way): refuse \"Stuck.\"");
    let said = replies(&story, &["enter car", "go north", "go out", "enter bench", "go down"]);
    assert_eq!(said[1..3], ["Stuck.", "You get out of the car."]);
    assert_eq!(said[4], "You get off the bench.");
}

#[test]
fn any_other_rule_on_going_stops_that() {
    for header in
        ["before go", "before go out", "before go when way = out", "instead go out", "before any except enter"]
    {
        let story = format!("{GARAGE}{header}: refuse \"Stay.\"");
        assert_eq!(replies(&story, &["enter car", "go out"])[1], "Stay.", "{header}");
    }
}

#[test]
fn a_refused_direction_offers_only_the_ways_that_are_open() {
    let story = "room hall\n  north to yard\n  east to shed when false else \"Not yet.\"\nroom yard\nroom shed";
    assert_eq!(replies(story, &["go west"]), ["You can't go that way. The only way is north."]);
}

#[test]
fn only_the_story_opens_what_is_sealed() {
    let story = "room hall\n  thing bear is container, sealed\n    thing gem\n    instead cut: now this is open
  thing globe is container, sealed, transparent\n    thing flake";
    let said =
        replies(story, &["look", "open bear", "examine bear", "take flake", "cut bear", "examine bear", "close bear"]);
    assert_eq!(said[0], "Hall\nYou can see a bear and a globe here. In the globe is a flake.");
    assert_eq!(
        said[1..4],
        ["The bear can't be opened.", "You see nothing special about the bear.", "The globe is in the way."]
    );
    assert_eq!(said[5..], ["In the bear is a gem.", "The bear can't be closed."]);
}

#[test]
fn a_storys_own_sealed_brings_nothing_with_it() {
    let story = "trait sealed\nroom hall\n  thing jar is container, sealed\n    thing fig";
    assert_eq!(replies(story, &["take fig"]), ["You take the fig."]);
}

#[test]
fn a_rule_on_calling_a_stranger_says_what_it_needs() {
    let story = "room hall\n  thing bob is person\nroom flat\n  thing ann is person
after call ann: \"Hello?\"\ninstead call bob: \"What?\"\n";
    let helps = |story: &str| Vec::from_iter(compiled(story).diagnostics.into_iter().filter_map(|it| it.suggestion));
    assert_eq!(helps(story), ["for it to run sooner, write `slot item: anywhere` under `extend call`"]);

    let mended = format!("{story}extend call\n  slot item: anywhere");
    assert!(helps(&mended).is_empty());
    assert_eq!(replies(&mended, &["call ann"]), ["Hello?"]);
}

#[test]
fn a_named_value_can_be_a_verb() {
    let story = "values deed: grab, carry, have\nvar how = carry\ntable ways(tone, act)\n  1, have
room hall\n  thing bob \"Bob\" is person\n  instead wait
    \"{The bob} {verb how}, {verb ways[1].act} and {verb grab}. {The player} {verb how}.\"";
    assert_eq!(replies(story, &["wait"]), ["Bob carries, has and grabs. You carry."]);
}

#[test]
fn any_number_of_diverts_can_follow_one_another() {
    let story = "room hall\n  thing ann is person\n    instead talk_to: talk chat
    dialogue chat\n      talk countdown(1000, 0)\n      \"Back.\"
    dialogue countdown(left: number, sum: number)
      if left > 0: divert countdown(left - 1, sum + left)\n      \"{The this} says {sum}.\"";
    assert_eq!(replies(story, &["talk_to ann"]), ["The ann says 500500.\n\nBack."]);
}

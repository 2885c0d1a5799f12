//! Changes of viewpoint, map and names are saved and undone like any other.

use prithee_engine::{Game, Identity, SaveBody};
use proptest::collection::vec;
use proptest::sample::select;

use crate::support::{for_all, hall, say};

const THINGS: &str = "north to yard\nthing nut\nthing ann is person, proper";
const STORY: &str = r#"
room yard
  thing bob is person, proper
  thing spade
region heights
  room roof
thing rain is scenery
  found_in yard
kind cave is room
instead pray: now player = ann if player = bob else bob
instead jump: join_rooms(hall, north, roof if hall.north = yard else yard)
instead dig when here.down = nothing: join_rooms(here, down, create cave)
instead sleep: set_present(rain, here, not (actor sees rain))
instead think: now story_tense = "past" if story_tense = "present" else "present"
instead sing: "{player} {hall.north} {each it in [spade, nut] where it is seen} {times_true(player in yard)}{if actor sees rain} wet{end}"
on printed_name when item = nut and ever(nut in player): return "warm {name}"
"#;
const LINES: &[&str] = &["pray", "jump", "dig", "sleep", "think", "n", "s", "d", "u", "take all", "drop all", "wait"];

/// What the player could find out, with no change to the game.
fn survey(game: &Game) -> Vec<String> {
    let mut copy = game.fork();
    ["sing", "look", "exits", "inventory", "go to yard"].iter().map(|line| say(&mut copy, line)).collect()
}

#[test]
fn any_series_of_changes_is_restored_and_undone() {
    let first = hall(THINGS, STORY);
    for_all(24, vec(select(LINES), 1..14), |lines| {
        let (mut game, mut past) = (first.fork(), Vec::new());
        for line in lines {
            let before = (game.status().turns, survey(&game));
            game.input(line);
            past.extend((game.status().turns != before.0).then_some(before.1));
        }
        let mut restored = first.fork();
        restored.restore(&SaveBody::with_history(&game).to_json(&Identity::of(game.story()), None)).unwrap();
        assert_eq!(survey(&restored), survey(&game));
        for earlier in past.into_iter().rev() {
            restored.input("undo");
            assert_eq!(survey(&restored), earlier);
        }
    });
}

#[test]
fn what_each_character_knows_outlives_an_edit_to_the_story() {
    let mut game = hall(THINGS, STORY);
    game.input("jump. pray");
    let mut edited = hall(&format!("thing pebble\n{THINGS}"), &format!("room attic\n  thing eve is person\n{STORY}"));
    edited.restore(&SaveBody::with_history(&game).to_json(&Identity::of(game.story()), None)).unwrap();
    assert_eq!(say(&mut edited, "sing"), "bob roof spade 1 wet");
    edited.input("pray");
    assert_eq!(say(&mut edited, "sing"), "ann roof nut 1");
}

#[test]
fn the_status_line_is_the_usual_one_where_no_rule_gives_another() {
    let mut game = hall("", "on status_line when turn_count = 0: return [\"\"]");
    assert_eq!(game.status_line().map(|items| items.len()), Some(1));
    say(&mut game, "wait");
    assert_eq!(game.status_line(), None);
}

#[test]
fn a_question_does_not_give_away_the_name_of_someone_in_disguise() {
    let things = "thing lord \"Lord Grey\" is masked\nthing heir \"Ada\" is masked\nthing tall is masked\n  distinction \"tall\"";
    let mut game = hall(things, "kind masked is thing, person\n  on printed_name: return \"stranger\"");
    assert_eq!(say(&mut game, "x stranger"), "Which do you mean, the stranger or the stranger (tall)?");
}

#[test]
fn a_room_joins_a_region_by_its_kind() {
    let top = "region deep is dark\n  region cave\n    var danger = 3\nkind tunnel is room, cave\nroom old is tunnel\n\
        function told(place) = \"{place.region.danger}{if place is deep and place is dark}!{end}\"\n\
        instead sing\n  let dug = create tunnel\n  \"{told(old)} {told(dug)}\"";
    assert_eq!(say(&mut hall("", top), "sing"), "3! 3!");
}

//! The player's map, hints and media.

use prithee::{Event, Game, Screen, Story};

fn game(source: &str) -> Game {
    Game::new(&Story::from_source(source).unwrap_or_else(|error| panic!("{error}")), 0)
}

const HOUSE: &str = r#"
var is_open = false
room hall
  north to study through oak_door
  east to garden when is_open else "It is raining."
  west to vault when is_open
  southwest to priest_hole through panel
  down to cellar
  south to maze
  thing torch is lit
room study
  instead jump: now is_open = true
  instead sing: now hall.down = garden
room cellar "Torture Chamber" is dark
  east to vault
room maze is unmapped
room garden
room vault
room priest_hole
thing oak_door is door
thing panel is door, hidden
"#;

#[test]
fn the_map_tells_only_what_the_player_has_seen() {
    let mut game = game(HOUSE);
    let mut map_after = |lines: &str| {
        game.input(lines);
        game.input("map").text()
    };
    let first = "Hall (you are here): north through a door, untried; south, untried; east, untried; down, untried.";
    assert_eq!(map_after("look"), first);
    assert_eq!(map_after("s. n"), first);
    assert!(map_after("d").starts_with("Somewhere dark (you are here).\n"));
    let elsewhere = map_after("u. n. jump. sing");
    assert!(
        elsewhere
            .contains("Hall: north through a door to Study; south, untried; east, untried; down to Somewhere dark."),
        "{elsewhere}"
    );
    assert!(map_after("s").contains("east, untried; west, untried; down, untried"));
    assert!(!map_after("undo").contains("west"));
    assert!(map_after("s. take torch. w. w").starts_with("Torture Chamber (you are here): east to Vault; up to Hall."));
}

#[test]
fn the_map_takes_no_turn_has_levels_and_is_saved() {
    let mut game = game(HOUSE);
    game.input("take torch. d. u. n");
    assert_eq!(game.input("map").status().turns, 4);
    let (map, mut later) = (game.map().unwrap(), self::game(HOUSE));
    let places: Vec<_> = map.rooms.iter().map(|room| (room.id.as_str(), room.level, room.is_here)).collect();
    assert_eq!(places, [("hall", 0, false), ("study", 0, true), ("cellar", -1, false)]);
    assert_eq!((map.rooms[1].column, map.rooms[1].row + 1), (map.rooms[0].column, map.rooms[0].row));
    later.restore(&game.save()).unwrap();
    assert_eq!(later.map(), Some(map));
}

#[test]
fn a_story_can_hide_its_exits_or_have_no_map() {
    let mut hidden = game("room hall\n  north to yard\nroom yard\ninstead exits: \"Guess.\"\n");
    assert_eq!(hidden.input("map").text(), "Hall (you are here).");
    assert_eq!(game("story \"T\"\n  omit mapping\nroom hall\n").map(), None);
}

#[test]
fn an_exit_that_is_barred_with_a_reason_is_shown() {
    let mut game = game(HOUSE);
    assert_eq!(game.suggestions().exits, ["north", "south", "east", "down"]);
    assert!(game.input("exits").text().ends_with("For now there is no getting east."));
    assert_eq!(game.input("up").text(), "You can't go that way. You can go north, down, or south.");
}

#[test]
fn hints_follow_the_game_take_no_turn_and_keep_their_place() {
    const GOALS: &str = "room hall\n  thing lamp\n  thing coin\ngoal lamp \"Lamp?\"\n  until lamp in player\n  \"One.\"\n  \"Two.\"\n\
        goal coin \"Coin?\"\n  when lamp in player\n  until coin in player\n  \"Three.\"\n";
    let mut game = game(GOALS);
    assert!(game.input("hint").text().starts_with("One. (Hint 1 of 2."));
    let mut edited = self::game(&format!("goal first \"New?\"\n  when false\n  \"Zero.\"\n{GOALS}"));
    edited.restore(&game.save()).unwrap();
    assert_eq!([edited.input("hint").text(), edited.input("again").text()], ["Two.", "Two."]);
    assert_eq!(game.last_turn().status().turns, 0);
    assert!(game.input("take lamp. hint").text().ends_with("Three."));
    assert!(game.input("take coin. hint").text().contains("There is no hint"));
    for (goal, code) in
        [("goal a \"A\"\n  when true\n", "missing-line"), ("goal a \"A\"\n  when chance(1, 2)\n  \"B\"\n", "impure")]
    {
        let error = Story::from_source(&format!("room hall\n{goal}")).unwrap_err().to_string();
        assert!(error.contains(code), "{error}");
    }
}

const SHOW: &str = r#"
var kept = ""
room hall
  instead wait
    clear_screen()
    play_sound("a b/bell.wav", "")
    now kept = link(picture("art/door.png", "A <door>."), "go north") + styled("Red, mine", "!")
    say kept
    pause()
    play_music("tune.mp3", "a waltz")
  instead jump: say kept
action show
  grammar "display <file: text>"
  report picture(file, "It.")
"#;

#[test]
fn media_are_facts_beside_plain_text_and_are_saved_and_undone() {
    let mut game = game(SHOW);
    let turn = game.input("wait");
    assert_eq!(turn.text(), "[Picture: A <door>.] (GO NORTH)!\n\n[Music: a waltz]");
    assert_eq!(Vec::from_iter(turn.runs().iter().filter_map(|run| run.screen)), [Screen::Clear, Screen::Pause]);
    assert_eq!(
        (turn.runs()[1].sound.as_deref(), turn.status().music.as_deref()),
        (Some("a b/bell.wav"), Some("tune.mp3"))
    );
    let mut later = self::game(SHOW);
    later.restore(&game.save()).unwrap();
    let runs = later.input("jump").runs();
    let picture = runs.iter().find(|run| run.picture.is_some()).unwrap();
    assert_eq!((picture.text, picture.command.as_deref(), picture.stands_in), ("A <door>.", Some("go north"), false));
    assert_eq!(String::from_iter(runs.iter().filter(|run| !run.stands_in).map(|run| run.text)), "A <door>.!");
    assert_eq!(runs.last().unwrap().named_styles, ["red", "mine"]);
    assert_eq!(game.input("undo").status().music, None);
}

#[test]
fn only_a_file_within_the_folder_can_be_named() {
    for name in ["../up.png", "/etc/x.png", "a/../../x.png", "C:\\x.png", "https://example.org/x.png", ".git/x.png"] {
        let mut game = game(SHOW);
        assert!(
            game.input(&format!("display \"{name}\"")).events().any(|it| matches!(it, Event::Fault { .. })),
            "{name}"
        );
    }
}

#[test]
fn a_status_note_stands_beside_the_room_unless_it_is_blank() {
    let mut game = game("room hall\nreplace function status_note() gives text = \"{if turn_count > 0}Late{end}\"\n");
    assert_eq!(game.last_turn().status().line, None);
    assert_eq!(game.input("wait").status().line.unwrap(), ["Hall", "Late"]);
}

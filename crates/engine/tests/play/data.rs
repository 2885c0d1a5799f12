//! Data in play: luck in prose, parts, named values as words, and actions as values.

use prithee_engine::Game;

use crate::support::{hall, say, start, story};

fn luck(game: &Game) -> u64 {
    game.world().progress().random
}

#[test]
fn prose_draws_only_when_it_is_shown() {
    let things = "thing red_die \"red die\"\n  \"It shows {random(1, 1000000)}.\"\nthing blue_die \"blue die\"\n  \"{pick([1, 2])}\"";
    let top = r#"
function face() gives text = "{random(1, 1000000)}"
action peer
  grammar "peer at <item>"
  prefer item in hall and face() != ""
  check face() != "" else "No."
  report "Peered."
before peer when face() = "": "Never."
every turn when length(red_die.description) = 0 or red_die.description = "": "Never."
instead jump
  if random(1, 3) = 1: "Up."
"#;
    let mut game = hall(things, top);
    let before = luck(&game);
    for line in ["wait", "peer at red die", "peer at die", "blue", "take die that shows"] {
        game.input(line);
        assert_eq!(luck(&game), before, "{line}");
    }
    assert_ne!(say(&mut game, "x red die"), say(&mut game, "x red die"));
    let before = luck(&game);
    game.input("jump");
    assert_ne!(luck(&game), before);
}

const CHESTS: &str = r#"
kind chest is thing
  thing lid is part
    thing hinge is part
kind safe is chest
  thing lid "steel door" is part
var made: chest
instead jump
  now made = create chest
  move made to hall
  "{A made.lid} on {the holder_of(made.lid)}, with {a made.lid.hinge}."
instead sing
  now made = create safe
  "{count(each it in made where it is part)}: {made.lid}."
"#;

#[test]
fn a_thing_made_in_play_has_its_parts_and_a_save_keeps_them() {
    let mut game = hall("", CHESTS);
    assert_eq!(say(&mut game, "jump"), "A lid on the chest, with a hinge.");
    let taken = say(&mut game, "take hinge");
    assert!(taken.contains("part of"), "{taken}");
    assert_eq!(say(&mut game, "sing"), "1: steel door.");
    let mut restored = hall("", CHESTS);
    restored.restore(&game.save()).unwrap();
    assert!(restored.world() == game.world());
}

#[test]
fn every_word_of_a_named_value_names_a_thing_that_has_it() {
    let top = "values heat\n  cold\n  warm \"warm\", \"tepid\"\nkind pan is thing\n  var temperature = cold";
    let mut game = hall("thing one \"pan\" is pan\nthing two \"pan\" is pan\n  temperature = warm\n  \"Two.\"", top);
    assert_eq!(say(&mut game, "x tepid pan"), "Two.");
    assert_eq!(say(&mut game, "take pan"), "Which do you mean, the pan (cold) or the pan (warm)?");
}

#[test]
fn between_turns_the_current_action_is_what_the_command_came_to() {
    let mut game = hall("thing nut", "instead jump: redirect take nut\nevery turn: \"[{current_action}]\"");
    assert!(say(&mut game, "jump").ends_with("[take the nut]"));
    assert!(say(&mut game, "wait").ends_with("[wait]"));
}

#[test]
fn an_action_prints_in_the_language_of_the_story() {
    for (language, names, line, expected) in [
        (
            "spanish",
            ["llave", "caja", "Ana"],
            "z",
            "meter la llave en la caja / Ana, desbloquear la caja con la llave / dar la llave a Ana / 2,5",
        ),
        (
            "german",
            ["der Schlüssel", "die Kiste", "Anna"],
            "z",
            "den Schlüssel in die Kiste legen / Anna, die Kiste mit dem Schlüssel aufschließen / Anna den Schlüssel geben / 2,5",
        ),
    ] {
        let [key, chest, person] = names;
        let source = format!(
            "story \"T\"\n  language {language}\nroom hall\n  thing tool \"{key}\"\n  thing box \"{chest}\"\n  thing ann \"{person}\" is person, proper\n\
             instead wait: say joined([(action put_in tool, box), (action unlock box, tool by ann), (action give tool, ann)], \" / \") + \" / {{2.5}}\"\n"
        );
        assert_eq!(say(&mut start(&story(&source)), line), expected);
    }
}

#[test]
fn a_small_function_that_reads_a_row_does_not_make_each_change_copy_it() {
    let top = r#"
var grid = [[0]]
function has_row() gives truth = any row in grid where count(row) > 0
instead jump
  for i in 1 to 20000
    if has_row(): now grid[1] += [i]
  "{count(grid[1])}"
"#;
    assert_eq!(say(&mut hall("", top), "jump"), "20001");
}

//! A save, an edit to the story, and a restore.

use prithee::Game;

use crate::support::{assert_has, holder, say, story};

/// Plays, replaces each of some texts with another, and restores. Gives the game and what it said.
fn across(source: &str, lines: &str, edits: &[(&str, &str)]) -> (Game, String) {
    let source = format!("story \"Edits\"\n{source}\n");
    let mut game = Game::new(&story(&source), 0);
    say(&mut game, lines);
    let edited = edits.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replacen(old, new, 1)
    });
    let mut restored = Game::new(&story(&edited), 0);
    let said = restored.restore(&game.save()).unwrap().text();
    (restored, said)
}

fn score(game: &Game) -> i64 {
    game.last_turn().status().score
}

const SHED: &str = "trait shiny\nroom shed\n  thing lamp is shiny\n  thing rope\n  thing bell\n";

#[test]
fn an_edited_award_is_not_paid_again() {
    let rule = "after take lamp: award 5";
    for edit in [
        "after take lamp: award 7",
        "after take lamp or rope: award 5",
        "after take any shiny: award 6",
        "after take: award 5",
        "after take or drop lamp: award 5",
        "after take lamp when rope is not moved\n  \"Warm.\"\n  award 2 + 3",
        "before take lamp: award 5",
        "  thing cup\n    after take: award 5\nrenamed lamp to cup\n",
    ] {
        let (mut game, _) = across(&format!("{SHED}{rule}"), "take lamp", &[(rule, edit)]);
        say(&mut game, "drop all|take lamp|take cup");
        assert_eq!(score(&game), 5, "{edit}");
    }
}

#[test]
fn a_new_award_is_paid_however_like_an_old_one_it_is() {
    let rule = "after take lamp when rope is not moved: award 5\n";
    let inner = "after take lamp\n  if rope is not moved\n    award 5\n";
    for (old, new) in [
        (rule, format!("after take lamp when bell is moved: award 5\n{rule}")),
        (rule, format!("after take lamp when bell is moved: award 5\n{}", rule.replace('5', "6"))),
        (rule, "after take bell: award 5\n".into()),
        (inner, inner.replace("  if rope", "  if bell is moved\n    award 5\n  if rope")),
    ] {
        let (mut game, _) = across(&format!("{SHED}{old}"), "take lamp", &[(old, &new)]);
        say(&mut game, "drop lamp|take lamp");
        assert_eq!(score(&game), 5, "{new}");
        say(&mut game, "take bell|drop lamp|take lamp");
        assert_eq!(score(&game), 10, "{new}");
    }
    let unpaid = "after take lamp when bell is moved: award 5\n";
    let (mut game, _) = across(&format!("{SHED}{rule}{unpaid}"), "take lamp", &[(rule, "")]);
    say(&mut game, "take bell|drop lamp|take lamp");
    assert_eq!(score(&game), 10);
}

#[test]
fn an_award_is_known_under_a_wider_condition_or_in_a_renamed_function() {
    let rule = "every turn when lamp in player: award 5\n";
    let edit = "every turn when rope in player: award 5\nevery turn when lamp in player or bell in player: award 6\n";
    let (mut game, _) = across(&format!("{SHED}{rule}"), "take lamp", &[(rule, edit)]);
    say(&mut game, "wait");
    assert_eq!(score(&game), 5);
    say(&mut game, "take rope");
    assert_eq!(score(&game), 10);

    let source = format!("{SHED}function pay()\n  award 5\nafter take lamp: pay()");
    let (mut game, _) = across(&source, "take lamp", &[("pay", "reward"); 2]);
    say(&mut game, "drop lamp|take lamp");
    assert_eq!(score(&game), 5);
}

#[test]
fn mended_prose_goes_on_from_where_it_was() {
    let source = "room shed\n  thing lamp\n    \"{first}Teh glass is warm. {end}{steps}One.{or}Two.{or}Three.{end}\"\n";
    for edits in [
        &[("Teh", "The")][..],
        &[("Teh", "The"), ("One.", "Uno.")],
        &[("\"{first}Teh", "\"{steps}{or}{end}{first}The")],
    ] {
        assert_eq!(say(&mut across(source, "x lamp", edits).0, "x lamp"), "Two.", "{edits:?}");
    }
    let assigned = "room shed\n  thing lamp\ninstead jump: now lamp.description = \"Teh score is {score}.\"";
    assert_eq!(say(&mut across(assigned, "jump", &[("Teh", "The")]).0, "x lamp"), "The score is 0.");
}

#[test]
fn the_player_and_what_they_carry_stay_put() {
    let source = "room shed\n  north to yard\n  player\n    thing watch\n  thing lamp\nroom yard\n";
    let (game, said) = across(
        source,
        "wait",
        &[("  player\n    thing watch", "  thing watch"), ("room shed", "room attic\nroom shed")],
    );
    assert_eq!([holder(&game, "player"), holder(&game, "watch")], ["shed", "player"], "{said}");
    for new in [
        "  thing desk is fixed\n    thing lamp\n",
        "  thing lamp is hidden\n",
        "  thing bob is person\n    thing lamp is wearable, worn\n",
    ] {
        let (mut game, _) = across(source, "take lamp", &[("  thing lamp\n", new)]);
        assert!(!say(&mut game, "i").contains("wear"), "{new}");
        assert_eq!(say(&mut game, "drop lamp"), "You drop the lamp.", "{new}");
    }
}

#[test]
fn a_state_follows_its_word_or_says_that_it_cannot() {
    let source = "state sky: \"dry\", \"wet\"\nroom shed\n  thing flask\n    state level: \"full\", \"empty\"\n\
        instead jump\n  now flask.level = \"empty\"\n  now sky = \"wet\"\ninstead listen: \"{flask.level} {sky}\"";
    let both = |old, new| [(old, new), (old, new)];
    let (mut game, said) = across(source, "jump", &[both("empty", "drained"), both("wet", "rainy")].concat());
    assert!(say(&mut game, "listen") == "drained rainy" && !said.contains("carried over"), "{said}");
    let (mut game, _) = across(source, "jump", &[("level", "fill"); 3]);
    assert_eq!(say(&mut game, "listen"), "empty wet");
    let (mut game, said) = across(source, "jump", &[("\"wet\"", "\"snowy\", \"foggy\""), ("\"wet\"", "\"foggy\"")]);
    assert_has(&said, "carried over: sky");
    assert_eq!(say(&mut game, "listen"), "empty dry");
}

#[test]
fn what_an_edit_makes_impossible_is_mended_and_named() {
    let source = "room shed\n  thing box is container, enterable\n  thing tin is container, openable\n  thing coin\n  thing hat is wearable\n";
    for (lines, old, new, thing, place, named) in [
        ("put coin in box", "box is container, enterable", "box", "coin", "shed", "coin"),
        ("take box|put coin in box", "  thing box is container, enterable\n", "", "coin", "player", "box"),
        ("enter box", ", enterable", "", "player", "shed", "player"),
        ("take coin", "thing coin", "thing coin is fixed", "coin", "shed", "coin"),
        ("wear hat", " is wearable", "", "hat", "player", "hat.worn"),
        ("take coin", "  thing coin\n  thing hat is wearable\n", "  thing hat\nroom coin\n", "coin", "", "coin"),
    ] {
        let (game, said) = across(source, lines, &[(old, new)]);
        assert_eq!(holder(&game, thing), place, "{new}");
        assert_has(&said, &format!("carried over: {named}"));
    }
    let (mut game, _) = across(source, "put coin in box", &[("enterable", "openable, lockable, locked")]);
    assert_has(&say(&mut game, "take coin"), "You take the coin");
}

#[test]
fn a_thing_that_is_now_fixed_goes_back_unless_the_story_moves_it() {
    let source =
        "room shed\n  north to yard\n  thing vase\n  thing urn\n    instead rub: move this to yard\nroom yard\n";
    let lines = "rub urn|take vase|north|drop vase";
    let (game, said) = across(source, lines, &[("vase", "vase is fixed"), ("urn", "urn is fixed")]);
    assert_eq!([holder(&game, "vase"), holder(&game, "urn")], ["shed", "yard"]);
    assert_has(&said, "carried over: vase.");
    let backdrop = [("  thing vase\n", ""), ("room yard", "thing vase is scenery\n  found_in shed, yard\nroom yard")];
    for lines in [lines, "take vase|north"] {
        let (mut game, _) = across(source, lines, &backdrop);
        ["x vase", "south|x vase"].iter().for_each(|line| assert_has(&say(&mut game, line), "nothing special"));
    }
    assert_eq!(holder(&across(source, "take vase|north", &[("vase", "vase is person")]).0, "vase"), "shed");
}

#[test]
fn a_timer_that_is_gone_is_named_as_its_author_named_it() {
    let source = "room shed\ntimer fuse\n  \"Bang.\"\ninstead jump: start fuse in 3";
    assert_has(&across(source, "jump", &[("fuse", "wick"); 2]).1, "carried over: fuse.");
}

#[test]
fn containers_may_swap_their_nesting() {
    let source = "room shed\n  thing box is container\n    thing bag is container\n";
    let swapped = ("box is container\n    thing bag", "bag is container\n    thing box");
    let (game, _) = across(source, "take bag|drop bag|put box in bag", &[swapped]);
    assert_eq!([holder(&game, "box"), holder(&game, "bag")], ["bag", "shed"]);
    let (game, _) = across(source, "take bag|put bag in box", &[swapped]);
    assert_eq!([holder(&game, "bag"), holder(&game, "box")], ["box", "shed"]);
}

#[test]
fn renamed_names_carry_over_and_the_old_ones_can_be_used_again() {
    let source = "var rings = 0\nkind moth is thing\nroom shed\n  thing lamp\n  thing red_ball\n  thing blue_ball\n\
        instead jump\n  now rings += 1\n  move create moth to player\ninstead listen: \"{rings}\"\n";
    let edited = source
        .replace("lamp", "torch")
        .replace("rings", "peals")
        .replace("moth", "fly")
        .replace("shed", "barn")
        .replace("red_ball", "pink_ball")
        .replace("  thing torch", "  thing lamp\n  thing torch")
        + "renamed lamp to light\nrenamed light to torch\nrenamed rings to peals\nrenamed moth to fly\n\
           renamed shed to barn\nrenamed red_ball to pink_ball\n";
    let (mut game, said) = across(source, "take lamp|jump|take ball", &[(source, &edited)]);
    assert!(!said.contains("carried over"), "{said}");
    say(&mut game, "1");
    let places = |game: &Game| ["torch", "fly@1", "pink_ball", "lamp"].map(|thing| holder(game, thing));
    assert_eq!(places(&game), ["player", "player", "player", "barn"]);
    assert_eq!(say(&mut game, "listen"), "1");
    say(&mut game, "drop torch|take lamp");
    game.restore(&game.save()).unwrap();
    assert_eq!(places(&game), ["barn", "player", "player", "player"]);

    let error = prithee::Story::from_source("room shed\n  thing lantern\nrenamed lamp to lantren\n").unwrap_err();
    assert_has(&error.to_string(), "did you mean `lantern`?");
}

#[test]
fn a_game_is_given_what_the_story_now_does_at_its_start() {
    let source = "var luck = 0\nvar once = 0\nroom shed\n  north to yard\n  thing lamp\nroom yard\n\
        on start\n  now once += 1\n  if random(1, 2) = 1\n    now luck = 1\ninstead listen: \"{once} {luck}\"\n";
    let added = "var code = 0\nthing key\nscene storm\ninstead jump when during storm: \"Wet, {code}.\"\n\
        on start\n  now code = random(7, 7)\n  move key to yard\n  move lamp to yard\n  move player to yard\non start";
    let (mut game, _) = across(source, "take lamp", &[("on start", added)]);
    assert_eq!(["key", "lamp", "player"].map(|thing| holder(&game, thing)), ["yard", "player", "shed"]);
    assert_eq!(say(&mut game, "jump"), "Wet, 7.");

    let story = story(source);
    for seed in 0..8 {
        let mut game = Game::new(&story, seed);
        game.reseed(seed + 100);
        let (save, before) = (game.save(), say(&mut game, "listen"));
        game.restore(&save).unwrap();
        assert_eq!(say(&mut game, "listen"), before, "seed {seed}");
    }
}

#[test]
fn a_holder_that_has_shrunk_gives_up_what_it_has_no_room_for() {
    let source = "room shed\n  thing box is container\n    capacity = 3\n  thing cup\n  thing pen\n  thing coin\n";
    let in_box = |game: &Game| ["cup", "pen", "coin"].iter().filter(|thing| holder(game, thing) == "box").count();
    let (game, said) = across(source, "put cup, pen and coin in box", &[("= 3", "= 2")]);
    assert_eq!((in_box(&game), holder(&game, "coin")), (2, "shed".into()));
    assert_has(&said, "carried over: coin");
    let forced = format!("{source}instead jump\n  now box.capacity = 1\n");
    assert_eq!(in_box(&across(&forced, "put cup, pen and coin in box|jump", &[]).0), 3);
}

//! Variables that outlast a game, and events that come by the clock.

use std::sync::atomic::Ordering::Relaxed;

use prithee::Game;
use prithee::keeping::{self, Played, PlayerInput, Replay, transcript_move, transcript_start};

use crate::support::{Disk, assert_has, say, story};

const BADGES: &str = r#"
story "Badges"
lasting var badges: list of text
lasting var taken: list of thing
lasting var tally: map of text to number
lasting var plays = 0
kind pebble is thing
room hall
  thing lamp
on start
  now plays += 1
  "Play {plays}."
action earn
  grammar "earn <name: text>"
  do
    now badges += name
    now tally[name] = turn_count
    now taken += [lamp, create pebble]
  report "Earned."
action badges
  grammar "badges"
  meta
  report "Badges: {joined(sorted(badges), " ")}; {count(tally)} in {plays}."
instead examine lamp: "{count(taken)} taken."
"#;

const DRIPS: &str = r#"
story "Drips"
var drips = 0
var seconds = 1
room hall
  on start: start drip in 1.5 seconds
  instead jump: start fuse in 2 * seconds seconds
  instead sing: start fuse in 0 + seconds
  instead sleep: stop fuse
  instead listen: start broken in 1 second
timer drip
  now drips += 1
  "Drip {drips}, {random(1, 1000)}."
  start drip in 1.5 seconds
timer fuse: lose "Bang."
timer broken: now drips = drips / (drips - drips)
"#;

#[test]
fn they_survive_undo_restore_restart_and_a_new_sitting() {
    let (disk, story) = (Disk::new(), story(BADGES));
    let mut game = disk.window(&story);
    assert_eq!(say(&mut game, "save|earn a|undo|badges"), "Badges: a; 1 in 1.");
    assert_eq!(say(&mut game, "x lamp"), "1 taken.", "a thing made in play does not outlast its game");
    assert_eq!(say(&mut game, "earn b|restore game|badges"), "Badges: a b; 2 in 1.");
    assert_has(&say(&mut game, "restart|yes"), "Play 2.");
    let mut later = disk.window(&story);
    assert_has(&later.last_turn().text(), "Play 3.");
    assert_eq!(say(&mut later, "badges"), "Badges: a b; 2 in 3.");
}

#[test]
fn two_games_keep_each_others_entries_even_after_the_store_was_full() {
    let (disk, story) = (Disk::new(), story(BADGES));
    let (mut one, mut other) = (disk.window(&story), disk.window(&story));
    say(&mut one, "earn a");
    disk.room.store(0, Relaxed);
    say(&mut other, "earn b");
    assert!(keeping::is_losing(&other));
    disk.room.store(usize::MAX, Relaxed);
    say(&mut one, "earn c");
    for game in [&mut other, &mut one] {
        assert_eq!(say(game, "badges"), "Badges: a b c; 3 in 2.");
        assert!(!keeping::is_losing(game));
    }
}

#[test]
fn a_damaged_file_is_left_alone_and_costs_no_game() {
    let (disk, story) = (Disk::new(), story(BADGES));
    say(&mut disk.window(&story), "earn a|take lamp");
    let key = disk.memory.texts().keys().find(|key| key.ends_with("/lasting.json")).unwrap().clone();
    disk.memory.texts().insert(key.clone(), "{\"prithee_las".into());
    assert_has(&say(&mut disk.resumed(&story), "earn b|i"), "lamp");
    assert_eq!(say(&mut disk.window(&story), "badges"), "Badges: b; 1 in 2.");
    assert_eq!(disk.memory.texts()[&key], "{\"prithee_las");
}

#[test]
fn the_first_format_is_read_after_an_edit() {
    let edited = story(&(BADGES.replace("plays", "games") + "renamed plays to games\n"));
    let disk = Disk::new();
    say(&mut disk.window(&story(BADGES)), "earn z");
    let mut texts = disk.memory.texts();
    let text = texts.iter_mut().find(|(key, _)| key.ends_with("/lasting.json")).unwrap().1;
    let owner = serde_json::from_str::<serde_json::Value>(text).unwrap()["story"].to_string();
    let values = r#"{"badges":{"list":[{"text":"old"}]},"plays":{"number":6},"tally":{"truth":true}}"#;
    *text = format!(r#"{{"prithee_lasting":1,"story":{owner},"values":{values}}}"#);
    drop(texts);
    assert_eq!(say(&mut disk.window(&edited), "badges"), "Badges: old; 0 in 7.");
}

/// Plays the moves, with `between` before each, and sees that the transcript gives the same game.
fn assert_replays(game: &mut Game, source: &str, moves: &[PlayerInput], mut between: impl FnMut()) {
    let mut text = transcript_start(game.last_turn(), None, None);
    for made in moves {
        between();
        let Played::Made(typed) = keeping::play(game, made) else { panic!("{made:?} was not made") };
        text += &transcript_move(game.last_turn(), typed.as_deref());
    }
    let again = Replay::of(&story(source), &text, None, &mut |_, _| {}).unwrap().game;
    assert_eq!((again.lasting(), again.save()), (game.lasting(), game.save()), "{text}");
}

#[test]
fn a_transcript_holds_what_had_lasted_and_what_another_game_changed() {
    let (disk, story) = (Disk::new(), story(BADGES));
    let mut other = disk.window(&story);
    say(&mut other, "earn a");
    let moves = ["earn b", "badges", "x lamp"].map(|line| PlayerInput::Input(line.into()));
    assert_replays(&mut disk.window(&story), BADGES, &moves, || {});
    assert_replays(&mut disk.window(&story), BADGES, &moves, || drop(say(&mut other, "earn c")));
}

#[test]
fn a_transcript_holds_the_time_that_passed() {
    let jump = PlayerInput::Input("jump".into());
    let moves = [
        PlayerInput::Elapse(700),
        jump,
        PlayerInput::Elapse(800),
        PlayerInput::Input("sleep".into()),
        PlayerInput::Elapse(4000),
    ];
    assert_replays(&mut Disk::new().window(&story(DRIPS)), DRIPS, &moves, || {});
}

#[test]
fn events_come_in_order_however_the_time_is_reported() {
    let (mut whole, mut parts) = (Game::new(&story(DRIPS), 0), Game::new(&story(DRIPS), 0));
    for game in [&mut whole, &mut parts] {
        assert_eq!(game.elapse(1499).text(), "");
        assert_eq!(game.input("jump").due_in(), Some(1));
    }
    let text = whole.elapse(10_000).text();
    let texts: Vec<_> = (0..40).map(|_| parts.elapse(250).text()).filter(|text| !text.is_empty()).collect();
    assert_eq!(text, texts.join("\n\n"));
    assert!(text.contains("Drip 2") && text.contains("Bang.") && !text.contains("Drip 3"), "{text}");
    assert_eq!((whole.last_turn().due_in(), whole.last_turn().status().turns), (None, 1));
}

#[test]
fn the_time_left_is_saved_and_undone_and_stands_still_for_the_games_own_questions() {
    let mut game = Game::new(&story(DRIPS), 0);
    game.elapse(500);
    game.input("wait");
    assert_eq!(game.elapse(1100).due_in(), Some(1400));
    let save = game.save();
    assert_eq!(game.input("undo").due_in(), Some(1000));
    assert_has(&game.elapse(1000).text(), "Drip 1");
    assert_eq!(game.restore(&save).unwrap().due_in(), Some(1400));
    assert_eq!(game.input("quit").due_in(), None);
    assert_eq!(game.elapse(5000).text(), "");
    assert_eq!(game.input("no").due_in(), Some(1400));
}

#[test]
fn a_timer_counts_either_turns_or_seconds_and_stops_if_it_breaks_down() {
    let mut game = Game::new(&story(DRIPS), 0);
    game.input("jump. wait. wait. wait. sing");
    assert!(!game.elapse(9000).text().contains("Bang."));
    assert_has(&game.input("wait").text(), "Bang.");
    game.input("undo. undo. listen");
    let faults = |turn: prithee::Turn| turn.events().filter(|it| matches!(it, prithee::Event::Fault { .. })).count();
    assert_eq!(faults(game.elapse(u64::MAX)), 1);
}

#[test]
fn a_story_has_a_prompt_only_if_it_replaces_the_librarys() {
    assert_eq!(Game::new(&story(DRIPS), 0).last_turn().prompt(), None);
    let mut game =
        Game::new(&story(&format!("{DRIPS}replace function prompt() gives text = \"{{drips}} drips>\"\n")), 0);
    assert_eq!(game.elapse(3000).prompt().as_deref(), Some("2 drips>"));
    assert!(game.input("wait").spoken().ends_with("\n2 drips"));
    let reply = prithee::protocol::respond(&mut game, br#"{"elapse": 1600}"#);
    assert_has(&reply, r#""prompt":"3 drips>","due_ms":1400"#);
}

#[test]
fn a_story_that_takes_back_its_ending_goes_on_in_its_autosave_with_its_clock() {
    let again = "action again_please\n  grammar \"amend\"\n  meta\n  do: resume_story()\n  report \"Amended.\"\n";
    let at_once = "replace function announce_ending()\n  resume_story()\n  \"Amended.\"\n";
    for (rule, lines) in [(again, "touch me|amend"), (at_once, "touch me")] {
        let (disk, story) = (Disk::new(), story(&format!("{DRIPS}instead touch: win \"Done.\"\n{rule}")));
        let mut game = disk.window(&story);
        assert_has(&say(&mut game, lines), "Amended.");
        assert!(!game.last_turn().events().any(|event| matches!(event, prithee::Event::Ended { .. })));
        let mut later = disk.resumed(&story);
        assert_eq!((later.last_turn().status().ending, later.last_turn().due_in()), (None, Some(1500)));
        assert_has(&say(&mut later, "wait"), "Time passes");
    }
}

//! RegTest scripts, transcripts, recording and coverage.

use prithee::{Game, Story};
use prithee_tools::testing::{Format, Input, Recorder, RegTestScript, Setup, TestRunner, Transcript};

const HALL: &str = r#"story "Hall"
  max_score 3
question hurry: yes_no "Well?"
  timeout 5
  on timeout: "Too late."
room hall
  "Echo, echo, echo."
  thing hat
    "{if hat is worn}Jaunty.{else}Limp.{end}"
    after take: "A moth leaves."
    after drop: "It wilts."
  thing sign
    "> Exit{line}* Star{line}/Slash{line}!Bang"
  instead wait: ask hurry
  instead jump: "{1 / turn_count}"
  instead sing: "{random(1, 1000000)}"
every turn when hat in player: "It itches."
"#;

fn hall() -> Story {
    Story::from_source(HALL).unwrap()
}

/// Each failure of the script's last test, as "line: reason".
fn failures(script: &str) -> Vec<String> {
    let script = RegTestScript::parse(script).unwrap();
    let failures = TestRunner::new(&hall()).run(&script, script.tests.last().unwrap());
    failures.iter().map(|it| format!("{}: {}", it.line.unwrap(), it.reason)).collect()
}

#[test]
fn each_sort_of_check_can_pass_and_fail() {
    let pairs = [
        ("Echo, echo", "ECHO"),
        ("/^E.*o\\.$", "/^echo"),
        ("/(?<=, )(echo), \\1", "/Hall.*\\s*Echo"),
        ("{count=2} echo", "{count=3} echo"),
        ("!{count=0} lamp", "{count=0} lamp"),
        ("!lamp", "!echo"),
        ("{invert} /l.mp", "{invert}/e.ho"),
        ("!{count=3} echo", "! {count=2} echo"),
        ("{status} Score: 0 of 3", "{status} Echo"),
        ("{vital}{status}!Echo", "!{status} Turns: 0"),
    ];
    for (passing, failing) in pairs {
        let found = failures(&format!("* a\n{passing}\n{failing}"));
        assert!(matches!(&found[..], [only] if only.starts_with("3: ") && only.ends_with(failing)), "{found:?}");
    }
}

#[test]
fn only_a_vital_check_stops_a_test() {
    assert_eq!(failures("* a\none\n{vital} two\nthree"), ["2: not found: one", "3: not found: {vital} two"]);
}

#[test]
fn an_included_test_brings_its_checks_but_not_those_of_its_opening() {
    let script = "* _hat\nnever\n> take hat\nmissing\n* a\n>{include} _hat\n> i\nhat";
    assert_eq!(failures(script), ["4: not found: missing"]);
}

#[test]
fn precommands_follow_the_checks_of_the_opening() {
    assert_eq!(failures("** game: x\n** pre: take hat\n* a\nEcho\n> drop hat\nIt wilts."), [""; 0]);
    assert_eq!(failures("** precommand: {include} a\n* a\n> x hat\nLimp"), [""; 0]);
}

#[test]
fn tests_can_time_out_save_and_cheat() {
    let script = "* a\n> wait\n>{timer}\nToo late.\n> save\n> /fetch hat\n> i\nhat\n> restore\n> i\n!hat";
    assert_eq!(failures(script), [""; 0]);
}

#[test]
fn an_input_that_cannot_be_played_fails_without_any_check() {
    assert_eq!(
        failures("* a\n> jump\n> look\nnever"),
        ["2: the story broke down at main.story:15: this divides by zero"]
    );
    assert!(failures("* a\n>{timer}")[0].contains("no question is open"));
    assert!(failures("* a\n> /goto hll")[0].contains("did you mean `hall`?"));
    assert_eq!(failures("* a\n> quit\n> yes\n> look"), ["4: the player has quit"]);
}

#[test]
fn a_faulty_script_is_refused_with_its_line() {
    let doubling: String = (0..30).map(|n| format!("* t{}\n>{{include}} t{n}\n>{{include}} t{n}\n", n + 1)).collect();
    let cases = [
        ("> look", "line 1: this line is in no test"),
        ("* a\n* a", "line 2: there is already"),
        ("*", "line 1: a test needs a name"),
        ("* a\n>{include} b", "line 2: there is no test called `b`"),
        ("* a\n>{include} b\n* b\n>{include} a", "line 4: `a` includes itself"),
        ("* a\n/(", "line 2: this is no regular expression"),
        ("* a\n{count=x} y", "line 2: `x` is not a count"),
        ("* a\n{loud} y", "line 2: `{loud}` is none of"),
        ("* a\n!{hyperlink=1} y", "line 2: `{hyperlink=1}` is no check"),
        ("* a\n!{Status} y", "line 2: `{Status}` is no check"),
        ("* a\n>{char} yes", "line 2: `yes` is no key"),
        ("* a\n!", "line 2: this check has no text"),
        ("* a\n>{hyperlink} 1", "line 2: a story takes no"),
        ("** colour: red", "line 1: `colour` is not an option"),
        ("** set: learning=maybe", "line 1: "),
        (&format!("* t0\n> look\n{doubling}"), "comes to more than"),
        (&(0..1100).map(|n| format!("* t{n}\n>{{include}} t{}\n", n + 1)).collect::<String>(), "1000 levels"),
    ];
    for (script, message) in cases {
        let error = RegTestScript::parse(script).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn helpers_run_only_when_they_are_named() {
    let script = RegTestScript::parse("* win\n* -setup\n* _more\n* a.b").unwrap();
    let picked =
        |pattern| script.tests.iter().filter(|it| it.is_picked_by(pattern)).map(|it| &it.name[..]).collect::<Vec<_>>();
    assert_eq!(
        [picked("*"), picked("-s*"), picked("w?n"), picked("w.n")],
        [&["win", "a.b"][..], &["-setup"], &["win"], &[]]
    );
}

fn recorded(format: Format) -> String {
    let (mut game, mut written) = (Game::new(&hall(), 7), Vec::new());
    let setup = Setup { seed: 7, ..Setup::default() };
    let mut recorder = Recorder::new(format, "_mine", &setup, game.last_turn(), &mut written).unwrap();
    for line in ["x sign", "", "{timer}", "sing", "wait"] {
        recorder.turn(&Input::Line(line.into()), game.input(line)).unwrap();
    }
    let query = game.query().unwrap().id;
    recorder.turn(&Input::Timer, game.timeout(query).unwrap()).unwrap();
    String::from_utf8(written).unwrap()
}

#[test]
fn recorded_play_passes_as_a_test_until_something_changes() {
    let script = recorded(Format::RegTest);
    assert!(script.contains("\n* mine\n") && script.contains("{count=1} * Star"), "{script}");
    assert_eq!(failures(&script), [""; 0]);
    assert_eq!(failures(&script.replace("seed: 7", "seed: 8")).len(), 1);

    let transcript = recorded(Format::Transcript);
    let replay = |text: &str| TestRunner::new(&hall()).replay(&Transcript::parse(text).unwrap()).unwrap();
    assert_eq!(replay(&transcript).diff, None);
    let changed = replay(&transcript.replace("Too late.", "Too soon."));
    assert!(changed.diff.as_ref().unwrap().contains("after >{timer}\n"), "{changed:?}");
    assert!(changed.diff.unwrap().ends_with("- Too soon.\n+ Too late.\n"));
    assert_eq!(changed.text, transcript);
}

#[test]
fn coverage_names_the_rules_and_prose_that_no_test_reached() {
    let script = RegTestScript::parse("* a\n> x hat\n> x sign\n> wait\n>{timer}\n* b\n> sing\n> take hat").unwrap();
    let runner = TestRunner::new(&hall());
    let missed = |tests: usize| {
        assert_eq!(runner.run(&script, &script.tests[tests]), []);
        let coverage = runner.coverage();
        let all = coverage.rules.unreached.iter().chain(&coverage.prose.unreached);
        all.map(|it| format!("{} {}", it.place.trim_start_matches("main.story:"), it.words)).collect::<Vec<_>>()
    };
    assert!(missed(0).contains(&"17 every turn when hat in player: \"It itches.\"".into()));
    let rest = ["11 after drop: \"It wilts.\"", "15 instead jump: \"{1 / turn_count}\"", "9 Jaunty.", "11 It wilts."];
    assert_eq!(missed(1), rest);
}

#[test]
fn the_same_words_elsewhere_are_not_reached_by_showing_them_here() {
    let story = Story::from_source("room a\n  \"A maze.\"\n  east to b\nroom b\n  \"A maze.\"").unwrap();
    let (script, runner) = (RegTestScript::parse("* stay\n* go\n> east").unwrap(), TestRunner::new(&story));
    let missed = |test| runner.run(&script, test).len() + runner.coverage().prose.unreached.len();
    assert_eq!(script.tests.iter().map(missed).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_non_breaking_space_is_a_space_on_either_side() {
    let story = Story::from_source("room a\n  \"Ten\\\u{A0}past two.\"").unwrap();
    let script = RegTestScript::parse("* a\nTen past\u{A0}two.\nTen\u{A0}past").unwrap();
    assert_eq!(TestRunner::new(&story).run(&script, &script.tests[0]), []);
}

#[test]
fn no_test_minds_what_a_word_processor_does_to_it() {
    let story = Story::from_source(
        "room a\n  thing x \"red box\"\n  thing y \"blue box\"\ninstead wait\n  | \"It's... ‘late’.\"",
    )
    .unwrap();
    let script = RegTestScript::parse("* a\n\t>\u{A0}wait\n“It’s… 'late'.”\n/^„It’s… \n!/^“It’s……").unwrap();
    assert_eq!(TestRunner::new(&story).run(&script, &script.tests[0]), []);

    let replay = |text: &str| TestRunner::new(&story).replay(&Transcript::parse(text).unwrap()).unwrap();
    let written = replay("> wait\n> take box").text;
    assert!(written.contains("\"It's... ‘late’.\"\n") && written.contains("\n  1. "), "{written}");
    let retyped = written.replace("\"It's...", "“It’s…").replace("\n  ", "\n\t").replace(' ', "\u{A0}");
    assert_eq!(replay(&retyped).diff, None);
    assert!(replay(&retyped.replace("late", "Late")).diff.is_some());
}

#[test]
fn a_text_that_was_never_shown_is_listed_once() {
    let story = Story::from_source("room a\ninstead wait: \"A cup{if true}, cracked{else}, whole{end}.\"").unwrap();
    let prose = TestRunner::new(&story).coverage().prose;
    assert_eq!((prose.total, prose.reached, prose.unreached.len()), (3, 0, 1));
}

//! Where RegTest's original runner, and the Python that it is written in, decide what a script means.

use prithee::Story;
use prithee_tools::testing::{RegTestScript, TestRunner};

const STUDY: &str = r#"question sure: yes_no "Sure?"
  on yes: "Agreed."
  on cancel: "Dropped."
question name: free_text "Who?"
  on answer: "Hello, {answer}."
room study
  thing lamp
  instead wait: ask sure
  instead sleep: ask name
  instead jump: win "You fly."
  instead sing: "“Ten\ past…” <a> [b] İı x aa é² a&b"
"#;

fn study() -> Story {
    Story::from_source(&STUDY.replace("\\ ", "\\\u{A0}")).unwrap()
}

fn failures(story: &Story, script: &str) -> Vec<String> {
    let script = RegTestScript::parse(script).unwrap();
    TestRunner::new(story).run(&script, script.tests.last().unwrap()).into_iter().map(|it| it.reason).collect()
}

#[track_caller]
fn assert_passes(script: &str) {
    assert_eq!(failures(&study(), script), [""; 0]);
}

fn warned_lines(script: &str) -> Vec<usize> {
    RegTestScript::parse(script).unwrap().warnings.iter().map(|warning| warning.line).collect()
}

#[test]
fn a_starred_line_with_no_colon_is_skipped() {
    let script = "*****\n** Part one\n** seed 7\n* a\n> jump\nYou fly.\n    *** The End ***";
    assert_passes(script);
    assert_eq!(warned_lines(script), [3, 7]);
}

#[test]
fn checks_directly_after_an_include_are_ignored_with_a_warning() {
    let script = "* _take\n> take lamp\n* a\n>{include} _take\nnever\n!lamp\n> i\nmissing";
    assert_eq!(failures(&study(), script), ["not found: missing"]);
    assert_eq!(warned_lines(script), [5, 6]);
}

#[test]
fn a_key_is_given_as_itself_or_by_its_code_or_name() {
    assert_passes(
        &["y", "121", "0x79", "0X59"]
            .iter()
            .fold("* a".into(), |script: String, key| script + &format!("\n> wait\n>{{char}} {key}\nAgreed.")),
    );
    assert_passes("* a\n> wait\n>{char} Escape\nDropped.\n> sleep\n>{char} 7\nHello, 7.");
    assert_passes("* a\n>{char}\nType a command\n>{char} space\nType a command\n>{char} up\nType a command");
}

#[test]
fn tests_are_picked_as_fnmatch_picks_them() {
    let script = RegTestScript::parse("* t1\n* t2\n* tx\n* t]\n* t[\n* t^\n* t-").unwrap();
    for (pattern, names) in [
        ("t[0-9]", "t1 t2"),
        ("t[!0-9]", "tx t] t[ t^ t-"),
        ("t[]x]", "tx t]"),
        ("t[^1]", "t1 t^"),
        ("t[1-]", "t1 t-"),
        ("t[", "t["),
        ("t[9-0]", ""),
    ] {
        let picked: Vec<_> = script.tests.iter().filter(|it| it.is_picked_by(pattern)).map(|it| &it.name[..]).collect();
        assert_eq!(picked.join(" "), names, "{pattern}");
    }
}

#[test]
fn a_pattern_means_what_it_does_in_python_and_its_negation_the_opposite() {
    let found = [
        r"\u201c",
        r"[\u2018-\u201f]",
        r"[^\x00-\x7f]T",
        r"n\xa0p",
        r"\240",
        r"\u2026",
        r"t.”",
        r"\<a\>",
        r"b\Z",
        r"^“T{,1}en",
        r"[[]b]",
        r"[]]",
        r"a[a&&b]b",
        r" \w\w a&",
        r"\bé²\b",
        r"(?P<n>a)(?P=n)",
        r"(?P<n>a)\1",
        r"(?x) T e n  # note",
        r"(?i)(A)\1",
        r"T(?#note)en",
        r"(?a)\Wa&",
        r"(?i:TEN)\s",
        r"(?i)] i[a-z] x",
    ];
    let absent = [r"\x22", r"\<T", r"^[[:alpha:]]", r"a{ 1}", r"(?a)\w\w a&", r"é\b", r"(?i:t)EN", r"a++a é", "] i"];
    let story = study();
    for (patterns, passing, failing) in [(&found[..], "", "!"), (&absent, "!", "")] {
        let script = |sign| patterns.iter().fold("* a\n> sing".to_owned(), |all, it| format!("{all}\n{sign}/{it}"));
        assert_eq!(failures(&story, &script(passing)), [""; 0]);
        assert_eq!(failures(&story, &script(failing)).len(), patterns.len());
    }
}

#[test]
fn a_pattern_that_python_lacks_or_that_is_not_translated_is_refused() {
    let deep = "(".repeat(10_000);
    for pattern in [
        r"\p{L}",
        r"\h",
        r"\x{41}",
        r"\N{EM DASH}",
        "(?<n>a)",
        "a(?i)b",
        "(?U)a",
        "(a)(?(1)b)",
        r"\1(a)",
        "a**",
        "[z-a]",
        "(?<=a+)b",
        &deep,
    ] {
        let error = RegTestScript::parse(&format!("* a\n!/{pattern}")).unwrap_err();
        assert!(error.line == 2 && error.reason.contains("regular expression"), "{error}");
    }
}

#[test]
fn no_negated_check_passes_under_a_class_of_checks_that_is_not_run() {
    let found = failures(&study(), "** checkclass: mine.py\n* a\nStudy\n!~Study");
    assert_eq!(found, ["cannot be judged without the Python that line 1 names: !~Study"]);
}

#[test]
fn a_testers_remark_is_not_obeyed_and_disturbs_nothing() {
    for remark in ["* take lamp", "*take lamp", "*", "# take lamp", "; take lamp", "! take lamp", "{line} // take lamp"]
    {
        assert_passes(&format!("* a\n>{remark}\nNoted.\n{{status}} Turns: 0\n> i\n!lamp"));
    }
    assert_passes("* a\n> wait\n> * no, surely\nNoted.\nSure?\n> yes\nAgreed.");
    assert_passes("* a\n> sleep\n> * odd\nNoted.\n> #1 fan\nHello, #1 fan.");
    assert_passes("* a\n> take lamp\n> * heavy\n> undo\n> i\n!lamp\n> sing\n> * nice\n> again\nTen");
}

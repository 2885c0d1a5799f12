//! Each case in `cases/` is a tiny story. A line that must be reported ends in `#~ code | message | suggestion`, where
//! the last two are parts of the wording and may be left out. No other line may be reported.

use prithee_compiler::{Diagnostic, Severity, SourceFile, compile};

use crate::play::compiled;

fn is_as_expected(diagnostic: &Diagnostic, line: usize, expectation: &str) -> bool {
    let mut parts = expectation.split('|').map(str::trim);
    diagnostic.line as usize == line
        && parts.next() == Some(diagnostic.code)
        && diagnostic.message.contains(parts.next().unwrap_or_default())
        && diagnostic.suggestion.as_deref().unwrap_or_default().contains(parts.next().unwrap_or_default())
}

fn run(cases: &str) {
    let mut faults = Vec::new();
    for case in cases.split("=== ").skip(1) {
        let (title, body) = case.split_once('\n').unwrap();
        let lines: Vec<_> = body.lines().map(|line| line.split_once(" #~ ").unwrap_or((line, ""))).collect();
        let source: String = lines.iter().flat_map(|(code, _)| [code, "\n"]).chain(["room somewhere"]).collect();
        let result = compiled(&source);
        let mut left = result.diagnostics;
        assert_eq!(result.story.is_none(), left.iter().any(|it| it.severity == Severity::Error), "{title}");
        for (line, (_, expectation)) in (1..).zip(lines).filter(|(_, (_, expectation))| !expectation.is_empty()) {
            match left.iter().position(|diagnostic| is_as_expected(diagnostic, line, expectation)) {
                Some(found) => _ = left.remove(found),
                None => faults.push(format!("{title}: line {line} did not give: {expectation}")),
            }
        }
        faults.extend(left.iter().map(|extra| format!("{title}: unexpected {extra}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn faults_of_syntax() {
    run(include_str!("cases/syntax.cases"));
}

#[test]
fn faults_in_the_world() {
    run(include_str!("cases/world.cases"));
}

#[test]
fn faults_in_code() {
    run(include_str!("cases/code.cases"));
}

#[test]
fn faults_in_data() {
    run(include_str!("cases/data.cases"));
}

#[test]
fn faults_in_dialogues() {
    run(include_str!("cases/dialogue.cases"));
}

#[test]
fn a_story_needs_a_room() {
    for result in [compiled(""), compiled("story \"A\"\nthing lamp"), compile(&[])] {
        assert_eq!(result.diagnostics.iter().map(|it| it.code).collect::<Vec<_>>(), ["no-rooms"]);
        assert!(result.diagnostics[0].to_string().contains("room shop"));
    }
}

#[test]
fn a_diagnostic_shows_its_line_and_serialises() {
    let diagnostic = compiled("room café\n  thing thé is contaner\n").diagnostics.remove(0);
    let shown = "error[unknown-name]: `contaner` is not the name of a trait or kind
 --> test.story:2:16
  |
2 |   thing thé is contaner
  |                ^^^^^^^^
  |
  = help: did you mean `container`?";
    assert_eq!(diagnostic.to_string(), shown);
    assert!(diagnostic.render(true).contains("\u{1b}["));
    let json = serde_json::json!({
        "code": "unknown-name", "severity": "error", "file": "test.story", "line": 2, "column": 16,
        "span": {"start": 27, "end": 35}, "message": diagnostic.message, "suggestion": "did you mean `container`?",
    });
    assert_eq!(serde_json::to_value(&diagnostic).unwrap(), json);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let file = SourceFile { name: "\u{1b}[2J.story".into(), text: "room a\n\u{1b}[31m \u{9b}x\u{7}\u{202e}\n".into() };
    let shown = compile(&[file]).diagnostics[0].to_string();
    assert!(shown.chars().all(|letter| letter == '\n' || !(letter.is_control() || letter == '\u{202e}')), "{shown:?}");
}

#[test]
fn a_duplicate_in_another_file_names_the_first() {
    let file = |name: &str| SourceFile { name: name.into(), text: "\nroom shop".into() };
    let diagnostic = compile(&[file("a.story"), file("b.story")]).diagnostics.remove(0);
    assert_eq!(diagnostic.file, "b.story");
    assert!(diagnostic.message.ends_with("on line 2 of a.story"), "{diagnostic}");
}

#[test]
fn no_name_title_or_pattern_holds_a_control_character() {
    let source = "story \"A\u{1b}[2J\"\nroom a \"B\u{9b}\\\u{7}\"\naction x\n  grammar \"frob\u{1b}c\"";
    let program = compiled(source).story.unwrap().program;
    let pattern = &program.actions.last().unwrap().grammar[0].text;
    let texts = [&program.about.title[..], &program.things[0].template.name.text, pattern];
    assert_eq!(texts, ["A\u{fffd}[2J", "B\u{fffd}\u{fffd}", "frob\u{fffd}c"]);
}

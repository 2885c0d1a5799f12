//! Mistakes that come from Inform, ink and Python. `cases/habits.cases` starts with a world that every case is added to.
//! The wrong line ends in `#> ` and the right one. If that ends in `…` it belongs elsewhere, and otherwise it must compile.

use crate::play::{compiled, story};

#[test]
fn each_mistake_gets_one_error_that_gives_the_right_line() {
    let (world, cases) = include_str!("cases/habits.cases").split_once("\n=== ").unwrap();
    let mut faults = Vec::new();
    for case in cases.split("\n\n=== ") {
        let (title, body) = case.split_once('\n').unwrap();
        let line = body.lines().find(|line| line.contains(" #> ")).unwrap();
        let (wrong, right) = line.split_once(" #> ").unwrap();
        let diagnostics = compiled(&format!("{world}{}", body.replace(line, wrong))).diagnostics;
        let help = format!("write `{}`", right.trim_end_matches(" …"));
        match &diagnostics[..] {
            [only] if only.suggestion.as_ref().is_some_and(|own| own.starts_with(&help)) => {}
            _ => {
                faults.push(format!("{title}: {}", diagnostics.iter().map(|it| format!("{it}\n")).collect::<String>()))
            }
        }
        if !right.ends_with('…') {
            let indent = &wrong[..wrong.len() - wrong.trim_start().len()];
            story(&format!("{world}{}", body.replace(line, &format!("{indent}{right}"))));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(cases.matches(" #> ").count() >= 50);
}

#[test]
fn the_authors_own_words_are_never_taken_for_a_mistake() {
    let diagnostics = compiled("room shop\ninstead wait: say totl + \"It is a box, and the lid == shut.\"").diagnostics;
    assert_eq!(
        diagnostics.iter().map(|it| &*it.message).collect::<Vec<_>>(),
        ["`totl` is not the name of a thing or value"]
    );
}

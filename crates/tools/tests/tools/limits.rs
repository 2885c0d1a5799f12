//! The deepest stories that the compiler allows, on the 1 MB stack of Windows and WebAssembly.

use prithee::{Game, Story};
use prithee_tools::testing::TestRunner;

fn nested(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|at| format!("{}{}\n", " ".repeat(at + 1), line(at))).collect()
}

#[test]
fn the_deepest_stories_fit_a_small_stack() {
    let sum = " + 1".repeat(195);
    let choices = |inner: &str| format!("\"{}{{{inner}}}{}\"", "{if true}*a **b ".repeat(32), "c** d*{end}".repeat(32));
    let values = [
        choices(&format!("{}1{sum}{}", "(".repeat(30), ")".repeat(30))),
        choices(&format!("{}1{sum}{}", "max(1, ".repeat(30), ")".repeat(30))),
        choices(&format!("player{}", ".key".repeat(199))),
        choices(&format!(
            "1 if {}player = player{} else 2",
            "any a in shop where ".repeat(28),
            " and true".repeat(150)
        )),
    ];
    let blocks = ["if true", "for a in shop"].map(|header| nested(99, |_| header.into()));
    let rules = values
        .iter()
        .flat_map(|it| blocks.iter().map(move |all| format!("instead wait\n{all}{}{it}", " ".repeat(100))));
    let things = nested(100, |at| format!("thing t{at} is container"));
    let source = format!("room shop\n{things}{}", rules.collect::<Vec<_>>().join("\n"));
    let use_all = move || {
        let story = Story::from_source(&source).unwrap_or_else(|error| panic!("{error}"));
        assert!(prithee_tools::warnings(&story).iter().all(|it| it.code == "dead-rule"));
        assert!(TestRunner::new(&story).coverage().prose.total > 0);
        assert!(!Game::new(&story, 0).input("wait").text().is_empty());
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(use_all).unwrap().join().unwrap();
}

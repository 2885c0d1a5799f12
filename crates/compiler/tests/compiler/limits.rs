//! No source makes the compiler panic, overflow its stack or run on.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::play::compiled;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|at| line(at) + "\n").collect()
}

#[test]
fn past_a_limit_comes_a_clear_refusal() {
    let rule = |code: String| format!("on start\n  {code}");
    for (source, words) in [
        (lines(300, |n| format!("{}thing t{n}", " ".repeat(n))), "more than 100 levels of nesting"),
        (rule("if true: ".repeat(5000) + "return"), "more than 100 levels of nesting"),
        (rule(format!("say {}1", "(".repeat(50_000))), "more than 32 levels of brackets"),
        (rule(format!("say {}true", "not ".repeat(50_000))), "more than 32 levels of brackets"),
        (rule(format!("say 1{}", " + 1".repeat(50_000))), "more than 200 operators"),
        (rule(format!("say player{}", ".key".repeat(50_000))), "more than 200 operators"),
        (rule(format!("\"{}\"", "{if true}".repeat(5000))), "more than 32 levels of choices"),
        (rule(format!("say \"{{1{0}}}\"{0}", " + 1".repeat(150))), "more than 200 operators"),
        (rule(format!("\"{0}{{\"{0}\"}}\"", "{if true}".repeat(20))), "more than 32 levels of choices"),
        (format!("var x: {}number", "list of ".repeat(500)), "more than 32 lists within lists"),
        (rule(format!("let x = [1]\n{}", "  let x = [x]\n".repeat(40))), "nested too deeply"),
        (rule("let x = 1\n  ".repeat(1001)), "more than 1000 local names"),
        (lines(500, |n| format!("kind k{n} is k{}", n + 1)) + "kind k500", "more than 100 levels of kinds"),
        (lines(500, |n| format!("kind k{n} is k{}", (n + 1) % 500)), "more than 100 levels of kinds"),
        (lines(101, |n| format!("thing t{n}\n  copies 10000")), "at most 1000000 things"),
        (format!("action a\n{}", lines(17, |n| format!("  slot s{n}"))), "at most 16 slots"),
        (format!("function f(\n{}): return", lines(17, |n| format!("  p{n},"))), "at most 16 parameters"),
        (rule(format!("message take_done(\n{}  )", lines(17, |n| format!("    a{n}: 1,")))), "at most 16 arguments"),
        (format!("thing t\n{}", lines(1001, |n| format!("  var v{n} = 1"))), "at most 1000 properties"),
        (format!("kind k\n{}", lines(251, |n| format!("  also \"n{n}\""))), "at most 250 names"),
        (format!("thing t \"{}\"", "word ".repeat(1000)), "4000 bytes"),
        (lines(200, |n| format!("direction d{n}")), "at most 200 directions"),
        ("replace take.x\n".repeat(2001), "at most 2000 parts"),
        (
            lines(600, |n| format!("room r{n}")) + "thing t\n  copies 10000\n  found_in room",
            "more than 5000000 entries",
        ),
        (format!("thing t\n  copies 10000\n{}", "  after take: return\n".repeat(600)), "more than 5000000 entries"),
        (format!("thing {}", "a".repeat(201)), "at most 200 characters"),
        (format!("thing t\n  copies 10000\n  state s: \"{}\"", "a".repeat(10_000)), "more than 5000000 entries"),
        (rule(format!("\"{}\"", "{«".repeat(50_000))), "never closed"),
        (
            lines(101, |n| format!("action a{n}\n  slot s{n}"))
                + "after any\n"
                + &lines(101, |n| format!("  say s{n}")),
            "100 slots",
        ),
        (format!("var x = [{}1]", "1,".repeat(100_000)), "at most 100000 items"),
        ("#".repeat(33 << 20), "larger than 32 MB"),
    ] {
        let diagnostics = compiled(&format!("room shop\n{source}")).diagnostics;
        assert!(diagnostics.first().is_some_and(|first| first.to_string().contains(words)), "{words}: {diagnostics:?}");
    }
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    assert_eq!(compiled(&lines(5000, |n| format!("room r{n}\n  north to nowhere{n}"))).diagnostics.len(), 100);
    assert_eq!(compiled(&"“a\n".repeat(20_000)).diagnostics.len(), 100);
}

const SAMPLES: [&str; 3] =
    [include_str!("cases/code.cases"), include_str!("cases/world.cases"), include_str!("cases/syntax.cases")];

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn mangled_stories_are_reported_or_compiled(case: Index, edits in prop::collection::vec(any::<(Index, Index)>(), 1..12)) {
        let cases: Vec<&str> = SAMPLES.iter().flat_map(|sample| sample.split("=== ")).collect();
        let code: String = case.get(&cases).lines().skip(1).flat_map(|line| [line.split("#~").next().unwrap(), "\n"]).collect();
        let source = format!("{code}room somewhere\n");
        let mut words: Vec<&str> = source.split_inclusive(|letter: char| !letter.is_alphanumeric()).collect();
        for (to, from) in edits {
            *to.get_mut(&mut words) = *from.get(&words);
        }
        let source = words.concat();
        let result = compiled(&source);
        prop_assert!(result.story.is_some() || !result.diagnostics.is_empty());
        for diagnostic in result.diagnostics.iter().filter(|diagnostic| diagnostic.file == "test.story") {
            prop_assert!(source.get(diagnostic.span.clone()).is_some() && diagnostic.to_string().contains(diagnostic.code));
        }
    }
}

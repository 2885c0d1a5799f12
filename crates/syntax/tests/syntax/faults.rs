//! What the tree keeps of a line with a fault, and what is expected at an editor's cursor.

use prithee_syntax::tree::{ExprKind, Item, Statement};
use prithee_syntax::{CURSOR, limits, parse};

#[test]
fn a_half_typed_line_keeps_its_block_and_has_one_error() {
    let source = "before\n  if lamp is \n    sya 1\n    win\n  else: lose\nvar x = 1";
    let module = parse(source);
    assert_eq!(module.errors.len(), 1);
    assert_eq!(module.broken, [module.items[0].span]);
    let Item::Rule(rule) = &module.items[0].kind else { panic!("{module:?}") };
    let Statement::If(branches) = &rule.body[0].kind else { panic!("{rule:?}") };
    assert!(matches!(&branches[0].0.as_ref().unwrap().kind, ExprKind::Is(_, name) if name.text.is_empty()));
    assert!(matches!(
        branches[0].1[..].iter().map(|it| &it.kind).collect::<Vec<_>>()[..],
        [Statement::Error, Statement::Win(_)]
    ));
    assert_eq!(branches.len(), 2);
}

#[test]
fn each_fault_is_reported_once_and_breaks_no_more_than_it_must() {
    for (source, code, broken) in [
        ("thing a is fixed scenery\n  also \"b\"", "expected", "scenery"),
        ("action a b c\n  meta", "expected", "b c"),
        ("rom a\n  thnig b\nroom c", "unknown-line", "rom a\n  thnig b"),
        ("on start\n  \"{a +} {b +}\" + +\n  win", "expected", "\"{a +} {b +}\" + +"),
        ("on start\n  fi a\n    win\n  else\n    lose", "unknown-line", "fi a\n    win"),
        ("on start\n  xs[1] = 2", "missing-now", "xs[1] = 2"),
        ("on start\n  say 7 % 2", "expected", "say 7 % 2"),
        ("on start\n  award 5\n    win", "bad-indent", "award 5\n    win"),
        ("table t(a, b)\n  1, 2\n  3 4\n  5, 6", "expected", "3 4"),
        ("unit u\n  clok", "unknown-line", "clok"),
        ("values heat", "expected", "values heat"),
        ("private use a", "expected", "private use a"),
        ("var a::b = 1\nextend a::b\nreplace function a::b() = 1", "bad-name", "var a::b = 1"),
    ] {
        let module = parse(source);
        assert_eq!(module.errors.iter().map(|error| error.code).collect::<Vec<_>>(), [code], "{source}");
        assert_eq!(module.broken.iter().map(|span| &source[span.range()]).collect::<Vec<_>>(), [broken]);
    }
}

#[test]
fn no_new_form_nests_without_bound() {
    for (start, step) in [
        ("var x = a", "[1]"),
        ("var x = a.b", "()"),
        ("on start: f()", "(1)"),
        ("on start: try a", "[1]"),
        ("var x = 1", " to 1"),
        ("var x = ", "[1: "),
        ("var x = ", "action a "),
        ("var x = ", "first a in "),
        ("var x: ", "map of a to "),
        ("var x: ", "function("),
    ] {
        let source = start.to_owned() + &step.repeat(limits::OPERATORS * 50);
        assert_eq!(parse(&source).errors.iter().map(|error| error.code).collect::<Vec<_>>(), ["too-deep"], "{step}");
    }
}

#[test]
fn the_words_that_could_stand_at_the_cursor_are_gathered() {
    for (typed, offered, withheld) in [
        ("^", "use private table before", "say"),
        ("private ^", "var record", "use"),
        ("table t ^", "of", "is"),
        ("unit u\n  ^", "also clock", "var"),
        ("var x: ^", "list map row function", "not"),
        ("var x: map of a ^", "to", "is"),
        ("room a\n  ^", "thing topic after on", "say"),
        ("room a\n  north ^", "to", "say"),
        ("room a\n  north to b ^", "through one_way when", "to"),
        ("room a\n  topic t\n    ^", "var say", "thing"),
        ("room a\n  topic t\n    win\n    ^", "say", "var"),
        ("before take ^", "or any by during when", "is"),
        ("before\n  ^", "if now", "room"),
        ("on start: say ^", "not every first action", "and"),
        ("on start: say 3 ^", "to mod and if", "by"),
        ("on start: say 1 to 3 ^", "by", "where"),
        ("on start: say a is ^", "not", "every"),
        ("on start: move a ^", "to", "and"),
        ("on start: try take ^", "quietly by", "where"),
        ("on start: for c in every coin ^", "where order", "descending"),
        ("on start: for c in xs order ^", "by", "where"),
        ("on start: for c in xs order by c ^", "descending", "where"),
        ("on start: say [a ^]", "for", "by"),
        ("on start: \"{^}\"", "if cycle", "end"),
        ("on start: \"{if a}b{^}\"", "else end", "say"),
    ] {
        let expected = parse(&typed.replace('^', CURSOR)).expected;
        assert!(offered.split(' ').all(|word| expected.contains(&word)), "{typed}: {expected:?}");
        assert!(!expected.contains(&withheld), "{typed}: {expected:?}");
    }
}

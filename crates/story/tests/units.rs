//! Number formats, and amounts as they are written and read.

use prithee_story::{Notation, Unit, decimals_in, formatted, read_decimal};
use prithee_world::Decimal;

fn size(digits: &str) -> Decimal {
    digits.parse().unwrap()
}

/// Each line is its formats, its sizes, and whether it prints.
fn unit(lines: &[(&[&str], &[&str], bool)]) -> Unit {
    let line = |&(formats, sizes, is_printed): &(&[&str], &[&str], bool)| {
        Notation::new(formats, &sizes.iter().copied().map(size).collect::<Vec<_>>(), is_printed).unwrap()
    };
    Unit { lines: lines.iter().map(line).collect(), ..Unit::default() }
}

fn money() -> Unit {
    unit(&[(&["$#,##0.00", "0 dollars", "1 dollar"], &[], true), (&["0 cents", "1 cent"], &["0.01"], false)])
}

fn weight() -> Unit {
    unit(&[(&["0 g", "0 grams"], &[], true), (&["0 kg"], &["1000"], true), (&["0 mg"], &["0.001"], true)])
}

fn clock(words: &[&str]) -> Unit {
    let spans = unit(&[(&["0 minutes"], &[], false), (&["0 hours", "1 hour"], &["60"], false)]);
    Unit { clock: Some(words.iter().map(|&word| word.into()).collect()), ..spans }
}

#[test]
fn formats() {
    for (number, format, expected) in [
        ("1234.5", "#,##0.00", "1,234.50"),
        ("-1234567.005", "$#,##0.00", "-$1,234,567.01"),
        ("3.5", "0,00 €", "3,50 €"),
        ("1234.5", "#.##0,0", "1.234,5"),
        ("1234", "# ##0", "1 234"),
        ("7", "000", "007"),
        ("2.5", "0", "3"),
        ("2.5", "0.0##", "2.5"),
        ("2", "0.##", "2"),
        ("-0.001", "0.00", "0.00"),
        ("50", "0% of 10.", "50% of 10."),
    ] {
        assert_eq!(formatted(size(number), format).unwrap(), expected);
    }
    assert_eq!(formatted(Decimal::ONE, "none"), None);
}

#[test]
fn numbers_are_read_with_either_mark() {
    for (words, mark, expected) in [
        ("1,234.5", '.', Some("1234.5")),
        ("1,234", '.', Some("1234")),
        ("1,234", ',', Some("1.234")),
        ("1.234", ',', Some("1234")),
        ("0.125", ',', Some("0.125")),
        ("2.5", ',', Some("2.5")),
        ("-.5", '.', Some("-0.5")),
        ("1.2.3", '.', None),
        ("12,34.5", '.', None),
        ("", '.', None),
        ("999999999999999999999999999999999", '.', None),
    ] {
        assert_eq!(read_decimal(words, mark), expected.map(size), "{words}");
    }
    assert_eq!(decimals_in("-3.5, then 4-1 and 1,2,3.", '.'), ["-3.5", "4", "1", "1", "2", "3"].map(size));
}

#[test]
fn what_is_written_is_read_back() {
    let height = unit(&[(&["0 feet 0 in", "1 foot 0 in"], &["12", "1"], true)]);
    for (unit, amount, written) in [
        (money(), "1", "$1.00"),
        (money(), "-1234.5", "-$1,234.50"),
        (weight(), "2500", "2.5 kg"),
        (weight(), "999", "999 g"),
        (weight(), "0", "0 g"),
        (weight(), "0.0005", "0.5 mg"),
        (height.clone(), "63.5", "5 feet 3.5 in"),
        (height, "13", "1 foot 1 in"),
        (unit(&[(&["0 turns", "1 turn"], &[], true)]), "1", "1 turn"),
        (unit(&[(&["0:00"], &["60", "1"], true)]), "125", "2:05"),
        (clock(&["am", "pm"]), "15", "12:15 am"),
        (clock(&["am", "pm"]), "720", "12:00 pm"),
        (clock(&[]), "1290", "21:30"),
    ] {
        assert_eq!((unit.write(size(amount)).as_str(), unit.read(written)), (written, Some(size(amount))));
    }
    assert_eq!(weight().write_with(size("2500"), ','), "2,5 kg");
    assert_eq!(unit(&[(&["0 ft 0.0 in"], &["12", "1"], true)]).write(size("71.99")), "6 ft 0.0 in");
}

#[test]
fn players_write_amounts_loosely() {
    for (unit, words, expected) in [
        (money(), "2 DOLLARS, 5 cents", Some("2.05")),
        (money(), "$ 1 50cents", Some("1.5")),
        (money(), "$-5", Some("-5")),
        (money(), "3", Some("3")),
        (money(), "3 dollarsx", None),
        (money(), "$", None),
        (weight(), "1KG200g", Some("1200")),
        (weight(), "2 kg 5", None),
        (clock(&["am", "pm"]), "1 hour 30 minutes", Some("90")),
        (clock(&["am", "pm"]), "9 P.M.", Some("1260")),
        (clock(&["am", "pm"]), "21:30", Some("1290")),
        (clock(&["am", "pm"]), "7", Some("420")),
        (clock(&["am", "pm"]), "13:00 pm", None),
        (clock(&["am", "pm"]), "9:75", None),
    ] {
        assert_eq!(unit.read_typed(words, '.'), expected.map(size), "{words}");
    }
    assert_eq!(money().read("3"), None);
}

#[test]
fn a_faulty_format_is_named() {
    for (formats, sizes, problem) in [
        (["0 g", "grams"], &["1"][..], "needs a `0`"),
        (["0 g", "0"], &["1"], "needs a word or sign"),
        (["0 ft 0 in", "0 ft"], &["12", "1"], "has 1 for 2"),
    ] {
        let sizes: Vec<_> = sizes.iter().copied().map(size).collect();
        let (at, reason) = Notation::new(&formats, &sizes, true).unwrap_err();
        assert!(at == 1 && reason.contains(problem), "{reason}");
    }
}

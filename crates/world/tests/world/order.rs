//! The order of values.

use prithee_model::{Style, Text, ThingId};
use prithee_world::{Decimal, Key, Value};

#[test]
fn texts_go_by_their_letters_and_are_equal_only_if_the_same() {
    let texts = ["", "a b", "Ab", "ab", "abc", "B", "Ecole", "école", "écoles", "eden", "z", "Ω", "ω"];
    for (a, first) in texts.into_iter().enumerate() {
        for (b, second) in texts.into_iter().enumerate() {
            assert_eq!(Value::text(first).order(&Value::text(second)), a.cmp(&b), "{first} and {second}");
        }
    }
}

#[test]
fn styles_and_dressing_do_not_count() {
    let mut styled = Text::default();
    styled.open(Style::Strong);
    styled.push("ab");
    styled.close();
    assert_eq!(Key(styled.into()), Key(Value::text("ab")));
    assert_eq!(Key(Value::subject(Some(ThingId(3)), "it")), Key(ThingId(3).into()));
    assert_eq!(Key(Decimal::new(20, 1).into()), Key(Value::Number(2)));
}

#[test]
fn lists_go_item_by_item() {
    let lists = [&[][..], &[-1, 9], &[1], &[1, 0], &[2]].map(|items| Key(items.iter().copied().collect::<Value>()));
    assert!(lists.is_sorted_by(|a, b| a < b));
}

//! What holds of any source. What lines mean, and each error's wording, are tested with the compiler.

mod faults;
mod values;

use prithee_syntax::tree::{Item, Member};
use prithee_syntax::{TokenKind, limits, parse, tokens};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

#[test]
fn the_tree_goes_on_past_errors_and_points_into_the_source() {
    let source = "rom a\nroom shop\n  also 5\n  thing lamp \"brass lamp\" # new\n    \"Dim.\"\n\nvar\n";
    let module = parse(source);
    let text = |span: prithee_syntax::Span| &source[span.range()];
    assert_eq!(module.errors.iter().map(|error| text(error.span)).collect::<Vec<_>>(), ["rom", "5", ""]);
    assert_eq!(module.broken.iter().map(|&span| text(span)).collect::<Vec<_>>(), ["rom a", "also 5", "var"]);
    let Item::Thing(room) = &module.items[1].kind else { panic!("{module:?}") };
    let Member::Thing(lamp) = &room.members[1].kind else { panic!("{room:?}") };
    assert_eq!(text(room.members[1].span), "thing lamp \"brass lamp\" # new\n    \"Dim.\"");
    assert_eq!([text(lamp.id.span), text(lamp.name.as_ref().unwrap().span)], ["lamp", "\"brass lamp\""]);
}

fn sources() -> impl Strategy<Value = String> {
    let pieces = "room ,thing ,on start: ,say ,if ,not ,is ,a,é,鍵,1,\n,\n  ,\n\t,\r, ,\u{a0},\u{1b},\",“,”,„,«,»,{,},{if a},{end},*,\\,|,#,(,),:,=,[,],.,::,$,30, to ,else,private ,values ,table ,unit ,action ,first x in ";
    let pieces: Vec<&str> = pieces.split(',').chain([","]).collect();
    prop::collection::vec(select(pieces), 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn tokens_rebuild_the_source(source in sources()) {
        prop_assert_eq!(tokens(&source).map(|token| &source[token.span.range()]).collect::<String>(), source.clone());
    }

    #[test]
    fn every_span_is_in_the_source(text in sources(), opening in select(&["", "on start: \"", "on start\n  |"][..])) {
        let source = opening.to_owned() + &text;
        let module = parse(&source);
        let spans = module.items.iter().map(|item| item.span).chain(module.errors.iter().map(|error| error.span));
        prop_assert!(spans.chain(module.broken.iter().copied()).all(|span| source.get(span.range()).is_some()));
    }

    #[test]
    fn every_token_lies_in_exactly_one_item(text in sources(), times in prop_oneof![30 => Just(1), 1 => Just(limits::ERRORS + 1)]) {
        let source = text.repeat(times);
        let items = parse(&source).items;
        let is_blank = |kind| matches!(kind, TokenKind::Space | TokenKind::Newline | TokenKind::Comment);
        prop_assert!(items.is_sorted_by(|one, next| one.span.end <= next.span.start));
        for token in tokens(&source).filter(|token| !is_blank(token.kind)) {
            let item = items.get(items.partition_point(|item| item.span.end < token.span.end));
            prop_assert!(item.is_some_and(|item| item.span.start <= token.span.start), "{token:?}");
        }
    }
}

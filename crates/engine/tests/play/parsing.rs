//! What the parser reports of a line, without a world's help.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{for_all, hall, say};

const THINGS: &str = "thing a \"small red ball\"\nthing b \"wooden box\"\nthing book\nthing table\nthing stand\nthing c \"black and white photo\"";

fn parse(line: &str) -> Value {
    json!(hall(THINGS, "").parser().parse(line))["commands"].clone()
}

fn objects(command: &Value) -> Vec<[Value; 2]> {
    let readings = [command].into_iter().chain(command["alternatives"].as_array().unwrap());
    readings.map(|it| ["direct_object", "indirect_object"].map(|slot| it["structure"][slot]["text"].clone())).collect()
}

#[test]
fn a_command_has_its_whole_structure() {
    let command = &parse("put all the small red balls in the first wooden box")[0];
    let structure = &command["structure"];
    assert_eq!(
        (&structure["verb"]["text"], &structure["preposition"]),
        (&json!("put"), &json!({"tokens": [6], "text": "in"}))
    );
    let direct = json!({
        "tokens": [1, 2, 3, 4, 5], "text": "all the small red balls", "head": "balls",
        "modifiers": ["small", "red"], "articles": ["the"], "determiners": ["all"],
    });
    assert_eq!(structure["direct_object"], direct);
    assert_eq!(
        (&structure["indirect_object"]["head"], &structure["indirect_object"]["modifiers"]),
        (&json!("box"), &json!(["first", "wooden"]))
    );
    assert_eq!(command["confidence"], json!(1.0));
    assert!(command["pattern"].as_str().unwrap().starts_with("put"));
}

#[test]
fn every_token_is_kept_with_all_that_it_could_be() {
    let tokens = &parse("Please, STAND on the zzqx é!")[0]["tokens"];
    let field = |name: &str| tokens.as_array().unwrap().iter().map(|token| token[name].clone()).collect::<Value>();
    assert_eq!(field("word"), json!(["Please", ",", "STAND", "on", "the", "zzqx", "é", "!"]));
    assert_eq!(field("position"), json!([0, 6, 8, 14, 17, 21, 26, 27]));
    assert_eq!((&tokens[2]["normalized"], &tokens[2]["part_of_speech"]), (&json!("stand"), &json!(["noun", "verb"])));
    assert_eq!(
        (&tokens[1]["part_of_speech"], &tokens[5]["part_of_speech"]),
        (&json!(["punctuation"]), &json!(["unknown"]))
    );
    assert_eq!(tokens[2]["candidates"][0]["source"], json!("stand"));
}

#[test]
fn all_readings_survive() {
    let places = objects(&parse("put the book on the table in the box")[0]);
    assert!(places.contains(&[json!("the book on the table"), json!("the box")]));
    assert!(places.contains(&[json!("the book"), json!("the table in the box")]));

    let photo = &parse("take black and white photo")[0];
    assert_eq!(photo["structure"]["direct_object"]["items"].as_array().unwrap().len(), 2);
    assert_eq!(photo["structure"]["direct_object"]["head"], json!("photo"));
    assert_eq!(photo["alternatives"][0]["structure"]["direct_object"]["modifiers"], json!(["black", "white"]));

    let stand = &parse("stand on stand")[0]["structure"];
    assert_eq!((&stand["verb"]["tokens"][0], &stand["direct_object"]["tokens"]), (&json!(0), &json!([2])));
}

#[test]
fn chains_particles_orders_and_quotes() {
    let commands = parse("pick the book up, open box then say \"hello. there\"");
    let texts = |slot: &str| {
        commands.as_array().unwrap().iter().map(|it| it["structure"][slot]["text"].clone()).collect::<Value>()
    };
    assert_eq!(texts("verb"), json!(["pick up", "open", "say"]));
    assert_eq!(texts("direct_object"), json!(["the book", "box", "hello. there"]));
    assert_eq!(parse("table, take book")[0]["structure"]["addressee"]["head"], json!("table"));
}

#[test]
fn an_error_says_which_word_and_why() {
    assert_eq!(
        parse("take “zzqé”")[0]["error"],
        json!({"reason": "unknown_word", "word": "zzqé", "position": 6, "length": 4})
    );
    assert_eq!(parse("  the")[0]["error"], json!({"reason": "no_verb", "word": "the", "position": 2, "length": 3}));
    assert_eq!(parse("inventory table")[0]["error"]["reason"], json!("misplaced"));
}

fn lines() -> impl Strategy<Value = String> {
    let words = prop::sample::select(
        "take put the all red ball box in on and , . then but it my 2 second of \" ' ’s - please stand up bob's to tell oops g not one"
            .split(' ')
            .collect::<Vec<_>>(),
    );
    let piece = prop_oneof![4 => words.prop_map(|word| format!("{word} ")), 1 => any::<char>().prop_map(String::from), 1 => "[ \t\u{a0}é\u{301}]"];
    prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat())
}

#[test]
fn any_line_can_be_rebuilt_from_its_tokens() {
    let game = hall(THINGS, "");
    for_all(1500, lines(), |line| {
        let letters: Vec<char> = line.chars().collect();
        for command in game.parser().parse(&line).commands {
            let (mut rebuilt, mut at) = (String::new(), 0);
            for token in &command.tokens {
                assert!(letters[at..token.span.position].iter().all(|letter| letter.is_whitespace()));
                assert_eq!(token.word.chars().count(), token.span.length);
                rebuilt.extend(&letters[at..token.span.position]);
                rebuilt += &token.word;
                at = token.span.position + token.span.length;
            }
            assert!(letters[at..].iter().all(|letter| letter.is_whitespace()));
            rebuilt.extend(&letters[at..]);
            assert_eq!((&rebuilt, &command.raw_input), (&line, &line));
        }
    });
}

#[test]
fn any_lines_get_a_reply() {
    let game = hall(&format!("{THINGS}\nthing d \"large red ball\"\nthing bob is person, obedient"), "");
    for_all(400, prop::collection::vec(lines(), 1..6), |lines| {
        let mut game = game.fork();
        for line in lines {
            assert!(!say(&mut game, &line).is_empty(), "{line}");
        }
    });
}

#[test]
fn five_hundred_ambiguous_words_and_a_line_past_the_limit_get_replies() {
    let mut game = hall("thing stand\nthing light_stand\nthing stand_light", "");
    for unit in ["stand ", "stand on ", "light and ", "stand in ", "put stand on light and ", "light, "] {
        let line = format!("put {}stand", unit.repeat(500 / unit.split_whitespace().count()));
        assert!(!say(&mut game, &line).is_empty());
        assert!(!game.parser().parse(&line).commands.is_empty());
        game.input("never mind");
    }
    assert!(say(&mut game, &"x".repeat(10_001)).contains("10000 characters"));
}

#[test]
fn an_article_after_a_noun_starts_a_second_object() {
    assert_eq!(objects(&parse("give table the book")[0])[0], [json!("the book"), json!("table")]);
}

#[test]
fn free_text_keeps_a_word_that_is_idle_elsewhere() {
    for name in ["back", "first", "here"] {
        assert_eq!(objects(&parse(&format!("save {name}"))[0])[0][0], json!(name));
    }
    assert_eq!(objects(&parse("save please")[0])[0][0], Value::Null);
}

#[test]
fn a_command_of_a_long_chain_is_read_without_the_rest() {
    let game = hall(&format!("{THINGS}\nthing open_box"), "");
    for unit in ["z. ", "take book and ", "x book then ", "n, ", "say \"a. b\". ", "open box and "] {
        let line = unit.repeat(600);
        assert!(game.parser().stretch(&line, unit.len() * 100).terms.len() <= 384, "{unit}");
    }
}

#[test]
fn a_stretch_reads_as_the_whole_line_does() {
    let game = hall(&format!("{THINGS}\nthing bob is person"), "");
    for_all(300, prop::collection::vec(lines(), 4..12), |lines| {
        let (line, parser) = (lines.join(" "), game.parser());
        assert_eq!(parser.clause(&parser.stretch(&line, 0), 0), parser.clause(&parser.line(&line), 0), "{line}");
    });
}

//! The merged vocabulary.

use prithee_compiler::{SourceFile, compile};
use prithee_engine::Game;
use serde_json::{Value, json};

use crate::support::{actions, hall, say, start, story};

fn entry(game: &Game, word: &str) -> Value {
    json!(game.parser().vocabulary.entry(word))
}

fn types(game: &Game, word: &str) -> Value {
    entry(game, word)["types"].clone()
}

#[test]
fn the_merge_finds_each_words_types() {
    let game = hall("thing umbrella_stand\nthing north_door\nthing light_bag\nthing reading_light\nthing lantern", "");
    assert_eq!(types(&game, "stand"), json!(["noun", "verb"]));
    assert_eq!(types(&game, "north"), json!(["adjective", "noun"]));
    assert_eq!(types(&game, "light"), json!(["adjective", "noun", "verb"]));
    assert_eq!(types(&game, "open"), json!(["adjective", "verb"]));
    assert_eq!(types(&game, "lantern"), json!(["noun"]));
    assert_eq!(types(&game, "umbrella"), json!(["adjective"]));
    assert_eq!(types(&game, "south"), json!(["noun"]));
    assert_eq!(types(&game, "the"), json!(["article"]));
}

#[test]
fn a_verbs_own_meaning_comes_before_its_idioms() {
    let game = hall("", "");
    for verb in ["take", "open", "drop", "examine"] {
        assert_eq!(
            (&entry(&game, verb)["action"], &entry(&game, verb)["requires_object"]),
            (&json!(verb), &json!(true))
        );
    }
    assert!(!entry(&game, "open")["synonyms"].as_array().unwrap().contains(&json!("examine")));
}

#[test]
fn every_sense_is_kept_with_its_source_in_the_order_of_merging() {
    let game = hall("thing stand\nthing kit \"first aid kit\"\nthing hat_stand", "");
    let sources = |word| -> Vec<String> {
        let senses = entry(&game, word)["senses"].as_array().unwrap().clone();
        senses
            .iter()
            .map(|sense| format!("{} {} {}", sense["type"], sense["layer"], sense["source"]).replace('"', ""))
            .collect()
    };
    assert_eq!(sources("stand")[..3], ["noun world stand", "noun world hat_stand", "verb module posture"]);
    assert_eq!(sources("first").last().unwrap(), "adjective world kit");
    assert!(sources("first")[0].ends_with("language en"));
}

#[test]
fn the_pack_finds_heads_and_plurals() {
    let game = hall(
        "thing a \"iron key of the tower\"\nthing b \"grey goose\"\nthing c \"old fez\"\n  plural \"old fezzes\"",
        "",
    );
    for (word, kind) in
        [("key", "noun"), ("keys", "noun"), ("tower", "adjective"), ("geese", "noun"), ("fezzes", "noun")]
    {
        assert_eq!(types(&game, word), json!([kind]), "{word}");
    }
    assert_eq!(entry(&game, "towers"), Value::Null);
}

#[test]
fn a_synonym_keeps_to_the_sense_that_declared_it() {
    let top = "word \"stand\": noun\n  also \"trestle\"\nword \"stand\": verb\n  also \"perchify\"";
    let mut game = hall("thing stand is supporter, enterable, fixed\n  also \"rack\"", top);
    assert_eq!(
        [types(&game, "rack"), types(&game, "trestle"), types(&game, "perchify")],
        [json!(["noun"]), json!(["noun"]), json!(["verb"])]
    );
    let synonyms = entry(&game, "stand")["synonyms"].clone();
    assert!(
        ["perchify", "rack", "trestle"].iter().all(|word| synonyms.as_array().unwrap().contains(&json!(word))),
        "{synonyms}"
    );
    for line in ["rack on stand", "trestle on stand", "stand on perchify"] {
        let turn = game.input(line);
        assert_eq!(actions(&game, &turn), [], "{line}");
    }
    let turn = game.input("perchify on trestle");
    assert_eq!(actions(&game, &turn), [("enter".into(), vec!["stand".into()])]);
}

#[test]
fn the_first_definition_that_has_a_field_gives_it() {
    let top = r#"
word "zorch": noun
  property weight "1"
  context mood "grim"
word "zorch": adjective
  value "first"
  property weight "2"
  property colour "red"
  context mood "glad"
  context era "old"
word "zorch": noun
  value "second"
action zorch_it
  grammar "zorch <item>"
action zorch_about
  grammar "zorch"
"#;
    let entry = entry(&hall("", top), "zorch");
    assert_eq!(entry["types"], json!(["adjective", "noun", "verb"]));
    assert_eq!(
        (&entry["value"], &entry["action"], &entry["requires_object"]),
        (&json!("first"), &json!("zorch_it"), &json!(true))
    );
    assert_eq!(entry["properties"], json!({"colour": "red", "weight": "1"}));
    assert_eq!(entry["context"], json!({"era": "old", "mood": "grim"}));
    assert_eq!(entry["senses"].as_array().unwrap().len(), 5);
}

#[test]
fn two_modules_share_a_verb_and_the_first_keeps_a_pattern_unless_overridden() {
    let source = |word: &str| {
        let first = "story \"T\"\nroom hall\n  thing gong\naction one\n  grammar \"zorch <item>\"\n  report \"One.\"\n";
        let second = format!(
            "action two\n  grammar \"zorch at <item>\"\n  grammar {word} \"zorch <item>\"\n  report \"Two.\"\n"
        );
        compile(&[
            SourceFile { name: "a.story".into(), text: first.into() },
            SourceFile { name: "b.story".into(), text: second },
        ])
    };
    for (word, warnings, reply) in [("", 1, "One."), ("override", 0, "Two.")] {
        let compiled = source(word);
        assert_eq!(compiled.diagnostics.len(), warnings);
        let mut game = start(&compiled.story.unwrap().into());
        assert_eq!((say(&mut game, "zorch gong"), say(&mut game, "zorch at gong")), (reply.into(), "Two.".into()));
    }
}

#[test]
fn a_modules_words_load_only_with_it() {
    assert_eq!(types(&hall("", ""), "doff"), json!(["verb"]));
    let game = start(&story("story \"T\"\n  omit senses\nroom hall\n"));
    assert_eq!(entry(&game, "sniff"), Value::Null);
}

#[test]
fn names_that_change_in_play_change_only_that_games_vocabulary() {
    let mut game = hall("thing stranger\nthing ring", "after touch stranger\n  rename stranger to \"tall baker\"");
    let fork = game.fork();
    game.input("touch stranger");
    assert_eq!((types(&game, "baker"), entry(&game, "stranger")), (json!(["noun"]), Value::Null));
    assert_eq!((entry(&fork, "baker"), types(&fork, "stranger")), (Value::Null, json!(["noun"])));
}

#[test]
fn the_same_sources_give_the_same_bytes() {
    let bytes =
        || json!(hall("thing stand\n  also \"rack\"\nthing north_door", "").parser().vocabulary.entries()).to_string();
    assert_eq!(bytes(), bytes());
}

/// Games of one story share the vocabularies that they make.
#[test]
fn each_game_knows_only_the_names_that_it_has_given_and_the_things_that_it_has_made() {
    let source = "story \"Names\"\nkind moth is thing\nkind newt is thing\nroom hall\n  thing cat\n\
        instead jump: rename cat to \"tabby\"\ninstead sleep: rename cat to \"tiger\"\n\
        instead sing: move (create moth) to hall\ninstead listen: move (create newt) to hall\n";
    let story = crate::support::story(source);
    for (lines, names) in [
        (["jump", "sing"], ["tabby", "moth"]),
        (["sleep", "sing"], ["tiger", "moth"]),
        (["jump", "listen"], ["tabby", "newt"]),
        (["sing", "jump"], ["tabby", "moth"]),
    ] {
        let mut game = crate::support::start(&story);
        lines.iter().for_each(|line| drop(game.input(line)));
        for word in ["tabby", "tiger", "moth", "newt"] {
            assert_eq!(game.parser().line(word).names_thing(0), names.contains(&word), "{lines:?}: {word}");
        }
    }
}

//! What a turn tells a platform does not depend on how it is worded.

use prithee::{Game, Run, Story, Style, Turn};

const WORLD: &str = r#"
room hall
  north to yard
  up to yard
  thing shelf is supporter, fixed
    thing high_jar "NAME"
  thing crate is container, open, fixed
    thing low_jar "NAME"
  thing lamp
  thing cook is person
    topic weather is suggested
      "Rain."
room yard
"#;

fn start(header: &str, name: &str, more: &str) -> Game {
    let source = format!("story \"Facts\"\n  {header}\n{}{more}\n", WORLD.replace("NAME", name));
    Game::new(&Story::from_source(&source).unwrap(), 0)
}

fn english(more: &str) -> Game {
    start("", "jar", more)
}

fn ids(turn: Turn) -> Vec<String> {
    let id = |run: Run| {
        let sorts = [("thing", run.thing), ("topic", run.topic), ("exit", run.exit), ("command", run.command)];
        sorts.into_iter().find_map(|(sort, id)| Some(format!("{sort} {}", id?)))
    };
    turn.runs().into_iter().filter_map(id).collect()
}

fn words(runs: &[Run]) -> String {
    runs.iter().map(|run| run.text).collect()
}

#[test]
fn every_language_gives_the_same_ids() {
    for (language, jar, [exits, take, talk], ways) in [
        ("english", "jar", ["exits", "take", "talk to cook"], ["north", "up"]),
        ("spanish", "el frasco", ["salidas", "coge", "habla con cook"], ["norte", "arriba"]),
        ("german", "der Krug", ["ausgänge", "nimm", "rede mit cook"], ["Norden", "oben"]),
    ] {
        let mut game = start(&format!("language {language}"), jar, "");
        assert_eq!(game.suggestions().exits, ways);
        assert_eq!(ids(game.input(exits)), ["exit north", "exit up"], "{language}");
        assert_eq!(ids(game.input(&format!("{take} lamp"))), ["thing lamp"], "{language}");
        assert_eq!(ids(game.input(talk)).last().unwrap(), "topic cook.weather", "{language}");
        let query = game.input(&format!("{take} {}", jar.rsplit(' ').next().unwrap())).query().unwrap().clone();
        for candidate in &query.candidates {
            let name: String = candidate.description.chars().take(candidate.hint_position.unwrap()).collect();
            assert!(name.ends_with(&candidate.name), "{name}");
        }
        let at = query.candidates.iter().position(|it| it.id == "low_jar").unwrap();
        assert_eq!(ids(game.choose(query.id, at).unwrap())[0], "thing low_jar", "{language}");
    }
}

#[test]
fn rewording_the_exits_changes_none() {
    for message in [r#"exits_are "Ways abound.""#, r#"exits_are """#, r#"exits_are "{count(ways)}: go south!""#] {
        let mut game = english(&format!("message {message}"));
        assert_eq!(game.suggestions().exits, ["north", "up"], "{message}");
        assert!(!game.input("exits").text().contains("north"));
    }
    assert_eq!(english("instead exits: \"Only {up}, yes, {up}!\"").suggestions().exits, ["up"]);
}

#[test]
fn rewording_a_question_does_not_move_its_options() {
    for message in [
        "",
        r#"message option_numbered "({number})\n{option}\n""#,
        r#"message which_listed "Say:\n1. quickly\n2. clearly""#,
    ] {
        let mut game = start("setting prompts numbered", "jar", message);
        let turn = game.input("take jar");
        let query = turn.query().unwrap();
        assert_eq!(query.prompt, turn.message("which_listed", &[]));
        assert_eq!(words(&turn.runs_without_options()), query.prompt);
        assert_eq!(words(&turn.runs()), query.message);
        assert_eq!(turn.spoken().matches("shelf").count(), 1, "{}", turn.spoken());
    }
}

#[test]
fn an_option_is_spoken_with_its_name_wherever_its_hint_goes() {
    for wording in ["{the thing} -- {hint}", "{hint}: {the thing}", "{the thing} <{capitalized(hint)}>"] {
        let mut game = english(&format!("message option \"{wording}\""));
        let spoken = game.input("take jar").spoken();
        let options: Vec<_> = spoken.lines().skip(1).collect();
        assert!(options.len() == 2 && options.iter().all(|it| it.matches("the jar").count() == 1), "{spoken}");
        assert_eq!(options.concat().matches("shelf").count(), 1, "{spoken}");
    }
}

#[test]
fn a_guess_is_noted_unless_the_reply_names_that_very_thing() {
    let is_noted = |reply: &str| {
        let source = format!(
            "story \"Keys\"\nroom hall\n  thing brass_key\n  thing ring \"brass key ring\"\n  thing iron_key is fixed\n\
             report take brass_key: \"{reply}\""
        );
        let mut game = Game::new(&Story::from_source(&source).unwrap(), 0);
        game.input("take ring");
        game.input("take key").runs().iter().any(|run| run.styles.contains(&Style::Note))
    };
    assert!(!is_noted("You have {the item}."));
    assert!(!is_noted("The brass key is cold."));
    assert!(is_noted("Got it."));
    assert!(is_noted("It clinks on {the ring}."));
}

#[test]
fn things_that_only_ids_tell_apart_read_alike() {
    let source = "story \"Boxes\"\nkind box is thing, container, open\nroom hall\n  thing one \"box\" is box\n    thing a \"coin\"\n  \
                  thing two \"box\" is box\n    thing b \"coin\"\n  instead jump when \"{the a}\" = \"{the b}\": \"Alike.\"\n";
    let mut game = Game::new(&Story::from_source(source).unwrap(), 0);
    assert_eq!(game.input("jump").text(), "Alike.");
    game.input("take all boxes");
    let carried = game.input("inventory").text();
    assert!(carried.contains("two boxes"), "{carried}");
}

#[test]
fn a_suggested_command_can_be_typed_as_it_is() {
    let mut game = english("");
    let command = game.input("frobnicate lamp").runs().into_iter().find_map(|run| run.command).unwrap();
    assert!(ids(game.input(&command))[0].starts_with("thing"), "{command}");
}

#[test]
fn neither_author_nor_player_can_forge_a_span() {
    let mut game = english("action echo\n  grammar \"echo <words: text>\"\n  report \"\u{14}a\u{f} {words}\"");
    let runs = game.input("echo \u{15}north\u{f}\u{1b}[2J").runs();
    assert!(runs.iter().all(|run| run.styles.is_empty() && !run.text.contains(char::is_control)), "{runs:?}");
    assert_eq!(
        String::from_iter(runs.iter().map(|run| run.text)),
        "\u{FFFD}a\u{FFFD} \u{FFFD}north\u{FFFD}\u{FFFD}[2J"
    );
}

const STYLED: &str = include_str!("fixtures/styled.story");

#[test]
fn stored_text_keeps_its_ids_through_a_save_and_an_edit() {
    let mut game = Game::new(&Story::from_source(STYLED).unwrap(), 0);
    game.input("jump. sing");
    let gone = STYLED.replace("  thing lamp\n", "").replace("{the lamp}", "it");
    let renamed = STYLED.replace("lamp", "torch") + "renamed lamp to torch\n";
    for (source, wanted) in [
        (STYLED, &["thing lamp", "exit north"][..]),
        (&renamed, &["thing torch", "exit north"]),
        (&gone, &["exit north"]),
    ] {
        let mut later = Game::new(&Story::from_source(source).unwrap(), 0);
        later.restore(&game.save()).unwrap();
        let turn = later.input("1");
        assert_eq!(turn.text(), "Take the lamp north, now.");
        assert_eq!(ids(turn), wanted);
    }
}

#[test]
fn saves_that_marked_styles_within_their_text_open_whole() {
    for save in [include_str!("fixtures/format-1-styled.json"), include_str!("fixtures/format-2-styled.json")] {
        let mut game = Game::new(&Story::from_source(STYLED).unwrap(), 0);
        let turn = game.restore(save).unwrap();
        assert_eq!(turn.query().unwrap().prompt, "Which tune?\nThink well.");
        assert!(turn.text().ends_with("2. A dirge") && words(&turn.runs_without_options()).ends_with("Think well."));
        let again = game.save();
        game.restore(&again).unwrap();
        let runs = game.input("1").runs();
        assert_eq!(words(&runs), "Take the lamp north, now.");
        let styled: Vec<_> = runs.iter().filter_map(|run| Some((run.text, *run.styles.first()?))).collect();
        assert_eq!(styled, [("lamp", Style::Thing), ("north", Style::Exit), ("now", Style::Emphasis)]);
    }
}

//! Plays under the English pack with every word respelt in Cyrillic. A Latin letter in a reply came from outside the pack.

use std::sync::Arc;

use prithee_engine::{Game, Turn};
use prithee_model::{Event, HostReply};
use serde_json::json;
use toml::{Table, Value};

use crate::support::{compile_with_pack, pack_files, saved_json, signals, start, sweep};

const LETTERS: &str = "абвгдежзиклмнопрстуфхцчшщэ";

fn letter(latin: char) -> char {
    let own = || LETTERS.chars().nth(usize::from(latin.to_ascii_lowercase() as u8 - b'a')).unwrap();
    match latin {
        'a'..='z' => own(),
        'A'..='Z' => own().to_uppercase().next().unwrap(),
        _ => latin,
    }
}

fn respell(words: &str) -> String {
    words.chars().map(letter).collect()
}

/// Leaves slots, placeholders, and the `V` and `C` of rules as they are.
fn respell_entry(text: &str) -> String {
    let (is_rule, mut is_name) = (text.contains('>') && !text.contains('<'), false);
    let each = |own: char| {
        is_name = "<{".contains(own) || is_name && !">}".contains(own);
        if is_name || is_rule && own.is_uppercase() { own } else { letter(own) }
    };
    text.chars().map(each).collect()
}

/// Each entry of a table, respelt and written out.
fn respell_table(name: &str, table: Table) -> Vec<String> {
    let has_word_keys = ["irregular", "irregular_plurals", "roughly", "ordinals", "numbers"].contains(&name);
    let entry = |(key, value): (String, Value)| {
        let is_word = has_word_keys && (name != "numbers" || value.is_integer());
        format!("{} = {}", json!(if is_word { respell(&key) } else { key.clone() }), respell_value(&key, value))
    };
    table.into_iter().map(entry).collect()
}

fn respell_value(key: &str, value: Value) -> String {
    match value {
        _ if ["tag", "words", "after_other"].contains(&key) => json!(value).to_string(),
        Value::String(text) => json!(respell_entry(&text)).to_string(),
        Value::Array(items) => {
            format!("[{}]", items.into_iter().map(|it| respell_value("", it)).collect::<Vec<_>>().join(", "))
        }
        Value::Table(table) => format!("{{ {} }}", respell_table(key, table).join(", ")),
        _ => json!(value).to_string(),
    }
}

/// Respells a Fluent file's text and verbs, and not its ids, functions or keys.
fn respell_fluent(source: &str) -> String {
    #[derive(Clone, Copy, PartialEq)]
    enum In {
        Id,
        Text,
        Variant,
        Code,
        Quote,
    }
    let (mut out, mut stack) = (String::new(), vec![In::Text]);
    for line in source.split_inclusive('\n').filter(|line| !line.starts_with('#')) {
        stack.extend((stack.len() == 1 && !line.starts_with([' ', '\n'])).then_some(In::Id));
        for own in line.chars() {
            let place = *stack.last().unwrap();
            let is_join = out.rsplit_once('"').is_some_and(|(before, _)| before.ends_with("join: "));
            let is_words = matches!(place, In::Text | In::Variant) || place == In::Quote && !is_join;
            out.push(if is_words { letter(own) } else { own });
            match (place, own) {
                (In::Id, '=') | (In::Code, '}') | (In::Quote, '"') | (In::Variant, '\n') => drop(stack.pop()),
                (In::Text | In::Variant | In::Code, '{') => stack.push(In::Code),
                (In::Code, '"') => stack.push(In::Quote),
                (In::Code, ']') => stack.push(In::Variant),
                _ => {}
            }
        }
    }
    out
}

fn pack() -> impl Iterator<Item = (String, String)> {
    pack_files("english").into_iter().map(|(path, text)| {
        let respelt = match path.rsplit('.').next() {
            Some("toml") => respell_table("", text.parse().unwrap()).join("\n"),
            Some("ftl") => respell_fluent(&text),
            _ => respell(&text),
        };
        (path, respelt)
    })
}

const STORY: &str = r#"
story "trial"
  language pseudo
  max_score 2
  author "nobody"
question code: numeric "which code?"
  range 1 to 9
  on answer: award 1
room hall "hall"
  "a chandelier hangs here."
  north to yard through gate
  down to cellar
  instead sing: ask code
  instead pray: win "amen."
  thing red "red ball"
  thing blue "blue ball"
  thing key "brass key"
  thing hat "felt hat" is wearable
  thing chest "chest" is container, openable, fixed
    thing coin "coin"
      copies 3
  thing bench "bench" is supporter, enterable, fixed
    thing one "lamp" is switchable, light_source, on
    thing other "lamp" is switchable, light_source
  thing keeper "keeper" is person, obedient
    topic rain "rain" is suggested
      "wet."
thing gate "gate" is door, locked
  key key
room yard "yard"
room cellar "cellar" is dark
"#;

const LINES: &str = "take ball|purple|7|never mind|take ball|red|take ball|examine lamp|the lit one|put|key|chest|give key|tkae hta|\
    examine hut|no|oops hat|xyzzy|examine xyzzy|examine chandelier|examine dragon|take it and them|take all|drop all but key|\
    take five coins|wear hat|inventory|north|where is bench|examine bench|go to hall|exits|down|look|up|keeper, take hat|hat, jump|\
    ask keeper about rain|topics|don't jump|take dragon then look|again|sit on bench|look|north|south|undo|undo||take the|sing|many|12|3|\
    score|settings|prompts numbered|grouping 1|examine ball|never mind|grouping 99999999999999|help|hint|about|save|save a/b|restore|\
    transcript|transcript off|quit|perhaps|no|restart|no|pray|look|undo";

fn game() -> (Game, Turn) {
    let source: Vec<_> =
        STORY.split('"').enumerate().map(|(at, it)| if at % 2 == 1 { respell(it) } else { it.into() }).collect();
    let compiled = compile_with_pack(&source.join("\""), "pseudo", pack());
    assert!(compiled.diagnostics.is_empty(), "{}", compiled.diagnostics[0]);
    let story = Arc::new(compiled.story.unwrap());
    Game::new(story.clone(), 1, story.program.settings)
}

fn assert_no_english(line: &str, turn: &Turn) {
    let queries =
        turn.events.iter().filter_map(|event| if let Event::Query(query) = event { Some(query) } else { None });
    let shown = queries.flat_map(|query| query.options.iter().chain([&query.message]).cloned());
    for text in shown.chain([turn.text.to_string()]) {
        assert!(!text.contains(|it: char| it.is_ascii_alphabetic()), "> {line}\n{text}");
    }
}

#[test]
fn questions_errors_and_repairs_hold_no_english() {
    let ((mut game, opening), mut seen) = (game(), Vec::new());
    assert_no_english("", &opening);
    for line in LINES.split('|') {
        let mut turn = game.input(&respell(line));
        assert_no_english(line, &turn);
        seen.extend(signals(&turn));
        if turn.events.iter().any(|event| matches!(event, Event::Host(_))) {
            turn = game.host_reply(HostReply::Failed(respell("no room")));
            assert_no_english(line, &turn);
        }
    }
    for signal in ["client.query", "query.response", "query.invalid", "query.cancelled", "correction"] {
        assert!(seen.contains(&signal), "{signal}");
    }
}

#[test]
fn no_library_action_holds_english() {
    let things = ["chest", "keeper", "hat"].map(respell);
    let played = sweep(&game().0, &things.each_ref().map(String::as_str));
    played.iter().for_each(|(line, turn)| assert_no_english(line, turn));
    let acted = played.iter().filter(|(_, turn)| turn.events.iter().any(|event| matches!(event, Event::Action { .. })));
    assert!(acted.count() > played.len() / 2);
}

#[test]
fn no_message_about_a_save_holds_english() {
    use HostReply::*;
    let mut game = game().0;
    let save = saved_json(&game);
    assert_no_english("restore", &start(game.story()).restore(&save.to_string()).unwrap());
    for line in ["save", "restore", "transcript"].map(respell) {
        let (words, cut) = (|| respell("shelf"), save.to_string()[..40].to_owned());
        let replies =
            [Done(words()), Exists, Missing(vec![words()]), Loaded(save.to_string()), Loaded(cut), Loaded(words())];
        for reply in replies {
            let mut game = start(game.story());
            game.input(&line);
            assert_no_english(&line, &game.host_reply(reply));
        }
    }
    let changed = |key: &str, value| {
        let mut changed = save.clone();
        changed[key] = value;
        changed
    };
    for bad in
        [json!([]), changed("prithee_save", json!(999)), changed("title", json!("чужая")), changed("game", json!({}))]
    {
        let refusal = game.restore(&bad.to_string()).err().unwrap().to_string();
        assert!(!refusal.contains(|it: char| it.is_ascii_alphabetic()), "{refusal}");
    }
}

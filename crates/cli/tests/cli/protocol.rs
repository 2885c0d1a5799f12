//! Play as JSON.

use prithee::protocol::MAX_REQUEST_BYTES;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has};

fn input(line: &str) -> Value {
    json!({ "input": line })
}

fn events(reply: &Value, kind: &str) -> Vec<Value> {
    reply["events"].as_array().unwrap().iter().filter(|event| event["type"] == kind).cloned().collect()
}

fn error(reply: &Value) -> &str {
    reply["error"]["message"].as_str().unwrap_or_else(|| panic!("not an error: {reply}"))
}

#[test]
fn a_turn_has_text_runs_events_and_status() {
    let [taken, won] = Sandbox::new().exchange([input("take coins"), input("eat cake")]);
    let take = |thing| json!({ "type": "action", "action": "take", "actor": "player", "things": [thing], "done": true, "implicit": false });
    assert_eq!(events(&taken, "action"), [take("coin#1"), take("coin#2")]);
    let runs = taken["runs"].as_array().unwrap().iter().map(|run| run["text"].as_str().unwrap());
    assert_eq!(taken["text"], runs.collect::<String>());
    assert_eq!(taken["status"], json!({ "room": "Hall", "score": 0, "max_score": 2, "turns": 1, "ending": null }));
    assert_eq!((&taken["query"], &taken["version"]), (&Value::Null, &json!(1)));
    assert_eq!((&events(&won, "ended")[0]["ending"], &won["status"]["ending"]), (&json!("won"), &json!("won")));
}

#[test]
fn faults_and_repairs_carry_their_span_in_characters() {
    let [rejected, repaired] = Sandbox::new().exchange([input("take\u{A0}zog"), input("open chset")]);
    assert_eq!(events(&rejected, "rejected")[0]["span"], json!({ "position": 5, "length": 3 }));
    let span = json!({ "position": 5, "length": 5 });
    assert_eq!(
        events(&repaired, "correction"),
        [json!({ "type": "correction", "typed": "chset", "meant": "chest", "span": span })]
    );
}

#[test]
fn only_the_active_query_can_be_answered() {
    let choose = |query, index| json!({ "choose": { "query": query, "index": index } });
    let [asked, wrong_query, wrong_index, chosen, stale] =
        Sandbox::new().exchange([input("take ball"), choose(5, 0), choose(1, 2), choose(1, 1), json!({ "cancel": 1 })]);
    assert_eq!(events(&asked, "client.query")[0]["query"], asked["query"]);
    assert_eq!(asked["query"]["candidates"][1]["id"], "blue_ball");
    assert_has(error(&wrong_query), "query 5");
    assert_has(error(&wrong_index), "option");
    assert_eq!(
        events(&chosen, "query.response"),
        [json!({ "type": "query.response", "query_id": 1, "selected": [1] })]
    );
    assert_eq!(events(&chosen, "action")[0]["things"], json!(["blue_ball"]));
    assert_has(error(&stale), "query 1");
}

#[test]
fn each_end_of_a_query_has_its_event_and_its_record() {
    let [_, invalid, interrupted, cancelled, asked, answered, _, timed_out, history, counters] = Sandbox::new()
        .exchange([
            input("take ball"),
            input("9"),
            input("x ball"),
            json!({ "cancel": 2 }),
            input("jump"),
            input("42"),
            input("wait"),
            json!({ "timeout": 4 }),
            json!({ "inspect": "queries" }),
            json!({ "inspect": "counters" }),
        ]);
    assert_eq!(events(&invalid, "query.invalid")[0]["query_id"], 1);
    assert_eq!(events(&interrupted, "query.interrupted")[0]["query_id"], 1);
    assert_eq!(events(&cancelled, "query.cancelled")[0]["query_id"], 2);
    assert_eq!(asked["query"]["type"], "numeric");
    assert_eq!(events(&answered, "query.response")[0]["value"], 42);
    assert_eq!(events(&timed_out, "query.timeout")[0]["query_id"], 4);
    let ends: Vec<_> = history["queries"].as_array().unwrap().iter().map(|record| &record["end"]).collect();
    assert_eq!(ends, ["interrupted", "cancelled", "answered", "timed_out"]);
    assert_eq!(counters["counters"]["asked"], 2);
}

#[test]
fn the_world_is_shown_by_source_names_without_topics() {
    let [_, world] = Sandbox::new().exchange([input("open chest. put a coin in it"), json!({ "inspect": "world" })]);
    let things = world["things"].as_object().unwrap();
    assert_eq!((&things["coin#1"]["holder"], &things["player"]["holder"]), (&json!("chest"), &json!("hall")));
    assert_eq!(things["hall"]["holder"], Value::Null);
    assert!(things["chest"]["is"].as_array().unwrap().contains(&json!("open")));
    assert!(!things.keys().any(|id| id.contains("weather")));
}

#[test]
fn moves_facts_and_the_hash_follow_the_state() {
    let inspect = |subject| json!({ "inspect": subject });
    let [before, _, moves, facts, open, _, after] = Sandbox::new().exchange([
        inspect("state_hash"),
        input("open chest"),
        inspect("moves"),
        inspect("facts"),
        inspect("state_hash"),
        input("close chest"),
        inspect("state_hash"),
    ]);
    let close = json!({ "line": "close chest", "action": "close", "actor": "player", "things": ["chest"] });
    assert!(moves["moves"].as_array().unwrap().contains(&close), "{moves}");
    assert!(facts["facts"].as_array().unwrap().contains(&json!({ "predicate": "open", "arguments": ["chest"] })));
    assert!(open["state_hash"].as_str().unwrap().parse::<u64>().is_ok());
    assert!(before == after && before != open);
}

#[test]
fn looking_changes_nothing() {
    let save = || json!({ "save": true });
    let [_, before, words, parse, _, after] = Sandbox::new().exchange([
        input("take ball"),
        save(),
        json!({ "inspect": "vocabulary" }),
        json!({ "parse": "drop the die" }),
        json!({ "inspect": "world" }),
        save(),
    ]);
    assert_eq!(words["words"]["lock"]["types"], json!(["verb"]));
    assert_eq!(parse["commands"][0]["structure"]["direct_object"]["text"], "the die");
    assert_eq!(before, after);
}

#[test]
fn settings_change_together_or_not_at_all() {
    let [changed, refused, after, asked] = Sandbox::new().exchange([
        json!({ "set": { "learning": false, "grouping": 3, "prompts": "numbered" } }),
        json!({ "set": { "grouping": 9, "repairs": "maybe" } }),
        json!({ "inspect": "settings" }),
        input("take ball"),
    ]);
    let expected = json!({ "learning": false, "grouping": 3, "prompts": "numbered", "repairs": true, "guesses": true, "interruption": true });
    assert_eq!((&changed["settings"], &after["settings"]), (&expected, &expected));
    assert_has(error(&refused), "`repairs`");
    assert_eq!(asked["query"]["listed"], true);
}

#[test]
fn a_save_carries_a_pending_question_to_another_process_and_a_damaged_one_is_refused() {
    let sandbox = Sandbox::new();
    let [asked, saved] = sandbox.exchange([input("take die. take ball"), json!({ "save": true })]);
    let damaged: Value = serde_json::from_str(&saved["saved"].to_string().replace("\"die\"", "\"cake\"")).unwrap();
    let [restored, refused, answered] =
        sandbox.exchange([json!({ "restore": saved["saved"] }), json!({ "restore": damaged }), input("blue")]);
    assert_eq!(restored["query"], asked["query"]);
    assert_has(error(&refused), "damaged");
    assert_eq!(events(&answered, "action")[0]["things"], json!(["blue_ball"]));
}

#[test]
fn every_bad_request_gets_one_error_and_the_game_goes_on() {
    let (deep, long_line) = ("[".repeat(10_000), json!({ "parse": "a ".repeat(10_000) }).to_string());
    let oversized = vec![b' '; MAX_REQUEST_BYTES + 100];
    let cases: [(&[u8], &str); 12] = [
        (b"", "not JSON"),
        (b"look", "not JSON"),
        (deep.as_bytes(), "not JSON"),
        (b"{\"input\": \"\xFF\"}", "not UTF-8"),
        (b"\"save\"", "one field"),
        (br#"{"input": "look", "save": true}"#, "one field"),
        (br#"{"input": 3}"#, "`input`"),
        (br#"{"inspect": "stars"}"#, "`world`"),
        (br#"{"choose": {"query": 1, "index": -1}}"#, "`choose`"),
        (br#"{"save": false}"#, "`true`"),
        (long_line.as_bytes(), "10000 characters"),
        (&oversized, "32 MB"),
    ];
    let requests = [&cases.map(|(request, _)| request)[..], &[br#"{"input": "take die"}"#]].concat();
    let replies = Sandbox::new().exchange_bytes(requests.join(&b'\n'));
    assert_eq!(replies.len(), requests.len());
    cases.iter().zip(&replies).for_each(|((_, cause), reply)| assert_has(error(reply), cause));
    assert_eq!(replies[cases.len()]["text"], "You take the die.");
}

#[test]
fn a_reply_holds_no_raw_control_character_or_line_separator() {
    let line = "x \u{9b}\u{7f}\u{2028}";
    let shown = Sandbox::new().run(&["play", "--json", "hall.story"], json!({ "parse": line }).to_string()).out;
    let reply = shown.lines().nth(1).unwrap();
    assert!(reply.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{reply}");
    assert_eq!(serde_json::from_str::<Value>(reply).unwrap()["commands"][0]["raw_input"], line);
}

#[test]
fn requests_are_answered_after_quit() {
    let [_, quit, later] = Sandbox::new().exchange([input("quit"), input("yes"), json!({ "inspect": "settings" })]);
    assert_eq!(events(&quit, "quit").len(), 1);
    assert!(later["settings"].is_object());
}

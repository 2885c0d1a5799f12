//! Requests of the JSON protocol, one to a line.

use prithee::protocol::respond;
use serde_json::{Value, json};

use crate::stories::SAMPLER;

pub fn run(input: &[u8]) {
    let mut game = SAMPLER.game_at(0);
    for request in input.split(|&byte| byte == b'\n').take(12) {
        let before = game.save();
        let line = respond(&mut game, request);
        assert!(!line.contains(char::is_control), "a reply is not one harmless line: {line:?}");
        let reply: Value = serde_json::from_str(&line).expect("a reply is JSON");
        assert_eq!(reply["version"], 1);
        let may_change = reply.get("text").or(reply.get("settings")).is_some();
        assert!(may_change || game.save() == before, "this changed the game: {line}");
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let subjects = ["world", "vocabulary", "counters", "queries", "settings", "suggestions", "commands", "spoken"];
    let others = [
        json!({ "choose": { "query": 1, "index": 0 } }),
        json!({ "cancel": 1 }),
        json!({ "timeout": 1 }),
        json!({ "parse": "put all the red balls in the first box" }),
        json!({ "save": true }),
        json!({ "restore": serde_json::from_str::<Value>(&SAMPLER.game_at(1).save()).ok() }),
        json!({ "set": { "grouping": 1, "prompts": "numbered", "learning": false } }),
    ];
    let others: Vec<_> = others.into_iter().chain(subjects.map(|subject| json!({ "inspect": subject }))).collect();
    let session = |(lines, other): (&[String], &Value)| {
        format!("{}\n{other}\n{}", json!({ "input": lines[0] }), json!({ "input": lines[1] })).into_bytes()
    };
    SAMPLER.lines.windows(2).zip(others.iter().cycle()).map(session).collect()
}

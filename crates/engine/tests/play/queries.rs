//! The one mechanism that carries every question.

use prithee_engine::{Game, QueryEnd, QueryError};
use prithee_model::{Arg, Event, QueryId, QuerySource, QueryType};
use serde_json::json;

use crate::support::{hall, say, signals};

const QUESTIONS: &str = r#"
question leave: yes_no "Leave?"
  source narrative
  timeout 5
  on yes: "Gone."
  on no: "Stayed."
  on timeout: "Too slow."
  on interrupt: "You ignore it."
question drink: multiple_choice "What will it be?"
  source npc
  option "Green tea": "Tea."
  option "Poison" when false: "Dead."
  option "Black coffee": "Coffee."
  on cancel: "Suit yourself."
question dial(what): numeric "Set {the what} to what?"
  source mechanic
  range 1 to 99
  insistent
  on answer: "Dialled {answer}."
question name: free_text "Name?"
  on answer: "Hello, {answer}."
question pick: disambiguation "Which gift?"
  source disambiguation
  among [red_ball, blue_ball]
  on answer: "You get {the answer}."
question alarm: yes_no "Fire! Run?"
  priority 5
  on yes: "Ran."
instead jump: ask leave
instead sing: ask drink
instead pray: ask dial(red_ball)
instead dance: ask name
instead think: ask pick
instead sleep
  ask leave
  ask drink
  ask alarm
"#;

fn game() -> Game {
    hall(
        "thing red_ball\nthing blue_ball\nplayer\n  thing pack is container, openable, open\n    thing green_ball",
        QUESTIONS,
    )
}

fn active(game: &Game) -> QueryId {
    game.query().unwrap().id
}

#[test]
fn each_type_takes_its_answers_and_hints_at_them() {
    let mut game = game();
    let dialogues = [
        ("jump", QueryType::YesNo, QuerySource::Narrative, "perhaps", "Please answer yes or no.", "n", "Stayed."),
        (
            "sing",
            QueryType::MultipleChoice,
            QuerySource::Npc,
            "3",
            "Please choose a number from 1 to 2.",
            "cofee",
            "Coffee.",
        ),
        (
            "pray",
            QueryType::Numeric,
            QuerySource::Mechanic,
            "-4",
            "Please choose a number from 1 to 99.",
            "twenty-one",
            "Dialled 21.",
        ),
        (
            "dance",
            QueryType::FreeText,
            QuerySource::Narrative,
            " ",
            "Please type an answer.",
            "Go North",
            "Hello, Go North.",
        ),
        (
            "think",
            QueryType::Disambiguation,
            QuerySource::Disambiguation,
            "both",
            "Please choose just one.",
            "blue",
            "You get the blue ball.",
        ),
        ("quit", QueryType::YesNo, QuerySource::System, "7", "Please choose a number from 1 to 2.", "no", ""),
    ];
    for (command, kind, source, wrong, hint, right, reply) in dialogues {
        assert_eq!(signals(&game.input(command)), ["client.query"]);
        let query = game.query().unwrap().clone();
        assert_eq!((query.kind, query.source), (kind, source));
        let invalid = game.input(wrong);
        assert_eq!(
            (signals(&invalid), invalid.text.to_string(), game.query()),
            (vec!["query.invalid"], hint.into(), Some(&query))
        );
        assert!(say(&mut game, right).ends_with(reply), "{command}");
        assert_eq!(game.query(), None);
    }
}

#[test]
fn a_response_carries_options_or_a_value() {
    let mut game = game();
    game.input("sing");
    let query = active(&game);
    assert_eq!(game.choose(query, 2), Err(QueryError::NoSuchOption { index: 2, count: 2 }));
    assert_eq!(
        game.choose(query, 1).unwrap().events[0],
        Event::QueryResponse { query, selected: vec![1], value: None }
    );
    assert_eq!(game.cancel(query), Err(QueryError::NotActive(query)));
    game.input("pray");
    assert_eq!(json!(game.query().unwrap().params), json!({"what": "the red ball", "least": "1", "most": "99"}));
    let query = active(&game);
    assert_eq!(
        game.input("7").events[0],
        Event::QueryResponse { query, selected: vec![], value: Some(Arg::Number(7).into()) }
    );
}

#[test]
fn a_higher_priority_goes_first_and_others_wait_in_order() {
    let mut game = game();
    assert_eq!(say(&mut game, "sleep then take red ball"), "Fire! Run?");
    assert_eq!(say(&mut game, "yes"), "Ran.\n\nLeave?");
    let suspended = active(&game);
    game.input("quit");
    assert_eq!(game.timeout(suspended), Err(QueryError::NotActive(suspended)));
    assert!(say(&mut game, "no").ends_with("Leave?"));
    assert_eq!(active(&game), suspended);
    assert_eq!(say(&mut game, "yes"), "Gone.\n\nWhat will it be?");
    assert_eq!(say(&mut game, "tea"), "Tea.\n\nYou take the red ball.");
}

#[test]
fn the_history_says_how_each_query_ended() {
    let mut game = game();
    game.input("jump");
    assert_eq!(game.query().unwrap().timeout_ms, Some(5000));
    let timed_out = game.timeout(active(&game)).unwrap();
    assert_eq!((signals(&timed_out), timed_out.text.to_string()), (vec!["query.timeout"], "Too slow.".into()));
    game.input("sing");
    assert_eq!(game.cancel(active(&game)).unwrap().text.to_string(), "Suit yourself.");
    game.input("jump");
    assert_eq!(say(&mut game, "take red ball"), "You ignore it.\n\nYou take the red ball.");
    game.input("jump");
    game.input("yes");
    let ends: Vec<_> = game.query_history().map(|record| (record.message_id.as_str(), record.end)).collect();
    assert_eq!(
        ends,
        [
            ("leave", QueryEnd::TimedOut),
            ("drink", QueryEnd::Cancelled),
            ("leave", QueryEnd::Interrupted),
            ("leave", QueryEnd::Answered)
        ]
    );
}

#[test]
fn an_insistent_query_stays_until_it_is_answered() {
    let mut game = game();
    game.input("pray");
    assert_eq!(say(&mut game, "take red ball"), "Please answer the question first.\n\nSet the red ball to what?");
    assert_eq!(say(&mut game, "5"), "Dialled 5.");
}

#[test]
fn a_storys_question_undoes_with_its_command() {
    let mut game = game();
    for line in ["take red ball", "jump", "yes"] {
        game.input(line);
    }
    assert_eq!(say(&mut game, "undo"), "Undone: “jump”.");
    assert_eq!((game.query(), game.status().turns), (None, 1));
}

#[test]
fn candidates_carry_their_metadata() {
    let mut game = game();
    for line in ["x blue ball", "take red ball", "x ball"] {
        game.input(line);
    }
    let candidates = json!(game.query().unwrap().candidates);
    let field = |path: &str| {
        candidates.as_array().unwrap().iter().map(|it| it.pointer(path).unwrap().clone()).collect::<serde_json::Value>()
    };
    assert_eq!(field("/id"), json!(["red_ball", "blue_ball", "green_ball"]));
    assert_eq!(
        field("/description"),
        json!(["the red ball (carried)", "the blue ball (here)", "the green ball (in your pack)"])
    );
    assert_eq!((field("/metadata/distance"), field("/metadata/last_used")), (json!([0, 1, 1]), json!([1, 0, null])));
    for line in ["blue", "x ball", "red", "x ball", "blue", "x ball"] {
        game.input(line);
    }
    let scores: Vec<_> = game.query().unwrap().candidates.iter().map(|it| it.metadata.score).collect();
    assert_eq!(scores, [1.0 + 0.5 * 2.0 / 3.0, 1.0 + 0.5 / 3.0, 1.0]);
}

#[test]
fn the_counters_count() {
    let mut game = game();
    for line in ["x ball", "purple", "red", "x ball", "look", "x ball", "cancel", "drop ball"] {
        game.input(line);
    }
    assert_eq!(
        json!(game.counters()),
        json!({"asked": 3, "resolved_alone": 1, "answered": 1, "failed": 1, "interrupted": 1, "cancelled": 1})
    );
}

#[test]
fn a_thousand_unanswered_questions_leave_nothing_behind() {
    let mut game = game();
    let mut size_after = |count: usize| {
        (0..count).for_each(|_| drop(game.input("x ball")));
        format!("{game:?}").len()
    };
    let (early, late) = (size_after(200), size_after(1000));
    // Only the digits of the ids grow.
    assert!(late - early < 200, "{early} then {late}");
}

#[test]
fn a_command_whose_question_has_no_options_still_has_a_reply() {
    let top = "question which: disambiguation \"Which?\"\n  among each it in player\n  on answer: \"That.\"\n\
        instead listen: ask which\ninstead sing\n  \"La.\"\n  ask which";
    let mut game = hall("", top);
    assert_eq!([say(&mut game, "listen"), say(&mut game, "sing")], ["Nothing obvious happens.", "La."]);
}

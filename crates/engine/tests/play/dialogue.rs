//! Dialogues, among the rest of play. The manual's examples cover the plain uses.

use prithee_engine::{Game, real_time};

use crate::support::{hall, say};

/// TALK TO ANN begins `chat`, which is nested in her.
pub fn talking(chat: &str, top: &str) -> Game {
    let chat: String = chat.lines().map(|line| format!("    {line}\n")).collect();
    let things = "north to yard\nthing lamp\nthing ann \"Ann\" is person, she\n  instead talk_to: talk chat";
    let mut game = hall(&format!("{things}\n  dialogue chat\n{chat}"), &format!("room yard\n{top}"));
    say(&mut game, "talk to ann");
    game
}

pub fn offered(game: &Game) -> String {
    game.query().map(|query| query.options.join(" ")).unwrap_or_default()
}

/// Types each line. Its reply must hold the given words, or be without those that start with `!`, and then these
/// choices must be on offer.
#[track_caller]
pub fn play(game: &mut Game, steps: &[(&str, &str, &str)]) {
    for &(line, words, choices) in steps {
        let reply = say(game, line).split_whitespace().collect::<Vec<_>>().join(" ");
        let is_right = words.strip_prefix('!').map_or_else(|| reply.contains(words), |words| !reply.contains(words));
        assert!(is_right && offered(game) == choices, "> {line}\n{reply}\noffered: {}", offered(game));
    }
}

const NESTED: &str = r#"on cancel: "Broken off."
choice "Red."
  "Reddish."
  choice "Up.": "Upward."
  choice "Down."
  "Inner."
choice "Blue." when lamp in player: "Bluish."
sticky choice "Green."
"Outer.""#;

#[test]
fn choices_nest_rejoin_and_are_used_up() {
    play(
        &mut talking(NESTED, ""),
        &[
            ("1", "Reddish.", "Up. Down."),
            ("up", "Upward. Inner. Outer.", ""),
            ("talk to ann", "", "Green."),
            ("green", "Outer.", ""),
            ("talk to ann", "", "Green."),
        ],
    );
}

#[test]
fn a_command_in_the_middle_takes_its_turn_and_the_choices_come_back_as_they_now_are() {
    let mut game = talking(NESTED, "");
    play(
        &mut game,
        &[
            ("take lamp", "Ann is waiting", "Red. Blue. Green."),
            ("drop lamp then jump", "", "Red. Green."),
            ("take zeppelin", "", "Red. Green."),
            ("talk to ann", "Ann is waiting", "Red. Green."),
            ("red", "!waiting", "Up. Down."),
        ],
    );
    assert_eq!(game.status().turns, 5);
}

#[test]
fn undo_takes_back_one_choice() {
    play(
        &mut talking(NESTED, ""),
        &[
            ("red", "", "Up. Down."),
            ("down", "", ""),
            ("undo", "", "Up. Down."),
            ("take zeppelin", "", "Up. Down."),
            ("undo", "", "Red. Green."),
            ("undo", "", ""),
        ],
    );
}

#[test]
fn parting_breaks_it_off_and_gives_back_the_choice_that_was_under_way() {
    for line in ["north", "north then south", "goodbye", "never mind", "sing"] {
        let mut game = talking(NESTED, "instead sing: remove ann\nafter jump: move ann to here");
        play(
            &mut game,
            &[
                ("red", "", "Up. Down."),
                (line, "Broken off.", ""),
                ("jump", "!Broken off.", ""),
                ("talk to ann", "", "Red. Green."),
            ],
        );
    }
}

#[test]
fn a_companion_goes_on_talking_and_a_dialogue_may_move_the_player() {
    play(&mut talking(NESTED, "on start: now ann is following"), &[("north", "!Broken", "Red. Green.")]);
    let chat = "choice \"Go.\": move player to yard\nthen\nchoice \"Ponder.\"\n\"Done.\"";
    play(&mut talking(chat, ""), &[("1", "", "Ponder."), ("jump", "", "Ponder."), ("south", "!Done", "")]);
}

#[test]
fn a_patrol_waits_for_the_end() {
    let mut game = talking(NESTED, "after wait\n  now ann.patrol = [yard, hall]\n  now ann is patrolling");
    play(&mut game, &[("wait", "", "Red. Green."), ("jump", "", "Red. Green."), ("jump", "", "Red. Green.")]);
}

#[test]
fn a_word_that_is_a_command_picks_only_the_choice_that_it_is_the_whole_of() {
    let chat = "repeat\n  sticky choice \"I would undo it.\": \"One.\"\n  sticky choice \"Look.\": \"Two.\"";
    let both = "I would undo it. Look.";
    play(
        &mut talking(chat, ""),
        &[("i", "empty-handed", both), ("i would", "One.", both), ("look", "Two.", both), ("undo", "!One.", both)],
    );
}

#[test]
fn a_passage_comes_back_with_the_callers_names_as_they_were() {
    let chat = "let n = 1\nif true\n  let n = \"inner\"\n  talk count(5)\n  \"It is {n}.\"\nnow n += 1\ntalk count(n)\n\"Then {n}.\"";
    let top = "dialogue count(n: number)\n  sticky choice \"Add.\": now n += 1\n  \"{The speaker} has {n}.\"";
    play(&mut talking(chat, top), &[("add", "Ann has 6. It is inner.", "Add."), ("add", "Ann has 3. Then 2.", "")]);
}

#[test]
fn a_divert_does_not_come_back_and_an_ending_is_the_last_word() {
    let chat = "choice \"Away.\": divert other\nchoice \"End.\": win \"Won.\"\n\"Rejoined.\"";
    let top = "dialogue other: \"Other.\"";
    play(&mut talking(chat, top), &[("away", "!Rejoined", ""), ("talk to ann", "", "End."), ("end", "!Rejoined", "")]);
}

#[test]
fn a_loop_ends_when_its_choices_run_out_even_by_a_command() {
    let chat = "repeat\n  choice \"A.\"\n  choice \"B.\" when lamp in hall\n  else: \"Dry.\"\n\"After.\"";
    play(&mut talking(chat, ""), &[("a", "!Dry", "B."), ("take lamp", "Dry. After.", "")]);
}

#[test]
fn a_topic_with_choices_nests_in_the_dialogue_that_it_interrupts() {
    let top =
        "thing bob is person\n  starts_in hall\n  topic rain\n    choice \"Wet?\": \"Very.\"\n  topic sun: \"Dry.\"";
    play(
        &mut talking(NESTED, top),
        &[
            ("ask bob about sun", "Dry.", "Red. Green."),
            ("ask bob about rain", "!waiting", "Wet?"),
            ("ask bob about rain", "", "Wet?"),
            ("wet", "Very.", "Red. Green."),
        ],
    );
}

#[test]
fn another_question_is_answered_first() {
    let top = "question sure: yes_no \"Sure?\"\n  on yes: try take lamp";
    let chat = "choice \"Go.\": ask sure\nthen\nchoice \"Lit.\" when lamp in player\nchoice \"Dark.\"";
    play(&mut talking(chat, top), &[("1", "Sure?", "yes no"), ("yes", "You take", "Lit. Dark.")]);
}

#[test]
fn an_insistent_dialogue_insists_in_those_that_it_leads_to() {
    let mut game =
        talking("insistent\ntalk other", "dialogue other\n  sticky choice \"So.\"\ninstead jump: talk other");
    play(
        &mut game,
        &[
            ("north", "!Yard", "So."),
            ("never mind", "needs an answer", "So."),
            ("so", "", ""),
            ("jump", "", "So."),
            ("north", "Yard", ""),
        ],
    );
}

#[test]
fn each_of_a_kind_has_its_own_choices_and_counts() {
    let top = "kind guard is thing, person
  instead talk_to: talk halt
  dialogue halt
    choice bribed \"Bribe {the this}.\"
    sticky choice \"Pass.\": \"{times_taken(halt)} {times_taken(bribed)} {times_taken(bribed, sentry)}.\"";
    play(
        &mut hall("thing sentry is guard\nthing warder is guard", top),
        &[
            ("talk to sentry", "", "Bribe the sentry. Pass."),
            ("bribe", "", ""),
            ("talk to warder", "", "Bribe the warder. Pass."),
            ("pass", "1 0 1.", ""),
            ("talk to sentry", "", "Pass."),
            ("pass", "2 1 1.", ""),
        ],
    );
}

#[test]
fn raised_subjects_wait_for_a_lull_and_for_their_speaker() {
    let top = "thing bob is person\n  starts_in yard\n  topic sun: \"Dry.\"
  dialogue one: \"First.\"\n  dialogue two\n    choice \"Second.\"\n  dialogue three: \"Third.\"
after sing\n  raise one\n  raise one\n  raise two\n  raise three";
    play(
        &mut hall("north to yard", &format!("room yard\n{top}")),
        &[
            ("sing", "!First", ""),
            ("north", "First.", ""),
            ("ask bob about sun", "Dry.", ""),
            ("wait 5 turns", "!Third", "Second."),
            ("jump", "!Third", "Second."),
            ("second", "!Third", ""),
            ("wait", "Third.", ""),
        ],
    );
}

#[test]
fn a_dialogue_that_never_waits_is_a_fault_and_no_hang() {
    play(&mut talking("divert chat", ""), &[("talk to ann", "test.story", ""), ("take lamp", "You take", "")]);
}

#[test]
fn a_long_dialogue_takes_no_more_of_the_stack_than_a_short_one() {
    let chat = "talk aside\n".repeat(2_000) + "choice \"End.\"";
    assert_eq!(offered(&talking(&chat, "dialogue aside: return")), "End.");
}

#[test]
fn it_needs_none_of_the_modules_that_can_be_omitted() {
    let source =
        "story \"A\"\n  omit conversation, characters\nroom hall\non start: talk a\ndialogue a\n  choice \"So.\"";
    assert_eq!(offered(&crate::support::start(&crate::support::story(source))), "So.");
}

#[test]
fn a_story_with_no_dialogue_has_none_of_its_code_and_keeps_its_names() {
    let top = "property dialogue = \"\"\nvar choice = 1\nfunction talk(n: number): say n\ninstead wait: talk(choice)";
    let mut game = hall("thing ann\n  dialogue \"Hello.\"", top);
    assert!(game.story().program.modules.iter().all(|module| module.name != "dialogue"));
    assert_eq!(say(&mut game, "wait"), "1");
}

#[test]
fn prose_after_a_choice_is_not_part_of_it() {
    let chat = "choice \"A.\"\n  | One\n  | more.\n| Rejoined.\nchoice \"B.\": | Two\n  | more.\nchoice \"C.\": | Three.\n| Last.";
    play(
        &mut talking(chat, ""),
        &[("1", "One more. Rejoined.", "B. C."), ("b", "Two more. Last.", ""), ("talk to ann", "Rejoined.", "C.")],
    );
    assert_eq!(say(&mut hall("", "instead wait: | One\n| more."), "wait"), "One more.");
}

#[test]
fn choices_that_a_dialogue_leads_to_by_an_action_come_before_its_own() {
    let top = "thing bob is person\n  starts_in hall\n  topic rain\n    choice \"Wet?\"\ndialogue aside: \"Aside.\"";
    let chat = "choice \"Ask.\": try ask bob, rain\ntalk aside\nchoice \"Own.\"";
    play(&mut talking(chat, top), &[("1", "", "Wet?"), ("1", "", "Own."), ("1", "", "")]);
}

#[test]
fn a_choice_can_be_said_and_a_last_one_with_no_reply_gets_one() {
    let chat = "choice \"Good evening, Ann.\"\nchoice \"Go away.\"\nthen\nchoice \"Good night.\"";
    play(
        &mut talking(chat, ""),
        &[("say \"good evening\"", "What do you say?", "Good night."), ("say good night", "no more to say", "")],
    );
}

#[test]
fn a_timer_that_counts_seconds_can_break_in() {
    let top = "timer knock: talk door\ndialogue door\n  choice \"Come in.\"\non start: start knock in 2 seconds";
    let mut game = talking(NESTED, top);
    assert!(real_time::elapse(&mut game, 1_000).text.is_blank());
    real_time::elapse(&mut game, 1_000);
    play(&mut game, &[("come in", "", "Red. Green.")]);
}

#[test]
fn choices_can_run_out_of_time() {
    let chat = "let coins = 3\nrepeat\n  choice \"Pay.\": break\n  timeout 5: \"Still {coins}.\"\n\"Through.\"";
    let mut game = talking(chat, "");
    let query = game.query().unwrap();
    assert_eq!(query.timeout_ms, Some(5_000));
    let reply = game.timeout(query.id).unwrap().text.to_string();
    assert!(reply.starts_with("Still 3.") && offered(&game) == "Pay.", "{reply}");
    play(&mut game, &[("pay", "Through.", "")]);
}

#[test]
fn a_break_in_a_for_leaves_the_repeat_running() {
    let chat = "repeat\n  choice \"Count.\"\n    for n in 1 to 3\n      if n = 3: break\n      \"Coin {n}.\"\n  choice \"Go.\": break\n\"Through.\"";
    let mut game = talking(chat, "");
    let reply = game.input("count").text.to_string();
    assert!(reply.contains("Coin 2.") && !reply.contains("Coin 3.") && offered(&game) == "Go.", "{reply}");
}

#[test]
fn goodbye_is_for_the_speaker_whoever_else_is_there() {
    for line in ["goodbye", "bye", "say goodbye"] {
        let mut game = talking(NESTED, "thing dog is person\non start: move dog to hall");
        play(&mut game, &[(line, "Broken off.", "")]);
    }
    let mut game = talking(NESTED, "thing dog is person\non start: move dog to hall");
    play(&mut game, &[("say goodbye to dog", "!Broken", "Red. Green.")]);

    let chat = "dialogue call\n  on cancel: \"Click.\"\n  choice \"Ahoy.\": \"Crackle.\"\ninstead jump: talk call";
    for company in ["", "thing dog is person"] {
        play(&mut hall(company, chat), &[("jump", "", "Ahoy."), ("goodbye", "Click.", "")]);
    }
}

#[test]
fn choices_that_differ_only_in_punctuation_are_told_apart() {
    let chat = "choice \"Really.\": \"Flat.\"\nchoice \"Really?\": \"Doubt.\"\nchoice \"...\": \"Hush.\"";
    for (line, reply) in [("Really?", "Doubt."), ("really.", "Flat."), ("“really?”", "Doubt."), ("...", "Hush.")] {
        play(&mut talking(chat, ""), &[(line, reply, "")]);
    }
    play(&mut talking(chat, ""), &[("really", "just one", "Really. Really? ...")]);
}

#[test]
fn a_number_in_a_sentence_leaves_the_choices_numbered() {
    let chat = "choice \"I want room 2.\": \"Room.\"\nchoice \"Nice day.\": \"Nice.\"\nchoice \"Is it 40?\": \"Sum.\"";
    for (line, reply) in [("1", "Room."), ("2", "Nice."), ("3", "Sum."), ("room 2", "Room."), ("40", "Sum.")] {
        play(&mut talking(chat, ""), &[(line, reply, "")]);
    }
    let mut game = talking("choice \"Platform 2\": \"Two.\"\nchoice \"Platform 1\": \"One.\"", "");
    assert!(!game.query().unwrap().numbered);
    play(&mut game, &[("1", "One.", "")]);
}

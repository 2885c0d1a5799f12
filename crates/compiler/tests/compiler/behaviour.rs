//! What compiled stories do.

use prithee_compiler::{SourceFile, compile};
use prithee_files::decode;

use crate::play::{play, replies, story};

/// What some prose prints on each of several turns.
fn prints(prose: &str, turns: usize) -> Vec<String> {
    let source = format!("room shop\n  thing lamp\n  thing scissors is plural\ninstead wait\n  {prose}");
    replies(&source, &vec!["wait"; turns])
}

#[test]
fn prose_prints_as_it_is_written() {
    for (prose, printed) in [
        ("\"One\n  two.\n\n  Three.\"", "One two.\n\nThree."),
        ("| \"Wet,\" she\n  | says. # Not a comment.\n  |\n  | Yes.", "\"Wet,\" she says. # Not a comment.\n\nYes."),
        ("\"a *b* **c** ***d*** *e {lamp}*\"", "a _b_ ^c^ _^d^_ _e __lamp_"),
        ("\"2 * 3 * 4, a lone *, f***, *open\"", "2 * 3 * 4, a lone *, f***, *open"),
        (r#""\{a\} \*b\* \"c\" \\""#, r#"{a} *b* "c" \"#),
        ("\"“Wet,” she says.\"", "“Wet,” she says."),
        ("““Wet,” she says.”", "“Wet,” she says."),
        ("\"{The lamp} {is} dim.{line}{The scissors} {verb gleam}.\"", "The lamp is dim.\nThe scissors gleam."),
        ("\"{words 3} {if \"a\" = \"b\"}x{else if 1 < 2}y{else}z{end}\"", "three y"),
        ("\"One.{line}\n  *Two*{line}\n  three.\"", "One.\n_Two_\nthree."),
        ("say 1 + 2 * 3 - -4 mod 3", "5"),
        ("say count(each x in here where x is not plural and x != player) if not lamp not in shop else 9", "1"),
        ("say [1, 2] + 3 - [1]", "2 and 3"),
    ] {
        assert_eq!(prints(prose, 1), [printed], "{prose}");
    }
}

#[test]
fn each_block_of_an_action_starts_afresh_however_the_last_one_ended() {
    for first in [
        "if item = lamp: return\n    say \"Never.\"",
        "let other = rug\n    now other = item",
        "for it in here\n      return",
    ] {
        let source = format!(
            "room shop\n  thing lamp\n  thing rug\naction frob\n  grammar \"frob <item>\"\n  do named one\n    {first}\n  \
             do named two\n    say \"{{The item}}.\"\n  do named three\n    say \"Done.\""
        );
        assert_eq!(replies(&source, &["frob lamp"]), ["The lamp.\n\nDone."], "{first}");
    }
}

#[test]
fn things_are_picked_by_their_traits_from_a_list_or_a_holder() {
    for (picking, printed) in [
        ("each it in here where it is plural", "1"),
        ("each it in here where it is not plural and it is not person", "1"),
        ("each it in lamp where it is not plural", "0"),
        ("each it in [lamp, nothing, scissors] where it is not plural", "2"),
        ("each it in [lamp, nothing, scissors] where not (it is thing and it is not plural)", "2"),
        ("each it in [lamp, lamp] where scissors is plural", "2"),
        ("each it in every thing where it is plural and it is not plural", "0"),
    ] {
        assert_eq!(prints(&format!("say count({picking})"), 1), [printed], "{picking}");
    }
}

#[test]
fn break_leaves_the_nearest_loop() {
    for (code, printed) in [
        ("for n in 1 to 1000000000\n    if n = 3: break\n    now kept += n", "1 and 2"),
        ("while true\n    now kept += 7\n    if count(kept) = 2: break", "7 and 7"),
        (
            "for a in 1 to 2\n    for b in 1 to 9\n      if b > a: break\n      now kept += b\n    now kept += 0",
            "1, 0, 1, 2, and 0",
        ),
    ] {
        assert_eq!(prints(&format!("let kept: list of number = []\n  {code}\n  say kept"), 1), [printed], "{code}");
    }
}

#[test]
fn prose_varies() {
    let prose = "\"{first}a{else}b{end} {cycle}c{or}d{end} {steps}e{or}f{end}{first}!{end}\"";
    assert_eq!(prints(prose, 3), ["a c e!", "b d f", "b c f"]);
}

#[test]
fn a_quoted_name_is_plain_text() {
    assert_eq!(replies("room shop\n  thing a \"*odd* {box}\"\ninstead wait: say a", &["wait"]), ["*odd* {box}"]);
}

#[test]
fn a_timer_counts_whole_turns_wherever_it_is_started() {
    let source = "room shop
instead wait: \".\"
on start: start fuse in 2
instead look
  \"Lit.\"
  start fuse in 1
instead inventory
  \"Out.\"
  stop fuse
timer fuse: add \"Bang.\"";
    let replies = replies(source, &["wait", "wait", "wait", "look", "wait", "look", "inventory", "wait"]);
    assert_eq!(replies, [".", ". Bang.", ".", "Lit.", ". Bang.", "Lit.", "Out.", "."]);
}

#[test]
fn a_scene_begins_and_ends_once_unless_it_recurs() {
    let source = "room shop
  thing lamp
report take or drop: \"{if during glow}in{else if happened glow}past{else}not yet{end}\"
scene glow
  begins when lamp in player
  ends when lamp not in player
  on begin: add \"+\"
  on end: add \"-\"";
    let commands = ["take lamp", "drop lamp", "take lamp"];
    assert_eq!(replies(source, &commands), ["not yet +", "in -", "past"]);
    assert_eq!(replies(&format!("{source}\n  recurring"), &commands), ["not yet +", "in -", "past +"]);
}

#[test]
fn a_nested_rule_knows_its_thing() {
    let source = "kind candle
  var left = 2
  on start: now left += 1
  instead take: \"{this} {left}\"
room shop
  instead wait: \"{this}\"
  thing stub is candle
    left 0
  thing taper is candle
    copies 2
  thing box is container
    instead put_in any, this: \"{item} {this}\"
  player
    thing coin
      instead put_in taper: \"never {holder}\"";
    let replies = replies(source, &["take stub", "take taper#2", "wait", "put_in coin box", "put_in coin taper#2"]);
    assert_eq!(replies, ["stub 1", "taper 3", "shop", "coin box", "never taper"]);
}

#[test]
fn a_rule_for_several_actions_finds_each_ones_slots() {
    let source = "room shop
  thing lamp
  thing box
action swap
  grammar \"swap <other> for <item>\"
instead take or swap or wait: \"{cycle}A{or}B{or}C{end} {if item = nothing}none{else}{item}{end}\"
instead any except take, swap, wait, look: \"other\"
before any box when not doing swap: \"box\"";
    let replies = replies(source, &["take lamp", "swap lamp box", "wait", "examine box"]);
    assert_eq!(replies, ["A lamp", "B box", "C none", "box\n\nother"]);
}

#[test]
fn parts_functions_and_messages_can_be_replaced() {
    let source = "room shop is dark
  player
    thing lamp
      \"Brass.\"
replace examine.light
replace wait.reply
  report \"Tick.\"
replace function room_heading() = \"Limbo\"
message darkness \"{The actor} {verb grope}.\"
extend drop
  check item != lamp else \"Never.\"";
    let replies = replies(source, &["examine lamp", "wait", "look", "drop lamp"]);
    assert_eq!(replies, ["Brass.", "Tick.", "Limbo\nYou grope.", "Never."]);
}

#[test]
fn the_library_can_still_use_an_action_that_gains_a_slot() {
    let source = "room shop
  thing box is container
  thing coin
  thing tongs
replace action take
  grammar \"lift <item> with <tool>\"
  do: move item to actor
  report \"Lifted{if tool != nothing} with {the tool}{end}.\"";
    let replies = replies(source, &["put_in coin box", "take coin tongs"]);
    assert!(replies[0].contains("box"), "{replies:?}");
    assert_eq!(replies[1], "Lifted with the tongs.");
}

#[test]
fn exits_imply_a_way_back_through_the_same_door() {
    let source = "thing gate is door
room shop
  north to yard through gate
  west \"Not now.\"
room yard
  south to shop
  east to lane one_way when gate is not open else \"Shut it.\"
  down to pit
room lane
room pit";
    let replies = replies(source, &["go west", "go north", "go east", "go down", "go up", "close gate", "go south"]);
    assert_eq!([&replies[0], &replies[2]], ["Not now.", "Shut it."]);
    assert!(
        replies[4].starts_with("Yard") && replies[6].contains("gate") && replies[6].contains("Shop"),
        "{replies:?}"
    );
    assert!(story(source).program.things.iter().any(|room| room.key == "lane" && room.exits.is_empty()));
}

#[test]
fn a_functions_type_is_inferred_in_any_order() {
    let chain: String = (0..2000).map(|n| format!("function f{n}() = f{}() + 1\n", n + 1)).collect();
    let source = format!("room shop\n{chain}function f2000() = 1\ninstead wait: say f1998 * 2");
    assert_eq!(replies(&source, &["wait"]), ["6"]);
}

#[test]
fn counters_keep_their_keys_when_the_story_is_edited() {
    let lamp = "thing lamp\n  \"{cycle}a{or}b{end} {cycle}a{or}b{end}\"\n";
    let before = story(&format!("room shop\n{lamp}after take lamp\n  award 5")).program.counters;
    let edited = format!(
        "after drop: award 5\nafter take lamp when score < 9\n  \"{{first}}!{{end}}\"\n  award 5\nroom shop\n{lamp}"
    );
    let mut after = story(&edited).program.counters;
    assert!(before.iter().all(|key| after.contains(key)), "{before:?} {after:?}");
    after.sort();
    after.dedup();
    assert_eq!(after.len(), before.len() + 2);
}

#[test]
fn a_story_plays_the_same_however_it_was_saved() {
    let source = "story \"Café\"\n\nroom café \"Le café\" # here\n  \"Warm,\n  and dim.\"\n  thing crème \"crème brûlée\" is edible\n    \
        | \"Sweet,\"\n    | you think.\n";
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let curled = |open: &str, close: &str| {
        let pair = |text: String, words: &str| text.replace(&format!("\"{words}\""), &format!("{open}{words}{close}"));
        ["Café", "Le café", "Warm,\n  and dim.", "crème brûlée"].into_iter().fold(source.to_owned(), pair)
    };
    let texts = [
        source.replace('\n', "\r\n"),
        source.replace('\n', "\r"),
        source.replace('\n', "  \n"),
        source.replace("  ", "\t"),
        source.replace(' ', "\u{a0}"),
        source.replace('é', "e\u{301}"),
        source.trim_end().to_owned(),
        format!("\u{feff}{source}"),
        source.replace("ée", "é\u{ad}e"),
        curled("“", "”"),
        curled("”", "”"),
        curled("„", "“"),
        curled("«\u{a0}", "\u{a0}»"),
    ];
    let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|unit| utf16(&format!("\u{feff}{source}"), unit));
    let expected = play(source, &["examine crème"]);
    for bytes in texts.map(String::into_bytes).into_iter().chain(wide) {
        assert_eq!(play(&decode(&bytes).unwrap(), &["examine crème"]), expected, "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_thing_can_start_in_a_room_declared_elsewhere() {
    let source = "thing cat\n  starts_in yard\n  appearance \"A cat sits.\"\nroom shop\n  north to yard\nroom yard";
    let said = play(source, &["go north"]);
    assert!(!said[0].contains("cat") && said[1].contains("A cat sits."), "{said:?}");
}

#[test]
fn a_list_uses_as_many_states_as_tell_its_namesakes_apart() {
    let source = "kind glove is thing\n  state hand: \"left\", \"right\"\n  state wool: \"red\", \"blue\"
room shop\n  thing a \"glove\" is glove\n    hand = \"right\"\n  thing b \"glove\" is glove\n    wool = \"blue\"\n  thing c \"glove\" is glove";
    let opening = &play(source, &[])[0];
    assert!(opening.contains("a right glove, a left blue glove, and a left red glove"), "{opening}");
}

#[test]
fn quotes_of_any_language_can_stand_inside_others() {
    for (written, shown) in [
        ("„Sie sagt „Nein“ dazu.“", "Sie sagt „Nein“ dazu."),
        ("“She says „Nein“ and “no”.”", "She says „Nein“ and “no”."),
        ("« Dijo «no» y “sí”. »", "Dijo «no» y “sí”."),
        ("\"»Nein«, {lowercase(\"«NON\")}\"", "»Nein«, «non"),
    ] {
        assert_eq!(replies(&format!("room a\ninstead wait: {written}\n"), &["wait"]), [shown]);
    }
}

#[test]
fn a_person_with_a_capitalised_name_takes_no_article() {
    let source = r#"kind foreigner is person, not proper
room a
  thing bob "Bob" is person
  thing quill "Mrs Quill" is person
  thing maid "French maid" is person
  thing dane "Dane" is foreigner
  thing viking "Viking" is person
    copies 2
  thing bible "Bible"
instead wait: "{the bob}, {the quill}, {the maid}, {the dane}, {the viking}, {the bible}""#;
    assert_eq!(replies(source, &["wait"]), ["Bob, Mrs Quill, the French maid, the Dane, the Viking, the Bible"]);
    let german = "story \"A\"\n  language german\nroom a\n  thing w \"Wächter\" is person\ninstead wait: \"{the w}\"";
    assert_eq!(replies(&german.replace("{the", "{der"), &["wait"]), ["der Wächter"]);
}

#[test]
fn a_rule_can_be_for_a_scene_and_a_backdrop_for_every_room() {
    let source = "room a\n  thing lamp\nthing sky\n  found_in every room
scene storm\n  begins when lamp in player
every turn during storm: \"Rain.\"
instead examine during storm when item = sky: \"Black.\"";
    let said = replies(source, &["examine sky", "take lamp", "examine sky"]);
    assert!(!said[0].contains("Rain") && !said[0].contains("Black"), "{said:?}");
    assert_eq!(said[2], "Black.\n\nRain.");
}

#[test]
fn the_endings_of_files_may_be_in_capitals() {
    let file = |name: &str, text: &str| SourceFile { name: name.into(), text: text.into() };
    let compiled = compile(&[file("Tale.STORY", "room a"), file("english/messages/web.FTL", "extra = { «x» }")]);
    let story = compiled.story.unwrap_or_else(|| panic!("{:?}", compiled.diagnostics));
    assert_eq!(story.program.about.title, "Tale");
    assert!(story.language.has_message("extra"));
}

//! `original`, the parts of kinds, and the properties of topics.

use crate::play::replies;

#[test]
fn a_replacement_can_call_the_function_that_it_replaces() {
    let source = "room shop\nfunction price(n: number) = n * 2\nreplace function price(n) = original(n + 1) + original
instead wait: say price(3)";
    assert_eq!(replies(source, &["wait"]), ["14"]);
}

#[test]
fn a_replaced_check_keeps_its_condition_and_its_words() {
    let source = "room shop\n  thing anvil is fixed\n  thing statue is fixed\nreplace take.not_fixed\n  check item = anvil or original";
    let plain = replies("room shop\n  thing statue is fixed", &["take statue"]).remove(0);
    assert_eq!(replies(source, &["take statue", "take anvil"]), [plain, "You take the anvil.".into()]);
}

#[test]
fn a_replaced_rule_runs_only_when_it_would_have() {
    let source =
        "room shop\n  thing bell\nvar is_late = false\ninstead named hush take or push when is_late: \"Hush, {item}.\"
replace take.hush\n  instead take\n    original()\n    \"And that is that.\"\ninstead wait: now is_late = true";
    let said = replies(source, &["take bell", "wait", "take bell"]);
    assert_eq!([&said[0], &said[2]], ["You take the bell.", "Hush, bell.\n\nAnd that is that."]);
}

#[test]
fn a_message_can_hold_the_languages_wording() {
    let source = "room shop\n  thing bell\nmessage take_done \"{original} It rings.\"";
    assert_eq!(replies(source, &["take bell"]), ["You take the bell. It rings."]);
}

const CHESTS: &str = "kind chest is thing\n  thing lid is part\n    var knocks = 0\n    thing hinge
    instead push\n      now knocks += 1\n      \"{knocks} on {the holder_of(this)}.\"
kind coffer is chest\nroom vault\n  thing oak is chest\n  thing tin is coffer\n    copies 2\n";

#[test]
fn every_thing_of_a_kind_has_its_own_parts() {
    let source = format!(
        "{CHESTS}instead wait: \"{{count(every lid)}} {{count(every hinge)}} {{oak.lid.knocks}} {{tin.lid.knocks}}\""
    );
    let said = replies(&source, &["push oak.lid", "push oak.lid", "push tin#2.lid", "wait"]);
    assert_eq!(said, ["1 on the oak.", "2 on the oak.", "1 on the tin.", "3 3 2 0"]);
}

#[test]
fn a_rule_can_name_one_things_part_and_create_makes_them() {
    let source = format!(
        "{CHESTS}instead push oak.lid: \"Stuck.\"\ninstead wait\n  let new = create coffer
  \"{{count(every hinge)}} {{if new.lid.hinge within new and new.lid is part}}fitted{{end}}\""
    );
    assert_eq!(replies(&source, &["push oak.lid", "push tin#1.lid", "wait"]), ["Stuck.", "1 on the tin.", "4 fitted"]);
}

#[test]
fn a_thing_can_say_more_of_its_part_or_do_without() {
    let source = format!(
        "{CHESTS}  thing urn is chest\n    thing lid \"stopper\"\n  thing crate is chest\n    lid = nothing
instead wait: \"{{urn.lid}} {{count(every lid)}} {{if crate.lid = nothing}}open{{end}}\""
    );
    assert_eq!(replies(&source, &["wait", "push lid"]), ["stopper 4 open", "1 on the urn."]);
}

#[test]
fn a_topic_has_properties_of_its_own() {
    let source =
        "room shop\n  thing bob is person\n    topic rain\n      var asked = 0\n      now asked += 1\n      \"{asked}\"
    topic sun\n      var asked = 10\n      \"Hm.\"
instead wait\n  discuss(bob, rain)\n  \"{sum(topics_of(bob).asked)} {sun.asked}\"";
    assert_eq!(replies(source, &["wait", "wait"]), ["1\n\n11 10", "2\n\n12 10"]);
}

#[test]
fn a_condition_is_false_of_another_kind() {
    let source = "kind candle is thing\n  var wax = 0\ncondition spent(c: candle) = c.wax = 0
room shop\n  thing stub is candle\n  thing rock\ninstead wait: say each x in shop where x is spent";
    assert_eq!(replies(source, &["wait"]), ["stub"]);
}

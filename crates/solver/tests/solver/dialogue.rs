//! Stories that are won or lost in a dialogue.

use crate::support::{assert_unwinnable, story, survey, walkthrough};

fn talking(lines: &str) -> String {
    story(&format!("  thing ann is person\n    instead talk_to: talk chat\ndialogue chat\n{lines}"))
}

#[test]
fn a_win_is_found_through_nested_choices_and_a_passage() {
    let lines =
        "  talk manners\n  choice \"Red.\"\n    choice \"Up.\"\n    choice \"Down.\": win \"W\"\n  choice \"Blue.\"
dialogue manners\n  choice \"Hello.\"\n  choice \"Go away.\": end_dialogue()";
    assert_eq!(walkthrough(&talking(lines)).len(), 4);
}

#[test]
fn a_command_in_the_middle_can_open_a_choice() {
    let source = talking("  sticky choice \"Wait.\"\n  choice \"Now.\" when has_sung: win \"W\"\nvar has_sung = false")
        + "after sing when in_dialogue: now has_sung = true";
    assert_eq!(walkthrough(&source)[1], "sing");
}

#[test]
fn what_is_used_up_or_counted_tells_states_apart() {
    assert_eq!(walkthrough(&talking("  repeat\n    choice \"A.\"\n    choice \"B.\"\n  win \"W\"")).len(), 3);
    let nagging = "  repeat\n    sticky choice nag \"Please.\"\n      if times_taken(nag) = 4: win \"W\"";
    assert_eq!(walkthrough(&talking(nagging)).len(), 5);
}

#[test]
fn a_local_name_tells_states_apart() {
    let lines = "  let n = 0\n  repeat\n    sticky choice \"More.\" when n < 3: now n += 1
    sticky choice \"Now.\" when n = 2: win \"W\"";
    assert_eq!(walkthrough(&talking(lines)).len(), 4);
}

#[test]
fn a_subject_that_is_raised_is_waited_for() {
    let source = story(
        "  thing ann is person\n    dialogue offer\n      choice \"Gladly.\": win \"W\"\nafter sing: raise offer",
    );
    assert_eq!(walkthrough(&source).len(), 2);
}

#[test]
fn a_choice_that_can_never_be_offered_wins_nothing() {
    let lines = "  repeat\n    sticky choice \"Well.\"\n    choice a \"A.\" when not taken(b)\n    choice b \"B.\" when not taken(a)
    choice \"Both.\" when taken(a) and taken(b): win \"W\"";
    assert_unwinnable(&talking(lines));
}

#[test]
fn a_choice_that_spoils_the_story_is_a_dead_end() {
    let lines = "  choice rude \"Fool.\": \"She turns away.\"\n  choice \"Please.\" when not taken(rude): win \"W\"";
    let found = survey(&talking(lines)).dead_ends;
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.script.lines.join("; "))), ["talk to ann; 1"]);
}

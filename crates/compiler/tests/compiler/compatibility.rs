//! A story keeps its meaning when a later library takes up its names. Today's library stands in for that one here.

use crate::play::{replies, story};

#[test]
fn a_storys_direction_has_only_its_own_words_and_opposite() {
    let source = "direction up \"aloft\" opposite below\ndirection below\ndirection port \"port\", \"west\"
room deck\n  up to top\n  down to hold\nroom top\nroom hold";
    assert!(replies(source, &["go up", "go below"])[1].starts_with("Deck"));
    let story = story(source);
    let meanings = |word| {
        let vocabulary = &story.lexicon.vocabulary;
        let senses = vocabulary.id(word).into_iter().flat_map(|id| vocabulary.senses(id));
        senses.filter_map(|sense| sense.details.as_ref()?.value.as_deref()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(["aloft", "u", "west", "w"].map(meanings), ["up", "", "port", "west"]);
    assert!(story.program.things.iter().find(|room| room.key == "hold").unwrap().exits.is_empty());
}

#[test]
fn a_storys_property_comes_before_the_librarys_names() {
    let source = "property announced_score = 7\nproperty north = \"cold\"
room shop\n  north \"warm\"\n  instead wait: \"{announced_score} {this.north}\"";
    assert_eq!(replies(source, &["wait"]), ["7 warm"]);
}

#[test]
fn a_storys_topic_comes_before_the_librarys_property() {
    let source = "room shop\n  thing bob is person\n    topic scent: \"Musk.\"
instead wait when bob.scent is not discussed: \"Not yet.\"";
    assert_eq!(replies(source, &["wait"]), ["Not yet."]);
}

#[test]
fn replacing_a_storys_part_leaves_the_librarys_namesake() {
    let source = "extend take\n  check named not_fixed false else \"Mine.\"\nreplace take.not_fixed
room shop\n  thing anvil is fixed\n  thing coin";
    let said = replies(source, &["take anvil", "take coin"]);
    assert!(!said[0].contains("You take") && said[1].contains("You take"), "{said:?}");
}

#[test]
fn saves_know_a_storys_names_by_the_same_keys() {
    let source = "trait vehicle\nvar announced_score = 1\nproperty capacity = 1
question confirm_quit: yes_no \"?\"\nroom shop";
    let program = story(source).program;
    let keys = [
        program.traits.last().map(|it| &it.key),
        program.variables.last().map(|it| &it.key),
        program.properties.last().map(|it| &it.key),
        program.questions.last().map(|it| &it.key),
    ];
    assert_eq!(keys.map(|key| key.unwrap().as_str()), ["vehicle", "announced_score", "capacity", "confirm_quit"]);
    assert_eq!(program.properties[program.library_property("capacity").unwrap().index()].key, "library/capacity");
}

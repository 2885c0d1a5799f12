//! What `check` warns of, and what it leaves alone. A line that should be warned of ends in `#! code`.

use prithee::Story;

#[track_caller]
pub fn warns(source: &str) {
    let story = Story::from_source(source).unwrap_or_else(|error| panic!("{error}"));
    let warnings = prithee_tools::warnings(&story);
    let found: Vec<_> = warnings.iter().map(|it| (it.line, it.code)).collect();
    let marks = (1..).zip(source.lines()).filter_map(|(number, line)| Some((number, line.split_once("#! ")?.1)));
    assert_eq!(found, marks.collect::<Vec<_>>(), "{}", warnings.iter().map(|it| it.to_string()).collect::<String>());
}

#[test]
fn things_that_no_words_single_out() {
    warns(
        r#"
room hall
  east to yard
  thing good "key"
  thing chest is container, openable, locked
    key good
  thing plain "coin" #! indistinct-thing
  thing gold "gold coin"
    also "coin"
  thing mystery "???" #! indistinct-thing
  thing ball
  thing red_ball
  thing pebble
    copies 3
  thing twin_a "spoon"
  thing twin_b "spoon"
  thing full "jar"
    state level: "full", "empty"
  thing drained "jar"
    state level: "empty", "full"
  thing left "lever" is fixed
    distinction "on the left"
  thing right "lever" is fixed
    distinction "on the right"
  thing north_wall "wall" is scenery
    "Damp."
room yard
  thing bad "key" #! indistinct-thing
  thing yard_wall "wall" is scenery
    "Dry."
thing spare "ball"
  "Off stage."
"#,
    );
}

#[test]
fn nouns_in_prose_that_cannot_be_examined() {
    warns(
        r#"
room hall
  "An old oak table stands by a bench. A door leads east. It is like a tomb, and there is no piano.
  Your lamp shows the clock tower. Light pipes in{if lamp is lit}, past two mirrors{end}." #! unexaminable-noun
  east to yard
  thing table is scenery
  thing seat is scenery
    also "benches"
  thing tower "clock tower" is scenery
room yard
  "A fountain plays. The fountain is loud." #! unexaminable-noun
  east to shed
  thing lamp
room shed
  "The table lamp has gone. Here is another table." #! unexaminable-noun
"#,
    );
}

#[test]
fn square_brackets_from_inform() {
    warns(
        r#"
room hall
  "It is cold.[line break]Very cold." #! inform-brackets
  thing lamp
    "It is small.
    [if lamp is lit]It glows.[end if]" #! inform-brackets
  thing label
    "[The ink has run.]"
action sketch_out
  grammar "limn [something]" #! inform-brackets
  report "Click."
"#,
    );
}

#[test]
fn rooms_that_cannot_be_reached() {
    warns(
        r#"
room hall
  down to pit one_way
  instead sleep: move player to dream
  instead jump: move player to cot
  instead sing: send(loft)
  instead wait when here = attic or attic is visited: move rat to attic
  thing rat
function send(place): move player to place
room pit
room dream
  north to nightmare
room nightmare
room nursery
  thing cot is supporter, enterable
room loft
room attic #! unreachable-room
  down to hall one_way
  east to eaves
room eaves #! unreachable-room
"#,
    );
}

#[test]
fn locks_without_keys() {
    warns(
        r#"
room hall
  thing safe is container, openable, locked #! missing-key
  thing box is container, openable, locked #! missing-key
    key inner
    thing inner
  thing case is container, openable, lockable #! missing-key
    key lost
  thing chest is container, openable, locked
    key found
  thing vault is container, openable, locked
    instead push: now this is not locked
  thing tomb is container, openable, locked
    instead open: "It is sealed for good."
  thing cage is container, openable, locked
  instead sing: now cage is not locked
  thing tin is container, openable, locked
  instead wait: now tin is open
  instead jump: move found to hall
thing lost
thing found
"#,
    );
}

#[test]
fn rules_that_can_never_run() {
    warns(
        r#"
kind fruit is thing
room hall
  thing pear is fruit
  thing rock
  thing hat
thing ghost
thing elf
instead take rock: "Heavy."
instead take rock: "Very heavy." #! dead-rule
instead take rock when hat in player: "Not in that hat."
instead take or push rock: "No."
after take rock: "Phew." #! dead-rule
before eat any fruit: refuse "Unripe."
report eat pear: "Sweet." #! dead-rule
before eat pear: "You hesitate."
instead drop hat
  if rock in hall: continue
  "Never."
instead drop hat: "Perhaps."
instead examine ghost: "Boo." #! dead-rule
instead examine elf: "Ho."
extend call
  slot item: anywhere
instead call ghost: "No answer."
instead jump when false: "Up." #! dead-rule
instead sing
  move elf to hall
  start fuse in 2
  ask put
action brood
  do: "Hm."
before brood: "Sigh." #! dead-rule
timer fuse: "Bang."
timer dud: "Fizz." #! dead-rule
question put: yes_no "Well?"
question unput: yes_no "Eh?" #! dead-rule
"#,
    );
}

#[test]
fn a_pattern_that_another_shadows() {
    warns("room hall\naction nab\n  grammar \"take <item>\" #! shadowed-pattern\n");
    warns("room hall\naction nab\n  grammar override \"take <item>\"\n");
}

#[test]
fn a_comment_silences_its_line_and_what_is_nested_there() {
    warns(
        r#"
room hall
# silence unreachable-room, missing-key: kept for later
room attic

  thing safe is locked
room cellar  # silence missing-key: only that #! unreachable-room
room loft # silence unreachable-room
# silence is golden
thing box is locked #! missing-key
# silence missing-keys: a slip #! unknown-warning
action nab
  grammar "take <item>"  # silence shadowed-pattern
"#,
    );
    warns("story \"A\"  # silence unreachable-room\nroom hall\nroom attic\n");
    warns("room hall\n#\u{A0}silence\u{A0}missing-key\nthing a\n\t\"One,\ntwo.\"\n\tthing b is locked\n");
    warns(
        "room hall\n  \"# silence unreachable-room\"\nroom attic \"# silence unreachable-room:\" #! unreachable-room\n",
    );
}

#[test]
fn a_player_in_the_third_person_needs_a_name() {
    warns("story \"A\" #! unnamed-player\n  narration third\nroom hall\n");
    warns("story \"A\"\n  narration third\nroom hall\n  player \"Alice\" is she\n");
}

#[test]
fn rules_whose_action_is_always_refused_first() {
    warns(
        r#"
room hall
  north to yard
  thing rock
  thing statue is fixed
    thing arm
  thing bust is fixed
  thing box is container, openable
  thing crate is container
  thing bob "Bob" is person
  thing ann "Ann" is obedient
room yard
after open rock: "Creak." #! dead-rule
after open box: "Creak."
after open crate: "Creak."
instead knock crate: now crate is openable
report take statue: "Oof." #! dead-rule
after take arm: "Snap." #! dead-rule
instead throw statue: "Crash." #! dead-rule
instead throw bust: "Crash."
instead pull bust: move item to player
after give rock, bob: "Thanks." #! dead-rule
after give rock, ann: "Thanks."
after push bob: "Hey." #! dead-rule
after attack bob: "Hey."
after eat: "Yum." #! dead-rule
after wear or drop: "There."
after show rock, bob: "Hm." #! dead-rule
after sit_on rock: "Ow." #! dead-rule
after take by bob: "Mine." #! dead-rule
after take by ann: "Mine."
action pat
  grammar "burp <baby>"
  do: redirect touch baby
after pat: "There." #! dead-rule
action brood
  grammar "brood"
  check false else "No."
report brood: "Hm." #! dead-rule
"#,
    );
    warns(
        "room hall\n  thing bob \"Bob\" is person\nallow score by bob: return #! dead-rule\nallow jump by bob: return\n",
    );
}

#[test]
fn a_dead_rule_is_told_why_and_what_to_write() {
    let story = Story::from_source("room hall\n  thing rock\nafter open rock: \"Creak.\"\n").unwrap();
    let warning = &prithee_tools::warnings(&story)[0];
    assert!(warning.message.ends_with("`open` is always refused first, as `rock` is not `openable` and not `locked`"));
    assert!(warning.to_string().contains("write `instead` in place of `after`"));
}

#[test]
fn rules_for_a_way_that_no_exit_takes() {
    warns(
        r#"
room hall
  north to yard
  east "A wall."
  after go north: "You leave." #! dead-rule
  after go south: "You are back."
  before go north: "You set off."
room yard
report go east or west: "Onward." #! dead-rule
after go west or north: "Onward."
instead go west: "No."
"#,
    );
}

#[test]
fn rules_for_what_nothing_ever_is() {
    warns(
        r#"
trait heavy, wet
kind gem is thing
room hall
  thing rock
before take any gem: "It glints." #! dead-rule
instead push any heavy: "Oof." #! dead-rule
instead rub: now item is wet
after take any wet: "It drips."
after drink rock: "Glug." #! dead-rule
"#,
    );
}

#[test]
fn rules_for_getting_up_where_nobody_is_ever_seated() {
    let story = |more: &str, mark: &str| {
        format!(
            "room hall\n  thing crate is container\n{more}\nafter stand: \"Up.\"{mark}\nreport get_off: \"Off.\"{mark}\n"
        )
    };
    for more in ["", "instead jump: move player to hall", "  thing cot is supporter\n    thing bob \"Bob\" is person"] {
        warns(&story(more, " #! dead-rule"));
    }
    let seats = [
        "    player",
        "  thing cart is vehicle",
        "instead jump: move player to crate",
        "instead jump: now crate is enterable",
    ];
    for more in seats {
        warns(&story(more, ""));
    }
}

#[test]
fn rules_for_asking_for_what_is_never_held() {
    warns(
        r#"
room hall
  thing rock
  thing bob "Bob" is person
    thing pen
  thing ann "Ann" is person
  thing cy "Cy" is person, receptive
  thing di "Di" is person
  thing ed "Ed" is person
    thing sack is container
  thing flo "Flo" is obedient
instead jump: move rock to di
after ask_for bob, pen: "Here."
after ask_for bob, rock: "Here." #! dead-rule
report ask_for ann: "Here." #! dead-rule
after ask_for cy, rock: "Here."
after ask_for di, rock: "Here."
after ask_for ed, rock: "Here."
after ask_for flo, rock: "Here."
"#,
    );
}

#[test]
fn rules_about_what_stays_hidden() {
    warns(
        r#"
kind gem is thing
room hall
  thing rug
  thing ruby is gem, hidden
    instead examine: now this is not hidden #! dead-rule
  thing coin is hidden
  thing bell is hidden
  thing nook is container, hidden
    thing note
    thing map
thing ring is hidden
instead push rug: now coin is not hidden
instead pull rug: try touch bell
instead rub rug: move map to hall
instead smell rug: move ring to hall
instead knock: redirect touch item
before take ruby: "Red." #! dead-rule
before take any gem: "Bright." #! dead-rule
instead push ruby or coin: "Clink."
after take coin: "Gold."
instead touch bell: "Ding."
after take note: "Paper." #! dead-rule
after take map: "Paper."
instead take ring: now ring is not hidden #! dead-rule
"#,
    );
}

#[test]
fn a_rule_that_waits_on_where_things_are_is_told_why() {
    let reasons = [
        ("after stand", "nothing is `enterable`"),
        ("after ask_for", "never holds the thing"),
        ("before take gem", "write `now gem is not hidden`"),
    ];
    for (rule, reason) in reasons {
        let source = format!("room hall\n  thing gem is hidden\n  thing bob \"Bob\" is person\n{rule}: \"So.\"\n");
        let warning = prithee_tools::warnings(&Story::from_source(&source).unwrap())[0].to_string();
        assert!(warning.contains(reason), "{warning}");
    }
}

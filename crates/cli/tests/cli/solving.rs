//! `prithee solve`

use crate::sandbox::Sandbox;

const CAKE: &str = "story \"Cake\"
question sure: yes_no \"Sure?\"
  on yes: if random(1, 3) = 1: win \"Gone.\"
room hall
  down to pit one_way
  instead jump: ask sure
room pit
";

#[test]
fn the_findings_are_a_script_that_test_replays() {
    let sandbox = Sandbox::new();
    sandbox.write("cake.story", CAKE);
    sandbox.write("pit.story", CAKE.replace("if random(1, 3) = 1: ", ""));
    sandbox.write("late.story", CAKE.replace("on yes: if random(1, 3) = 1: ", "timeout 5\n  on timeout: "));
    for (args, wanted) in [
        (&["cake.story", "--seed", "5", "--win-only"][..], "> jump\n> yes\n"),
        (&["late.story"], "> jump\n>{timer}\n"),
        (&["pit.story"], "* dead-end-1\n> go down\n"),
    ] {
        let solved = sandbox.run(&[&["solve", "--time", "3600"], args].concat(), "");
        assert!(solved.code == 0 && solved.out.contains(wanted), "{}{}", solved.out, solved.err);
        sandbox.write("found.regtest", solved.out);
        let tested = sandbox.run(&["test", args[0], "found.regtest"], "");
        assert_eq!(tested.code, 0, "{}{}", tested.out, tested.err);
    }
}

#[test]
fn a_story_with_no_win_is_a_failure() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.story", "story \"Empty\"\nroom hall\n");
    let solved = sandbox.run(&["solve", "empty.story", "--time", "3600"], "");
    assert!(solved.code == 1 && solved.out.contains("The search was exhaustive"), "{}", solved.out);
}

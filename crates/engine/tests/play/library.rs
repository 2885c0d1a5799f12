//! The whole library, tried on awkward things.

use crate::support::{hall, say, signals, sweep};

const THINGS: &str = "thing red_box is container, openable, lockable, locked
  key = red_key
thing blue_box is container, openable, open, enterable
thing bob is person, obedient
  thing hat is wearable, worn
thing ann is person
thing red_key
thing blue_key";

#[test]
fn no_action_faults_on_a_list_a_room_or_the_player() {
    let fillers = ["boxes", "red key", "all", "me", "bob and ann", "hall", "keys", "bob", "me", "hat", "red box"];
    for opening in ["take keys", "enter blue box"] {
        let mut game = hall(THINGS, "");
        say(&mut game, opening);
        let played = sweep(&game, &fillers);
        let faulty = played.iter().filter(|(_, turn)| signals(turn).contains(&"fault"));
        let faults: Vec<_> = faulty.map(|(line, turn)| format!("> {line}\n{}", turn.text)).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}

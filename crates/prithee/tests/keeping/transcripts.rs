//! A transcript plays again to the same game.

use prithee::keeping::{
    self, Played, PlayerInput, Replay, SaveLocation, Unplayable, transcript_move, transcript_start,
};
use prithee::{Game, Story};

use crate::support::{Disk, HALL, assert_has, say, story};

fn replay(story: &Story, text: &str) -> Result<Replay, Unplayable> {
    Replay::of(story, text, Some(&SaveLocation::new(story, None)), &mut |_, _| {})
}

#[test]
fn any_play_from_any_point_replays_to_the_same_game_and_stores_nothing() {
    const LINES: &str = "x die|x die|take ball|red|listen|undo|save|save|yes|no|restore|restore game|1|saves|restart\
        |north|south|take lamp. save b. drop lamp|restore b. x die|take zog|oops lamp||g|x\tdie|#prithee|learning off";
    let (story, lines) = (story(HALL), Vec::from_iter(LINES.split('|')));
    for seed in 0..25 {
        let (disk, mut luck) = (Disk::new(), fastrand::Rng::with_seed(seed));
        let mut game = disk.window(&story);
        (0..seed % 3 * 4).for_each(|_| drop(say(&mut game, lines[luck.usize(..lines.len())])));
        let mut text = transcript_start(game.last_turn(), None, None);
        for _ in 0..40 {
            let option =
                game.query().and_then(|query| query.options.last().cloned().zip(query.options.len().checked_sub(1)));
            let made = match (luck.usize(..8), option) {
                (0, _) => PlayerInput::Timeout(true),
                (1, _) => PlayerInput::Cancel(true),
                (2, Some((label, index))) => PlayerInput::Choose { index, label },
                _ => PlayerInput::Input(lines[luck.usize(..lines.len())].into()),
            };
            if let Played::Made(typed) = keeping::play(&mut game, &made) {
                text += &transcript_move(game.last_turn(), typed.as_deref());
            }
        }
        let places = SaveLocation::new(&story, None);
        let whole = |game: &Game| keeping::whole_save(game, &places);
        let again = replay(&story, &format!("\u{FEFF}{}", text.replace('\n', "\r\n"))).unwrap();
        assert_eq!(whole(&again.game), whole(&game), "seed {seed}\n{text}");
        assert!(!again.transcript.contains("Saved as"), "{}", again.transcript);
        assert_eq!(whole(&replay(&story, &again.transcript).unwrap().game), whole(&game), "seed {seed}");
    }
}

#[test]
fn other_texts_are_not_taken_for_transcripts() {
    let hall = story(HALL);
    for text in ["", "Dear Ann,\n\n> are you well?\nI am.\n", "> look\n> north\n", "> take lamp\nWhy would I?\n"] {
        assert_eq!(replay(&hall, text).err(), Some(Unplayable::Unknown), "{text}");
    }
    let refusal = |text: &str| format!("{:?}", replay(&hall, text).err());
    let start = |story: &Story| transcript_start(Game::new(story, 0).last_turn(), None, None);
    assert_has(&refusal(&start(&story("story \"Hall\"\nroom cave\n"))), "another story");
    assert_has(&refusal(&(start(&hall) + "#prithee {\"mo")), "damaged, at line");
    assert_has(&refusal(&(start(&hall) + &"> z\n".repeat(50_001))), "up to 50");
}

//! What a platform does with a game that is being kept.

use prithee_engine::{Lasting, ListedSave, SaveBody, SaveHeader, Turn as EngineTurn, describe_save, real_time};
use prithee_model::{Ending, Message, Orderable, Settings};

use super::catalogue::{AUTOSAVE, AutosaveName};
use super::keeper::{Keeper, Platform};
use super::places::SaveLocation;
use crate::cause::{Cause, PlayerInput};
use crate::game::{Game, joined};
use crate::story::Story;
use crate::turn::Turn;

/// A kept game that has been taken up again.
pub struct Resumed {
    /// What was given to [`keep_log`] for it.
    pub log: Option<String>,
    /// The story has changed, and the game's last turn says what could not be carried over.
    pub is_partial: bool,
}

/// Starts a game that the keeper keeps. Any host that it is given has only its transcripts.
pub fn start(story: &Story, seed: u64, settings: Settings, mut keeper: Keeper) -> Game {
    let mut game = Game::begin(story, seed, settings, keeper.recall_lasting(&story.compiled));
    let is_shown = keeper.platform != Platform::Page;
    game.keeper = Some(Box::new(keeper));
    // A page may yet go on with another game, and never show this opening.
    if is_shown {
        game.share_lasting();
    }
    game
}

/// From now on, the keeper has the game's saves, and its host has only its transcripts.
pub fn keep(game: &mut Game, mut keeper: Keeper) {
    let lasting = keeper.recall_lasting(game.engine.story());
    set_lasting(game, &lasting);
    game.keeper = Some(Box::new(keeper));
}

fn set_lasting(game: &mut Game, lasting: &Lasting) {
    game.has_unrecorded_change |= game.engine.lasting() != *lasting;
    game.engine.set_lasting(lasting);
}

/// A new game of the story, with what has lasted from this one.
pub fn next_game(game: &Game, story: &Story, seed: u64) -> Game {
    Game::begin(story, seed, story.settings(), game.engine.lasting())
}

/// Gives a game that has been played again the player's own lasting variables, in place of those in its transcript.
pub fn copy_lasting(game: &Game, replayed: &mut Game) {
    set_lasting(replayed, &game.engine.lasting());
}

/// Why the game is not being kept, if it is not.
pub fn autosave_failure(game: &Game) -> Option<&str> {
    game.keeper.as_ref().and_then(|keeper| keeper.autosave_failure.as_deref().or(keeper.lasting_failure.as_deref()))
}

/// Whether leaving now would lose anything.
pub fn is_losing(game: &Game) -> bool {
    autosave_failure(game).is_some() || game.keeper.as_ref().is_some_and(|keeper| !keeper.unstored.is_empty())
}

/// Why a save would not be restored, if it would not.
pub fn why_not_restorable(game: &Game, save: &str) -> Option<String> {
    game.keeper.as_ref()?.import(&mut game.engine.fork(), save).err().map(|refusal| refusal.to_string())
}

/// Whether the player has done anything in the story.
pub fn has_begun(game: &Game) -> bool {
    game.engine.has_begun()
}

/// The name of the game's autosave, for [`resume`] to find it by.
pub fn bookmark(game: &Game) -> Option<String> {
    game.keeper.as_ref()?.playthrough.stamp.as_ref().map(AutosaveName::key)
}

/// Asks whether to go on with the game that was last played, unless that was won. Nothing if none is kept.
pub fn offer_resume(game: &mut Game) -> Option<Turn<'_>> {
    let (keeper, engine) = (game.keeper.as_ref()?, &game.engine);
    let latest = keeper.latest_begun(engine).or_else(|| keeper.find(engine, AUTOSAVE).ok().filter(|it| it.is_ours))?;
    let all = keeper.catalogue(engine);
    let others = all.iter().filter(|entry| entry.key != latest.key).count();
    // A game that is still the same as a named save is not listed under a slot of its own.
    let entry = all.iter().find(|entry| entry.key == latest.key);
    let listed = keeper.listed(entry.unwrap_or(&latest));
    let note = Message::new("resume_latest").with("save", describe_save(engine, &listed)).with("others", others);
    let mut turn = engine.turn_from_message(&note);
    if latest.summary().is_none_or(|summary| summary.ending != Some(Ending::Won)) {
        let slot = entry.map_or(AUTOSAVE, |entry| &entry.slot);
        turn = joined(turn, game.engine.offer_resume(slot));
    }
    Some(game.show(turn))
}

/// Goes on, unasked, with the game of a [`bookmark`] as it now is, or else with the one that was last played.
pub fn resume(game: &mut Game, bookmark: Option<&str>) -> Option<Resumed> {
    let games = game.keeper.as_ref()?.games(&game.engine);
    let mut stamps: Vec<_> = games.into_iter().filter_map(|entry| entry.stamp).collect();
    let marked = bookmark.and_then(AutosaveName::of);
    stamps.order_by_key(|it| (Some(it) != marked.as_ref(), marked.as_ref().is_none_or(|own| own.game != it.game)));
    // What the opening of the new game did to the lasting variables counts only if that game is played.
    let (opened, lasting_as_stored) = (game.engine.lasting(), game.keeper.as_ref()?.lasting_as_stored.clone());
    game.engine.set_lasting(&lasting_as_stored);
    let resumed = stamps.into_iter().find_map(|stamp| restore_autosave(game, stamp, EngineTurn::default()));
    if resumed.is_none() {
        game.engine.set_lasting(&opened);
    }
    resumed
}

/// What came of a move.
pub enum Played {
    /// It was made. This is what the player is shown to have typed.
    Made(Option<String>),
    /// It could not be made, and nothing has changed.
    Void,
    /// Another window had gone on with the game, and this one has followed it instead.
    CaughtUp(Resumed),
}

/// Makes a move. If another window has played further in this game, a command is still meant for what this window
/// shows, so it starts a separate game. An empty line, a timeout or a timed event instead makes this window catch up.
pub fn play(game: &mut Game, made: &PlayerInput) -> Played {
    let is_idle = match made {
        PlayerInput::Input(line) => line.trim().is_empty(),
        PlayerInput::Elapse(time) => real_time::due_in(&game.engine).is_some_and(|due| due <= *time),
        _ => matches!(made, PlayerInput::Timeout(_)),
    };
    match is_idle.then(|| catch_up(game)).flatten() {
        Some(resumed) => Played::CaughtUp(resumed),
        None => made.play(game).map_or(Played::Void, Played::Made),
    }
}

fn catch_up(game: &mut Game) -> Option<Resumed> {
    let stamp = game.keeper.as_ref()?.left_behind()?;
    let note = game.engine.turn_from_message(&Message::new("kept_caught_up"));
    restore_autosave(game, stamp, note)
}

fn restore_autosave(game: &mut Game, stamp: AutosaveName, note: EngineTurn) -> Option<Resumed> {
    let keeper = game.keeper.as_mut()?;
    let save = keeper.read(&stamp.key()).ok()?;
    let turn = game.engine.restore_for(None, &save).ok()?;
    // Moves that could not be stored are not given up.
    if keeper.autosave_failure.is_some() {
        keeper.notice_replaced(&mut game.engine);
    }
    game.engine.take_replaced();
    let log = keeper.store.read(&stamp.log_key()).ok();
    let label = SaveHeader::read(&save, game.engine.story()).ok().and_then(|header| header.label);
    keeper.follow_restored_game(&game.engine, Some(stamp));
    keeper.playthrough.is_copy = label.is_some_and(|label| label.is_spare);
    keeper.count_as_kept(&mut game.engine);
    keeper.autosave_failure = None;
    game.show(joined(note, turn));
    Some(Resumed { log, is_partial: is_partial(game) })
}

/// Whether the game comes from a save of which something could not be carried over.
pub fn is_partial(game: &Game) -> bool {
    game.engine.is_partial()
}

/// Stores what the platform shows of the game, which [`Resumed`] gives back. False if there is no room.
pub fn keep_log(game: &Game, log: &str) -> bool {
    game.keeper.as_ref().is_none_or(|keeper| keeper.keep_log(log))
}

/// Puts another game of the story in this one's place, which stays among the kept games.
pub fn replace(game: &mut Game, other: Game) {
    game.engine.replace_with(other.engine);
    game.complete_turn(Cause::Unrepeatable(None), other.last);
    game.has_unrecorded_change |= other.has_unrecorded_change;
}

/// Puts in a game's place the same one, played again in an edited story. If it has come out differently, the one from
/// before the edit stays among the kept games.
pub fn continue_after_edit(game: &mut Game, mut replayed: Game, places: SaveLocation) {
    let progress = |game: &Game| {
        let (story, world, status) = (game.engine.story(), game.engine.world(), game.last_turn().status());
        let room = world.room_of(world.player()).map(|room| story.key(world, room));
        (room, status.score, status.turns, status.ending)
    };
    let has_diverged = progress(game) != progress(&replayed);
    copy_lasting(game, &mut replayed);
    (replayed.keeper, replayed.host) = (game.keeper.take(), game.host.take());
    *game = replayed;
    if let Some(keeper) = &mut game.keeper {
        keeper.places = places;
        if has_diverged {
            keeper.follow_restored_game(&game.engine, None);
            keeper.keep(&mut game.engine);
        } else {
            keeper.count_as_kept(&mut game.engine);
        }
    }
}

/// Whether a save belongs to the story, judging only by its header.
pub fn is_ours(save: &str, story: &Story, places: &SaveLocation) -> bool {
    SaveHeader::read(save, &story.compiled).is_ok_and(|header| places.includes(&header.identity, &story.compiled))
}

/// A save of a game, with its undo history.
pub fn whole_save(game: &Game, places: &SaveLocation) -> String {
    SaveBody::with_history(&game.engine).to_json(&places.identity, None)
}

/// A copy with its undo history and its keeper, but no host.
pub fn duplicate(game: &Game) -> Game {
    let (keeper, last) = (game.keeper.clone(), game.last.clone());
    Game { keeper, last, cause: game.cause.clone(), ..Game::of(game.engine.duplicate()) }
}

/// What SAVES lists: the slot of each, and its description.
pub fn saves(game: &Game) -> Vec<(String, String)> {
    let describe = |save: ListedSave| (save.slot.clone(), describe_save(&game.engine, &save).to_string());
    game.keeper.iter().flat_map(|keeper| keeper.list(&game.engine)).map(describe).collect()
}

/// The save in one of those slots, or with none the game as it is.
pub fn export(game: &Game, slot: Option<&str>) -> Option<String> {
    let keeper = game.keeper.as_ref()?;
    match slot {
        Some(slot) => keeper.read(&keeper.find(&game.engine, slot).ok()?.key).ok(),
        None => Some(whole_save(game, &keeper.places)),
    }
}

impl Keeper {
    /// Restores a save that the player has brought.
    pub(crate) fn import(
        &self,
        engine: &mut prithee_engine::Game,
        save: &str,
    ) -> Result<EngineTurn, prithee_engine::RestoreRefusal> {
        let header = SaveHeader::read(save, engine.story());
        let is_ours = header.is_ok_and(|header| self.places.includes(&header.identity, engine.story()));
        engine.restore_for((!is_ours).then_some(&self.places.identity), save)
    }
}

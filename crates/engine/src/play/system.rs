//! What a story's code asks of the engine: questions, undo, restart, saves and settings.

use prithee_model::{Event, HostReply, HostRequest, Message, Prompts, QuerySource, Settings};
use prithee_runtime::{Fault, Request};

use crate::game::{Errand, Game};
use crate::queries::{Asker, QueryEnd};
use crate::save::LARGEST;

const DEFAULT_SLOT: &str = "game";
const LONGEST_SLOT: usize = 40;

impl Game {
    /// Runs the opening.
    pub(crate) fn open(&mut self) {
        self.guarded(|game| game.runner().start());
        self.observe();
        self.serve_requests();
    }

    /// Acts on what the story's code asked for. False if no further command should run.
    pub(crate) fn serve_requests(&mut self) -> bool {
        let mut goes_on = true;
        if self.has_ended() {
            self.drop_queries(QueryEnd::Cancelled, |pending| pending.query.source != QuerySource::System);
        }
        for request in std::mem::take(&mut self.requests) {
            let turns_back = matches!(request, Request::Restart | Request::Undo);
            goes_on &= request != Request::Quit;
            goes_on &= self.guarded(|game| game.serve(request)).is_some();
            // The rest were made in a world that is gone, and may name things that it alone had.
            if turns_back {
                break;
            }
        }
        goes_on
    }

    fn serve(&mut self, request: Request) -> Result<(), Fault> {
        match request {
            Request::Ask { question, args } => self.ask_story(question, &args)?,
            Request::AskVerb(thing) => self.ask_for_verb(thing)?,
            // The end of a turn has served this already, and outside a turn there is nothing to repeat.
            Request::Repeat(_) => {}
            Request::Quit => self.events.push(Event::Quit),
            Request::Restart => self.restart(),
            Request::Undo => self.take_back()?,
            Request::Save(name) => self.with_slot(name, |game, slot| game.request_save(slot, false)),
            Request::Restore(name) => self.with_slot(name, Self::request_restore),
            Request::Transcript(on) => self.send(Errand::Transcript(on), HostRequest::Transcript { on }),
            Request::Setting(name, value) => match self.dialogue.settings.set(&name, &value) {
                Ok(()) => self.show_settings(),
                Err(_) => self.tell(Message::new("setting_refused").with("value", value.as_str())),
            },
            Request::ShowSettings => {
                self.show_settings();
                self.tell(Message::new("settings_help"));
            }
        }
        Ok(())
    }

    fn restart(&mut self) {
        self.drop_queries(QueryEnd::Cancelled, |_| true);
        let mut fresh = Self::blank(self.story.clone(), self.seed, self.settings());
        fresh.dialogue.queries = std::mem::take(&mut self.dialogue.queries);
        self.replace_with(fresh);
        self.events.push(Event::Restarted);
        self.guarded(|game| game.runner().start());
        self.observe();
        // An opening that asked to restart would never end.
        self.requests.retain(|request| *request != Request::Restart);
        self.serve_requests();
    }

    fn take_back(&mut self) -> Result<(), Fault> {
        let Some(checkpoint) = self.undo.take() else {
            self.tell(Message::new("undo_none"));
            return Ok(());
        };
        let room = self.world.room_of(self.player());
        self.world.rollback(checkpoint.mark);
        self.refresh();
        self.drop_queries(QueryEnd::Cancelled, |pending| {
            checkpoint.pending.iter().all(|old| old.query.id != pending.query.id)
        });
        self.dialogue.queries.pending = checkpoint.pending.into();
        self.dialogue.memory = checkpoint.memory;
        self.dialogue.memory.preferences.end_runs();
        self.tell(Message::new("undo_done").with("line", checkpoint.line.as_str()));
        if room != self.world.room_of(self.player()) {
            self.look_again()?;
        }
        Ok(())
    }

    /// Describes the room and changes nothing, not even prose that varies.
    pub(crate) fn look_again(&mut self) -> Result<(), Fault> {
        let mark = self.world.mark();
        self.runner().describe_room()?;
        self.world.rollback(mark);
        self.requests.clear();
        Ok(())
    }

    /// A slot's name is safe as a file's on any system.
    fn with_slot(&mut self, name: Option<String>, then: impl FnOnce(&mut Self, String)) {
        let words: Vec<_> = name.iter().flat_map(|name| name.split_whitespace()).collect();
        let slot = if words.is_empty() { DEFAULT_SLOT.into() } else { words.join("-").to_lowercase() };
        if slot.chars().count() <= LONGEST_SLOT
            && slot.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))
        {
            then(self, slot);
        } else {
            self.tell(Message::new("save_bad_name").with("limit", LONGEST_SLOT));
        }
    }

    pub(crate) fn request_save(&mut self, slot: String, overwrite: bool) {
        let data = self.save();
        // It could never be restored, and must not replace one that can.
        if data.len() > LARGEST {
            return self.tell(Message::new("save_too_large").with("limit", LARGEST >> 20));
        }
        self.send(Errand::Save(slot.clone()), HostRequest::Save { slot, data, overwrite });
    }

    pub(crate) fn request_restore(&mut self, slot: String) {
        self.send(Errand::Restore(slot.clone()), HostRequest::Restore { slot });
    }

    fn send(&mut self, errand: Errand, request: HostRequest) {
        self.errand = Some((errand, String::new()));
        self.events.push(Event::Host(request));
    }

    /// Tells the player how the host got on. False if it did not go as they wanted.
    pub(crate) fn conclude(&mut self, errand: Errand, reply: HostReply) -> bool {
        let named = |id, name, words: &str| Message::new(id).with(name, words);
        let reason = if let HostReply::Failed(reason) = &reply { reason.clone() } else { String::new() };
        let (message, went_well) = match (errand, reply) {
            (Errand::Save(slot), HostReply::Done(_)) => (named("save_done", "slot", &slot), true),
            (Errand::Save(slot), HostReply::Exists) => {
                return self
                    .guarded(|game| game.ask_yes_or_no(&named("save_overwrite", "slot", &slot), Asker::Overwrite(slot)))
                    .is_some();
            }
            (Errand::Save(_), _) => (named("save_failed", "reason", &reason), false),
            (Errand::Restore(_), HostReply::Loaded(data)) => match self.load(&data) {
                Ok(lost) => {
                    self.greet_restored(&lost);
                    return true;
                }
                Err(message) => (message, false),
            },
            (Errand::Restore(slot), HostReply::Missing(slots)) => {
                let quoted: Vec<_> = slots.iter().map(|slot| self.word(&named("quoted", "words", slot))).collect();
                (named("restore_missing", "slot", &slot).with("slots", quoted), false)
            }
            (Errand::Restore(_), _) => (named("restore_failed", "reason", &reason), false),
            (Errand::Transcript(true), HostReply::Done(place)) => (named("transcript_started", "place", &place), true),
            (Errand::Transcript(false), HostReply::Done(_)) => (Message::new("transcript_stopped"), true),
            (Errand::Transcript(_), _) => (named("transcript_failed", "reason", &reason), false),
        };
        self.tell(message);
        went_well
    }

    pub(crate) fn greet_restored(&mut self, lost: &[String]) {
        self.tell(Message::new("restore_done"));
        if !lost.is_empty() {
            self.tell(
                Message::new("restore_partial").with("lost", lost.iter().map(String::as_str).collect::<Vec<_>>()),
            );
        }
        if self.has_ended() {
            self.tell(Message::new("story_over"));
        } else {
            self.guarded(Self::look_again);
        }
    }

    fn show_settings(&mut self) {
        let Settings { learning, prompts, grouping, interruption, repairs, guesses, .. } = self.settings();
        let message = Message::new("settings_shown")
            .with("learning", learning)
            .with("repairs", repairs)
            .with("guesses", guesses)
            .with("interruption", interruption);
        self.tell(message.with("numbered", prompts == Prompts::Numbered).with("grouping", grouping));
    }
}

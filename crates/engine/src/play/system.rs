//! What a story's code asks of the engine: questions, undo, restart, saves and settings.

use prithee_model::{Event, HostRequest, Message, Prompts, QuerySource, Settings};
use prithee_runtime::{Fault, Request};
use prithee_story::DIALOGUE_PREFIX;

use crate::game::{Game, HostTask};
use crate::map::show_map;
use crate::queries::QueryEnd;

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
            // `resume_dialogue` puts these when the line is over, in place of any that a timer has overtaken.
            Request::Ask { question, .. } if self.story.program.questions[question.index()].is_of_dialogue() => {
                self.drop_queries(QueryEnd::Cancelled, |it| it.query.message_id.starts_with(DIALOGUE_PREFIX));
            }
            Request::Ask { question, args } => self.ask_story(question, &args)?,
            Request::AskVerb(thing) => self.ask_for_verb(thing)?,
            Request::Refer(thing) => self.refer_to(thing),
            // The end of a turn has served this already, and outside a turn there is nothing to repeat.
            Request::Repeat(_) => {}
            Request::ShowMap => show_map(self),
            Request::Quit => self.events.push(Event::Quit),
            Request::Restart => self.restart(),
            Request::Undo => self.take_back()?,
            Request::Save(name) => self.with_slot(name, |game, slot| game.request_save(slot, false)),
            Request::Restore(None) => self.request_choice(),
            Request::ListSaves => self.request_list(),
            Request::Restore(name) => self.with_slot(name, Self::request_restore),
            Request::Transcript(on) => self.send(HostTask::Transcript(on), HostRequest::Transcript { on }),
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
        fresh.set_lasting(&self.lasting());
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
        let lasting = self.lasting();
        self.world.rollback(checkpoint.mark);
        self.set_lasting(&lasting);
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

//! Puts the choices of a story's dialogue. The library keeps track of where that is, so this only asks it.

use prithee_model::{Event, Message, Query};
use prithee_parser::words_of;
use prithee_runtime::{Fault, Request};
use prithee_story::{DIALOGUE_PREFIX, Mark};

use crate::game::Game;

impl Game {
    /// Choices are sentences, and many hold a word such as I, LOOK or UNDO. Alone, that is a command unless it is the
    /// whole of one.
    pub(super) fn is_command_at_choices(&self, line: &str, query: &Query) -> Result<bool, Fault> {
        let words = |text: &str| words_of(&*self.story.language, text);
        if !query.message_id.starts_with(DIALOGUE_PREFIX) || query.options.iter().any(|it| words(it) == words(line)) {
            return Ok(false);
        }
        Ok(self
            .literal_action(line)?
            .is_some_and(|(it, is_bare)| is_bare && (it.is(Mark::Meta) || it.is(Mark::Glance))))
    }

    /// Choices are put only once a line has done all else, so that they are as the world now stands.
    pub(crate) fn resume_dialogue(&mut self) {
        let is_free = |game: &Self| game.query().is_none() && game.host_task.is_none() && !game.has_ended();
        let Some(hook) = self.story.hooks.resume_dialogue.filter(|_| is_free(self)) else { return };
        if self.events.contains(&Event::Quit) {
            return;
        }
        let (said, mark) = (self.events.len(), self.world.mark());
        self.guarded(|game| {
            game.runner().call_hook(hook, &[])?;
            if game.events.len() > said { game.runner().conclude() } else { Ok(()) }
        });
        let is_choice = |request: &&Request| matches!(request, Request::Ask { question, .. } if self.story.program.questions[question.index()].is_of_dialogue());
        let choices = self.requests.iter().rfind(is_choice).cloned();
        if self.world.mark() != mark {
            self.observe();
        }
        self.serve_requests();
        if let Some(Request::Ask { question, args }) = choices.filter(|_| is_free(self)) {
            if self.is_silent(0) {
                self.tell(Message::new("dialogue_prompt"));
            }
            self.guarded(|game| game.ask_story(question, &args));
            // Each choice is a line of its own, which UNDO takes back alone.
            self.undo.current_mut().into_iter().for_each(|line| line.has_asked = false);
        } else if is_free(self) && self.is_silent(0) && self.events.iter().any(is_answer) {
            self.tell(Message::new("dialogue_over"));
        }
    }
}

fn is_answer(event: &Event) -> bool {
    matches!(event, Event::QueryResponse { .. })
}

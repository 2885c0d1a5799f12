//! What a line, a choice or a timeout does to the active query.

use prithee_model::{Arg, Event, Message, QuerySource, QueryType};
use prithee_resolver::{Argument, Command, Conversation, Correction, Menu, Outcome, Picked, Reply, Resolver};
use prithee_runtime::{Answer, Fault};
use prithee_story::{Action, Mark, QuestionId};
use prithee_world::Value;

use crate::game::Game;
use crate::queries::{Asker, Pending, QueryEnd, StoryQuestion};

/// What a line is to the active query.
enum Heard {
    Reply(Reply),
    Picked(Picked),
}

impl Game {
    pub(crate) fn hear(&mut self, line: &str) {
        match self.guarded(|game| game.classify(line)) {
            None => {}
            Some(Heard::Reply(reply)) => self.take_reply(line, reply),
            Some(Heard::Picked(Picked::Command)) => self.interrupt(line),
            Some(Heard::Picked(Picked::Invalid(hint))) => self.refuse_answer(hint),
            Some(Heard::Picked(Picked::Cancel { rest })) => self.give_up(QueryEnd::Cancelled, &rest),
            Some(Heard::Picked(Picked::Options { selected, corrections, rest, .. })) => match selected[..] {
                [index] => self.accept(Some(index), None, corrections, &rest),
                _ => self.refuse_answer(Message::new("answer_only_one")),
            },
            Some(Heard::Picked(Picked::Number { number, rest })) => match self.range() {
                Some((least, most)) if !(least..=most).contains(&number) => {
                    self.refuse_answer(Message::new("answer_range").with("least", least).with("most", most));
                }
                _ => self.accept(None, Some(Arg::Number(number)), Vec::new(), &rest),
            },
            Some(Heard::Picked(Picked::Text { words, corrections })) => {
                self.accept(None, Some(words.as_str().into()), corrections, "")
            }
        }
    }

    /// Picks one of the active query's options, which it has.
    pub(crate) fn pick(&mut self, index: usize) {
        match self.dialogue.queries.active().map(|pending| &pending.asker) {
            Some(Asker::Parser(question)) => {
                question.choose(index).into_iter().for_each(|response| self.take_answer(response))
            }
            _ => self.accept(Some(index), None, Vec::new(), ""),
        }
    }

    /// Whether a line would be taken for a command, and not for an answer to the active query.
    pub(crate) fn interrupts(&self, line: &str) -> bool {
        matches!(self.classify(line), Ok(Heard::Reply(Reply::Command) | Heard::Picked(Picked::Command)))
    }

    fn classify(&self, line: &str) -> Result<Heard, Fault> {
        let Some(Pending { query, asker, .. }) = self.dialogue.queries.active() else {
            return Ok(Heard::Reply(Reply::Command));
        };
        let things = match asker {
            Asker::Parser(question) => {
                return self.resolve(|resolver| Heard::Reply(resolver.reply(question, query, line)));
            }
            Asker::Story(question) => &question.things[..],
            Asker::Restore(slots) => return self.pick_save(line, query, slots).map(Heard::Picked),
            _ => &[],
        };
        if query.kind == QueryType::FreeText
            && self.meta_action(line)?.is_some_and(|(action, is_bare)| is_bare && action.is(Mark::Urgent))
        {
            return Ok(Heard::Picked(Picked::Command));
        }
        if self.is_command_at_choices(line, query)? {
            return Ok(Heard::Picked(Picked::Command));
        }
        self.resolve(|resolver| Heard::Picked(resolver.pick(line, Menu { query, things, actor: self.player() })))
    }

    /// The `meta` action that a line starts with, unrepaired, and whether its slots are empty.
    fn meta_action(&self, line: &str) -> Result<Option<(&Action, bool)>, Fault> {
        Ok(self.literal_action(line)?.filter(|(action, _)| action.is(Mark::Meta)))
    }

    pub(super) fn literal_action(&self, line: &str) -> Result<Option<(&Action, bool)>, Fault> {
        let understand = |resolver: &Resolver| {
            let mut literal = *resolver;
            (literal.settings.repairs, literal.settings.guesses) = (false, false);
            literal.understand(&Command::new(line)).outcome
        };
        let Outcome::Act(plan) = self.resolve(understand)? else { return Ok(None) };
        let action = &self.story.program.actions[plan.action.index()];
        Ok(Some((action, plan.arguments.iter().all(|argument| *argument == Argument::Nothing))))
    }

    fn range(&self) -> Option<(i64, i64)> {
        let Asker::Story(question) = &self.dialogue.queries.active()?.asker else { return None };
        self.story.program.questions[self.question_id(question)?.index()].range
    }

    fn question_id(&self, question: &StoryQuestion) -> Option<QuestionId> {
        self.story.program.questions.iter().position(|own| own.key == question.key).map(QuestionId::at)
    }

    pub(super) fn refuse_answer(&mut self, hint: Message) {
        let Some(Pending { query, asker, .. }) = self.dialogue.queries.active() else { return };
        self.dialogue.counters.failed += u64::from(matches!(asker, Asker::Parser(_)));
        self.events.push(Event::QueryInvalid(query.id));
        self.tell(hint);
    }

    /// A command about the game itself leaves a question open. Any other ends it, if it may be ended.
    pub(super) fn interrupt(&mut self, line: &str) {
        if self.meta_action(line).is_ok_and(|action| action.is_some()) {
            return self.run(Command::new(line));
        }
        if !self.set_question_aside(line) {
            self.shown = None;
            return self.refuse_answer(Message::new("answer_first"));
        }
        self.run_line(line);
    }

    /// Ends the active query to make way for this line. False if a question insists on an answer.
    pub(crate) fn set_question_aside(&mut self, line: &str) -> bool {
        if self.dialogue.queries.pending.iter().any(|pending| !pending.query.interruptible) {
            return false;
        }
        // The parser's questions belong to a line that the player has given up, so UNDO does not bring them back.
        let is_stale = |pending: &Pending| {
            matches!(pending.asker, Asker::Parser(_)) || pending.query.source == QuerySource::System
        };
        let active = self.query().map(|query| query.id);
        self.drop_queries(QueryEnd::Interrupted, is_stale);
        self.dialogue.queries.pending.iter_mut().for_each(|pending| pending.then.clear());
        self.begin_line(line);
        if self.query().is_some_and(|query| Some(query.id) == active) {
            let pending = self.drop_query(0, QueryEnd::Interrupted);
            self.handle(&pending, Answer::Interrupted);
        }
        true
    }

    /// Ends the active query without an answer. The commands that waited for it are dropped, and `rest` runs.
    pub(crate) fn give_up(&mut self, end: QueryEnd, rest: &str) {
        let pending = self.drop_query(0, end);
        let (answer, message) =
            if end == QueryEnd::TimedOut { (Answer::TimedOut, "timed_out") } else { (Answer::Cancelled, "never_mind") };
        if self.handle(&pending, answer) == Some(false) {
            self.tell(Message::new(message));
        }
        self.abandon(&pending.then);
        self.go_on(rest);
    }

    /// Gives the answer to a query that is not the parser's.
    fn accept(&mut self, index: Option<usize>, value: Option<Arg>, corrections: Vec<Correction>, rest: &str) {
        let pending = self.record_answer(index.as_slice(), value.clone());
        self.show_corrections(corrections);
        let is_yes = index == Some(0);
        match &pending.asker {
            Asker::Overwrite(slot) if is_yes => self.request_save(slot.clone(), true),
            Asker::Overwrite(_) => self.tell(Message::new("save_kept")),
            Asker::Resume(slot) if is_yes => self.request_restore(slot.clone()),
            Asker::Restore(slots) => {
                index.and_then(|at| slots.get(at)).into_iter().for_each(|slot| self.request_restore(slot.clone()));
            }
            Asker::Story(question) => {
                let answer = match (pending.query.kind, value) {
                    (QueryType::YesNo, _) if is_yes => Answer::Yes,
                    (QueryType::YesNo, _) => Answer::No,
                    (_, Some(Arg::Number(number))) => Answer::Value(number.into()),
                    (_, Some(Arg::Text(text))) => Answer::Value(Value::Text(text)),
                    (QueryType::Disambiguation, _) => {
                        Answer::Value(index.and_then(|at| question.things.get(at)?.first().copied()).into())
                    }
                    _ => index
                        .and_then(|at| question.options.get(at))
                        .map_or(Answer::Cancelled, |&position| Answer::Option(position)),
                };
                if self.handle(&pending, answer).is_none() {
                    return self.abandon(&pending.then);
                }
            }
            Asker::Resume(_) | Asker::Parser(_) => {}
        }
        let mut commands = Command::new(pending.then);
        commands.append(rest);
        self.go_on(&commands.line);
    }

    pub(super) fn record_answer(&mut self, selected: &[usize], value: Option<Arg>) -> Pending {
        let pending = self.dialogue.queries.end(0, QueryEnd::Answered, selected);
        self.events.push(Event::QueryResponse { query: pending.query.id, selected: selected.into(), value });
        pending
    }

    /// Runs a story's handler. Says whether there was one, or nothing if no further command should run.
    fn handle(&mut self, pending: &Pending, answer: Answer) -> Option<bool> {
        let Asker::Story(question) = &pending.asker else { return Some(false) };
        let id = self.question_id(question)?;
        let args = question.args.iter().zip(&self.story.program.questions[id.index()].params);
        let args: Vec<_> = args.map(|(arg, &ty)| arg.value(&self.story, &self.world, ty).unwrap_or_default()).collect();
        // The command that interrupts a question has a reply of its own, and so has an end with no handler.
        let (start, room) = (self.events.len(), self.world.room_of(self.player()));
        let is_interrupted = answer == Answer::Interrupted;
        let is_answered = !is_interrupted && !matches!(answer, Answer::Cancelled | Answer::TimedOut);
        let is_of_dialogue = self.story.program.questions[id.index()].is_of_dialogue();
        let was_handled = self.guarded(|game| {
            let was_handled = game.runner().answer(id, &args, answer)?;
            game.runner().conclude()?;
            // A dialogue may have more to say, and breaks its own silence.
            let may_go_on = is_of_dialogue && game.world.room_of(game.player()) == room;
            if (is_answered || was_handled && !is_interrupted) && game.query().is_none() && !may_go_on {
                game.break_silence(start, room)?;
            }
            Ok(was_handled)
        })?;
        // A dialogue's choices come back after an interruption, so that is nothing to undo.
        let is_put_again = is_interrupted && is_of_dialogue;
        if pending.query.source != QuerySource::System && !is_put_again {
            self.note_acted();
        }
        self.observe();
        self.serve_requests().then_some(was_handled)
    }
}

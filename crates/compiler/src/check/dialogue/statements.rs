//! The statements that begin, leave and end dialogues.

use prithee_model::ThingId;
use prithee_story::{Block, Expr, ExprKind, Root, StatementKind, TypeId};
use prithee_syntax::Span;
use prithee_syntax::tree::{DialogueCall, Node, Statement as Written};

use super::{Flow, at_place, run, together};
use crate::check::Checker;
use crate::check::code::placed;
use crate::check::scope::Scope;
use crate::nodes::{node, nothing};
use crate::symbol::{Space, Symbol};

impl<'a> Checker<'a> {
    /// One of a dialogue's own statements, where the code cannot wait.
    pub fn dialogue_step(&mut self, line: &'a Node<Written<'a>>) -> Option<StatementKind> {
        let word = self.cx.text(line.span).split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        let (message, help) = match (&line.kind, &self.scope.flow) {
            (Written::Raise(written), _) => return self.raise(written),
            (Written::Talk(written), None) => {
                let (dialogue, call) = self.dialogue_and_call(written)?;
                return Some(self.begin(dialogue, call, line.span));
            }
            (Written::Divert(written), Some(flow)) => return Some(self.divert(written, flow.clone(), line.span)),
            (Written::Break, Some(flow)) => match flow.after_loop {
                Some(next) => return Some(self.finally(self.jump(next), line.span)),
                None => ("this `break` is in no `repeat`".to_owned(), "to end the dialogue, write `return`"),
            },
            (Written::Then, Some(_)) => return None,
            (_, Some(_)) => (
                "a dialogue cannot wait for the player inside a `for` or a `while`".to_owned(),
                "loop with `repeat`, and leave it with `break`",
            ),
            (Written::Break, None) => {
                ("this `break` is in no `for` or `while`".to_owned(), "to leave the rule or function, write `return`")
            }
            (Written::Divert(_), None) => ("`divert` belongs in a dialogue".to_owned(), "to begin one, write `talk`"),
            (_, None) => (
                format!("`{word}` belongs in a dialogue or a topic"),
                "move these lines under `dialogue NAME`, and write `talk NAME` here",
            ),
        };
        self.cx.error("misplaced-line", Span { end: line.span.start + word.len() as u32, ..line.span }, message, help);
        None
    }

    /// Leaves the call for the library to make after this stretch has returned, so that diverts never nest.
    fn divert(&mut self, written: &'a DialogueCall<'a>, flow: Flow, span: Span) -> StatementKind {
        let (dialogue, at) = (flow.dialogue, self.cx.at(span));
        let (id, scope) = (self.add_part(dialogue, Vec::new()), Scope { params: 0, ..self.scope_of_stretch(0, flow) });
        let outer = std::mem::replace(&mut self.scope, scope);
        let mut steps = self.fetch_locals(dialogue, 0);
        steps.extend(self.entry_call(written));
        let step = self.as_owner(dialogue, span, steps);
        self.program.functions[id.index()].body = self.block_of(span, at_place(at, [step]));
        self.scope = outer;

        let (mut steps, diversion) = (self.keep_locals(dialogue), self.function_as_value(id));
        steps.push(StatementKind::Run(self.library_call("dialogue_divert", vec![diversion])));
        self.finally(Some(together(at, steps)), span)
    }

    /// In a dialogue, nothing comes after this step.
    pub fn finally(&self, step: Option<StatementKind>, span: Span) -> StatementKind {
        together(self.cx.at(span), step.into_iter().chain([StatementKind::Return(None)]))
    }

    /// The block of a topic that is a dialogue.
    pub fn topic_opening(&mut self, topic: ThingId, scope: Scope<'a>, span: Span) -> Option<Block> {
        let dialogue = *self.dialogues.of_topics.get(&topic)?;
        self.scope = scope;
        let call = run(self.dialogues.all[dialogue].entry, vec![node(ExprKind::This, TypeId::THING)]);
        let step = self.begin(dialogue, call, span);
        Some(self.block_of(span, at_place(self.cx.at(span), [step])))
    }

    /// Runs a dialogue until it ends or has choices to put.
    fn begin(&mut self, dialogue: usize, call: StatementKind, span: Span) -> StatementKind {
        let (open, local) =
            (self.library_call("dialogue_open", vec![self.name_of_dialogue(dialogue)]), self.scope.hidden());
        let close = self.library_call("dialogue_close", vec![node(ExprKind::Local(local), open.ty)]);
        let open = placed((open.kind, open.ty), span);
        together(
            self.cx.at(span),
            [StatementKind::Set(Root::Local(local).into(), open), call, StatementKind::Run(close)],
        )
    }

    pub(super) fn entry_call(&mut self, written: &'a DialogueCall<'a>) -> Option<StatementKind> {
        self.dialogue_and_call(written).map(|(_, call)| call)
    }

    fn dialogue_and_call(&mut self, written: &'a DialogueCall<'a>) -> Option<(usize, StatementKind)> {
        let dialogue = self.dialogue_named(written)?;
        let who = self.speaker_for(dialogue, written)?;
        let args = self.arguments(written.name, &self.signatures.dialogues[dialogue].params, &written.arguments)?;
        Some((dialogue, run(self.dialogues.all[dialogue].entry, [who].into_iter().chain(args).collect())))
    }

    fn raise(&mut self, written: &'a DialogueCall<'a>) -> Option<StatementKind> {
        let dialogue = self.dialogue_named(written)?;
        if !self.signatures.dialogues[dialogue].params.is_empty() || !written.arguments.is_empty() {
            let help = "raise a dialogue that takes none, and `divert` from that to this one";
            self.cx.error("argument-count", written.name.span, "a dialogue that is raised cannot take values", help);
            return None;
        }
        let (who, entry) =
            (self.speaker_for(dialogue, written)?, self.function_as_value(self.dialogues.all[dialogue].entry));
        let call = self.library_call("dialogue_raise", vec![self.name_of_dialogue(dialogue), who, entry]);
        Some(StatementKind::Run(placed((call.kind, call.ty), written.name.span)))
    }

    fn dialogue_named(&self, written: &DialogueCall) -> Option<usize> {
        let dialogue = |symbol| if let Symbol::Dialogue(index) = symbol { Some(index) } else { None };
        self.names.resolve(&[Space::Dialogue], written.name, "a dialogue", dialogue)
    }

    /// The thing that the dialogue is nested in, or else whoever is named, being talked to, or `this`.
    fn speaker_for(&mut self, dialogue: usize, written: &'a DialogueCall<'a>) -> Option<Expr> {
        let (owner, name) = (self.outline.dialogues[dialogue].owner.map(|it| &self.shapes[it]), written.name.text);
        if let Some((owner, who)) = owner.zip(self.sole_speaker(dialogue)) {
            if let Some(named) = &written.speaker {
                let message = format!("`{name}` is nested in `{}`, and so is always with that", owner.id);
                self.cx.error("misplaced-line", named.span, message, "take out the `with`");
            }
            return Some(who);
        }
        let wanted = owner.filter(|it| it.is_kind()).map_or(TypeId::THING, |kind| kind.ty);
        let found = match (&written.speaker, self.scope.this, owner) {
            (Some(named), ..) => return Some(self.typed(named, wanted)),
            _ if self.scope.flow.is_some() => self.library_variable("speaker"),
            (None, Some(this), _) => node(ExprKind::This, self.shapes[this].ty),
            (None, None, None) => return Some(nothing()),
            (None, None, Some(owner)) => {
                let message = format!("nothing here says which `{}` this is with", owner.id);
                self.cx.error("no-this", written.name.span, message, format!("write `{name} with THING`"));
                return None;
            }
        };
        Some(self.fitted(placed((found.kind, found.ty), written.name.span), wanted))
    }
}

//! Gives names to dialogues and to their choices.

use prithee_model::ThingId;
use prithee_syntax::tree::{self, Name, Node, Statement};

use super::Declarer;
use crate::sources::InModule;
use crate::symbol::{ShapeId, Space, Symbol};

/// A `dialogue`, or a topic whose block is one.
pub struct DialogueOutline<'a> {
    pub id: Name<'a>,
    /// What it is nested in.
    pub owner: Option<ShapeId>,
    pub topic: Option<ThingId>,
    pub declaration: Option<&'a tree::Dialogue<'a>>,
    pub body: InModule<'a, tree::Block<'a>>,
}

impl<'a> Declarer<'a> {
    pub fn declare_dialogue(&mut self, dialogue: &'a tree::Dialogue<'a>, owner: Option<ShapeId>) {
        self.names.define(Space::Dialogue, dialogue.id, Symbol::Dialogue(self.outline.dialogues.len()));
        let body = self.cx.here(&dialogue.body);
        self.add_dialogue(DialogueOutline { id: dialogue.id, owner, topic: None, declaration: Some(dialogue), body });
    }

    pub fn declare_topic_dialogue(&mut self, topic: &'a tree::Topic<'a>, thing: ThingId, owner: ShapeId) {
        if is_dialogue(&topic.body) {
            let (owner, body) = (Some(owner), self.cx.here(&topic.body));
            self.add_dialogue(DialogueOutline { id: topic.id, owner, topic: Some(thing), declaration: None, body });
        }
    }

    fn add_dialogue(&mut self, dialogue: DialogueOutline<'a>) {
        self.declare_choices(dialogue.body.tree);
        self.outline.dialogues.push(dialogue);
    }

    fn declare_choices(&mut self, lines: &'a [Node<Statement<'a>>]) {
        for line in lines {
            let choices = if let Statement::Choices(menu) = &line.kind { &menu.choices[..] } else { &[] };
            for name in choices.iter().filter_map(|choice| choice.name) {
                self.names.define(Space::Dialogue, name, Symbol::Choice(self.outline.choices.len()));
                self.outline.choices.push((self.outline.dialogues.len(), name));
            }
            line.kind.bodies().into_iter().for_each(|body| self.declare_choices(body));
        }
    }
}

fn is_dialogue(lines: &[Node<Statement>]) -> bool {
    lines.iter().any(|line| match &line.kind {
        Statement::Choices(_) | Statement::Talk(_) | Statement::Divert(_) | Statement::Repeat(_) => true,
        other => other.bodies().into_iter().any(is_dialogue),
    })
}

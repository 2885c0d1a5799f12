//! Turns a click on a name into a move, or into more of the line that is being typed.

use prithee::keeping::PlayerInput;
use prithee::{Event, Game, Param, QuerySource};
use serde::Deserialize;

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PageMove {
    /// A click on this name, in a turn that was kept without ids.
    Examine(String),
    /// A click on the name of the thing with this id.
    Thing { id: String, name: String },
    /// A line that was made for the player, which means the things or rooms with these ids.
    Meant { line: String, ids: Vec<String> },
    /// A click on this name of a topic.
    Topic(String),
    #[serde(untagged)]
    Plain(PlayerInput),
}

impl PageMove {
    /// The ids of the things that were clicked.
    pub fn clicked(&self) -> Vec<String> {
        match self {
            Self::Thing { id, .. } => vec![id.clone()],
            Self::Meant { ids, .. } => ids.clone(),
            _ => Vec::new(),
        }
    }

    pub fn into_move(self, game: &Game) -> PlayerInput {
        let line = |id, name: &str| game.last_turn().message(id, &[("name", Param::Text(name))]);
        match self {
            Self::Examine(name) => PlayerInput::Input(line("web_examine", &name)),
            Self::Thing { id, name } => {
                let usual = line("web_examine", &name);
                PlayerInput::Input(game.line_to_examine(&id, &usual).unwrap_or(usual))
            }
            Self::Meant { line, .. } => PlayerInput::Input(line),
            Self::Topic(name) => PlayerInput::Input(line("web_ask", &name)),
            Self::Plain(made) => made,
        }
    }
}

/// Where no line tells a clicked thing from its namesakes, the parser asks which, and the click has already said.
pub fn answer_with(game: &Game, id: &str) -> Option<PlayerInput> {
    let query = game.query().filter(|query| query.source == QuerySource::Disambiguation)?;
    let index = query.candidates.iter().position(|candidate| candidate.id == id)?;
    Some(PlayerInput::Choose { index, label: query.options.get(index)?.clone() })
}

/// A line with a clicked name at its end, if it then makes sense. The name may finish a word that has been begun.
pub fn extended(game: &Game, line: &str, id: &str, name: &str) -> Option<String> {
    let is_thing = game.things().contains_key(id);
    let makes_sense = |line: &String| {
        let mut trial = game.fork();
        let events: Vec<_> = trial.input(line).events().collect();
        let takes_it = |event: &Event| match event {
            Event::Action { things, .. } => !is_thing || things.iter().any(|own| own == id),
            _ => matches!(event, Event::Query { .. }),
        };
        events.iter().any(takes_it)
            && !events.iter().any(|it| matches!(it, Event::Rejected { .. } | Event::Correction { .. }))
    };
    let (before, last) = line.rsplit_once(' ').unwrap_or_default();
    let is_begun =
        !last.is_empty() && name.to_lowercase().split(' ').any(|word| word.starts_with(&last.to_lowercase()));
    // Two names side by side would be read as a list, which a click after a whole command does not mean.
    let is_whole = game.suggestions().names.iter().any(|own| {
        own.to_lowercase().ends_with(&format!(" {}", last.to_lowercase())) || own.to_lowercase() == last.to_lowercase()
    });
    let starts = [is_begun.then_some(before), (!is_whole).then_some(line)];
    starts.into_iter().flatten().map(|start| format!("{start} {name}")).find(makes_sense)
}

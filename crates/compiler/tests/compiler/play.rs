//! Compiles a story and runs actions in it, with no parser between.

use prithee_compiler::{Compiled, SourceFile, compile};
use prithee_model::{Event, Style};
use prithee_runtime::{PlayerAction, Runner};
use prithee_story::Story;
use prithee_world::{Value, World};

pub fn compiled(source: &str) -> Compiled {
    compile(&[SourceFile { name: "test.story".to_owned(), text: source.to_owned() }])
}

pub fn story(source: &str) -> Story {
    let Compiled { story, diagnostics } = compiled(source);
    let report: Vec<String> = diagnostics.iter().map(ToString::to_string).collect();
    story.unwrap_or_else(|| panic!("{source}\n{}", report.join("\n")))
}

/// The opening, then the reply to each command. A command is an action's id, and then things' or directions' ids.
pub fn play(source: &str, commands: &[&str]) -> Vec<String> {
    play_in(&story(source), commands)
}

fn play_in(story: &Story, commands: &[&str]) -> Vec<String> {
    let mut world = story.start.clone();
    let mut replies = vec![step(story, &mut world, |runner| runner.start().unwrap())];
    for command in commands {
        let mut words = command.split(' ');
        let action = story.action(words.next().unwrap()).unwrap();
        let direction = |word| story.program.directions.iter().position(|it| it.key == word).unwrap();
        let way = |word| Value::from(prithee_model::DirectionId::at(direction(word)));
        let args: Vec<Value> =
            words.map(|word| story.thing(&world, word).map_or_else(|| way(word), Value::from)).collect();
        let attempt =
            PlayerAction { action, actor: story.program.player, args: &args, ordered: false, qualifiers: &[] };
        replies.push(step(story, &mut world, |runner| {
            runner.perform(attempt).unwrap();
            runner.end_turn().unwrap();
        }));
    }
    replies
}

/// The replies to the commands, without the opening.
pub fn replies(source: &str, commands: &[&str]) -> Vec<String> {
    play(source, commands).split_off(1)
}

pub fn replies_in(story: &Story, commands: &[&str]) -> Vec<String> {
    play_in(story, commands).split_off(1)
}

/// What happens, with emphasis between underscores and strong emphasis between carets.
fn step(story: &Story, world: &mut World, act: impl FnOnce(&mut Runner)) -> String {
    let mut events: Vec<Event> = Vec::new();
    act(&mut Runner::new(story, world, &mut events, &mut Vec::new()));
    let text = story.language.narrate(&events, story.program.narration);
    let marked = |run: &prithee_model::Run| {
        run.styles.iter().fold(run.text.to_owned(), |text, style| match style {
            Style::Emphasis => format!("_{text}_"),
            Style::Strong => format!("^{text}^"),
            _ => text,
        })
    };
    text.runs().iter().map(marked).collect::<String>().trim().to_owned()
}

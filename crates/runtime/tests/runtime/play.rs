//! Plays a story by the ids of its actions and things, with no parser between.

use prithee_compiler::{SourceFile, compile};
use prithee_model::{DirectionId, Event};
use prithee_runtime::{Fault, PlayerAction, Request, Runner};
use prithee_story::Story;
use prithee_world::{Value, World};

pub struct Play {
    pub story: Story,
    pub world: World,
    events: Vec<Event>,
    pub requests: Vec<Request>,
}

impl Play {
    /// The source gets a first line of its own, so its line numbers are those of a string that opens with a line break.
    pub fn new(source: &str) -> Self {
        let compiled = compile(&[SourceFile { name: "test.story".into(), text: format!("story \"Test\"{source}") }]);
        let errors = || compiled.diagnostics.iter().map(|it| it.render(false)).collect::<Vec<_>>().join("\n");
        let story = compiled.story.unwrap_or_else(|| panic!("{}", errors()));
        let mut play = Self { world: story.start.fork(), story, events: Vec::new(), requests: Vec::new() };
        play.runner().start().unwrap();
        play
    }

    pub fn runner(&mut self) -> Runner<'_> {
        Runner::new(&self.story, &mut self.world, &mut self.events, &mut self.requests)
    }

    /// Plays a turn such as `put_in coin box`, and gives its text.
    pub fn attempt(&mut self, command: &str) -> Result<String, Fault> {
        let mut words = command.split(' ');
        let action = self.story.action(words.next().unwrap()).unwrap();
        let args: Vec<Value> = words.map(|key| self.value(key)).collect();
        let actor = self.story.program.player;
        self.events.clear();
        let mut runner = self.runner();
        runner.perform(PlayerAction { action, actor, args: &args, ordered: false, qualifiers: &[] })?;
        runner.end_turn()?;
        drop(runner);
        Ok(self.story.language.narrate(&self.events, self.story.program.narration).to_string())
    }

    pub fn act(&mut self, command: &str) -> String {
        self.attempt(command).unwrap()
    }

    /// The last turn's action events, such as `take (implicit)` and `eat (refused)`.
    pub fn actions(&self) -> Vec<String> {
        let describe = |event: &Event| {
            let Event::Action { action, done, implicit, .. } = event else { return None };
            let marks = [(*implicit, " (implicit)"), (!done, " (refused)")];
            let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
            Some(format!("{}{marks}", self.story.program.actions[action.index()].key))
        };
        self.events.iter().filter_map(describe).collect()
    }

    pub fn holder(&self, key: &str) -> String {
        let holder = self.world.holder(self.story.thing(&self.world, key).unwrap());
        holder.map(|holder| self.story.key(&self.world, holder).into()).unwrap_or_default()
    }

    fn value(&self, key: &str) -> Value {
        let way = || self.story.program.directions.iter().position(|way| way.key == key).map(DirectionId::at).unwrap();
        self.story.thing(&self.world, key).map_or_else(|| way().into(), Value::Thing)
    }
}

//! The lines that stand at the top level of a file.

use std::borrow::Cow;

use super::cursor::{Parsed, Parser};
use crate::keywords;
use crate::lexer::TokenKind;
use crate::tree::{
    Class, Direction, Function, FunctionClass, Item, Name, Node, Question, QuestionLine, Quoted, SceneLine, Statement,
    StoryLine, Word, WordLine,
};

impl<'a> Parser<'a> {
    pub fn item(&mut self) -> Parsed<Item<'a>> {
        if let Some(rule) = self.rule()? {
            return Ok(Item::Rule(rule));
        }
        Ok(match self.keyword(keywords::FILE, "that is not indented")? {
            "story" => Item::Story(self.phrase("story \"The Errand\"")?, self.block(Self::story_line)?),
            "room" => Item::Thing(self.thing(Class::Room)?),
            "thing" => Item::Thing(self.thing(Class::Thing)?),
            "player" => Item::Thing(self.thing(Class::Player)?),
            "kind" => Item::Kind(self.thing(Class::Thing)?),
            "trait" => Item::Traits(self.separated(",", |parser| parser.new_name("trait wet, torn"))?),
            "relation" => Item::Relations(self.separated(",", |parser| parser.new_name("relation knows"))?),
            "var" => Item::Variable(self.variable("var total = 0")?),
            "state" => Item::Variable(self.state()?),
            "property" => Item::Property(self.variable("property weight = 1")?),
            "function" => Item::Function(self.function(FunctionClass::Function)?),
            "condition" => Item::Function(self.function(FunctionClass::Condition)?),
            "adjective" => Item::Function(self.function(FunctionClass::Adjective)?),
            "direction" => Item::Direction(self.direction()?),
            "word" => Item::Word(self.word()?),
            "timer" => Item::Timer(self.new_name("timer fuse")?, self.body()?),
            "scene" => Item::Scene(self.new_name("scene storm")?, self.block(Self::scene_line)?),
            "message" => {
                self.run_on();
                Item::Message(self.name("message take_done \"Got it.\"")?, Box::new(self.expression()?))
            }
            "renamed" => {
                const EXAMPLE: &str = "renamed lamp to lantern";
                let old = self.name(EXAMPLE)?;
                self.expect("to", EXAMPLE)?;
                Item::Renamed(old, self.name(EXAMPLE)?)
            }
            "action" => Item::Action(self.action()?),
            "extend" => Item::Extend(self.action()?),
            "question" => Item::Question(self.question()?),
            _ if self.is_word(1) && keywords::REPLACEABLE.contains(&self.peek(0)) => {
                Item::Replace(Box::new(self.item()?))
            }
            _ => Item::ReplacePart(self.replacement()?),
        })
    }

    fn story_line(&mut self) -> Parsed<StoryLine<'a>> {
        if self.at_prose() {
            return Ok(StoryLine::Opening(self.expression()?));
        }
        Ok(match self.keyword(keywords::STORY, "under `story`")? {
            "start" => StoryLine::Start(self.name("start shop")?),
            "language" => StoryLine::Language(self.name("language english")?),
            "narration" => StoryLine::Narration(self.names("narration first, past")?),
            "max_score" => StoryLine::MaxScore(self.number("max_score 10")?),
            "omit" => StoryLine::Omit(self.names("omit senses")?),
            "setting" => {
                const EXAMPLE: &str = "setting learning off";
                let name = self.name(EXAMPLE)?;
                let is_number = self.kind(0) == Some(TokenKind::Number);
                StoryLine::Setting(name, if is_number { self.bump() } else { self.name(EXAMPLE)? })
            }
            text => StoryLine::Detail(Name { text, span: self.last() }, self.quoted(&format!("{text} \"…\""))?),
        })
    }

    fn function(&mut self, class: FunctionClass) -> Parsed<Box<Function<'a>>> {
        const ADJECTIVE: &str = "adjective broken(item) \"smashed\" = item is cracked";
        let name = self.new_name("condition heavy(item) = item.weight > 5")?;
        let parameters = self.parameters()?;
        let words = if class == FunctionClass::Adjective { self.optional_phrases(ADJECTIVE)? } else { Vec::new() };
        let gives = if class == FunctionClass::Function { self.after("gives", Self::type_name)? } else { None };
        let is_formula = self.eat("=");
        let body = if is_formula {
            self.run_on();
            let value = self.expression()?;
            vec![Node { span: value.span, kind: Statement::Return(Some(value)) }]
        } else {
            self.body()?
        };
        Ok(Box::new(Function { class, name, parameters, words, gives, is_formula, body }))
    }

    fn direction(&mut self) -> Parsed<Box<Direction<'a>>> {
        const EXAMPLE: &str = "direction port \"port\", \"p\" opposite starboard";
        let (id, words) = (self.new_name(EXAMPLE)?, self.optional_phrases(EXAMPLE)?);
        Ok(Box::new(Direction { id, words, opposite: self.after("opposite", |parser| parser.name(EXAMPLE))? }))
    }

    fn word(&mut self) -> Parsed<Box<Word<'a>>> {
        const EXAMPLE: &str = "word \"grab\": verb";
        let text = self.phrase(EXAMPLE)?;
        self.expect(":", EXAMPLE)?;
        Ok(Box::new(Word { text, class: self.name(EXAMPLE)?, lines: self.block(Self::word_line)? }))
    }

    fn word_line(&mut self) -> Parsed<WordLine<'a>> {
        const EXAMPLE: &str = "property tone \"rude\"";
        Ok(match self.keyword(keywords::WORD, "under `word`")? {
            "also" => WordLine::Also(self.phrases("also \"snatch\"")?),
            "value" if self.at_prose() => WordLine::Value(self.quoted("")?),
            "value" => {
                let number = self.node(|parser| parser.number("value 12"))?;
                WordLine::Value(Quoted { text: Cow::Owned(number.kind.to_string()), span: number.span })
            }
            "property" => WordLine::Property(self.name(EXAMPLE)?, self.quoted(EXAMPLE)?),
            _ => WordLine::Context(self.name(EXAMPLE)?, self.quoted(EXAMPLE)?),
        })
    }

    fn scene_line(&mut self) -> Parsed<SceneLine<'a>> {
        Ok(match self.keyword(keywords::SCENE, "in a scene")? {
            "recurring" => SceneLine::Recurring,
            "on" if self.eat("begin") => SceneLine::OnBegin(self.body()?),
            "on" if self.eat("end") => SceneLine::OnEnd(self.body()?),
            "on" => return Err(self.expected("`begin` or `end`", "on begin")),
            keyword => {
                self.run_on();
                self.expect("when", "begins when player in yard")?;
                let condition = self.expression()?;
                if keyword == "begins" { SceneLine::Begins(condition) } else { SceneLine::Ends(condition) }
            }
        })
    }

    fn question(&mut self) -> Parsed<Box<Question<'a>>> {
        const EXAMPLE: &str = "question leave_now: yes_no \"Step outside?\"";
        let (id, parameters) = (self.new_name(EXAMPLE)?, self.parameters()?);
        self.expect(":", EXAMPLE)?;
        let (class, prompt) = (self.name(EXAMPLE)?, self.expression()?);
        Ok(Box::new(Question { id, parameters, class, prompt, lines: self.block(Self::question_line)? }))
    }

    fn question_line(&mut self) -> Parsed<QuestionLine<'a>> {
        Ok(match self.keyword(keywords::QUESTION, "in a question")? {
            "on" => QuestionLine::On(self.name("on yes")?, self.body()?),
            "option" => {
                let (label, when) = (self.expression()?, self.after("when", Self::expression)?);
                QuestionLine::Option { label, when, body: if self.has_body() { self.body()? } else { Vec::new() } }
            }
            "range" => {
                const EXAMPLE: &str = "range 1 to 99";
                let least = self.number(EXAMPLE)?;
                self.expect("to", EXAMPLE)?;
                QuestionLine::Range(least, self.number(EXAMPLE)?)
            }
            "among" => QuestionLine::Among(self.expression()?),
            "source" => QuestionLine::Source(self.name("source npc")?),
            "priority" => QuestionLine::Priority(self.number("priority 1")?),
            "timeout" => QuestionLine::Timeout(self.number("timeout 30")?),
            _ => QuestionLine::Insistent,
        })
    }
}

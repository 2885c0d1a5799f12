//! The lines that stand at the top level of a file.

use std::borrow::Cow;

use super::cursor::Parser;
use crate::keywords;
use crate::lexer::TokenKind;
use crate::tree::{
    Class, Direction, Function, FunctionClass, Goal, GoalLine, HostRole, Item, Locator, Message, Name, Node, Question,
    QuestionLine, Quoted, SceneLine, Statement, StoryLine, Word, WordLine,
};

/// Reads the name in a declaration, which is a new one unless the declaration replaces another.
pub type Naming<'a> = fn(&mut Parser<'a>, &str) -> Name<'a>;

impl<'a> Parser<'a> {
    pub fn item(&mut self) -> Item<'a> {
        if let Some(rule) = self.rule() {
            return Item::Rule(rule);
        }
        let Some(keyword) = self.keyword(keywords::FILE, "that is not indented") else { return Item::Error };
        match keyword {
            "story" => Item::Story(self.phrase("story \"The Errand\""), self.block(Self::story_line)),
            "use" => self.package(),
            "private" => self.private(),
            "in" => self.in_language(),
            "player" => Item::Thing(self.thing(Class::Player)),
            "goal" => Item::Goal(self.goal()),
            "word" => Item::Word(self.word()),
            "message" => Item::Message(self.message()),
            "renamed" => {
                const EXAMPLE: &str = "renamed lamp to lantern";
                let old = self.name(EXAMPLE);
                self.expect("to", EXAMPLE);
                Item::Renamed(old, self.name(EXAMPLE))
            }
            "extend" if self.is_word(1) && self.eat("table") => Item::ExtendTable(
                self.name("extend table fares"),
                self.block(|parser| parser.separated(Self::expression)),
            ),
            "extend" => Item::Extend(self.action(Self::changed_name)),
            "replace"
                if self.is_word(1) && keywords::has(&[keywords::REPLACEABLE, keywords::RESTATABLE], self.peek(0)) =>
            {
                let keyword = self.bump().text;
                Item::Replace(Box::new(self.declaration(keyword, Self::changed_name)))
            }
            "replace" => Item::ReplacePart(self.replacement()),
            _ => self.declaration(keyword, Self::new_name),
        }
    }

    /// What follows one of [`keywords::NAMING`].
    fn declaration(&mut self, keyword: &str, naming: Naming<'a>) -> Item<'a> {
        match keyword {
            "room" => Item::Thing(self.thing(Class::Room)),
            "thing" => Item::Thing(self.thing(Class::Thing)),
            "region" => Item::Thing(self.thing(Class::Region)),
            "kind" => Item::Kind(self.thing(Class::Thing)),
            "trait" => Item::Traits(self.separated(|parser| parser.new_name("trait wet, torn"))),
            "relation" => {
                let names = self.separated(|parser| parser.new_name("relation knows"));
                Item::Relations(
                    names,
                    self.after("is", |parser| parser.names("relation weds is mutual")).unwrap_or_default(),
                )
            }
            "var" => Item::Variable(self.variable("var total = 0")),
            "state" => Item::Variable(self.state()),
            "lasting" if self.eat("state") => Item::Lasting(self.state()),
            "lasting" => {
                const EXAMPLE: &str = "lasting var endings_seen: list of text";
                self.expect("var", EXAMPLE);
                Item::Lasting(self.variable(EXAMPLE))
            }
            "property" => Item::Property(self.variable("property weight = 1")),
            "function" => Item::Function(self.function(FunctionClass::Function, naming)),
            "condition" => Item::Function(self.function(FunctionClass::Condition, naming)),
            "adjective" => Item::Function(self.function(FunctionClass::Adjective, naming)),
            "cue" => Item::Function(self.cue()),
            "host" => {
                self.expect("function", "host function roll(sides: number) = random(1, sides)");
                let function = self.function(FunctionClass::Function, naming);
                Item::Function(Box::new(Function { host: Some(HostRole::Supplies), ..*function }))
            }
            "values" => self.values(),
            "record" => self.record(),
            "table" => self.table(),
            "unit" => self.unit(),
            "direction" => Item::Direction(self.direction()),
            "timer" => Item::Timer(self.new_name("timer fuse"), self.body()),
            "scene" => Item::Scene(self.new_name("scene storm"), self.block(Self::scene_line)),
            "dialogue" => Item::Dialogue(self.dialogue()),
            "action" => Item::Action(self.action(naming)),
            _ => Item::Question(self.question(naming)),
        }
    }

    fn in_language(&mut self) -> Item<'a> {
        let (language, mut items) = (self.name("in spanish"), self.block(Self::item));
        for item in &mut items {
            if let Item::Message(message) = &mut item.kind {
                message.language.get_or_insert(language);
            }
        }
        Item::InLanguage(language, items)
    }

    fn package(&mut self) -> Item<'a> {
        if self.at_prose() {
            return Item::Use(self.phrase("use \"../shared/weather\""), Locator::Path);
        }
        let Name { text, span } = self.new_name("use weather");
        Item::Use(Quoted { text: Cow::Borrowed(text), span }, Locator::Name)
    }

    fn private(&mut self) -> Item<'a> {
        if !keywords::has(keywords::NAMING, self.peek(0)) {
            keywords::NAMING.iter().for_each(|words| self.offer(words));
            self.expected("the declaration of a name", "private var wetness = 0");
            return Item::Error;
        }
        let keyword = self.bump().text;
        Item::Private(Box::new(self.declaration(keyword, Self::new_name)))
    }

    fn message(&mut self) -> Box<Message<'a>> {
        self.run_on();
        let id = self.name("message take_done \"Got it.\"");
        let language = self.eat_if("in", |parser| parser.starts_name(1)).then(|| self.bump());
        Box::new(Message { id, language, text: self.expression() })
    }

    fn story_line(&mut self) -> StoryLine<'a> {
        if self.at_prose() {
            return StoryLine::Opening(self.expression());
        }
        let Some(keyword) = self.keyword(keywords::STORY, "under `story`") else { return StoryLine::Error };
        match keyword {
            "start" => StoryLine::Start(self.name("start shop")),
            "player" => StoryLine::Player(self.name("player alice")),
            "language" => StoryLine::Language(self.name("language english")),
            "narration" => StoryLine::Narration(self.names("narration first, past")),
            "max_score" => StoryLine::MaxScore(self.number("max_score 10")),
            "omit" => StoryLine::Omit(self.names("omit senses")),
            "setting" => {
                const EXAMPLE: &str = "setting learning off";
                let name = self.name(EXAMPLE);
                let is_number = self.kind(0) == Some(TokenKind::Number);
                StoryLine::Setting(name, if is_number { self.bump() } else { self.name(EXAMPLE) })
            }
            text => StoryLine::Detail(Name { text, span: self.last() }, self.quoted(&format!("{text} \"…\""))),
        }
    }

    fn function(&mut self, class: FunctionClass, naming: Naming<'a>) -> Box<Function<'a>> {
        const ADJECTIVE: &str = "adjective broken(item) \"smashed\" = item is cracked";
        let name = naming(self, "condition heavy(item) = item.weight > 5");
        let parameters = self.parameters();
        let words = if class == FunctionClass::Adjective { self.optional_phrases(ADJECTIVE) } else { Vec::new() };
        let gives = if class == FunctionClass::Function { self.after("gives", Self::type_name) } else { None };
        let is_formula = self.eat("=");
        let body = if is_formula {
            self.run_on();
            let value = self.expression();
            vec![Node { span: value.span, kind: Statement::Return(Some(value)) }]
        } else {
            self.body()
        };
        Box::new(Function { class, name, parameters, words, gives, is_formula, body, host: None })
    }

    fn cue(&mut self) -> Box<Function<'a>> {
        let (name, parameters) = (self.new_name("cue shake(strength: number)"), self.parameters());
        Box::new(Function {
            class: FunctionClass::Function,
            name,
            parameters,
            words: Vec::new(),
            gives: None,
            is_formula: false,
            body: Vec::new(),
            host: Some(HostRole::Receives),
        })
    }

    fn direction(&mut self) -> Box<Direction<'a>> {
        const EXAMPLE: &str = "direction port \"port\", \"p\" opposite starboard";
        let (id, words) = (self.new_name(EXAMPLE), self.optional_phrases(EXAMPLE));
        Box::new(Direction { id, words, opposite: self.after("opposite", |parser| parser.name(EXAMPLE)) })
    }

    fn word(&mut self) -> Box<Word<'a>> {
        const EXAMPLE: &str = "word \"grab\": verb";
        let text = self.phrase(EXAMPLE);
        self.expect(":", EXAMPLE);
        Box::new(Word { text, class: self.name(EXAMPLE), lines: self.block(Self::word_line) })
    }

    fn word_line(&mut self) -> WordLine<'a> {
        const EXAMPLE: &str = "property tone \"rude\"";
        let Some(keyword) = self.keyword(keywords::WORD, "under `word`") else { return WordLine::Error };
        match keyword {
            "also" => WordLine::Also(self.phrases("also \"snatch\"")),
            "value" if self.at_prose() => WordLine::Value(self.quoted("")),
            "value" => {
                let number = self.node(|parser| parser.number("value 12"));
                WordLine::Value(Quoted { text: Cow::Owned(number.kind.to_string()), span: number.span })
            }
            "property" => WordLine::Property(self.name(EXAMPLE), self.quoted(EXAMPLE)),
            _ => WordLine::Context(self.name(EXAMPLE), self.quoted(EXAMPLE)),
        }
    }

    fn goal(&mut self) -> Box<Goal<'a>> {
        const EXAMPLE: &str = "goal light \"How can I see?\"";
        let id = self.new_name(EXAMPLE);
        if !self.at_prose() {
            self.expected("its title in quotes", EXAMPLE);
        }
        Box::new(Goal { id, title: self.expression(), lines: self.block(Self::goal_line) })
    }

    fn goal_line(&mut self) -> GoalLine<'a> {
        if self.at_prose() {
            return GoalLine::Hint(self.expression());
        }
        let Some(keyword) = self.keyword(keywords::GOAL, "in a goal") else { return GoalLine::Error };
        self.run_on();
        if keyword == "when" { GoalLine::When(self.expression()) } else { GoalLine::Until(self.expression()) }
    }

    fn scene_line(&mut self) -> SceneLine<'a> {
        let Some(keyword) = self.keyword(keywords::SCENE, "in a scene") else { return SceneLine::Error };
        match keyword {
            "recurring" => SceneLine::Recurring,
            "on" if self.eat("begin") => SceneLine::OnBegin(self.body()),
            "on" if self.eat("end") => SceneLine::OnEnd(self.body()),
            "on" => {
                self.expected("`begin` or `end`", "on begin");
                SceneLine::Error
            }
            _ => {
                self.run_on();
                self.expect("when", "begins when player in yard");
                let condition = self.expression();
                if keyword == "begins" {
                    return SceneLine::Begins(condition);
                }
                SceneLine::Ends(condition, if self.peek(0) == ":" { self.body() } else { Vec::new() })
            }
        }
    }

    fn question(&mut self, naming: Naming<'a>) -> Box<Question<'a>> {
        const EXAMPLE: &str = "question leave_now: yes_no \"Step outside?\"";
        let (id, parameters) = (naming(self, EXAMPLE), self.parameters());
        self.expect(":", EXAMPLE);
        let (class, prompt) = (self.name(EXAMPLE), self.expression());
        Box::new(Question { id, parameters, class, prompt, lines: self.block(Self::question_line) })
    }

    fn question_line(&mut self) -> QuestionLine<'a> {
        let Some(keyword) = self.keyword(keywords::QUESTION, "in a question") else { return QuestionLine::Error };
        match keyword {
            "on" => QuestionLine::On(self.name("on yes"), self.body()),
            "option" => {
                let (label, when) = (self.expression(), self.after("when", Self::expression));
                QuestionLine::Option { label, when, body: if self.has_body() { self.body() } else { Vec::new() } }
            }
            "range" => {
                const EXAMPLE: &str = "range 1 to 99";
                let least = self.number(EXAMPLE);
                self.expect("to", EXAMPLE);
                QuestionLine::Range(least, self.number(EXAMPLE))
            }
            "among" => QuestionLine::Among(self.expression()),
            "source" => QuestionLine::Source(self.name("source npc")),
            "priority" => QuestionLine::Priority(self.number("priority 1")),
            "timeout" => QuestionLine::Timeout(self.number("timeout 30")),
            _ => QuestionLine::Insistent,
        }
    }
}

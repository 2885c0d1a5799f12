//! Things, rooms and kinds, and the lines in their blocks.

use super::cursor::Parser;
use crate::suggest::closest;
use crate::tree::{Assignment, Class, Exit, Member, Name, Quality, Thing, Topic};
use crate::{CURSOR, keywords};

const THING_EXAMPLE: &str = "thing lamp \"brass lamp\" is switchable, lit";

impl<'a> Parser<'a> {
    /// What follows `thing`, `room`, `kind` or `player`.
    pub fn thing(&mut self, class: Class) -> Box<Thing<'a>> {
        let id = match class {
            Class::Player => Name { text: "player", span: self.last() },
            Class::Room => self.new_name("room shop \"Chandler's Shop\""),
            Class::Region => self.new_name("region forest"),
            Class::Thing => self.new_name(THING_EXAMPLE),
        };
        let mut thing = Thing { class, id, name: None, qualities: Box::default(), members: Box::default() };
        self.forgiving(|parser| parser.thing_header(&mut thing));
        thing.members = self.block(if class == Class::Region { Self::region_member } else { Self::member }).into();
        Box::new(thing)
    }

    fn thing_header(&mut self, thing: &mut Thing<'a>) {
        if self.at_prose() {
            thing.name = Some(self.phrase(THING_EXAMPLE)).filter(|_| self.fault.is_none());
        }
        thing.qualities = self.qualities();
        match self.peek(0) {
            "" | ":" => {}
            _ if thing.qualities.is_empty() => self.expected("`is` or the end of the line", THING_EXAMPLE),
            _ => self.expected("a comma or the end of the line", THING_EXAMPLE),
        }
    }

    fn qualities(&mut self) -> Box<[Quality<'a>]> {
        let quality = |parser: &mut Self| {
            let is_denied = parser.eat_if("not", |parser| parser.starts_name(1));
            Quality { name: parser.name(THING_EXAMPLE), is_denied }
        };
        self.after("is", |parser| parser.separated(quality)).unwrap_or_default().into()
    }

    fn region_member(&mut self) -> Member<'a> {
        let is_region = self.eat_if("region", |parser| parser.is_word(1));
        if is_region { Member::Thing(self.thing(Class::Region)) } else { self.member() }
    }

    fn member(&mut self) -> Member<'a> {
        if self.at_prose() {
            return Member::Description(Box::new(self.expression()));
        }
        if self.at_cursor() {
            keywords::THING.iter().for_each(|words| self.offer(words));
            self.offer(&["on"]);
        }
        // A property may have this name.
        if self.eat_if("dialogue", |parser| parser.is_word(1) && parser.has_body()) {
            return Member::Dialogue(self.dialogue());
        }
        if self.at_exit() {
            self.run_on();
            return Member::Exit(self.exit());
        }
        if self.at_assignment() {
            self.run_on();
            let (name, has_equals) = (self.bump(), self.eat("="));
            if !has_equals {
                self.offer(&["to"]);
            }
            return Member::Set(Box::new(Assignment { name, has_equals, value: self.expression() }));
        }
        if let Some(rule) = self.rule() {
            return Member::Rule(rule);
        }
        let Some(keyword) = self.keyword(keywords::THING, "in a thing or room") else { return Member::Error };
        match keyword {
            "thing" => Member::Thing(self.thing(Class::Thing)),
            "room" => Member::Thing(self.thing(Class::Room)),
            "player" => Member::Thing(self.thing(Class::Player)),
            "also" => Member::Also(self.phrases("also \"lantern\", \"old light\"")),
            "plural" => Member::Plural(Box::new(self.phrase("plural \"geese\""))),
            "article" => Member::Article(Box::new(self.quoted("article \"some\""))),
            "copies" => Member::Copies(self.number("copies 5")),
            "state" => Member::Variable(self.state()),
            "var" => Member::Variable(self.variable("var turns_left = 20")),
            "found_in" => Member::FoundIn(self.separated(Self::backdrop_place)),
            "starts_in" => Member::StartsIn(self.name("starts_in shop")),
            _ => Member::Topic(self.topic()),
        }
    }

    /// A kind or trait means the same with `every` before it.
    fn backdrop_place(&mut self) -> Name<'a> {
        self.eat_if("every", |parser| parser.is_word(1));
        self.name("found_in shop, yard")
    }

    /// `thing to is lit` and `before to lamp: …` are not exits, though a direction may have any name.
    fn at_exit(&self) -> bool {
        let could_be = self.is_word(0) && self.peek(1) == "to";
        match self.peek(0) {
            "before" | "instead" | "report" | "after" | "topic" => could_be && !self.has_body(),
            "allow" => false,
            "thing" | "room" => could_be && self.starts_name(2),
            word if keywords::has(keywords::THING, word) => could_be && self.is_word(2),
            _ => could_be && !matches!(self.peek(2), "" | "."),
        }
    }

    /// A misspelt `thing` or `before` is better reported as that than as a property with a strange value.
    fn at_assignment(&self) -> bool {
        let starts_another_line =
            keywords::has(keywords::THING, self.peek(0)) || (self.peek(0) == "on" && self.has_body());
        let is_misspelt = || {
            let goes_on = self.has_block() || matches!(self.peek(2), ":" | "is") || self.starts_value(2);
            self.is_word(1) && goes_on && closest(self.peek(0), keywords::each(keywords::THING)).is_some()
        };
        let has_value = self.peek(0) == CURSOR || !matches!(self.peek(1), "" | ":" | ",");
        self.is_word(0) && (self.peek(1) == "=" || (!starts_another_line && has_value && !is_misspelt()))
    }

    fn exit(&mut self) -> Box<Exit<'a>> {
        const EXAMPLE: &str = "north to yard through gate";
        let direction = self.bump();
        self.bump();
        let mut exit = Exit { direction, to: self.name(EXAMPLE), door: None, is_one_way: false, guard: None };
        loop {
            if exit.door.is_none() && self.eat("through") {
                exit.door = Some(self.name(EXAMPLE));
            } else if self.eat("one_way") {
                exit.is_one_way = true;
            } else {
                exit.guard = self.after("when", Self::guard).map(Box::new);
                return Box::new(exit);
            }
        }
    }

    fn topic(&mut self) -> Box<Topic<'a>> {
        const EXAMPLE: &str = "topic price \"the price\" about lamp is suggested when lamp in shop";
        let id = self.new_name(EXAMPLE);
        let names = self.optional_phrases(EXAMPLE);
        let mut qualities = self.qualities();
        let about = self.after("about", |parser| parser.names(EXAMPLE)).unwrap_or_default();
        if qualities.is_empty() {
            qualities = self.qualities();
        }
        let when = self.after("when", Self::expression);
        let mut properties = Vec::new();
        let body = self.body_after(|parser| {
            let is_variable = parser.is_word(1) && matches!(parser.peek(0), "var" | "state");
            parser.offer(&["var", "state"]);
            if is_variable {
                properties.push(parser.node(|parser| match parser.bump().text {
                    "var" => *parser.variable("var times_asked = 0"),
                    _ => *parser.state(),
                }));
            }
            is_variable
        });
        Box::new(Topic { id, names, about, qualities, when, properties, body })
    }
}

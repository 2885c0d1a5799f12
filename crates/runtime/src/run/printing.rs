//! How amounts, named values, records, maps, functions and actions print.

use prithee_model::{Arg, Message, Text};
use prithee_parser::pattern_slots;
use prithee_story::{Action, SlotKind};
use prithee_world::{ActionValue, Amount, Value};

use super::machine::{Level, Run, Runner};

/// A part of a pattern.
#[derive(Clone, Copy)]
pub(super) enum Piece<'p> {
    Words(&'p str),
    Slot(&'p str),
}

impl<'p> Piece<'p> {
    pub fn words(self) -> Option<&'p str> {
        if let Self::Words(words) = self { Some(words) } else { None }
    }
}

/// The plainest wording of a pattern: "pinch|snuff [it] (out|off) <flame>" gives "pinch", "out" and the slot.
pub(super) fn plainest(pattern: &str) -> Vec<Piece<'_>> {
    let (mut rest, mut pieces) = (pattern.trim_start(), Vec::new());
    while !rest.is_empty() {
        let closer =
            [('(', ')'), ('[', ']'), ('<', '>')].iter().find(|it| rest.starts_with(it.0)).map_or(' ', |it| it.1);
        let (choice, after) = rest.split_once(closer).unwrap_or((rest, ""));
        match closer {
            ']' => {}
            '>' => pieces.extend(pattern_slots(choice).map(Piece::Slot)),
            _ => pieces.extend(
                choice.trim_start_matches('(').split('|').take(1).flat_map(str::split_whitespace).map(Piece::Words),
            ),
        }
        rest = after.trim_start();
    }
    pieces
}

/// A declaration's name, with spaces for `_`.
fn in_words(key: &str) -> String {
    key.rsplit([':', '/']).next().unwrap_or(key).replace('_', " ")
}

impl<'a> Runner<'a> {
    pub(super) fn data_arg(&mut self, value: &Value) -> Run<Arg> {
        let program = &self.story.program;
        self.descend(Level::Action)?;
        let arg = match value {
            Value::Amount(amount) => {
                Ok(self.amount_written(amount, self.story.language.decimal_mark()).as_str().into())
            }
            Value::Named(id) => Ok(program.types.named_values[id.index()].words[0].as_str().into()),
            Value::Function(id) => Ok(in_words(&program.functions[id.index()].key).as_str().into()),
            Value::Relation(id) => Ok(in_words(&program.relations[id.index()]).as_str().into()),
            Value::Record(_, fields) => self.fields_arg(fields),
            Value::Map(entries) => {
                entries.iter().map(|(key, value)| self.entry_arg(&key.0, value)).collect::<Run<_>>().map(Arg::List)
            }
            Value::Action(action) => self.command(action),
            _ => Ok(Arg::Nothing),
        };
        self.ascend(Level::Action);
        arg
    }

    pub(super) fn amount_written(&self, amount: &Amount, mark: char) -> String {
        match amount.unit {
            Some(unit) => self.types().units[unit.index()].write_with(amount.size, mark),
            None => prithee_story::write_decimal(amount.size, mark),
        }
    }

    /// "(harbour, 2, Mind the step.)"
    fn fields_arg(&mut self, fields: &[Value]) -> Run<Arg> {
        let mut all = Text::plain("(");
        for (at, field) in fields.iter().enumerate() {
            all.push(if at > 0 { ", " } else { "" });
            all.append(&*self.text(field)?);
            self.check_length(all.size())?;
        }
        all.push(")");
        self.spend(fields.len())?;
        self.made(all).map(Arg::Text)
    }

    fn entry_arg(&mut self, key: &Value, value: &Value) -> Run<Arg> {
        let mut entry = Text::clone(&*self.text(key)?);
        entry.push(": ");
        entry.append(&*self.text(value)?);
        self.spend(1)?;
        self.made(entry).map(Arg::Text)
    }

    /// An action's patterns, in the story's language.
    pub(super) fn patterns(&self, action: &'a Action) -> impl Iterator<Item = &'a str> + use<'a> {
        let packs = if action.uses_pack { self.story.language.patterns(&action.key) } else { &[] };
        packs.iter().chain(action.grammar.iter().map(|grammar| &grammar.text)).map(String::as_str)
    }

    /// The command that would do an action, from the first pattern that best fits the slots that it fills.
    fn command(&mut self, invocation: &ActionValue) -> Run<Arg> {
        let action = &self.story.program.actions[invocation.action.index()];
        let filled: Vec<_> =
            action.slots.iter().zip(&invocation.args).filter(|(_, arg)| **arg != Value::Nothing).collect();
        let find = |name: &str| filled.iter().find(|(slot, _)| slot.name == name).copied();
        let misfit = |pattern: &&str| {
            let shown = pattern_slots(pattern).filter_map(find).count();
            (filled.len().saturating_sub(shown), pattern_slots(pattern).count() - shown)
        };
        self.spend(8 + self.patterns(action).map(|pattern| 1 + pattern.len() / 16).sum::<usize>())?;
        let name = in_words(&action.key);
        let unpatterned =
            || [Piece::Words(&name)].into_iter().chain(filled.iter().map(|it| Piece::Slot(&it.0.name))).collect();
        let pieces: Vec<_> = self.patterns(action).min_by_key(misfit).map_or_else(unpatterned, plainest);
        let mut args = Vec::new();
        for (at, piece) in pieces.iter().enumerate() {
            let link = pieces[..at].last().and_then(|before| before.words()).filter(|_| at > 1);
            match (*piece, if let Piece::Slot(name) = piece { find(name) } else { None }) {
                (Piece::Words(words), _) => args.push(Arg::from(words)),
                // An empty slot takes the word that leads up to it away too.
                (_, None) => args.truncate(args.len() - usize::from(link.is_some())),
                (_, Some((slot, arg))) if slot.kind == SlotKind::Thing || matches!(arg, Value::Thing(_)) => {
                    let is_indirect = matches!(pieces.get(at + 1), Some(Piece::Slot(_)));
                    let message = Message::new("command_thing").with("thing", self.arg(arg)?);
                    args.push(Arg::Text(
                        self.message_text(&message.with("link", link).with("is_indirect", is_indirect))?,
                    ));
                }
                (_, Some((_, arg))) => args.push(self.arg(arg)?),
            }
        }
        let ends_in_particle = match pieces[..] {
            [Piece::Words(_), Piece::Words(_)] | [Piece::Words(_), .., Piece::Slot(_), Piece::Words(_)] => {
                args.len() > 1
            }
            _ => false,
        };
        let (verb, rest) = args.split_at(usize::from(pieces.first().is_some_and(|first| first.words().is_some())));
        let (rest, particle) = rest.split_at(rest.len() - usize::from(ends_in_particle));
        let parts = [("words", &args[..]), ("verb", verb), ("rest", rest), ("particle", particle)];
        let message =
            parts.into_iter().fold(Message::new("command"), |all, (name, part)| all.with(name, self.spaced(part)));
        let addressee =
            (invocation.actor != self.world().player()).then(|| self.named(invocation.actor)).transpose()?;
        self.message_text(&message.with("addressee", addressee)).map(Arg::Text)
    }

    fn spaced(&self, args: &[Arg]) -> Text {
        let mut writer = self.writer();
        for (at, arg) in args.iter().enumerate() {
            writer.words(if at > 0 { " " } else { "" });
            writer.arg(arg, None);
        }
        writer.finish()
    }
}

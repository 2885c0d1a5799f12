//! The pictures and sounds that a story names.

use std::collections::BTreeMap;

use crate::builtin::Builtin;
use crate::code::{Expr, ExprKind};
use crate::program::Program;
use crate::source::Location;
use crate::walk;

const ENDINGS: [&str; 14] =
    ["png", "jpg", "jpeg", "gif", "webp", "avif", "bmp", "svg", "mp3", "ogg", "opus", "wav", "flac", "m4a"];
const LONGEST_NAME: usize = 200;

/// Whether it can only be a file within the story's folder, on any system.
pub fn is_file_name(name: &str) -> bool {
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.');
    let is_barred = |letter: char| letter.is_control() || matches!(letter, '\\' | ':');
    name.len() <= LONGEST_NAME && name.split('/').all(is_plain) && !name.contains(is_barred)
}

pub fn has_media_ending(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| ENDINGS.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

impl Program {
    /// Each text that may name a picture or a sound, with the place where it is plainly given as one, if there is any.
    /// `None` for a story that shows and plays nothing.
    pub fn media(&self) -> Option<BTreeMap<String, Option<Location>>> {
        let words = |value: &prithee_world::Value| match value {
            prithee_world::Value::Text(text) => Some(text.to_string()),
            _ => None,
        };
        let plays = |body: &crate::Block| {
            let mut found = false;
            walk::statements(&body.statements, &mut |_, node| {
                found |= matches!(node.kind(), Some(ExprKind::Builtin(Builtin::Sound | Builtin::MediaName, _)));
            });
            found && self.is_library(body.at)
        };
        let players: Vec<_> = self.functions.iter().map(|function| plays(&function.body)).collect();
        let mut named: Option<BTreeMap<_, _>> = None;
        walk::everything(self, &mut |at, node| {
            let args = match node.kind().filter(|_| !self.is_library(at)) {
                Some(ExprKind::Builtin(Builtin::Picture | Builtin::Sound, args)) => args,
                Some(ExprKind::Call(id, args)) if players[id.index()] => args,
                _ => return,
            };
            let name = args.first().and_then(Expr::constant).and_then(words);
            named.get_or_insert_default().extend(name.map(|name| (name, Some(at))));
        });
        let mut named = named?;
        for name in walk::written_values(self).into_iter().filter_map(words) {
            if has_media_ending(&name) && is_file_name(&name) {
                named.entry(name).or_default();
            }
        }
        Some(named)
    }
}

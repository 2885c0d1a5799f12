//! Prose.

use prithee_model::{Style, Text};
use prithee_story::{BinaryOp, Expr, ExprKind, Prose, Type, TypeId, Variation};
use prithee_syntax::tree::{self, ExprKind as Written, Name, Node, Part};
use prithee_world::Value;

use super::{FAULTY, placed};
use crate::check::Checker;
use crate::nodes::{binary, node, truth};
use crate::symbol::{Space, Symbol};
use crate::types::Relate;

impl<'a> Checker<'a> {
    pub fn prose(&mut self, prose: &'a tree::Prose<'a>) -> ExprKind {
        let mut text = Text::default();
        if write_fixed(prose, &mut text) { ExprKind::Constant(text.into()) } else { ExprKind::Prose(self.parts(prose)) }
    }

    fn parts(&mut self, prose: &'a tree::Prose<'a>) -> Vec<Prose> {
        let mut parts: Vec<Prose> = prose.iter().map(|part| self.part(part)).collect();
        // A `{line}` often ends a line of source, whose break would start the new line with a space.
        for at in 1..parts.len() {
            if let [Prose::Words(before), Prose::Words(words)] = &mut parts[at - 1..=at]
                && before.ends_with('\n')
            {
                *words = words.trim_start_matches(' ').into();
            }
        }
        parts
    }

    fn part(&mut self, part: &'a Node<Part<'a>>) -> Prose {
        match &part.kind {
            Part::Words(words) => Prose::Words(words.as_ref().into()),
            Part::Emphasis(inner) => Prose::Styled(Style::Emphasis, self.parts(inner)),
            Part::Strong(inner) => Prose::Styled(Style::Strong, self.parts(inner)),
            Part::Value(None, value) => self.bare_value(value),
            Part::Value(Some(form), value) => self.value_in_form(**form, value),
            Part::If(branches) => {
                let (tested, otherwise) = self.branches(branches, Self::parts);
                Prose::If(tested, otherwise)
            }
            Part::Vary(variation, choices) => {
                let lowered = match variation {
                    tree::Variation::First | tree::Variation::Steps => Variation::Steps(self.counter(part.span)),
                    tree::Variation::Cycle => Variation::Cycle(self.counter(part.span)),
                    tree::Variation::Random => Variation::Random,
                };
                let mut choices: Vec<_> = choices.iter().map(|choice| self.parts(choice)).collect();
                if *variation == tree::Variation::First {
                    choices.resize_with(2, Vec::new);
                }
                Prose::Vary(lowered, choices)
            }
        }
    }

    /// The branches of an `if`, in prose or in a block, and its `else`.
    pub fn branches<T, U>(
        &mut self,
        branches: &'a [(Option<tree::Expr<'a>>, T)],
        lower: fn(&mut Self, &'a T) -> Vec<U>,
    ) -> (Vec<(Expr, Vec<U>)>, Vec<U>) {
        let (mut tested, mut otherwise) = (Vec::new(), Vec::new());
        for (condition, body) in branches {
            match condition {
                Some(condition) => tested.push((self.typed(condition, TypeId::TRUTH), lower(self, body))),
                None => otherwise = lower(self, body),
            }
        }
        (tested, otherwise)
    }

    fn bare_value(&mut self, value: &'a tree::Expr<'a>) -> Prose {
        if let Written::Name(name) = value.kind
            && self.meanings(name.text).next().is_none()
        {
            if let Some(verb) = self.cx.language_of_prose().verb_word(name.text) {
                return Prose::Verb(verb.into());
            }
            let lacks = match name.text {
                "line" => return Prose::Words("\n".into()),
                "first" => Some("has no `{end}`"),
                "cycle" | "steps" | "random" => Some("has no `{or}` between its choices"),
                "end" | "else" | "or" => Some("follows no `{if}`, `{first}`, `{cycle}`, `{steps}` or `{random}`"),
                _ => None,
            };
            if let Some(lack) = lacks {
                let help = "write choices like `{if lamp is lit}…{else}…{end}` or `{cycle}…{or}…{end}`";
                self.cx.error("misplaced-choice", name.span, format!("this `{{{}}}` {lack}", name.text), help);
                return Prose::Words("".into());
            }
        }
        let printed = self.printable(value);
        if matches!(value.kind, Written::Name(name) if self.cx.has_cursor(name.text)) {
            self.cx.offer(self.cx.language.prose_words().chain(["verb", "words", "line"]));
        }
        Prose::Value(printed, None)
    }

    pub fn printable(&mut self, value: &'a tree::Expr<'a>) -> Expr {
        let expr = self.typed(value, TypeId::UNKNOWN);
        let (program, types) = (&self.program, &self.program.types);
        let help = match (&types[expr.ty], &types[types.innermost(expr.ty)], &value.kind) {
            (Type::Function(..), _, &Written::Name(name))
                if self.names.find(&[Space::Function], name, Some).is_some() =>
            {
                return placed(self.call(name, &[], TypeId::UNKNOWN), value.span);
            }
            (Type::Truth, ..) => "choose the words, as in `{if lamp is lit}yes{else}no{end}`",
            (Type::Map(..), ..) => "print its `keys_of(…)` or `values_of(…)`, or one entry",
            (_, Type::Record(_), _) => "print one of its fields",
            (_, Type::Function(..), _) => "call it, with its values in round brackets",
            _ => return expr,
        };
        let message = format!("this is {}, which cannot be printed", program.type_described(expr.ty));
        self.cx.error("wrong-type", value.span, message, help);
        expr
    }

    fn verb(&self, word: &str) -> Prose {
        Prose::Verb(self.cx.language_of_prose().verb_word(word).unwrap_or(word).into())
    }

    fn holds_named_value(&self, name: &'a str) -> bool {
        self.meanings(name).next().is_some_and(|meaning| {
            !matches!(meaning.symbol(), Some(Symbol::Named(_)))
                && matches!(self.program.types[self.meaning_type(meaning)], Type::Named(_))
        })
    }

    /// A named value as a verb, which becomes a choice among all the verbs that it could be.
    fn chosen_verb(&mut self, value: &'a tree::Expr<'a>) -> Prose {
        let chosen = self.typed(value, TypeId::UNKNOWN);
        let (types, mut branches) = (&self.program.types, Vec::new());
        match types[chosen.ty] {
            Type::Unknown => {}
            // It is worked out once for each verb that is passed over.
            Type::Named(_) if !is_stored(&chosen) => {
                let help = "write `let word = …` on a line above, and `{verb word}` here";
                self.cx.error("wrong-type", value.span, "a verb must be a name, a property or a field", help);
            }
            Type::Named(set) if self.cx.affords(types.values(set).count() * value.span.range().len(), value.span) => {
                branches.extend(types.values(set).map(|id| {
                    let own = node(ExprKind::Constant(Value::Named(id)), chosen.ty);
                    let verb = self.verb(&types.named_values[id.index()].words[0]);
                    (truth(binary(BinaryOp::Equal, chosen.clone(), own)), vec![verb])
                }));
            }
            Type::Named(_) => {}
            _ => {
                let message = format!("this is {}, which cannot be a verb", self.program.type_described(chosen.ty));
                let help = "keep the verbs as named values, as in `values deed: grab, seize`";
                self.cx.error("wrong-type", value.span, message, help);
            }
        }
        Prose::If(branches, Vec::new())
    }

    fn value_in_form(&mut self, word: Name<'a>, value: &'a tree::Expr<'a>) -> Prose {
        match (word.text, &value.kind, self.cx.language_of_prose().form(word.text)) {
            ("verb", Written::Name(verb), _) if !self.holds_named_value(verb.text) => self.verb(verb.text),
            ("verb", ..) => self.chosen_verb(value),
            ("words", ..) => Prose::NumberWords(self.typed(value, TypeId::NUMBER)),
            (.., Some(form)) => {
                let form = if self.cx.stands_in(self.cx.module()) { form.standing_in() } else { form };
                let (expr, types) = (self.value(value, TypeId::THING), &self.program.types);
                let is_listed = matches!(types[expr.ty], Type::List(_) | Type::Direction)
                    && !matches!(types[types.innermost(expr.ty)], Type::Record(_) | Type::Function(..));
                Prose::Value(if is_listed { expr } else { self.fitted(expr, TypeId::THING) }, Some(form))
            }
            _ => {
                let language = self.cx.language;
                let forms = language.prose_words().filter(|word| language.form(word).is_some());
                let mut known: Vec<&str> = forms.chain(["verb", "words"]).collect();
                known.sort_unstable();
                self.cx.not_among("unknown-form", word, "a way to print something", &known);
                Prose::Value(placed(FAULTY, value.span), None)
            }
        }
    }
}

/// Whether a value is only read, so that reading it again does nothing and gives the same.
fn is_stored(value: &Expr) -> bool {
    use ExprKind::{Actor, Cell, Constant, Here, Local, Narrow, Property, This, Variable};
    let mut is_read = matches!(
        value.kind,
        Constant(_) | Local(_) | Variable(_) | Actor | Here | This | Property(..) | Cell(..) | Narrow(_)
    );
    value.for_each_part(&mut |part| is_read = is_read && is_stored(part));
    is_read
}

/// Writes prose that is the same each time, or says that it is not.
fn write_fixed(prose: &tree::Prose, text: &mut Text) -> bool {
    prose.iter().all(|part| {
        let (style, inner) = match &part.kind {
            Part::Words(words) => {
                text.push(words);
                return true;
            }
            Part::Emphasis(inner) => (Style::Emphasis, inner),
            Part::Strong(inner) => (Style::Strong, inner),
            _ => return false,
        };
        text.open(style);
        let is_fixed = write_fixed(inner, text);
        text.close();
        is_fixed
    })
}

//! What each declared name stands for, and who can see it.
//!
//! Each package has names of its own. Code sees those first, then the public ones of the packages that it uses, then
//! the library's, and never those of a package that uses it. So no package can capture a name of another's, and any
//! can grow without breaking a story.

use prithee_model::{ActionId, DirectionId};
use prithee_story::{Location, PACKAGE_JOINER, PackageId};
use prithee_syntax::tree::{Item, Name};
use prithee_world::TraitId;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::context::Context;
use crate::limits;
use crate::sources::{Distance, Home, unqualified};
use crate::symbol::{ShapeId, Space, Symbol};
use crate::uses::Target;

#[derive(Clone, Copy)]
pub struct Definition {
    pub space: Space,
    pub symbol: Symbol,
    pub home: Home,
    pub at: Location,
}

pub struct Names<'a> {
    cx: &'a Context<'a>,
    table: FxHashMap<&'a str, SmallVec<[Definition; 1]>>,
    /// The declaration that is being read is marked `private`.
    pub is_private: bool,
}

/// Declaring.
impl<'a> Names<'a> {
    pub fn new(cx: &'a Context<'a>) -> Self {
        Self { cx, table: FxHashMap::default(), is_private: false }
    }

    /// Adds one of the language's own names.
    pub fn provide(&mut self, space: Space, name: &'a str, symbol: Symbol, at: Location) {
        self.table.entry(name).or_default().push(Definition { space, symbol, home: Home::ENGINE, at });
    }

    /// Gives a name its meaning in the current package, unless it has one there.
    pub fn define(&mut self, space: Space, name: Name<'a>, symbol: Symbol) {
        let (cx, home) = (self.cx, Home { package: Some(self.cx.package()), is_private: self.is_private });
        let all = self.table.entry(name.text).or_default();
        let mut rivals = all.iter().filter(|it| it.space == space && it.home.package == home.package);
        match rivals.nth(if space == Space::Named { limits::NAMESAKES - 1 } else { 0 }) {
            _ if name.text.is_empty() => {}
            None => all.push(Definition { space, symbol, home, at: cx.at(name.span) }),
            Some(earlier) => {
                let (text, what) = (name.text, earlier.symbol.described());
                let help = match symbol {
                    Symbol::Thing(_) => format!("give it an id of its own, as in `{text}_2 \"{}\"`", spaced(text)),
                    _ => "give one of them another name".to_owned(),
                };
                let message = format!("`{text}` is already {what}, on {}", cx.place(earlier.at));
                cx.error("duplicate-name", name.span, message, help);
            }
        }
    }
}

/// Looking up, from the package that is being read.
impl<'a> Names<'a> {
    /// All that a name can mean at these distances, nearest first.
    pub fn meanings(&self, distances: &[Distance], spaces: &[Space], name: &str) -> impl Iterator<Item = &Definition> {
        let (from, (qualifier, name)) = (self.cx.package(), unqualified(name));
        let all = self.table.get(name).map_or(&[][..], |all| all);
        let mut found: SmallVec<[_; 2]> = (all.iter())
            .filter_map(|it| {
                let space = spaces.iter().position(|&space| space == it.space)?;
                let distance =
                    self.cx.sources.distance(from, it.home, qualifier).filter(|it| distances.contains(it))?;
                Some(((distance, space), it))
            })
            .collect();
        found.sort_by_key(|it| it.0);
        found.into_iter().map(|it| it.1)
    }

    /// What a name means in the current package itself.
    pub fn own(&self, space: Space, name: &str) -> Option<Symbol> {
        self.meanings(&[Distance::Own], &[space], name).next().map(|it| it.symbol)
    }

    /// What a name would mean if the current package did not declare it.
    pub fn hidden_by(&self, space: Space, name: &str) -> Option<Definition> {
        self.meanings(&Distance::ALL[1..], &[space], name).next().copied()
    }

    /// The nearest meaning of a name that `wanted` takes.
    pub fn find<T>(&self, spaces: &[Space], name: Name, mut wanted: impl FnMut(Symbol) -> Option<T>) -> Option<T> {
        let mut meanings = self.meanings(Distance::ALL, spaces, name.text);
        meanings.find_map(|it| wanted(it.symbol).inspect(|_| self.settle(name, it)))
    }

    /// Takes a name to mean this, which is an error if another package has as good a claim.
    pub fn settle(&self, name: Name, meant: &Definition) {
        self.cx.note(name, || Some(Target::Symbol(meant.symbol)));
        if [None, Some(PackageId::LIBRARY), Some(self.cx.package())].contains(&meant.home.package) {
            return;
        }
        let spaces = [meant.space];
        let mut used = self.meanings(&[Distance::Used], &spaces, name.text);
        if let Some(rival) = used.find(|it| it.home.package != meant.home.package && it.space != Space::Named) {
            let ([one, other], text) = ([meant, rival].map(|it| self.owner(it)), name.text);
            let help = format!("write `{one}{PACKAGE_JOINER}{text}` or `{other}{PACKAGE_JOINER}{text}`");
            self.cx.error("ambiguous-name", name.span, format!("both `{one}` and `{other}` have a `{text}`"), help);
        }
    }

    /// The name of the package that a declaration is in.
    pub fn owner(&self, definition: &Definition) -> &'a str {
        self.cx.sources.packages[definition.home.package.unwrap_or_default().index()].name
    }

    /// Like [`find`](Self::find), but reports a name with no such meaning. `what` is "a room" or the like.
    pub fn resolve<T>(
        &self,
        spaces: &[Space],
        name: Name,
        what: &str,
        mut wanted: impl FnMut(Symbol) -> Option<T>,
    ) -> Option<T> {
        let found = self.find(spaces, name, &mut wanted);
        if found.is_none() && !self.offer(spaces, name, |it| wanted(it).is_some()) {
            self.unknown(spaces, name, what, &[]);
        }
        found
    }

    pub fn thing_named(&self, name: Name, what: &str) -> Option<ShapeId> {
        self.resolve(&[Space::Value], name, what, Symbol::thing)
    }

    pub fn direction_named(&self, name: Name) -> Option<DirectionId> {
        self.resolve(&[Space::Direction], name, "a direction", Symbol::direction)
    }

    pub fn trait_named(&self, name: Name) -> Option<TraitId> {
        self.resolve(&[Space::Trait], name, "a trait or kind", Symbol::as_trait)
    }

    pub fn find_action(&self, name: Name) -> Option<ActionId> {
        self.find(&[Space::Action], name, Symbol::action)
    }

    /// The library may speak of an action that the story has omitted, which then never happens.
    pub fn action_named(&self, name: Name) -> Option<ActionId> {
        if !self.cx.is_in_story() && self.cx.sources.has_omissions {
            return self.find_action(name);
        }
        self.resolve(&[Space::Action], name, "an action", Symbol::action)
    }

    pub fn definitions(&self) -> impl Iterator<Item = (&'a str, &Definition)> {
        self.table.iter().flat_map(|(&name, all)| all.iter().map(move |it| (name, it)))
    }

    /// The names in these spaces that could stand in place of one, nearest first.
    pub fn in_sight(&self, spaces: &[Space], typed: &str) -> Vec<&'a str> {
        let mut found = self.with_distances(spaces, typed, |_| true);
        found.sort_by_key(|it| it.0);
        found.into_iter().map(|it| it.1).collect()
    }

    fn with_distances(
        &self,
        spaces: &[Space],
        typed: &str,
        mut fits: impl FnMut(Symbol) -> bool,
    ) -> Vec<(Distance, &'a str)> {
        let distance = |it: &Definition| self.cx.sources.distance(self.cx.package(), it.home, unqualified(typed).0);
        let fitting = self.definitions().filter(|(_, it)| spaces.contains(&it.space) && fits(it.symbol));
        fitting.filter_map(|(name, it)| Some((distance(it)?, name))).collect()
    }

    /// Says whether the name is an editor's cursor, and if so offers the names in sight whose meanings fit there.
    pub fn offer(&self, spaces: &[Space], name: Name, fits: impl FnMut(Symbol) -> bool) -> bool {
        if !self.cx.has_cursor(name.text) {
            return false;
        }
        let mut found = self.with_distances(spaces, name.text, fits);
        found.sort_unstable();
        self.cx.offer(found.into_iter().map(|it| it.1));
        true
    }

    /// Reports a name that has no meaning in these spaces. Those in `also` could have been meant too.
    pub fn unknown(&self, spaces: &[Space], name: Name, what: &str, also: &[&str]) {
        if self.cx.has_cursor(name.text) {
            self.cx.offer(also.iter().copied().filter(|_| unqualified(name.text).0.is_none()));
            self.offer(spaces, name, |_| true);
            return;
        } else if self.cx.report.is_full() || self.cx.report.may_be_unread(name.text) {
            return;
        } else if let Some((message, help)) = self.out_of_sight(spaces, name.text) {
            return self.cx.error("unknown-name", name.span, message, help);
        }
        if let Some(package) = bundled_home(name.text).filter(|_| !self.table.contains_key(name.text)) {
            let message = format!("`{}` is in the package `{package}`, which is not used here", name.text);
            return self.cx.error(
                "unknown-name",
                name.span,
                message,
                format!("add `use {package}`, or declare your own"),
            );
        }
        let near = self.cx.did_you_mean(name.text, also.iter().copied().chain(self.in_sight(spaces, name.text)));
        let message = match self.find(&Space::ALL, name, Some) {
            Some(other) => format!("`{}` is {}, but {what} is needed here", name.text, other.described()),
            None => format!("`{}` is not the name of {what}", name.text),
        };
        let declaration = match spaces.first() {
            _ if what == "a room" => "room",
            _ if what == "a table" => "table",
            Some(Space::Trait) if what.contains("trait") => "trait",
            Some(Space::Trait) => "kind",
            Some(Space::Type) => "record",
            Some(Space::Direction) => "direction",
            Some(Space::Function) => "function",
            Some(Space::Action) => "action",
            Some(Space::Question) => "question",
            Some(Space::Dialogue) => "dialogue",
            Some(Space::Timer) => "timer",
            Some(Space::Scene) => "scene",
            _ => "thing",
        };
        let help = near.unwrap_or_else(|| format!("check the spelling, or declare it: `{declaration} {}`", name.text));
        self.cx.error("unknown-name", name.span, message, help);
    }

    /// Why a name that some other package declares cannot be used here, and what to do.
    fn out_of_sight(&self, spaces: &[Space], written: &str) -> Option<(String, String)> {
        let (sources, name) = (self.cx.sources, unqualified(written).1);
        let is_unseen = |it: &&Definition| sources.distance(self.cx.package(), it.home, None).is_none();
        let found = self.table.get(name)?.iter().filter(|it| spaces.contains(&it.space)).find(is_unseen)?;
        let owner = self.owner(found);
        Some(if found.home.package == Some(sources.story()) {
            let help = "a package cannot see the story that uses it; declare this in the package, for the story to set";
            (format!("`{name}` is the story's"), help.to_owned())
        } else if found.home.is_private {
            (format!("`{name}` is private to `{owner}`"), "use one of the package's public names".to_owned())
        } else {
            (format!("`{name}` is in the package `{owner}`, which is not used here"), format!("add `use {owner}`"))
        })
    }
}

/// The package that comes with Prithee and declares this name for stories to use.
pub fn bundled_home(name: &str) -> Option<&'static str> {
    let declares = |item: &Item| match item {
        Item::Variable(it) | Item::Property(it) => it.name.text == name,
        Item::Function(it) => it.name.text == name,
        Item::Traits(all) => all.iter().any(|it| it.text == name),
        Item::Unit(it, _) | Item::Values(it, _) => it.text == name,
        _ => false,
    };
    let mut packages = prithee_library::PACKAGES.iter().filter(|it| it.source.contains(name));
    packages.find(|it| prithee_syntax::parse(it.source).items.iter().any(|item| declares(&item.kind))).map(|it| it.name)
}

/// The name that an id stands for.
pub fn spaced(id: &str) -> String {
    let words = id.split('_').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if words.is_empty() { id.to_owned() } else { words }
}

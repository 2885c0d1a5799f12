//! Sorts files into the story and the packages that it uses.

use prithee_story::PackageId;
use prithee_syntax::tree::{Item, Locator, Module};
use prithee_syntax::{limits::SOURCE_BYTES, parse};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Parsed, SourceFile, is_pack_file};
use crate::limits;

const LIBRARY: &str = "library";

pub(crate) struct Package<'s> {
    /// The story's own is empty.
    pub name: &'s str,
    /// All come before it. A `use` that would make a ring, or is past the limit, is left out.
    pub uses: Vec<PackageId>,
}

/// A `use` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Use {
    /// The name of the package, which is that of its folder.
    pub name: String,
    /// The path from the file's folder, if the line gives one.
    pub path: Option<String>,
}

/// The packages that one file asks for. The standard library needs no files, so it is never among them.
pub fn packages_used(file: &SourceFile) -> Vec<Use> {
    let is_in_bounds = !is_pack_file(&file.name) && file.text.len() <= SOURCE_BYTES;
    // Most files use none, and need not be parsed to tell.
    let may_be_use = |line: &str| line.trim_start_matches(|it: char| !it.is_alphabetic()).starts_with("use");
    if !is_in_bounds || !file.text.lines().flat_map(|line| line.split('\r')).any(may_be_use) {
        return Vec::new();
    }
    let tree = parse(&file.text);
    let to_use = |(written, locator): (&str, Locator)| Use {
        name: name_used(written).into(),
        path: (locator == Locator::Path).then(|| written.into()),
    };
    uses_in(&tree).map(to_use).filter(|it| it.name != LIBRARY).collect()
}

fn uses_in<'t>(tree: &'t Module) -> impl Iterator<Item = (&'t str, Locator)> {
    tree.items.iter().filter_map(|item| match &item.kind {
        Item::Use(written, locator) => Some((&*written.text, *locator)),
        _ => None,
    })
}

/// The last part of a path.
pub(crate) fn name_used(path: &str) -> &str {
    path.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or_default()
}

fn folder_of(file: &str) -> &str {
    file.rsplit_once(['/', '\\']).map_or("", |(folder, _)| folder)
}

/// Adds each package that comes with Prithee and is used, unless one of its name is among the files.
pub(super) fn with_bundled(mut files: Vec<Parsed<'_>>) -> Vec<Parsed<'_>> {
    let mut given: FxHashSet<&str> =
        files.iter().map(|it| folder_of(it.name)).filter(|&it| it != folder_of(files[0].name)).map(name_used).collect();
    let mut next = 0;
    while let Some(file) = files.get(next) {
        let is_used = |name: &str| uses_in(&file.tree).any(|it| it == (name, Locator::Name));
        let wanted: Vec<_> =
            prithee_library::PACKAGES.iter().filter(|it| is_used(it.name) && given.insert(it.name)).collect();
        files.extend(wanted.into_iter().map(|it| Parsed { name: it.file, text: it.source, tree: parse(it.source) }));
        next += 1;
    }
    files
}

/// The packages, and the files in order of package. A package that the story never comes to use is dropped.
pub(super) fn sort(files: Vec<Parsed<'_>>) -> (Vec<Package<'_>>, Vec<(PackageId, Parsed<'_>)>) {
    let named: FxHashSet<&str> = files.iter().flat_map(|file| uses_in(&file.tree)).map(|it| name_used(it.0)).collect();
    let is_apart = |file: &Parsed| folder_of(file.name) != folder_of(files[0].name);
    let homes: Vec<&str> = (files.iter())
        .map(|file| Some(name_used(folder_of(file.name))).filter(|&name| is_apart(file) && named.contains(name)))
        .map(Option::unwrap_or_default)
        .collect();
    let folders: FxHashSet<&str> = homes.iter().copied().filter(|&name| !["", LIBRARY].contains(&name)).collect();
    let mut order = Order::default();
    for (file, &home) in files.iter().zip(&homes) {
        let used = uses_in(&file.tree).filter_map(|it| folders.get(name_used(it.0)).copied());
        order.wants.entry(home).or_default().extend(used);
    }
    order.packages.push(Package { name: LIBRARY, uses: Vec::new() });
    order.visit("");
    let placed = files.into_iter().zip(homes).filter_map(|(file, home)| Some(((*order.ids.get(home)?)?, file)));
    let mut placed: Vec<_> = placed.collect();
    placed.sort_by_key(|it| it.0);
    (order.packages, placed)
}

#[derive(Default)]
struct Order<'s> {
    wants: FxHashMap<&'s str, Vec<&'s str>>,
    /// None while a package waits for those that it uses.
    ids: FxHashMap<&'s str, Option<PackageId>>,
    packages: Vec<Package<'s>>,
}

impl<'s> Order<'s> {
    fn visit(&mut self, name: &'s str) -> Option<PackageId> {
        if let Some(&known) = self.ids.get(name) {
            return known;
        } else if self.ids.len() > limits::PACKAGES {
            return None;
        }
        self.ids.insert(name, None);
        let wanted = self.wants.remove(name).unwrap_or_default();
        let mut uses: Vec<_> = wanted.into_iter().filter_map(|used| self.visit(used)).collect();
        uses.sort_unstable();
        uses.dedup();
        let id = Some(PackageId::at(self.packages.len()));
        self.packages.push(Package { name, uses });
        self.ids.insert(name, id);
        id
    }
}

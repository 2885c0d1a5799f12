//! Takes the author's folders out of a story's source, and out of the names of its files.

use std::path::{MAIN_SEPARATOR, Path};

use prithee::Story;
use prithee::internals::sources;
use prithee_files::ends_in;
use prithee_language::Pack;
use prithee_syntax::tree::{Item, Locator};

/// Each file's name and text. Wherever a package was found, it is now `packages/NAME`, and is used by that name.
pub fn without_paths(story: &Story, home: &Path) -> Vec<(String, String)> {
    let files = sources(story).iter().map(|file| {
        let path = Path::new(&file.name);
        let package = path.parent().filter(|&folder| ends_in(path, "story") && folder != home);
        let name = match package.and_then(|folder| path.strip_prefix(folder.parent()?).ok()) {
            Some(inner) => Path::new("packages").join(inner),
            None => path.strip_prefix(home).unwrap_or(path).to_owned(),
        };
        let is_packs = path.file_name().is_some_and(|name| Pack::is_file_name(&name.to_string_lossy()));
        let text = if is_packs { file.text.clone() } else { by_name(&file.text) };
        (name.to_string_lossy().replace(MAIN_SEPARATOR, "/"), text)
    });
    files.collect()
}

/// With `use weather` for `use "../shared/weather"`.
fn by_name(text: &str) -> String {
    let (mut kept, mut from) = (String::new(), 0);
    for item in &prithee_syntax::parse(text).items {
        if let Item::Use(path, Locator::Path) = &item.kind {
            let name = path.text.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or_default();
            kept += &format!("{} {name}", text[from..path.span.start as usize].trim_end_matches(' '));
            from = path.span.end as usize;
        }
    }
    kept + &text[from..]
}

#[cfg(test)]
mod tests {
    use std::fs;

    use prithee::Game;

    use super::*;

    #[test]
    fn packages_go_along_and_no_folder_is_named() {
        let top = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("walk/main.story", "use   \"../secret/rain/\" # why\nroom lane\n"),
            ("secret/rain/a.story", "use\"../../private/sky\"\n"),
            ("private/sky/a.story", "instead jump: \"Splash.\"\n"),
        ] {
            let path = top.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
        }
        let home = top.path().join("walk");
        let files = without_paths(&Story::load(&home).unwrap(), &home);
        let wanted = [
            ("main.story", "use rain # why\nroom lane\n"),
            ("packages/rain/a.story", "use sky\n"),
            ("packages/sky/a.story", "instead jump: \"Splash.\"\n"),
        ];
        assert_eq!(files, wanted.map(|(name, text)| (name.into(), text.into())));
        assert_eq!(Game::new(&Story::from_sources(files).unwrap(), 0).input("jump").text(), "Splash.");
    }
}

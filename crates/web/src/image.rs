//! A compiled story as bytes. A published page holds that, and so needs neither the compiler nor the source.

use std::path::{MAIN_SEPARATOR, Path};

use prithee::Story;
use prithee::internals::compiled;
use prithee_compiler::pack_of;
use prithee_language::{Pack, PackImage};
use prithee_story::walk::{self, Node};
use prithee_story::{ExprKind, Program, Prose};
use prithee_world::Value;
use serde::{Deserialize, Serialize};

/// Its bytes are no file format: only an engine that was built from the same source can read them.
#[derive(Serialize, Deserialize)]
pub struct Image {
    program: Program,
    pack: PackImage,
    fallback: Option<PackImage>,
}

impl Image {
    /// `home` is the story's folder.
    pub fn of(story: &Story, home: &Path) -> Self {
        const CHECKED: &str = "the packs were checked when the story was compiled";
        let (mut program, language) = (compiled(story).program.clone(), &compiled(story).language);
        let mut pack = pack_of(story.sources());
        pack.insert(Pack::OTHER_WORDS, &language.other_words_for(possible_names(&program)));
        for module in program.modules.iter_mut().filter(|module| !module.is_library()) {
            module.file = public_name(Path::new(&module.file), home);
        }
        let fallback = language.fallback().map(|_| PackImage::of_fallback().expect(CHECKED));
        Self { program, pack: PackImage::of(&pack).expect(CHECKED), fallback }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a program holds no value that only play can make")
    }

    pub fn load(bytes: &[u8]) -> Result<Story, String> {
        let Self { program, pack, fallback } = postcard::from_bytes(bytes).map_err(|it| it.to_string())?;
        let language = pack.load(fallback.map(|english| english.load(None)));
        Ok(prithee_story::Story::new(program, language, prithee_lexicon::build).0.into())
    }
}

/// A fault names its file, and the folders on the author's machine are nobody else's business.
fn public_name(file: &Path, home: &Path) -> String {
    let package = file.parent().filter(|&folder| folder != home);
    let name = match package.and_then(|folder| file.strip_prefix(folder.parent()?).ok()) {
        Some(inner) => Path::new("packages").join(inner),
        None => file.strip_prefix(home).unwrap_or(file).to_owned(),
    };
    name.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Every name, and every text that play could make one of.
fn possible_names(program: &Program) -> Vec<&str> {
    let names = walk::templates(program).flat_map(|it| it.also.iter().chain([&it.name]));
    let mut texts: Vec<_> = names.map(|name| name.text.as_str()).collect();
    let values = walk::written_values(program).into_iter();
    texts.extend(values.filter_map(|value| if let Value::Text(text) = value { Some(text.as_str()) } else { None }));
    texts.extend(program.types.named_values.iter().flat_map(|it| &it.words).map(|word| word.as_str()));
    walk::everything(program, &mut |_, node: Node| {
        if let Some(ExprKind::Prose(parts)) = node.kind() {
            gather_words(parts, &mut texts);
        }
    });
    texts
}

fn gather_words<'p>(parts: &'p [Prose], texts: &mut Vec<&'p str>) {
    for part in parts {
        match part {
            Prose::Words(words) => texts.push(words),
            Prose::Styled(_, inner) => gather_words(inner, texts),
            _ => part.choices().into_iter().for_each(|inner| gather_words(inner, texts)),
        }
    }
}

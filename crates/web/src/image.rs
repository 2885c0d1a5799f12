//! A compiled story as bytes. A published page holds that, and so needs neither the compiler nor the source.

use std::path::{MAIN_SEPARATOR, Path};
use std::sync::Arc;

use prithee::Story;
use prithee::internals::{compiled, sources};
use prithee_compiler::{language_of, pack_of};
use prithee_language::{Language, Pack};
use prithee_story::walk::{self, Node};
use prithee_story::{ExprKind, Program, Prose};
use prithee_world::Value;
use serde::{Deserialize, Serialize};

use crate::comments::without_comments;

/// The one pack that the browser engine has in it.
const BUILT_IN: &str = "english";

/// Its bytes are no file format: only an engine that was built from the same source can read them.
#[derive(Serialize, Deserialize)]
pub struct Image {
    program: Program,
    language: String,
    /// The files of the story's pack that the engine lacks, or has in another form.
    pack: Vec<(String, String)>,
}

impl Image {
    /// `home` is the story's folder.
    pub fn of(story: &Story, home: &Path) -> Self {
        let (mut program, language) = (compiled(story).program.clone(), language_of(sources(story)));
        let (shipped, own) = (Pack::built_in(BUILT_IN).filter(|_| language == BUILT_IN), pack_of(sources(story)));
        let is_built_in = |file: &(&str, &str)| shipped.iter().flat_map(Pack::files).any(|it| it == *file);
        let carried = |(path, text): (&str, &str)| match path {
            Pack::OTHER_WORDS => {
                Some((path.into(), compiled(story).language.other_words_for(possible_names(&program))))
            }
            _ => (!is_built_in(&(path, text))).then(|| (path.into(), without_comments(path, text))),
        };
        let pack = own.files().filter_map(carried).collect();
        for module in program.modules.iter_mut().filter(|module| !module.is_library()) {
            module.file = public_name(Path::new(&module.file), home);
        }
        Self { program, language: language.into(), pack }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a program holds no value that only play can make")
    }

    pub fn load(bytes: &[u8]) -> Result<Story, String> {
        let Self { program, language, pack: files } = postcard::from_bytes(bytes).map_err(|it| it.to_string())?;
        let mut pack = Pack::built_in(BUILT_IN).filter(|_| language == BUILT_IN).unwrap_or_default();
        files.iter().for_each(|(path, text)| pack.insert(path, text));
        let language = Language::reload(&pack).map_err(|error| error.to_string())?;
        Ok(prithee_story::Story::new(program, Arc::new(language), prithee_lexicon::build).0.into())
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

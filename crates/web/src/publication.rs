//! A story as one HTML file that needs nothing else.

use std::path::Path;

use prithee::Story;
use prithee_files::home_of;
use prithee_language::{OTHER_WORDS_NOTICE, WORD_LIST_NOTICE};

use crate::dressing::Dressing;
use crate::error::Error;
use crate::face::Face;
use crate::image::Image;
use crate::media::{Media, escaped};
use crate::media_type::data_address;
use crate::packing::pack;
use crate::page::{Packed, Page};
use crate::{ifiction, markup};

pub struct Publication {
    story: Story,
    image: Vec<u8>,
    face: Face,
    ifid: Option<String>,
    pub media: Media,
    /// The IFID that the story was first published with, if its source had none.
    pub published_as: Option<String>,
}

impl Publication {
    pub fn read(path: &Path, dressing: &Dressing) -> Result<Self, Error> {
        let story = Story::load(path)?;
        let image = Image::of(&story, home_of(path)).to_bytes();
        let (face, ifid) = (Face::new(&story, dressing.read(path)?), ifiction::ifid(&story)?);
        let media = Media::of(&story, path);
        if !media.errors.is_empty() {
            return Err(Error::Media(media.errors));
        }
        Ok(Self { face, ifid, media, published_as: None, story, image })
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    /// Puts the pictures and sounds in the page.
    pub fn embed_media(&mut self) -> Result<(), Error> {
        for (name, file) in &self.media.files {
            let unread = |error: std::io::Error| Error::Dressing { path: file.path.clone(), reason: error.to_string() };
            self.face
                .media
                .insert(name.clone(), data_address(file.media_type, &std::fs::read(&file.path).map_err(unread)?));
        }
        Ok(())
    }

    /// Has the page look for them beside itself, each under the name that the story gives it.
    pub fn link_media(&mut self) {
        self.face.media = self.media.files.keys().map(|name| (name.clone(), escaped(name))).collect();
    }

    /// `engine` is this crate, compiled to WebAssembly and [packed](crate::pack_engine).
    pub fn html(&self, engine: &str) -> String {
        let ifid = self.ifid.as_deref().or(self.published_as.as_deref());
        let details = [
            ("property=\"ifiction:ifid\"", ifid),
            ("name=\"author\"", self.story.author()),
            ("name=\"description\"", self.story.blurb().or(self.story.headline())),
        ];
        let meta = |(key, value): (&str, Option<&str>)| {
            Some(format!("<meta {key} content=\"{}\">", markup::attribute(value?)))
        };
        let page = Page {
            face: &self.face,
            identity: ifid.unwrap_or(self.story.title()),
            published_as: self.published_as.as_deref(),
            metadata: &details.into_iter().filter_map(meta).chain([notices()]).collect::<Vec<_>>().join("\n"),
            packed: Some(Packed { engine: engine.into(), story: pack(&self.image) }),
        };
        // The packed text must be read as UTF-8. Only this mark outranks a server which says that it is something else.
        format!("\u{FEFF}{}", page.html())
    }

    /// The story's iFiction record.
    pub fn record(&self) -> Result<String, Error> {
        ifiction::record(&self.story)
    }
}

/// The page is a copy of the engine and its list of words, so their notices go with it.
fn notices() -> String {
    let engine = concat!("The engine is Prithee ", env!("CARGO_PKG_VERSION"), ": ", env!("CARGO_PKG_LICENSE"), ".");
    let words = "The engine's list of English words is derived from SCOWL.";
    let notices = [engine, words, WORD_LIST_NOTICE, OTHER_WORDS_NOTICE].join("\n\n");
    let lines: Vec<_> = notices.lines().map(markup::text).collect();
    format!("<template id=\"licences\">\n{}\n</template>", lines.join("\n"))
}

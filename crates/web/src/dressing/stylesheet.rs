//! Makes one text of a stylesheet and the files that it names, since a page may fetch nothing.

use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use prithee_files::entry_named;

use super::references::{Fault, Reference, is_closed, references, without_comments};
use super::{MOST_BYTES, ending_of, read};
use crate::error::Error;
use crate::media_type;

const MOST_FILES: usize = 1_000;

#[derive(Default)]
pub struct Bundle {
    pub text: String,
    /// Each file as often as it went in, by its canonical path.
    files: Vec<PathBuf>,
    bytes: usize,
    /// The stylesheets that are being read, each imported by the one before.
    importers: Vec<PathBuf>,
}

impl Bundle {
    pub fn of(path: &Path) -> Result<Self, Error> {
        let mut bundle = Self::default();
        let bytes = bundle.take_in(path).map_err(|reason| Error::Dressing { path: path.into(), reason })?;
        bundle.add_stylesheet(path, &bytes)?;
        Ok(bundle)
    }

    pub fn holds(&self, path: &Path) -> bool {
        self.files.contains(&canonical(path))
    }

    fn add_stylesheet(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        let fail = |reason| Error::Dressing { path: path.into(), reason };
        let css = prithee_files::characters(bytes)
            .map_err(|fault| fail(format!("a stylesheet must be saved as UTF-8, and line {} is not", fault.line)))?;
        let css = without_comments(&css.replace("\r\n", "\n").replace('\r', "\n"));
        let fail_at = |at: usize, reason: &str| fail(format!("line {}: {reason}", css[..at].matches('\n').count() + 1));
        if !self.importers.is_empty() && !is_closed(&css) {
            return Err(fail("it ends inside a bracket or a comment".into()));
        }
        self.importers.push(canonical(path));
        let mut copied = 0;
        for Reference { place, address, import } in references(&css).map_err(|Fault(at, why)| fail_at(at, why))? {
            let address = address.trim();
            let is_whole = address.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("data:"));
            if import.is_none() && (is_whole || address.is_empty() || address.starts_with('#')) {
                continue;
            }
            let refuse = |reason: String| fail_at(place.start, &format!("cannot use “{address:.200}”: {reason}"));
            let file = locate(path, address).map_err(refuse)?;
            let bytes = self.take_in(&file).map_err(refuse)?;
            self.text += &css[copied..place.start];
            copied = place.end;
            match import {
                None => self.add_media(address, &bytes).map_err(refuse)?,
                Some(_) if ending_of(&file) != "css" => return Err(refuse("only a .css file can be imported".into())),
                Some(_) if self.importers.contains(&canonical(&file)) => {
                    return Err(refuse("it imports itself".into()));
                }
                Some(heads) => {
                    self.text.extend(heads.iter().map(|head| format!("{head} {{\n")));
                    self.add_stylesheet(&file, &bytes)?;
                    self.text += &"\n}".repeat(heads.len());
                }
            }
        }
        self.text += &css[copied..];
        self.importers.pop();
        Ok(())
    }

    fn add_media(&mut self, address: &str, bytes: &[u8]) -> Result<(), String> {
        let kind = media_type::picture_type(bytes).or_else(|| media_type::font_type(bytes));
        let kind = kind.ok_or_else(|| format!("it is neither a font nor {}", media_type::PICTURES))?;
        // A fragment picks a part of an SVG picture.
        let fragment =
            address.split_once('#').map(|(_, part)| format!("#{}", utf8_percent_encode(part, NON_ALPHANUMERIC)));
        self.text += &format!("url(\"{}{}\")", media_type::data_address(kind, bytes), fragment.unwrap_or_default());
        Ok(())
    }

    fn take_in(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        let bytes = read(path)?;
        self.bytes += bytes.len();
        self.files.push(canonical(path));
        if self.bytes > MOST_BYTES || self.files.len() > MOST_FILES {
            return Err(format!("a stylesheet may come to {} MB and {MOST_FILES} files in all", MOST_BYTES >> 20));
        }
        Ok(bytes)
    }
}

/// The file that an address in a stylesheet means.
fn locate(stylesheet: &Path, address: &str) -> Result<PathBuf, String> {
    let written = address.split(['?', '#']).next().unwrap_or_default().replace('\\', "/");
    if written.starts_with('/') || written.split('/').next().is_some_and(|first| first.contains(':')) {
        return Err("a page fetches nothing; save the file beside the stylesheet, and give its path from there".into());
    }
    let mut path = stylesheet.with_file_name("");
    for part in percent_decode_str(&written).decode_utf8_lossy().split('/').filter(|part| !matches!(*part, "" | ".")) {
        path = entry_named(&path, part).unwrap_or_else(|| path.join(part));
    }
    if path.is_file() { Ok(path) } else { Err(format!("there is no file {}", path.display())) }
}

fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

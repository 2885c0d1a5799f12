//! Why there is no page.

use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Story(#[from] prithee::LoadError),
    #[error("cannot use {}: {reason}", path.display())]
    Dressing { path: PathBuf, reason: String },
    #[error("{}", .0.join("\n"))]
    Media(Vec<String>),
    #[error("an iFiction record needs `{0} \"…\"` in the `story` block")]
    MissingDetail(&'static str),
    #[error("an iFiction record needs a title after `story`")]
    NoTitle,
    #[error("`published` must be a year or a real date such as 2031-07-24, not “{0}”")]
    Date(String),
    #[error("`ifid` must be 8 to 63 letters, digits and hyphens, not “{0}”")]
    Ifid(String),
}

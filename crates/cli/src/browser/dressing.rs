//! The options that dress the page.

use std::path::PathBuf;

use prithee_web::Dressing;

#[derive(clap::Args)]
pub struct DressingArgs {
    /// Add these styles to the page [default: style.css, in the story's folder]
    #[arg(long, value_name = "FILE")]
    stylesheet: Option<PathBuf>,
    /// Show this picture above the opening [default: cover.png, .jpg, .gif, .webp, .svg or the like, in the story's folder]
    #[arg(long, value_name = "FILE")]
    cover: Option<PathBuf>,
}

impl From<DressingArgs> for Dressing {
    fn from(DressingArgs { stylesheet, cover }: DressingArgs) -> Self {
        Self { stylesheet, cover }
    }
}

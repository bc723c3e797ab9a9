//! The files in a day's folder under `inputs`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files::{self, name_of};

/// The files in `folder` that have `extension`. A missing folder counts as an empty one.
pub fn find(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = if folder.exists() { files::list(folder)? } else { Vec::new() };
    paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)));
    Ok(paths)
}

pub fn is_example(input: &Path) -> bool {
    name_of(input).to_lowercase().starts_with("example")
}

pub fn answers_path(input: &Path) -> PathBuf {
    input.with_extension("toml")
}

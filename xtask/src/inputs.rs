//! The files in a day's folder under `inputs`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files::{self, has_extension, name_of};

/// The player's own input, which `new` downloads and `submit` solves.
pub const OWN_INPUT: &str = "input.txt";

/// The files in `folder` that have `extension`. A missing folder counts as an empty one.
pub fn find(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut paths = files::list(folder)?;
    paths.retain(|path| has_extension(path, extension));
    Ok(paths)
}

pub fn examples(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = find(folder, "txt")?;
    paths.retain(|path| is_example(path));
    Ok(paths)
}

pub fn is_example(input: &Path) -> bool {
    name_of(input).to_lowercase().starts_with("example")
}

pub fn answers_path(input: &Path) -> PathBuf {
    input.with_extension("toml")
}

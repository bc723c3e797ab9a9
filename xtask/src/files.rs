//! Reads and writes files with errors that name them, and lists folders without their litter.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file, and creates its folders. If it holds `bytes` already it is left alone, so that
/// cargo, which compares modification times, does not rebuild.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes.as_ref()) {
        return Ok(());
    }
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// What `folder` holds, in order of name.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths: Vec<_> = fs::read_dir(folder)
        .and_then(|entries| entries.map_ok(|entry| entry.path()).try_collect())
        .with_context(|| format!("cannot list {}", folder.display()))?;
    Ok(paths.into_iter().filter(|path| !is_litter(&name_of(path))).sorted().collect())
}

/// Every file in `folder` or below it, as a path from `folder`.
pub fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in list(folder)? {
        let name = path.strip_prefix(folder)?;
        if path.is_dir() {
            files.extend(walk(&path)?.iter().map(|file| name.join(file)));
        } else {
            files.push(name.into());
        }
    }
    Ok(files)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Hidden files such as `.DS_Store`, editors' backups, and Windows Explorer's own files.
fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with(['~', '#'])
        || ["thumbs.db", "desktop.ini"].contains(&name.to_lowercase().as_str())
}

//! Reads and writes files with errors that name them, and lists folders without their litter.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file, and creates its folders. If it holds `bytes` already it is left alone, so that
/// cargo, which compares modification times, does not rebuild.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes.as_ref()) {
        return Ok(());
    }
    let context = || format!("cannot write {}", path.display());
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(context)?;
    }
    fs::write(path, bytes).with_context(context)
}

/// What `folder` holds, in order of name.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let context = || format!("cannot list {}", folder.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(context)? {
        let path = entry.with_context(context)?.path();
        if !is_litter(&name_of(&path)) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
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

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|its_own| its_own.eq_ignore_ascii_case(extension))
}

/// Whether anything has this path, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Hidden files such as `.DS_Store`, editors' backups, and Windows Explorer's own files.
fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with(['~', '#'])
        || ["thumbs.db", "desktop.ini"].contains(&name.to_lowercase().as_str())
}

//! The file that a picture goes to.
//!
//! Only its contents may change: a link stays a link, and a file keeps its owner and mode. We write
//! a temporary file first and rename it, so that a full disk cannot destroy the old picture.

use std::fs::{self, File, Metadata};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use crate::input::Origin;
use crate::terminal::interrupt::Interrupt;
use crate::usage::usage;

/// Checks, before any work is done, that `path` is not the input and can be written.
pub fn check(path: &Path, input: &Origin) -> Result<()> {
    let clash = usage(format_args!("{} is the input; choose another file", path.display()));
    ensure!(!(path.is_file() && is_input(path, input)), clash);
    ensure_writable(path).with_context(|| format!("cannot write {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match path.canonicalize() {
        Ok(target) if target.is_file() => replace(&target, bytes),
        Err(_) if !path.is_symlink() => replace(path, bytes),
        // A pipe, a device, or a link to a file that is not there yet.
        _ => fs::write(path, bytes).map_err(Into::into),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn ensure_writable(path: &Path) -> Result<()> {
    let Ok(old) = path.metadata() else {
        return Ok(tempfile::tempfile_in(folder_of(path)).map(drop)?);
    };
    ensure!(!old.is_dir(), "it is a folder");
    ensure!(!old.permissions().readonly(), "it is read-only");
    if old.is_file() {
        File::options().write(true).open(path)?;
    }
    Ok(())
}

fn is_input(path: &Path, input: &Origin) -> bool {
    let input = match input {
        Origin::File(input) if input.is_file() => Handle::from_path(input),
        Origin::Stdin => Handle::stdin(),
        Origin::File(_) | Origin::Example => return false,
    };
    input.is_ok_and(|input| Handle::from_path(path).is_ok_and(|output| output == input))
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    // Ignore Ctrl-C from here on: it would leave the draft behind, and we are about to finish.
    Interrupt::catch()?;
    // `tempfile` would make the draft private, so create it as an ordinary new file.
    let mut draft = tempfile::Builder::new().make_in(folder_of(path), |it| File::create_new(it))?;
    let old = path.metadata().ok();
    if let Some(old) = &old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    let new = draft.as_file().metadata()?;
    if old.is_some_and(|old| links_and_owner(&old) != links_and_owner(&new)) {
        // A rename would lose those, so overwrite in place. The draft has shown that there is room.
        drop(draft);
        return Ok(fs::write(path, bytes)?);
    }
    Ok(draft.persist(path).map(drop)?)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

#[cfg(unix)]
fn links_and_owner(file: &Metadata) -> impl Eq {
    use std::os::unix::fs::MetadataExt;
    (file.nlink(), file.uid(), file.gid())
}

#[cfg(not(unix))]
fn links_and_owner(_: &Metadata) -> impl Eq {}

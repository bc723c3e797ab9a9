//! The file that a picture goes to.
//!
//! Only its contents may change: a link stays a link, and a file keeps its owner and mode. Where
//! possible we write a temporary file and rename it, so that a full disk cannot destroy the old picture.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::input::Origin;
use crate::terminal::interrupt::Interrupt;
use crate::usage::usage;

pub struct Destination(PathBuf);

impl Destination {
    /// Makes sure, before any work is done, that `path` can be written and is not the input.
    pub fn new(path: &Path, input: &Origin) -> Result<Self> {
        ensure!(
            !(path.is_file() && is_input(path, input)),
            usage(format_args!("{} is the input; choose another file", path.display()))
        );
        let destination = Self(path.into());
        destination.ensure_writable().with_context(|| destination.complaint())?;
        Ok(destination)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let written = match self.0.canonicalize() {
            Ok(target) if target.is_file() => replace(&target, bytes),
            Err(_) if !self.0.is_symlink() => replace(&self.0, bytes),
            // A pipe, a device, or a link to a file that is not there yet.
            _ => Ok(fs::write(&self.0, bytes)?),
        };
        written.with_context(|| self.complaint())
    }

    fn ensure_writable(&self) -> Result<()> {
        let Ok(old) = self.0.metadata() else {
            return Ok(tempfile::tempfile_in(folder_of(&self.0)).map(drop)?);
        };
        ensure!(!old.is_dir(), "it is a folder");
        ensure!(!old.permissions().readonly(), "it is read-only");
        if old.is_file() {
            File::options().write(true).open(&self.0)?;
        }
        Ok(())
    }

    fn complaint(&self) -> String {
        format!("cannot write {}", self.0.display())
    }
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
    let mut draft = draft_beside(path)?;
    let old = path.metadata().ok();
    if let Some(old) = &old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    if old.is_none_or(|old| draft.as_file().metadata().is_ok_and(|new| can_stand_in(&new, &old))) {
        draft.persist(path)?;
    } else {
        // Overwrite in place. Writing the draft has shown that the disk has room.
        drop(draft);
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// A temporary file with the permissions of an ordinary new file, which `tempfile` would narrow.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Whether renaming `new` over `old` keeps its hard links and its owner.
#[cfg(unix)]
fn can_stand_in(new: &Metadata, old: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (new.nlink(), new.uid(), new.gid()) == (old.nlink(), old.uid(), old.gid())
}

#[cfg(not(unix))]
fn can_stand_in(_: &Metadata, _: &Metadata) -> bool {
    true
}

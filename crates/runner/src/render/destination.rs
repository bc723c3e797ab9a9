//! The file that a picture goes to, which is either written whole or left as it was.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::flags::usage;
use crate::input::Origin;
use crate::interrupt::Interrupt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Gif,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            _ => Err(usage(format_args!("{} must end in .png or .gif", path.display()))),
        }
    }
}

pub struct Destination(PathBuf);

impl Destination {
    /// Makes sure, before any work is done, that `path` can be written and is not the input.
    pub fn new(path: &Path, input: &Origin) -> Result<Self> {
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        if let (Origin::File(input), Ok(output)) = (input, path.canonicalize()) {
            ensure!(
                input.canonicalize().ok() != Some(output),
                usage(format_args!("{} is the input; choose another file", path.display()))
            );
        }
        let destination = Self(path.into());
        destination.draft().with_context(|| destination.complaint())?;
        Ok(destination)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        // Ctrl-C now would leave the draft behind, and the end is only a moment away.
        Interrupt::catch()?;
        let replace = |mut draft: NamedTempFile| {
            draft.write_all(bytes)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&self.0)?)
        };
        self.draft().and_then(replace).with_context(|| self.complaint())?;
        Ok(())
    }

    /// A file beside the destination, made with the permissions of any new file.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.0.parent().unwrap_or(Path::new("."));
        tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))
    }

    fn complaint(&self) -> String {
        format!("cannot write {}", self.0.display())
    }
}

//! The temporary folder that holds the copy.
//!
//! Each file is copied to its own full path under a base folder: `/home/ann/aoc/day.py` goes to
//! `BASE/home/ann/aoc/day.py`. So `..` works as it does in the original, and removing the base
//! from a traceback gives the user's own paths.

use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Result, anyhow};
use tempfile::TempDir;

use super::paths;

/// The variable that names the temporary folder.
pub const TEMP_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

pub struct Scratch {
    /// The folder that stands for the root of the file system.
    base: PathBuf,
    _removed_on_drop: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = tempfile::tempdir().map_err(cannot_write)?;
        // Other users must not read the copies of this user's files.
        make_ours_alone(folder.path()).map_err(cannot_write)?;
        Ok(Self { base: paths::resolved(folder.path()), _removed_on_drop: folder })
    }

    pub fn base(&self) -> &Path {
        &self.base
    }

    /// Where the copy of the full path `original` is.
    pub fn path_of(&self, original: &Path) -> PathBuf {
        let mut copy = self.base.clone();
        for component in original.components() {
            if let Component::Normal(name) = component {
                copy.push(name);
            }
        }
        copy
    }

    /// `text`, with the user's own paths in place of the copy's.
    pub fn as_original(&self, text: &str) -> String {
        text.replace(&*self.base.to_string_lossy(), "")
    }

    /// How many files and folders there are in it.
    pub fn count_files(&self) -> usize {
        let mut count = 0;
        visit_all(&self.base, &mut |_| count += 1);
        count
    }

    /// Whether its file system is mounted so that no program on it can be started.
    pub fn forbids_programs(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Ok(file_system) = rustix::fs::statvfs(&self.base) {
            return file_system.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC);
        }
        false
    }
}

impl Drop for Scratch {
    /// Nothing can be removed from a read-only folder, and build tools such as Go's make those.
    fn drop(&mut self) {
        visit_all(&self.base, &mut |path| {
            if path.is_dir() && !path.is_symlink() {
                let _ = make_ours_alone(path);
            }
        });
    }
}

/// The error for a failure to write in the temporary folder, with the way out.
pub fn cannot_write(cause: io::Error) -> anyhow::Error {
    anyhow!(
        "cannot write in the temporary folder {}: {cause}; set {TEMP_VARIABLE} to a folder with room \
         that you can write in",
        env::temp_dir().display()
    )
}

/// Calls `visit` on all that is in `folder`, and on each folder before it is read.
fn visit_all(folder: &Path, visit: &mut dyn FnMut(&Path)) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let path = entry.path();
        visit(&path);
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            visit_all(&path, visit);
        }
    }
}

#[cfg(unix)]
fn make_ours_alone(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700))
}

/// On Windows each user has a temporary folder of their own, and no folder is read-only.
#[cfg(not(unix))]
fn make_ours_alone(_folder: &Path) -> io::Result<()> {
    Ok(())
}

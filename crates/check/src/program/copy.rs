//! Copies a project into the scratch folder, where the program may write what it likes.
//!
//! Links are made anew to lead to copies, and full paths in scripts are redirected.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::listing::{self, Listing};
use super::paths;
use super::project::Project;
use super::redirects::Redirects;
use super::scratch::{Scratch, cannot_write};
use crate::deadline::{Deadline, Stop};

pub struct Copier<'a> {
    pub project: &'a Project,
    pub scratch: &'a Scratch,
    pub redirects: &'a Redirects,
}

impl Copier<'_> {
    /// A socket or a named pipe has nothing to copy, and is left out.
    pub fn copy_all(&self, listing: &Listing, deadline: Deadline) -> Result<(), Stop> {
        for (path, metadata) in listing.iter() {
            deadline.check()?;
            let copy = self.scratch.path_of(path);
            fs::create_dir_all(copy.with_file_name("")).map_err(cannot_write)?;
            if metadata.is_dir() {
                copy_folder(path, &copy).map_err(cannot_write)?;
            } else if metadata.is_symlink() {
                self.copy_link(path, &copy)?;
            } else if metadata.is_file() {
                let original =
                    File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
                self.copy_file(path, original, metadata, &copy).map_err(cannot_write)?;
            }
        }
        Ok(())
    }

    fn copy_file(
        &self,
        path: &Path,
        mut original: File,
        metadata: &Metadata,
        copy: &Path,
    ) -> io::Result<()> {
        let mut file = File::create(copy)?;
        if let Some(script) = paths::script(path) {
            file.write_all(&self.redirects.apply(script))?;
        } else {
            io::copy(&mut original, &mut file)?;
        }
        // Build tools compare these times to see what is out of date.
        file.set_modified(metadata.modified()?)?;
        file.set_permissions(metadata.permissions())
    }

    fn copy_link(&self, link: &Path, copy: &Path) -> Result<()> {
        let mut target = listing::link_target(link)?;
        if !listing::is_installed(&target, self.project) {
            target = self.scratch.path_of(&target);
        }
        #[cfg(unix)]
        let made = std::os::unix::fs::symlink(target, copy);
        #[cfg(windows)]
        let made = if link.is_dir() {
            std::os::windows::fs::symlink_dir(target, copy)
        } else {
            std::os::windows::fs::symlink_file(target, copy)
        };
        made.with_context(|| {
            format!(
                "cannot copy the link {}; if the program reads standard input or '{{}}', add \
                 --in-place to run it where it is",
                link.display()
            )
        })
    }
}

/// Scripts find the project's top with git, so the copy of a repository gets an empty one.
fn copy_folder(folder: &Path, copy: &Path) -> io::Result<()> {
    fs::create_dir_all(copy)?;
    if folder.join(".git").exists() {
        fs::create_dir_all(copy.join(".git/objects"))?;
        fs::create_dir_all(copy.join(".git/refs"))?;
        fs::write(copy.join(".git/HEAD"), "ref: refs/heads/main\n")?;
    }
    Ok(())
}

//! Sorts a day's folder under `inputs` into examples, other inputs, and answer files without an input.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use crate::files::{self, name_of};

#[derive(Default)]
pub struct Inputs {
    /// Each `example*.txt`.
    pub examples: Vec<PathBuf>,
    /// Every other `.txt`.
    pub others: Vec<PathBuf>,
    /// Each `.toml` that is not the [`answers_path`] of any `.txt`.
    pub orphans: Vec<PathBuf>,
}

impl Inputs {
    /// A missing folder counts as an empty one.
    pub fn find(folder: &Path) -> Result<Self> {
        if !folder.exists() {
            return Ok(Self::default());
        }
        let paths = files::list(folder)?;
        let ending_in = |wanted: &'static str| {
            let has_it = move |path: &&PathBuf| {
                path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
            };
            paths.iter().filter(has_it).cloned()
        };
        // Where the file system ignores case, `Mine.toml` holds the answers of `mine.txt`.
        let is_used = |toml: &PathBuf| {
            ending_in("txt").map(|input| answers_path(&input)).any(|used| {
                used.as_os_str().eq_ignore_ascii_case(toml) && used.symlink_metadata().is_ok()
            })
        };
        let orphans = ending_in("toml").filter(|toml| !is_used(toml)).collect_vec();
        let (examples, others) =
            ending_in("txt").partition(|path| name_of(path).to_lowercase().starts_with("example"));
        Ok(Self { examples, others, orphans })
    }
}

pub fn answers_path(input: &Path) -> PathBuf {
    input.with_extension("toml")
}

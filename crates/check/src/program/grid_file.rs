//! The file in the scratch folder that each grid is written to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A program may have its grid compiled in, and build tools rebuild only if a file's time is
/// strictly later. Some disks keep times in steps of two seconds.
const TIME_STEP: Duration = Duration::from_secs(2);

pub struct GridFile {
    path: PathBuf,
    /// The time that the last grid was dated, or `None` before the first.
    last_date: Option<SystemTime>,
}

impl GridFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, last_date: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Puts `bytes` in the file, and opens it for reading. For the first run, a copy of the user's
    /// input stays untouched, so that a build or a cache starts as it would by hand.
    pub fn fill(&mut self, bytes: &[u8]) -> io::Result<File> {
        let now = SystemTime::now();
        if self.last_date.is_none() && fs::read(&self.path).is_ok_and(|old| old == bytes) {
            self.last_date = Some(now);
            return File::open(&self.path);
        }
        let date = self.last_date.unwrap_or(now).max(now) + TIME_STEP;
        self.last_date = Some(date);

        fs::create_dir_all(self.path.with_file_name(""))?;
        // The old file may be read-only, or missing.
        let _ = fs::remove_file(&self.path);
        let mut file = File::create(&self.path)?;
        file.write_all(bytes)?;
        file.set_modified(date)?;
        File::open(&self.path)
    }
}

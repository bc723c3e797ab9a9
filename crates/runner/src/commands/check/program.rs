//! The user's program, and how a grid reaches it: on standard input, as an argument, or in place
//! of the file that it opens.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, FileTimes};
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::mirror::Mirror;
use super::process::{self, Ending};
use super::stop::{Clock, Stop};

pub struct Program {
    words: Vec<OsString>,
    /// The file that it may open by name.
    pub file: Option<PathBuf>,
    site: Site,
    mirror: Option<Mirror>,
    scratch: TempDir,
}

/// Where the program runs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Site {
    Undecided,
    InPlace,
    Mirror,
}

impl Program {
    pub fn new(words: Vec<OsString>, file: Option<PathBuf>) -> Result<Self> {
        #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has modes"))]
        let mut builder = tempfile::Builder::new();
        // It will hold copies of the user's files.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let scratch = builder.tempdir().context("cannot make a temporary folder")?;
        let may_open_file = file.is_some() && !takes_path(&words);
        let site = if may_open_file { Site::Undecided } else { Site::InPlace };
        Ok(Self { words, file, site, mirror: None, scratch })
    }

    pub fn is_in_mirror(&self) -> bool {
        self.site == Site::Mirror
    }

    /// Gives up on the grids that we hand it, if there is a file to replace instead.
    pub fn move_to_mirror(&mut self) -> bool {
        let can_move = self.file.is_some() && !self.is_in_mirror();
        if can_move {
            self.site = Site::Mirror;
        }
        can_move
    }

    /// Whether some argument has braces that are not replaced, though the user may expect it.
    pub fn has_idle_braces(&self) -> bool {
        !takes_path(&self.words) && self.words.iter().any(|it| it.to_string_lossy().contains("{}"))
    }

    pub fn run(&mut self, grid: &[u8], limit: Duration, clock: &Clock) -> Result<Ending, Stop> {
        if self.site != Site::Undecided {
            return Ok(self.run_at(self.site, grid, limit, clock)?.0);
        }
        // The mirror comes first, since there a program can spoil nothing of the user's.
        let (mirrored, has_read) = self.run_at(Site::Undecided, grid, limit, clock)?;
        self.site = Site::Mirror;
        if has_read || !matches!(mirrored, Ending::Exited { status, .. } if status.success()) {
            let (in_place, has_read) = self.run_at(Site::InPlace, grid, limit, clock)?;
            if has_read {
                self.site = Site::InPlace;
                return Ok(in_place);
            }
        }
        if has_read { self.run(grid, limit, clock) } else { Ok(mirrored) }
    }

    /// Also says whether the program read its standard input. While its site is undecided, that
    /// is all that we wait for.
    fn run_at(
        &mut self,
        site: Site,
        grid: &[u8],
        limit: Duration,
        clock: &Clock,
    ) -> Result<(Ending, bool), Stop> {
        let path = self.scratch.path().join("input.txt");
        let handed = Handed::new(&path, grid)?;
        let mirror = match (site, &self.file, &mut self.mirror) {
            (Site::InPlace, ..) | (_, None, _) => None,
            (_, _, Some(mirror)) => Some(mirror),
            (_, Some(file), slot) => {
                Some(slot.insert(Mirror::new(self.scratch.path(), file, &self.words, clock)?))
            }
        };
        let words = mirror.as_ref().map_or(&self.words, |mirror| &mirror.words);
        let folder = mirror.as_ref().map_or(Path::new("."), |mirror| &mirror.folder);
        let mut command = Command::new(executable(&words[0], folder));
        command.args(words[1..].iter().map(|word| with_path(word, &path)));
        if takes_path(words) {
            command.stdin(std::process::Stdio::null());
        } else {
            command.stdin(handed.0.try_clone()?);
        }
        if let Some(mirror) = mirror {
            mirror.prepare(&mut command, grid)?;
        }

        let start = Instant::now();
        let is_enough = || start.elapsed() > limit || (site == Site::Undecided && handed.is_read());
        Ok((process::run(command, clock, &is_enough)?, handed.is_read()))
    }
}

/// A grid in a file, which tells whether the program has looked at it.
struct Handed(File);

impl Handed {
    const LONG_AGO: Duration = Duration::from_secs(1_000_000_000);

    fn new(path: &Path, grid: &[u8]) -> Result<Self> {
        fs::write(path, grid)?;
        let times = FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH + Self::LONG_AGO);
        File::options().write(true).open(path)?.set_times(times)?;
        Ok(Self(File::open(path)?))
    }

    /// A program shares our place in the file. If it opens /dev/stdin anew, only the time shows.
    fn is_read(&self) -> bool {
        let accessed = self.0.metadata().and_then(|metadata| metadata.accessed());
        (&self.0).stream_position().is_ok_and(|place| place > 0)
            || accessed.is_ok_and(|time| time > SystemTime::UNIX_EPOCH + Self::LONG_AGO)
    }
}

fn takes_path(words: &[OsString]) -> bool {
    words[1..].iter().any(|word| with_path(word, Path::new("")) != *word)
}

/// Puts `path` for a word that is `{}` or `NAME={}`. Braces anywhere else may well be code.
fn with_path(word: &OsStr, path: &Path) -> OsString {
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    match word.to_str().and_then(|word| word.strip_suffix("{}")) {
        Some(prefix) if prefix.is_empty() || prefix.strip_suffix('=').is_some_and(is_name) => {
            [OsStr::new(prefix), path.as_os_str()].into_iter().collect()
        }
        _ => word.into(),
    }
}

/// By itself, Windows finds only an `.exe`: not `mine.cmd`, and so not `npm`.
#[cfg(windows)]
fn executable(name: &OsStr, folder: &Path) -> PathBuf {
    let folder = std::path::absolute(folder).unwrap_or_default();
    (which::which_in(name, std::env::var_os("PATH"), &folder))
        .or_else(|_| which::which(folder.join(name)))
        .unwrap_or_else(|_| name.into())
}

#[cfg(not(windows))]
fn executable(name: &OsStr, _folder: &Path) -> PathBuf {
    name.into()
}

//! Tells from modification times which day was edited last, and when a file has been saved.
//!
//! Only source, manifests, inputs and answers count, so a picture or a log that a day writes into
//! its own crate is no edit.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, arg};

use crate::files::{self, has_extension};
use crate::workspace::{DayCrate, Workspace};

const CODE: &[&str] = &["rs", "toml"];

/// The argument that [`chosen_day`] reads.
pub fn name_argument() -> Arg {
    arg!([NAME] "The day [default: the one that was edited last]")
}

/// The day that the command line names. If it names none, takes the one edited last, and says so.
pub fn chosen_day<'a>(workspace: &'a Workspace, options: &ArgMatches) -> Result<&'a DayCrate> {
    if let Some(name) = options.get_one::<String>("NAME") {
        return workspace.day(name);
    }
    let day = workspace.days.iter().max_by_key(|day| last_edit(day));
    let day = day.context("there is no day yet; start one with `cargo xtask new NAME`")?;
    writeln!(io::stderr(), "Taking {}, the day that was edited last.", day.name)?;
    Ok(day)
}

fn last_edit(day: &DayCrate) -> Option<SystemTime> {
    let mut snapshot = Snapshot::default();
    snapshot.add_folder(&day.code, CODE);
    // Answers are left out, because `run-all --record` writes them for every day.
    snapshot.add_folder(&day.inputs, &["txt"]);
    snapshot.0.values().map(|stamp| stamp.modified).max()
}

/// Some files as they were at one moment. Saving, adding or removing one gives another snapshot.
#[derive(Default, PartialEq)]
pub struct Snapshot(BTreeMap<PathBuf, Stamp>);

#[derive(PartialEq)]
struct Stamp {
    modified: SystemTime,
    /// This shows most of the edits that a disk with a coarse clock would hide.
    length: u64,
}

impl Snapshot {
    /// The files that the results of `day` depend on.
    pub fn of(workspace: &Workspace, day: &DayCrate) -> Self {
        let mut snapshot = Self::default();
        snapshot.add_file(&workspace.root.join("Cargo.toml"));
        snapshot.add_folder(&day.code, CODE);
        for library in &day.libraries {
            snapshot.add_folder(library, CODE);
        }
        snapshot.add_folder(&day.inputs, &["txt", "toml"]);
        snapshot
    }

    /// What cannot be read is left out, since an editor may replace a file while we look.
    fn add_folder(&mut self, folder: &Path, extensions: &[&str]) {
        for file in files::walk(folder).unwrap_or_default() {
            if extensions.iter().any(|extension| has_extension(&file, extension)) {
                self.add_file(&folder.join(file));
            }
        }
    }

    fn add_file(&mut self, path: &Path) {
        let Ok(metadata) = path.metadata() else { return };
        let Ok(modified) = metadata.modified() else { return };
        self.0.insert(path.to_owned(), Stamp { modified, length: metadata.len() });
    }
}

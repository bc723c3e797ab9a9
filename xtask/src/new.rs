//! `new`: copies a template to `crates/day-NAME` and `inputs/NAME`, whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::workspace::Workspace;
use crate::{files, signals};

/// With a longer name, a line of the templates would need wrapping to pass `cargo fmt --check`.
const LONGEST_NAME: usize = 26;

#[derive(clap::Args)]
pub struct Options {
    /// Lowercase letters and digits, in words joined by -, such as guard or 2024-06
    #[arg(value_parser = valid_name)]
    name: String,

    /// Start from a small grid simulation, which has show, trace, render, play and check at once
    #[arg(long)]
    simulation: bool,
}

fn valid_name(name: &str) -> Result<String> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    ensure!(name.split('-').all(is_word), "use lowercase letters and digits, in words joined by -");
    ensure!(name.len() <= LONGEST_NAME, "use at most {LONGEST_NAME} characters");
    ensure!(!name.starts_with("day-"), "leave out `day-`, which is added for you");
    Ok(name.into())
}

pub fn run(workspace: &Workspace, Options { name, simulation }: &Options) -> Result<()> {
    let package = format!("day-{name}");
    let destination = workspace.root.join("crates").join(&package);
    let is_taken = workspace.days(&[])?.iter().any(|day| day.package == package);
    ensure!(!is_taken && destination.symlink_metadata().is_err(), "{package} exists already");

    let kind = if *simulation { "simulation" } else { "plain" };
    let template = workspace.root.join("xtask/template").join(kind);
    let crate_files = filled_in(&template.join("crate"), name)?;
    let input_files = filled_in(&template.join("inputs"), name)?;
    let next_steps = read_filled_in(&template.join("next-steps.txt"), name)?;

    let mut writer = Writer::default();
    signals::deferred(|| {
        // A half-made folder under `crates` would break the workspace, so it is made elsewhere.
        let staging = tempfile::tempdir_in(&workspace.root)?;
        let staged = staging.path().join(&package);
        (writer.write_all(&staged, &crate_files))
            .and_then(|()| {
                writer.write_all(&workspace.root.join("inputs").join(name), &input_files)
            })
            .and_then(|()| Ok(fs::rename(&staged, &destination)?))
            .inspect_err(|_| writer.undo())
    })
    .with_context(|| format!("cannot create {package}, so nothing was changed"))?;

    for kept in &writer.kept {
        writeln!(io::stdout(), "Kept your {}.", kept.strip_prefix(&workspace.root)?.display())?;
    }
    Ok(write!(io::stdout(), "{next_steps}")?)
}

/// The path and text that each file of a template's `folder` has in the day called `name`.
fn filled_in(folder: &Path, name: &str) -> Result<Vec<(PathBuf, String)>> {
    let fill_in = |path: PathBuf| {
        let text = read_filled_in(&folder.join(&path), name)?;
        // Cargo and insta search the whole tree for their files, so those end in `.in` here.
        let is_disguised = path.extension().is_some_and(|extension| extension == "in");
        Ok((if is_disguised { path.with_extension("") } else { path }, text))
    };
    files::walk(folder)?.into_iter().map(fill_in).collect()
}

fn read_filled_in(path: &Path, name: &str) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let library = format!("day_{}", name.replace('-', "_"));
    Ok(text.replace("day_NAME", &library).replace("__NAME__", name))
}

/// Writes new files, and remembers them so that it can take them back.
#[derive(Default)]
struct Writer {
    made: Vec<PathBuf>,
    /// The user's files, which were there first.
    kept: Vec<PathBuf>,
}

impl Writer {
    fn write_all(&mut self, folder: &Path, files: &[(PathBuf, String)]) -> Result<()> {
        files.iter().try_for_each(|(path, text)| {
            let path = folder.join(path);
            self.write(&path, text).with_context(|| path.display().to_string())
        })
    }

    fn write(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let missing = path.ancestors().skip(1).take_while(|folder| !folder.is_dir()).collect_vec();
        for &folder in missing.iter().rev() {
            fs::create_dir(folder)?;
            self.made.push(folder.into());
        }
        match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => {
                self.kept.push(path.into());
                Ok(())
            }
            file => {
                let mut file = file?;
                self.made.push(path.into());
                file.write_all(text.as_bytes())
            }
        }
    }

    /// Removes what it made, as far as it can: the first error is the one to report.
    fn undo(&self) {
        for path in self.made.iter().rev() {
            let _ = if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) };
        }
    }
}

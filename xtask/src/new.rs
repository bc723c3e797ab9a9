//! `new`: copies a template to `crates/day-NAME` and `inputs/NAME`, whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::workspace::Workspace;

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

    let template = workspace.root.join("xtask/template").join(if *simulation {
        "simulation"
    } else {
        "plain"
    });
    // A half-made folder under `crates` would break the whole workspace, so it is made elsewhere.
    let staging = tempfile::tempdir_in(&workspace.root)?;
    let staged = staging.path().join(&package);
    let mut copier = Copier { name, made: Vec::new(), kept: Vec::new() };
    let copied = (copier.copy(&template.join("crate"), &staged))
        .and_then(|()| {
            copier.copy(&template.join("inputs"), &workspace.root.join("inputs").join(name))
        })
        .and_then(|()| Ok(fs::rename(&staged, &destination)?));
    if copied.is_err() {
        copier.undo();
    }
    copied.with_context(|| format!("cannot create {package}, so nothing was changed"))?;

    for kept in &copier.kept {
        writeln!(io::stdout(), "Kept your {}.", kept.strip_prefix(&workspace.root)?.display())?;
    }
    Ok(write!(
        io::stdout(),
        "{}",
        fill_in(&fs::read_to_string(template.join("next-steps.txt"))?, name)
    )?)
}

fn fill_in(text: &str, name: &str) -> String {
    text.replace("day_NAME", &format!("day_{}", name.replace('-', "_"))).replace("__NAME__", name)
}

struct Copier<'a> {
    name: &'a str,
    made: Vec<PathBuf>,
    /// The user's files, which were there first.
    kept: Vec<PathBuf>,
}

impl Copier<'_> {
    fn copy(&mut self, from: &Path, to: &Path) -> Result<()> {
        if !from.is_dir() {
            return self.copy_file(from, to).with_context(|| to.display().to_string());
        }
        if !to.is_dir() {
            fs::create_dir(to).with_context(|| to.display().to_string())?;
            self.made.push(to.into());
        }
        for entry in from.read_dir()? {
            let from = entry?.path();
            // Cargo and insta search the whole tree for their files, so those end in `.in` here.
            let is_disguised = from.extension().is_some_and(|extension| extension == "in");
            let name = if is_disguised { from.file_stem() } else { from.file_name() };
            self.copy(&from, &to.join(name.unwrap_or_default()))?;
        }
        Ok(())
    }

    fn copy_file(&mut self, from: &Path, to: &Path) -> Result<()> {
        let text = fill_in(&fs::read_to_string(from)?, self.name);
        match File::create_new(to) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && to.is_file() => {
                self.kept.push(to.into())
            }
            file => {
                let mut file = file?;
                self.made.push(to.into());
                file.write_all(text.as_bytes())?;
            }
        }
        Ok(())
    }

    /// Removes what it made, as far as it can: the first error is the one to report.
    fn undo(&self) {
        for path in self.made.iter().rev() {
            let _ = if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) };
        }
    }
}

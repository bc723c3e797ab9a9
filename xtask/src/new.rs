//! `new`: copies a template to `crates/day-NAME` and `inputs/NAME`, and may download the input.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{ArgMatches, Command, arg};

use crate::aoc::{self, Aoc, Date};
use crate::inputs::OWN_INPUT;
use crate::workspace::Workspace;
use crate::{files, signals};

/// With a longer name, a line of the templates would need wrapping to pass `cargo fmt --check`.
const LONGEST_NAME: usize = 26;

pub fn command() -> Command {
    Command::new("new").about("Start a new puzzle from a template").args([
        arg!(<NAME> "Lowercase letters and digits, in words joined by -, such as guard or 2024-06")
            .value_parser(valid_name),
        arg!(--simulation "Start from a grid simulation, which has show, trace, render and play"),
        arg!(--download "Fetch your input with aoc-cli, also for a day that exists already"),
    ])
}

fn valid_name(name: &str) -> Result<String> {
    ensure!(name.split('-').all(is_word), "use lowercase letters and digits, in words joined by -");
    ensure!(name.len() <= LONGEST_NAME, "use at most {LONGEST_NAME} characters");
    ensure!(!name.starts_with("day-"), "leave out `day-`, which is added for you");
    Ok(name.into())
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9'))
}

struct NewDay<'a> {
    name: &'a str,
    code: PathBuf,
    inputs: PathBuf,
}

pub fn run(workspace: &Workspace, options: &ArgMatches) -> Result<()> {
    let name: &String = options.get_one("NAME").context("no name")?;
    let day = NewDay {
        name,
        code: workspace.root.join("crates").join(format!("day-{name}")),
        inputs: workspace.root.join("inputs").join(name),
    };
    let kind = if options.get_flag("simulation") { "simulation" } else { "plain" };
    let template = workspace.root.join("xtask").join("template").join(kind);
    let exists = workspace.day(name).is_ok() || files::is_taken(&day.code);

    if !options.get_flag("download") {
        ensure!(!exists, "day-{name} already exists");
        day.create(&template)?;
        return day.mention_the_site();
    }

    let date =
        Date::of(name).with_context(|| format!("to download, {}", aoc::NAME_NEEDS_A_DATE))?;
    // The download goes first, because Ctrl-C is ignored once the day is being created.
    let download = day.download(date);
    if exists {
        writeln!(io::stdout(), "Kept your crates/day-{name}.")?;
    } else {
        day.create(&template)?;
    }
    writeln!(io::stdout(), "\n{}", download?)?;
    day.mention_the_site()
}

impl NewDay<'_> {
    /// Copies `template`, and prints its next steps.
    fn create(&self, template: &Path) -> Result<()> {
        let next_steps = self.read_filled_in(&template.join("next-steps.txt"))?;

        // Half a crate would break every cargo command in the workspace, so never leave one behind.
        signals::ignore_until_exit()?;
        fs::create_dir(&self.code)
            .with_context(|| format!("cannot create {}", self.code.display()))?;
        let copied = self.copy_crate_and_inputs(template);
        if copied.is_err() {
            let _ = fs::remove_dir_all(&self.code);
        }

        for file in copied? {
            writeln!(io::stdout(), "Kept your inputs/{}/{file}.", self.name)?;
        }
        Ok(write!(io::stdout(), "{next_steps}")?)
    }

    /// Returns the names of the user's files that were kept in the place of the template's.
    fn copy_crate_and_inputs(&self, template: &Path) -> Result<Vec<String>> {
        self.copy(&template.join("crate"), &self.code)?;
        self.copy(&template.join("inputs"), &self.inputs)
    }

    /// Copies one of a template's folders. A file that is already there is the user's, so it is
    /// kept, and its name is returned.
    fn copy(&self, folder: &Path, destination: &Path) -> Result<Vec<String>> {
        let mut kept = Vec::new();
        for file in files::walk(folder)? {
            // A template's `Cargo.toml` ends in `.in`, or cargo would take it for a package's.
            let path = destination.join(file.to_string_lossy().trim_end_matches(".in"));
            if files::is_taken(&path) {
                kept.push(files::name_of(&path));
            } else {
                files::write(&path, self.read_filled_in(&folder.join(file))?)?;
            }
        }
        Ok(kept)
    }

    fn read_filled_in(&self, path: &Path) -> Result<String> {
        let library = format!("day_{}", self.name.replace('-', "_"));
        Ok(files::read(path)?.replace("day_NAME", &library).replace("__NAME__", self.name))
    }

    /// Fetches the input unless there is one, and returns a sentence that says which.
    fn download(&self, date: Date) -> Result<String> {
        let input = self.inputs.join(OWN_INPUT);
        let shown = format!("inputs/{}/{OWN_INPUT}", self.name);
        let retry = aoc::download_command(self.name);

        let had_input = files::is_taken(&input);
        if !had_input && let Err(error) = self.fetch(date, &input) {
            return Err(anyhow!(
                "the day is there, but its input is not: {error:#}\nTo try again, run `{retry}`."
            ));
        }
        // An editor may have made an empty file, and so does `aoc` if the site redirects it.
        let length = input.metadata().with_context(|| format!("cannot read {shown}"))?.len();
        ensure!(length > 0, "{shown} is empty; delete it, and run `{retry}`");

        Ok(if had_input { format!("Kept your {shown}.") } else { format!("Downloaded {shown}.") })
    }

    fn fetch(&self, date: Date, input: &Path) -> Result<()> {
        let aoc = Aoc::find()?;
        fs::create_dir_all(&self.inputs)
            .with_context(|| format!("cannot create {}", self.inputs.display()))?;
        aoc.download(date, input)
    }

    /// If the day's name has a date, prints the commands that reach Advent of Code.
    fn mention_the_site(&self) -> Result<()> {
        if Date::of(self.name).is_none() {
            return Ok(());
        }
        let mut stdout = io::stdout();
        if !self.inputs.join(OWN_INPUT).exists() {
            writeln!(stdout, "\nTo fetch your input: {}", aoc::download_command(self.name))?;
        }
        Ok(writeln!(stdout, "To send an answer: cargo xtask submit {}", self.name)?)
    }
}

//! Declares and parses the process's arguments.
//!
//! This uses clap's builder API, because its derive macro would lengthen every first build.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::{Arg, ArgAction, ArgMatches, Command};
use itertools::{Itertools, chain};

use crate::usage::usage;

/// `--name VALUE`.
pub fn flag(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

/// `--name`, with no value.
pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

/// The value that the user gave to the argument `id`.
pub fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Option<T> {
    matches.get_one(id).cloned()
}

/// Parses the process's arguments. For `--help` and `--version`, it prints the text and exits.
pub fn parse(program: Command) -> Result<ArgMatches> {
    refuse_shared_names(&program)?;
    let words = subcommand_first(&program, std::env::args_os().collect());
    program.try_get_matches_from(words).map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        // Clap quotes the user's text, so its message must be escaped as our own errors are.
        usage(error.render().to_string().trim_start_matches("error: "))
    })
}

/// Turns `--part 2 show` into `show --part 2`.
fn subcommand_first(program: &Command, mut words: Vec<OsString>) -> Vec<OsString> {
    let awaits_value = |word: &OsString| {
        let flags = commands(program).flat_map(Command::get_arguments);
        flags
            .filter(|flag| flag.get_action().takes_values() && !flag.is_require_equals_set())
            .filter_map(Arg::get_long)
            .any(|name| *word == *format!("--{name}"))
    };
    let place = (words.iter().take_while(|&word| word != "--").tuple_windows()).position(
        |(before, word)| program.find_subcommand(word).is_some() && !awaits_value(before),
    );
    if let Some(place) = place {
        words[1..=place + 1].rotate_right(1);
    }
    words
}

/// Refuses a day whose setting or style has the name of another flag, which it would hide.
fn refuse_shared_names(program: &Command) -> Result<()> {
    for command in commands(program) {
        let names = command.get_arguments().filter_map(Arg::get_long);
        if let Some(name) = chain(["help", "version"], names).duplicates().next() {
            let command = command.get_name();
            bail!("`{command}` already has a --{name}; rename the day's setting or style");
        }
    }
    Ok(())
}

fn commands(program: &Command) -> impl Iterator<Item = &Command> {
    chain([program], program.get_subcommands())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_cannot_hide_another_flag() {
        let with_setting = |name| {
            let render = Command::new("render").args([flag(name, "", ""), flag("scale", "", "")]);
            refuse_shared_names(&Command::new("day").subcommand(render))
        };
        assert!(with_setting("room").is_ok() && with_setting("help").is_err());
        let error = with_setting("scale").unwrap_err().to_string();
        assert!(error.starts_with("`render` already has a --scale"), "{error}");
    }
}

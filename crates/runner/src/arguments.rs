//! Parses the process's arguments as people type them.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::{Arg, ArgMatches, Command};
use itertools::{Itertools, chain};

use crate::usage::usage;

/// Prints any `--help` or `--version` that is asked for, and exits.
pub fn parse(program: Command) -> Result<ArgMatches> {
    refuse_shared_names(&program)?;
    let words = subcommand_first(&program, std::env::args_os().collect());
    program.try_get_matches_from(words).map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        // Clap quotes the user's words, so its message takes the same road as ours.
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

/// A day may unwittingly give a setting or a style the name of one of our flags.
fn refuse_shared_names(program: &Command) -> Result<()> {
    for command in commands(program) {
        let names = command.get_arguments().filter_map(Arg::get_long);
        if let Some(name) = chain(["help", "version"], names).duplicates().next() {
            bail!(
                "`{}` has a --{name} already; give the day's own another name",
                command.get_name()
            );
        }
    }
    Ok(())
}

fn commands(program: &Command) -> impl Iterator<Item = &Command> {
    chain([program], program.get_subcommands())
}

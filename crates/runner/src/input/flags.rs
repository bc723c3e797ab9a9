//! A day's settings and styles as flags.

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use common::{Form, Puzzle, Setting, Simulation, Style};

use crate::usage::usage;

/// The values that the user gave to settings of `P`.
pub struct Settings<P: Puzzle> {
    pub given: Vec<(&'static Setting<P>, String)>,
}

impl<P: Puzzle> Settings<P> {
    /// `part` is the only one that is asked, or `None` for all.
    pub fn apply(&self, puzzle: &mut P, part: Option<usize>) -> Result<()> {
        for (setting @ Setting { name, .. }, value) in &self.given {
            if let (Some(own), Some(asked)) = (setting.part, part) {
                ensure!(
                    own == asked,
                    usage(format_args!("--{name} cannot apply: only part {own} heeds it"))
                );
            }
            (setting.apply)(puzzle, value)
                .map_err(|error| usage(format_args!("--{name} {value}: {error:#}")))?;
        }
        Ok(())
    }
}

impl<P: Puzzle> Args for Settings<P> {
    fn augment_args(command: Command) -> Command {
        command.args(P::SETTINGS.iter().map(|setting| {
            flag(setting.name, setting.help).allow_hyphen_values(true).value_name(
                match setting.form {
                    Form::Text => "VALUE",
                    Form::Cell => "X,Y",
                    Form::Entry => "X,Y,DIRECTION",
                },
            )
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<P: Puzzle> FromArgMatches for Settings<P> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = |setting: &Setting<P>| matches.get_one::<String>(&id(setting.name)).cloned();
        let given = P::SETTINGS.iter().filter_map(|setting| Some((setting, value(setting)?)));
        Ok(Self { given: given.collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

/// The styles of `S` that the user asked for.
pub struct Styles<S: Simulation> {
    pub given: Vec<&'static Style<S>>,
}

impl<S: Simulation> Args for Styles<S> {
    fn augment_args(command: Command) -> Command {
        command.args(
            S::STYLES.iter().map(|style| flag(style.name, style.help).action(ArgAction::SetTrue)),
        )
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<S: Simulation> FromArgMatches for Styles<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self {
            given: S::STYLES.iter().filter(|style| matches.get_flag(&id(style.name))).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(id(name)).long(name).help(help)
}

/// Apart from the names of our own options, such as `path`.
fn id(name: &str) -> String {
    format!("day's {name}")
}

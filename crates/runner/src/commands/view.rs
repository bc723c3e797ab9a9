//! What `show`, `trace`, `render` and `play` share: their arguments, and how a view is opened.

use anyhow::{Result, ensure};
use clap::{Arg, ArgMatches, value_parser};
use common::Rect;
use common::parse::{self, grouped};
use engine::{AnyDay, View};
use itertools::chain;

use crate::arguments::{flag, switch};
use crate::input::{self, Origin, Request};
use crate::output::progress;
use crate::usage::usage;

/// Twice the largest input, which leaves room for a margin round any but the very thinnest.
const MAX_TEXT_CELLS: usize = 2 * common::MAX_CELLS;

/// The `--steps` to suggest when too many are asked for. Almost any simulation is quick for these.
const FEW_STEPS: u64 = 1000;

/// The arguments of every view, and then a command's `own`.
pub fn arguments(day: &AnyDay, own: impl IntoIterator<Item = Arg>) -> Vec<Arg> {
    let request = input::arguments(
        day,
        "The part whose rules to follow [default: the first that is simulated]",
        "Run for N steps, such as 10000, 10_000, 10,000 or 1e4 [default: the part's own]",
    );
    let styles = day.styles().unwrap_or_default().iter();
    chain!(request, styles.map(|style| switch(style.name, style.help)), own).collect()
}

pub fn window_flag(help: &'static str) -> Arg {
    flag("window", "X,Y,W,H", help).value_parser(value_parser!(Rect)).allow_hyphen_values(true)
}

pub fn every_flag(help: &'static str) -> Arg {
    flag("every", "K", help).value_parser(|text: &str| {
        let count = parse::count(text)?;
        ensure!(count > 0, "the least is 1");
        Ok(count)
    })
}

/// The names of the styles that the user turned on.
pub fn styles(day: &AnyDay, matches: &ArgMatches) -> Vec<String> {
    let names = day.styles().unwrap_or_default().iter().map(|style| style.name.to_owned());
    names.filter(|name| matches.get_flag(name)).collect()
}

/// The view at step 0, even if the step that was asked about is past its limit.
pub fn open_at_any_length(day: &AnyDay, matches: &ArgMatches) -> Result<(View, Origin)> {
    let Request { origin, queries } = Request::announced(day, matches)?;
    // If the input is the example, there is a query for each part.
    let watched = queries.iter().find(|query| query.input.example_part() == Some(day.watched_part));
    let query = watched.unwrap_or(&queries[0]);
    let view = progress::watch("starting", |_| day.open(query, &styles(day, matches)))?;
    Ok((view, origin))
}

/// The view at step 0, for a command that has nothing to show unless it can reach the end.
pub fn open(day: &AnyDay, matches: &ArgMatches) -> Result<(View, Origin)> {
    let (view, origin) = open_at_any_length(day, matches)?;
    let end = view.last_step();
    let limit = view.simulation().step_limit();
    let excess = format!("{} pass its limit of {} steps", grouped(end), grouped(limit));
    let advice = format!("ask for fewer, such as --steps {}", limit.min(FEW_STEPS));
    let refusal = format!("a view takes every step, and {excess} for this input; {advice}");
    ensure!(end <= limit, usage(refusal));
    Ok((view, origin))
}

/// Refuses a window that is too large to print.
pub fn fit_for_text(window: Rect) -> Result<Rect> {
    ensure!(
        window.area() <= MAX_TEXT_CELLS,
        usage(format_args!(
            "the window {window} passes the limit of {} cells for a text frame; choose a smaller \
             one, such as --window=0,0,80,40",
            grouped(MAX_TEXT_CELLS as u64)
        ))
    );
    Ok(window)
}

//! What a day says: the lines of its `--json`, and the way in which it ends.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::process::ExitStatus;

use itertools::Itertools;
use serde::Deserialize;

use crate::text::is_same_answer;

/// The exit code of a day that reports a failure itself.
const FAILED: i32 = 1;

/// The exit code of a Rust program that panicked.
const PANICKED: i32 = 101;

/// One line of a day's `--json`, or a failure that kept the day from printing one.
#[derive(Default, Deserialize)]
pub struct Reply {
    /// `None` in a failure that belongs to no one part.
    pub part: Option<u64>,
    pub steps: Option<u64>,
    /// `None` if the part is unsolved.
    pub answer: Option<String>,
    /// `None` if the part is unsolved.
    pub seconds: Option<f64>,
    pub error: Option<String>,
    /// Further facts about the answer, such as what was assumed to reach it.
    #[serde(default)]
    pub details: BTreeMap<String, String>,

    // Only the `examples` command gives the rest.
    /// The example's number in the day's `EXAMPLES`, from 1.
    pub example: Option<u64>,
    pub text: Option<String>,
    pub options: Option<BTreeMap<String, String>>,
    /// The answer that the day's code states.
    pub expected: Option<String>,
    /// How many parts the day has.
    pub parts: Option<u64>,
}

impl Reply {
    pub fn failed(error: impl Display) -> Self {
        Self { error: Some(format!("{error:#}")), ..Self::default() }
    }

    /// Finds the reply at the end of `line`. Also returns what the day's own `print!`s put before it.
    pub(super) fn find(line: &str) -> Option<(&str, Self)> {
        for (start, _) in line.rmatch_indices("{\"") {
            let (own_prints, json) = line.split_at(start);
            let Ok(mut reply) = serde_json::from_str::<Self>(json) else { continue };
            if reply.part.is_none() || reply.seconds.is_none() {
                continue;
            }
            if reply.answer.is_none() {
                reply.seconds = None;
            }
            return Some((own_prints, reply));
        }
        None
    }

    /// The failure of a day that gave `replies` and then ended with `status`, if it failed in a way
    /// that they do not show.
    pub(super) fn for_ending(status: ExitStatus, replies: &[Self], stderr: &str) -> Option<Self> {
        if status.success() {
            return replies.is_empty().then(|| Self::failed("printed no answer"));
        }
        // A bad example fails the whole command, but its own reply already says so.
        if status.code() == Some(FAILED) && replies.iter().any(Self::is_bad_example) {
            return None;
        }
        Some(Self::failed(cause_of(status, stderr)))
    }

    fn is_bad_example(&self) -> bool {
        match (&self.answer, &self.expected) {
            (Some(answer), Some(expected)) => !is_same_answer(answer, expected),
            _ => self.error.is_some(),
        }
    }
}

/// Why a day failed, in one line: its last panic, or else its last error message.
fn cause_of(status: ExitStatus, stderr: &str) -> String {
    if status.code() == Some(PANICKED)
        && let Some((_, panic)) = stderr.rsplit_once("panicked at ")
    {
        let place_and_message = panic.lines().take(2).join(" ");
        return format!("panicked at {place_and_message}");
    }
    if let Some((_, message)) = stderr.rsplit_once("error: ") {
        return message.lines().next().unwrap_or_default().to_owned();
    }
    format!("crashed ({status})")
}

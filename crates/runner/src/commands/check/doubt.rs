//! The words for a part that is unknown: why, and what would settle it.

use std::path::{self, Path};
use std::time::Duration;

use check::{Case, Choices, Doubt, Ending, Number, Obstacle, Report, TEMP_VARIABLE, Verdict};
use itertools::Itertools;

use super::wording::{self, Wording};

impl Wording<'_> {
    /// What follows "Part 1 is unknown: ".
    pub fn doubt(&self, doubt: &Doubt, part: usize, report: &Report) -> String {
        let noun = self.generator.noun;
        match doubt {
            Doubt::WhichNumber(choices) => self.which_number(choices, part, report),
            Doubt::NotPrinted(choices) => format!(
                "it does not print {} for {}.{}",
                self.options.answer.unwrap_or_default(),
                self.grid_name(choices.source, choices.size),
                self.commands_for(choices, part)
            ),
            Doubt::LabelWithoutNumber => {
                format!(
                    "its output names that part, but gives no number for it.{}",
                    self.without(part)
                )
            }
            Doubt::AnswersInstead(other) => format!(
                "the only answer that it prints is to part {other}. To judge that:\n  {}",
                self.command_for_part(*other)
            ),
            Doubt::NoNumber if self.options.line.is_some() => {
                "there is no whole number on the line that --line gives. Leave that flag out."
                    .into()
            }
            Doubt::NoNumber => format!("it prints no whole number.\n{}", self.ways_in(report)),
            Doubt::IgnoresGrid(_) => self.ignores_grid(report),
            Doubt::Stale(case) => format!(
                "for {} it gives its answer to an earlier {noun}.\n{}\n{}\n{KEPT}",
                self.case_name(case),
                wording::both_answers(case),
                self.ways_in(report)
            ),
            Doubt::Erratic(case) => format!(
                "it fails on {}, but is right when it is run again.\n{}\nLook for what differs from run \
                 to run, such as a race, the order of a hash map, or memory that is not initialised.",
                self.case_name(case),
                wording::both_answers(case)
            ),
            Doubt::Stops { case, passes_input, hazard } => {
                let advice = match hazard {
                    Some(hazard) => format!("{}: {}", hazard.name, hazard.look_for),
                    None => self.advice_for_a_stop(case, *passes_input, report),
                };
                format!("it stops before it answers.\n{}\n{advice}", self.ending_on(case))
            }
            Doubt::Slow(case) => format!(
                "it does not answer in time.\n{}\nLook for a loop that never ends. If it is only \
                 slow, allow more with --timeout {}.",
                self.ending_on(case),
                raised(self.options.timeout)
            ),
            Doubt::NeverEnds(case) => format!(
                "it does not end even on a tiny {noun}.\n{}\nLook for a loop that never ends, \
                 such as one that waits for more input.",
                self.ending_on(case)
            ),
            Doubt::OutOfBudget => {
                format!(
                    "time ran out. To allow more, use --budget {}.",
                    raised(self.options.budget())
                )
            }
            Doubt::TooFewGrids => format!("the day solved too few of its own {noun}s."),
            Doubt::ProjectChanged(path) => project_changed(path, report.runs),
        }
    }

    /// The command that takes `number` for the program's answer to `part`.
    pub fn command_for(&self, number: &Number, part: usize) -> String {
        self.invocation.clone().with("--part", part).with("--answer", number.value).to_paste()
    }

    /// The command that judges `part` alone.
    fn command_for_part(&self, part: usize) -> String {
        self.invocation.clone().without("--answer").with("--part", part).to_paste()
    }

    fn commands_for(&self, choices: &Choices, part: usize) -> String {
        let mut text = String::new();
        for number in &choices.numbers {
            text += &format!(
                "\n  If it is {}\n    {}",
                wording::number(number),
                self.command_for(number, part)
            );
        }
        text
    }

    fn which_number(&self, choices: &Choices, part: usize, report: &Report) -> String {
        let grid = self.grid_name(choices.source, choices.size);
        let mut text = format!("which number is its answer for {grid}?");
        text += &self.commands_for(choices, part);
        let agreeing = report.parts.iter().find(|it| matches!(it.verdict, Verdict::Agrees(_)));
        if let Some(other) = agreeing {
            let command = self.command_for_part(other.question.part);
            text += &format!("\n  If it does not answer part {part}\n    {command}");
        }
        text
    }

    /// How to judge the program without `part`.
    fn without(&self, part: usize) -> String {
        let Some(other) = (1..=self.day.parts.len()).find(|&other| other != part) else {
            return String::new();
        };
        let command = self.command_for_part(other);
        format!("\nTo judge part {other} alone:\n  {command}")
    }

    fn ignores_grid(&self, report: &Report) -> String {
        let mut text =
            format!("no number that it prints depends on the {}.\n", self.generator.noun);
        text += &format!("{}\n{KEPT}", self.ways_in(report));
        text += &format!(
            "\nIf it does read each {}, name its answer with --part N --answer X.",
            self.generator.noun
        );
        text
    }

    fn ending_on(&self, case: &Case) -> String {
        format!("On {}: {}", self.case_name(case), wording::ending(&case.ending))
    }

    fn advice_for_a_stop(&self, case: &Case, passes_input: bool, report: &Report) -> String {
        let Ending::Crashed(crash) = &case.ending else {
            return "Turn off its debug output, or look for a loop that prints without end.".into();
        };
        match &crash.obstacle {
            Some(Obstacle::NotCopied(path)) => format!(
                "It needs {}, which was not copied with its project. To copy that too:\n  {}",
                path.display(),
                self.invocation.clone().and("--copy", path.display()).to_paste()
            ),
            Some(Obstacle::NoRoom) => {
                format!(
                    "It runs in the temporary folder, which is full. Set {TEMP_VARIABLE} to a folder with room."
                )
            }
            Some(Obstacle::NoPrograms) => format!(
                "It runs in the temporary folder, where no program may be started. Set {TEMP_VARIABLE} to another."
            ),
            None if passes_input => format!(
                "It gets through your input, but not this {} of ours. If it asserts your answer, remove that.",
                self.generator.noun
            ),
            None if report.parts.iter().any(|part| is_judged(&part.verdict)) => {
                "It does get its input, so mend that crash first.".into()
            }
            None => {
                let mut text = format!(
                    "If it works when you run it, it may not get its {}.\n",
                    self.generator.noun
                );
                text += &self.ways_in(report);
                if !report.copied.is_empty() {
                    let copied = report.copied.iter().map(|path| path.display()).join(" and ");
                    text += &format!(
                        "\nIt ran in a copy of {copied}. If it needs more, add --copy PATH."
                    );
                }
                text
            }
        }
    }

    /// How a grid reaches the program, and what to do if it looks elsewhere.
    fn ways_in(&self, report: &Report) -> String {
        let noun = self.generator.noun;
        let as_text = self.invocation.clone().with_grid_as_text().to_paste();
        if self.invocation.has_a_grid_as_text() {
            return format!(
                "Your command has one {noun}'s text in it. To pass each {noun} so:\n  {as_text}"
            );
        }

        let mut text = format!(
            "Each {noun} comes on standard input, and as a path in place of an argument '{{}}'."
        );
        match &self.options.file {
            _ if self.options.in_place => text += " With --in-place, no file of yours is replaced.",
            Some(file) => {
                text += &format!("\nIt is also in the copy of {}.", file.display());
                text += " If your program opens another file, name that with --file PATH.";
                if is_outside_the_project(file, report) {
                    text += "\nA path that it builds from your home leads past the copy. Write it out in full, \
                             or make it relative.";
                }
            }
            None => text += "\nIf your program opens a file by name, give that with --file PATH.",
        }
        if cfg!(unix) {
            text += &format!("\nIf it wants the {noun}'s text as its last argument:\n  {as_text}");
        }
        text
    }
}

fn is_judged(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Agrees(_) | Verdict::Fails(_))
}

fn project_changed(path: &Path, runs: usize) -> String {
    let mut text =
        format!("the check was stopped, because your real {} changed.\n", path.display());
    text += "If your program wrote that, it has a path that leads out of the copy, such as one that is \
             built from your home. Make that path relative.\n";
    if runs > 1 {
        text += "The file may now hold a result for one of our grids, so run your program on your own \
                 input again.\n";
    }
    text + "If something else wrote it, run the check again."
}

const KEPT: &str =
    "If it has its input pasted in or compiled in, or keeps a cache, have it read afresh.";

/// Whether `file` was copied alone, and not as part of a folder.
fn is_outside_the_project(file: &Path, report: &Report) -> bool {
    let name = path::absolute(file).unwrap_or_default();
    report.copied.iter().any(|copied| !copied.is_dir() && copied.file_name() == name.file_name())
}

/// The seconds to advise in place of a `limit` that was too short: five times as many, but at least
/// a minute and at most a day.
pub fn raised(limit: Duration) -> u64 {
    (5 * limit.as_secs()).clamp(60, 86_400)
}

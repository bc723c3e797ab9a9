//! `submit`: solves one part, sends its answer to Advent of Code, and records the verdict.
//!
//! A wrong guess locks the player out for minutes. So all that can speak against an answer is
//! checked first, in [`prepare`].

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{ArgMatches, Command, arg, value_parser};

use crate::answers::{Answers, Hint, Source};
use crate::aoc::{self, Aoc, Date, Verdict};
use crate::binary::{Live, Reply};
use crate::inputs::{OWN_INPUT, answers_path};
use crate::row::{Row, Status};
use crate::text::{answer_lines, printable, printable_lines};
use crate::trial::{Trial, failing_example};
use crate::workspace::{self, DayCrate, Workspace};
use crate::{cargo, edits, files, signals};

pub fn command() -> Command {
    Command::new("submit").about("Check a day's examples, and send its answer with aoc-cli").args([
        edits::name_argument(),
        arg!(--part <N> "The part to send [default: the first that is not accepted yet]")
            .value_parser(value_parser!(u64).range(1..=aoc::LAST_PART)),
        arg!(--answer <TEXT> "The letters to send, if the day's answer is a picture of them"),
        arg!(-y --yes "Send without asking"),
    ])
}

/// An answer that is ready to go.
struct Guess {
    date: Date,
    part: u64,
    input: PathBuf,
    /// What the day said.
    reply: Reply,
    /// What is sent: the day's answer, or the letters of its picture.
    text: String,
    is_picture: bool,
}

pub fn run(workspace: &Workspace, options: &ArgMatches) -> Result<()> {
    let day = edits::chosen_day(workspace, options)?;
    // The cause goes into the text, so that not even a closed pipe can pass for a star.
    let (aoc, guess) =
        prepare(day, options).map_err(|error| anyhow!("nothing was sent: {error:#}"))?;

    let reply = aoc.submit(guess.date, guess.part, &guess.text).map_err(|error| {
        anyhow!("{error:#}\nNothing was recorded. {} shows whether it arrived.", guess.date.page())
    })?;
    // From here on, neither a signal nor a closed pipe may lose the verdict.
    signals::ignore_until_exit()?;
    let _ = writeln!(io::stdout(), "\n{}\n", printable_lines(reply.trim()));
    conclude(day, &guess, Verdict::of(&reply))
}

/// Solves the part, and fails unless its answer should be sent.
fn prepare(day: &DayCrate, options: &ArgMatches) -> Result<(Aoc, Guess)> {
    let date = Date::of(&day.name)
        .with_context(|| format!("{} has no date; {}", day.name, aoc::NAME_NEEDS_A_DATE))?;
    let input = day.inputs.join(OWN_INPUT);
    ensure!(input.exists(), aoc::advice_for_missing_input(&day.name));
    let part = match options.get_one("part") {
        Some(&part) => part,
        None => first_open_part(&input)?,
    };
    ensure_open(&Answers::of(&input)?, part)?;

    let reply = solve(day, &input, part)?;
    let answer = reply.answer.as_ref().with_context(|| format!("part {part} is unsolved"))?;
    let is_picture = answer_lines(answer).len() > 1;
    let text = match (is_picture, options.get_one::<String>("answer")) {
        (false, None) => answer.trim().to_owned(),
        (true, Some(letters)) => letters.trim().to_owned(),
        (true, None) => bail!("the answer is a picture; read it, and add `--answer LETTERS`"),
        (false, Some(_)) => bail!("--answer is only for a picture; leave it out"),
    };
    let guess = Guess { date, part, input, reply, text, is_picture };
    aoc::ensure_sendable(&guess.text, date)?;
    guess.ensure_worth_sending()?;

    let aoc = Aoc::find()?;
    if !options.get_flag("yes") {
        confirm(&guess)?;
        // Another `submit` may have got a verdict while the question was open.
        guess.ensure_worth_sending()?;
    }
    Ok((aoc, guess))
}

fn first_open_part(input: &Path) -> Result<u64> {
    let answers = Answers::of(input)?;
    let open = (1..=aoc::LAST_PART).find(|&part| !answers.is_accepted(part));
    open.context("both parts are already accepted")
}

fn ensure_open(answers: &Answers, part: u64) -> Result<()> {
    ensure!(!answers.is_accepted(part), "part {part} is already accepted");
    Ok(())
}

/// Builds the day, and shows how it does on the examples of `part` and then on `input`.
fn solve(day: &DayCrate, input: &Path, part: u64) -> Result<Reply> {
    let build = workspace::build(cargo::command(), &[day], false)?;
    let path = build.binary(&day.package).map_err(|error| anyhow!("{} {error}", day.name))?;
    let live = Live { path, should_stop: &|| false };
    let trial = Trial { day, ask: &|subject, flags| live.ask(subject, flags) };

    check_examples(trial.examples()?, part)?;
    let row = trial.part(input, part);
    row.print()?;
    ensure!(row.status() != Status::Failed, "part {part} failed");
    Ok(row.reply)
}

fn check_examples(mut examples: Vec<Row>, part: u64) -> Result<()> {
    examples.retain(|example| example.is_about(part));
    for example in &examples {
        example.print()?;
    }
    if let Some(example) = failing_example(&examples, part) {
        ensure!(example.status() != Status::Unsolved, "part {part} is unsolved");
        bail!("an example of part {part} fails");
    }
    if !examples.iter().any(|example| example.status() == Status::Right) {
        writeln!(io::stderr(), "warning: no example states an answer for part {part}")?;
    }
    Ok(())
}

fn confirm(guess: &Guess) -> Result<()> {
    let has_terminal = io::stdin().is_terminal();
    ensure!(has_terminal, "there is no terminal to ask in; add --yes to send without asking");

    let Date { year, day } = guess.date;
    let text = printable(&guess.text);
    write!(io::stderr(), "Send {text} for part {} of {year}, day {day}? [y/N] ", guess.part)?;
    let mut response = String::new();
    io::stdin().read_line(&mut response)?;
    let is_yes = ["y", "yes"].contains(&response.trim().to_lowercase().as_str());
    ensure!(is_yes, "you did not say yes");
    Ok(())
}

/// Records the verdict, and fails unless it is a star.
fn conclude(day: &DayCrate, guess: &Guess, verdict: Verdict) -> Result<()> {
    let file = format!("inputs/{}/{}", day.name, files::name_of(&answers_path(&guess.input)));
    let Guess { part, text, .. } = guess;
    let not_recorded = |verdict| format!("{text} was {verdict}, but cannot be recorded in {file}");
    match verdict {
        Verdict::Accepted => {
            let saved = guess.as_accepted().and_then(|answers| answers.save());
            saved.with_context(|| not_recorded("accepted"))?;
            Ok(writeln!(io::stdout(), "Part {part} is accepted, and recorded in {file}.")?)
        }
        Verdict::Rejected(hint) => {
            let saved = guess.as_rejected(hint).and_then(|answers| answers.save());
            saved.with_context(|| not_recorded("rejected"))?;
            bail!("{text} was rejected; it is recorded in {file}, and will not be sent again")
        }
        Verdict::TooSoon => bail!("{text} was not judged; submit it again after the wait"),
        Verdict::WrongLevel if *part < aoc::LAST_PART => bail!(
            "{text} was not judged; if you have this star already, go on with \
             `cargo xtask submit {} --part {}`",
            day.name,
            part + 1
        ),
        Verdict::WrongLevel => {
            bail!(
                "{text} was not judged; part {part} is still locked, or you have its star already"
            )
        }
        Verdict::Unknown => {
            bail!(
                "that reply is not a known one, so nothing was recorded; see {}",
                guess.date.page()
            )
        }
    }
}

impl Guess {
    /// Fails if the answers file speaks against this guess, or could not take its verdict.
    fn ensure_worth_sending(&self) -> Result<()> {
        let answers = Answers::of(&self.input)?;
        ensure_open(&answers, self.part)?;
        if let Some(rejected) = answers.rejection_of(self.part, &self.text) {
            bail!(rejected.reason_against(&self.text));
        }
        let name = files::name_of(&answers_path(&self.input));
        let context = || format!("the verdict could not be recorded in {name}");
        answers.ensure_writable().with_context(context)?;
        self.as_accepted().with_context(context)?;
        self.as_rejected(None).with_context(context)?;
        Ok(())
    }

    /// The input's answers, with this one accepted. A picture is recorded beside its letters, since
    /// the picture is what `run-all` will get from the day.
    fn as_accepted(&self) -> Result<Answers> {
        let mut answers = Answers::of(&self.input)?;
        let letters = self.is_picture.then_some(self.text.as_str());
        answers.put(&self.reply, Source::Accepted, letters)?;
        Ok(answers)
    }

    /// The input's answers, with this one rejected.
    fn as_rejected(&self, hint: Option<Hint>) -> Result<Answers> {
        let mut answers = Answers::of(&self.input)?;
        answers.reject(self.part, &self.text, hint)?;
        Ok(answers)
    }
}

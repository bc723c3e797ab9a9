//! Which input the user means.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use common::{Example, Puzzle, Question};

use super::{Input, stdin};
use crate::output::{counted, note};
use crate::usage::usage;

#[derive(clap::Args, Debug)]
pub struct Source {
    /// A file, or - for standard input [default: piped input, else inputs/NAME/input.txt, else the
    /// example]
    #[arg(index = 1, value_name = "INPUT")]
    path: Option<PathBuf>,

    /// Use the statement's example, or the Nth that `examples` lists
    #[arg(long, value_name = "N", require_equals = true, conflicts_with = "path")]
    example: Option<Option<NonZeroUsize>>,
}

/// What to make of a pipe or a redirected file with nothing in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmptyPipe {
    /// It is the input. A script would take the answer for any other to be its own.
    Refuse,
    /// Look further, as the results will name their input to a person.
    PassOver,
}

impl Source {
    pub fn is_named(&self) -> bool {
        self.example.is_some() || self.path.is_some()
    }

    /// The input for a command whose results do not name it. If the user did not, a note does.
    pub fn read<P: Puzzle>(&self, part: Option<usize>) -> Result<Input> {
        let input = match self.own_input::<P>(EmptyPipe::Refuse)? {
            Some(input) => input,
            None => Input::example::<P>(self.examples::<P>(part)?[0]),
        };
        if !self.is_named() {
            note(format_args!("input: {}", input.origin));
        }
        Ok(input)
    }

    /// The user's own input, or `None` if it comes to the examples.
    pub fn own_input<P: Puzzle>(&self, empty: EmptyPipe) -> Result<Option<Input>> {
        match &self.path {
            Some(path) if path == Path::new("-") => Input::from_stdin().map(Some),
            Some(path) => Input::from_file(path).map(Some),
            None if self.example.is_some() => Ok(None),
            None => match piped(empty)? {
                Some(input) => Ok(Some(input)),
                None => saved::<P>().map(|path| Input::from_file(&path)).transpose(),
            },
        }
    }

    /// The example for `part`, or for each part that has one. There is at least one.
    pub fn examples<P: Puzzle>(&self, part: Option<usize>) -> Result<Vec<Example>> {
        let all = Example::all::<P>();
        let numbered = self.example.flatten().map(|number| {
            all.get(number.get() - 1).copied().ok_or_else(|| {
                let count = counted(all.len() as u64, "example");
                usage(format_args!("there is no example {number}: {} has {count}", P::NAME))
            })
        });
        let listed = match (numbered.transpose()?, part) {
            (Some(example), _) => vec![example],
            (None, Some(part)) => Vec::from_iter(Example::for_part::<P>(part)),
            (None, None) => (1..=P::PARTS.len()).filter_map(Example::for_part::<P>).collect(),
        };
        // The user may ask an example for a part that the statement does not.
        Ok(match (part, listed.first()) {
            (Some(part), Some(example)) if example.question.part == part => listed,
            (None, Some(_)) => listed,
            (part, example) => {
                let mut example = *example.unwrap_or(&all[0]);
                (example.question, example.stated) = (Question::part(part.unwrap_or(1)), None);
                vec![example]
            }
        })
    }
}

fn piped(empty: EmptyPipe) -> Result<Option<Input>> {
    if !stdin::is_redirected() {
        return Ok(None);
    }
    stdin::await_first_byte();
    let input = Input::from_stdin()?;
    ensure!(
        !input.bytes.is_empty() || empty == EmptyPipe::PassOver,
        "standard input is empty; to use another input, name its file or add --example"
    );
    Ok(Some(input).filter(|input| !input.bytes.is_empty()))
}

/// `inputs/NAME/input.txt`, from the current folder upward.
fn saved<P: Puzzle>() -> Option<PathBuf> {
    let own = Path::new("inputs").join(P::NAME).join("input.txt");
    let here = std::env::current_dir().unwrap_or_default();
    let path = here.ancestors().map(|folder| folder.join(&own)).find(|path| path.exists())?;
    Some(path.strip_prefix(&here).unwrap_or(&path).to_owned())
}

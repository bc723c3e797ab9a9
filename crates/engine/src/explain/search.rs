//! Tries a day's mistakes on several cores, with the same result as on one.
//!
//! The rule is that mistakes are tried in order, until those before have used up the [`BUDGET`].
//! Threads take the next mistake from one queue, so they may start a few that the rule leaves out,
//! since they cannot know yet what the unfinished ones will cost. Those are dropped afterwards.
//!
//! A day may hold an `Rc`, so each thread loads the puzzle for itself.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::{panic, thread};

use anyhow::Result;
use common::{Inquiry, Progress, Question, Suspect};

use super::{Comparison, NamedMistake};
use crate::number::whole_number;
use crate::{AnyDay, Loaded, Query};

/// The work after which no more mistakes are started, in the units of [`Inquiry::spend`].
const BUDGET: u64 = 600_000_000;

/// Each thread has its own copy of the puzzle, so there are only as many threads as the input fits
/// into this many bytes.
const BYTES_FOR_ALL_THREADS: usize = 4 << 20;

/// As much as a main thread has, so that a recursive day goes as deep on any thread.
const STACK_SIZE: usize = 8 << 20;

/// A search for the mistakes that give the user's answer to one question.
pub struct Search<'a> {
    day: &'a AnyDay,
    query: &'a Query,
    question: Question,
    given: &'a str,
    progress: &'a Progress,
    /// The index of the first suspect that no thread has taken.
    next: AtomicUsize,
    /// The work of the trials that have ended.
    work_done: AtomicU64,
}

/// The result of a [`Search`].
#[derive(Debug, Default, PartialEq)]
pub struct Findings {
    /// The mistakes that give the answer, likeliest first.
    pub mistakes: Vec<NamedMistake>,
    pub were_any_tried: bool,
    pub were_any_skipped: bool,
}

/// What came of trying one suspect.
struct Trial {
    /// The suspect's place in the day's list.
    index: usize,
    gives_the_answer: bool,
    work: u64,
    was_cut_short: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        day: &'a AnyDay,
        query: &'a Query,
        question: Question,
        given: &'a str,
        progress: &'a Progress,
    ) -> Self {
        let next = AtomicUsize::new(0);
        let work_done = AtomicU64::new(0);
        Self { day, query, question, given, progress, next, work_done }
    }

    /// How many threads suit this machine and this input. In a browser, that is one.
    pub fn threads(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let copies = BYTES_FOR_ALL_THREADS / self.query.input.bytes.len().max(1);
        copies.clamp(1, cores)
    }

    /// Searches on `threads` threads, of which this is one. `puzzle` is what the query loads.
    pub fn run(&self, puzzle: &Loaded, threads: usize) -> Result<Findings> {
        let suspects = puzzle.suspects(self.question);
        let mut trials = thread::scope(|scope| -> Result<Vec<Trial>> {
            let mut others = Vec::new();
            for _ in 1..threads.min(suspects.len()) {
                let builder = thread::Builder::new().stack_size(STACK_SIZE);
                // If the system refuses a thread, the rest take its share.
                others.extend(builder.spawn_scoped(scope, || self.load_and_take_turns()));
            }
            let mut trials = self.take_turns(&suspects);
            for other in others {
                let theirs = other.join().unwrap_or_else(|payload| panic::resume_unwind(payload));
                trials.extend(theirs?);
            }
            Ok(trials)
        })?;
        trials.sort_by_key(|trial| trial.index);
        Ok(findings(&suspects, &trials))
    }

    fn load_and_take_turns(&self) -> Result<Vec<Trial>> {
        let puzzle = self.day.load(self.query)?;
        Ok(self.take_turns(&puzzle.suspects(self.question)))
    }

    /// Tries suspects from the queue, until it is empty or the budget is known to be used up.
    fn take_turns(&self, suspects: &[Suspect]) -> Vec<Trial> {
        let mut trials = Vec::new();
        while self.work_done.load(SeqCst) < BUDGET {
            let index = self.next.fetch_add(1, SeqCst);
            let Some(suspect) = suspects.get(index) else { break };
            self.progress.report(index as u64, suspects.len() as u64);
            let trial = self.try_suspect(index, suspect);
            self.work_done.fetch_add(trial.work, SeqCst);
            trials.push(trial);
        }
        trials
    }

    fn try_suspect(&self, index: usize, suspect: &Suspect) -> Trial {
        let number = whole_number(self.given).and_then(|number| u64::try_from(number).ok());
        let inquiry = Inquiry::new(number);
        let gives_the_answer = match suspect.answer_for(&inquiry) {
            Some(answer) => Comparison::of(self.given, &answer) == Comparison::Right,
            None => false,
        };
        let work = inquiry.work_done();
        Trial { index, gives_the_answer, work, was_cut_short: inquiry.was_cut_short() }
    }
}

/// What one thread would have found. `trials` are those of the first so many `suspects`, in order.
fn findings(suspects: &[Suspect], trials: &[Trial]) -> Findings {
    let mut findings = Findings::default();
    let mut work_done = 0;
    for (index, suspect) in suspects.iter().enumerate() {
        if work_done >= BUDGET {
            findings.were_any_skipped = true;
            break;
        }
        let trial = &trials[index];
        work_done += trial.work;
        findings.were_any_tried |= !trial.was_cut_short;
        findings.were_any_skipped |= trial.was_cut_short;
        if trial.gives_the_answer {
            let name = suspect.name.clone();
            findings.mistakes.push(NamedMistake { name, look_for: suspect.look_for.clone() });
        }
    }
    findings
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use common::{Answer, Mistake, Puzzle, Variants};

    use super::*;
    use crate::{Input, adapter};

    /// A day with one listed mistake and 40 generated ones. Each of those costs the work that the
    /// input names, and the even ones give 0.
    struct Costly {
        work: Rc<u64>,
    }

    impl Puzzle for Costly {
        const NAME: &str = "costly";
        const EXAMPLE: &[u8] = b"1";
        const MISTAKES: &[Mistake<Self>] =
            &[Mistake::new("listed", "", |_, _| Some(Answer::new(0)))];

        fn parse(text: &str) -> Result<Self> {
            Ok(Self { work: Rc::new(text.trim().parse()?) })
        }

        fn suspects(&self, _: Question) -> Vec<Suspect<'_>> {
            let mut variants = Variants::of(0);
            for number in 1..=40 {
                *variants.add(number.to_string(), "") = number;
            }
            variants.interpreted_by(|number, inquiry| {
                inquiry.spend(*self.work)?;
                thread::yield_now();
                Some(number % 2)
            })
        }
    }

    fn search(work: u64, threads: usize) -> Findings {
        let day = adapter::day::<Costly>();
        let query = Query::new(Input::new("input", work.to_string()));
        let progress = Progress::default();
        let search = Search::new(&day, &query, Question::part(1), "0", &progress);
        search.run(&day.load(&query).unwrap(), threads).unwrap()
    }

    fn names(findings: &Findings) -> Vec<&str> {
        findings.mistakes.iter().map(|mistake| mistake.name.as_str()).collect()
    }

    #[test]
    fn listed_and_generated_mistakes_are_both_tried() {
        let findings = search(1, 1);
        assert_eq!(names(&findings)[..3], ["listed", "2", "4"]);
        assert_eq!(findings.mistakes.len(), 21);
        assert!(!findings.were_any_skipped);
    }

    #[test]
    fn the_search_ends_with_the_budget() {
        let findings = search(BUDGET / 5, 1);
        assert_eq!(names(&findings), ["listed", "2", "4"]);
        assert!(findings.were_any_skipped);
    }

    #[test]
    fn any_number_of_threads_finds_the_same() {
        for work in [1, BUDGET / 30, BUDGET / 5, u64::MAX] {
            for threads in [2, 3, 16] {
                assert_eq!(search(work, threads), search(work, 1), "{threads} threads");
            }
        }
    }
}

//! Names the mistake behind a wrong answer, or the hazard behind a crash or a hang.

use std::rc::Rc;

use anyhow::Result;
use common::{Inquiry, Question, Suspect};
use engine::Loaded;
use itertools::Itertools;

use crate::judge::Judge;
use crate::tester::Tester;
use crate::{Trial, grids};

/// How many grids are searched for one on which the remaining mistakes differ.
const SEARCHED: usize = 40;
/// A mistake must give the program's wrong answer on this many grids, if so many can be found.
const CONFIRMATIONS: usize = 6;

/// The name of each mistake, and what to look for.
type Mistakes = Vec<(String, String)>;

/// The mistakes in `part` that give each of these answers. Only those that fit one grid are worked
/// out for the next, so the most telling grid should be first.
pub fn sift(tester: &Tester, part: usize, answers: &[(&Trial, i128)]) -> Result<Mistakes> {
    let (question, mut left) = (tester.questions[part - 1], None::<Mistakes>);
    for &(trial, answer) in answers {
        let (wanted, number) = (Some(answer.to_string()), answer.try_into().ok());
        left = tester.oracle.ask(None, &trial.grid, move |day| {
            let fits = |it: &Suspect| it.answer_for(&Inquiry::new(number)) == wanted;
            Ok(among(&day, question, left).filter(fits).map(|it| (it.name, it.look_for)).collect())
        })?;
        if left.as_ref().is_none_or(Vec::is_empty) {
            break;
        }
    }
    Ok(left.unwrap_or_default())
}

/// The day's suspects that are `left`, or all of them if none has been ruled out yet.
fn among(day: &Loaded, it: Question, left: Option<Mistakes>) -> impl Iterator<Item = Suspect<'_>> {
    let is_left = move |name: &str| left.as_ref().is_none_or(|all| all.iter().any(|x| x.0 == name));
    day.suspects(it).into_iter().filter(move |suspect| is_left(&suspect.name))
}

/// The mistakes that fit all of `trials`. A wrong answer at the real size rules out the most.
pub fn fitting(judge: &Judge, part: usize, trials: &[Rc<Trial>]) -> Result<Mistakes> {
    let trials = trials.iter().sorted_by_key(|it| (it.is_right(part), !judge.is_real_size(it)));
    let answers = trials.filter_map(|it| Some((&**it, it.value(part)?))).collect_vec();
    sift(&judge.tester, part, &answers)
}

/// Sets `left` to the mistakes that fit every run, and makes more runs to confirm them and to tell
/// them apart. They fit every run so far even if this stops early.
pub fn mistakes(judge: &mut Judge, part: usize, left: &mut Mistakes) -> Result<()> {
    *left = fitting(judge, part, &judge.counted().cloned().collect_vec())?;
    let (size, question) = (judge.tester.size, judge.tester.questions[part - 1]);
    let small = grids::small(size, 0).take(if judge.takes_any_size() { SEARCHED } else { 0 });
    for source in small.interleave(grids::real(size)).take(SEARCHED) {
        let is_confirmed = judge.counted().filter(|it| !it.is_right(part)).count() >= CONFIRMATIONS;
        if left.len() <= usize::from(is_confirmed) {
            break;
        }
        let Some(grid) = judge.tester.oracle.grid(source)? else { continue };
        let asked = Some(left.clone());
        let answers = judge.tester.oracle.ask(None, &grid, move |day| {
            Ok(among(&day, question, asked).map(|it| it.answer()).collect_vec())
        })?;
        if let Some(answers) = answers
            && !(is_confirmed && answers.iter().all_equal())
            && let Some(yours) = judge.try_grid(source, &grid)?.and_then(|it| it.value(part))
        {
            let mut answers = answers.into_iter();
            left.retain(|_| answers.next() == Some(Some(yours.to_string())));
        }
    }
    Ok(())
}

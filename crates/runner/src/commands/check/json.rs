//! What `check` tells a script: one object for each part that was judged.

use itertools::Itertools;
use serde_json::json;

use super::diagnose::Diagnosis;
use super::judge::Judge;
use super::report;
use super::search::Verdict;

pub fn objects(judge: &Judge, verdict: &Verdict, diagnosis: Option<&Diagnosis>) -> String {
    let object = |question: &common::Question| {
        let part = question.part;
        let (word, reason, shown) = match verdict {
            Verdict::Agrees { .. } => ("agrees", None, judge.trials.first().map(|it| &**it)),
            Verdict::Unknown(doubt) => ("unknown", Some(report::doubt(judge, doubt)), None),
            Verdict::Fails(failure) => match report::first_failure(judge, &failure.trial, part) {
                Some(trial) => {
                    let smallest = diagnosis.filter(|_| part == failure.part);
                    let shown = smallest.map_or(trial, |diagnosis| &diagnosis.smallest);
                    ("fails", Some(report::failure(judge, failure)), Some(shown))
                }
                None => ("agrees", None, Some(&*failure.trial)),
            },
        };
        let yours = shown.and_then(|trial| judge.answer(trial, part));
        let mistakes = diagnosis.and_then(|diagnosis| diagnosis.mistakes.get(&part));
        json!({
            "puzzle": judge.oracle.name,
            "part": part,
            "steps": question.steps,
            "verdict": word,
            "reason": reason,
            "runs": judge.trials.len(),
            "grid": shown.filter(|_| word == "fails").map(|trial| trial.board.to_string()),
            "right": shown.map(|trial| trial.right[&part].value.to_string()),
            "yours": yours.map(|number| number.value.to_string()),
            "line": yours.map(|number| number.line_number),
            "mistakes": hints(mistakes.map_or(&[], Vec::as_slice)),
        })
    };
    judge.questions.iter().map(object).join("\n")
}

fn hints(mistakes: &[common::Hint]) -> serde_json::Value {
    mistakes.iter().map(|hint| json!({ "name": hint.name, "look_for": hint.look_for })).collect()
}

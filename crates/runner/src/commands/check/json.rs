//! The report for a script: one object for each part that the program answers or should.

use check::{Report, Verdict};
use engine::AnyDay;
use serde_json::{Value, json};

use super::text;

pub fn objects(day: &AnyDay, report: &Report) -> String {
    let mut objects = String::new();
    for (question, verdict) in &report.parts {
        let (part, failure) = (question.part, verdict.failure());
        let (word, reason, shown) = match verdict {
            Verdict::Agrees(first) => ("agrees", None, Some(first)),
            Verdict::Fails(it) => ("fails", Some(text::failure(it)), Some(&it.smallest)),
            Verdict::Unknown(reason) => ("unknown", Some(reason.clone()), None),
            Verdict::Absent => continue,
        };
        let yours = shown.and_then(|trial| trial.yours.get(&part));
        let causes = failure.into_iter().flat_map(|failure| &failure.causes);
        let object = json!({
            "puzzle": day.name,
            "part": part,
            "steps": question.steps,
            "verdict": word,
            "reason": reason,
            "runs": report.runs,
            "grid": failure.map(|it| it.smallest.grid.to_string()),
            "right": shown.map(|trial| &trial.right[&part].value),
            "yours": yours.map(|number| number.value.to_string()),
            "line": yours.map(|number| number.line),
            "mistakes": Value::from_iter(causes.map(|it| json!({ "name": it.0, "look_for": it.1 }))),
        });
        objects += &format!("{object}\n");
    }
    objects
}

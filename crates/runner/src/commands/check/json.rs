//! The report for a script: one object for each part that the program answers or should.

use check::{Cause, Doubt, Failure, PartReport, Report, Verdict};
use serde_json::{Value, json};

use super::wording::Wording;

impl Wording<'_> {
    pub fn json_lines(&self, report: &Report) -> String {
        let objects = report.parts.iter().filter_map(|part| self.object(part, report));
        objects.map(|object| format!("{object}\n")).collect()
    }

    fn object(
        &self,
        PartReport { question, verdict }: &PartReport,
        report: &Report,
    ) -> Option<Value> {
        let part = question.part;
        let (word, reason, case) = match verdict {
            Verdict::Agrees(agreement) => ("agrees", None, Some(&agreement.first)),
            Verdict::Fails(failure) => {
                let reason = self.failure(&format!("Part {part} fails"), failure, report);
                ("fails", Some(reason), Some(failure.simplest()))
            }
            Verdict::Unknown(doubt) => ("unknown", Some(self.doubt(doubt, part, report)), None),
            Verdict::Absent => return None,
        };
        let failure = verdict.failure();
        let right = case.and_then(|case| case.right.as_ref());
        let yours = case.and_then(|case| case.yours.as_ref());
        Some(json!({
            "puzzle": self.day.name,
            "part": part,
            "steps": question.steps,
            "verdict": word,
            "reason": reason,
            "runs": report.runs,
            "grid": failure.map(|failure| failure.simplest().grid.to_string()),
            "may_be_fixed_size": failure.map(|failure| failure.diagnosis.may_be_fixed_size),
            "right": right.map(|answer| &answer.value),
            "yours": yours.map(|number| number.value.to_string()),
            "line": yours.map(|number| number.line.number),
            "mistakes": failure.map(mistakes).unwrap_or_default(),
            "condition": failure.and_then(|failure| self.condition_of(failure)),
            "candidates": self.candidates(verdict, part),
        }))
    }

    fn condition_of(&self, failure: &Failure) -> Option<String> {
        let condition = failure.diagnosis.condition.as_ref()?;
        Some(self.condition(condition, failure.simplest()))
    }

    fn candidates(&self, verdict: &Verdict, part: usize) -> Vec<Value> {
        let mut candidates = Vec::new();
        if let Verdict::Unknown(
            Doubt::WhichNumber(choices) | Doubt::NotPrinted(choices) | Doubt::IgnoresGrid(choices),
        ) = verdict
        {
            for number in &choices.numbers {
                candidates.push(json!({
                    "answer": number.value.to_string(),
                    "line": number.line.number,
                    "text": number.line.text,
                    "command": self.command_for(number, part),
                }));
            }
        }
        candidates
    }
}

fn mistakes(failure: &Failure) -> Vec<Value> {
    let object = |name: &str, look_for: &str, is_one_of_several: bool| json!({ "name": name, "look_for": look_for, "one_of_several": is_one_of_several });
    match &failure.diagnosis.cause {
        None => Vec::new(),
        Some(Cause::Hazard(hazard)) => vec![object(hazard.name, hazard.look_for, false)],
        Some(Cause::Mistakes { mistakes, .. }) => {
            mistakes.iter().map(|it| object(&it.name, &it.look_for, false)).collect()
        }
        Some(Cause::OneOfSeveral { mistakes, .. }) => {
            mistakes.iter().map(|it| object(&it.name, &it.look_for, true)).collect()
        }
    }
}

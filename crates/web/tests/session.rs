//! Requests as the page makes them, on a toy day with features that the real days lack. The tests in
//! `browser` cover the rest.

use std::cell::Cell;

use anyhow::Result;
use common::{
    Answer, Example, Look, Part, Point, Progress, Puzzle, Question, Rect, Setting, Simulation,
};
use serde_json::{Value, json};
use web::{Day, Session};

/// Counts down from its input, by a stride that is a setting.
#[derive(Clone)]
struct Countdown {
    left: u64,
    stride: u64,
}

impl Puzzle for Countdown {
    const NAME: &str = "countdown";
    const ABOUT: &str = "";
    const EXAMPLE: &[u8] = b"10";
    const PARTS: &[Part] = &[Part::counting("left").after(3), Part::counting("left at the end")];
    const EXAMPLES: &[Example] = &[
        Example::part(1).after(2),
        Example::part(1).after(5),
        Example::part(2).on(b"8").with(&[("stride", "4")]),
    ];
    const SETTINGS: &[Setting<Self>] = &[Setting::<Self>::new("stride", "", |countdown, text| {
        countdown.stride = text.parse()?;
        Ok(())
    })];

    fn parse(text: &str) -> Result<Self> {
        Ok(Self { left: text.parse()?, stride: 1 })
    }

    fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
        Ok(Some(Answer::new(Self::run(self, question)?.left)))
    }
}

impl Simulation for Countdown {
    type Puzzle = Self;

    fn start(countdown: &Self, _part: usize) -> Result<Self> {
        Ok(countdown.clone())
    }

    fn step(&mut self) {
        self.left -= self.stride;
    }

    fn is_over(&self) -> bool {
        self.left == 0
    }

    fn answer(&self) -> impl std::fmt::Display {
        self.left
    }

    fn bounds(&self) -> Rect {
        Rect::cell(Point::ORIGIN)
    }

    fn look(&self, _: Point) -> Option<Look> {
        Some(Look::BLANK)
    }
}

/// A session whose clock gains a millisecond each time that it is read.
fn session() -> Session {
    thread_local!(static TIME: Cell<f64> = const { Cell::new(0.0) });
    Day::<Countdown>::new().with_views::<Countdown>().run();
    Session::new(|| TIME.replace(TIME.get() + 1.0))
}

fn ask(session: &mut Session, request: Value) -> Value {
    let (mut reply, _) = session.serve(&request.to_string(), b"60");
    assert_eq!(reply["error"], Value::Null);
    reply["ok"].take()
}

fn query(part: usize, steps: &str, stride: u64) -> Value {
    let settings = json!({ "stride": stride.to_string() });
    json!({ "day": "countdown", "name": "", "part": part, "steps": steps, "settings": settings })
}

fn opened(part: usize, steps: &str, stride: u64) -> Session {
    let mut session = session();
    assert_eq!(ask(&mut session, json!({ "open": query(part, steps, stride) })), Value::Null);
    session
}

/// Sends the same request until the step is reached and the scout is done.
fn statuses(session: &mut Session, step: Option<u64>) -> Vec<Value> {
    let frame = json!({
        "camera": { "size": [100, 100], "density": 1, "moves": [] },
        "step": step, "budget": 5, "mayScout": true, "drawsOnTheWay": false,
    });
    let mut statuses = Vec::new();
    loop {
        let status = ask(session, json!({ "frame": frame }));
        let is_last = status["step"] == status["target"] && status["isScouting"] == false;
        statuses.push(status);
        if is_last {
            return statuses;
        }
    }
}

#[test]
fn examples_that_share_an_input_are_offered_once() {
    let days = ask(&mut session(), json!({ "catalogue": {} }));
    let expected = json!([
        { "text": "10", "settings": {}, "steps": ["2", ""] },
        { "text": "8", "settings": { "stride": "4" }, "steps": ["", ""] },
    ]);
    assert_eq!(days[0]["examples"], expected);
}

#[test]
fn an_answer_has_its_step_count_in_the_form_that_the_catalogue_has() {
    let answer = ask(&mut session(), json!({ "solve": query(1, "1e3", 0) }));
    assert_eq!(answer["steps"], "1,000");
}

#[test]
fn a_held_camera_does_not_fit_itself_to_the_world() {
    let mut session = opened(1, "", 1);
    let pose = json!({ "mode": "fit", "centre": [40.0, 40.0], "scale": 2.0 });
    for is_held in [true, false] {
        let camera = json!({
            "size": [100, 100], "density": 1, "pose": pose, "isHeld": is_held, "moves": [],
        });
        let frame = json!({
            "camera": camera, "step": 0, "budget": 5, "mayScout": false, "drawsOnTheWay": false,
        });
        let status = ask(&mut session, json!({ "frame": frame }));
        assert_eq!(status["pose"] == pose, is_held);
    }
}

#[test]
fn a_long_way_takes_several_requests_and_only_the_last_is_drawn() {
    let statuses = statuses(&mut opened(2, "", 1), None);
    let (last, earlier) = statuses.split_last().unwrap();
    assert!(!earlier.is_empty() && earlier.iter().all(|status| status["picture"].is_null()));
    assert!(last["picture"].is_object() && last["step"] == 60 && last["answer"] == "0");
}

#[test]
fn the_length_of_a_run_is_found_without_going_there() {
    let last = statuses(&mut opened(2, "", 2), Some(1)).pop().unwrap();
    assert_eq!((&last["step"], &last["length"]), (&json!(1), &json!(30)));
}

#[test]
fn the_search_for_the_end_of_an_endless_run_is_given_up() {
    let last = statuses(&mut opened(2, "", 0), Some(0)).pop().unwrap();
    assert!((1..10_000).contains(&last["length"].as_u64().unwrap()));
}

#[test]
fn a_question_past_the_limit_opens_at_the_start_and_has_no_gif() {
    let mut session = opened(1, "1e18", 0);
    let last = statuses(&mut session, None).pop().unwrap();
    assert!(last["step"] == 0 && last["isCutShort"] == true && last["length"] == last["limit"]);
    let (refusal, _) = session.serve(&json!({ "gif": query(1, "1e18", 0) }).to_string(), b"60");
    assert!(refusal["error"]["message"].as_str().unwrap().contains("100,000,000"));
}

//! Long runs: skipping cycles, and the limit on steps.

use common::prelude::*;

const TRILLION: u64 = 1_000_000_000_000;

/// A walker on a lasso: it goes along a tail, and then round and round a loop, and scores each
/// place that it comes to.
#[derive(Clone)]
struct Walker {
    scores: Vec<i64>,
    tail: usize,
    place: usize,
    total: i64,
    /// The run is over on coming to this place.
    exit: Option<usize>,
    key: fn(&Self) -> i64,
    answer: fn(&Self) -> String,
}

impl Walker {
    fn new(scores: Vec<i64>, tail: usize) -> Self {
        let key = |walker: &Self| walker.place as i64;
        let answer = |walker: &Self| walker.total.to_string();
        Self { scores, tail, place: 0, total: 0, exit: None, key, answer }
    }

    fn random(rng: &mut Rng) -> Self {
        let tail = rng.within(0..=150);
        let places = tail + rng.within(1..=150);
        Self::new((0..places).map(|_| rng.below(20) as i64 - 10).collect(), tail)
    }

    fn after(&self, steps: u64) -> Result<String> {
        let answer = Question::part(1).after(steps).ask(self, &Progress::default())?;
        Ok(answer.context("unsolved")?.value)
    }

    fn after_each_of(&self, steps: u64) -> String {
        let run = Run::run(self, Question::part(1).after(steps)).unwrap();
        run.answer().to_string()
    }
}

impl Puzzle for Walker {
    const NAME: &str = "walker";
    const EXAMPLE: &[u8] = b"";
    const PARTS: &[Part] = &[Part::counting("total"), Part::counting("rest").after(TRILLION)];

    fn parse(_: &str) -> Result<Self> {
        bail!("the tests make their own")
    }

    fn part_1(&self) -> Result<impl Display> {
        Self::simulated()
    }

    fn part_2(&self) -> Result<impl Display> {
        Ok(Run::last_number(self, 2)? % 1_000_000_007)
    }
}

impl Rules for Walker {
    const STEP_LIMIT: u64 = 10_000_000;

    fn step(&mut self, _: Moment) -> bool {
        self.place += 1;
        if self.place == self.scores.len() {
            self.place = self.tail;
        }
        self.total += self.scores[self.place];
        self.exit != Some(self.place)
    }

    fn answer(&self, _: Moment) -> impl Display {
        (self.answer)(self)
    }

    fn key(&self, _: Moment) -> impl PartialEq {
        (self.key)(self)
    }

    fn bounds(&self) -> Rect {
        Rect::cell(Point::ORIGIN)
    }

    fn look(&self, _: Point) -> Option<Look> {
        None
    }
}

/// Counts its steps for ever, and has no key.
#[derive(Clone)]
struct Clock;

impl Puzzle for Clock {
    const NAME: &str = "clock";
    const EXAMPLE: &[u8] = b"";

    fn parse(_: &str) -> Result<Self> {
        Ok(Self)
    }

    fn part_1(&self) -> Result<impl Display> {
        Self::simulated()
    }
}

impl Rules for Clock {
    const STEP_LIMIT: u64 = 1000;

    fn step(&mut self, _: Moment) -> bool {
        true
    }

    fn answer(&self, now: Moment) -> impl Display {
        now.step
    }

    fn bounds(&self) -> Rect {
        Rect::cell(Point::ORIGIN)
    }

    fn look(&self, _: Point) -> Option<Look> {
        None
    }
}

#[test]
fn skipping_gives_what_every_step_gives() {
    let mut rng = Rng::new(1);
    for _ in 0..1000 {
        let mut walker = Walker::random(&mut rng);
        if rng.percent(30) {
            walker.answer = |walker| format!("at\n{}", walker.place);
        }
        if rng.percent(10) {
            walker.exit = Some(rng.within(0..=300));
        }
        let steps = 9000 + rng.below(5000);
        assert_eq!(walker.after(steps).unwrap(), walker.after_each_of(steps), "{steps}");
    }
}

#[test]
fn an_answer_that_grows_is_carried_through_a_trillion_steps() {
    // After the 50 of the tail, each round of the loop scores 1 + 2 + 4.
    let walker = Walker::new(vec![0, 50, 1, 2, 4], 2);
    assert_eq!(walker.after(3 * TRILLION + 3).unwrap(), (50 + 7 * TRILLION + 1 + 2).to_string());
}

#[test]
fn a_key_that_repeats_before_the_state_does_gives_no_wrong_answer() {
    let mut rng = Rng::new(2);
    for _ in 0..200 {
        let walker = Walker { key: |walker| walker.place as i64 % 7, ..Walker::random(&mut rng) };
        assert_eq!(walker.after(20_000).unwrap(), walker.after_each_of(20_000));
    }
}

#[test]
fn an_answer_that_grows_unevenly_is_stepped_to_or_refused() {
    let answer = |walker: &Walker| walker.total.pow(2).to_string();
    let walker = Walker { answer, ..Walker::new(vec![1], 0) };
    assert_eq!(walker.after(500_000).unwrap(), "250000000000");
    let error = walker.after(TRILLION).unwrap_err().to_string();
    assert!(error.contains("from `Run::last_number(self, 1)?`"), "{error}");
}

#[test]
fn a_short_run_takes_every_step() {
    let answer = |walker: &Walker| walker.total.min(9000).to_string();
    let walker = Walker { answer, ..Walker::new(vec![1], 0) };
    assert_eq!(walker.after(10_000).unwrap(), "9000");
}

#[test]
fn an_answer_says_what_skipping_assumed() {
    let details = |walker: Walker| {
        let answer = Question::part(1).after(TRILLION).ask(&walker, &Progress::default());
        answer.unwrap().unwrap().details
    };
    let length = ("cycle length", "2".to_owned());
    let growth = ("growth assumed for each cycle", "7".to_owned());
    assert_eq!(details(Walker::new(vec![3, 4], 0)), [length.clone(), growth]);
    assert_eq!(details(Walker::new(vec![3, -3], 0)), [length]);
}

#[test]
fn a_part_can_compute_with_a_number_that_skipping_gave() {
    let walker = Walker::new(vec![3], 0);
    assert_eq!(walker.part_2().unwrap().to_string(), (3 * TRILLION % 1_000_000_007).to_string());

    let walker = Walker { answer: |_| "abc".into(), ..walker };
    let error = Run::last_number(&walker, 2).unwrap_err().to_string();
    assert!(error.ends_with("needs a whole number, not \"abc\""), "{error}");
}

#[test]
fn a_key_that_never_repeats_is_given_up() {
    let walker = Walker { key: |walker| walker.total, ..Walker::new(vec![1], 0) };
    assert_eq!(walker.after(500_000).unwrap(), "500000");
    let error = walker.after(TRILLION).unwrap_err().to_string();
    assert!(error.contains("was found in 100,000 steps"), "{error}");
}

#[test]
fn a_run_loops_unless_it_ends() {
    let mut rng = Rng::new(3);
    for _ in 0..200 {
        let exit = rng.within(1..=300);
        let walker = Walker { exit: Some(exit), ..Walker::random(&mut rng) };
        assert_eq!(Run::loops(&walker, 1).unwrap(), exit >= walker.scores.len());
    }
    assert!(Run::loops(&Clock, 1).unwrap_err().to_string().contains("needs `Rules::key`"));
}

#[test]
fn a_run_that_ends_is_no_loop_even_if_its_key_repeats_on_the_way() {
    // A path that crosses itself, as a guard's does, with a key that lacks the heading.
    let key = |walker: &Walker| walker.place.abs_diff(10) as i64 % 500;
    for exit in [25, 300, 999] {
        let walker = Walker { key, exit: Some(exit), ..Walker::new(vec![0; 1000], 0) };
        assert!(!Run::loops(&walker, 1).unwrap(), "{exit}");
    }
}

#[test]
fn a_loop_is_not_judged_by_a_key_that_repeats_only_by_chance() {
    let key = |walker: &Walker| Rng::new(walker.total as u64).below(5) as i64;
    let walker = Walker { key, ..Walker::new(vec![1], 0) };
    let error = Run::loops(&walker, 1).unwrap_err().to_string();
    assert!(error.contains("not in a steady cycle"), "{error}");
}

#[test]
fn a_run_without_a_key_reports_progress_and_has_a_limit() {
    let progress = Progress::default();
    let ask = |question: Question| question.ask(&Clock, &progress);
    assert_eq!(ask(Question::part(1).after(1000)).unwrap(), Some(Answer::new(1000)));
    assert_eq!(progress.share(), Some(1.0));

    let too_many = ask(Question::part(1).after(1001)).unwrap_err().to_string();
    assert!(too_many.starts_with("1,001 steps pass the limit of 1,000"), "{too_many}");
    let endless = ask(Question::part(1)).unwrap_err().to_string();
    assert!(endless.starts_with("the run has not ended after 1,000 steps"), "{endless}");
}

//! Which of a day's methods answers a part, and that a part which nobody wrote has no answer.

use common::prelude::*;

/// Declares a day whose rules add 1 a step in part 1, and 10 in part 2, for five steps.
macro_rules! day {
    ($($items:tt)*) => {
        #[derive(Clone)]
        struct Day(u64);

        impl Puzzle for Day {
            const NAME: &str = "day";
            const EXAMPLE: &[u8] = b"100";

            fn parse(text: &str) -> Result<Self> {
                Ok(Self(text.parse()?))
            }

            $($items)*
        }

        impl Rules for Day {
            fn step(&mut self, now: Moment) -> bool {
                self.0 += if now.part == 1 { 1 } else { 10 };
                now.step < 5
            }

            fn answer(&self, _: Moment) -> impl Display {
                self.0
            }

            fn bounds(&self) -> Rect {
                Rect::cell(Point::ORIGIN)
            }

            fn look(&self, _: Point) -> Option<Look> {
                None
            }
        }
    };
}

/// The answer on the example, or `unsolved`, or the error.
fn outcome<P: Puzzle>(question: Question) -> String {
    let puzzle = P::from_bytes(P::EXAMPLE).unwrap();
    match question.ask(&puzzle, &Progress::default()) {
        Ok(Some(answer)) => answer.value,
        Ok(None) => "unsolved".into(),
        Err(error) => error.to_string(),
    }
}

fn outcomes<P: Puzzle>() -> Vec<String> {
    (1..=Part::all::<P>().len()).map(|part| outcome::<P>(Question::part(part))).collect()
}

/// The answer that a view of each part shows at step 0.
fn shown<P: Rules>() -> [String; 2] {
    let puzzle = P::from_bytes(P::EXAMPLE).unwrap();
    [1, 2].map(|part| Run::start_view(&puzzle, part).unwrap().answer().to_string())
}

#[test]
fn the_rules_answer_only_the_parts_that_ask_for_them() {
    day! {
        const PARTS: &[Part] = &[Part::counting("a").after(3), Part::counting("b").after(3)];

        fn part_1(&self) -> Result<impl Display> {
            Self::simulated()
        }

        fn part_2(&self) -> Result<impl Display> {
            unsolved()
        }
    }
    assert_eq!(outcomes::<Day>(), ["103", "unsolved"]);
    assert_eq!(outcome::<Day>(Question::part(1).after(2)), "102");
    assert_eq!(shown::<Day>(), ["100", "-"]);
}

#[test]
fn a_computed_part_can_come_before_a_simulated_one() {
    day! {
        fn part_1(&self) -> Result<impl Display> {
            Ok(Run::last_state(self, 1)?.0 * 2)
        }

        fn part_2(&self) -> Result<impl Display> {
            Self::simulated()
        }
    }
    assert_eq!(outcomes::<Day>(), ["210", "150"]);
    assert_eq!(shown::<Day>(), ["-", "100"]);
    assert_eq!(Part::watched::<Day>(), 2);
}

#[test]
fn rules_that_are_only_watched_show_their_answer() {
    day! {
        fn part_1(&self) -> Result<impl Display> {
            Ok(1)
        }

        fn part_2(&self) -> Result<impl Display> {
            Ok(2)
        }
    }
    assert_eq!(outcomes::<Day>(), ["1", "2"]);
    assert_eq!(shown::<Day>(), ["100", "100"]);
}

#[test]
fn computing_with_a_simulated_part_is_an_error() {
    day! {
        fn part_1(&self) -> Result<impl Display> {
            Self::simulated()
        }

        fn part_2(&self) -> Result<impl Display> {
            Ok(format!("{}0", self.part_1()?))
        }
    }
    assert!(outcome::<Day>(Question::part(2)).contains("must be the whole of a part"));
}

#[test]
fn a_computed_part_refuses_a_step_count_that_it_cannot_see() {
    day! {
        const PARTS: &[Part] = &[Part::counting("fish").after(80)];

        fn part_1(&self) -> Result<impl Display> {
            Ok(self.0 + 80)
        }

        fn part_2(&self) -> Result<impl Display> {
            unsolved()
        }
    }
    assert_eq!(outcomes::<Day>(), ["180"]);
    assert_eq!(outcome::<Day>(Question::part(1).after(80)), "180");
    assert!(outcome::<Day>(Question::part(1).after(18)).contains("another step count"));
}

#[test]
fn a_written_part_2_is_used_whatever_solve_and_parts_say() {
    day! {
        const PARTS: &[Part] = &[Part::counting("only one")];

        fn part_2(&self) -> Result<impl Display> {
            Ok(self.0 * 7)
        }

        fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
            Run::solve(self, question)
        }
    }
    assert_eq!(outcomes::<Day>(), ["105", "700"]);
    assert_eq!(shown::<Day>(), ["100", "-"]);
}

#[test]
fn a_simulated_part_2_leaves_part_1_to_run_solve() {
    day! {
        fn part_2(&self) -> Result<impl Display> {
            Self::simulated()
        }

        fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
            Run::solve(self, question)
        }
    }
    assert_eq!(outcomes::<Day>(), ["105", "150"]);
    assert_eq!(shown::<Day>(), ["100", "100"]);
    assert_eq!(Part::watched::<Day>(), 1);
}

#[test]
fn solve_answers_a_part_whose_method_is_still_unsolved() {
    day! {
        fn part_1(&self) -> Result<impl Display> {
            unsolved()
        }

        fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
            Ok(Some(Answer::new(question.part)))
        }
    }
    assert_eq!(outcomes::<Day>(), ["1", "2"]);
}

#[test]
fn run_solve_leaves_part_2_unsolved() {
    day! {
        const PARTS: &[Part] = &[Part::counting("a"), Part::counting("b")];
        const EXAMPLES: &[Example] = &[Example::part(1).gives("105"), Example::part(2)];

        fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
            Run::solve(self, question)
        }
    }
    assert_eq!(outcomes::<Day>(), ["105", "unsolved"]);
    assert_eq!(shown::<Day>(), ["100", "-"]);
}

#[test]
fn run_solve_answers_a_part_2_that_has_a_step_count() {
    day! {
        const PARTS: &[Part] = &[Part::counting("a"), Part::counting("b").after(2)];

        fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
            Run::solve(self, question)
        }
    }
    assert_eq!(outcomes::<Day>(), ["105", "120"]);
}

#[test]
fn run_solve_answers_a_part_2_that_has_a_stated_example() {
    day! {
        const EXAMPLES: &[Example] = &[Example::part(2).gives("150")];

        fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
            Run::solve(self, question)
        }
    }
    assert_eq!(outcomes::<Day>(), ["105", "150"]);
    assert_eq!(shown::<Day>(), ["100", "100"]);
}

//! The player's keys and screens, on a toy simulation and without a terminal.

use std::time::Duration;

use anyhow::Result;
use common::{Colour, Direction, Look, Point, Puzzle, Rect, Simulation, Size};
use crossterm::event::KeyCode;
use engine::View;
use insta::assert_snapshot;
use itertools::{Itertools, iproduct};

use super::player::Player;

/// Mows a lawn of 60×20 row by row, again and again. The answer is twice the step.
#[derive(Clone, Default)]
struct Mower {
    steps: u64,
    /// The step that panics, after it has changed the state.
    bad_step: Option<u64>,
    /// The first step at which drawing panics.
    bad_picture: Option<u64>,
    /// Whether the answer is framed, in three lines.
    is_framed: bool,
}

impl Puzzle for Mower {
    const NAME: &str = "mower";
    const EXAMPLE: &[u8] = b"";

    fn parse(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl Simulation for Mower {
    type Puzzle = Self;

    fn start(mower: &Self, _: usize) -> Result<Self> {
        Ok(mower.clone())
    }

    fn step(&mut self) {
        self.steps += 1;
        assert!(Some(self.steps) != self.bad_step, "hit a rock");
    }

    fn answer(&self) -> String {
        let answer = 2 * self.steps;
        if self.is_framed {
            format!("┌─┐\n│{answer}│\n└─┘\n")
        } else {
            answer.to_string()
        }
    }

    fn bounds(&self) -> Rect {
        Rect::new(Point::ORIGIN, Size::new(60, 20))
    }

    fn focus(&self) -> Point {
        Point::new((self.steps % 60) as i32, (self.steps / 60 % 20) as i32)
    }

    fn look(&self, point: Point) -> Option<Look> {
        assert!(self.bad_picture.is_none_or(|bad| self.steps < bad), "no paint left");
        let is_mown = (point.y, point.x) < (self.focus().y, self.focus().x);
        let look = if is_mown { Look::new('#', Colour::Green) } else { Look::BLANK };
        let marker = (point == self.focus()).then_some(Direction::Right);
        self.bounds().contains(point).then_some(Look { marker, ..look })
    }
}

struct User(Player);

impl User {
    fn new() -> Self {
        Self::watching(Mower::default(), 1000)
    }

    fn watching(mower: Mower, steps: u64) -> Self {
        let mut view = View::of(mower);
        view.end = Some(steps);
        Self(Player::new(view, "mower".into(), Size::new(56, 8)))
    }

    /// `<` and `>` stand for Left and Right, and a line break for Enter.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.0.press(match key {
                '<' => KeyCode::Left,
                '>' => KeyCode::Right,
                '\n' => KeyCode::Enter,
                other => KeyCode::Char(other),
            });
        }
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.0.tick(Duration::from_millis(milliseconds), || true).unwrap();
        self
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.0.resize(Size::new(columns.into(), rows.into()));
        self
    }

    fn screen(&mut self) -> String {
        let rows = self.0.screen().unwrap().rows.into_iter();
        rows.map(|row| String::from_iter(row.iter().map(|c| c.glyph)).trim_end().to_owned())
            .join("\n")
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "{screen}");
        self
    }
}

#[test]
fn it_starts_paused_on_the_action() {
    assert_snapshot!(User::new().wait(500).screen());
}

#[test]
fn space_plays_and_pauses_at_the_chosen_speed() {
    let mut user = User::new();
    user.press(" ").wait(500).shows("step 5  answer 10  playing  8/s");
    user.press("++").wait(500).shows("step 55  answer 110  playing  100/s");
    user.press("- ").wait(500).shows("step 55  answer 110  paused  30/s");
}

#[test]
fn playing_rests_at_the_puzzles_own_count_and_can_go_on() {
    let mut user = User::new();
    user.press("++++++ ").wait(500).shows("step 1,000  answer 2000  the end");
    user.press(" ").wait(100).shows("step 2,001 ");
}

#[test]
fn arrows_step_both_ways_and_stop_at_the_start() {
    let mut user = User::new();
    user.press(">>>").wait(0).shows("step 3  answer 6");
    user.press("<").wait(0).shows("step 2  answer 4");
    user.press("<<<<").wait(0).shows("step 0  answer 0");
}

#[test]
fn jumps_go_anywhere_within_the_limit() {
    let mut user = User::new();
    user.press("g1e5").shows("go to step: 1e5_").press("\n").wait(0).shows("step 100,000 ");
    user.press("<").wait(0).shows("step 99,999  answer 199998");
    user.press("g1e9\n").shows("the limit is 100,000,000 steps").press("gx\n").shows("expected");
    user.press("e").wait(0).shows("step 1,000 ").press("r").wait(0).shows("step 0 ");
}

#[test]
fn a_long_jump_yields_to_the_keyboard_and_space_stops_it() {
    let mut user = User::new();
    user.press("g1e8\n").0.tick(Duration::ZERO, || false).unwrap();
    user.shows("step 1  answer 2  going to 100,000,000");
    user.press(" ").wait(500).shows("step 1  answer 2  paused");
}

#[test]
fn the_viewport_follows_until_it_is_panned() {
    let mut user = User::new();
    assert_snapshot!(user.press("g650\n").wait(0).screen());
    assert!(!user.press("aaaa").shows("still").screen().contains(".>"));
    user.press("f").shows(".>");
}

#[test]
fn fitting_shows_the_whole_world_in_dots() {
    assert_snapshot!(User::new().press("g650\nz").wait(0).screen());
}

#[test]
fn help_lists_the_keys_until_the_next_one() {
    let mut user = User::new();
    assert_snapshot!(user.resize(56, 17).press("?").screen());
    assert!(!user.press("?").screen().contains("this help"));
}

#[test]
fn an_answer_that_is_a_picture_stays_out_of_the_status_line() {
    let mut user = User::watching(Mower { is_framed: true, ..Mower::default() }, 1000);
    user.press(">").wait(0).shows("step 1  answer (press p)  paused");
    user.press("p").shows("  ┌─┐  ").shows("  │2│  ").shows("  └─┘  ");
    assert!(!user.press("p").screen().contains("│2│"));
}

#[test]
fn a_part_that_is_too_long_opens_and_says_how_far_it_goes() {
    let mut user = User::watching(Mower::default(), 1_000_000_000);
    user.shows("only 100,000,000 of 1,000,000,000 steps can be played");
    user.press("e").wait(0).shows("step 100,000,000  answer 200000000  the limit");
}

#[test]
fn any_window_at_any_zoom_is_filled_exactly() {
    let far_out = "o".repeat(40) + "ddss";
    for (columns, rows, keys) in
        iproduct!([0, 1, 2, 3, 900], [0, 1, 2, 3, 300], ["", "z", "?", "wa", &far_out])
    {
        let screen = User::new().resize(columns, rows).press(keys).0.screen().unwrap();
        assert_eq!(
            screen.rows.iter().map(Vec::len).collect_vec(),
            vec![usize::from(columns); rows.into()]
        );
    }
}

#[test]
fn a_panic_rests_on_the_last_good_step_and_names_the_bad_one() {
    for (mower, cause) in [
        (Mower { bad_step: Some(700), ..Mower::default() }, "hit a rock"),
        (Mower { bad_picture: Some(700), ..Mower::default() }, "no paint left"),
    ] {
        let mut user = User::watching(mower, 1000);
        user.press("g700\n").wait(0).screen();
        user.wait(0)
            .shows("step 699  answer 1398")
            .shows(&format!("step 700: the day panicked: {cause}"));
        user.press("> ").wait(500).shows("step 699 ").press("<").wait(0).shows("step 698 ");
    }
}

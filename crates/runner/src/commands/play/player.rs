//! The player's state: keys and time go in, and screens come out.

use std::time::Duration;

use anyhow::Result;
use common::parse::{self, grouped};
use common::{Direction, Size};
use crossterm::event::KeyCode::{self, Char, Down, End, Home, Left, Right, Up};
use engine::{RunningAnswer, View, panic};
use viewer::{Medium, Mode, Timeline, Viewport, Zoom};

use super::draw::{self, GLYPH_DOTS};
use crate::terminal::Screen;

/// In steps a second.
const SPEEDS: [u64; 12] =
    [2, 8, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 1_000_000, 10_000_000];

const HELP: &[&str] = &[
    "space        play or pause",
    "Right Left   one step forward or back",
    "+ -          faster or slower (also Up, Down)",
    "g            go to a step",
    "r e          restart, or go to the end",
    "w a s d      pan",
    "i o          zoom in or out",
    "z            zoom to fit",
    "f            follow the action",
    "p            show an answer that is a picture",
    "?            this help",
    "q            quit",
];

/// What is shown over the usual screen until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Overlay {
    None,
    Help,
    Answer,
    Prompt(String),
    Message(String),
}

pub struct Player {
    timeline: Timeline,
    viewport: Viewport,
    title: String,
    size: Size,
    overlay: Overlay,
    /// The last thing that the day's own code printed, which may be empty.
    printed: String,
    /// The message of a panic in the day's code. The timeline then ends just before that step.
    panic: Option<String>,
    is_playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The fraction of a step that is carried over from one tick to the next while playing.
    owed: f64,
}

impl Player {
    pub fn new(start: View, title: String, size: Size) -> Self {
        let end = start.last_step();
        let limit = start.simulation().step_limit();
        let warning = format!("only {} of {} steps can be played", grouped(limit), grouped(end));
        let mut viewport = Viewport::new(draw::stage(size), Medium::Terminal);
        viewport.set_mode(Mode::Follow, start.simulation());
        Self {
            timeline: Timeline::new(start),
            viewport,
            title,
            size,
            overlay: if end > limit { Overlay::Message(warning) } else { Overlay::None },
            printed: String::new(),
            panic: None,
            is_playing: false,
            speed: 1,
            owed: 0.0,
        }
    }

    /// Sets the screen's size, and returns whether that changed it.
    pub fn resize(&mut self, size: Size) -> bool {
        self.viewport.resize(draw::stage(size));
        let has_changed = self.size != size;
        self.size = size;
        has_changed
    }

    /// Sets the last thing that the day printed, and returns whether that changed it.
    pub fn show_printed(&mut self, printed: String) -> bool {
        let has_changed = self.printed != printed;
        self.printed = printed;
        has_changed
    }

    /// Whether the next tick goes to an earlier step.
    pub fn is_going_back(&self) -> bool {
        self.timeline.target() < self.timeline.now().step()
    }

    /// Lets `elapsed` pass, taking steps while `has_time`. Returns whether the screen may differ.
    pub fn tick(&mut self, elapsed: Duration, has_time: impl FnMut() -> bool) -> Result<bool> {
        // Ask for more steps only when the last are done, so a slow simulation builds up no backlog.
        if self.is_playing && !self.timeline.is_travelling() {
            self.owed += SPEEDS[self.speed] as f64 * elapsed.as_secs_f64().min(0.5);
            let step = self.timeline.target();
            let pause_at = self.timeline.now().end.filter(|&end| step < end).unwrap_or(u64::MAX);
            self.timeline.head_for(pause_at.min(step + self.owed as u64));
            self.owed = self.owed.fract();
        }
        if !self.timeline.is_travelling() {
            return Ok(false);
        }
        self.survive(|player| {
            player.timeline.travel(has_time);
            if player.timeline.is_at_the_end() || player.is_at_asked_step() {
                player.is_playing = false;
            }
        })?;
        Ok(true)
    }

    /// Draws the current step or, if the day panics in that, an earlier one.
    pub fn screen(&mut self) -> Result<Screen> {
        loop {
            if let Some(screen) = self.survive(Self::draw)? {
                return Ok(screen);
            }
        }
    }

    /// Does `work`. If the day panics in it, returns `None` and rewinds to the last good step.
    /// Step 0 has no step before it, so a panic there is an error.
    fn survive<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Result<Option<T>> {
        let error = match panic::catch(|| Ok(work(self))) {
            Ok(result) => return Ok(Some(result)),
            Err(error) => error,
        };
        let step = panic::step().unwrap_or(0);
        let error = error.context(format!("step {}", grouped(step)));
        if step == 0 {
            return Err(error);
        }
        self.timeline.cut_off_after(step - 1);
        self.panic = Some(format!("{error:#}"));
        self.is_playing = false;
        Ok(None)
    }

    fn draw(&mut self) -> Screen {
        let now = self.timeline.now();
        self.viewport.track(now.simulation());
        let mut screen = Screen::blank(self.size);
        draw::world(&mut screen, now.simulation(), &self.viewport);
        if self.overlay == Overlay::Help {
            draw::panel(&mut screen, HELP);
        } else if self.overlay == Overlay::Answer {
            let (RunningAnswer::Line(answer) | RunningAnswer::Picture(answer)) = now.answer();
            draw::panel(&mut screen, &Vec::from_iter(answer.lines()));
        }
        draw::footer(&mut screen, &self.status(), &self.bottom_line());
        screen
    }

    /// The most urgent thing that there is to say.
    fn bottom_line(&self) -> String {
        if let Overlay::Prompt(typed) = &self.overlay {
            return format!("go to step: {typed}_");
        }
        if let Overlay::Message(message) = &self.overlay {
            return message.clone();
        }
        if let Some(message) = &self.panic {
            return message.clone();
        }
        if !self.printed.is_empty() {
            return format!("? help  |  last printed: {}", self.printed);
        }
        format!("? help  space play  q quit  |  {}", self.title)
    }

    /// Does what [`HELP`] says. Letters arrive in lower case, and the terminal handles quitting.
    pub fn press(&mut self, key: KeyCode) {
        let overlay = std::mem::replace(&mut self.overlay, Overlay::None);
        if let Overlay::Prompt(typed) = overlay {
            return self.type_step(typed, key);
        }
        let now = self.timeline.now();
        // While playing, the target runs ahead of what the user sees.
        let step = if self.is_playing { now.step() } else { self.timeline.target() };
        match key {
            Char(' ') if self.is_playing || self.timeline.is_travelling() => self.go_to(now.step()),
            Char(' ') => {
                self.is_playing = !self.timeline.is_at_the_end();
                // Take the first step at once.
                self.owed = 1.0;
            }
            Right => self.go_to(step.saturating_add(1)),
            Left => self.go_to(step.saturating_sub(1)),
            Char('+' | '=') | Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Char('-') | Down => self.speed = self.speed.saturating_sub(1),
            Char('g') => self.overlay = Overlay::Prompt(String::new()),
            Char('r') | Home => self.go_to(0),
            Char('e') | End => self.go_to(now.end.unwrap_or(u64::MAX)),
            Char('w') => self.pan(Direction::Up),
            Char('a') => self.pan(Direction::Left),
            Char('s') => self.pan(Direction::Down),
            Char('d') => self.pan(Direction::Right),
            Char('i') => self.zoom(2.0),
            Char('o') => self.zoom(0.5),
            Char('z') => self.viewport.mode = Mode::Fit,
            Char('f') => match self.viewport.mode {
                Mode::Follow => self.viewport.mode = Mode::Still,
                Mode::Still => self.viewport.mode = Mode::Follow,
                Mode::Fit => self.viewport.set_mode(Mode::Follow, now.simulation()),
            },
            Char('p') if overlay != Overlay::Answer => self.overlay = Overlay::Answer,
            Char('?' | 'h') if overlay != Overlay::Help => self.overlay = Overlay::Help,
            _ => {}
        }
    }

    /// Moves the viewport by a quarter of its size.
    fn pan(&mut self, direction: Direction) {
        let drag = -direction.offset();
        let [width, height] = self.viewport.stage;
        self.viewport.pan([f64::from(drag.x) * width / 4.0, f64::from(drag.y) * height / 4.0]);
    }

    fn zoom(&mut self, factor: f64) {
        if self.viewport.mode == Mode::Fit {
            self.viewport.mode = Mode::Follow;
        }
        let middle = self.viewport.stage.map(|dots| dots / 2.0);
        self.viewport.zoom(factor, middle, self.timeline.now().simulation().bounds());
    }

    fn type_step(&mut self, mut typed: String, key: KeyCode) {
        match key {
            KeyCode::Esc => return,
            KeyCode::Enter => return self.jump(&typed),
            KeyCode::Backspace => _ = typed.pop(),
            Char(c) if c.is_ascii_graphic() && typed.len() < 30 => typed.push(c),
            _ => {}
        }
        self.overlay = Overlay::Prompt(typed);
    }

    fn jump(&mut self, typed: &str) {
        let limit = self.timeline.limit();
        let refusal = match parse::count(typed) {
            Ok(step) if step <= limit => return self.go_to(step),
            Ok(_) => format!("the limit is {} steps", grouped(limit)),
            Err(error) => error.to_string(),
        };
        self.overlay = Overlay::Message(refusal);
    }

    fn go_to(&mut self, step: u64) {
        self.is_playing = false;
        self.timeline.head_for(step);
    }

    fn is_at_asked_step(&self) -> bool {
        Some(self.timeline.now().step()) == self.timeline.now().end
    }

    /// What the player is doing, in a few words.
    fn activity(&self) -> String {
        let now = self.timeline.now();
        let target = self.timeline.target();
        if self.is_playing {
            "playing".into()
        } else if target == u64::MAX {
            "going to the end".into()
        } else if target != now.step() {
            format!("going to {}", grouped(target))
        } else if now.simulation().is_over() || self.is_at_asked_step() {
            "the end".into()
        } else if self.timeline.is_at_the_end() {
            "the limit".into()
        } else {
            "paused".into()
        }
    }

    fn status(&self) -> String {
        let now = self.timeline.now();
        let activity = self.activity();
        let mode = match self.viewport.mode {
            Mode::Follow => "follow",
            Mode::Fit => "fit",
            Mode::Still => "still",
        };
        let zoom = match self.viewport.picture_zoom() {
            Zoom { pixels: GLYPH_DOTS, .. } => String::new(),
            Zoom { cells, .. } => format!(" 1:{cells}"),
        };
        let answer = match now.answer() {
            RunningAnswer::Line(line) => line,
            RunningAnswer::Picture(_) => "(press p)".into(),
        };
        let step = grouped(now.step());
        let speed = grouped(SPEEDS[self.speed]);
        format!("step {step}  answer {answer}  {activity}  {speed}/s  {mode}{zoom}")
    }
}

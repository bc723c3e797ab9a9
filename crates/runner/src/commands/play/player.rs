//! The player's state: keys and time go in, and screens come out.

use std::time::Duration;

use common::parse::{self, grouped};
use common::{Simulation, Size};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use viewer::{Camera, Mode, Run, Timeline};

use super::draw::{self, GLYPH_DOTS};
use super::keys::{self, Action};
use crate::output::printable;
use crate::terminal::Screen;

/// In steps a second.
const SPEEDS: [u64; 12] =
    [2, 8, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 1_000_000, 10_000_000];

/// What has the keyboard, or the bottom line.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Overlay {
    None,
    Help,
    Prompt(String),
    Message(String),
}

pub struct Player<S> {
    timeline: Timeline<S>,
    camera: Camera,
    /// Where playing pauses by itself.
    end: Option<u64>,
    title: String,
    size: Size,
    overlay: Overlay,
    is_playing: bool,
    speed: usize,
    /// Steps that are due but not yet asked for. Less than one, between frames.
    owed: f64,
}

impl<S: Simulation> Player<S> {
    pub fn new(start: Run<S>, end: Option<u64>, title: String, size: Size) -> Self {
        let limit = start.simulation.step_limit();
        let overlay = end.filter(|&end| end > limit).map_or(Overlay::None, |end| {
            Overlay::Message(format!(
                "only {} of {} steps can be played",
                grouped(limit),
                grouped(end)
            ))
        });
        Self {
            camera: Camera::new(&start.simulation, draw::stage(size), GLYPH_DOTS),
            timeline: Timeline::new(start),
            end,
            title,
            size,
            overlay,
            is_playing: false,
            speed: 1,
            owed: 0.0,
        }
    }

    /// Returns whether `size` is new.
    pub fn resize(&mut self, size: Size) -> bool {
        self.camera.stage = draw::stage(size);
        std::mem::replace(&mut self.size, size) != size
    }

    /// Lets `elapsed` pass, taking steps while `has_time`. Returns whether the screen may differ.
    pub fn tick(&mut self, elapsed: Duration, has_time: impl FnMut() -> bool) -> bool {
        // A simulation that cannot keep up plays as fast as it can, and runs up no debt.
        if self.is_playing && !self.timeline.is_travelling() {
            self.owed += SPEEDS[self.speed] as f64 * elapsed.as_secs_f64().min(0.5);
            let step = self.timeline.target();
            let pause_at = self.end.filter(|&end| step < end).unwrap_or(u64::MAX);
            self.timeline.head_for(pause_at.min(step + self.owed as u64));
            self.owed = self.owed.fract();
        }
        if !self.timeline.is_travelling() {
            return false;
        }
        self.timeline.travel(has_time);
        self.is_playing &= !self.is_at_an_end();
        true
    }

    pub fn screen(&mut self) -> Screen {
        let simulation = &self.timeline.now().simulation;
        self.camera.track(simulation);
        let mut screen = Screen::blank(self.size);
        draw::world(&mut screen, simulation, &self.camera);
        if self.overlay == Overlay::Help {
            draw::panel(&mut screen, keys::HELP);
        }
        let hint = format!("? help  space play  q quit  |  {}", self.title);
        let bottom = match &self.overlay {
            Overlay::None | Overlay::Help => hint,
            Overlay::Prompt(typed) => format!("go to step: {typed}_"),
            Overlay::Message(message) => message.clone(),
        };
        draw::footer(&mut screen, &self.status(), &bottom);
        screen
    }

    pub fn press(&mut self, key: KeyEvent) {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return;
        }
        match (std::mem::replace(&mut self.overlay, Overlay::None), keys::action(key)) {
            (Overlay::Prompt(typed), _) => self.type_step(typed, key.code),
            (Overlay::Help, Some(Action::Help)) | (_, None) => {}
            (_, Some(action)) => self.act(action),
        }
    }

    fn act(&mut self, action: Action) {
        let (now, target) = (self.timeline.now(), self.timeline.target());
        match action {
            Action::PlayOrPause if self.is_playing || self.timeline.is_travelling() => {
                self.go_to(now.step)
            }
            Action::PlayOrPause => (self.is_playing, self.owed) = (!now.is_at(None), 1.0),
            Action::Forward if self.is_playing => self.go_to(now.step + 1),
            Action::Back if self.is_playing => self.go_to(now.step.saturating_sub(1)),
            Action::Forward => self.go_to(target.saturating_add(1)),
            Action::Back => self.go_to(target.saturating_sub(1)),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::AskForStep => self.overlay = Overlay::Prompt(String::new()),
            Action::Restart => self.go_to(0),
            Action::GoToEnd => self.go_to(self.end.unwrap_or(u64::MAX)),
            Action::Pan(direction) => self.camera.pan(direction, now.simulation.bounds()),
            Action::ZoomIn => self.camera.zoom_in(),
            Action::ZoomOut => self.camera.zoom_out(),
            Action::Fit => self.camera.mode = Mode::Fit,
            Action::Follow => self.camera.toggle_follow(),
            Action::Help => self.overlay = Overlay::Help,
            // These are for the terminal, which does not pass them on.
            Action::Suspend | Action::Quit => {}
        }
    }

    fn type_step(&mut self, mut typed: String, key: KeyCode) {
        match key {
            KeyCode::Esc => return,
            KeyCode::Enter => return self.jump(&typed),
            KeyCode::Backspace => _ = typed.pop(),
            KeyCode::Char(c) if c.is_ascii_graphic() && typed.len() < 30 => typed.push(c),
            _ => {}
        }
        self.overlay = Overlay::Prompt(typed);
    }

    fn jump(&mut self, typed: &str) {
        let limit = self.timeline.now().simulation.step_limit();
        match parse::count(typed) {
            Ok(step) if step <= limit => self.go_to(step),
            Ok(_) => {
                self.overlay = Overlay::Message(format!("the limit is {} steps", grouped(limit)))
            }
            Err(error) => self.overlay = Overlay::Message(error.to_string()),
        }
    }

    fn go_to(&mut self, step: u64) {
        self.is_playing = false;
        self.timeline.head_for(step);
    }

    fn is_at_an_end(&self) -> bool {
        let now = self.timeline.now();
        now.is_at(None) || Some(now.step) == self.end
    }

    fn status(&self) -> String {
        let now = self.timeline.now();
        let state = match self.timeline.target() {
            _ if self.is_playing => "playing".into(),
            u64::MAX => "going to the end".into(),
            target if target != now.step => format!("going to {}", grouped(target)),
            _ if now.simulation.is_over() || Some(now.step) == self.end => "the end".into(),
            _ if self.is_at_an_end() => "the limit".into(),
            _ => "paused".into(),
        };
        let mode = match self.camera.mode {
            Mode::Follow => "follow",
            Mode::Fit => "fit",
            Mode::Still => "still",
        };
        let zoom = match self.camera.zoom.pixels {
            GLYPH_DOTS => String::new(),
            _ => format!(" 1:{}", self.camera.zoom.cells),
        };
        let (step, answer, speed) =
            (grouped(now.step), printable(now.simulation.answer()), grouped(SPEEDS[self.speed]));
        format!("step {step}  answer {answer}  {state}  {speed}/s  {mode}{zoom}")
    }
}

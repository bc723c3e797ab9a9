//! The player's state: keys and time go in, and screens come out.

use std::time::Duration;

use common::parse::{self, grouped};
use common::{Simulation, Size};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::camera::{Camera, Mode, Zoom};
use super::keys::{self, Action};
use super::screen::Screen;
use super::timeline::Timeline;
use crate::view::Run;

/// In steps a second.
const SPEEDS: [u64; 12] =
    [2, 8, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 1_000_000, 10_000_000];

/// The status line and the line under it.
const FOOTER: usize = 2;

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
    has_quit: bool,
}

impl<S: Simulation> Player<S> {
    pub fn new(start: Run<S>, end: Option<u64>, title: String, size: Size) -> Self {
        Self {
            camera: Camera::new(&start.simulation, stage_of(size)),
            timeline: Timeline::new(start),
            end,
            title,
            size,
            overlay: Overlay::None,
            is_playing: false,
            speed: 1,
            owed: 0.0,
            has_quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn handle(&mut self, event: &Event) {
        match *event {
            Event::Resize(columns, rows) => {
                self.size = Size::new(columns.into(), rows.into());
                self.camera.stage = stage_of(self.size);
            }
            Event::Key(key) if !key.is_release() => self.press(key),
            _ => {}
        }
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
        screen.draw_world(simulation, &self.camera);
        if self.overlay == Overlay::Help {
            screen.draw_panel(keys::HELP);
        }
        let hint = format!("? help  space play  q quit  |  {}", self.title);
        let bottom = match &self.overlay {
            Overlay::None | Overlay::Help => hint,
            Overlay::Prompt(typed) => format!("go to step: {typed}_"),
            Overlay::Message(message) => message.clone(),
        };
        screen.draw_footer(&self.status(), &bottom);
        screen
    }

    fn press(&mut self, key: KeyEvent) {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            self.has_quit |= key.code == KeyCode::Char('c');
            return;
        }
        match (std::mem::replace(&mut self.overlay, Overlay::None), keys::action(key.code)) {
            (Overlay::Prompt(typed), action) if action != Some(Action::Quit) => {
                self.type_step(typed, key.code);
            }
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
            Action::Quit => self.has_quit = true,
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
            _ if self.is_at_an_end() => "the end".into(),
            _ => "paused".into(),
        };
        let mode = match self.camera.mode {
            Mode::Follow => "follow",
            Mode::Fit => "fit",
            Mode::Still => "still",
        };
        let zoom = match self.camera.zoom {
            Zoom::Glyphs => String::new(),
            Zoom::Dots(cells) => format!(" 1:{cells}"),
        };
        let (step, answer, speed) =
            (grouped(now.step), now.simulation.answer(), grouped(SPEEDS[self.speed]));
        format!("step {step}  answer {answer}  {state}  {speed}/s  {mode}{zoom}")
    }
}

fn stage_of(size: Size) -> Size {
    Size::new(size.width, size.height.saturating_sub(FOOTER))
}

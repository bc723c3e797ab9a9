//! What each key does, beside the help that says so.

use common::Direction;
use crossterm::event::KeyCode::{Char, Down, End, Home, Left, Right, Up};
use crossterm::event::{KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    PlayOrPause,
    Forward,
    Back,
    Faster,
    Slower,
    AskForStep,
    Restart,
    GoToEnd,
    Pan(Direction),
    ZoomIn,
    ZoomOut,
    Fit,
    Follow,
    Help,
    Suspend,
    Quit,
}

pub const HELP: &[&str] = &[
    "space        play or pause",
    "Right Left   one step forward or back",
    "+ -          faster or slower (also Up, Down)",
    "g            go to a step",
    "r e          restart, or go to the end",
    "w a s d      pan",
    "i o          zoom in or out",
    "z            zoom to fit",
    "f            follow the action",
    "?            this help",
    "q            quit",
];

pub fn action(key: KeyEvent) -> Option<Action> {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return match key.code {
            Char('c') => Some(Action::Quit),
            Char('z') => Some(Action::Suspend),
            _ => None,
        };
    }
    let key = match key.code {
        Char(letter) => Char(letter.to_ascii_lowercase()),
        other => other,
    };
    Some(match key {
        Char(' ') => Action::PlayOrPause,
        Right => Action::Forward,
        Left => Action::Back,
        Char('+' | '=') | Up => Action::Faster,
        Char('-') | Down => Action::Slower,
        Char('g') => Action::AskForStep,
        Char('r') | Home => Action::Restart,
        Char('e') | End => Action::GoToEnd,
        Char('w') => Action::Pan(Direction::Up),
        Char('a') => Action::Pan(Direction::Left),
        Char('s') => Action::Pan(Direction::Down),
        Char('d') => Action::Pan(Direction::Right),
        Char('i') => Action::ZoomIn,
        Char('o') => Action::ZoomOut,
        Char('z') => Action::Fit,
        Char('f') => Action::Follow,
        Char('?' | 'h') => Action::Help,
        Char('q') => Action::Quit,
        _ => return None,
    })
}

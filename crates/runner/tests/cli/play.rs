//! `play` on a real pseudo-terminal. Its keys and screens are tested beside the player.

use std::process::Command;

use rustix::process::{Signal, WaitOptions, waitpid};

use crate::process::eventually;
use crate::terminal::Session;
use crate::{Folder, TOY, run};

const LEAVES_THE_SCREEN: &str = "\x1b[?1049l";

impl Session {
    fn play(grid: &str) -> Self {
        let mut command = Command::new(TOY);
        command.arg("play").env("TERM", "xterm");
        let session = Self::start(command, Some(grid));
        session.shows("paused");
        session
    }

    #[track_caller]
    fn ends_with(mut self, code: i32) {
        self.shows(LEAVES_THE_SCREEN);
        assert_eq!(self.day.end().code(), Some(code));
        assert!(!self.is_raw());
    }
}

#[test]
fn closing_the_terminal_ends_the_player() {
    for (grid, keys) in [("..", ""), ("..", " "), ("!", " ")] {
        let session = Session::play(grid);
        session.press(keys);
        let Session { mut day, keyboard, .. } = session;
        drop(keyboard);
        assert!(!day.end().success());
    }
}

#[test]
fn an_unknown_key_does_not_stop_playback() {
    Session::play("..").press(" \x1b[E").shows("step 4 ");
}

#[test]
fn q_and_ctrl_c_quit_even_from_the_prompt() {
    for key in ["q", "\x03"] {
        let session = Session::play("..");
        session.press("g1").shows("go to step: 1_").press(key);
        session.ends_with(0);
    }
}

#[test]
fn a_step_that_loops_cannot_keep_the_terminal() {
    let stuck = || {
        let session = Session::play(".!");
        session.press(" ").shows("step 1 ");
        std::thread::sleep(std::time::Duration::from_millis(300));
        session
    };
    let session = stuck();
    session.press("\x03");
    session.ends_with(0);

    let session = stuck();
    session.day.signal(Signal::TERM);
    session.ends_with(130);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_player_is_resumed() {
    // The test runner may ignore SIGTSTP, and the player would inherit that. A signal that has a
    // handler is reset to its default in a child, so install one.
    signal_hook::flag::register(signal_hook::consts::SIGTSTP, Default::default()).unwrap();
    let session = Session::play("..");
    session.press("\x1a").shows(LEAVES_THE_SCREEN);
    let changed = || waitpid(Some(session.day.pid()), WaitOptions::UNTRACED | WaitOptions::NOHANG);
    assert!(eventually(|| changed().unwrap()).1.stopped() && !session.is_raw());

    session.day.signal(Signal::CONT);
    assert!(session.shows("paused").is_raw());
    session.press("\x1b[C").shows("step 1 ");
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"trap "" HUP; exec "$0" play --example=3"#, TOY]).env("TERM", "xterm");
    let session = Session::start(command, None);
    session.shows("paused").day.signal(Signal::HUP);
    session.press(" ").shows("step 4 ").day.signal(Signal::TERM);
    session.ends_with(130);
}

#[test]
fn without_a_fit_terminal_it_points_to_show() {
    run("play").refused(2, "`show`");
    run("show").succeeded();

    let folder = Folder::new();
    let mut command = folder.command("play");
    command.env("TERM", "dumb");
    let mut session = Session::start(command, None);
    session.shows("TERM=dumb cannot; `show`");
    assert_eq!(session.day.end().code(), Some(2));
}

#[test]
fn prints_and_panics_show_on_the_bottom_line_and_leave_the_player_running() {
    let mut command = Command::new(TOY);
    command.arg("play").envs([("TERM", "xterm"), ("TOY_PRINTS", "1"), ("TOY_PANICS_AT", "3")]);
    let session = Session::start(command, Some(".."));
    session.shows("paused").press("\x1b[C").shows("last printed: out 1");
    session.press("\x1b[D").shows("space play  q quit");
    session.press(" ").shows("step 3: the day panicked: the blade broke");
    session.press("\x1b[D").shows("step 1 ").press("q");
    session.ends_with(0);
}

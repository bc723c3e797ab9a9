//! `play` on a real pseudo-terminal. Its keys and screens are tested beside the player.

use std::fs::File;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::process::{Signal, WaitOptions, waitpid};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::process::{Process, eventually, read_past};
use crate::{Folder, TOY, run};

const LEAVES_THE_SCREEN: &str = "\x1b[?1049l";

/// A player on a pseudo-terminal. That is not its controlling terminal, so closing it sends no
/// SIGHUP, and the player must notice by itself.
struct Session {
    player: Process,
    keyboard: File,
    device: File,
}

impl Session {
    fn start(mut command: Command, piped: Option<&str>) -> Self {
        let keyboard = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        rustix::io::fcntl_setfd(&keyboard, FdFlags::CLOEXEC).unwrap();
        grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let name = ptsname(&keyboard, Vec::new()).unwrap();
        let device = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
        tcsetwinsize(&device, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        rustix::io::ioctl_fionbio(&keyboard, true).unwrap();

        let terminal = || Stdio::from(device.try_clone().unwrap());
        command
            .stdin(piped.map_or_else(terminal, |_| Stdio::piped()))
            .stdout(terminal())
            .stderr(terminal());
        let mut player = Process::start(command.process_group(0));
        if let (Some(mut pipe), Some(text)) = (player.0.stdin.take(), piped) {
            pipe.write_all(text.as_bytes()).unwrap();
        }
        Self { player, keyboard, device }
    }

    fn play(grid: &str) -> Self {
        let mut command = Command::new(TOY);
        command.arg("play").env("TERM", "xterm");
        let session = Self::start(command, Some(grid));
        session.shows("paused");
        session
    }

    fn press(&self, keys: &str) -> &Self {
        (&self.keyboard).write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn shows(&self, words: &str) -> &Self {
        read_past(&self.keyboard, words);
        self
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.device).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    #[track_caller]
    fn ends_with(mut self, code: i32) {
        self.shows(LEAVES_THE_SCREEN);
        assert_eq!(self.player.end().code(), Some(code));
        assert!(!self.is_raw());
    }
}

#[test]
fn closing_the_terminal_ends_the_player() {
    for (grid, keys) in [("..", ""), ("..", " "), ("!", " ")] {
        let session = Session::play(grid);
        session.press(keys);
        let Session { mut player, keyboard, .. } = session;
        drop(keyboard);
        assert!(!player.end().success());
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
    session.player.signal(Signal::TERM);
    session.ends_with(130);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_player_is_resumed() {
    // The test runner may ignore SIGTSTP, and the player would inherit that. A signal that has a
    // handler is reset to its default in a child, so install one.
    signal_hook::flag::register(signal_hook::consts::SIGTSTP, Default::default()).unwrap();
    let session = Session::play("..");
    session.press("\x1a").shows(LEAVES_THE_SCREEN);
    let changed =
        || waitpid(Some(session.player.pid()), WaitOptions::UNTRACED | WaitOptions::NOHANG);
    assert!(eventually(|| changed().unwrap()).1.stopped() && !session.is_raw());

    session.player.signal(Signal::CONT);
    assert!(session.shows("paused").is_raw());
    session.press("\x1b[C").shows("step 1 ");
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"trap "" HUP; exec "$0" play --example=3"#, TOY]).env("TERM", "xterm");
    let session = Session::start(command, None);
    session.shows("paused").player.signal(Signal::HUP);
    session.press(" ").shows("step 4 ").player.signal(Signal::TERM);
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
    assert_eq!(session.player.end().code(), Some(2));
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

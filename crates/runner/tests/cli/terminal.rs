//! A real pseudo-terminal, for the commands that read keys.

use std::fs::File;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::process::{Process, read_past};

/// A day on a pseudo-terminal. That is not its controlling terminal, so closing it sends no
/// SIGHUP, and the day must notice by itself.
pub struct Session {
    pub day: Process,
    pub keyboard: File,
    pub device: File,
}

impl Session {
    pub fn start(mut command: Command, piped: Option<&str>) -> Self {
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
        let mut day = Process::start(command.process_group(0));
        if let (Some(mut pipe), Some(text)) = (day.0.stdin.take(), piped) {
            pipe.write_all(text.as_bytes()).unwrap();
        }
        Self { day, keyboard, device }
    }

    pub fn press(&self, keys: &str) -> &Self {
        (&self.keyboard).write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn shows(&self, words: &str) -> &Self {
        read_past(&self.keyboard, words);
        self
    }

    pub fn is_raw(&self) -> bool {
        !tcgetattr(&self.device).unwrap().local_modes.contains(LocalModes::ICANON)
    }
}

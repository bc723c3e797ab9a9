//! Lets Ctrl-C or SIGTERM end a task at any moment with nothing left behind.
//!
//! No handler is installed, so a signal acts at once, and one that the parent ignores stays
//! ignored. Windows needs neither function, because there cargo ends all that it started.

use std::io;
use std::process::{Child, Command};

/// Starts `command` so that it, and all that it starts, ends when this process does.
///
/// They join the process group of a shell that waits on a pipe from us. However we end, the pipe
/// closes, and the shell stops its group.
#[cfg(unix)]
pub fn spawn_tied(command: &mut Command) -> io::Result<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;
    use std::sync::LazyLock;

    static WATCHDOG: LazyLock<io::Result<Child>> = LazyLock::new(|| {
        Command::new("/bin/sh")
            .args(["-c", "trap '' TERM; read _; kill -TERM 0; sleep 0.1; kill -KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    });
    let watchdog = WATCHDOG.as_ref().map_err(io::Error::other)?;
    command.process_group(watchdog.id().cast_signed()).spawn()
}

#[cfg(not(unix))]
pub fn spawn_tied(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Makes signals wait for `write`, which must be brief, so that no file is left half made.
pub fn deferred<T>(write: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    #[cfg(unix)]
    let before = nix::sys::signal::SigSet::all()
        .thread_swap_mask(nix::sys::signal::SigmaskHow::SIG_BLOCK)?;
    let written = write();
    #[cfg(unix)]
    before.thread_set_mask()?;
    written
}

#[cfg(all(test, unix))]
mod tests {
    use nix::sys::signal::{SigSet, Signal};

    #[test]
    fn signals_wait_only_while_the_writing_lasts() {
        let is_blocked = || Ok(SigSet::thread_get_mask()?.contains(Signal::SIGTERM));
        assert!(super::deferred(is_blocked).unwrap());
        assert!(!is_blocked().unwrap());
    }
}

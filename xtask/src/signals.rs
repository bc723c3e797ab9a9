//! Lets Ctrl-C or SIGTERM end a task at any moment with nothing left behind.
//!
//! While a task works, no handler is installed: a signal acts at once, and one that the parent
//! process ignores stays ignored.

use std::io;
use std::process::{Child, Command};
use std::sync::Arc;

use signal_hook::consts;

/// Starts `command` so that it, and all that it starts, ends when this process does.
///
/// The child joins the process group of a watchdog: a shell that waits to read from a pipe that we
/// hold. However we end, even by SIGKILL, the pipe closes, and the watchdog kills its whole group.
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

/// On Windows, cargo already ends every process that `cargo xtask` started.
#[cfg(not(unix))]
pub fn spawn_tied(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Ignores requests to stop from now on. Call it just before a task's last, brief writes, so that
/// it leaves no half-written file.
pub fn ignore_until_exit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(consts::SIGHUP, Arc::default())?;
    for &signal in consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::default())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_task_that_is_finishing_survives_a_request_to_stop() {
        super::ignore_until_exit().unwrap();
        assert!(signal_hook::low_level::raise(signal_hook::consts::SIGTERM).is_ok());
    }
}

//! Standard input, when the user has not asked for it by name.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::Duration;

use crate::output::note;

const PATIENCE: Duration = Duration::from_secs(1);

/// Whether it is a pipe or a file. A terminal offers no input, and nor does the null device.
pub fn is_redirected() -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::FileTypeExt;
        let metadata = same_file::Handle::stdin().and_then(|stdin| stdin.as_file().metadata());
        if metadata.is_ok_and(|metadata| metadata.file_type().is_char_device()) {
            return false;
        }
    }
    !io::stdin().is_terminal()
}

/// Waits until there is something to read or nothing will come, and explains a long wait.
pub fn await_first_byte() {
    thread::scope(|scope| {
        let (_waiting, arrived) = mpsc::channel::<()>();
        scope.spawn(move || {
            if arrived.recv_timeout(PATIENCE) == Err(Timeout) {
                note(
                    "waiting for the input on standard input; to use another, name its file or \
                     add --example",
                );
            }
        });
        // The read that follows reports any error.
        let _ = io::stdin().lock().fill_buf();
    });
}

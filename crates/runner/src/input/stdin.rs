//! Standard input, when the user has not asked for it by name.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::Duration;

use crate::output::note;

const PATIENCE: Duration = Duration::from_secs(1);

/// Whether standard input is a pipe or a file, and not a terminal or the null device.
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

/// Waits for the first byte or the end of standard input, with a note if the wait is long.
pub fn has_bytes() -> bool {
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
        // An error counts as bytes, so that the read that follows reports it.
        !io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty)
    })
}

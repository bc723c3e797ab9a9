//! Finds out whether an input is being piped in, when the user has given no INPUT.

use std::io::{self, BufRead, IsTerminal};

use crate::output::{note, progress};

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
    // Return true after an error too, so that the caller reads again and reports it.
    let wait = || !io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty);
    let advice = "to use another, name its file or add --example";
    progress::if_slow(wait, |_| note(format!("waiting for the input on standard input; {advice}")))
}

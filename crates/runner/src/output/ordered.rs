//! Prints millions of lines quickly, and in order with whatever a day's own code prints.
//!
//! A buffer of our own would let the day's `println!` overtake our lines, so they must go through
//! `io::stdout()`, as the day's do. But that is line-buffered, and a system call for every line
//! would take ten times as long as the rest of a trace. So we end our lines with another byte,
//! redirect standard output into a pipe, and have a relay thread turn that byte into `\n`.

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use same_file::Handle;

use super::redirect::Redirect;

/// Stands in for `\n`. It never occurs in UTF-8.
const LINE_BREAK: u8 = 0xff;

/// How long lines may wait in the buffer when steps are slow.
const FLUSH_AFTER: Duration = Duration::from_millis(50);

/// How long the relay lets the pipe fill. Waking it for every write would cost more than copying.
const RELAY_PAUSE: Duration = Duration::from_micros(100);

/// Calls `print`, which writes to `io::stdout()` and ends each line with the byte that it is given.
/// All that it has written reaches its destination before this returns, even after a panic.
pub fn with_line_break(print: impl FnOnce(u8) -> Result<()>) -> Result<()> {
    // Standard error is unbuffered. If it goes to the same place, as on a terminal, our lines must
    // be written at once too, or `dbg!` would overtake them.
    if Handle::stdout().ok() == Handle::stderr().ok() {
        return print(b'\n');
    }
    let Some((redirect, pipe)) = Redirect::start(false)? else { return print(b'\n') };
    let stdout = redirect.stdout()?;
    thread::spawn(|| {
        while io::stdout().flush().is_ok() {
            thread::sleep(FLUSH_AFTER);
        }
    });
    thread::scope(|scope| {
        let relay = scope.spawn(|| relay(pipe, stdout));
        let printed = print(LINE_BREAK);
        drop(redirect);
        // If both failed, the relay's error is the cause of the other.
        relay.join().expect("copying bytes does not panic").and(printed)
    })
}

fn relay(mut pipe: PipeReader, mut stdout: File) -> Result<()> {
    let mut buffer = vec![0; 1 << 16];
    while let length @ 1.. = pipe.read(&mut buffer)? {
        engine::text::replace_byte(&mut buffer[..length], LINE_BREAK, b'\n');
        stdout.write_all(&buffer[..length])?;
        if length < buffer.len() / 2 {
            thread::sleep(RELAY_PAUSE);
        }
    }
    Ok(())
}

//! Prints millions of lines quickly, and in order with whatever a day's own code prints.
//!
//! A buffer of our own would let the day's `println!` overtake our lines. So they go through the
//! standard library's buffer, as the day's do. That buffer makes a system call at every line break,
//! which would take ten times as long as the rest of a trace. So our line breaks travel as another
//! byte, and a thread behind standard output turns them back.
//!
//! Standard error has no buffer. Where it shares standard output's destination, as on a terminal,
//! every line is written at once, so that `dbg!` stays in order too.

use std::io::{self, PipeReader, Read, Write};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use same_file::Handle;

use super::redirect::Redirect;

/// Stands in for `\n`. It never occurs in UTF-8.
const LINE_BREAK: u8 = 0xff;

/// How long lines may wait in the buffer when steps are slow.
const FLUSH_AFTER: Duration = Duration::from_millis(50);

pub struct OrderedStdout {
    relay: Option<(Redirect, JoinHandle<io::Result<()>>)>,
}

impl OrderedStdout {
    pub fn new() -> io::Result<Self> {
        let is_shared = Handle::stdout().ok() == Handle::stderr().ok();
        let mut relay = None;
        if !is_shared && let Some((redirect, pipe)) = Redirect::start(false)? {
            let stdout = redirect.stdout()?;
            relay = Some((redirect, thread::spawn(|| restore_line_breaks(pipe, stdout))));
            thread::spawn(|| {
                while io::stdout().flush().is_ok() {
                    thread::sleep(FLUSH_AFTER)
                }
            });
        }
        Ok(Self { relay })
    }

    pub fn line(&mut self, text: String) -> io::Result<()> {
        let mut bytes = text.into_bytes();
        bytes.push(if self.relay.is_some() { LINE_BREAK } else { b'\n' });
        self.write(&bytes)
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        // If the thread has failed, its error is the cause of ours.
        io::stdout().write_all(bytes).or_else(|error| self.finish().and(Err(error)))
    }

    /// Waits until everything is written.
    pub fn finish(&mut self) -> io::Result<()> {
        let Some((redirect, thread)) = self.relay.take() else { return Ok(()) };
        drop(redirect);
        thread.join().expect("copying bytes does not panic")
    }
}

/// The lines before a panic are the ones that the user most needs.
impl Drop for OrderedStdout {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

fn restore_line_breaks(mut pipe: PipeReader, mut stdout: impl Write) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    while let length @ 1.. = pipe.read(&mut buffer)? {
        let bytes = &mut buffer[..length];
        bytes.iter_mut().for_each(|byte| *byte = if *byte == LINE_BREAK { b'\n' } else { *byte });
        stdout.write_all(bytes)?;
    }
    Ok(())
}

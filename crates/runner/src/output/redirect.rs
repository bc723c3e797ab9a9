//! Sends this process's own output somewhere else for a while, to catch what a day prints.

use std::fs::File;
use std::io::{self, PipeReader};

/// Until this is dropped, standard output goes into a pipe, and optionally standard error too.
pub struct Redirect {
    /// The original standard output.
    stdout: File,
    /// The original standard error.
    #[cfg(unix)]
    stderr: File,
}

impl Redirect {
    /// Starts redirecting. Also returns the pipe's reader, which reaches end-of-file once the
    /// `Redirect` is dropped. Returns `None` on Windows, where safe Rust cannot do this.
    #[cfg_attr(not(unix), expect(unused_variables, reason = "there is nothing to redirect"))]
    pub fn start(with_stderr: bool) -> io::Result<Option<(Self, PipeReader)>> {
        #[cfg(unix)]
        {
            use rustix::stdio::{dup2_stderr, dup2_stdout, stderr, stdout};

            let redirect = Self {
                stdout: stdout().try_clone_to_owned()?.into(),
                stderr: stderr().try_clone_to_owned()?.into(),
            };
            let (reader, writer) = io::pipe()?;
            dup2_stdout(&writer)?;
            if with_stderr {
                dup2_stderr(&writer)?;
            }
            Ok(Some((redirect, reader)))
        }
        #[cfg(not(unix))]
        Ok(None)
    }

    /// The real standard output.
    pub fn stdout(&self) -> io::Result<File> {
        self.stdout.try_clone()
    }
}

#[cfg(unix)]
impl Drop for Redirect {
    fn drop(&mut self) {
        let _ = io::Write::flush(&mut io::stdout());
        let _ = rustix::stdio::dup2_stdout(&self.stdout);
        let _ = rustix::stdio::dup2_stderr(&self.stderr);
    }
}

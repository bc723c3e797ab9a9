//! Runs a day's binary once, and reads its `--json`: in silence with [`Binary`], or in front of the
//! user with [`Live`].

mod live;
mod reply;

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;
use wait_timeout::ChildExt;

use crate::signals;
pub use live::Live;
pub use reply::Reply;

/// A day that is being debugged may print without end, so at most 16 MiB are held at once.
const OUTPUT_KEPT: u64 = 16 << 20;

/// A day whose own prints are hidden, and whose time is limited.
pub struct Binary<'a> {
    pub path: &'a Path,
    pub timeout: Duration,
}

impl Binary<'_> {
    /// The command that answers the examples in a day's code.
    pub const EXAMPLES: &'static str = "examples";

    /// Runs the day on `subject`: an input, or [`Self::EXAMPLES`]. There is always at least one
    /// reply. If the day crashes or times out, the last one says so.
    pub fn ask(&self, subject: &Path, flags: &[String]) -> Vec<Reply> {
        self.run(subject, flags).unwrap_or_else(|error| vec![Reply::failed(error)])
    }

    fn run(&self, subject: &Path, flags: &[String]) -> Result<Vec<Reply>> {
        // These files are unnamed, so the system removes them even if we are killed.
        let stdout = tempfile::tempfile()?;
        let stderr = tempfile::tempfile()?;
        let mut command = command(self.path, subject, flags);
        command.env("RUST_BACKTRACE", "0");
        command.stdout(stdout.try_clone()?);
        command.stderr(stderr.try_clone()?);

        let mut child = signals::spawn_tied(&mut command)?;
        let status = child.wait_timeout(self.timeout)?;
        child.kill()?;
        child.wait()?;

        let mut replies = Vec::new();
        for line in tail_of(stdout)?.lines() {
            if let Some((_, reply)) = Reply::find(line) {
                replies.push(reply);
            }
        }
        let failure = match status {
            Some(status) => Reply::for_ending(status, &replies, &tail_of(stderr)?),
            None => {
                Some(Reply::failed(format!("timed out after {:?}; raise --timeout", self.timeout)))
            }
        };
        replies.extend(failure);
        Ok(replies)
    }
}

fn command(binary: &Path, subject: &Path, flags: &[String]) -> Command {
    let mut command = Command::new(binary);
    command.arg(subject).args(flags).arg("--json");
    command.stdin(Stdio::null());
    command
}

fn tail_of(mut file: File) -> Result<String> {
    let start = file.metadata()?.len().saturating_sub(OUTPUT_KEPT);
    file.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

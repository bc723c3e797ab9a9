//! Lets a command clean up after Ctrl-C instead of dying of it.
//!
//! Code that catches an interrupt must poll for it often, so it must not block on a day's code.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use signal_hook::consts::TERM_SIGNALS;

/// The shell's exit code for a command stopped by Ctrl-C.
pub const EXIT_CODE: u8 = 130;

#[derive(Clone, Debug)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From now on, Ctrl-C and the other signals to stop only set a flag, and do not end the process.
    pub fn catch() -> Result<Self> {
        let flag = Arc::default();
        for signal in heeded_signals() {
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
        Ok(Self(flag))
    }

    /// Acts as a signal would, for a Ctrl-C that was read as a key.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The signals to catch. One that our parent ignores, as `nohup` does SIGHUP, must stay ignored.
/// Safe Rust cannot ask which those are, but a child inherits them. So we start a shell that sends
/// itself each signal, and see if it survives.
#[cfg(unix)]
fn heeded_signals() -> impl Iterator<Item = c_int> {
    use std::process::Command;

    let is_ignored = |signal: &c_int| {
        let probe = format!("ulimit -c 0; kill -{signal} $$");
        let shell = Command::new("/bin/sh").args(["-c", &probe]).env_clear().output();
        shell.is_ok_and(|shell| shell.status.success())
    };
    let all = itertools::chain(TERM_SIGNALS, &[signal_hook::consts::SIGHUP]);
    all.copied().filter(move |signal| !is_ignored(signal))
}

#[cfg(not(unix))]
fn heeded_signals() -> impl Iterator<Item = c_int> {
    TERM_SIGNALS.iter().copied()
}

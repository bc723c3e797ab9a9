//! Lets a command clean up after Ctrl-C instead of dying of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use signal_hook::consts::TERM_SIGNALS;

/// The shell's exit code for a command stopped by Ctrl-C.
pub const EXIT_CODE: u8 = 130;

#[derive(Clone, Debug)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From now on, a request to stop is only noted.
    pub fn catch() -> Result<Self> {
        let flag = Arc::default();
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&flag))?;
        Ok(Self(flag))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

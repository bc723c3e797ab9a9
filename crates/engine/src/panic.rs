//! Panics in a day's code: catching them, and knowing at which step of a view they happened.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow};

thread_local! {
    static STEP: Cell<Option<u64>> = const { Cell::new(None) };
}

#[inline]
pub(crate) fn note_step(step: u64) {
    STEP.set(Some(step));
}

/// The step that this thread last computed or drew. After a panic in a view, it is the one at fault.
pub fn step() -> Option<u64> {
    STEP.get()
}

/// Resets [`step`], so that a later panic outside a view is not blamed on a step.
pub fn forget_step() {
    STEP.set(None);
}

/// Does `work`, and turns a panic into an error. The caller must discard what `work` was changing.
pub fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref().map(String::as_str);
        let message = formatted.or(payload.downcast_ref().copied()).unwrap_or_default();
        Err(anyhow!("the day panicked: {message}"))
    })
}

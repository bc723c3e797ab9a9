use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Lets a slow solver report how far it has come. The progress bar reads it from another thread.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    /// Notes that `done` of `total` units are finished.
    #[inline]
    pub fn report(&self, done: u64, total: u64) {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// The fraction that is finished, from 0 to 1, or `None` if nothing has been reported.
    pub fn share(&self) -> Option<f64> {
        let (done, total) = (self.done.load(Relaxed), self.total.load(Relaxed));
        (total > 0).then(|| done.min(total) as f64 / total as f64)
    }
}

//! A day that goes wrong as its input says, for the browser's tests.

use day_faulty::{Fault, Fuse};

fn main() -> std::process::ExitCode {
    runner::Day::<Fault>::new().with_views::<Fuse>().run()
}

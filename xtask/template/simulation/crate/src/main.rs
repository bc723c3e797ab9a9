use std::process::ExitCode;

use day_NAME::{Input, State};

fn main() -> ExitCode {
    runner::Day::<Input>::new().with_views::<State>().with_check().run()
}

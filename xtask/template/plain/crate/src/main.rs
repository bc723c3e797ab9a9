use std::process::ExitCode;

use day_NAME::Input;

fn main() -> ExitCode {
    runner::Day::<Input>::new().run()
}

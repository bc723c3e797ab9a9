use std::process::ExitCode;

use day_fish::Tank;
use day_fish::simulation::School;

fn main() -> ExitCode {
    runner::Day::<Tank>::new().with_views::<School>().with_check().run()
}
